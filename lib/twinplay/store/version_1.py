"""Turns the records of a version 1 journal, whose layout knew two games, into today's. Moves are unchanged."""

from twinplay.rules.packing import field
from twinplay.rules.setup import Setup
from twinplay.store import records
from twinplay.store.profile import BOOKMARK_BYTES, ID_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

SETUP_BYTES = 12
_HISTORY, _MATCH = b"\x81", b"\x82"
_JOIN, _DEAL = 0, 11
_GAME_WITH_MISSES = 0  # the id of one of those games; the other had a deck
_BUILT_IN_DECK = b"\xa6\x3c\x5c\xe8"  # its checksum in that release


def upgraded_setup(raw: bytes) -> bytes:
    game, mode, level, wins, misses, first = raw[:6]
    deck = bytes(4) if raw[8:] == _BUILT_IN_DECK else raw[8:]
    own, options = (bytes((misses, 0)), b"") if game == _GAME_WITH_MISSES else (b"\x03", deck + b"\0")
    teams = b"\1\1" if game == _GAME_WITH_MISSES else raw[6:8]
    numbers = bytes((game, mode, level, wins, first)) + teams + bytes(2)
    return Setup(game, numbers + 2 * field(b"") + 2 * field(own) + field(options)).pack()


def upgraded_snapshot(raw: bytes) -> bytes:
    end = ID_BYTES + SETUP_BYTES
    return raw[:ID_BYTES] + field(upgraded_setup(raw[ID_BYTES:end])) + raw[end:]


def upgraded(bodies: "Iterator[bytes]") -> "Iterator[bytes]":
    """Records added by a later release pass through, since their first bytes are their own."""
    is_old = False  # the match that the moves belong to
    for body in bodies:
        kind = body[0] & ~records.SIDE_BIT
        if body[:1] == _MATCH and len(body) > 1 + ID_BYTES + SETUP_BYTES:
            is_old = True
            yield records.MATCH + upgraded_snapshot(body[1:])
        elif body[:1] == _HISTORY and len(body) > 1 + 2 * SETUP_BYTES:
            yield from _history(body)
        else:
            is_old = is_old and body[:1] != records.MATCH
            yield body
            if is_old and kind in (_JOIN, _DEAL):  # these moves were all that recorded a bookmark in a deck
                start = 3 if kind == _DEAL else 2
                yield records.BOOKMARK + body[start : start + BOOKMARK_BYTES]


def _history(body: bytes) -> "Iterator[bytes]":
    start = 2 + 2 * SETUP_BYTES
    end = start + body[start - 1] * ID_BYTES
    for at in (1, 1 + SETUP_BYTES):
        yield records.SETUP + upgraded_setup(body[at : at + SETUP_BYTES])
    yield records.ENDINGS + b"".join([body[at : at + ID_BYTES] + b"\0" for at in range(start, end, ID_BYTES)])
    yield records.BOOKMARKS + body[end:]
