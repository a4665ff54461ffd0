"""Letters and rounded ends as pixels, column by column. The art holds most letters ready coloured, and all as masks."""

from array import array
from collections import namedtuple

from twinplay.content.artfile import art, key_of
from twinplay.ui.render.box import RADIUS
from twinplay.ui.render.colours import Runs, shades
from twinplay.ui.render.type import BASELINE, SPACE, Style, glyph, metrics

#: The glyphs that the art holds in one style's colours: their file, and where each from the space on starts in it.
Ready = namedtuple("Ready", ("file", "offsets"))

_MOST_ENDS = 16


class Glyphs:
    def __init__(self, runs: Runs) -> None:
        self._runs = runs
        self._ready: dict[Style, Ready] = {}
        self._shades: dict[Style, list[int]] = {}
        self._ends: dict[tuple[int, int, int], tuple[array[int], array[int]]] = {}

    def ready(self, style: Style) -> Ready:
        """It has no offsets if the art lacks that style."""
        if style not in self._ready:
            key = key_of("ready %d %x %x" % (style.size, style.ink, style.paper))
            offsets = array("I", art().find(key) or b"")
            self._ready[style] = Ready(art().pixels_of(key), offsets)
            self._shades[style] = shades(style.ink, style.paper)
        return self._ready[style]

    def colour_in(self, pixels: memoryview, code: int, style: Style) -> None:
        """The slower way, from a mask."""
        pixels[:] = memoryview(self._runs.of(style.paper))[: len(pixels)]
        if code == SPACE:
            return
        record, found_size = glyph(code, style.size)
        mask, colours = record[1:], self._shades[style]
        if found_size == style.size:
            _stamp(pixels, mask, colours)
            return
        # It comes from another size, and is stood on this one's baseline.
        drop, at = metrics(style.size)[BASELINE] - metrics(found_size)[BASELINE], -1
        for step in mask:
            at += (step >> 3) + 1
            column, row = divmod(at, found_size)
            if 0 <= row + drop < style.size:
                pixels[column * style.size + row + drop] = colours[step & 7]

    def ends(self, height: int, paper: int, behind: int) -> "tuple[array[int], array[int]]":
        """The first and the last few columns of a rounded box."""
        ends = self._ends.get((height, paper, behind))
        if not ends:
            if len(self._ends) == _MOST_ENDS:
                self._ends.clear()
            run = self._runs.of(paper)
            corners = run[: 4 * RADIUS * RADIUS]  # left then right, at the top and then at the bottom
            _stamp(corners, art().find(key_of("card corners")) or b"", shades(behind, paper))
            ends = self._ends[height, paper, behind] = array("H"), array("H")
            for column in range(2 * RADIUS):
                top = column * RADIUS
                bottom = top + 2 * RADIUS * RADIUS
                for pixels in (
                    corners[top : top + RADIUS],
                    run[: height - 2 * RADIUS],
                    corners[bottom : bottom + RADIUS],
                ):
                    ends[column // RADIUS].extend(pixels)
        return ends


def _stamp(pixels: "array[int] | memoryview", mask: bytes, colours: list[int]) -> None:
    """Each byte of a mask skips up to 31 pixels, and gives the level of the next."""
    at = -1
    for step in mask:
        at += (step >> 3) + 1
        pixels[at] = colours[step & 7]
