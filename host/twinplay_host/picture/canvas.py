"""Smooth shapes and lettering, which Pillow gives only when they are drawn large and then reduced."""

import functools
from collections.abc import Iterable

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from twinplay_host.picture.layout import PixelBox

OVERSAMPLING = 4

Colour = str | tuple[int, ...]
Point = tuple[float, float]


_font = functools.cache(ImageFont.load_default)


class SmoothCanvas:
    """Its size, and all that is drawn on it, are in units of `zoom` pixels."""

    def __init__(self, size: tuple[int, int], zoom: float = 1) -> None:
        width, height = (round(side * zoom) * OVERSAMPLING for side in size)
        self._image = Image.new("RGBA", (width, height))
        self._draw = ImageDraw.Draw(self._image)
        self._unit = width / size[0]

    def _enlarged(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._unit, y * self._unit) for x, y in points]

    def box(self, box: PixelBox, radius: float, colour: Colour) -> None:
        left, top, right, bottom = (round(edge * self._unit) for edge in (*box.corner, box.right, box.bottom))
        self._draw.rounded_rectangle((left, top, right - 1, bottom - 1), round(radius * self._unit), colour)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        x, y = centre
        self._draw.ellipse(self._enlarged([(x - radius, y - radius), (x + radius, y + radius)]), colour)

    def polygon(self, points: Iterable[Point], colour: Colour) -> None:
        self._draw.polygon(self._enlarged(points), colour)

    def line(self, points: Iterable[Point], width: float, colour: Colour) -> None:
        self._draw.line(self._enlarged(points), colour, round(width * self._unit), joint="curve")

    def text(self, at: Point, text: str, size: float, colour: Colour, anchor: str = "mm", bold: bool = False) -> None:
        (point,) = self._enlarged([at])
        height = round(size * self._unit)
        self._draw.text(point, text, colour, _font(height), anchor, stroke_width=height // 36 if bold else 0)

    def text_width(self, text: str, size: int) -> int:
        return round(self._draw.textlength(text, _font(round(size * self._unit))) / self._unit)

    def finish(self) -> Image.Image:
        return self._image.reduce(OVERSAMPLING)


def blurred(image: Image.Image, radius: float) -> Image.Image:
    """Blurs with the alpha multiplied in, so that clear pixels add no black."""
    return image.convert("RGBa").filter(ImageFilter.GaussianBlur(radius)).convert("RGBA")


def lay(picture: Image.Image, piece: Image.Image, corner: tuple[int, int]) -> None:
    picture.paste(piece, corner, piece)
