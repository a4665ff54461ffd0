"""A file on the drive that is overwritten in place. docs/develop/formats.md has the format.

It has a second copy of the journal, for the moments in which the journal itself is being erased, and both copies of the
family table. A backup reaches a console in the same file, as copies that are marked as a restore.
"""

import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class SpareFile(Protocol):
        def read(self) -> bytes:
            """All of it; empty if it is missing."""

        def flash_blocks(self) -> list[int]:
            """Where each of its blocks lies on the drive; empty unless it can be overwritten safely."""

        def overwrite(self, start: int, data: bytes) -> bool:
            """Write in place, and say whether it then read back the same."""


FILE_NAME = "spare.bin"
FILE_BYTES = 32 * 1024
LARGEST_FILE_BYTES = 2 * FILE_BYTES  # a console lengthens one that lies in too many pieces
BLOCK_BYTES = 512
SECTOR_BYTES = 4096  # what the flash erases at once
#: A file that does not open with this is somebody else's, and is never written to.
MARK = b"Twinplay keeps a second copy of its memory in this file. Please leave it alone.\n"

VERSION = 1
_MAGIC = b"TWSP" + bytes((VERSION,))
_HEADER = const("<5sBHII")  # magic, what kind of copy it is, the image's length, its owner, its generation
_HEADER_BYTES = const(16)
_CHECK_BYTES = const(4)
LARGEST_IMAGE_BYTES = SECTOR_BYTES - _HEADER_BYTES - _CHECK_BYTES
_RESTORE = const(1)  # in a copy's kind
_FAMILY = const(2)
_FAMILY_RESTORE_BLOCK = const(10)  # those before it hold the mark and any restore of the journal
_FIRST_OWN_BLOCK = const(18)
OWN_SECTORS = 3  # the journal's copy, and the family table's two
_SECTOR_BLOCKS = SECTOR_BYTES // BLOCK_BYTES


class Copy:
    """The image of a journal or a family table. Its `owner` is a console's id, or a number that names a restore."""

    def __init__(
        self, image: bytes, owner: int, generation: int = 0, is_restore: bool = False, is_family: bool = False
    ) -> None:
        self.image, self.owner, self.generation = image, owner, generation
        self.is_restore, self.is_family = is_restore, is_family
        self.start = 0  # where in the file it was found

    def pack(self) -> bytes:
        kind = _RESTORE * self.is_restore + _FAMILY * self.is_family
        data = struct.pack(_HEADER, _MAGIC, kind, len(self.image), self.owner, self.generation) + self.image
        return data + struct.pack("<I", crc32(data))


def copies_in(data: bytes) -> list[Copy]:
    """The whole ones."""
    copies = []
    for start in range(0, len(data) - _HEADER_BYTES if data.startswith(MARK) else 0, BLOCK_BYTES):
        if data[start : start + len(_MAGIC)] == _MAGIC:
            _, kind, length, owner, generation = struct.unpack_from(_HEADER, data, start)
            end = start + _HEADER_BYTES + length
            if data[end : end + _CHECK_BYTES] == struct.pack("<I", crc32(data[start:end])):
                copy = Copy(data[end - length : end], owner, generation, bool(kind & _RESTORE), bool(kind & _FAMILY))
                copy.start = start
                copies.append(copy)
    return copies


def new_file(restore: Copy | None = None, family: bytes = b"") -> bytes:
    """`family` is the table that goes with the restore."""
    data = _padded(MARK, BLOCK_BYTES) + (restore.pack() if restore else b"")
    if family:
        data = _padded(data, _FAMILY_RESTORE_BLOCK * BLOCK_BYTES) + Copy(family, 0, 0, True, True).pack()
    return _padded(data, FILE_BYTES)


def _padded(data: bytes, size: int) -> bytes:
    return data + b"\xff" * (size - len(data))


def own_sectors(flash_blocks: list[int]) -> list[int]:
    """Where in the file its first whole sectors of flash start. Erasing any other would put another file at risk."""
    starts: list[int] = []
    for block in range(_FIRST_OWN_BLOCK, len(flash_blocks)):
        first, end = flash_blocks[block], block + _SECTOR_BLOCKS
        if first % _SECTOR_BLOCKS == 0 and flash_blocks[block:end] == list(range(first, first + _SECTOR_BLOCKS)):
            starts.append(block * BLOCK_BYTES)
    return starts[:OWN_SECTORS]


class Spare:
    def __init__(self, file: "SpareFile", console_id: int) -> None:
        self._file, self._console_id = file, console_id
        self.family = b""  # the latest table, once `load` has been called. It goes with the drive, to any console.
        self._family_generation, self._family_start = -1, 0

    def load(self) -> tuple[Copy | None, Copy | None]:
        """This console's latest copy of its journal, and any restore."""
        own = restore = None
        for copy in copies_in(self._file.read()):
            if copy.is_family:
                if copy.generation > self._family_generation:
                    self.family, self._family_generation, self._family_start = copy.image, copy.generation, copy.start
            elif copy.is_restore:
                restore = copy
            elif copy.owner == self._console_id and not (own and own.generation > copy.generation):
                own = copy
        return own, restore

    def save(self, image: bytes, generation: int) -> bool:
        """Says whether the copy is there, and whole."""
        starts = own_sectors(self._file.flash_blocks())
        return bool(starts) and self._write(starts[0], Copy(image, self._console_id, generation))

    def save_family(self, image: bytes) -> bool:
        """Says whether it is there. The copy that is known to be whole is overwritten only once the other is."""
        starts = own_sectors(self._file.flash_blocks())
        if len(starts) < OWN_SECTORS:
            return False
        first, second = (starts[2], starts[1]) if starts[1] == self._family_start else starts[1:]
        copy = Copy(image, self._console_id, max(self._family_generation, 0) + 1, is_family=True)
        if not self._write(first, copy):
            return False
        self.family, self._family_generation, self._family_start = image, copy.generation, first
        self._write(second, copy)
        return True

    def _write(self, start: int, copy: Copy) -> bool:
        return len(copy.image) <= LARGEST_IMAGE_BYTES and self._file.overwrite(
            start, _padded(copy.pack(), SECTOR_BYTES)
        )
