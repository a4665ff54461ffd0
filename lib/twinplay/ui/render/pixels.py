"""Sends the pixels of one box to a screen.

They go column by column, so a line of text is its glyphs end to end. A method that can take long is a generator,
which yields between pieces of a few milliseconds.
"""

import struct
from array import array

from micropython import const

from twinplay.ui.render.box import RADIUS, Area, Picture, Text, room_for_text
from twinplay.ui.render.cache import RUN_PIXELS, PixelCache
from twinplay.ui.render.pictures import TILE, TILE_BYTES, Pictures
from twinplay.ui.render.type import codes_of, lay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, BinaryIO, Protocol

    class Output(Protocol):
        def window(self, x: int, y: int, width: int, height: int) -> None:
            """The area that the next writes fill, from the top of its left column to the bottom of its right one."""

        def write(self, pixels: Any) -> None:
            """A buffer of RGB565, high byte first, which will be used again."""


_BUFFER_PIXELS = const(1536)
_MOST_NAMES = const(12)
_LONG_TEXT = const(13)  # characters
_VERY_LONG_TEXT = const(26)
_LONG_ON_A_CARD = const(19)  # since cards come several to a page, and share their letters


class PixelWriter:
    def __init__(self, output: "Output", cache: PixelCache) -> None:
        self._window, self._write, self._cache = output.window, output.write, cache
        self._pictures: dict[str, Pictures] = {}  # the latest to be looked up
        self._buffer = memoryview(array("H", bytes(2 * _BUFFER_PIXELS)))

    def fill(self, area: Area, paper: int, behind: int | None = None) -> None:
        """With `behind`, its corners are rounded, if it is large enough to have them."""
        left, top, right, bottom = area
        width, height = right - left, bottom - top
        self._window(left, top, width, height)
        if behind is None or width < 2 * RADIUS or height < 2 * RADIUS:
            self._write_flat(paper, width * height)
        else:
            self._write(self._cache.ends(height, paper, behind)[: RADIUS * height])
            self._write_flat(paper, (width - 2 * RADIUS) * height)
            self._write(self._cache.ends(height, paper, behind)[RADIUS * height :])

    def text(self, box: Text, has_paper: bool = False) -> "Iterator[None]":
        """A short text is written over its paper. A long one has the paper put around it, so that less is sent."""
        area, text, style, align, behind, _ = box  # a board unpacks fields much sooner than it finds them by name
        (left, top, right, bottom), (size, _, paper), cache, write = area, style, self._cache, self._write
        font = cache.font(style)
        kept, room = font[0].get, right - left if behind is None else room_for_text(box)
        codes, widths = codes_of(text, size)
        lines = lay(codes, widths, room, (bottom - top) // size)[0]
        x, y = (left + right - room) // 2, (top + bottom - len(lines) * size) // 2
        is_padded = not has_paper and len(codes) >= _LONG_TEXT and bool(lines)
        if is_padded:
            self._surround(box, Area(x, y, x + room, y + len(lines) * size))
        elif not has_paper:
            self.fill(area, paper, behind)
        if len(codes) >= (_VERY_LONG_TEXT if behind is None else _LONG_ON_A_CARD):
            yield
            cache.load_small_letters(font)
        for line, used in lines:
            before = (room - used) * align // 2
            for code in line:  # loading and sending by turns would overflow the processor's own cache
                if not kept(code):
                    cache.load_glyph(font, code, widths[code])
            if is_padded:
                self._window(x, y, room, size)
                self._write_flat(paper, before * size)
            elif used:
                self._window(x + before, y, used, size)
            for code in line:
                write(kept(code) or cache.load_glyph(font, code, widths[code]))
            if is_padded:
                self._write_flat(paper, (room - used - before) * size)
            yield
            y += size

    def _surround(self, box: Text, lines: Area) -> None:
        """All of a box but its lines."""
        (left, top, right, bottom), (start, first, end, last), paper = box.area, lines, box.style.paper
        for upper, lower in ((top, first), (last, bottom)):
            if upper < lower:
                self._window(start, upper, end - start, lower - upper)
                self._write_flat(paper, (end - start) * (lower - upper))
        if box.behind is not None:
            ends, height = self._cache.ends(bottom - top, paper, box.behind), bottom - top
            for x, pixels in ((left, ends[: RADIUS * height]), (right - RADIUS, ends[RADIUS * height :])):
                self._window(x, top, RADIUS, height)
                self._write(pixels)

    def picture(self, box: Picture, area: Area, old: Picture | None, paper: int) -> "Iterator[None]":
        """The columns that are in the area. A picture that is missing leaves the paper.

        Tiles that the old picture in this box has too are left alone.
        """
        ((left, top, _, _), name, number, _), (first, _, end, _) = box, area
        pictures = self._pictures.get(name) or self._find(name)
        if not pictures.has(box):
            self.fill(area, paper)
            return
        record, at, first, end = pictures.record, pictures.start(number), first - left, end - left
        to_old = pictures.start(old.number) - at if old and old.name == name and pictures.has(old) else 0
        for x, y, width, height in pictures.tiles:
            tile = offset, length = struct.unpack_from(TILE, record, at)
            skipped = first - x if first > x else 0
            columns = (width if x + width <= end else end - x) - skipped
            if columns > 0 and not (to_old and tile == struct.unpack_from(TILE, record, at + to_old)):
                self._window(left + x + skipped, top + y, columns, height)
                if length == 2 * width * height:
                    self._write_from(pictures.file, offset + 2 * skipped * height, columns * height)
                elif length:
                    unpacked = pictures.unpacked(offset, width * height, self._buffer)
                    self._write(unpacked[2 * skipped * height : 2 * (skipped + columns) * height])
                else:
                    self._write_flat(offset, columns * height)
                yield
            at += TILE_BYTES

    def _find(self, name: str) -> Pictures:
        if len(self._pictures) == _MOST_NAMES:
            self._pictures.clear()
        pictures = self._pictures[name] = Pictures(name)
        return pictures

    def _write_from(self, file: "BinaryIO", offset: int, count: int) -> None:
        file.seek(offset)
        while count > 0:
            pixels = self._buffer[:count]
            file.readinto(pixels)  # type: ignore[attr-defined]
            self._write(pixels)
            count -= _BUFFER_PIXELS

    def _write_flat(self, colour: int, count: int) -> None:
        run, write = self._cache.run(colour), self._write
        while count > RUN_PIXELS:
            write(run)
            count -= RUN_PIXELS
        if count:
            write(run[:count])
