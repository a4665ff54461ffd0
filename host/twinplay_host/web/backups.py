"""Runs on Pyodide in a browser: puts what the page keeps into a console's backup file, and takes it out again.

The journal, the family table and the drive are console 1's. What no console has goes among the owner's other files.
"""

import base64
import json
import tempfile
from pathlib import Path
from typing import Any

from twinplay.content import library
from twinplay.content.deck import Deck, DeckError
from twinplay.content.language import ENGLISH
from twinplay.content.words import WordList
from twinplay_host.content.page_texts import PAGE, wording
from twinplay_host.device.backup.archive import JOURNAL_BYTES, Backup, pack, unpack
from twinplay_host.errors import BadInput
from twinplay_host.importer.messages import Wording

Addition = dict[str, Any]  # as `page/types.d.ts` has it

SECOND_JOURNAL, SECOND_FAMILY = "browser/console-2.nvm", "browser/console-2-family.bin"
SHELF = "browser/shelf/"  # then a number, and a path as on a drive
LIST_NAMES = "browser/word-lists.json"  # a word list's file holds no name, so this has each one's, by its path

_NEWER = "comes from a newer release of Twinplay. Upgrade this one first."  # how `unpack` ends that refusal


def make_backup(belongings: dict[str, Any], language: str = ENGLISH) -> str:
    """As JSON: the file in base 64, or a refusal."""
    memories = belongings["memories"]
    files: dict[str, bytes] = {}
    others, names = {SECOND_JOURNAL: _journal(memories["b"])}, {}
    others |= {SECOND_FAMILY: _family(memories["b"])} if _family(memories["b"]) else {}
    destinations = [(files, "", addition) for addition in belongings["drive"]]
    destinations += [(others, f"{SHELF}{number}/", addition) for number, addition in enumerate(belongings["shelf"], 1)]
    for among, folder, addition in destinations:
        among.update({folder + path: bytes(data) for path, data in addition["files"]})
        if addition["kind"] == "words":
            names[folder + addition["files"][0][0]] = addition["name"]
    others[LIST_NAMES] = json.dumps(names).encode()
    packed = pack(Backup("", _journal(memories["a"]), files, others, _family(memories["a"])))
    try:
        unpack(packed, "This browser")  # a backup that cannot be restored is worse than none
    except BadInput:
        return json.dumps({"refusal": wording(language, PAGE).fill("backup.not_restorable")})
    return json.dumps({"file": base64.b64encode(packed).decode()})


def open_backup(name: str, data: bytes, language: str = ENGLISH) -> str:
    """An OpenedBackup as JSON."""
    page = wording(language, PAGE)
    try:
        backup = unpack(bytes(data), name)
    except BadInput as error:
        refusal = "backup.newer" if str(error).endswith(_NEWER) else "backup.damaged"
        return json.dumps({"refusal": page.fill(refusal, file=name)})
    memories, names = {"a": (backup.journal + backup.family).hex()}, _list_names(backup)
    if len(backup.others.get(SECOND_JOURNAL, b"")) == JOURNAL_BYTES:
        memories["b"] = (backup.others[SECOND_JOURNAL] + backup.others.get(SECOND_FAMILY, b"")).hex()

    drive, shelf, unused = [], [], []
    for path, content in backup.files.items():
        if addition := _addition(path, content, names.get(path), page):
            drive.append(addition)
        elif path != library.PROPOSAL:
            unused.append(path)
    proposal = backup.files.get(library.PROPOSAL, b"").strip()
    drive.sort(key=lambda addition: _proposal_of(next(iter(addition["files"]))) == proposal)  # the last is proposed
    for kept_as, content in backup.others.items():
        path = kept_as.removeprefix(SHELF).partition("/")[2]
        if kept_as.startswith(SHELF) and (addition := _addition(path, content, names.get(kept_as), page)):
            shelf.append(addition)
    return json.dumps({"memories": memories, "drive": drive, "shelf": shelf, "unused": unused})


def _journal(memory_hex: str) -> bytes:
    return bytes.fromhex(memory_hex)[:JOURNAL_BYTES] or b"\xff" * JOURNAL_BYTES


def _family(memory_hex: str) -> bytes:
    return bytes.fromhex(memory_hex)[JOURNAL_BYTES:]


def _list_names(backup: Backup) -> dict[str, str]:
    try:
        return {path: str(name) for path, name in json.loads(backup.others[LIST_NAMES]).items()}
    except (KeyError, ValueError, AttributeError):
        return {}


def _proposal_of(path: str) -> bytes:
    return library.PROPOSAL_VERSION + Path(path).name.lower().encode()


def _addition(path: str, data: bytes, list_name: str | None, page: Wording) -> Addition | None:
    """None unless it is a deck or a word list that a console would read."""
    files = {path: data}
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        copy.write_bytes(data)
        is_added = library.is_added_words(path)
        if (is_added or path == library.SOLO_WORDS) and (words := WordList(str(copy))).is_sound():
            usual_name = page.fill("backup.added_spellings" if is_added else "backup.word_list")
            kind, name, count = "words", list_name or usual_name, words.entries
        elif Path(path).parent == Path(library.DECK_FOLDER) and Path(path).suffix.lower() == library.DECK_SUFFIX:
            try:
                deck = Deck(str(copy))
            except DeckError:
                return None
            kind, name, count = "quiz", deck.name, deck.count
            files[library.PROPOSAL] = _proposal_of(path) + b"\n"
        else:
            return None
    encoded = {kept_as: base64.b64encode(content).decode() for kept_as, content in files.items()}
    return {"kind": kind, "name": name, "count": count, "files": encoded}
