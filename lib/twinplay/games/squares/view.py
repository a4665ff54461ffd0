"""Squares at one console: the stars, what has been read, the grid's pixels, and the sounds."""

from micropython import const

from twinplay.games.squares.rules import ANSWER, DEAL, JUDGE, PICK, THROW, UNCOVER, winning_squares
from twinplay.games.squares.stars import JOKES, joke_of, stars_of
from twinplay.ui import sound, view
from twinplay.ui.scene import RACK_LENGTH
from twinplay.ui.view import LONG_AGO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.games.squares.keeper import Card, Keeper
    from twinplay.games.squares.rules import Attempt, Squares
    from twinplay.match.match import Match
    from twinplay.rules.move import Move
    from twinplay.ui.desk import Desk

_SUSPENSE_MS = const(1200)
_FRAME_MS = const(200)

# X is bright amber and steady. O is a far darker blue, and winks, so that neither rests on hue alone.
# Each colour is a sixteenth of its brightest, to be multiplied by a level.
_X_COLOUR = const(0x0F0900)
_O_COLOUR = const(0x00020F)
_PICKED_COLOUR = const(0x080808)
_O_LEVEL = const(9)
_WINK_FRAMES = const(10)
_PULSE = (3, 7, 12, 16, 12, 7)


class View(view.View):
    def __init__(self, desk: "Desk", match: "Match") -> None:
        super().__init__(desk, match)
        self.keeper: Keeper = match.keeper  # type: ignore[assignment]
        self.game: Squares = self.keeper.game
        if self.you is None:
            self.left = match.setup.first
        read = None if self.game.at_rest else self.game.last  # if the match had gone on before the power went
        self.answer_read: Attempt | None = read  # the latest of each that the players have said OK to
        self.game_read: Attempt | None = read
        self.read_at = LONG_AGO
        self._carded: tuple[Attempt | None, Card | None] = (None, None)
        self._seated = self._lit_revision = -1
        self._stars: list[int] = []
        self._still = self.pixels
        self._line: tuple[int, ...] = ()

    @property
    def last_card(self) -> "Card | None":
        """That of the latest question to be uncovered. It is kept here, since the keeper goes on to the next."""
        game = self.game
        if game.question is game.last and self.keeper.card:
            self._carded = (game.last, self.keeper.card)
        return self._carded[1] if self._carded[0] is game.last else None

    @property
    def has_answer_to_read(self) -> bool:
        """Not if the deck has gone since, and the question with it."""
        game = self.game
        return game.last is not self.answer_read and bool(self.last_card or (game.at_rest and self.keeper.wanted))

    @property
    def has_game_to_read(self) -> bool:
        last = self.game.last
        return bool(last and last.has_won and last is not self.game_read)

    @property
    def reading(self) -> bool:
        if self.match.is_back or self.match.halted:  # only the match's end is shown
            return False
        return self.has_answer_to_read or self.has_game_to_read

    @property
    def is_overtaken(self) -> bool:
        return self.reading and not self.game.at_rest

    def stars(self, game_number: int) -> list[int]:
        if game_number != self._seated:
            self._seated, self._stars = game_number, stars_of(self.match.id, game_number)
        return self._stars

    def unnamed(self, player: int) -> str:
        return self.game.mark(player) if self.you is None else super().unnamed(player)

    def joke(self, message: str, question: "Attempt") -> str:
        """From that list. A star who is picked again in a game has none left that is new."""
        if question.is_again or question.game_number >= JOKES:
            return ""
        number = joke_of(self.stars(question.game_number)[question.square], self.match.id, question.game_number)
        return self.desk.say("squares.quoted", text=self.desk.say(message, number))

    def cue(self, move: "Move") -> None:
        desk, kind = self.desk, move.kind
        if kind == UNCOVER:
            self.hold(_SUSPENSE_MS, True)
            desk.play(sound.DRUM_ROLL)
        elif kind == PICK and self.pausing:
            self.release()
        elif kind == THROW:
            desk.tell("squares.new_question")
        elif kind in (DEAL, ANSWER, JUDGE):
            turn = self.game.turn()
            if self.match.seating.is_mc or (turn and turn[0] in self.people):
                desk.play(sound.YOUR_GO)

    def release(self) -> None:
        last = self.game.last
        if self.pausing and last:
            self.desk.play(sound.WIN if last.has_won else sound.REVEAL if last.judged_rightly else sound.MISS)
        super().release()

    def light(self, is_still: bool) -> int:
        game, revision = self.game, self.desk.session.store.revision
        if self._lit_revision != revision and not self.pausing:  # the lights must not give the answer away
            self._lit_revision = revision
            self._light_still()
        frame = 1 if is_still else self.desk.now // _FRAME_MS
        pixels = list(self._still)
        if not frame % _WINK_FRAMES:
            pixels = [_O_COLOUR * 3 if pixel == _O_COLOUR * _O_LEVEL else pixel for pixel in pixels]
        frames_to_wait = 1
        if self._line:
            colour = _X_COLOUR if game.game_winner == game.setup.first else _O_COLOUR
            for square in self._line:
                pixels[square] = colour * (16 if square == self._line[frame % len(self._line)] else 5)
        elif game.question and (self.pausing or not game.at_rest):
            pixels[game.question.square] = _PICKED_COLOUR * _PULSE[frame % len(_PULSE)]
        else:
            frames_to_wait = (-frame % _WINK_FRAMES or 1) * ("O" in game.grid)
        self.pixels = tuple(pixels)
        return (frame + frames_to_wait) * _FRAME_MS if frames_to_wait and not is_still else 0

    def _light_still(self) -> None:
        """Work out what only a move changes, so that a frame of animation leaves little garbage."""
        game, winner = self.game, self.game.game_winner
        player = game.picker if winner is None else winner
        person = self.person(player, game.member(player)) if winner is None or self.teams[player] == 1 else ""
        name = person or game.setup.names[player] or game.mark(player)
        rack = self.desk.say("squares.rack_picks" if winner is None else "squares.rack_wins", name=name)
        is_a_teams_name = self.teams[player] > 1 and name == game.setup.names[player]  # which takes no verb
        self.rack, self.bars = name if is_a_teams_name or len(rack) > RACK_LENGTH else rack, self.score_bars()
        self._still = tuple([(0, _X_COLOUR * 16, _O_COLOUR * _O_LEVEL)[".XO".index(mark)] for mark in game.grid])
        self._line = () if winner is None else winning_squares(game.grid, game.mark(winner))
