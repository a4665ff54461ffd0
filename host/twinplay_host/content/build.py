"""Rebuilds each language's messages, deck and word lists: `python -m twinplay_host.content.build [--spelling CODE]`.

It ends with a list of what each language lacks, on a console or on the browser's page.
"""

import argparse
import re
import sys
from pathlib import Path

from twinplay.content import library
from twinplay.content.folders import MESSAGES_FILE
from twinplay.content.language import A_TO_Z, ENGLISH, FILE_NAME, Language
from twinplay.content.words import GAPS, LONGEST_ENTRY, LONGEST_WORD
from twinplay_host import FIRMWARE
from twinplay_host.content.decks.pack import pack_deck
from twinplay_host.content.deflate import deflated
from twinplay_host.content.games import require_room_in_the_menu
from twinplay_host.content.install import require_questions
from twinplay_host.content.languages import DESCRIPTION, described, language_file, language_folders, read_language
from twinplay_host.content.page_texts import text_faults
from twinplay_host.content.text import DATA_FOLDER, message_files, pack, read_catalogues, require_distinct_keys
from twinplay_host.content.translations import missing_from, read_translation
from twinplay_host.content.words.dictionaries import DICTIONARIES, spelling_words
from twinplay_host.content.words.pack import pack_words
from twinplay_host.errors import BadInput
from twinplay_host.importer.messages import reason_for, refusal_as_bad_input
from twinplay_host.importer.quiz.reading import read_deck
from twinplay_host.importer.text import capitals

QUESTIONS, CHILDRENS_WORDS, MORE_SPELLINGS = "questions.csv", "childrens-words.txt", "more-spellings.txt"
DECK_NAME = "Built-in"


def language_files(folder: Path) -> dict[Path, bytes]:
    """All that is built from that language's folder, but for its spelling list."""
    home, words = DATA_FOLDER / folder.name, childrens_words(folder)
    files = {home / FILE_NAME: language_file(read_language(folder, words))}
    files[home / library.CHILDRENS_WORDS] = pack_words(words)
    if (folder / QUESTIONS).is_file():
        files[home / library.BUILT_IN_DECK] = _deck(folder)
    if folder.name == ENGLISH:
        return files | message_files(read_catalogues())
    translation = read_translation(folder, read_catalogues())
    require_distinct_keys(translation)
    return files | {home / MESSAGES_FILE: pack(translation, is_translation=True)}


def spelling_file(folder: Path) -> dict[Path, bytes]:
    dictionary = described(folder).get("dictionary", "")
    if dictionary not in DICTIONARIES:
        raise BadInput(f"{folder / DESCRIPTION}: for a spelling list, 'dictionary' is one of {', '.join(DICTIONARIES)}")
    words = spelling_words(dictionary, read_language(folder)) | more_spellings(folder)
    return {DATA_FOLDER / folder.name / library.SPELLING_WORDS: pack_words(words)}


def childrens_words(folder: Path) -> set[str]:
    words = _listed(folder / CHILDRENS_WORDS, read_language(folder), "\n", LONGEST_ENTRY)
    if not any(len(word) <= LONGEST_WORD and word.isalpha() for word in words):
        raise BadInput(f"{folder / CHILDRENS_WORDS}: the computer needs some words of at most {LONGEST_WORD} letters")
    return words


def more_spellings(folder: Path) -> set[str]:
    path = folder / MORE_SPELLINGS
    return _listed(path, read_language(folder), r"\s", LONGEST_WORD) if path.is_file() else set()


def _deck(folder: Path) -> bytes:
    path = folder / QUESTIONS
    with refusal_as_bad_input(path):
        reading = read_deck(path)
    require_questions(path, reading)
    if reading.skipped:
        raise BadInput("\n".join(f"{path}, line {skip.line}: {reason_for(skip)}" for skip in reading.skipped))
    name = DECK_NAME if folder.name == ENGLISH else f"{DECK_NAME} ({folder.name})"
    return pack_deck(name, reading.questions, deflated)


def _listed(path: Path, language: Language, separator: str, longest: int) -> set[str]:
    text = capitals(re.sub("#.*", "", path.read_text("utf-8-sig")))
    words, signs = {word.strip() for word in re.split(separator, text)} - {""}, A_TO_Z + language.typed_accents + GAPS
    if unplayable := sorted(word for word in words if len(word) > longest or word.strip(signs)):
        raise BadInput(f"{path}: too long, or with a character that cannot be played: {', '.join(unplayable)}")
    return words


def main(arguments: list[str]) -> None:
    folders = language_folders()
    parser = argparse.ArgumentParser(prog="python -m twinplay_host.content.build", description=__doc__)
    parser.add_argument("--spelling", choices=folders, action="append", default=[], help="rebuild that spelling list")
    spelt = parser.parse_args(arguments).spelling
    require_room_in_the_menu()
    files: dict[Path, bytes] = {}
    for code, folder in folders.items():
        files |= language_files(folder) | (spelling_file(folder) if code in spelt else {})
    for path, data in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        print(f"{path.relative_to(FIRMWARE)}: {len(data):,} bytes")
    english = read_catalogues()
    for code, folder in folders.items():
        if code != ENGLISH and (missing := missing_from(read_translation(folder, english), english)):
            print(f"{code} lacks {len(missing)} messages, which are said in English: {', '.join(missing)}")
        for fault in text_faults(code):
            print(fault)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except ModuleNotFoundError as error:
        sys.exit(f"this needs {error.name}: pip install 'twinplay[{'art' if error.name == 'zopfli' else 'spelling'}]'")
    except (BadInput, OSError) as error:
        sys.exit(str(error))
