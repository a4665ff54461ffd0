"""The pad as a circuit: the keys that are down, and the pins that they join."""

from collections import deque
from collections.abc import Iterable

from twinplay.ui.scene import KEYS
from twinplay_host.tiers.board.build import Build

# A finger stays down, or up, for long enough to be noticed by a program that drives the pins itself.
HELD_DRIVES = 24
HELD_US = 100_000


class VirtualPad:
    def __init__(self, build: Build, gpios: list[int]) -> None:
        """`gpios` are those of the pin map's columns, and then of its rows."""
        self._build, self.gpios = build, gpios
        self._order = build.pad_order[::-1] if build.pad_reversed else build.pad_order
        self.down: set[str] = set()
        self.moves: deque[tuple[str, bool, int]] = deque()  # key, down and when; the next scan applies them
        self.heard_us = -1
        self._driven_low: set[int] = set()
        self.low: set[int] = set()
        self._drives, self._moved_us = HELD_DRIVES, 0

    def contacts(self, key: str) -> tuple[int, int] | None:
        """The GPIOs of a key's row and column. None if a wire to it is broken."""
        row, column = divmod(KEYS.index(key), 4)
        if row in self._build.dead_pad_rows or column in self._build.dead_pad_columns:
            return None
        return self.gpios[self._order.index(str(5 + row))], self.gpios[self._order.index(str(1 + column))]

    def pulled_low_by(self, driven: Iterable[int]) -> set[int]:
        """Without diodes, a low level passes from key to key, which is how a phantom key comes about."""
        joined = [pair for pair in map(self.contacts, self.down) if pair]
        paths = [] if self._build.pad_diodes == "reversed" else joined
        paths = paths + ([] if self._build.pad_diodes == "fitted" else [(column, row) for row, column in joined])
        low = set(driven)
        while more := {end for start, end in paths if start in low} - low:
            low |= more
        return low

    def drive(self, gpio: int, is_low: bool, now_us: int) -> None:
        (self._driven_low.add if is_low else self._driven_low.discard)(gpio)
        self._drives += is_low
        has_been_held = self._drives >= HELD_DRIVES or now_us - self._moved_us >= HELD_US
        if is_low and has_been_held and self.moves and self.moves[0][2] <= now_us:
            key, down, _ = self.moves.popleft()
            (self.down.add if down else self.down.discard)(key)
            self._drives, self._moved_us = 0, now_us
            if down and self.contacts(key):
                self.heard_us = max(now_us, self.heard_us + 1)
        self.low = self.pulled_low_by(self._driven_low) if self.down else self._driven_low
