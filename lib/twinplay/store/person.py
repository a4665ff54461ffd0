"""One of the people whom a console knows. docs/develop/formats.md gives the bytes."""

import struct

from micropython import const

from twinplay.rules.game import Feats
from twinplay.rules.packing import field, fields
from twinplay.rules.setup import name_on

FACES = 16
_COUNTS = const("<B7H")
_BEATEN = const("<BH")
_BEATEN_BYTES = const(3)
_MOST = const(0xFFFF)  # at which a count stays
_FEATS_BYTES = const(64)


class Person:
    """A card holds their name, face and handicaps, which is all that another console is told of them."""

    def __init__(self, card: bytes) -> None:
        self.name = name_on(card)
        at = 1 + card[0]
        self.face = card[at] % FACES if at < len(card) else 0
        self.handicaps = {card[game]: card[game + 1] for game in range(at + 1, len(card) - 1, 2)}  # by game
        self.number = 0  # by which this console knows them. It is not given to another when they are removed.
        self.played = self.won = self.streak = self.best_streak = 0
        self.played_alone = self.won_alone = 0  # against the computer
        self.titles = 0  # tournaments won
        self.beaten: dict[int, int] = {}  # how often, by the other's number
        self.feats = Feats()  # each one's owner is its game

    def card(self) -> bytes:
        handicaps = b"".join([bytes(pair) for pair in sorted(self.handicaps.items())])
        return field(self.name.encode()) + bytes((self.face,)) + handicaps

    def finish(self, has_won: bool, opponents: "list[Person]") -> None:
        """Count a match against people, who may be guests."""
        self.played, self.won = _more(self.played), _more(self.won, has_won)
        self.streak = _more(self.streak) if has_won else 0
        self.best_streak = max(self.best_streak, self.streak)
        for other in opponents if has_won else ():
            self.beaten[other.number] = _more(self.beaten.get(other.number, 0))

    def finish_alone(self, has_won: bool) -> None:
        self.played_alone, self.won_alone = _more(self.played_alone), _more(self.won_alone, has_won)

    def pack(self) -> bytes:
        counts = (self.played, self.won, self.streak, self.best_streak, self.played_alone, self.won_alone, self.titles)
        beaten = b"".join([struct.pack(_BEATEN, number, wins) for number, wins in sorted(self.beaten.items())])
        parts = (self.card(), struct.pack(_COUNTS, self.number, *counts), beaten, self.feats.pack(_FEATS_BYTES))
        return b"".join([field(part) for part in parts])


def _more(count: int, by: int = 1) -> int:
    return min(count + by, _MOST)


def unpack_person(record: bytes) -> Person:
    card, counts, beaten, feats = fields(record)
    person, numbers = Person(card), struct.unpack(_COUNTS, counts)
    person.number, person.played, person.won, person.streak, person.best_streak = numbers[:5]
    person.played_alone, person.won_alone, person.titles = numbers[5:]
    for at in range(0, len(beaten), _BEATEN_BYTES):
        number, wins = struct.unpack_from(_BEATEN, beaten, at)
        person.beaten[number] = wins
    person.feats = Feats(feats)
    return person
