"""A console whose core runs on MicroPython, on the same virtual wire and flash as the core tier's."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from twinplay_host.tiers.core import PolledUnit
from twinplay_host.tiers.interface import Kit, Report
from twinplay_host.tiers.interpreter.image import CORE, build_image
from twinplay_host.tiers.interpreter.machine import Machine, Service
from twinplay_host.tiers.virtual.flash import Nvm
from twinplay_host.tiers.virtual.spare import OpenSpare

if TYPE_CHECKING:
    from twinplay.ui.input.events import Event

#: What a Pico 2 has for the core: less than the core holds here plus the least free on the emulated board.
#: `tests/tiers/interpreter/test_cap.py` takes the figure again.
PICO_CORE_BYTES = 319_100

# Room for the garbage of one step, and for that of replaying the journal at power-on. A larger heap is slower to count.
_STEP_GARBAGE_BYTES = 300_000
_REPLAY_GARBAGE_FACTOR = 300


class InterpreterUnit(PolledUnit):
    """Every step also builds the scene and the page, as the board's loop does. Only the pad is heard."""

    def __init__(self, kit: Kit, now_us: int, heap_bytes: int = PICO_CORE_BYTES, core: Path = CORE) -> None:
        super().__init__(kit, now_us)
        self.allocations: list[int] | None = None  # if a list, it gets the bytes that each step allocates
        self.worst_bytes = 0  # live, after any step
        self._report: Report | None = None
        self._memory = Nvm(kit.flash, kit.port, self)
        spare = OpenSpare(kit.spare, self._memory)
        services: dict[str, Service] = {
            "read": self._read,
            "write": self._write,
            "random": self._random,
            "read_spare": lambda *_: spare.read(),
            "spare_blocks": lambda *_: " ".join(map(str, spare.flash_blocks())).encode(),
            "write_spare": lambda start, data: int(spare.overwrite(int(start[0]), data)),
        }
        garbage_bytes = _STEP_GARBAGE_BYTES + _REPLAY_GARBAGE_FACTOR * len(kit.flash.image.rstrip(b"\xff"))
        self.machine = Machine(
            build_image(core), kit.drive, services, heap_bytes=heap_bytes, garbage_bytes=garbage_bytes
        )
        for module in ("console", "report", "ui.render.painter"):
            self.machine.order("load", "twinplay." + module)
        self.machine.order("start", kit.console_id, self.ticks_ms)

    def step(self, keys: "list[Event]", received: bytes) -> tuple[bytes | None, int]:
        self._report = None
        counted = "" if self.allocations is None else "counted"  # counting walks the whole heap
        to_send, due_ms, allocated = self.machine.order(
            "step", self.ticks_ms, "".join(map(str, keys)), (received or b"").hex(), counted
        )
        if self.allocations is not None:
            self.allocations.append(allocated)
        self.worst_bytes = max(self.worst_bytes, self.machine.live_bytes)
        return bytes.fromhex(to_send), due_ms

    def report(self) -> Report:
        self._report = self._report or self.machine.order("report")
        return self._report

    def screen_text(self) -> list[str]:
        lines: list[str] = self.machine.order("lines")
        return lines

    def lights(self) -> list[Any]:
        """The scene's rack, bars, pixels, tone and brightness."""
        lights: list[Any] = self.machine.order("lights")
        return lights

    def stop(self) -> None:
        super().stop()
        self.machine.stop()

    def _read(self, _: list[str], bounds: bytes) -> int | bytes | None:
        return bytes(self._memory[slice(*map(int, bounds.split()))])

    def _write(self, bounds: list[str], data: bytes) -> int | bytes | None:
        self._memory[slice(*map(int, bounds))] = data
        return None

    def _random(self, _: list[str], limit: bytes) -> int | bytes | None:
        return self.kit.rng.randrange(int(limit))
