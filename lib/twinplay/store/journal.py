"""An append-only list of checksummed records in one flash sector. docs/resilience.md gives the format."""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

VERSION = 2
MAGIC = b"TWNP"
HEADER = MAGIC + bytes((VERSION, VERSION ^ 0xFF)) + b"\xff" * 4  # those four are cleared just before an erase

# Kinds of record that are the board's own. A session passes over them.
PAD_ORDER, CRASH_MARK = 0xF0, 0xF1

_CHECK_BYTES = 3
_LONG = 0x80  # in a record's first byte: its length takes two bytes


def _check(previous: bytes, data: bytes) -> bytes:
    # Each check covers the one before, so that no record counts after a gap. Its last byte is never 0xFF, so a
    # record is not whole until that has been written.
    value = crc32(previous + data) & 0x7FFFFF
    return value.to_bytes(_CHECK_BYTES, "little")


class Journal:
    """Read `records` to the end once, before appending."""

    def __init__(self, memory: "Any") -> None:
        self._memory = memory
        self.size: int = len(memory)
        header = bytes(memory[0 : len(HEADER)])
        version = header[4] if header[:4] == MAGIC and header[4] ^ header[5] == 0xFF else 0
        self.begun = 0 < version <= VERSION and header[6:] == HEADER[6:]
        self.newer = version > VERSION
        self.older = self.begun and version < VERSION  # it is added to as it stands, since an erase is a risk
        self.pad_order = b""  # the latest record of that kind
        self._end = self.size
        self._last_check = b""

    @property
    def free(self) -> int:
        return self.size - self._end

    def records(self) -> "Iterator[bytes]":
        if not self.begun:
            return
        data = bytes(self._memory[0 : self.size]).rstrip(b"\xff")
        start = whole = len(HEADER)
        while start + _CHECK_BYTES < len(data):
            body, length = start + 1, data[start]
            if length >= _LONG:
                body, length = start + 2, (length - _LONG) << 8 | data[start + 1]
            end = body + length + _CHECK_BYTES
            check = data[end - _CHECK_BYTES : end]
            if length and end <= len(data) and check == _check(self._last_check, data[start : body + length]):
                self._last_check = check
                start = whole = end
                if data[body] == PAD_ORDER:
                    self.pad_order = data[body : body + length]
                yield data[body : body + length]
            else:
                start += 1  # a torn record; whatever was saved after it lies further on
        # After a torn record, leave a gap, so that later bytes cannot complete it by chance.
        self._end = whole if whole >= len(data) else min(self.size, len(data) + _CHECK_BYTES)

    def read_through(self) -> "Journal":
        for _ in self.records():
            pass
        return self

    def append(self, body: bytes) -> bool:
        """Save a record without erasing, if there is room for it."""
        if len(body) + 2 + _CHECK_BYTES > self.free:
            return False
        record = self._seal(body)
        # The port erases the whole sector unless every byte written over is 0xFF.
        self._memory[self._end : self._end + len(record)] = record
        self._end += len(record)
        if body[0] == PAD_ORDER:
            self.pad_order = body
        return True

    def rewrite(self, bodies: list[bytes]) -> None:
        """Erase the sector and begin again with these records, and the pad's order."""
        if self.pad_order:
            bodies = [self.pad_order] + bodies
        if self.begun:
            # An erase that is cut short can leave the first records readable, which would bring back an old match.
            self._memory[len(HEADER) - 4 : len(HEADER)] = bytes(4)
        self._last_check = b""
        image = HEADER + b"".join([self._seal(body) for body in bodies])
        self._memory[0 : self.size] = image + b"\xff" * (self.size - len(image))
        self._end, self.begun, self.newer, self.older = len(image), True, False, False

    def _seal(self, body: bytes) -> bytes:
        length = len(body)
        record = bytes((length,) if length < _LONG else (_LONG | length >> 8, length & 0xFF)) + body
        self._last_check = _check(self._last_check, record)
        return record + self._last_check
