"""Brings Blinka's `displayio` into line with the board's."""

import threading
from array import array
from types import ModuleType
from typing import Any

from twinplay_host.tiers.board.clock import ConsoleClock

RENDER_NS = 4_000  # a pixel's cost on the emulated Pico


class _IdleThread(threading.Thread):
    def start(self) -> None:
        """Blinka's background refresh would not keep to simulated time."""


def tighten_bitmap(module: ModuleType) -> None:
    """Bitmaps get the board's 32-bit words, can be sent down a bus, and refuse a pixel that they do not have."""
    bitmap = module.Bitmap
    set_item = bitmap.__setitem__

    def set_within(self: Any, index: int | tuple[int, int], value: int) -> None:
        y, x = divmod(index, self.width) if isinstance(index, int) else index[::-1]
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError(f"pixel {index} is outside the bitmap")
        if not 0 <= value <= self._bitmask:
            raise ValueError(f"value must be 0-{self._bitmask}")
        set_item(self, index, value)

    vars(module)["array"] = lambda _, words: array("I", words)
    bitmap.__setitem__ = set_within
    bitmap.__bytes__ = lambda self: self._data.tobytes()


def tighten_display(module: ModuleType, clock: ConsoleClock) -> None:
    """`fill_row` fills the caller's buffer, where Blinka's makes a new one."""
    fill_row = module.BusDisplay.fill_row

    def fill_in_place(self: Any, y: int, buffer: bytearray) -> bytearray:
        if len(buffer) < 2 * self.width:
            raise ValueError("Buffer too small")
        buffer[: 2 * self.width] = fill_row(self, y, buffer).tobytes()
        clock.spend(self.width * RENDER_NS // 1000)
        return buffer

    module.BusDisplay.fill_row = fill_in_place


def modules() -> dict[str, dict[str, Any]]:
    return {"threading": {"Thread": _IdleThread, "Event": threading.Event, "RLock": threading.RLock}}
