"""One of the people whom a console knows. docs/develop/formats.md gives the bytes."""

import struct

from micropython import const

from twinplay.rules.game import Feats
from twinplay.rules.packing import entry_at, field

FACES = 16
_COUNTS = const("<B7H")
_NO_COUNTS = bytes(struct.calcsize(_COUNTS))
_BEATEN = const("<BH")
_BEATEN_BYTES = const(3)
_MOST = const(0xFFFF)  # at which a count stays
_FEATS_BYTES = const(64)


class Person:
    """A card holds their name, face and handicaps, which is all that another console is told of them."""

    def __init__(self, card: bytes, counts: bytes = _NO_COUNTS, beaten: bytes = b"", feats: bytes = b"") -> None:
        """From the four fields that `pack` gives."""
        at = 1 + card[0]
        self.name = card[1:at].decode()
        self.face = card[at] % FACES if at < len(card) else 0
        self.handicaps = {card[game]: card[game + 1] for game in range(at + 1, len(card) - 1, 2)}  # by game
        # Their number is what this console knows them by. It is not given to another when they are removed.
        numbers = struct.unpack(_COUNTS, counts)
        self.number, self.played, self.won, self.streak, self.best_streak = numbers[:5]
        self.played_alone, self.won_alone, self.titles = numbers[5:]  # against the computer; and tournaments won
        self._beaten = beaten  # each one's number, and how often. It stays packed, since few are ever looked at.
        self.feats = Feats(feats)  # each one's owner is its game

    def card(self) -> bytes:
        handicaps = b"".join([bytes(pair) for pair in sorted(self.handicaps.items())])
        return field(self.name.encode()) + bytes((self.face,)) + handicaps

    def finish(self, has_won: bool, opponents: "list[Person]") -> None:
        """Count a match against people, who may be guests."""
        self.played, self.won = _more(self.played), _more(self.won, has_won)
        self.streak = _more(self.streak) if has_won else 0
        self.best_streak = max(self.best_streak, self.streak)
        for other in opponents if has_won else ():
            wins = _more(self.wins_against(other))
            self.forget(other)
            self._beaten += struct.pack(_BEATEN, other.number, wins)

    def wins_against(self, other: "Person") -> int:
        at = entry_at(self._beaten, bytes((other.number,)), _BEATEN_BYTES)
        return 0 if at < 0 else int(struct.unpack_from(_BEATEN, self._beaten, at)[1])

    def forget(self, other: "Person") -> None:
        at = entry_at(self._beaten, bytes((other.number,)), _BEATEN_BYTES)
        if at >= 0:
            self._beaten = self._beaten[:at] + self._beaten[at + _BEATEN_BYTES :]

    def finish_alone(self, has_won: bool) -> None:
        self.played_alone, self.won_alone = _more(self.played_alone), _more(self.won_alone, has_won)

    def pack(self) -> bytes:
        counts = (self.played, self.won, self.streak, self.best_streak, self.played_alone, self.won_alone, self.titles)
        parts = (self.card(), struct.pack(_COUNTS, self.number, *counts), self._beaten, self.feats.pack(_FEATS_BYTES))
        return b"".join([field(part) for part in parts])


def _more(count: int, by: int = 1) -> int:
    return min(count + by, _MOST)
