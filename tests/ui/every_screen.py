"""Journeys that between them bring up every kind of screen, and what a page must never do."""

import itertools

from twinplay.content.artfile import characters
from twinplay.content.language import COMMON_ACCENTED
from twinplay.store.journal import MAGIC
from twinplay.ui.page import HEIGHT, TOUCH, WIDTH
from twinplay.ui.render.box import Picture, Text
from twinplay.ui.render.type import glyph
from twinplay.ui.theme import AQUA, FINGER
from twinplay_host.content.install import install_content

INPUTS = ("pad", "touch", "keys")
LETTERS = COMMON_ACCENTED + COMMON_ACCENTED.lower() + "œ"
LARGE_PRINT = "0 B 4 * *"  # the pad's keys that switch it on
LEAST_FOR_A_MOUSE = 20  # pixels
HEADER = "Question,Answer,Wrong 1,Wrong 2,Wrong 3,Note\n"
DECK = "Which of these has three hearts?,An octopus,A giraffe,A blue whale,A worm,\n"
NOTE = "Flamingos hatch grey. They slowly turn pink from the colour in the shrimps and algae that they eat."
DECKS = {
    "quizmaster": f'A baby flamingo is already bright pink on the day that it hatches.,False,,,,"{NOTE}"\n',
    "long question": '"{}","{}","{}","{}","{}",\n'.format(
        "In the café by the Øresund, 3 × ½ of a €2 cake is shared at 20°. " * 3 + "What is √(π²) ÷ π, in £?",
        *(
            f"{word}, or so the señor at the next table seems to believe, at any rate today"
            for word in ("One", "Two", "Half", "None")
        ),
    ),
}
WORDS = "Word,Hint\nwill-o'-the-wisp,A ghostly light that floats above a marsh on a dark night\n" + "\n".join(
    f"{word}," for word in ("ice cream", "because", "library", "February", "island", "rhythm", "thought", "weight")
)
SUSPENSE = "wait 1300"
A_WINS = "a word RADIO; b word RADIO; a guess RADIO"
CROWD = [
    *("MOHAMMAD", "ISABELLA", "GRANDMA", "GRANDPA", "MIA", "TOM", "JO", "MAX"),
    *("ZOË", "SAM", "LEE", "KIM", "ANA", "BEN", "OLIVER", "AMARA"),
]

# Each step: the picture's name, the console whose screen it is, and the lines that lead there.
JOURNEYS = {
    "lobby": [
        ("menu", "a", "wait 10"),
        ("children", "a", "a press 5"),
        ("people", "a", "a press * B"),
        ("setup-teams", "a", "a press 7"),
        ("setup-hangman", "a", "a press * * A 2 4"),
        ("setup-focus", "a", "a type ↓↓"),
        ("naming", "a", "a press 7 A 6 A 4 C"),
        ("person-new", "a", "a press 2 A # 2"),
        ("names", "a", "a press # B"),
        ("inviting", "a", "a press * # A 8 A 6 C 6 A # # # #; wait 300"),
        ("invitation", "b", "wait 10"),
        ("help", "b", "b press # 0"),
        ("rules", "b", "b press A"),
        ("settings", "b", "b press * B"),
        ("languages", "b", "b press 6"),
        ("leave", "b", "b press * * C"),
        ("menu-alone", "a", "b press #; b off; wait 5000"),
    ],
    "hangman": [
        ("typing", "a", "hangman rounds 2 misses 6 language en; a press 7 A 5 C"),
        ("typing-group", "a", "a press 2"),
        ("unlisted", "b", "b press 4 A 2 A 7 C 3 A 4 C 6 B #"),
        ("word-set", "a", "a word PLANET"),
        (
            "board",
            "a",
            "b word GARDIN; a call A; b call S; a call E; b call T; a guess BARREL; b call E; a call R; b call O",
        ),
        ("board-group", "a", "a press 3"),
        ("board-call", "a", "a press 4 A"),
        ("board-guess", "a", "a press 1 4 A"),
        ("board-misfit", "a", "a press 7 C 2 A"),
        ("board-refused", "a", "a press * * * * 2 A #"),
        ("board-no-link", "b", "unplug; wait 1000"),
        ("board-found", "a", "plug; a press 1 4 A 3 A 4 C 6 B #"),
        ("ruling", "a", "wait 1500"),
        ("ruling-awaited", "b", "wait 10"),
        ("round-result", "b", "a reject"),
        ("match-won", "a", "a word OX; b word OX; b call Z; a guess OX; wait 1500"),
        ("match-lost", "b", "wait 10"),
        ("rematch-called-off", "a", "a press #; wait 300; b press *; wait 300"),
        ("leave-standing-in", "b", "rematch; b off; b wipe; b on; wait 1000; b press 0 C"),
    ],
    "one console": [
        ("handover", "a", "b off; a press 0 B 3 * *; hangman mode shared misses 4 names ISABELLA MOHAMMAD"),
        (
            "board-snowman",
            "a",
            "a word MOON; b word STAR; a call Z; b call O; a call Q; b call Z; a call J; b call M; wait 2500",
        ),
        ("round-missed", "a", "a call X; wait 1500"),
    ],
    "one word": [
        ("one-word-waiting", "b", "hangman setter a rounds 2 misses 5"),
        ("word-list", "a", "a press D"),
        ("typing-gaps", "a", "a press * 4 C 2 C 3 B 1"),
        ("one-word", "b", "a word will-o'-the-wisp; b call W; b call A; b call L; b call I; b call N"),
        ("one-word-setter", "a", "wait 10"),
        ("one-word-result", "b", "b guess will-o'-the-wisp; wait 1500"),
    ],
    "squares": [
        ("grid-fresh", "a", "squares names MIA TOM"),
        ("stars", "b", "b press A"),
        ("question", "b", "a pick 5"),
        ("judging", "a", "b answer wrong"),
        ("suspense", "a", "a press 1 #"),
        ("answer", "a", SUSPENSE),
        (
            "grid",
            "b",
            f"b pick 1; a answer right; b disagree; a pick 2; b answer right; a agree; {SUSPENSE}; b press # 3",
        ),
        ("answer-open", "b", f"b pick 3; a answer right; b disagree; {SUSPENSE}"),
        ("game-won", "a", f"a pick 3; b answer right; a agree; {SUSPENSE}; a press #"),
    ],
    "quizmaster": [
        ("mc-question", "a", "squares mode mc teams 3 2; a pick 5"),
        ("mc-judging", "b", "b answer wrong"),
        ("mc-card", "a", "b press 3 #"),
        ("answer-note", "b", f"a press #; {SUSPENSE}"),
    ],
    "long question": [
        ("long-page-1", "b", "squares; a pick 1"),
        ("long-page-2", "b", "b press 9"),
        ("long-page-3", "b", "b press 9"),
    ],
    "accents": [
        ("typing-accents", "a", "hangman language fr rounds 1; a press 3 B 8 A 3 B"),
        ("board-french", "b", "a word ÉLÈVE; b word GARÇON; a call C; b call E"),
        (
            "board-spanish",
            "b",
            "hangman language es; a word AÑO; b word CANCIÓN; a call O; b call N; a call Ñ",
        ),
        ("board-german", "b", "hangman language de; a word GRÖßE; b word BÄR; a call Ü; b call S; a call Ä; b call Ö"),
        ("guess-german", "a", "a press 1 2 B"),
        ("typing-german", "a", "hangman language de setter a; a press 7 D"),
        ("naming-accents", "a", "a press 0 C #; wait 300; a press A 2 7 A 6 C"),
    ],
    "family": [
        ("family", "a", "a press 6"),
        ("table-empty", "a", "a press 1"),
        ("records-empty", "a", "a press * 2"),
        ("team-typing", "a", "hangman rounds 1 language en names ISABELLA,MIA MOHAMMAD,TOM,JO"),
        ("team-board", "b", "a word PLANET; b word ELEPHANT; a call E; b call Z; a call Q; b call A"),
        ("team-won", "a", "a guess ELEPHANT; wait 1500"),
        ("who", "a", "a press * A"),
        ("who-chosen", "a", "a press 1 3 2 B"),
        ("setup-named", "a", "a press #"),
        ("entrants", "a", "a press * * * * * * 6 3 1 2 3 4 5"),
        ("planning", "a", "a press #"),
        ("standings", "a", "a press # * * *; tournament MOHAMMAD,ISABELLA,MIA,TOM,JO game hangman"),
        ("fixture-won", "a", f"tournament next; {A_WINS}; wait 1500"),
        ("fixture-lost", "b", "wait 10"),
        ("standings-later", "a", "a press #"),
        ("standings-ending", "a", "a press D"),
        (
            "champion",
            "a",
            "tournament MOHAMMAD,ISABELLA,MIA game hangman lives 1"
            + f"; tournament next; {A_WINS}" * 2
            + "; a press #",
        ),
        ("table", "a", "a press # 1"),
        ("person", "a", "a press 1"),
        ("person-against", "a", "a press C"),
        ("person-editing", "a", "a press A"),
        ("person-removing", "a", "a press B"),
        ("records", "a", "a press * * * * 2"),
    ],
    "full house": [
        (
            "who-many",
            "a",
            f"hangman language en names {','.join(CROWD[:8])} {','.join(CROWD[8:])}; a press 0 C # A 1 2",
        ),
        ("who-page-2", "a", "a press C"),
        ("forget", "a", "a press A 5 A #"),
        ("forget-invited", "b", "a press # # #; wait 500; b press # 2"),
        ("standings-eight", "a", "tournament " + ",".join(CROWD[:8]) + " lives 2"),
        ("team-handover", "a", "hangman mode shared teams 12 3 names ISABELLA MOHAMMAD,MAX"),
    ],
    "first start": [("first-language", "a", "wait 10")],
    "trouble": [("newer-journal", "a", "wait 10")],
    "dispute": [("dispute", "a", "wait 1000; a press B")],
}


def start(journey, new_pair, folder, **options):
    (folder / "Year 5 science.csv").write_text(HEADER + DECKS.get(journey, DECK), encoding="utf-8")
    (folder / "spellings.csv").write_text(WORDS, encoding="utf-8")
    install_content(folder / "drive", deck=folder / "Year 5 science.csv", solo_words=folder / "spellings.csv")
    memories = {"a": (MAGIC + b"\x7f\x80").ljust(4096, b"\xff")} if journey == "trouble" else None
    if journey == "dispute":
        memories = {
            "a": new_pair().play("hangman").memories()["a"],
            "b": new_pair(seed=1).play("squares").memories()["b"],
        }
    if journey == "first start":
        options["language"] = ""
    return new_pair(folder / "drive", memories=memories, **options)


def has(style, sign):
    """A letter must be in the style's own size. Any other sign may be borrowed."""
    return sign in characters() and (sign not in LETTERS or glyph(ord(sign), style.size)[1] == style.size)


def faults_of(page):
    """Text that is cut off or lacks a letter, targets that are small or overlap, and buttons that are not buttons."""
    faults, regions = [f"{text!r} is cut off" for text in page.clipped], page.regions
    least = FINGER if page.input == TOUCH else LEAST_FOR_A_MOUSE
    faults += [f"{region} is small" for region in regions if min(region.width, region.height) < least]
    faults += [
        f"{each} is off the page" for each in regions if each.x + each.width > WIDTH or each.y + each.height > HEIGHT
    ]
    for one, other in itertools.combinations(regions, 2):
        if -one.width < one.x - other.x < other.width and -one.height < one.y - other.y < other.height:
            faults.append(f"{one} overlaps {other}")
    for box in page.boxes:
        if isinstance(box, Text) and (lacking := [sign for sign in set(box.text) - {"\n"} if not has(box.style, sign)]):
            faults.append(f"the type of {box.text!r} lacks {lacking}")
    for box in page.boxes if page.input != "pad" else ():
        left, top, right, bottom = box.area
        is_key_cap = isinstance(box, Text) and box.style.paper == AQUA
        is_rounded = not isinstance(box, Picture) and box.behind is not None
        if is_rounded and not is_key_cap and not page.key_at((left + right) // 2, (top + bottom) // 2):
            faults.append(f"{box} looks like a button")
    return faults
