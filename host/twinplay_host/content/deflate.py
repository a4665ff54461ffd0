"""Packs what a console unpacks with `zlib.decompress`: rare pictures, and the built-in decks."""

import functools


@functools.cache
def deflated(data: bytes) -> bytes:
    """Without zlib's header and checksum. Unlike the zlib of one Python or another, Zopfli always gives the same."""
    import zopfli.zlib  # which only those who rebuild the content need

    packed: bytes = zopfli.zlib.compress(data, numiterations=1, blocksplitting=False)
    return packed[2:-4]
