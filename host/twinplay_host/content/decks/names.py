"""Turns a file's name into a deck's: one to show on the screen, and one that is safe on a FAT drive."""

import itertools
import re
import unicodedata
from binascii import crc32
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from twinplay.content.library import DECK_FOLDER, DECK_SUFFIX
from twinplay_host.importer.text import fold_accents, undrawable

LONGEST_NAME = 18
LONGEST_FILE_STEM = 48
_SHORTEST_WORD, _READABLE_STUMP = 3, 6  # letters
_HEAD, _TAIL = 4, 7  # characters of a name that is too long to abbreviate
_FILLERS = ("quiz", "questions", "the", "of", "and", "for", "term")  # left out, in this order, until a name fits
_DOS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def shown_name(source: Path, others: Mapping[str, str] | None = None) -> str:
    """`others` are the drive's other decks: the name that each shows, by its file's stem. This one is unlike them."""
    name = unicodedata.normalize("NFC", source.stem).replace("_", " ")
    name = " ".join("".join(" " if undrawable(character) else character for character in name).split())
    name = name or f"Deck {crc32(_plain(source.stem).encode(errors='replace')) & 0xFFFF:04X}"
    taken = {shown.casefold() for shown in (others or {}).values()}
    return next(short for short in _short_names(name, others or {}) if short.casefold() not in taken)


def _short_names(name: str, others: Iterable[str]) -> Iterator[str]:
    """Ever more of them, the most natural first."""
    if len(name) <= LONGEST_NAME:
        yield name
    else:
        yield _abbreviated(name)
        # Then each word that the most similar deck lacks is shown whole.
        words = list(re.finditer(r"\w+", name))
        nearest = max(others, key=lambda other: sum(_plain(word[0]) in other.split("-") for word in words), default="")
        yield from (_up_to(name, word.end()) for word in words if _plain(word[0]) not in nearest.split("-"))
    for number in itertools.count(2):
        yield f"{name[: LONGEST_NAME - len(str(number)) - 3].rstrip()} ({number})"


def _abbreviated(name: str) -> str:
    """Something of every word is kept, since a deck may meet its like on a drive that is not known yet.

    "Year 5 Science Autumn term quiz" becomes "Year 5 Sci Autumn". If that cannot be done, a code stands for the rest.
    """
    words = re.sub(r"[,;:()]| - ", " ", name).split()
    for filler in _FILLERS:
        if len(" ".join(words)) > LONGEST_NAME:
            words = [word for word in words if word.lower() != filler] or words
    for place in sorted(range(len(words)), key=lambda place: -len(words[place])):
        word, excess = words[place], len(" ".join(words)) - LONGEST_NAME
        if excess > 0 and word.isalpha() and len(words) > 1:
            room = len(word) - excess
            words[place] = word[: room if room >= _READABLE_STUMP else _SHORTEST_WORD]
    short = " ".join(words)
    if 0 < len(short) <= LONGEST_NAME:
        return short
    code = f" #{crc32(_plain(name).encode(errors='replace')) & 0xFFF:03X}"
    return f"{name[:_HEAD].rstrip()}..{name[-_TAIL:].lstrip()}{code}"


def _up_to(name: str, end: int) -> str:
    """The name's start, and the whole words that fit before this place."""
    if end <= LONGEST_NAME - 2:
        return name[: LONGEST_NAME - 2].rstrip() + ".."
    tail = name[end - 9 : end]
    tail = tail.partition(" ")[2] if " " in tail and name[end - 10] != " " else tail
    head = name[: LONGEST_NAME - 2 - len(tail)]
    return f"{head.rpartition(' ')[0] or head}..{tail}"


def drive_path(name: str) -> str:
    """Where the deck from a file with this stem lives. Case, accents and the kind of separator make no difference."""
    plain = _plain(name)
    stem = re.sub("[^a-z0-9]+", "-", plain).strip("-")
    if stem != plain or not 0 < len(stem) <= LONGEST_FILE_STEM or _DOS_DEVICES.fullmatch(stem):
        stem = f"{stem[:LONGEST_FILE_STEM] or 'deck'}-{crc32(plain.encode(errors='replace')) & 0xFFFF:04x}"
    return f"{DECK_FOLDER}/{stem}{DECK_SUFFIX}"


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", fold_accents(name).lower()).strip("-")
