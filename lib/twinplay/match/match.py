"""A match: its set-up, a log of moves from each console, the game that they add up to, and who plays it here."""

import struct
from binascii import crc32

from micropython import const

from twinplay import registry
from twinplay.match.computer import Computer
from twinplay.match.keeper import Keeper, Resources
from twinplay.match.log import Log
from twinplay.rules.game import Feats
from twinplay.rules.move import JOIN, Move, require, unpack_move
from twinplay.rules.packing import field, fields
from twinplay.rules.seating import Seating
from twinplay.rules.setup import Setup, unpack_setup
from twinplay.store.profile import ID_BYTES, LEFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.rules.game import Game

NO_ID = bytes(ID_BYTES)
MOST_MOVES = 0xFFFF  # from each console
_HEAD = const("<BBHH4s4sB")  # side, standing, each log's count and chain, and the number of own moves that follow
_STANDING_IN = const(2)  # a standing, after 0 for a match that nobody has joined and 1 for one in play
_LONGEST_FIELD = const(255)
_MOST_CUT_SHORT = const(32)  # assumed after a snapshot, which does not say


class Match:
    keeper: Keeper  # once the match is seated
    computer: Computer | None = None
    cards: list[list[bytes]] | None = None  # of each player's members, once the session has looked them up

    def __init__(self, match_id: bytes, setup: Setup, side: int) -> None:
        self.id = match_id
        self.setup = setup
        self.side = side
        self.seating = Seating(setup.mode, side)
        self.joined = not self.seating.needs_link
        self.game: Game = registry.module(setup.game, "rules").Rules(setup)
        self.logs = [Log(0, struct.pack("<I", crc32(match_id, author))) for author in (0, 1)]
        self.mine, self.theirs = self.logs[side], self.logs[1 - side]
        self.told = False  # it was won by moves that never came, and this console has only been told the result
        self.stands_in = False  # this console took an empty seat, so it can give that up but cannot end the match
        self.is_back = False  # it is in hand again because its rematch was called off
        self._checkpoint = self.game.checkpoint()
        self._cut_short = 0  # rounds or questions that this console has cut short since the other last moved
        self._since = b""  # the moves that lead from the checkpoint to now

    def seat(self, resources: Resources) -> None:
        """Give it its keeper, and the computer if that plays."""
        own = registry.module(self.setup.game, "keeper")
        self.keeper = (own.Keeper if own else Keeper)(self.game, self.id, self.seating, resources)
        if self.seating.has_computer:
            self.computer = Computer(self.keeper)

    @property
    def over(self) -> bool:
        return self.game.winner is not None

    @property
    def halted(self) -> bool:
        """The game takes no more moves, although its rules have not ended it."""
        return self.told or ((self.logs[0].count == MOST_MOVES or self.logs[1].count == MOST_MOVES) and not self.over)

    @property
    def result(self) -> int:
        """The winner and the loser's score, in a byte."""
        winner = self.game.winner
        return LEFT if winner is None else 1 + winner + 2 * self.game.score[1 - winner]

    def tell(self, result: int) -> None:
        game, (score, winner) = self.game, divmod(result - 1, 2)
        game.winner, self.told = winner, True
        game.score[winner], game.score[1 - winner] = self.setup.wins, min(score, self.setup.wins - 1)

    def turn(self) -> list[int]:
        return self.game.turn() if self.joined and not self.halted else []

    def apply(self, side: int, raw: bytes) -> Move | None:
        """Log a move from that side. One that crossed ours and was overtaken has no effect, and gives None."""
        move: Move | None = unpack_move(raw)
        assert move
        game, seating, is_own = self.game, self.seating, side == self.side
        require(self.logs[side].count < MOST_MOVES and not self.told)
        if move.kind == JOIN:
            require(side == 1 and not self.joined)
            self.joined = True
        else:
            is_its_move = not side if move.kind in game.dealers_kinds else is_own == (move.player in seating.players)
            require(self.joined and is_its_move)
            if not is_own and 0 < (game.serial - move.serial) & 0xFF <= self._cut_short:
                move = None
            else:
                self._play(move, raw)
                self._cut_short = self._cut_short + (move.kind in game.cutting_kinds) if is_own else 0
        self.logs[side].add(raw, is_own and seating.needs_link)
        return move

    def _play(self, move: Move, raw: bytes) -> None:
        game = self.game
        require(move.serial == game.serial and game.winner is None)
        checkpoint = self._sum_up() if game.at_rest else None
        game.apply(move)
        if move.kind in game.cutting_kinds:
            self._checkpoint, self._since = self._sum_up(), b"".join([field(each.pack()) for each in game.lead_up()])
        elif checkpoint:
            self._checkpoint, self._since = checkpoint, field(raw)
        else:
            self._since += field(raw)

    def _sum_up(self) -> bytes:
        """The game's checkpoint, and then its feats."""
        checkpoint, feats = self.game.checkpoint(), self.game.feats
        return checkpoint + feats.pack(_LONGEST_FIELD - len(checkpoint)) if feats.entries else checkpoint

    def snapshot(self, unheld: int = 0) -> bytes:
        """The checkpoint and the moves since, with the last `unheld` own moves kept ready for sending."""
        counts = [log.count for log in self.logs]
        counts[self.side] -= unheld
        chains = [self.logs[side].chain_at(counts[side]) for side in (0, 1)]
        standing = _STANDING_IN if self.stands_in else self.joined
        head = struct.pack(_HEAD, self.side, standing, counts[0], counts[1], chains[0], chains[1], unheld)
        outbox = b"".join([field(move) for move in self.mine.recent[len(self.mine.recent) - unheld :]])
        return self.id + field(self.setup.pack()) + head + outbox + field(self._checkpoint) + self._since


def split_snapshot(snapshot: bytes) -> tuple[bytes, bytes]:
    """Its packed set-up, and all that follows that, which starts with the side."""
    require(len(snapshot) > ID_BYTES + 1 and len(snapshot) > ID_BYTES + 1 + snapshot[ID_BYTES] and snapshot[ID_BYTES])
    end = ID_BYTES + 1 + snapshot[ID_BYTES]
    return snapshot[ID_BYTES + 1 : end], snapshot[end:]


def setup_in(snapshot: bytes) -> Setup:
    return unpack_setup(split_snapshot(snapshot)[0])


def restore(snapshot: bytes, from_peer: bool = False, as_side: int | None = None) -> Match:
    """Rebuild a match by the rules, which refuse a snapshot that makes no sense.

    In one from the other console, this console has the free side, unless it has a side already.
    """
    (setup, rest), head_bytes = split_snapshot(snapshot), struct.calcsize(_HEAD)
    require(len(rest) > head_bytes)
    side, standing, count0, count1, chain0, chain1, unheld = struct.unpack(_HEAD, rest[:head_bytes])
    require(side < 2 and not (unheld and from_peer))
    if from_peer:
        side = 1 - side if as_side is None else as_side
    match = Match(snapshot[:ID_BYTES], unpack_setup(setup), side)
    require(match.seating.needs_link or not (side or from_peer))
    match.joined, match._cut_short = bool(standing), _MOST_CUT_SHORT
    match.stands_in = standing == _STANDING_IN and not from_peer
    match.logs = [Log(count0, chain0), Log(count1, chain1)]
    match.mine, match.theirs = match.logs[side], match.logs[1 - side]
    for index, raw in enumerate(fields(rest[head_bytes:])):
        if index < unheld:
            match.mine.add(raw, True)
        elif index == unheld:
            size = len(match._checkpoint)
            match.game.restore(raw[:size])
            match.game.feats, match._checkpoint = Feats(raw[size:]), raw
        else:
            match._play(unpack_move(raw), raw)
    return match
