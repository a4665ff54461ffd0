"""The flash chip, whose writes take time and can be torn, and `microcontroller.nvm` as CircuitPython makes it there."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from twinplay_host.tiers.virtual.wire import Port

SECTOR_BYTES = 4096
BLANK = b"\xff" * SECTOR_BYTES
JOURNAL = -1  # the sector that is `nvm`. The drive's are numbered from 0.
PROGRAM_US = 800
ERASE_US = 45_000
REPROGRAM_US = 7_000  # the port writes the whole sector back after erasing it


@dataclass(frozen=True)
class FlashWrite:
    start_us: int
    offset: int
    data: bytes
    before: bytes  # the whole sector
    erases: bool
    sector: int = JOURNAL

    @property
    def end_us(self) -> int:
        return self.start_us + (ERASE_US + REPROGRAM_US if self.erases else PROGRAM_US)

    @property
    def after(self) -> bytes:
        return self.before[: self.offset] + self.data + self.before[self.offset + len(self.data) :]

    def torn(self, at_us: float, rng: random.Random) -> bytes:
        """The sector as a power cut at that instant leaves it."""
        elapsed_us = at_us - self.start_us
        if not self.erases:
            return _program(self.before, self.offset, self.data, elapsed_us / PROGRAM_US, rng)
        if elapsed_us < ERASE_US:
            # An erase lifts bits all over the sector at once: a few at first, nearly all by the end.
            depth = round(24 * abs(2 * elapsed_us / ERASE_US - 1) ** 4)
            lifted = rng.getrandbits(8 * SECTOR_BYTES)
            for _ in range(min(depth, 12)):
                more = rng.getrandbits(8 * SECTOR_BYTES)
                lifted = lifted & more if elapsed_us < ERASE_US / 2 else lifted | more
            return (int.from_bytes(self.before) | lifted).to_bytes(SECTOR_BYTES)
        return _program(BLANK, 0, self.after, (elapsed_us - ERASE_US) / REPROGRAM_US, rng)


def _program(sector: bytes, offset: int, data: bytes, share: float, rng: random.Random) -> bytes:
    whole = int(share * len(data))
    done = data[:whole] + bytes(byte | rng.getrandbits(8) for byte in data[whole : whole + 1])
    return sector[:offset] + done + sector[offset + len(done) :]


class Flash:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.sectors = {JOURNAL: BLANK}
        self.erases = 0  # of the journal
        self.on_write: Callable[[FlashWrite], None] | None = None
        self._under_way: list[FlashWrite] = []

    @property
    def image(self) -> bytes:
        """What `nvm` holds."""
        return self.sectors[JOURNAL]

    @image.setter
    def image(self, image: bytes) -> None:
        self.sectors[JOURNAL] = image

    def write(self, offset: int, data: bytes, now_us: int, sector: int = JOURNAL) -> FlashWrite:
        before, end = self.sectors[sector], offset + len(data)
        erases = sector != JOURNAL or before[offset:end] != BLANK[offset:end]
        write = FlashWrite(start_us=now_us, offset=offset, data=data, before=before, erases=erases, sector=sector)
        self.sectors[sector] = write.after
        self.erases += write.erases and sector == JOURNAL
        # A console's own clock may run a few writes ahead of the table's.
        self._under_way = [*self._under_way[-15:], write]
        if self.on_write:
            self.on_write(write)
        return write

    def cut(self, now_us: int) -> FlashWrite | None:
        """Lose power: undo what had not begun, and tear and return the write that was under way."""
        unfinished = [write for write in self._under_way if write.end_us > now_us]
        self._under_way = []
        for write in reversed(unfinished):
            self.sectors[write.sector] = write.before
        if not unfinished or unfinished[0].start_us >= now_us:
            return None
        write = unfinished[0]
        self.sectors[write.sector] = write.torn(now_us, self.rng)
        return write


class Timeline(Protocol):
    """A console's own clock, which moves on while the console is busy."""

    @property
    def now_us(self) -> int: ...

    def wait_until(self, when_us: int) -> None: ...


class Nvm:
    """The object that firmware sees."""

    def __init__(self, flash: Flash, port: Port, timeline: Timeline) -> None:
        self._flash, self.port, self._timeline = flash, port, timeline

    def __len__(self) -> int:
        return SECTOR_BYTES

    def __getitem__(self, index: int | slice) -> int | bytearray:
        return self._flash.image[index] if isinstance(index, int) else bytearray(self._flash.image[index])

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        if isinstance(index, int):
            offsets, data = range(SECTOR_BYTES)[index : index + 1], bytes([value])  # type: ignore[list-item]
        else:
            offsets, data = range(SECTOR_BYTES)[index], bytes(value)
        if offsets.step != 1 or len(offsets) != len(data):
            raise ValueError("Slice and value different lengths.")
        self._await(self._flash.write(offsets.start, data, self._timeline.now_us))

    def rewrite_sector(self, sector: int, data: bytes) -> None:
        """Not of `nvm` but of the drive, where every write erases."""
        self._await(self._flash.write(0, data, self._timeline.now_us, sector))

    def _await(self, write: FlashWrite) -> None:
        if write.erases:
            self.port.deafen(write.start_us, write.end_us)
        self._timeline.wait_until(write.end_us)
