"""A backup's file, which is a ZIP archive. docs/develop/formats.md lists what is in it."""

import io
import json
import re
import struct
import zipfile
import zlib
from dataclasses import dataclass, field

from twinplay.rules.move import Refused
from twinplay.rules.setup import name_on
from twinplay.store.family import VERSION as FAMILY_VERSION
from twinplay.store.family import Family
from twinplay.store.journal import VERSION as JOURNAL_VERSION
from twinplay.store.journal import JournalImage
from twinplay.store.spare import LARGEST_IMAGE_BYTES
from twinplay_host.errors import BadInput

FORMAT = 1
JOURNAL_BYTES = 4096
LARGEST_BYTES = 32 << 20  # packed or not: twice the largest flash that an RP2350 can have

_LABEL, _JOURNAL, _FAMILY, _DRIVE, _OTHER = "backup.json", "journal.nvm", "family.bin", "drive/", "other/"
_NAME = r"[^/\\:*?\"<>|\x00-\x1f]*[^/\\:*?\"<>|\x00-\x1f. ]"  # as FAT allows one, which rules out ".."
#: The only paths on a drive that a restore writes to.
OWNERS_PATH = re.compile(
    rf"settings\.toml|boards/{_NAME}\.py|(decks|words)/{_NAME}|lib/twinplay/games/\w+(/{_NAME})+", re.ASCII
)

_DAMAGE = (
    zipfile.BadZipFile, zlib.error, struct.error, Refused, EOFError, RuntimeError, ValueError, LookupError, TypeError
)  # fmt: skip


@dataclass(frozen=True)
class Backup:
    board: str  # the id of the board that it was taken from; empty if it was not taken from one
    journal: bytes
    files: dict[str, bytes]  # what a restore puts on the drive, by path
    others: dict[str, bytes] = field(default_factory=dict)  # the owner's other files, which are only kept
    family: bytes = b""  # the family table; empty if the console had none


def pack(backup: Backup) -> bytes:
    entries = {_LABEL: json.dumps({"format": FORMAT, "board": backup.board}).encode(), _JOURNAL: backup.journal}
    entries |= {_FAMILY: backup.family} if backup.family else {}
    entries |= {_DRIVE + path: data for path, data in sorted(backup.files.items())}
    entries |= {_OTHER + path: data for path, data in sorted(backup.others.items())}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in entries.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unpack(data: bytes, name: str) -> Backup:
    """`name` is the file's, for the messages."""
    newer = BadInput(f"{name} comes from a newer release of Twinplay. Upgrade this one first.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > LARGEST_BYTES:
                raise BadInput(f"{name} holds more than any console could, so it is not a backup")
            entries = {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}
        label = json.loads(entries[_LABEL])
        if label["format"] > FORMAT:
            raise newer
        files, others, family = _under(_DRIVE, entries), _under(_OTHER, entries), entries.get(_FAMILY, b"")
        backup = Backup(str(label["board"]), entries[_JOURNAL], files, others, family)
        if family and family[0] > FAMILY_VERSION:
            raise newer
        if family:
            _check_table(family)
    except _DAMAGE as error:
        raise BadInput(f"{name} is not a Twinplay backup, or is damaged") from error
    if len(backup.journal) != JOURNAL_BYTES:
        raise BadInput(f"{name} is damaged: its {_JOURNAL} is not {JOURNAL_BYTES} bytes long")
    if JournalImage(backup.journal).version > JOURNAL_VERSION:
        raise newer
    if stray := [path for path in backup.files if not OWNERS_PATH.fullmatch(path)]:
        raise BadInput(f"{name} holds {_DRIVE}{stray[0]}, which is not a file that a restore may write")
    return backup


def _check_table(image: bytes) -> None:
    """Raises one of the kinds of damage unless a console could have written it."""
    family = Family(image)
    are_named = all(name_on(person.card()) for person in family.people + family.visitors)
    if len(image) > LARGEST_IMAGE_BYTES or family.pack() != image or not are_named:
        raise ValueError("not a family table")


def _under(folder: str, entries: dict[str, bytes]) -> dict[str, bytes]:
    return {name.removeprefix(folder): data for name, data in entries.items() if name.startswith(folder)}
