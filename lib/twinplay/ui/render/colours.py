"""Colours as a screen takes them, and runs of pixels of one colour."""

from array import array

LEVELS = 8  # of a mask, from paper to ink
RUN_PIXELS = 768  # the longest run, which is also the largest glyph
_MOST_RUNS = 12


def rgb565(colour: int) -> int:
    """From 0xRRGGBB, with its two bytes swapped so that the high one lies first in memory."""
    return colour >> 16 & 0xF8 | colour >> 13 & 0x07 | colour << 3 & 0xE000 | colour << 5 & 0x1F00


def shades(ink: int, paper: int) -> list[int]:
    """The pixel for each level of a mask."""
    pixels, top = [], LEVELS - 1
    for level in range(LEVELS):
        red = ((ink >> 16) * level + (paper >> 16) * (top - level)) // top
        green = ((ink >> 8 & 255) * level + (paper >> 8 & 255) * (top - level)) // top
        blue = ((ink & 255) * level + (paper & 255) * (top - level)) // top
        pixels.append(rgb565(red << 16 | green << 8 | blue))
    return pixels


class Runs:
    """Keeps a run of each colour in use, since making one takes longer than sending it."""

    def __init__(self) -> None:
        self._runs: dict[int, array[int]] = {}

    def of(self, colour: int) -> "array[int]":
        run = self._runs.get(colour)
        if not run:
            if len(self._runs) == _MOST_RUNS:
                self._runs.clear()
            run = self._runs[colour] = array("H", rgb565(colour).to_bytes(2, "little") * 32 * (RUN_PIXELS // 32))
        return run
