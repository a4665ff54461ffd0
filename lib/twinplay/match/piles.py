"""Draws questions or words from shuffled piles, so that none comes again until all have been drawn.

A bookmark is all that needs remembering of a pile: its name, how many have been drawn from it, and its shuffle.
A lap is one trip through a pile. Each lap is shuffled anew.
"""

import struct

from twinplay.match.shuffle import shuffled_index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def pile_name(checksum: int, pile: int) -> bytes:
    return struct.pack("<I", checksum ^ pile)


def first_bookmark(name: bytes, shuffle: int) -> bytes:
    return name + bytes(3) + struct.pack("<H", shuffle)


def drawn_at(bookmark: bytes) -> int:
    return int.from_bytes(bookmark[4:7], "big")


def moved_to(bookmark: bytes, drawn: int) -> bytes:
    return bookmark[:4] + (drawn & 0xFFFFFF).to_bytes(3, "big") + bookmark[7:]


def draw_from(bookmarks: list[bytes], sizes: list[int], random: "Callable[[int], int]") -> tuple[int, bytes]:
    """Draw from these piles as if they were one. Gives the pile drawn from, and its new bookmark."""
    drawn = [drawn_at(bookmark) for bookmark in bookmarks]
    piles = range(len(sizes))
    most_laps = max([drawn[pile] // sizes[pile] for pile in piles])
    for pile in piles:
        if drawn[pile] and not drawn[pile] % sizes[pile]:
            # Another may have been gone through many times by itself. This one need not be, to catch up.
            drawn[pile] = max(drawn[pile], (most_laps - 1) * sizes[pile])
    lap_end = min([drawn[pile] // sizes[pile] for pile in piles]) + 1
    left = [max(lap_end * sizes[pile] - drawn[pile], 0) for pile in piles]
    pile, lot = 0, random(sum(left))
    while lot >= left[pile]:
        pile, lot = pile + 1, lot - left[pile]
    return pile, moved_to(bookmarks[pile], drawn[pile] + 1)


def item_at(bookmark: bytes, size: int) -> int:
    """Which of its pile's items was the last to be drawn. None comes twice running, even from one lap to the next."""
    lap, index = divmod(drawn_at(bookmark) - 1, size)
    shuffle = int.from_bytes(bookmark[7:], "big")
    if size > 2:
        shuffle += lap
        if lap and index < 2 and shuffled_index(0, size, shuffle) == shuffled_index(size - 1, size, shuffle - 1):
            index = 1 - index
    return shuffled_index(index, size, shuffle)
