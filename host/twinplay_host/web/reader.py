"""Runs on Pyodide in a browser: hands a file to the importer, and tells the page how it was read."""

import base64
import json
import tempfile
from binascii import crc32
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from twinplay.content.deck import Deck
from twinplay_host.content.decks.importer import import_deck
from twinplay_host.content.install import content_files
from twinplay_host.content.readers.records import Skip
from twinplay_host.content.words.importer import read_words
from twinplay_host.errors import BadInput

Reading = dict[str, Any]  # as `page/types.d.ts` has it

LONGEST_STEM = 60  # characters, so that any name fits a file system


def read(name: str, data: bytes, kind: str = "", kept_decks: Iterable[tuple[str, bytes]] = ()) -> str:
    """A Reading as JSON. With no `kind`, the file is a quiz if it has questions, or else a word list if it is one.

    A quiz is given a name unlike those of the `kept_decks`, each of which is a path on a drive and its file.
    """
    given = Path(name.replace("/", " ").replace("\0", " "))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / (_fitted(given.stem.strip(". ") or "My list") + given.suffix[:10])
        path.write_bytes(data)
        for place, deck in kept_decks:
            (_drive_beside(path) / place).parent.mkdir(parents=True, exist_ok=True)
            (_drive_beside(path) / place).write_bytes(deck)
        reading = _attempt(path, kind or "quiz")
        if not kind and not reading["files"]:
            words = _attempt(path, "words")
            if len(words["words"]) > len(words["skipped"]) + len(reading["skipped"]):
                reading = words
    return json.dumps(reading)


def _fitted(stem: str) -> str:
    """Two names that differ only in what is cut out still differ."""
    if len(stem) <= LONGEST_STEM:
        return stem
    kept = (LONGEST_STEM - 6) // 2
    return f"{stem[:kept]} {crc32(stem.encode(errors='replace')) & 0xFFFF:04x} {stem[-kept:]}"


def _drive_beside(path: Path) -> Path:
    return path.with_name(".drive")  # no file that is read has a name that starts with a dot


def _attempt(path: Path, kind: str) -> Reading:
    reading: Reading = {"kind": kind, "name": path.stem.replace("_", " "), "refusal": "", "files": {}}
    reading |= {"questions": [], "words": [], "skipped": [], "notes": []}
    try:
        files = _read_quiz(path, reading) if kind == "quiz" else _read_words(path, reading)
        reading["files"] = {place: base64.b64encode(data).decode() for place, data in files.items()}
    except BadInput as error:
        reading["refusal"] = _unprefixed(str(error), path)
    reading["notes"] = [_unprefixed(note, path) for note in reading["notes"]]
    return reading


def _read_quiz(path: Path, reading: Reading) -> dict[str, bytes]:
    imported = import_deck(path)
    for place, question in enumerate(imported.questions):
        reading["questions"].append(question._asdict() | {"borrows": place in imported.borrowed})
    reading |= _remarks(imported.skipped, imported.notes)
    files = content_files(_drive_beside(path), deck=path).files
    packed = path.with_name(".deck")
    packed.write_bytes(next(iter(files.values())))
    reading["name"] = Deck(str(packed)).name
    return files


def _read_words(path: Path, reading: Reading) -> dict[str, bytes]:
    imported = read_words(path)
    reading["words"] = list(imported.hints.items())
    reading |= _remarks(imported.skipped, imported.notes)
    return content_files(_drive_beside(path), solo_words=path).files


def _remarks(skipped: list[Skip], notes: list[str]) -> Reading:
    return {"skipped": [{"line": skip.line, "reason": skip.reason} for skip in skipped], "notes": notes}


def _unprefixed(message: str, path: Path) -> str:
    """The page names the file itself."""
    text = message.removeprefix(str(path)).lstrip(":, ").replace(str(path), path.name)
    return text[:1].upper() + text[1:]
