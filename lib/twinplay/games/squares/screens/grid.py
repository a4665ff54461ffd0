"""The screens that show the nine squares: picking one, meeting their stars, and a won game."""

from micropython import const

from twinplay.games.squares import look
from twinplay.games.squares.rules import LINES, OPEN_SQUARE, PICK, winning_squares
from twinplay.games.squares.stars import favours
from twinplay.rules.move import require
from twinplay.ui.look import CONFIRM, WAITING, YOUR_TURN
from twinplay.ui.screen import BACK, GO_BACK, HELP, NUMBER_KEYS, OK, Screen
from twinplay.ui.view import LONG_AGO, MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.games.squares.rules import Attempt
    from twinplay.games.squares.view import View
    from twinplay.ui.page import Page

STARS_KEY = "A"
_MEET = ((STARS_KEY, "squares.meet"),)
_NEXT_KEY = const("9")


class SquaresScreen(MatchScreen):
    view: "View"

    def __init__(self, view: "View") -> None:
        super().__init__(view)
        self.game = view.game
        self.about = view.game.serial
        self.chosen: int | None = None  # what OK would send
        self._names: list[str] = []
        if view.match.seating.is_mc:
            self.help = "squares.help_mc"

    @property
    def drafting(self) -> bool:
        return self.chosen is not None

    def title(self) -> str:
        view = self.view
        if view.you is not None:
            return self.say("squares.you_are", text=self.game.mark(view.you))
        name = view.name(self.game.setup.first)
        if name != self.game.mark(self.game.setup.first):
            return self.say("squares.x_is", name=name)
        return self.say("squares.mc_card") if view.match.seating.is_mc else view.title

    def squares(self, grid: str, game_number: int) -> list[look.Square]:
        stars = self.view.stars(game_number)
        self._names = self._names or [self.say("squares.stars", star) for star in stars]
        return [look.Square(star, name, mark) for star, name, mark in zip(stars, self._names, grid)]


class Grid(SquaresScreen):
    name = "grid"
    help = "squares.help_grid"
    nudge = "squares.number_then_ok"
    _drawn_at = 0  # for the first time, which is long after it was made if the game had to be loaded

    def key(self, key: str) -> Screen | bool:
        game = self.game
        if key == STARS_KEY:
            return Introductions(self.view)
        require(game.picker in self.view.people, "shared.wait_your_turn")
        if key in NUMBER_KEYS:
            self.chosen = None
            require(game.grid_in_play[int(key) - 1] == OPEN_SQUARE, "squares.taken")
            self.chosen = int(key) - 1
        elif self.chosen is None or key not in (OK, BACK):
            return False
        else:
            chosen, self.chosen = self.chosen, None
            if key == OK:
                self.desk.session.play(PICK, game.picker, bytes((chosen,)))
        return True

    def draw(self, page: "Page") -> None:
        game, view = self.game, self.view
        number = sum(game.score)
        squares, chosen = self.squares(game.grid_in_play, number), -1 if self.chosen is None else self.chosen
        self._drawn_at = self._drawn_at or self.desk.now
        opened_at = LONG_AGO if game.grid_in_play.strip(OPEN_SQUARE) else self._drawn_at
        look.board(page, self.say, squares, chosen=chosen, is_live=game.picker in view.people, opened_at=opened_at)
        look.marks(page, view.read_at, squares, landing=[game.last.square] if game.last else [])
        if self.chosen is not None:
            introduction = self.say("squares.introductions", view.stars(number)[self.chosen])
            self.footer(page, self.say("squares.quoted", text=introduction), ((OK, "squares.ask"), GO_BACK))
        elif game.picker in view.people:
            self.footer(page, view.about_mover("squares.pick", game.picker), _MEET, YOUR_TURN)
        else:
            self.footer(page, view.about_mover("squares.picking", game.picker), _MEET, WAITING)


class Introductions(MatchScreen):
    """A row of the grid at a time, with the topics of the deck that each star favours."""

    name = "stars"
    is_overlay = True
    more_key = _NEXT_KEY
    view: "View"

    def __init__(self, view: "View") -> None:
        super().__init__(view)
        self._serial, self._topics = view.game.serial, view.keeper.topics

    @property
    def closed(self) -> bool:  # type: ignore[override]
        """It does not hide a question that the other side has picked meanwhile."""
        return self._serial != self.view.game.serial or not self.view.game.at_rest

    def title(self) -> str:
        return self.say("squares.tonights_stars", number=self.page_number + 1)

    def key(self, key: str) -> bool:
        if key == _NEXT_KEY:
            self.page_number = (self.page_number + 1) % 3
        elif key in (BACK, OK, HELP):
            self._serial = -1
        return key in (_NEXT_KEY, BACK, OK, HELP)

    def draw(self, page: "Page") -> None:
        say, first = self.say, 3 * self.page_number
        for row, star in enumerate(self.view.stars(sum(self.view.game.score))[first : first + 3]):
            heading, says = say("squares.stars", star), say("squares.introductions", star)
            topics = [topic for topic in self._topics if favours(star, topic)]
            look.introduction(page, row, star, heading=heading, says=says, topics=topics)
        self.footer(page, None, ((_NEXT_KEY, "shared.more"), GO_BACK))


class GameWon(SquaresScreen):
    name = "game won"
    help = "squares.help_won"
    nudge = "shared.ok_to_go_on"

    def __init__(self, view: "View", question: "Attempt") -> None:
        super().__init__(view)
        self.about = self._question = question  # that won it

    def key(self, key: str) -> bool:
        if key == OK:
            self.view.game_read = self._question
        return key == OK

    def draw(self, page: "Page") -> None:
        view, question = self.view, self._question
        line = winning_squares(question.grid, self.game.mark(question.picker))
        squares = self.squares(question.grid, question.game_number)
        look.board(page, self.say, squares, line=line)
        landing = [question.square] + [square for square in line if square != question.square]
        look.marks(page, view.read_at, squares, landing=landing, line=line)
        prompt = view.about("squares.wins_by_line" if line in LINES else "squares.wins_by_five", question.picker)
        self.footer(page, prompt, ((OK, "shared.next" if view.match.over else "squares.next_game"),), CONFIRM)
