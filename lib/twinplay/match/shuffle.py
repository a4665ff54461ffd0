"""A shuffle that takes no memory, so that a large deck costs no more than a small one."""

from binascii import crc32


def shuffled_index(index: int, count: int, seed: int) -> int:
    """Where `index` goes when 0 to count - 1 (at most 65,536) are shuffled by `seed`."""
    half = 2
    while 1 << 2 * half < count:
        half += 1
    mask = (1 << half) - 1
    keys = crc32(seed.to_bytes(4, "big")).to_bytes(4, "big")
    while True:
        # A Feistel network shuffles a power of four; stepping on until the result is in range shuffles `count`.
        left, right = index >> half, index & mask
        for key in keys:
            mixed = (right * 167 + key * 59 + 13) % 65521
            left, right = right, left ^ (mixed * (mixed % 8191) >> 7) & mask
        index = left << half | right
        if index < count:
            return index
