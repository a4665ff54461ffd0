"""Glyphs, rounded ends and runs of one colour, as pixels that are ready to send, column by column.

The commonest letters and the background are kept for good. The rest share one stretch of memory, used round and round.
So the cache is bounded and leaves little garbage, but what it gives must be sent before more is asked for.
"""

from array import array
from collections import namedtuple

from micropython import const

from twinplay.content.artfile import art, key_of
from twinplay.ui.render.box import RADIUS
from twinplay.ui.render.colours import flood, rgb565, shades
from twinplay.ui.render.type import BASELINE, SPACE, Style, glyph, metrics

RUN_PIXELS = 1280
MOST_GLYPH_PIXELS = 1280
_CACHE_PIXELS = const(10_240)
_SMALL_LETTERS, _COMMONEST = range(ord("a"), ord("z") + 1), ord("e")

#: How to get one style's glyphs. The art holds most of them ready coloured: `offsets` says where each from the space on
#: starts in `file`. The rest are masks, to be given `shades`. Those at hand are in `kept`, by their codes. Each font
#: has its own, since a board lets a dict fill up, and then goes through much of it at every look.
Font = namedtuple("Font", ("kept", "size", "file", "offsets", "shades"))

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Kept = dict[object, memoryview]


class PixelCache:
    def __init__(self) -> None:
        self._runs: Kept = {}  # by colour
        self._ends: Kept = {}
        self._memory = memoryview(array("H", bytes(2 * _CACHE_PIXELS)))
        self._used = 0
        # Three items for each thing: where in that memory it starts, the dict that keeps it, and its key there. Tuples
        # would take thrice the heap. The last lap is reversed, so its last thing is the next to be written over.
        self._this_lap: list[Any] = []
        self._last_lap: list[Any] = []
        self._fonts: dict[Style, Font] = {}
        self._shades: dict[tuple[int, int], list[int]] = {}  # of corners
        self._corners = art().find(key_of("card corners")) or b""

    def keep_small_letters(self, style: Style) -> None:
        """For good. The art must hold them ready coloured."""
        self._begin_a_lap()
        self._begin_a_lap()  # which forgets everything, so that no letter is forgotten later with an earlier copy
        font = self.font(style)
        self._read_small_letters(font, memoryview(array("H", bytes(2 * _pixels_in_small_letters(font)))))

    def keep_run(self, colour: int) -> None:
        """For good, like those letters."""
        self._begin_a_lap()
        self._begin_a_lap()
        run = self._runs[colour] = memoryview(array("H", bytes(2 * RUN_PIXELS)))
        flood(run, rgb565(colour))

    def load_small_letters(self, font: Font) -> None:
        """Ahead of a long text, since reading them all at once takes less time than reading half a dozen singly."""
        if font.offsets and not font.kept.get(_COMMONEST):
            count = _pixels_in_small_letters(font)
            if 0 < count <= _CACHE_PIXELS - 2 * MOST_GLYPH_PIXELS:
                self._read_small_letters(font, self._reserve(font.kept, _COMMONEST, count))
                for code in _SMALL_LETTERS:
                    self._this_lap += (self._used - count, font.kept, code)

    def run(self, colour: int) -> memoryview:
        run = self._runs.get(colour)
        if not run:
            run = self._reserve(self._runs, colour, RUN_PIXELS)
            flood(run, rgb565(colour))
        return run

    def ends(self, height: int, paper: int, behind: int) -> memoryview:
        """The first few columns of a rounded box, and then the last few."""
        ends = self._ends.get((height, paper, behind))
        if not ends:
            ends, at = self._reserve(self._ends, (height, paper, behind), 2 * RADIUS * height), -1
            colours = self._shades[behind, paper] = self._shades.get((behind, paper)) or shades(behind, paper)
            flood(ends, colours[0])
            for step in self._corners:  # the two at the top, and then the two at the bottom
                at += (step >> 3) + 1
                row = at % RADIUS + (height - RADIUS if at >= 2 * RADIUS * RADIUS else 0)
                ends[at // RADIUS % (2 * RADIUS) * height + row] = colours[step & 7]
        return ends

    def font(self, style: Style) -> Font:
        font = self._fonts.get(style)
        if not font:
            name = key_of("ready %d %x %x" % (style.size, style.ink, style.paper))
            offsets, colours = array("I", art().find(name) or b""), shades(style.ink, style.paper)
            font = Font({}, style.size, art().pixels_of(name), offsets, colours)
            self._fonts[style] = font
        return font

    def load_glyph(self, font: Font, code: int, width: int) -> memoryview:
        kept, size, file, offsets, colours = font
        pixels, number = self._reserve(kept, code, width * size), code - SPACE
        if 0 <= number < len(offsets) - 1 and offsets[number] != offsets[number + 1]:
            file.seek(offsets[number])
            file.readinto(pixels)
        elif width:
            _colour_in(pixels, code, size, colours)
        return pixels

    def _read_small_letters(self, font: Font, pixels: memoryview) -> None:
        """They stand end to end in the art. One that it lacks comes out empty, which counts as not kept."""
        kept, _, file, offsets, _ = font
        first, start = offsets[_SMALL_LETTERS.start - SPACE], 0
        file.seek(first)
        file.readinto(pixels)
        for code in _SMALL_LETTERS:
            end = (offsets[code - SPACE + 1] - first) // 2
            kept[code], start = pixels[start:end], end

    def _reserve(self, kept: "Kept", key: object, count: int) -> memoryview:
        if self._used + count > _CACHE_PIXELS:
            self._begin_a_lap()
        start = self._used
        self._used = end = start + count
        self._forget_before(end)
        self._this_lap += (start, kept, key)
        pixels = kept[key] = self._memory[start:end]
        return pixels

    def _begin_a_lap(self) -> None:
        self._forget_before(_CACHE_PIXELS)
        self._last_lap, self._this_lap, self._used = self._this_lap[::-1], [], 0

    def _forget_before(self, end: int) -> None:
        entries = self._last_lap
        while entries and entries[-1] < end:
            _, kept, key = entries.pop(), entries.pop(), entries.pop()
            kept.pop(key, None)
            if not kept:
                kept.clear()  # which frees its table


def _pixels_in_small_letters(font: Font) -> int:
    return int(font.offsets[_SMALL_LETTERS.stop - SPACE] - font.offsets[_SMALL_LETTERS.start - SPACE]) // 2


def _colour_in(pixels: memoryview, code: int, size: int, colours: list[int]) -> None:
    """Each byte of a mask skips up to 31 pixels, and gives the level of the next."""
    flood(pixels, colours[0])
    (record, found_size), at = glyph(code, size), -1
    if found_size == size:
        for step in record[1:]:
            at += (step >> 3) + 1
            pixels[at] = colours[step & 7]
        return
    drop = metrics(size)[BASELINE] - metrics(found_size)[BASELINE]  # one of another size stands on this one's baseline
    for step in record[1:]:
        at += (step >> 3) + 1
        row = at % found_size + drop
        if 0 <= row < size:
            pixels[at // found_size * size + row] = colours[step & 7]
