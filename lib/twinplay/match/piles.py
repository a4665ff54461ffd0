"""Draws questions or words from shuffled piles, so that none comes again until all have been drawn.

A bookmark is all that needs remembering of a pile: its name, how many have been drawn from it, and its shuffle.
A lap is one trip through a pile. Each lap is shuffled anew.
"""

import struct

from micropython import const

from twinplay.match.shuffle import shuffled_index
from twinplay.store.profile import BOOKMARK_BYTES, drawn_at, moved_to, taken_ahead

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_REACH = const(16)  # a place has a bit for each of so many


def pile_name(checksum: int, pile: int) -> bytes:
    return struct.pack("<I", checksum ^ pile)


def first_bookmark(name: bytes, shuffle: int) -> bytes:
    return name + bytes(3) + struct.pack("<H", shuffle)


def draw_from(bookmarks: list[bytes], sizes: list[int], random: "Callable[[int], int]") -> tuple[int, bytes]:
    """Draw from these piles as if they were one. Gives the pile drawn from, and its new bookmark."""
    drawn = [drawn_at(bookmark) for bookmark in bookmarks]
    taken = [bin(taken_ahead(bookmark)).count("1") for bookmark in bookmarks]
    piles = range(len(sizes))
    most_laps = max([drawn[pile] // sizes[pile] for pile in piles])
    for pile in piles:
        if drawn[pile] and not (drawn[pile] % sizes[pile] or taken[pile]):
            # Another may have been gone through many times by itself. This one need not be, to catch up.
            drawn[pile] = max(drawn[pile], (most_laps - 1) * sizes[pile])
    lap_end = min([drawn[pile] // sizes[pile] for pile in piles]) + 1
    left = [max(lap_end * sizes[pile] - drawn[pile] - taken[pile], 0) for pile in piles]
    pile, lot = 0, random(sum(left))
    while lot >= left[pile]:
        pile, lot = pile + 1, lot - left[pile]
    return pile, moved_to(bookmarks[pile], drawn[pile] + 1)


def within_reach(place: bytes, size: int) -> list[int]:
    """How far ahead of that item each lies that may be drawn instead of it, from 0. None is of the next lap."""
    left, taken = size - (drawn_at(place) - 1) % size, taken_ahead(place)
    return [ahead for ahead in range(min(left, _REACH)) if not taken >> ahead & 1]


def place_after(bookmark: bytes, ahead: int) -> bytes:
    """Where the pile stands, if that item was drawn from so far ahead of the next."""
    return moved_to(bookmark, drawn_at(bookmark) - 1 - ahead) + (1 << ahead).to_bytes(2, "big")


def item_at(bookmark: bytes, size: int) -> int:
    """Which of its pile's items was the last to be drawn. None comes twice running, even from one lap to the next."""
    lap, index = divmod(drawn_at(bookmark) - 1, size)
    shuffle = int.from_bytes(bookmark[7:BOOKMARK_BYTES], "big")
    if size > 2:
        shuffle += lap
        if lap and index < 2 and shuffled_index(0, size, shuffle) == shuffled_index(size - 1, size, shuffle - 1):
            index = 1 - index
    return shuffled_index(index, size, shuffle)
