"""What all games have in common: a score, and moves that belong to a numbered round or question."""

import struct

from micropython import const

from twinplay.rules.move import Move, require
from twinplay.rules.packing import field, fields, text_in
from twinplay.rules.setup import LARGEST_TEAM, Setup

_FEAT = const("<BBH")  # its key and its amount; any text follows
_FEAT_BYTES = const(4)


class Feats:
    """Things to boast of. One that has a text, such as a word, is a personal best. Any other is added up."""

    def __init__(self, packed: bytes = b"") -> None:
        #: By a kind of feat and whose or which game's it is: an amount and a text.
        self.entries: dict[tuple[int, int], tuple[int, str]] = {}
        for entry in fields(packed) if packed else ():
            require(len(entry) >= _FEAT_BYTES)
            kind, owner, amount = struct.unpack_from(_FEAT, entry)
            self.entries[kind, owner] = (amount, text_in(entry[_FEAT_BYTES:]))

    def credit(self, key: tuple[int, int], amount: int, text: str) -> None:
        earlier = self.entries[key][0] if key in self.entries else 0
        if not text or amount > earlier:
            self.entries[key] = (amount if text else min(earlier + amount, 0xFFFF), text)

    def pack(self, room: int) -> bytes:
        """If they need more bytes than that, the least are left out."""
        packed = b""
        for (amount, text), (kind, owner) in sorted([(feat, key) for key, feat in self.entries.items()], reverse=True):
            entry = field(struct.pack(_FEAT, kind, owner, amount) + text.encode())
            packed += entry if len(packed) + len(entry) <= room else b""
        return packed


class Game:
    """`apply` either carries a move out or raises Refused and changes nothing."""

    # A move is made at its player's console, except for these kinds, which the console that set the match up makes.
    dealers_kinds: tuple[int, ...] = ()
    # These kinds cut a round or question short, so a move that crosses one on the wire has no effect.
    cutting_kinds: tuple[int, ...] = ()

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.serial = 0
        self.score = [0, 0]
        self.winner: int | None = None
        self.feats = Feats()  # each one's owner is LARGEST_TEAM times the player, plus the member

    @property
    def at_rest(self) -> bool:
        """Between rounds or questions, where a checkpoint says all that the rules need."""
        raise NotImplementedError

    def turn(self) -> list[int]:
        """The players to whom a move is open."""
        raise NotImplementedError

    def member(self, player: int) -> int:
        """Which of that player's team is to make its next move, from 0."""
        return 0

    def apply(self, move: Move) -> None:
        raise NotImplementedError

    def checkpoint(self) -> bytes:
        return bytes([self.serial] + self.score)

    def lead_up(self) -> list[Move]:
        """Just after a cutting move: the moves that lead from `checkpoint` to now."""
        return []

    def restore(self, checkpoint: bytes) -> None:
        require(len(checkpoint) == len(self.checkpoint()))
        self.serial = checkpoint[0]
        self.score = list(checkpoint[1:3])
        require(max(self.score) < self.setup.wins)

    def _advance(self) -> None:
        self.serial = (self.serial + 1) & 0xFF

    def _credit(self, kind: int, player: int, member: int, amount: int = 1, text: str = "") -> None:
        """Note a feat for the family table. `kind` is its place among the game's FEATS."""
        if member < len(self.setup.members[player]):
            self.feats.credit((kind, LARGEST_TEAM * player + member), amount, text)

    def _score_for(self, player: int) -> None:
        self.score[player] += 1
        if self.score[player] == self.setup.wins:
            self.winner = player
