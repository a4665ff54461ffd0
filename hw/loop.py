"""The main loop: serve the input and the link, then do one short piece of other work, and so on."""

import gc
import json
import random
import time

import microcontroller
from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from hw import crashes
from hw.crashes import watchdog
from hw.hardware import Hardware
from hw.memory import console_id
from hw.spare_file import SpareFile
from twinplay import registry
from twinplay.console import Console
from twinplay.content.library import Library
from twinplay.director import get_ready
from twinplay.ui.input.events import event_in
from twinplay.ui.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from twinplay.ui.input.events import Event

_REST_S = 0.002
_GLANCE_S = 0.0002  # while a reply is on its way. A board rounds it down to nothing.
_COLLECT_MS = const(3000)  # heartbeats and animations leave garbage too, but a collection holds up a key for 20 ms
_LOADING_MS = const(150)  # a step that takes so long has been importing, which leaves much garbage
_FRAMES_A_COLLECTION = const(12)
_LED_DARK_MASK = const(0x7C0)  # a 64 ms wink every two seconds
_MOST_NAMES_LACKING = const(1200)
_NAMES_A_CHORE = const(40)
_TABLE_BYTES = const(10_000)


def _tidy_the_heap() -> "Iterator[None]":
    """Unload what only power-on needs, and have CircuitPython's table of names grow.

    That grows by 13 KB, in one piece, at about the 2,550th name, which an evening's play would pass. By then the heap
    may have no such gap, so names are made up until it has grown.
    """
    registry.unload("hw.assemble", "hw.settings", "hw.pinmap", "hw.pad_wires", "boards.", "twinplay.match.recovery")
    for first in range(0, _MOST_NAMES_LACKING, _NAMES_A_CHORE):
        yield
        before = gc.mem_alloc()  # type: ignore[attr-defined]
        for number in range(first, first + _NAMES_A_CHORE):
            hasattr(gc, str(number))
        if gc.mem_alloc() > before + _TABLE_BYTES:  # type: ignore[attr-defined]
            return


class Loop:
    def __init__(self, hardware: Hardware) -> None:
        registry.after_unloading = gc.collect  # so that the next modules fill the gaps
        self.console = Console(
            console_id(),
            microcontroller.nvm,
            Library("/"),
            random.randrange,
            ticks_ms(),
            SpareFile(),
            hardware.input_name,
            hardware.language,
        )
        self.console.outlet = hardware.link.write if hardware.link else None
        self.drawn = False  # the parts show all that the core has asked for, though something may still be moving
        self._hardware = hardware
        self._scene: Scene | None = None
        self._frames = 0
        self._is_littered = False  # by importing, a motion, or a slow move such as a deal
        self._chores = (hardware.screen.warm_up(hardware.has_heap_to_spare), get_ready(), _tidy_the_heap())
        self._started_ms: int | None = ticks_ms()
        self._collected_ms: int | None = None  # None when a page or a motion has left garbage

    @property
    def moving(self) -> bool:
        screen = self._hardware.screen
        return not (screen.done and screen.boxes is screen.page.boxes)

    def run(self) -> None:
        """Returns when the self-test is asked for."""
        console, screen, drawn_lights = self.console, self._hardware.screen, self._hardware.drawn_lights
        while not console.desk.wants_self_test:
            if self._serve():
                continue  # that took long enough
            if console.awaiting:
                self.drawn = False
                time.sleep(_GLANCE_S)
            elif drawn_lights and not drawn_lights.done:
                drawn_lights.draw()
            elif self._is_littered:
                self._is_littered = False
                gc.collect()  # or it would come in the middle of the next page
            elif console.page() is not screen.page:
                self.drawn, self._collected_ms, self._frames = False, None, 0
                page = console.page()
                self._serve()  # making it took a while
                screen.show(page, console.now)
            elif not screen.done:
                screen.draw()
            elif screen.page.boxes_at(console.now) is not screen.boxes:  # a frame is finished before the next is begun
                self.drawn = True
                self._move_on()
            else:
                self.drawn = True
                self._rest()
            self._answer_requests()

    def _serve(self, from_usb: "Event | None" = None) -> bool:
        """Step the core, send its bytes and set the lights. Says whether there was a new scene."""
        hardware, link = self._hardware, self._hardware.link
        keys = hardware.read()
        now_ms, self.console.is_painting = ticks_ms(), not self.drawn
        was_owed = self.console.has_put_off_a_move
        self.console.step(now_ms, list(keys) + [from_usb] if from_usb else keys, link.read() if link else None)
        scene = self.console.scene()
        if scene is self._scene:
            hardware.tend(now_ms, not now_ms & _LED_DARK_MASK, has_time=self.drawn)
            return False
        self._scene, self.drawn = scene, False
        hardware.show(scene)
        self._is_littered |= was_owed or ticks_diff(ticks_ms(), now_ms) > _LOADING_MS
        watchdog.feed()
        return True

    def _move_on(self) -> None:
        """A page and its frames leave garbage, which is collected before the first frame and then every so often.

        Between two frames, that holds up a key less than it would in the middle of one, with the heap full.
        """
        screen = self._hardware.screen
        self._is_littered, self._frames = not self._frames % _FRAMES_A_COLLECTION, self._frames + 1
        if self._is_littered:
            return
        screen.show(screen.page, self.console.now)
        if screen.boxes is screen.page.boxes:  # the last, after which the next page should start with room
            self._collected_ms = None

    def _rest(self) -> None:
        """Collect as soon as a page is drawn: the next key is then furthest off, and will not run out of room."""
        self._hardware.inform(self.console)
        for chores in self._chores:
            for _ in chores:
                return  # one at each pass, until there are no more
        now_ms = ticks_ms()
        if self._collected_ms is not None and ticks_diff(now_ms, self._collected_ms) < _COLLECT_MS:
            time.sleep(_REST_S)
            return
        self._collected_ms = now_ms
        gc.collect()
        if self._started_ms is not None and ticks_diff(now_ms, self._started_ms) > crashes.FORGIVEN_MS:
            self._started_ms = None
            crashes.forget()

    def _answer_requests(self) -> None:
        request = self._hardware.usb.request()
        if request == "t":
            self.console.desk.wants_self_test = True
        elif len(request) > 1:
            self._serve(event_in(request))
        elif request in ("?", "r"):
            from twinplay.report import report  # which only a computer asks for

            page = self.console.page()
            answer = {"report": report(self.console), "drawn": self.drawn and page is self._hardware.screen.page}
            answer["moving"] = self.moving
            if request == "?":
                answer["screen"] = page.lines()
            print(json.dumps(answer))
        elif request == "m":
            gc.collect()
            print(json.dumps({"free": gc.mem_free()}))  # type: ignore[attr-defined]
