"""The computer's seat: it lets the game's player think a slice at a time, and paces its moves."""

from twinplay import games
from twinplay.rules.seating import COMPUTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from twinplay.match.keeper import Keeper
    from twinplay.rules.game import Game

_PAUSE_MS = 900  # so that its move can be seen to happen
_DRAWING_MS = 300  # of that pause, left to the screen before thinking starts
_LOOK_MS = 100


class Computer:
    """The player is handed the game, which holds no secret, and the keeper's tip: never the keeper or the session."""

    def __init__(self, game: "Game", keeper: "Keeper") -> None:
        self._game, self._keeper = game, keeper
        self._thought: Generator[None, None, tuple[int, bytes]] | None = None
        self._move: tuple[int, bytes] | None = None
        self._moves_at = 0
        self.due: int | None = None  # None unless it is the computer's turn
        self._player = games.part(game.setup.game, "computer")

    def follow(self, has_turn: bool, now: int) -> None:
        if not has_turn:
            self._thought = self._move = self.due = None
        elif self.due is None:
            self.due, self._moves_at = now + _DRAWING_MS, now + _PAUSE_MS

    def think(self, now: int, must_wait: bool) -> None:
        """One slice of thought, or the move. May raise Refused."""
        game, keeper = self._game, self._keeper
        if must_wait:
            self._moves_at = now + _PAUSE_MS
        if not self._move:
            self.due = now + 1
            if not self._thought:
                self._thought = self._player.think(game, keeper.tip(), keeper.library, keeper.session.random)
            try:
                next(self._thought)
            except StopIteration as end:
                self._move, self._thought = end.value, None
        elif now < self._moves_at:
            self.due = min(now + _LOOK_MS, self._moves_at)
        else:
            (kind, data), self._move, self.due = self._move, None, None
            keeper.play_for(COMPUTER, kind, data)
