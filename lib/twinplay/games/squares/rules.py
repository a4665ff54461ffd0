"""The rules of Squares. They never see a question, only its number of choices and, once uncovered, the true one."""

import struct

from micropython import const

from twinplay.games.squares import ANY, BELIEVED, CAUGHT, DIFFICULTY, TOPIC
from twinplay.rules.game import Game
from twinplay.rules.move import Move, require
from twinplay.rules.setup import Setup

PICK, ANSWER, JUDGE, DEAL, UNCOVER, THROW = 8, 9, 10, 11, 12, 13

OPEN_SQUARE = "."
_STAYED_OPEN = const(",")  # in a checkpoint's grid
_EMPTY_GRID = OPEN_SQUARE * 9
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
_MARKS_THAT_WIN = const(5)
REFERENCE_BYTES = 11  # names a question; only the keepers read it
AHEAD_SHIFT = 4  # above a deal's count of choices: how many questions of the pile were passed over for it
_DRAWN = const("<HHH")


def marked(grid: str, square: int, mark: str) -> str:
    return grid[:square] + mark + grid[square + 1 :]


def winning_squares(grid: str, mark: str) -> tuple[int, ...]:
    """The line or the five marks with which `mark` has won, if it has."""
    for line in LINES:
        if grid[line[0]] == grid[line[1]] == grid[line[2]] == mark:
            return line
    if grid.count(mark) < _MARKS_THAT_WIN:
        return ()
    return tuple(square for square in range(9) if grid[square] == mark)


def would_win(grid: str, square: int, mark: str) -> bool:
    return bool(winning_squares(marked(grid, square, mark), mark))


class Attempt:
    """One try for a square: how far its question has got."""

    def __init__(self, game: "Squares", square: int) -> None:
        self.picker = game.picker
        self.judge, self.answerer = game.judges[game.picker], game.answerers[1 - game.picker]  # in their teams
        self.square = square
        self.game_number = sum(game.score)
        self.is_again = square in game.stayed_open
        self.choices = 0
        self.given = 0
        self.agreed = False
        self.truth: int | None = None
        self.note_check = b""  # once uncovered, a checksum of its note, if it has one
        self.grid = ""  # once uncovered, as it left the game
        self.has_won = False  # the game, for its picker

    @property
    def judged_rightly(self) -> bool:
        return self.agreed == (self.given == self.truth)


class Squares(Game):
    dealers_kinds = (DEAL, UNCOVER, THROW)
    cutting_kinds = (THROW,)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        require(max([own[DIFFICULTY] for own in setup.own]) <= ANY)
        self.topic = setup.options[TOPIC]
        self.drawn = [0, 0, 0]  # in a match that keeps to a topic: the questions dealt, by difficulty
        self.awaited = PICK  # the kind of move that comes next
        self.picker = setup.first
        self.grid = _EMPTY_GRID  # a won game's stays until the next pick
        self.stayed_open: set[int] = set()  # the open squares that have been tried for in this game
        self.game_winner: int | None = None
        self.question: Attempt | None = None
        self.last: Attempt | None = None  # the latest to be uncovered
        self.reference = bytes(REFERENCE_BYTES)  # of the latest question dealt
        self.ahead: int | None = None  # how far into its pile the star reached for it; unknown from a checkpoint
        self.judges = [0, 0]  # for each team, the member who judges next, from 0
        self.answerers = [0, 0]

    @property
    def at_rest(self) -> bool:
        return self.awaited == PICK

    @property
    def grid_in_play(self) -> str:
        return self.grid if self.game_winner is None else _EMPTY_GRID

    def mark(self, player: int) -> str:
        return "X" if player == self.setup.first else "O"

    def turn(self) -> list[int]:
        if self.winner is not None or self.awaited in self.dealers_kinds:
            return []
        return [1 - self.picker if self.awaited == ANSWER else self.picker]

    def member(self, player: int) -> int:
        return (self.judges if player == self.picker else self.answerers)[player]

    def checkpoint(self) -> bytes:
        grid = self.grid_in_play
        for square in self.stayed_open:
            grid = marked(grid, square, _STAYED_OPEN)
        rota = bytes([self.picker] + self.judges + self.answerers)
        drawn = struct.pack(_DRAWN, *self.drawn) if self.topic else b""
        return super().checkpoint() + rota + grid.encode() + self.reference + drawn

    def lead_up(self) -> list[Move]:
        # However many questions are thrown out, the game stands as if their square had just been picked.
        assert self.question
        return [Move(PICK, self.picker, self.serial, bytes((self.question.square,)))]

    def restore(self, checkpoint: bytes) -> None:
        super().restore(checkpoint)
        self.picker, self.judges, self.answerers = checkpoint[3], list(checkpoint[4:6]), list(checkpoint[6:8])
        require(self.picker < 2 and all(checkpoint[4 + at] < self.setup.teams[at % 2] for at in range(4)))
        require(not checkpoint[8:17].strip(b"XO.,"))
        grid, self.reference = checkpoint[8:17].decode(), checkpoint[17:28]
        self.grid = grid.replace(_STAYED_OPEN, OPEN_SQUARE)
        self.stayed_open = {square for square in range(9) if grid[square] == _STAYED_OPEN}
        if self.topic:
            self.drawn = list(struct.unpack(_DRAWN, checkpoint[28:]))
        require(not winning_squares(self.grid, "X") and not winning_squares(self.grid, "O"))

    def apply(self, move: Move) -> None:
        kind, question = move.kind, self.question
        require(kind in self.dealers_kinds or move.player in self.turn(), "shared.not_your_turn")
        require(kind == self.awaited or (kind == THROW and self.awaited not in (PICK, DEAL)))
        if kind == PICK:
            self._pick(move.number(9))
            return
        assert question
        if kind == DEAL:
            self._deal(question, move.data)
        elif kind == ANSWER:
            question.given, self.awaited = move.number(question.choices), JUDGE
        elif kind == JUDGE:
            question.agreed, self.awaited = bool(move.number(2)), UNCOVER
        elif kind == UNCOVER:
            require(len(move.data) in (1, 3) and move.data[0] < question.choices)
            question.truth, question.note_check, self.awaited = move.data[0], move.data[1:], PICK
            self._award(question)
            self._advance()
        else:
            self.question, self.awaited = Attempt(self, question.square), DEAL
            self._advance()

    def _pick(self, square: int) -> None:
        require(self.grid_in_play[square] == OPEN_SQUARE, "squares.taken")
        self.grid, self.game_winner = self.grid_in_play, None
        self.question, self.awaited = Attempt(self, square), DEAL

    def _deal(self, question: Attempt, data: bytes) -> None:
        """The number of choices, the reference and, if the match keeps to a topic, the difficulty."""
        require(len(data) == 1 + REFERENCE_BYTES + bool(self.topic))
        ahead, choices = divmod(data[0], 1 << AHEAD_SHIFT)
        require(2 <= choices <= 4)
        if self.topic:
            require(data[-1] < ANY)
            self.drawn[data[-1]] = self.drawn[data[-1]] + 1 & 0xFFFF
        self.ahead = ahead
        question.choices, self.reference, self.awaited = choices, data[1 : 1 + REFERENCE_BYTES], ANSWER

    def _award(self, question: Attempt) -> None:
        picker, opponent = self.picker, 1 - self.picker
        self.stayed_open.discard(question.square)
        if question.judged_rightly:
            self.grid = marked(self.grid, question.square, self.mark(picker))
        elif not would_win(self.grid, question.square, self.mark(opponent)):  # the last square has to be earned
            self.grid = marked(self.grid, question.square, self.mark(opponent))
        else:
            self.stayed_open.add(question.square)
        if question.given != question.truth and question.agreed:
            self._credit(BELIEVED, opponent, question.answerer)
        elif question.given != question.truth:
            self._credit(CAUGHT, picker, question.judge)
        self.judges[picker] = (self.judges[picker] + 1) % self.setup.teams[picker]
        self.answerers[opponent] = (self.answerers[opponent] + 1) % self.setup.teams[opponent]
        self.picker, self.last, question.grid = opponent, question, self.grid
        if winning_squares(self.grid, self.mark(picker)):
            self.game_winner, question.has_won, self.stayed_open = picker, True, set()
            self._score_for(picker)
            self.picker = (self.setup.first + sum(self.score)) % 2


Rules = Squares
