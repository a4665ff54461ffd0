"""The rows of Hangman's set-up."""

from micropython import const

from twinplay.content.language import is_installed
from twinplay.games.hangman import FEWEST_MISSES, MISSES, MOST_MISSES, SETS
from twinplay.rules.move import require
from twinplay.ui.lobby import form
from twinplay.ui.lobby.form import FIRST, MODE, OWN_ROWS, Row, stepped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.rules.setup import Setup
    from twinplay.ui.desk import Desk

BOTH_MISSES, THEIR_MISSES, SETTER = OWN_ROWS, OWN_ROWS + 1, OWN_ROWS + 2
_NOBODY = const(2)  # sets every word, in the boxed game


class Form(form.Form):
    def __init__(self, desk: "Desk", setup: "Setup", as_before: bool) -> None:
        super().__init__(desk, setup, as_before)
        self._apart = setup.own[0][MISSES] != setup.own[1][MISSES]  # so the first row of misses is player 0's alone
        self._set_setter(self._setter() if desk.list_setter is None else desk.list_setter)
        library = desk.session.library
        if not (as_before or library.has_solo_words(setup.language)) and library.has_solo_words():
            listed = library.solo_words().language  # a class has its list in the language that it is learning
            setup.language = listed if is_installed(listed) else setup.language

    def rows(self) -> list[Row]:
        say, (mine, theirs), setter = self.say, self.setup.own, self._setter()
        first = self.first_row("shared.row_first" if self.seating.has_computer else "hangman.row_first")
        if setter != _NOBODY:
            first.shown = self.person(1 - setter)
        label = say("hangman.row_own_misses", name=self.person(0)) if self._apart else say("hangman.row_misses")
        misses = Row(BOTH_MISSES, label, mine[MISSES])
        game = say("hangman.both_set") if setter == _NOBODY else self.person(setter)
        return (
            [self.mode_row(), first, self.wins_row(), misses]
            + self.level_rows()
            + [
                Row(THEIR_MISSES, say("hangman.row_own_misses", name=self.person(1)), theirs[MISSES]),
                Row(SETTER, say("hangman.row_game"), None if setter == _NOBODY else setter, game),
                self.names_row(),
                self.language_row(),
            ]
        )

    def step(self, kind: int, by: int) -> None:
        (mine, theirs), setter = self.setup.own, self._setter()
        if kind == BOTH_MISSES:
            mine[MISSES] = stepped(mine[MISSES], by, FEWEST_MISSES, MOST_MISSES)
            theirs[MISSES] = theirs[MISSES] if self._apart else mine[MISSES]
        elif kind == THEIR_MISSES:
            theirs[MISSES], self._apart = stepped(theirs[MISSES], by, FEWEST_MISSES, MOST_MISSES), True
        elif kind == SETTER:
            self._set_setter(stepped(setter, by, int(self.seating.has_computer), _NOBODY))
        else:
            require(kind != FIRST or setter == _NOBODY, "hangman.guesser_starts")
            super().step(kind, by)
            if kind == MODE:
                self._set_setter(setter)

    def set_handicap(self, player: int, of_members: list[int]) -> None:
        """Whoever is allowed more misses is taken to be the younger, and starts."""
        super().set_handicap(player, of_members)
        mine, theirs = [own[MISSES] for own in self.setup.own]
        self._apart, self.setup.first = mine != theirs, int(theirs > mine and not self.seating.has_computer)

    def summary(self) -> str:
        setup, setter = self.setup, self._setter()
        if setter == _NOBODY:
            message = "hangman.you_start" if setup.first else "hangman.they_start"
        else:
            message = "hangman.you_set" if setter else "hangman.they_set"
        mine, theirs = setup.own[1][MISSES], setup.own[0][MISSES]
        return self.say(message, wins=setup.wins, mine=mine, theirs=theirs)

    def _setter(self) -> int:
        return 0 if self.setup.own[0][SETS] else 1 if self.setup.own[1][SETS] else _NOBODY

    def _set_setter(self, setter: int) -> None:
        if self.seating.has_computer:
            setter = setter or 1  # the computer sets, so that a child can just guess
        for player in (0, 1):
            self.setup.own[player][SETS] = player == setter
