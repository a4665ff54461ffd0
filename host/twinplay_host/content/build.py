"""Rebuilds the messages, the deck and the word lists: `python -m twinplay_host.content.build`."""

import re
import sys
from pathlib import Path

from twinplay.content import library
from twinplay_host import FIRMWARE
from twinplay_host.content.decks.pack import pack_deck
from twinplay_host.content.games import require_room_in_the_menu
from twinplay_host.content.install import require_questions
from twinplay_host.content.text import DATA_FOLDER, message_files, read_catalogues
from twinplay_host.content.words import scowl
from twinplay_host.content.words.pack import BOXED_WORD, ENTRY, pack_words
from twinplay_host.errors import BadInput
from twinplay_host.importer.messages import reason_for, refusal_as_bad_input
from twinplay_host.importer.quiz.reading import read_deck

QUESTIONS = FIRMWARE / "content" / "questions.csv"
CHILDRENS_WORDS = FIRMWARE / "content" / "childrens-words.txt"
MORE_SPELLINGS = FIRMWARE / "content" / "more-spellings.txt"
DECK_NAME = "Built-in"


def build_deck() -> bytes:
    with refusal_as_bad_input(QUESTIONS):
        reading = read_deck(QUESTIONS)
    require_questions(QUESTIONS, reading)
    if reading.skipped:
        raise BadInput("\n".join(f"{QUESTIONS}, line {skip.line}: {reason_for(skip)}" for skip in reading.skipped))
    return pack_deck(DECK_NAME, reading.questions)


def build_childrens_words() -> bytes:
    return pack_words(_listed(CHILDRENS_WORDS, "\n", ENTRY))


def more_spellings() -> set[str]:
    return _listed(MORE_SPELLINGS, r"\s", BOXED_WORD)


def _listed(path: Path, separator: str, shape: re.Pattern[str]) -> set[str]:
    text = re.sub("#.*", "", path.read_text("utf-8")).upper()
    words = {word.strip() for word in re.split(separator, text)} - {""}
    if unplayable := sorted(word for word in words if not shape.fullmatch(word)):
        raise BadInput(f"{path}: too long, or with a character that cannot be played: {', '.join(unplayable)}")
    return words


def main(arguments: list[str]) -> None:
    """The one argument, if any, is SCOWL's folder. Without SCOWL the spelling list stays as it is."""
    require_room_in_the_menu()
    files = message_files(read_catalogues()) | {
        DATA_FOLDER / library.BUILT_IN_DECK: build_deck(),
        DATA_FOLDER / library.CHILDRENS_WORDS: build_childrens_words(),
    }
    if arguments or scowl.DEBIAN_FOLDER.is_dir():
        spellings = scowl.spelling_words(*map(Path, arguments[:1])) | more_spellings()
        files[DATA_FOLDER / library.SPELLING_WORDS] = pack_words(spellings)
    else:
        print(f"{library.SPELLING_WORDS}: kept, since {scowl.DEBIAN_FOLDER} is missing")
    for path, data in files.items():
        path.write_bytes(data)
        print(f"{path.relative_to(FIRMWARE)}: {len(data):,} bytes")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (BadInput, OSError) as error:
        sys.exit(str(error))
