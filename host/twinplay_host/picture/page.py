"""A page as a picture, by way of the firmware's own painter."""

from typing import Any

import numpy as np
from PIL import Image

from twinplay.ui.page import HEIGHT, WIDTH, Page
from twinplay.ui.render import box
from twinplay.ui.render.painter import Painter


class Canvas:
    """An output for the painter. It insists that each window lies on the screen, and is never overfilled."""

    def __init__(self) -> None:
        self.pixels_written = 0
        self._columns = np.zeros((WIDTH, HEIGHT), np.uint16)
        self._window, self._written = self._columns, 0

    def window(self, x: int, y: int, width: int, height: int) -> None:
        if not (0 <= x < x + width <= WIDTH and 0 <= y < y + height <= HEIGHT):
            raise ValueError(f"a window of {width} x {height} at {x}, {y} is not on the screen")
        self._window, self._written = self._columns[x : x + width, y : y + height], 0

    def write(self, pixels: Any) -> None:
        words = np.frombuffer(pixels, ">u2")
        if self._written + len(words) > self._window.size:
            raise ValueError("more pixels than the window holds")
        self._window.flat[self._written : self._written + len(words)] = words
        self._written += len(words)
        self.pixels_written += len(words)

    def picture(self) -> Image.Image:
        words = self._columns.T
        return Image.fromarray(np.dstack([words >> 8 & 0xF8, words >> 3 & 0xFC, words << 3 & 0xF8]).astype(np.uint8))


def boxes_of(page: Page) -> "list[box.Box]":
    """A simulated board has its own copy of every module, so its boxes are made again from this program's classes."""
    return [getattr(box, type(each).__name__)(*each) for each in page.boxes]


def render(page: Page) -> Image.Image:
    """320 x 240, just as a console shows it."""
    canvas = Canvas()
    painter = Painter(canvas)
    painter.show(boxes_of(page))
    painter.finish()
    return canvas.picture()
