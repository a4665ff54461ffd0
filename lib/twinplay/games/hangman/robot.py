"""Hangman's script lines and random players. This runs on the host, and is never flashed."""

import random
from pathlib import Path

from twinplay.content.language import A_TO_Z, Language, language
from twinplay.games.hangman import FEWEST_MISSES, MISSES, MOST_MISSES, OWN
from twinplay.games.hangman.form import BOTH_MISSES, SETTER, THEIR_MISSES
from twinplay.games.hangman.rules import CALL, GAPS, GUESS, HIDDEN, LONGEST_WORD, MOST_PLACES, VOID
from twinplay.ui.lobby.form import FIRST, MODE
from twinplay.ui.lobby.form import NAMES as PLAYERS
from twinplay_host.errors import BadInput
from twinplay_host.importer.text import capitals
from twinplay_host.script.games import GameRobot, NotPlayed, Options, Rows, Verb, WordCount, random_language
from twinplay_host.script.hands import keys_of, pad_presses
from twinplay_host.script.words import one_of, whole_number
from twinplay_host.tiers.interface import NAMES, Report

WORDS = ("A", "OX", "CAT", "MOON", "QUEEN", "BANANA", "PLANET", "WINDOW", "JOURNEY", "ELEPHANT", "ZORBLAT", "QQ")
LONG_WORDS = ("ICE CREAM", "O'CLOCK", "JACK-IN-THE-BOX", "ANIMAL ELECTIONS", "NECESSARY")
ACCENTED_WORDS = ("AÑO", "CANCIÓN", "PINGÜINO", "ÉTÉ", "ÉLÈVE", "GARÇON", "SCHÖN", "GRÖßE", "BÄR")
LONG_ACCENTED_WORDS = ("CUMPLEAÑOS FELIZ", "CRÈME BRÛLÉE", "FUßGÄNGERBRÜCKE")
_COMMON_LETTERS = "EEEAAANNOOTTLLIIRR"


class Robot(GameRobot):
    verbs = {
        "word": Verb("typing", phase="word", words=None),
        "call": Verb("board", phase="call"),
        "guess": Verb("board", phase="call", words=None),
        "accept": Verb("ruling", phase="rule", words=0, drafts=False),
        "reject": Verb("ruling", phase="rule", words=0, drafts=False),
    }
    options = GameRobot.options | {"misses": WordCount(most=2), "setter": WordCount()}
    once_only = (CALL, GUESS)
    losses = (VOID,)

    def rows(self, options: Options, mode: str) -> Rows:
        usual = super().rows(options, mode)
        given = options.get("misses", [str(OWN[MISSES])])
        misses = [whole_number(word, "misses", FEWEST_MISSES, MOST_MISSES) for word in given]
        setter = NAMES.index(one_of(options["setter"][0], "setter", NAMES)) if "setter" in options else None
        if setter == 0 and mode == "solo":
            raise BadInput("against the computer, the computer sets the words: use 'setter b'")
        if setter is not None:
            del usual[FIRST]
        return {
            MODE: usual[MODE],
            PLAYERS: usual[PLAYERS],
            SETTER: setter,
            BOTH_MISSES: misses[0],
            THEIR_MISSES: misses[-1],
        } | usual

    def keys(self, verb: str, argument: str, report: Report, player: int, drive: Path) -> str:
        if verb in ("accept", "reject"):
            return "AB"[verb == "reject"]
        is_long = verb != "call" and report["setter"] is not None
        most = MOST_PLACES if is_long else 1 if verb == "call" else LONGEST_WORD
        spoken = language(report["language"])
        text = capitals(argument.replace("’", "'"))
        if verb != "word" and set(text) <= set(A_TO_Z + spoken.accented + GAPS):
            text = spoken.called(text)
        if not (text.strip(GAPS) and len(text) <= most and _can_be_typed(text, spoken, GAPS * is_long)):
            signs = (
                " ".join(["the letters A to Z"] + list(spoken.typed_accents))
                + ", spaces, hyphens and apostrophes" * is_long
            )
            raise NotPlayed(f"a console cannot type '{argument[:40]}': 1 to {most} of {signs}")
        if verb != "guess":
            return keys_of(text)
        rack = report["racks"][player]
        if not _fits(text, rack):
            raise NotPlayed(f"refused: {text} does not fit the rack {rack}")
        return "1" + keys_of("".join(new for old, new in zip(rack, text, strict=True) if old == HIDDEN))

    def detour(self, report: Report, player: int) -> str:
        if report["view"] == "handover":
            return "#" if player == report["turn"][0] else "D"
        if report["view"] == "ruling" and report["ruler"] != player:
            return "D"
        return "*" if report["view"] == "typing" and report["typist"] != player else ""

    def confirmation(self, report: Report) -> str:
        return "#" if report["view"] == "unlisted" else ""

    def bench_options(self, mode: str) -> str:
        return "rounds 1 misses 6"

    def random_options(self, mode: str, rng: random.Random) -> str:
        misses = " ".join(str(rng.randint(FEWEST_MISSES, MOST_MISSES)) for _ in range(rng.randint(1, 2)))
        setter = f" setter {'b' if mode == 'solo' else rng.choice(NAMES)}" * (rng.random() < 0.3)
        return f"{super().random_options(mode, rng)} misses {misses}{setter} language {random_language(rng)}"

    def random_move(self, report: Report, player: int, rng: random.Random) -> str:
        spoken = language(report["language"])
        words = WORDS + ACCENTED_WORDS * 2
        words += () if report["setter"] is None else (LONG_WORDS + LONG_ACCENTED_WORDS * 2) * 2
        words = tuple(word for word in words if _can_be_typed(word, spoken, GAPS))
        letters = _COMMON_LETTERS + spoken.alphabet + spoken.own_letters
        if report["phase"] == "word":
            return "word " + rng.choice(words)
        if report["phase"] == "rule":
            return rng.choice(("accept", "accept", "reject"))
        if rng.random() < 0.9:
            return "call " + rng.choice(letters)
        rack = report["racks"][player]
        fitting = [word for word in words if _fits(spoken.called(word), rack)]
        return "guess " + rng.choice(fitting + [rack.replace(HIDDEN, rng.choice(letters))])

    def random_misfit(self, report: Report, player: int, rng: random.Random) -> str:
        """A whole word with two of its letters exchanged, or one too many."""
        if report["view"] != "board" or not report["racks"][player].strip(HIDDEN + GAPS):
            return ""
        rack = [sign for sign in report["racks"][player] if sign not in GAPS]
        word = [rng.choice([new for new in A_TO_Z if new not in rack]) if old == HIDDEN else old for old in rack]
        hidden, shown = rack.index(HIDDEN), rng.choice([at for at, sign in enumerate(rack) if sign != HIDDEN])
        if rng.random() < 0.7:
            word[hidden], word[shown] = word[shown], word[hidden]
        else:
            word.append(rng.choice(A_TO_Z))
        return pad_presses("1" + keys_of("".join(word)) + "#", report["language"])


def _can_be_typed(text: str, spoken: Language, signs: str) -> bool:
    return set(text) <= set(A_TO_Z + spoken.typed_accents + signs)


def _fits(word: str, rack: str) -> bool:
    return len(word) == len(rack) and all(
        new not in rack + GAPS if old == HIDDEN else new == old for old, new in zip(rack, word, strict=True)
    )
