"""Tells an obscenity or a slur from a school word."""

import re
from functools import cache
from importlib.resources import files

# The published list is made for chat rooms. These of its words have an everyday, scientific or historical sense that a
# teacher may well set, or are no worse than cheeky.
_SCHOOL_WORDS = """
    areole arian aryan bestial cnut cowgirl cowgirls dink dinks dong doofus dopey drunk dummy enlargement erect facial
    fat fingering flange frigg frigga gai gay gays god gonad gonads guido hebe hell hemp heroin herpes hitler hiv hoar
    homey hookah hooter hump humped inbred jerk jerked kill klan knob leper lesbians lesbos loin loins lust lusty mams
    massa maxi menses menstruate menstruation murder naked napalm nappy nazi nazism niggle nimrod ninny nude nudes omg
    opiate opium oral orally organ ovary ovum paddy pastie pasty pawn pee penetrate penetration playboy pollock poop pot
    potty prick pricks prig prude pubis puss racy rectal rectum rectus reich revue ritard rum rump sandbar scantily
    screw screwed screwing scum seaman seamen slave slope snatch sniper snuff souse soused sperm steamy stoned strip
    stroke stupid suck sucked sucking tampon tawdry teat thrust thug tinkle toots tramp transsexual trashy ugly undies
    unwed urinal urine uterus virgin vixen vodka vomit vulgar wad wedgie weed weirdo whiz womb woody xx yury
"""
_SCHOOL_PHRASES = re.compile(
    r"\b((blue|coal|great) tits?|cock a doodle|cow girls?|homo (sapiens|erectus)|moby dick|pussy (cat|willow)s?)\b"
)
# What it lacks, British words above all.
_ALSO_RUDE = """
    anilingus bollock chinaman coprophilia darkie darky dominatrix golliwog gyppo horseshit jigaboo
    mong necrophilia nymphomaniac paedo paedophile paedophilia pikey poofter raghead redskin shagged
    sodomy spastic spaz squaw towelhead tranny wanked wanking wog zoophilia
"""
# No school word begins like these, however it ends.
_RUDE_BEGINNING = re.compile(
    "arsed|bitch|bugger|bullshit|crapp[ey]|crapping|cunt|fart(ed|ing)|fuck|masturb|orgasm|porn|sexy|shit(?!ake)|slut"
    "|sodomi|whor[ei]"
)


def is_rude(text: str) -> bool:
    """Whether a word, phrase or hint holds one as a whole word. SCUNTHORPE does not."""
    words = _SCHOOL_PHRASES.sub("", " ".join(_words(text))).split()
    phrases = {" ".join(words[start : start + count]) for start in range(len(words)) for count in (1, 2, 3)}
    return any(map(_RUDE_BEGINNING.match, words)) or not _rude_phrases().isdisjoint(phrases)


@cache
def _rude_phrases() -> set[str]:
    published = (files("better_profanity") / "profanity_wordlist.txt").read_text("utf-8").splitlines()
    rude = {" ".join(_words(line)) for line in [*published, *_ALSO_RUDE.split()] if re.fullmatch("[a-z -]+", line)}
    rude -= set(_SCHOOL_WORDS.split())
    return rude | {phrase + "s" for phrase in rude if not phrase.endswith("s")}


def _words(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())
