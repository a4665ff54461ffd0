"""`keypad`: a matrix that is scanned in the background, with a bounded queue of events."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from twinplay_host.tiers.board.circuit import Circuit
from twinplay_host.tiers.board.native.gpio import Native, Pin, bound, gpio_of


class Event:
    __slots__ = ("key_number", "pressed")

    def __init__(self, key_number: int = 0, pressed: bool = True) -> None:
        self.key_number, self.pressed = key_number, pressed


class KeyMatrix(Native):
    """It is its own `events`. A finger always stays down, or up, for long enough to be noticed."""

    __slots__ = ("_columns", "_down", "_most", "_queue", "_rows", "_settle_us", "_settled_us", "overflowed")

    def __init__(
        self,
        row_pins: Sequence[Pin],
        column_pins: Sequence[Pin],
        *,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        self._rows, self._columns = [gpio_of(pin) for pin in row_pins], [gpio_of(pin) for pin in column_pins]
        self._hold(*self._rows, *self._columns)
        self._settle_us = int(interval * 1024) * debounce_threshold * 1_000_000 // 1024  # the port counts in ticks
        self._settled_us: dict[str, int] = {}
        self._queue: deque[tuple[int, bool]] = deque()
        self._down: set[int] = set()
        self._most, self.overflowed = max_events, False
        self.circuit.clock.catch_up()
        self._scan()
        self._queue.clear()
        self._down = set()
        self._report()

    @property
    def events(self) -> "KeyMatrix":
        return self

    def get_into(self, event: Event) -> bool:
        circuit = self.circuit
        circuit.clock.catch_up()
        if circuit.pad.moves:
            self._scan()
        if not self._queue:
            return False
        event.key_number, event.pressed = self._queue.popleft()
        if event.pressed:
            circuit.pad.heard_us = max(circuit.clock.now_us, circuit.pad.heard_us + 1)
        return True

    def _scan(self) -> None:
        circuit = self.circuit
        while circuit.pad.moves:
            key, down, moved_us = circuit.pad.moves[0]
            settled_us = max(moved_us, self._settled_us.get(key, 0)) + self._settle_us
            if down and settled_us > circuit.clock.now_us:
                return
            circuit.pad.moves.popleft()
            if down != (key in circuit.pad.down):
                self._settled_us[key] = settled_us
                circuit.pad.down ^= {key}
                self._report()

    def _report(self) -> None:
        """Queue what one scan finds changed, in the order of the keys' numbers."""
        down = set()
        for index, row in enumerate(self._rows):
            low = self.circuit.pad.pulled_low_by([row])
            down |= {index * len(self._columns) + at for at, column in enumerate(self._columns) if column in low}
        for number in sorted(down ^ self._down):
            if len(self._queue) < self._most:
                self._queue.append((number, number in down))
            else:
                self.overflowed = True
        self._down = down


def modules(circuit: Circuit) -> dict[str, dict[str, Any]]:
    return {"keypad": {"KeyMatrix": bound(KeyMatrix, circuit), "Event": Event}}
