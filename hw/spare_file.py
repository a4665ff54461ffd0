"""The file on the drive for the journal's spare copy and the family table. It is only ever overwritten in place.

Closing a file that has been written to makes CircuitPython rewrite its folder, where a power cut could cost the whole
drive, and CircuitPython closes every file when it restarts the program. So this one is abandoned instead: its record in
RAM is marked as closed, just as closing marks it. That record also tells where on the flash each block lies.
"""

import struct

import memorymap
import supervisor
from micropython import const

from hw.drive import share_drive
from twinplay.store.spare import (
    BLOCK_BYTES,
    FILE_BYTES,
    FILE_NAME,
    LARGEST_FILE_BYTES,
    MARK,
    OWN_SECTORS,
    new_file,
    own_sectors,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PATH = "/" + FILE_NAME
# Offsets in CircuitPython 10's record of an open file, which is FatFs's FIL. `_locate` checks both before any write.
_VOLUME_AT = const(8)
_BLOCK_AT = const(76)
_CLOSED = bytes(4)  # in place of the volume
_BLOCKS_BEFORE_THE_DRIVE = const(1)  # a partition table that CircuitPython makes up

# Why a spare cannot be kept.
MISSING = "missing"
FOREIGN = "another file has its name"
READ_ONLY = "ready once the console is switched off and on"
UNKNOWN_LAYOUT = "not writable on this CircuitPython"
IN_PIECES = "in too many pieces"


class Unusable(Exception):
    """Its argument is one of the causes above."""


def _field(file: object, at: int) -> "Any":
    return memorymap.AddressRange(start=id(file) + at, length=4)


class SpareFile:
    def read(self) -> bytes:
        try:
            with open(_PATH, "rb") as file:
                size = file.seek(0, 2)
                file.seek(0)
                return file.read(min(size, LARGEST_FILE_BYTES))
        except OSError:
            return b""

    def flash_blocks(self) -> list[int]:
        try:
            return _locate()
        except Unusable:
            return []

    def overwrite(self, start: int, data: bytes) -> bool:
        try:
            file = _open_to_write("r+b")
            volume = _field(file, _VOLUME_AT)
            file.seek(start)
            try:
                file.write(data)
            finally:
                volume[0:4] = _CLOSED
            with open(_PATH, "rb") as written:  # reading also sends the sector from CircuitPython's cache to the flash
                written.seek(start)
                return written.read(len(data)) == data
        except OSError:
            return False


def fault() -> str:
    """Why the spare cannot be kept; empty if it can."""
    try:
        if len(own_sectors(_locate())) < OWN_SECTORS:
            return IN_PIECES
        _open_to_write("r+b").close()  # which writes nothing, since nothing was changed
    except Unusable as error:
        return str(error)
    except OSError:
        return READ_ONLY
    return ""


def prepare() -> None:
    """At power-on, make a spare if need be. That rewrites the drive's tables, which a computer may not share."""
    cause = "" if supervisor.runtime.usb_connected else fault()
    if cause == MISSING or (cause == IN_PIECES and len(SpareFile().read()) + FILE_BYTES <= LARGEST_FILE_BYTES):
        try:
            with _open_to_write("ab") as file:
                file.write(new_file())
        except OSError:  # the drive is full, which the self-test will say
            pass


def _open_to_write(mode: str) -> "Any":
    try:
        return open(_PATH, mode)
    except OSError:
        pass  # boot.py runs only after a reset, and there may have been none since the first flash
    try:
        share_drive()
    except RuntimeError:
        raise OSError("a computer has the drive") from None
    return open(_PATH, mode)


def _locate() -> list[int]:
    try:
        file = open(_PATH, "rb")
    except OSError:
        raise Unusable(MISSING) from None
    try:
        with file:
            opening = file.read(len(MARK))
            if opening != MARK:
                raise Unusable(FOREIGN if opening else MISSING)
            volume, block = _field(file, _VOLUME_AT), _field(file, _BLOCK_AT)
            was_open, blocks = bytes(volume[0:4]) != _CLOSED, []
            for start in range(0, min(file.seek(0, 2), LARGEST_FILE_BYTES) - BLOCK_BYTES + 1, BLOCK_BYTES):
                file.seek(start)
                file.read(1)
                blocks.append(struct.unpack("<I", block[0:4])[0] - _BLOCKS_BEFORE_THE_DRIVE)
        if not was_open or bytes(volume[0:4]) != _CLOSED or len(set(blocks)) < len(blocks):
            raise Unusable(UNKNOWN_LAYOUT)
        volume[0:4] = _CLOSED  # it must be possible to say so
    except (OSError, ValueError, RuntimeError):
        raise Unusable(UNKNOWN_LAYOUT) from None
    return blocks
