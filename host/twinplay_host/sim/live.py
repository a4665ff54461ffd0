"""A table played in real time: it keeps pace with the wall clock, and takes a player's keys and switches in order."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from twinplay.console import Console
from twinplay.ui.desk import SHOW_KEY
from twinplay.ui.input.repeats import Repeats
from twinplay.ui.page import Page
from twinplay.ui.screen import LETTER_KEYS
from twinplay_host.script.games import LETTER_PRESSES
from twinplay_host.sim import keys
from twinplay_host.tiers.interface import NAMES, POLL_US, Report, Table
from twinplay_host.tiers.local import LocalTable

FRAME_S = 1 / 50
MOST_BEHIND_US = 200_000  # time lost beyond this, to a slow or sleeping computer, is not made up
KEY_GAP_US = 30_000  # a finger's pause, in which the pad sees the last key come up
KEY_SHOWN_US = 120_000
SPELLING_VIEWS = ("typing", "board", "naming")  # as a console's report names them


class WallClock(Protocol):
    def monotonic(self) -> float: ...

    def sleep(self, seconds: float, /) -> None: ...


@dataclass(frozen=True)
class QueuedPress:
    name: str
    key: str
    typed: bool = False  # a letter from the keyboard, not yet turned into keys of the pad
    spot: tuple[int, int] | None = None  # of a click on the screen, likewise
    at_ms: int | None = None  # by the wall clock; None for a key that is made up on the player's behalf


class LiveTable:
    def __init__(self, table: Table, names: tuple[str, ...] = NAMES, clock: WallClock = time) -> None:
        self.table = table
        self.names = names
        self.focus = names[0]  # the console that the keyboard plays
        self.over = False
        self.after_step: list[Callable[[], None]] = []
        self._clock = clock
        self._waiting: deque[QueuedPress] = deque()
        self._last_press: QueuedPress | None = None
        self._was_secret = False  # that press
        self._pressed_us = -KEY_SHOWN_US
        # A console sees neither where a click was nor how long a key has queued, so double presses are found here.
        self._repeats = {name: Repeats() for name in names}
        self._has_pressed_this_frame = False
        for name in names:
            table.switch_on(name)
        self._origin_us = self._wall_us() - table.now_us

    @property
    def key_down(self) -> QueuedPress | None:
        return self._last_press if self.table.now_us - self._pressed_us < KEY_SHOWN_US else None

    @property
    def lit_key(self) -> QueuedPress | None:
        """The key that is down, unless it would spell out a secret."""
        return None if self._was_secret else self.key_down

    @property
    def settled(self) -> bool:
        """Every key has been pressed, and the consoles that are on show the result."""
        table = self.table
        shown = all(table.booted(name) and table.drawn(name) for name in self.names if table.is_on(name))
        return shown and not self._waiting and not self.key_down

    def stroke(self, keystroke: str) -> bool:
        """Act on a key of the computer's, named as in `keys`. False if it means nothing."""
        if keystroke in keys.PAD_KEYS:
            self.press(self.focus, keys.PAD_KEYS[keystroke])
        elif keystroke == SHOW_KEY:
            self.press(self.focus, SHOW_KEY)
        elif letter := keys.letter_of(keystroke):
            self.press(self.focus, letter, typed=True)
        elif keystroke == keys.NEXT_CONSOLE:
            self.focus = self.names[self.names.index(self.focus) - 1]
        elif keys.POWER_KEYS.get(keystroke) in self.names:
            self.flip_power(keys.POWER_KEYS[keystroke])
        elif keystroke == keys.CABLE_KEY:
            self.flip_cable()
        elif keystroke == keys.QUIT:
            self.over = True
        else:
            return False
        return True

    def press(self, name: str, key: str, typed: bool = False) -> None:
        """A console that is starting gets the key once it is up. One that is off never does.

        Keys that come all at once are pasted or piped in, and are no double press.
        """
        if self.table.is_on(name):
            at_ms = None if self._has_pressed_this_frame else self._wall_us() // 1000
            self._waiting.append(QueuedPress(name, key, typed=typed, at_ms=at_ms))
            self._has_pressed_this_frame = True

    def page(self, name: str) -> Page | None:
        """None unless the console is running its game."""
        console = self._console(name)
        return console.page() if console else None

    def touch(self, name: str, x: int, y: int) -> None:
        """Press the keys that this point on the screen stands for, unless earlier keys may yet change the page."""
        if self.page(name) and not any(press.name == name for press in self._waiting):
            self._waiting.append(QueuedPress(name, "", spot=(x, y), at_ms=self._wall_us() // 1000))

    def flip_power(self, name: str) -> None:
        if self.table.is_on(name):
            self.table.switch_off(name)
            self._waiting = deque(press for press in self._waiting if press.name != name)
        else:
            self.table.switch_on(name)

    def flip_cable(self) -> None:
        if self.table.plugged:
            self.table.unplug()
        else:
            self.table.plug()

    def run_frame(self) -> None:
        """Play for one frame of the wall clock."""
        end_s, self._has_pressed_this_frame = self._clock.monotonic() + FRAME_S, False
        while self._clock.monotonic() < end_s:
            behind_us = self._wall_us() - self._origin_us - self.table.now_us
            self._origin_us += max(0, behind_us - MOST_BEHIND_US)
            if behind_us < POLL_US:
                self._clock.sleep(min(FRAME_S, (POLL_US - behind_us) / 1e6))
            else:
                self._step()

    def _console(self, name: str) -> Console | None:
        if not (isinstance(self.table, LocalTable) and self.table.is_on(name) and self.table.booted(name)):
            return None
        unit: Any = self.table.units[name]
        console: Console = unit.console
        return console

    def _step(self) -> None:
        table = self.table
        for console in map(self._console, self.names if len(self.names) > 1 else ()):
            if console and not console.desk.shares_display:  # it has just started
                console.desk.shares_display = True
                console.refresh()
        if self._waiting and table.now_us - self._pressed_us >= KEY_GAP_US and self._is_ready(self._waiting[0].name):
            self._press_next()
        table.advance(POLL_US)
        for follow in self.after_step:
            follow()

    def _is_ready(self, name: str) -> bool:
        """In the middle of a save, a console has yet to put up the screen that the key is for."""
        return self.table.booted(name) and not self.table.busy(name)

    def _press_next(self) -> None:
        table, press = self.table, self._waiting.popleft()
        name, report = press.name, table.report(press.name)
        pad_keys = self._pad_keys(press, report) if self._counts(press, report) else ""
        console = self._console(name)
        is_secret = bool(console and console.desk.shares_display and console.director.screen.is_secret)
        if pad_keys == SHOW_KEY:  # no pad has it, so it is handed to the screen
            if console and is_secret:
                console.director.key(SHOW_KEY)
                console.refresh()
            return
        if pad_keys and pad_keys[0] != report["ignored_key"]:  # or else it waits until the console will take it
            self._last_press, pad_keys = QueuedPress(name, pad_keys[0]), pad_keys[1:]
            table.press(name, self._last_press.key)
            self._pressed_us, self._was_secret = table.now_us, is_secret
        self._waiting.extendleft(QueuedPress(name, key) for key in reversed(pad_keys))

    def _counts(self, press: QueuedPress, report: Report) -> bool:
        repeats, screen = self._repeats[press.name], report["screen_number"]
        if press.at_ms is None:
            return True
        if press.spot and (page := self.page(press.name)):
            return repeats.touch_counts(*press.spot, page, screen, press.at_ms)
        return repeats.key_counts(press.key, screen, press.at_ms)

    def _pad_keys(self, press: QueuedPress, report: Report) -> str:
        if press.spot and (page := self.page(press.name)):
            return page.key_at(*press.spot)
        # On a screen that offers A to D and spells nothing, a typed D must not become 3 and then A.
        if not press.typed or (press.key in LETTER_KEYS and report["view"] not in SPELLING_VIEWS):
            return press.key
        return LETTER_PRESSES[press.key]

    def _wall_us(self) -> int:
        return round(self._clock.monotonic() * 1e6)

    def showing(self) -> tuple[object, ...]:
        """Differs from its last value whenever there is something new to draw."""
        consoles = [(parts, parts.revision) if (parts := self.table.parts(name)) else None for name in self.names]
        return (*consoles, self.table.plugged, self.focus, self.lit_key)
