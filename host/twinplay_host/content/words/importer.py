"""Reads a list of words, with any hints, from a file of any shape."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from twinplay.content.hints import LONGEST_HINT, safe_hint
from twinplay.content.words import LONGEST_ENTRY, LONGEST_WORD
from twinplay_host.content.readers.records import Skip
from twinplay_host.content.readers.shapes import open_file
from twinplay_host.content.readers.text import fold_accents, quoted, undrawable
from twinplay_host.content.words.entries import entries_of
from twinplay_host.content.words.pack import BOXED_WORD
from twinplay_host.content.words.rude import is_rude
from twinplay_host.errors import BadInput

MOST_NOTES = 200  # a whole dictionary has tens of thousands of longer words

_ENTRY = re.compile(r"(?=.*[A-Z])[A-Z' -]+")


class ImportedWords(NamedTuple):
    words: set[str]  # upper case, A to Z
    notes: list[str]  # what cannot be played, and what was changed


@dataclass
class WordFile:
    hints: dict[str, str] = field(default_factory=dict)  # every word, in the file's order, with its hint or ""
    skipped: list[Skip] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what was inferred or changed

    def require_words(self, path: Path) -> None:
        if not self.hints:
            first = "".join(f"; line {skip.line}: {skip.reason}" for skip in self.skipped[:1])
            raise BadInput(f"{path}: no word can be used{first}")

    def messages(self, path: Path) -> list[str]:
        told = [f"{path}, line {skip.line}: {skip.reason}" for skip in self.skipped[:MOST_NOTES]]
        if len(self.skipped) > MOST_NOTES:
            told.append(f"{path}: {len(self.skipped) - MOST_NOTES:,} more cannot be played")
        return told + [f"{path}: {note}" for note in self.notes]


def import_words(path: Path) -> ImportedWords:
    """For the spelling list, which holds only the words of the boxed game."""
    read = _read(path, for_spelling=True)
    read.require_words(path)
    return ImportedWords(set(read.hints), read.messages(path))


def read_words(path: Path) -> WordFile:
    """For a list that the console sets from. One with no usable word comes back with its reasons."""
    read = _read(path, for_spelling=False)
    if longer := sum(not BOXED_WORD.fullmatch(word) for word in read.hints):
        read.notes.append(
            f"{longer:,} of the {len(read.hints):,} are set only in the one-word game, "
            f"since the boxed game takes up to {LONGEST_WORD} letters and nothing else."
        )
    return read


def _read(path: Path, for_spelling: bool) -> WordFile:
    entries, notes = entries_of(open_file(path))
    read = WordFile(notes=notes)
    respelt: list[str] = []
    changed_hints: list[str] = []
    for entry in entries:
        word = entry.word.upper() if entry.word.isascii() else fold_accents(entry.word.replace("–", "-")).upper()
        if fault := entry.fault or _fault(word, for_spelling):
            read.skipped.append(Skip(entry.line, f"{quoted(entry.word)} cannot be played: {fault}"))
        elif not read.hints.get(word):
            if not entry.word.isascii():
                respelt.append(f"{entry.word} as {word}")
            read.hints[word] = "" if for_spelling else _fitted_hint(entry.hint, word)
            changed_hints += [word] * (read.hints[word] != entry.hint and not for_spelling)
    if respelt:
        read.notes.append(f"The pad has only A to Z, so these are spelt differently: {_listed(respelt)}.")
    if changed_hints:
        reasons = f"is over {LONGEST_HINT} characters, gives its word away, or cannot be shown"
        read.notes.append(f"A hint is shortened or left out if it {reasons}: {_listed(changed_hints)}.")
    return read


def _listed(items: list[str]) -> str:
    return ", ".join(items[:MOST_NOTES]) + f" and {len(items) - MOST_NOTES:,} more" * (len(items) > MOST_NOTES)


def _fault(word: str, for_spelling: bool) -> str:
    if for_spelling:
        if not (word.isascii() and word.isalpha()):
            return "only the letters A to Z can"
        return f"it has more than {LONGEST_WORD} letters" * (len(word) > LONGEST_WORD)
    if not _ENTRY.fullmatch(word):
        return "only the letters A to Z, spaces, hyphens and apostrophes can"
    if len(word) > LONGEST_ENTRY:
        return f"it has {len(word)} places, where {LONGEST_ENTRY} fit"
    return "a console never sets a word that may offend" * is_rude(word)


def _fitted_hint(hint: str, word: str) -> str:
    return "" if undrawable(hint) or is_rude(hint) else safe_hint(hint, word)
