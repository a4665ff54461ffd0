"""One console's simulated time. Its firmware runs in a greenlet, which hands over to the table whenever it waits."""

import math
from collections.abc import Callable

from greenlet import greenlet

LONGEST_LEAD_US = 20_000
FREE_CLOCK_READS = 200
CLOCK_READ_US = 100


class Halt(BaseException):
    """Unwinds firmware whose chip has lost power or been reset."""


class ConsoleClock:
    """A `virtual.flash.Timeline`. Work that nothing outside can see lets it run a little ahead of the table."""

    def __init__(self, now_us: int) -> None:
        self.now_us = now_us
        self.started_us = now_us  # when the chip last came out of reset
        self.watchdog_us: float = math.inf  # when it resets the chip
        self.in_step = False  # waiting for a write, not resting
        self._table_us = now_us
        self._greenlet: greenlet | None = None
        self._halted = False
        self._clock_reads = 0

    def start(self, program: Callable[[], None]) -> None:
        self._greenlet, self._halted = greenlet(program), False

    @property
    def running(self) -> bool:
        return self._greenlet is not None and not self._greenlet.dead

    def resume(self, table_us: int) -> None:
        assert self._greenlet is not None
        self._table_us, self._clock_reads = table_us, 0
        self.now_us = max(self.now_us, table_us)
        self._greenlet.parent = greenlet.getcurrent()
        self._greenlet.switch()

    def halt(self) -> None:
        self._halted = True
        self.in_step = False
        self.throw(Halt())
        self._greenlet = None

    def throw(self, error: BaseException) -> None:
        if self._greenlet:  # true only between its start and its end
            self._greenlet.parent = greenlet.getcurrent()
            self._greenlet.throw(error)

    def spend(self, microseconds: int) -> None:
        self.now_us += microseconds
        if self.now_us - self._table_us > LONGEST_LEAD_US:
            self.catch_up()

    def note_clock_read(self) -> None:
        """The firmware reads the time. That is free unless it does little else: a busy wait must not stop time."""
        self._clock_reads += 1
        if self._clock_reads > FREE_CLOCK_READS:
            self.spend(CLOCK_READ_US)

    def catch_up(self) -> None:
        """Wait for the table, before touching anything that is shared with it."""
        if self._halted:
            raise Halt
        if self.now_us > self._table_us:
            assert self._greenlet is not None and self._greenlet.parent is not None
            self._greenlet.parent.switch()

    def rest(self, microseconds: int) -> None:
        self.now_us += microseconds
        self.catch_up()

    def wait_until(self, when_us: int) -> None:
        self.now_us = max(self.now_us, when_us)
        self.in_step = True
        self.catch_up()
        self.in_step = False
