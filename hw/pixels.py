"""The 3 x 3 grid of NeoPixels."""

import neopixel
from microcontroller import Pin
from micropython import const

from twinplay.ui.scene import DARK_PIXELS, FULL_BRIGHTNESS

_MOST_LEVEL = const(51)  # of 255: nine white pixels then draw 108 mA, not 540
_LEAST_LEVEL = const(10)  # below this there are too few steps to make a hue


def dimmed(colour: int, brightness: int) -> int:
    """What is lit stays lit, and whichever of red and blue is the stronger stays so."""
    level = _LEAST_LEVEL + (_MOST_LEVEL - _LEAST_LEVEL) * min(brightness, FULL_BRIGHTNESS) // FULL_BRIGHTNESS
    full_red, full_blue = colour >> 16, colour & 0xFF
    red = (full_red * level + 254) // 255
    green = ((colour >> 8 & 0xFF) * level + 254) // 255
    blue = (full_blue * level + 254) // 255
    if red == blue and full_red != full_blue:
        if full_red > full_blue:
            blue -= 1
        else:
            red -= 1
    return red << 16 | green << 8 | blue


class Pixels:
    def __init__(self, pin: Pin, order: str, snakes: bool) -> None:
        self._chain = neopixel.NeoPixel(pin, len(DARK_PIXELS), auto_write=False, pixel_order=order)
        self._chain_order = b"\0\1\2\5\4\3\6\7\10" if snakes else b"\0\1\2\3\4\5\6\7\10"
        self._colours: tuple[int, ...] = DARK_PIXELS
        self._brightness = FULL_BRIGHTNESS
        self._chain.show()

    def show(self, colours: tuple[int, ...], brightness: int) -> None:
        if colours == self._colours and brightness == self._brightness:
            return
        for square in range(len(colours)):
            if colours[square] != self._colours[square] or brightness != self._brightness:
                self._chain[self._chain_order[square]] = dimmed(colours[square], brightness)
        self._colours, self._brightness = colours, brightness
        self._chain.show()
