"""Runs on MicroPython, not on the host: holds one core, and carries out the host's orders one at a time."""

import json
from binascii import hexlify, unhexlify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The host's type checker knows other modules by these names.
host: "Any" = __import__("host")
mem_alloc: "Any" = __import__("gc").mem_alloc

SECTOR_BYTES = 4096


def fetch(name: str, argument: str) -> bytes:
    """The host writes a long answer straight into a new object, so that it costs the heap what it would on a board."""
    answer = bytes(int(host.call(name, argument)))
    if answer:
        host.call("fill", answer)
    return answer


class HostMemory:
    """`microcontroller.nvm`, which is not on the heap."""

    def __len__(self) -> int:
        return SECTOR_BYTES

    def __getitem__(self, offsets: slice) -> bytes:
        return fetch("read", f"{offsets.start} {offsets.stop}")

    def __setitem__(self, offsets: slice, data: bytes) -> None:
        host.call(f"write {offsets.start} {offsets.stop}", data)


class HostSpareFile:
    def read(self) -> bytes:
        return fetch("read_spare", "")

    def flash_blocks(self) -> list[int]:
        return [int(block) for block in fetch("spare_blocks", "").split()]

    def overwrite(self, start: int, data: bytes) -> bool:
        return bool(int(host.call(f"write_spare {start}", data)))


def random(limit: int) -> int:
    return int(host.call("random", str(limit)))


class Guest:
    def __init__(self) -> None:
        self.console: Any = None
        self.answer = ""
        self.page = self.scene = None  # a board holds the old page while the next is built

    def serve(self) -> bool:
        """Answer the last order and carry out the next. The heap has just been collected."""
        used = mem_alloc()
        while True:
            order = host.call(f"order {used}", self.answer) or fetch("long_order", "").decode()
            name, *words = order.split(" ")
            if name == "stop":
                return False
            self.answer = json.dumps(getattr(self, name)(*words))
            if name != "report":  # the robot asks for one after most steps, and it changes nothing
                return True

    def load(self, module: str) -> None:
        __import__(module)

    def start(self, console_id: str, now_ms: str) -> None:
        from twinplay import registry
        from twinplay.console import Console
        from twinplay.content.library import Library

        registry.after_unloading = lambda: None  # this MicroPython can collect only between orders
        self.console = Console(int(console_id), HostMemory(), Library("/drive"), random, int(now_ms), HostSpareFile())

    def step(self, ticks: str, keys: str, received_hex: str, counted: str) -> tuple[str, int, int]:
        console, now_ms, received = self.console, int(ticks), unhexlify(received_hex) or None
        before = mem_alloc() if counted else 0
        to_send = console.step(now_ms, keys, received)
        self.scene, self.page = console.scene(), console.page()
        allocated = mem_alloc() - before if counted else 0
        return hexlify(to_send or b"").decode(), console.due - console.now, allocated

    def report(self) -> "Any":
        from twinplay.report import report

        return report(self.console)

    def lines(self) -> "Any":
        return self.console.page().lines()

    def lights(self) -> "Any":
        scene = self.console.scene()
        return scene.rack, list(scene.bars), scene.pixels, scene.chord, scene.brightness
