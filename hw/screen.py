"""Paints pages on the panel, a slice of time at a go, and keeps the backlight out until the first is whole."""

from micropython import const
from supervisor import ticks_ms

from twinplay.ui.page import Page
from twinplay.ui.render.painter import Painter
from twinplay.ui.theme import BODY, CARD, GOLDEN, KEY, LARGE, LIT, PANEL, SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from hw.panel import Panel
    from twinplay.ui.render.box import Box

_TICKS_MASK = const(0xFFFF)  # of the part that is compared, since they wrap
_SLICE_MS = const(24)  # no work is begun after this. A step takes up to 15 ms, and a garbage collection 16.


class PaintedScreen:
    def __init__(self, panel: "Panel", input_ms: int = 0) -> None:
        """`input_ms` is how long the input takes to read, by which each slice is shorter."""
        self._slice_ms = _SLICE_MS - input_ms
        self.page = Page()
        self.boxes: list[Box] = []  # of that page, with whatever moves on it as in one frame
        self.done = False  # the panel shows all of those
        self._panel, self._painter = panel, Painter(panel)
        self._brightness = 0
        self._is_lit = False

    def warm_up(self, has_heap_to_spare: bool) -> "Iterator[object]":
        """What makes later pages quicker, a little at each step."""
        cache = self._painter.cache
        if has_heap_to_spare:  # 18 KB
            cache.keep_run(BODY.paper)
            for style in (BODY, SMALL):
                cache.keep_small_letters(style)
                yield style
        for style in (CARD, GOLDEN, KEY, LARGE, LIT, PANEL):
            yield cache.font(style)

    def light(self, brightness: int) -> None:
        if brightness != self._brightness:
            self._brightness = brightness
            if self._is_lit:
                self._panel.light(brightness)

    def show(self, page: Page, now: int) -> None:
        """Work out what differs from the last page, or from its last frame. `draw` does the work."""
        self._panel.mark_page(is_a_frame=page is self.page)
        self.page, self.boxes, self.done = page, page.boxes_at(now), False
        self._painter.show(self.boxes)

    def draw(self) -> None:
        began_ms = ticks_ms()
        for _ in self._painter.steps:
            if (ticks_ms() - began_ms) & _TICKS_MASK >= self._slice_ms:  # as `ticks_diff` would, but sooner
                return
        self.done = True
        if not self._is_lit:
            self._is_lit = True
            self._panel.light(self._brightness)
