"""Brings Blinka's `displayio` into line with the board's."""

import threading
from types import ModuleType
from typing import Any

from twinplay_host.tiers.board.clock import ConsoleClock

RENDER_NS = 4_000  # a pixel's cost on the emulated Pico


class _IdleThread(threading.Thread):
    def start(self) -> None:
        """Blinka's background refresh would not keep to simulated time."""


def fill_rows_in_place(module: ModuleType, clock: ConsoleClock) -> None:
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
