"""Turns one box into RGB565 pixels, mostly by copying bytes that the art build has coloured already.

Pixels go column by column, so a line of text is its glyphs end to end in one window. Calls and garbage are dear on a
board, and the loops here make little of either.
"""

import struct
from array import array

from twinplay.content.artfile import art, key_of
from twinplay.ui.box import RADIUS, TOP
from twinplay.ui.type import BASELINE, LEADS, SPACE, glyph, lay, metrics, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, BinaryIO, Protocol

    from twinplay.ui.box import Box
    from twinplay.ui.type import Line, Style, Widths

    class Output(Protocol):
        def window(self, x: int, y: int, width: int, height: int) -> None:
            """The area that the next writes fill, from the top of its left column to the bottom of its right one."""

        def write(self, pixels: Any) -> None:
            """A buffer of RGB565, high byte first, which will be used again."""


WORK_PIXELS = 768  # the largest glyph
LEVELS = 8  # of a mask, from paper to ink
TILE = "<IH"  # a place and a length in bytes; with no length, the place is the colour of a flat tile
_TILE_BYTES = 6
_SIZES_BYTES = 8  # before a picture's tiles
_FIRST_READY = ord("!")
_SEED_PIXELS = 8
_FLAT_PIXELS = 256
_ALL_PIXELS = _FLAT_PIXELS + WORK_PIXELS
_CORNER_PIXELS = RADIUS * RADIUS

# Effort is counted in the time that a pixel takes on the wire, which is about half a microsecond.
_SPELL = 10_000
_WINDOW_EFFORT = 1000
_GLYPH_EFFORT = 400
_MASK_EFFORT = 3000


def word(colour: int) -> int:
    """0xRRGGBB as RGB565, with its bytes swapped so that the high one lies first in memory."""
    return colour >> 16 & 0xF8 | colour >> 13 & 0x07 | colour << 3 & 0xE000 | colour << 5 & 0x1F00


def ramp(ink: int, paper: int) -> list[int]:
    """The word for each level of a mask."""
    words, top = [], LEVELS - 1
    for level in range(LEVELS):
        red = ((ink >> 16) * level + (paper >> 16) * (top - level)) // top
        green = ((ink >> 8 & 255) * level + (paper >> 8 & 255) * (top - level)) // top
        words.append(word(red << 16 | green << 8 | ((ink & 255) * level + (paper & 255) * (top - level)) // top))
    return words


class Ready:
    """Glyphs that are stored in a style's own colours: their file, and where each from "!" on starts in it."""

    def __init__(self, file: "BinaryIO", record: bytes) -> None:
        self.file, self.starts = file, array("I", record)


class Brush:
    """`text` and `picture` stop when the brush is tired. They give the place to go on from, or 0 when they are done."""

    def __init__(self, output: "Output") -> None:
        self._window, self._write, self._art = output.window, output.write, art()
        # One buffer: a run of flat colour, and after it the part that glyphs and tiles are read into.
        self._pixels = array("H", bytes(2 * _ALL_PIXELS))
        self._buffer = memoryview(self._pixels)
        self._work = self._buffer[_FLAT_PIXELS:]
        self._colour, self._flat_count = 0, _ALL_PIXELS  # so many pixels at the start have that colour
        self._doublings, count = [], _SEED_PIXELS
        while count < _ALL_PIXELS:
            self._doublings.append((count, self._buffer[:count], self._buffer[count : 2 * count]))
            count *= 2
        self._effort = 0
        self._corners = [array("H")] * 4
        self._corner_paper = self._corner_behind = -1
        self._ramps: dict[tuple[int, int], list[int]] = {}
        self._ready: dict[Style, Ready | None] = {}
        self._picture_file = self._art.pixels_of(0)
        self.rinse()

    def is_tired(self) -> bool:
        """True after a few milliseconds' work, when the caller should let others have a turn."""
        return self._effort >= _SPELL

    def rest(self) -> None:
        self._effort = 0

    def rinse(self) -> None:
        """Let go of what was kept for the page that is now finished."""
        self._ramps.clear()
        self._lines: list[Line] = []
        self._widths: Widths = b""
        self._record = self._old_record = b""

    def fill(self, x: int, y: int, across: int, down: int, colour: int) -> None:
        self._window(x, y, across, down)
        self._pour(colour, across * down)
        self._effort += _WINDOW_EFFORT + across * down

    def round_off(self, card: "Box") -> None:
        left, top, right, bottom, _, _, paper, behind, _, _ = card
        if behind is None or right - left < 2 * RADIUS or bottom - top < 2 * RADIUS:
            return
        corners = self._corners
        if paper != self._corner_paper or behind != self._corner_behind:
            self._corner_paper, self._corner_behind = paper, behind
            self._clear(paper, _FLAT_PIXELS + 4 * _CORNER_PIXELS)
            self._stamp(self._art.find(key_of("card corners")) or b"", 0, behind, paper)
            for number in range(4):
                at = _FLAT_PIXELS + number * _CORNER_PIXELS
                corners[number] = self._pixels[at : at + _CORNER_PIXELS]
        for number in range(4):
            self._window(right - RADIUS if number & 1 else left, bottom - RADIUS if number & 2 else top, RADIUS, RADIUS)
            self._write(corners[number])
        self._effort += 2 * _WINDOW_EFFORT

    def text(self, box: "Box", style: "Style", has_paper: bool, number: int) -> int:
        """If the box `has_paper` already, only its lines are sent."""
        left, top, right, bottom, text, _, paper, behind, align, _ = box
        across, size, inset = right - left, style[0], 0 if behind is None else RADIUS
        if not number:
            codes, self._widths = spell(text, size)
            self._lines = lay(codes, self._widths, across - 2 * inset, (bottom - top) // size)[0] if text else []
        lines = self._lines
        y = (top if align & TOP or not lines else (top + bottom - len(lines) * size) // 2) + number * size
        if y > top and not (number or has_paper):
            self.fill(left, top, across, y - top, paper)
        while number < len(lines):
            line, used = lines[number]
            indent = inset + (across - 2 * inset - used) * (align & ~TOP) // 2
            if not has_paper:
                self._window(left, y, across, size)
                self._line(line, style, indent * size, across * size)
            elif used:
                self._window(left + indent, y, used, size)
                self._line(line, style, 0, used * size)
            y += size
            number += 1
            if self._effort >= _SPELL and number < len(lines):
                return number
        if y < bottom and not has_paper:
            self.fill(left, y, across, bottom - y, paper)
        return 0

    def picture(self, box: "Box", old_name: str, number: int) -> int:
        """Tiles that the old picture in this box has too are left alone."""
        left, top, right, bottom, name, _, paper, _, _, _ = box
        if not number:
            self._open_picture(name, old_name)
        record, old = self._record, self._old_record
        across, down, tile_across, tile_down = struct.unpack_from("<HHHH", record)
        if across != right - left or down != bottom - top:
            self.fill(left, top, right - left, bottom - top, paper)
            return 0
        rows = (down + tile_down - 1) // tile_down
        for at in range(_SIZES_BYTES + number * _TILE_BYTES, len(record), _TILE_BYTES):
            if number and self._effort >= _SPELL:
                return number
            tile = struct.unpack_from(TILE, record, at)
            if not old or tile != struct.unpack_from(TILE, old, at):
                x, y = left + number // rows * tile_across, top + number % rows * tile_down
                self._tile(x, y, min(tile_across, right - x), min(tile_down, bottom - y), tile)
            number += 1
        return 0

    def _open_picture(self, name: str, old_name: str) -> None:
        key = key_of(name)
        self._record = self._art.find(key) or bytes(_SIZES_BYTES)
        self._picture_file, self._old_record = self._art.pixels_of(key), b""
        if old_name:
            old_key = key_of(old_name)
            old = self._art.find(old_key) or b""
            if old.startswith(self._record[:_SIZES_BYTES]) and self._art.pixels_of(old_key) is self._picture_file:
                self._old_record = old

    def _tile(self, x: int, y: int, across: int, down: int, tile: tuple[int, ...]) -> None:
        place, length = tile
        if not length:
            self.fill(x, y, across, down, place)
            return
        count, file = across * down, self._picture_file
        self._effort += 2 * _WINDOW_EFFORT + 2 * count
        self._colour, buffer = -1, self._buffer
        file.seek(place)
        self._window(x, y, across, down)
        while count > 0:
            pixels = buffer if count >= _ALL_PIXELS else buffer[:count]
            file.readinto(pixels)  # type: ignore[attr-defined]
            self._write(pixels)
            count -= _ALL_PIXELS

    def _line(self, line: "Sequence[int]", style: "Style", at: int, due: int) -> None:
        """Send `due` pixels, of which the glyphs come after the first `at`."""
        size, _, paper = style
        work, widths, facts = self._work, self._widths, metrics(size)
        ready = self._ready.get(style) or self._find_ready(style)
        self._effort += 2 * _WINDOW_EFFORT + due + _GLYPH_EFFORT * len(line)
        if at > _FLAT_PIXELS and due > WORK_PIXELS:
            self._pour(paper, at)
            at, due = 0, due - at
        self._clear(paper, _FLAT_PIXELS + due)
        for code in line:
            end = at + widths[code] * size
            if end > WORK_PIXELS:
                self._write(work[:at])
                at, end, due = 0, end - at, due - at
                self._flat_count = _FLAT_PIXELS
                self._clear(paper, _FLAT_PIXELS + due)
            if code != SPACE:
                start = length = 0
                if ready and SPACE < code < 127:
                    start = ready.starts[code - _FIRST_READY]
                    length = ready.starts[code - _FIRST_READY + 1] - start >> 1
                if ready and length:
                    at += facts[LEADS - SPACE + code]
                    ready.file.seek(start)
                    ready.file.readinto(work[at : at + length])  # type: ignore[attr-defined]
                else:
                    self._colour_in(code, style, at)
            at = end
        self._flat_count = _FLAT_PIXELS
        if due <= WORK_PIXELS:
            self._write(work[:due])
        else:
            self._write(work)
            self._pour(paper, due - WORK_PIXELS)

    def _find_ready(self, style: "Style") -> Ready | None:
        if style not in self._ready:
            key = key_of("ready %d %x %x" % (style.size, style.ink, style.paper))
            record = self._art.find(key)
            self._ready[style] = Ready(self._art.pixels_of(key), record) if record else None
        return self._ready[style]

    def _colour_in(self, code: int, style: "Style", at: int) -> None:
        """The slower way, from a mask."""
        size, ink, paper = style
        record, found_size = glyph(code, size)
        if found_size == size:
            self._stamp(memoryview(record)[1:], at, ink, paper)
            return
        words, place, drop = self._ramp(ink, paper), -1, metrics(size)[BASELINE] - metrics(found_size)[BASELINE]
        for step in record[1:]:
            place += (step >> 3) + 1
            y = place % found_size + drop
            if 0 <= y < size:
                self._work[at + place // found_size * size + y] = words[step & 7]
        self._effort += 3 * _MASK_EFFORT

    def _stamp(self, mask: "bytes | memoryview", at: int, ink: int, paper: int) -> None:
        """Into the working part. Each byte of a mask skips up to 31 pixels, and gives the level of the next."""
        words, pixels = self._ramp(ink, paper), self._pixels
        at += _FLAT_PIXELS - 1
        for step in mask:
            at += (step >> 3) + 1
            pixels[at] = words[step & 7]
        self._flat_count = _FLAT_PIXELS
        self._effort += _MASK_EFFORT

    def _ramp(self, ink: int, paper: int) -> "list[int]":
        words = self._ramps.get((ink, paper))
        if not words:
            words = self._ramps[ink, paper] = ramp(ink, paper)
        return words

    def _clear(self, colour: int, count: int) -> None:
        """Give that many pixels at the start of the buffer the colour, or all of it."""
        if colour != self._colour:
            self._colour, self._flat_count = colour, _SEED_PIXELS
            pixels, flat = self._pixels, word(colour)
            for at in range(_SEED_PIXELS):
                pixels[at] = flat
        done = self._flat_count
        if done < count and done < _ALL_PIXELS:
            for half, first, second in self._doublings:
                if half == done < count:
                    second[:] = first
                    done += half
            self._flat_count = done

    def _pour(self, colour: int, count: int) -> None:
        """Send that many pixels of one colour."""
        if count > self._flat_count or colour != self._colour:
            self._clear(colour, count)
        while count > _ALL_PIXELS:
            self._write(self._buffer)
            count -= _ALL_PIXELS
        self._write(self._buffer[:count])
