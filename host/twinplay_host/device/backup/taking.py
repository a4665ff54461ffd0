"""Gathers what an owner has stored on a console: its journal, and the files that flashing did not put there."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from twinplay.content import library
from twinplay.store.identity import console_id_of
from twinplay.store.journal import Journal
from twinplay.store.spare import FILE_NAME as SPARE
from twinplay.store.spare import LARGEST_FILE_BYTES, Spare, copies_in
from twinplay_host.device.backup.archive import JOURNAL_BYTES, LARGEST_BYTES, OWNERS_PATH, Backup
from twinplay_host.device.drives import BOOT_OUT, Drive
from twinplay_host.device.flash.games import added_game, is_self_contained
from twinplay_host.device.flash.manifest import MANIFEST, read_manifest
from twinplay_host.errors import BadInput

_NOT_THE_OWNERS = (BOOT_OUT, MANIFEST, SPARE, "sd/placeholder.txt", "System Volume Information")
_CIRCUITPYTHONS_SAMPLE = b'print("Hello World!")\n'


class Stored(NamedTuple):
    """What a console has written for itself."""

    memory: bytes
    spare: bytes  # the file; empty if there is none
    uid: str = ""  # the chip's. Without it, the spare is taken to be this console's.


class _SpareAsRead:
    """A `twinplay.store.spare.SpareFile` that is never written to."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    def read(self) -> bytes:
        return self._data

    def flash_blocks(self) -> list[int]:
        return []

    def overwrite(self, start: int, data: bytes) -> bool:
        return False


def read_spare(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(LARGEST_FILE_BYTES)


def _at_power_on(stored: Stored) -> tuple[bytes, bytes]:
    """The journal and the family table that the console would start from."""
    owners = [copy.owner for copy in copies_in(stored.spare) if not copy.is_restore]
    console_id = console_id_of(bytes.fromhex(stored.uid)) if stored.uid else max(owners, default=0)
    spare = Spare(_SpareAsRead(stored.spare), console_id)
    journal = Journal(bytearray(stored.memory.ljust(JOURNAL_BYTES, b"\xff")), spare)
    return journal.image.data.ljust(JOURNAL_BYTES, b"\xff"), spare.family


def take_backup(drive: Drive, stored: Stored) -> Backup:
    root, manifest, (journal, family) = drive.root, read_manifest(drive.root), _at_power_on(stored)
    backup, room = Backup(drive.board, journal, {}, family=family), LARGEST_BYTES - 3 * JOURNAL_BYTES
    for path in _files_on(root):
        if (room := room - (root / path).stat().st_size) < 0:
            raise BadInput(f"{root} holds more than any console could, so it is not a console's drive")
        data, game = (root / path).read_bytes(), added_game(path)
        if game or not (manifest.vouches_for(path, data) or data == _CIRCUITPYTHONS_SAMPLE):
            is_firmware = path.startswith("lib/") and not (game and is_self_contained(root, game))
            (backup.files if OWNERS_PATH.fullmatch(path) and not is_firmware else backup.others)[path] = data
    _file_what_was_dropped(backup, root)
    return backup


def _file_what_was_dropped(backup: Backup, root: Path) -> None:
    """Dates say which dropped file is in force, and a restore keeps none. So each goes where flashing would put it."""
    content = library.Library(str(root))
    for rank, deck in enumerate(content.decks()):
        if Path(deck.path).parent == root and Path(deck.path).name in backup.others:
            name = f"dropped-{deck.checksum:08x}{library.DECK_SUFFIX}"
            backup.files[f"{library.DECK_FOLDER}/{name}"] = backup.others.pop(Path(deck.path).name)
            if rank == 0:
                backup.files[library.PROPOSAL] = library.PROPOSAL_VERSION + name.encode() + b"\n"
    if in_force := content.solo_path():
        for path in set(content.find(library.WORDS_SUFFIX)).intersection(backup.files):
            if not library.is_added_words(path):
                backup.others[path] = backup.files.pop(path)
        if in_force in backup.others:
            backup.files[library.SOLO_WORDS] = backup.others.pop(in_force)


def _files_on(root: Path) -> Iterator[str]:
    """But for what a computer or CircuitPython keeps there for itself."""
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if name[0] not in ".$" and name not in _NOT_THE_OWNERS)
        for name in sorted(names):
            file = Path(folder, name)
            path = file.relative_to(root).as_posix()
            if name[0] != "." and path not in _NOT_THE_OWNERS and file.is_file() and not file.is_symlink():
                yield path
