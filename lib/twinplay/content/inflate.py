"""`zlib.decompress` for a MicroPython that has only `deflate`."""

import io

import deflate  # type: ignore[import-not-found]

_WINDOW_BITS = 12  # which reach across the largest packed tile, or group of questions


def decompress(data: bytes | memoryview, _window_bits: int) -> bytes:
    unpacked: bytes = deflate.DeflateIO(io.BytesIO(bytes(data)), deflate.RAW, _WINDOW_BITS).read()
    return unpacked
