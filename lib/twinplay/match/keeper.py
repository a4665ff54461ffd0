"""A keeper holds what the rules may not see yet, and makes the moves that a console owes by itself."""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from twinplay.content.library import Library
    from twinplay.match.session import Session


def short_checksum(parcel: bytes) -> bytes:
    """Two bytes by which a move names a parcel."""
    return struct.pack("<H", crc32(parcel) & 0xFFFF)


class Keeper:
    """This one keeps nothing, which is all that a game with no secrets needs."""

    notice = ""  # the name of a message for the players; whoever shows it clears it
    can_deal = True  # this console has what it takes to set the same match up again

    def __init__(self, session: "Session", library: "Library") -> None:
        self.session = session
        self.library = library

    @property
    def wanted(self) -> int:
        """The topic, from 2, of a parcel that this console lacks; or 0."""
        return 0

    def parcel(self, topic: int) -> bytes:
        """What the other console asks for; empty if it may not have that now."""
        return b""

    def take_parcel(self, parcel: bytes) -> None:
        """The wanted parcel has come. It may be stale."""

    def act(self) -> bool:
        """Make one move that is owed, if there is one."""
        return False

    def tip(self) -> "Any":
        """What the computer player knows for this move, beyond what the rules show to everyone."""

    def play_for(self, player: int, kind: int, data: bytes) -> None:
        """Make the move that the computer has chosen."""
        self.session.play(kind, player, data)
