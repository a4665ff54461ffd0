"""Draws a `PlainPage` with `adafruit_display_text`, a few lines of pixels at a time.

A whole refresh would hold up the pad. So displayio renders one label's lines at a time, which go straight to
the panel.
"""

from struct import pack

import displayio
import terminalio
from adafruit_display_text.label import Label
from adafruit_ticks import ticks_diff, ticks_ms

from twinplay.selftest.plain_page import LETTER_HEIGHT, WIDTH, Patch, PlainPage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from hw.panel import Panel

_SLICE_MS = 12
_SET_COLUMNS, _SET_ROWS, _WRITE, _WRITE_MORE = 0x2A, 0x2B, 0x2C, 0x3C
_CORNER = (3, 1, 1)  # pixels left off each end of a round patch's outer lines
_CAPITALS_MIDDLE = 6  # of the font's twelve lines
_LINES_A_JOB = 24


class PlainScreen:
    """Stands in for `hw.screen.PaintedScreen`."""

    def __init__(self, panel: "Panel") -> None:
        self.page = PlainPage()
        self.done = False  # the panel shows all of `page`
        self._panel, self._display = panel, panel.lend()
        self._pixels = bytearray(2 * WIDTH)
        self._shown: list[Patch] = []
        self._jobs: Iterator[None] | None = None
        self._brightness = 0

    def light(self, brightness: int) -> None:
        """It takes effect once the page is whole."""
        self._brightness = brightness

    def show(self, page: PlainPage) -> None:
        self.page, self.done = page, False

    def draw(self) -> None:
        began_ms = ticks_ms()
        while not self.done and ticks_diff(ticks_ms(), began_ms) < _SLICE_MS:
            if self._jobs is None and self._shown == self.page.patches:
                self.done = True
                self._panel.light(self._brightness)
                return
            self._jobs = self._jobs or self._paint_changes(self.page.patches)
            try:
                next(self._jobs)
            except StopIteration:
                self._jobs = None

    def _paint_changes(self, patches: list[Patch]) -> "Iterator[None]":
        is_same_layout = [patch[:4] for patch in patches] == [patch[:4] for patch in self._shown]
        for position, patch in enumerate(patches):
            if not is_same_layout or patch != self._shown[position]:
                yield from self._paint(patch)
        self._shown = patches

    def _paint(self, patch: Patch) -> "Iterator[None]":
        display, scale = self._display, patch.scale
        text_height = LETTER_HEIGHT * scale
        paper = displayio.Palette(1)
        paper[0] = patch.paper
        display.root_group = group = displayio.Group()
        group.append(displayio.TileGrid(displayio.Bitmap(patch.width, text_height, 1), pixel_shader=paper))
        display.fill_row(0, self._pixels)
        if not patch.text:
            for first in range(0, patch.height, _LINES_A_JOB):
                self._send(patch, first, first + _LINES_A_JOB)
                yield
            return
        top = min(patch.height // 2 - _CAPITALS_MIDDLE * scale, patch.height - text_height)
        self._send(patch, 0, top)
        self._send(patch, top + text_height, patch.height)
        yield
        label = Label(terminalio.FONT, text=patch.text, color=patch.ink, scale=scale, base_alignment=True)
        label.x, label.y = patch.indent, text_height
        group.append(label)
        for line in range(0, text_height, scale):
            yield
            display.fill_row(line, self._pixels)
            self._send(patch, top + line, top + line + scale)

    def _send(self, patch: Patch, first: int, end: int) -> None:
        """Those of the patch's lines all get the pixels that were last rendered."""
        send, window_inset = self._display.bus.send, -1
        for line in range(max(first, 0), min(end, patch.height)):
            from_edge = min(line, patch.height - 1 - line)
            inset = _CORNER[from_edge] if patch.is_round and from_edge < len(_CORNER) else 0
            if inset != window_inset:
                send(_SET_COLUMNS, pack(">HH", patch.x + inset, patch.x + patch.width - 1 - inset))
                send(_SET_ROWS, pack(">HH", patch.y + line, patch.y + patch.height - 1))
            pixels = memoryview(self._pixels)[2 * inset : 2 * (patch.width - inset)]
            send(_WRITE_MORE if inset == window_inset else _WRITE, pixels)
            window_inset = inset
