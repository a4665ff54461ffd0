"""Where the pixels of a picture are in the art."""

import struct

from micropython import const

from twinplay.content.artfile import art, key_of
from twinplay.ui.render.box import Picture

try:
    from zlib import decompress
except ImportError:  # a browser's MicroPython has it under another name
    from twinplay.content.inflate import decompress  # type: ignore[assignment]

# A record is the sizes, and then each picture's tiles, column by column.
SIZES = "<HHHH"  # a picture's width and height, and those of a tile
TILE = "<IH"  # an offset and a length in bytes; with no length, the offset is the colour of a flat tile
_SIZES_BYTES = const(8)
TILE_BYTES = 6
_BARE_DEFLATE = const(-15)


class Pictures:
    """All those of one name, which are all of one size. There are none if the art lacks the name."""

    def __init__(self, name: str) -> None:
        key = key_of(name)
        self.record, self.file = art().find(key) or bytes(_SIZES_BYTES), art().pixels_of(key)
        width, height, across, down = struct.unpack_from(SIZES, self.record)
        self._size = (width, height)
        #: Each tile's x and y in its picture, and its width and height.
        self.tiles = [
            (x, y, min(across, width - x), min(down, height - y))
            for x in range(0, width, across or 1)
            for y in range(0, height, down)
        ]

    def start(self, number: int) -> int:
        """Of that picture's tiles, in the record."""
        return _SIZES_BYTES + number * len(self.tiles) * TILE_BYTES

    def unpacked(self, offset: int, pixels: int, buffer: memoryview) -> memoryview:
        """The bytes of a tile that is stored deflated.

        CircuitPython starts its result at the size of what it is given, and is slow to enlarge it. So it is given more
        than the tile's whole size, and ignores what follows the tile.
        """
        packed = buffer[: pixels + 1]
        self.file.seek(offset)
        self.file.readinto(packed)  # type: ignore[attr-defined]
        return memoryview(decompress(packed, _BARE_DEFLATE))

    def has(self, box: Picture) -> bool:
        (left, top, right, bottom), _, number, _ = box
        return self._size == (right - left, bottom - top) and _SIZES_BYTES <= self.start(number) < len(self.record)
