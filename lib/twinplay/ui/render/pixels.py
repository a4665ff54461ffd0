"""Sends the pixels of one box to a screen.

They go column by column, so a line of text is its glyphs end to end. A method that can take long is a generator,
which yields between pieces of a few milliseconds.
"""

import struct
from array import array

from twinplay.content.artfile import art, key_of
from twinplay.ui.render.box import RADIUS, Area, Picture, Text, room_for_text
from twinplay.ui.render.colours import Runs
from twinplay.ui.render.glyphs import Glyphs
from twinplay.ui.render.type import lay, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, BinaryIO, Protocol

    class Output(Protocol):
        def window(self, x: int, y: int, width: int, height: int) -> None:
            """The area that the next writes fill, from the top of its left column to the bottom of its right one."""

        def write(self, pixels: Any) -> None:
            """A buffer of RGB565, high byte first, which will be used again."""


# A picture's record is its sizes, and then its tiles, column by column.
SIZES = "<HHHH"  # its width and height, and those of a tile
TILE = "<IH"  # an offset and a length in bytes; with no length, the offset is the colour of a flat tile
_SIZES_BYTES, _TILE_BYTES = 8, 6
_BUFFER_PIXELS = 2048


class PixelWriter:
    def __init__(self, output: "Output") -> None:
        self._window, self._write, self._art = output.window, output.write, art()
        self._runs = Runs()
        self.glyphs = Glyphs(self._runs)
        self._buffer = memoryview(array("H", bytes(2 * _BUFFER_PIXELS)))

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._window(x, y, width, height)
        for piece in self._runs.pieces(colour, width * height):
            self._write(piece)

    def round_off(self, area: Area, paper: int, behind: int) -> None:
        left, top, right, bottom = area
        if right - left < 2 * RADIUS or bottom - top < 2 * RADIUS:
            return
        corners, start = memoryview(self.glyphs.corners(paper, behind)), 0
        for y in (top, bottom - RADIUS):
            for x in (left, right - RADIUS):
                self._window(x, y, RADIUS, RADIUS)
                self._write(corners[start : start + RADIUS * RADIUS])
                start += RADIUS * RADIUS

    def text(self, box: Text, has_paper: bool) -> "Iterator[None]":
        """If the box has just been given its paper, only its lines are sent."""
        (left, top, right, bottom), style = box.area, box.style
        width, room, size, paper = right - left, room_for_text(box), style.size, style.paper
        codes, widths = spell(box.text, size)
        lines = lay(codes, widths, room, (bottom - top) // size)[0] if codes else []
        y = (top + bottom - len(lines) * size) // 2 if lines else top
        if y > top and not has_paper:
            self.fill(left, top, width, y - top, paper)
        kept, make, blank = self.glyphs.kept(style), self.glyphs.make, self._runs.pieces
        for line, used in lines:
            indent = (width - room) // 2 + (room - used) * box.align // 2
            glyphs: list[Any] = [kept.get(code) or make(code, widths[code], style) for code in line]
            if not has_paper:
                self._window(left, y, width, size)
                self._write_joined(blank(paper, indent * size) + glyphs + blank(paper, (width - indent - used) * size))
            elif used:
                self._window(left + indent, y, used, size)
                self._write_joined(glyphs)
            y += size
            yield
        if y < bottom and not has_paper:
            self.fill(left, y, width, bottom - y, paper)

    def picture(self, box: Picture, old_name: str, paper: int) -> "Iterator[None]":
        """Tiles that the old picture in this box has too are left alone. One that is missing leaves the paper."""
        left, top, right, bottom = box.area
        record, file = self._find(box.name)
        width, height, tile_width, tile_height = struct.unpack_from(SIZES, record)
        if width != right - left or height != bottom - top:
            self.fill(left, top, right - left, bottom - top, paper)
            return
        old, old_file = self._find(old_name) if old_name else (b"", None)
        is_comparable, at = old_file is file and old.startswith(record[:_SIZES_BYTES]), _SIZES_BYTES
        for x in range(left, right, tile_width):
            for y in range(top, bottom, tile_height):
                tile = struct.unpack_from(TILE, record, at)
                if not (is_comparable and tile == struct.unpack_from(TILE, old, at)):
                    offset, length = tile
                    across, down = min(tile_width, right - x), min(tile_height, bottom - y)
                    if length:
                        self._window(x, y, across, down)
                        self._write_from(file, offset, across * down)
                    else:
                        self.fill(x, y, across, down, offset)
                    yield
                at += _TILE_BYTES

    def _find(self, name: str) -> "tuple[bytes, BinaryIO]":
        """A picture's record, and the file that its pixels are in."""
        key = key_of(name)
        return self._art.find(key) or bytes(_SIZES_BYTES), self._art.pixels_of(key)

    def _write_from(self, file: "BinaryIO", offset: int, count: int) -> None:
        file.seek(offset)
        while count > 0:
            pixels = self._buffer[: min(count, _BUFFER_PIXELS)]
            file.readinto(pixels)  # type: ignore[attr-defined]
            self._write(pixels)
            count -= _BUFFER_PIXELS

    def _write_joined(self, pieces: "list[Any]") -> None:
        """Copying a small piece is quicker than sending it by itself."""
        buffer, end = self._buffer, 0
        for piece in pieces:
            start = end
            end += len(piece)
            if end > _BUFFER_PIXELS:
                self._write(buffer[:start])
                start, end = 0, end - start
            buffer[start:end] = piece
        self._write(buffer[:end])
