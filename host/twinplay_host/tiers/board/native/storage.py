"""Writing to the drive: `storage`, and the one file that a console writes, with its record in RAM as FatFs has it."""

import errno
import io
import struct
from typing import Any

from twinplay.store.spare import BLOCK_BYTES
from twinplay_host.tiers.virtual.flash import Nvm
from twinplay_host.tiers.virtual.spare import SpareOnFlash

RECORD_BYTES = 96
VOLUME_AT, BLOCK_AT = 8, 76
_VOLUME = struct.pack("<I", 0x2000_1000)


class OpenFile:
    """Once it has been written to, closing it rewrites its folder. So does a restart, which closes every file."""

    def __init__(self, spare: SpareOnFlash, writer: Nvm, mode: str) -> None:
        self._spare, self._writer, self._mode = spare, writer, mode
        self._bytes = io.BytesIO(spare.read())
        self._is_modified = False
        self.record = bytearray(RECORD_BYTES)
        self.record[VOLUME_AT : VOLUME_AT + 4] = _VOLUME
        self.seek = self._bytes.seek

    def __enter__(self) -> "OpenFile":
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is None or issubclass(kind, Exception):  # anything else is the power going
            self.close()

    @property
    def is_open(self) -> bool:
        return self.record[VOLUME_AT : VOLUME_AT + 4] == _VOLUME

    def read(self, count: int) -> bytes:
        data = self._bytes.read(count)
        if data:
            block = self._spare.blocks[(self._bytes.tell() - 1) // BLOCK_BYTES]
            struct.pack_into("<I", self.record, BLOCK_AT, block + 1)  # FatFs counts a partition table too
        return data

    def write(self, data: bytes) -> int:
        if not self.is_open or self._mode == "rb":
            raise OSError(errno.EINVAL, "Invalid argument")
        self._is_modified = True
        if "a" in self._mode:
            blocks = self._spare.blocks
            more = range(max(blocks, default=0) + 1, max(blocks, default=0) + 1 + len(data) // BLOCK_BYTES)
            self._spare.put(self._spare.read() + data, [*blocks, *more] if blocks else None)
        else:
            self._spare.write(self._bytes.tell(), data, self._writer)
        return len(data)

    def close(self) -> None:
        if self.is_open and self._is_modified:
            self._spare.rewrite_folder(self._writer)
        self.record[VOLUME_AT : VOLUME_AT + 4] = bytes(4)


class Storage:
    """What outlasts a restart of the program, though not a reset."""

    def __init__(self, spare: SpareOnFlash, writer: Nvm, has_computer: bool) -> None:
        self._spare, self._writer, self._has_computer = spare, writer, has_computer
        self.is_writable = False
        self.is_booting = False  # boot.py is running, so no computer can see the drive yet
        self._files: list[OpenFile] = []

    def open(self, mode: str) -> OpenFile:
        if mode != "rb" and not self.is_writable:
            raise OSError(errno.EROFS, "Read-only filesystem")
        if "a" not in mode and not self._spare.blocks:
            raise OSError(errno.ENOENT, "No such file/directory")
        self._files = [*(file for file in self._files if file.is_open), OpenFile(self._spare, self._writer, mode)]
        return self._files[-1]

    def close_files(self) -> None:
        for file in self._files:
            file.close()

    def reset(self) -> None:
        self._files, self.is_writable = [], False

    def memory_at(self, start: int, length: int) -> memoryview | None:
        for file in self._files:
            if 0 <= start - id(file) <= RECORD_BYTES - length:
                return memoryview(file.record)[start - id(file) :][:length]
        return None

    def modules(self) -> dict[str, dict[str, Any]]:
        def remount(_path: str, readonly: bool = False, *, disable_concurrent_write_protection: bool = False) -> None:
            if self._has_computer and not self.is_booting:
                raise RuntimeError("Cannot remount path when visible via USB.")
            self.is_writable = disable_concurrent_write_protection or not readonly

        return {"storage": {"remount": remount}}
