"""A keeper holds what the rules may not see yet, and works out the moves that a console owes by itself."""

import struct
from binascii import crc32
from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from twinplay.content.library import Library
    from twinplay.rules.game import Game
    from twinplay.rules.seating import Seating
    from twinplay.store.store import Store

#: A move that is yet to be made, as `Session.play` takes it.
OwedMove = namedtuple("OwedMove", ("kind", "player", "data"))


def short_checksum(parcel: bytes) -> bytes:
    """Two bytes by which a move names a parcel."""
    return struct.pack("<H", crc32(parcel) & 0xFFFF)


class Resources:
    """What a console lends to the keeper of each match. `random(n)` gives a number below n."""

    def __init__(self, store: "Store", library: "Library", random: "Callable[[int], int]") -> None:
        self.store, self.library, self.random = store, library, random


class Keeper:
    """This one keeps nothing, which is all that a game with no secrets needs."""

    news = ""  # the name of a message for the players; whoever shows it clears it
    can_deal = True  # this console has what it takes to set the same match up again
    owes_a_slow_move = False  # a board then serves its keys and its link before it asks for that
    is_newcomer = False  # this console has just been taken into a match that it knew nothing of

    def __init__(self, game: "Game", match_id: bytes, seating: "Seating", resources: Resources) -> None:
        self.game, self.match_id, self.seating = game, match_id, seating
        self.store, self.library, self.random = resources.store, resources.library, resources.random

    def keep_secret(self, player: int, secret: bytes) -> None:
        """Save something that is that player's alone, for this round."""
        self.store.keep_secret(player, bytes((self.game.serial,)) + self.match_id, secret)

    def secret(self, player: int) -> bytes:
        """That player's secret for this round; empty if this console does not have it."""
        return self.store.secret(player, bytes((self.game.serial,)) + self.match_id)

    @property
    def wanted(self) -> int:
        """The subject, from 2, of a parcel that this console lacks; or 0."""
        return 0

    def parcel(self, subject: int) -> bytes:
        """What the other console asks for; empty if it may not have that now."""
        return b""

    def take_parcel(self, parcel: bytes) -> None:
        """The wanted parcel has come. It may be stale."""

    def prepare(self) -> bool:
        """Do part of the work for a slow move, if any is left to do, and say so. Only a board asks."""
        return False

    def owed_move(self) -> OwedMove | None:
        """The next move that this console must make without being told to, if there is one."""
        return None

    def tip(self) -> "Any":
        """What the computer player knows for this move, beyond what the rules show to everyone."""

    def complete(self, move: OwedMove) -> OwedMove:
        """The computer's move, with whatever only the keeper can add to it."""
        return move
