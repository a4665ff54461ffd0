"""Joins CircuitPython and a ready drive into one UF2 file.

It holds CircuitPython, padded to a whole sector; nothing for the journal's sector, so that the match is kept; and
after that a FAT12 drive, as far as its last sector in use. That layout is from CircuitPython 10's source. Unless it
has a backup, it leaves out the family table's sectors too, so a table that was begun on an earlier such file is kept.
"""

import re
import struct
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from twinplay.store.spare import BLOCK_BYTES, FILE_BYTES, MARK, SECTOR_BYTES, own_sectors
from twinplay_host.device import pin_maps
from twinplay_host.device.backup.archive import Backup
from twinplay_host.device.backup.restoring import content_of
from twinplay_host.device.drives import BOOT_OUT
from twinplay_host.device.fat import drive_image
from twinplay_host.device.flash.bundle import gather
from twinplay_host.device.flash.compiler import major_of
from twinplay_host.device.flash.owners_files import OwnersFiles
from twinplay_host.device.flash.plan import make_plan
from twinplay_host.device.flash.preflight import Request, requested_content
from twinplay_host.device.flash.settings import SETTINGS, recorded_console
from twinplay_host.device.uf2 import FLASH_ADDRESS, FLASH_MAPS, Uf2, uf2_file
from twinplay_host.errors import BadInput

_CONFIRMED_MAJOR = 10
# The record of its drive that CircuitPython carries for picotool: a kind, a tag, a name's address, and the offset.
_DRIVE_RECORD = re.compile(rb"\x07\x00CP...\x10(....)", re.DOTALL)
# The empty files with which CircuitPython keeps a computer from filling a new drive with indexes and trash.
_NO_INDEXING_FILES = (".fseventsd/no_log", ".metadata_never_index", ".Trashes", ".Trash-1000")


@dataclass(frozen=True)
class ConsoleUf2:
    data: bytes
    board: str
    notes: list[str]


def make_image(uf2: Uf2, request: Request, backup: Backup | None = None) -> ConsoleUf2:
    board, major_version = _board_of(uf2, request.board), major_of(uf2.version)
    flash = FLASH_MAPS[board]
    _require_known_layout(uf2, major_version, flash.drive_offset)
    with TemporaryDirectory(prefix="twinplay-") as folder:
        root = Path(folder)
        bundle = gather(major_version, request.source)
        restored = content_of(backup, root, board, bundle, request.board) if backup else OwnersFiles()
        make_plan(root, bundle.files, restored).apply()
        [content] = requested_content([root], request)
        plan = make_plan(root, {}, content)
        plan.apply()
        for name in (*_NO_INDEXING_FILES, SETTINGS):
            (root / name).parent.mkdir(exist_ok=True)
            (root / name).touch()
        (root / BOOT_OUT).write_bytes(b"\n")  # holds room for what the board writes there
        drive = drive_image(root, flash.drive_bytes, used_only=True)
        console = recorded_console(root) or board
    notes = [*bundle.notes, *restored.notes, *content.notes]
    notes += [f"The backup's {path} is kept as {new_path}." for path, new_path in plan.kept.items()]
    pieces = {0: drive} if backup else _around_the_family_table(drive)
    parts = {0: uf2.image} | {flash.drive_offset + start: piece for start, piece in pieces.items()}
    return ConsoleUf2(uf2_file(parts, uf2.family), console, notes)


def _around_the_family_table(drive: bytes) -> dict[int, bytes]:
    """By where each piece starts."""
    start = drive.index(MARK)
    _, first, last = own_sectors(list(range(start // BLOCK_BYTES, (start + FILE_BYTES) // BLOCK_BYTES)))
    end = start + last + SECTOR_BYTES
    return {0: drive[: start + first], end: drive[end:]}


def _board_of(uf2: Uf2, chosen: str | None) -> str:
    if chosen is not None:
        pin_maps.load(chosen)
    board = next((board for board in FLASH_MAPS if uf2.is_for(board)), None)
    if board is None:
        raise BadInput(
            f"{uf2.path} is for the {uf2.board_name}, and the offset of that board's drive has not been confirmed. One "
            f"file can be made for {', '.join(FLASH_MAPS)}. Put CircuitPython on this board, then run twinplay flash."
        )
    if chosen in pin_maps.CONSOLES and board not in pin_maps.CONSOLES[chosen]:
        raise BadInput(f"{uf2.path} is for the {uf2.board_name}. {pin_maps.circuitpython_needed_by(chosen)}")
    if chosen not in (None, board, *pin_maps.CONSOLES):
        raise BadInput(f"{uf2.path} is for the {uf2.board_name}, not a {chosen}. Leave out --board.")
    return board


def _require_known_layout(uf2: Uf2, major_version: int, drive_offset: int) -> None:
    offsets = {struct.unpack("<I", found[1])[0] for found in _DRIVE_RECORD.finditer(uf2.image)}
    if drive_offset not in offsets and (offsets or major_version != _CONFIRMED_MAJOR):
        raise BadInput(
            f"{uf2.path}: CircuitPython {uf2.version} is not known to keep its drive at "
            f"{FLASH_ADDRESS + drive_offset:#x}. Put it on the board by itself, then run twinplay flash."
        )
