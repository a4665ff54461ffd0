"""Letters as pixels, column by column. The art holds most of them ready coloured, and the rest as masks."""

from array import array

from twinplay.content.artfile import art, key_of
from twinplay.ui.render.box import RADIUS
from twinplay.ui.render.colours import Runs, shades
from twinplay.ui.render.type import BASELINE, LEADS, SPACE, Style, glyph, metrics

_FIRST_READY, _LAST_READY = ord("!"), ord("~")
_MOST_KEPT_PIXELS = 14_000  # at two bytes each


class Glyphs:
    """Keeps those that have been used, until `tidy` finds that they are too many."""

    def __init__(self, runs: Runs) -> None:
        self._runs = runs
        self._kept: dict[Style, dict[int, array[int]]] = {}  # by character code
        self._kept_pixels = 0
        self._ready: dict[Style, tuple[int, array[int]]] = {}
        self._corners: dict[tuple[int, int], array[int]] = {}

    def tidy(self) -> None:
        if self._kept_pixels > _MOST_KEPT_PIXELS:
            self._kept, self._kept_pixels = {}, 0

    def kept(self, style: Style) -> "dict[int, array[int]]":
        return self._kept.setdefault(style, {})

    def make(self, code: int, width: int, style: Style) -> "array[int]":
        pixels = self._runs.of(style.paper)[: width * style.size]
        if code != SPACE and not self._read_ready(pixels, code, style):
            self._colour_in(pixels, code, style)
        if self._kept_pixels <= _MOST_KEPT_PIXELS:
            self._kept[style][code] = pixels
            self._kept_pixels += len(pixels)
        return pixels

    def corners(self, paper: int, behind: int) -> "array[int]":
        """A rounded box's four corners, end to end: left then right, at the top and then at the bottom."""
        if (paper, behind) not in self._corners:
            pixels = self._corners[paper, behind] = self._runs.of(paper)[: 4 * RADIUS * RADIUS]
            _stamp(pixels, art().find(key_of("card corners")) or b"", shades(behind, paper))
        return self._corners[paper, behind]

    def _read_ready(self, pixels: "array[int]", code: int, style: Style) -> bool:
        """False if the art does not have it in those colours."""
        if style not in self._ready:
            key = key_of("ready %d %x %x" % (style.size, style.ink, style.paper))
            self._ready[style] = (key, array("I", art().find(key) or b""))
        key, offsets = self._ready[style]
        if not (offsets and _FIRST_READY <= code <= _LAST_READY):
            return False
        offset = offsets[code - _FIRST_READY]
        length = (offsets[code - _FIRST_READY + 1] - offset) // 2
        if length:
            lead, file = metrics(style.size)[LEADS + code - SPACE], art().pixels_of(key)
            file.seek(offset)
            file.readinto(memoryview(pixels)[lead : lead + length])  # type: ignore[attr-defined]
        return bool(length)

    def _colour_in(self, pixels: "array[int]", code: int, style: Style) -> None:
        record, found_size = glyph(code, style.size)
        mask, colours = record[1:], shades(style.ink, style.paper)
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


def _stamp(pixels: "array[int]", mask: bytes, colours: list[int]) -> None:
    """Each byte of a mask skips up to 31 pixels, and gives the level of the next."""
    at = -1
    for step in mask:
        at += (step >> 3) + 1
        pixels[at] = colours[step & 7]
