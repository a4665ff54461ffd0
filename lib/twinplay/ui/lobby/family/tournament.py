"""A tournament: who takes part, what they play, the standings with the next match, and the champion."""

from micropython import const

from twinplay import registry
from twinplay.rules.move import require
from twinplay.rules.seating import LINKED, SHARED, Seating, mode_for
from twinplay.rules.setup import Setup
from twinplay.store.tournament import FEWEST_ENTRANTS, MOST_ENTRANTS, MOST_LIVES, Tournament
from twinplay.ui import lists, sound
from twinplay.ui.lobby.dials import DialScreen
from twinplay.ui.lobby.family import look
from twinplay.ui.lobby.form import form_for, open_modes, stepped
from twinplay.ui.lobby.line_up import LineUpScreen
from twinplay.ui.look import CONFIRM, confetti
from twinplay.ui.screen import BACK, GO_BACK, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from twinplay.store.person import Person
    from twinplay.ui.page import Page

END_KEY = "D"
_GAMES_ROW = const(0)
_LIVES_ROW = const(2)
_MOST_WITH_TWO_LIVES = const(5)  # entrants, for whom they are proposed: that makes eight or nine matches


def first_screen(back: Screen) -> Screen:
    tournament = back.desk.session.store.family.tournament
    if not tournament:
        return Entrants(back)
    return Champion(back, tournament) if tournament.champion else Standings(back, tournament)


class Entrants(LineUpScreen):
    name = "entrants"
    help = "shared.help_tournament"
    nudge = "shared.three_to_eight"
    takes_guests = False

    def __init__(self, back: Screen) -> None:
        super().__init__(back, MOST_ENTRANTS)

    def title(self) -> str:
        return self.say("shared.who_enters")

    def facts(self) -> "dict[str, Any]":
        return {"chosen": [person.name for person in self.chosen if person]}

    def finish(self) -> Screen:
        require(len(self.chosen) >= FEWEST_ENTRANTS, self.nudge)
        return Planning(self, bytes(self.playing()))

    def draw(self, page: "Page") -> None:
        is_enough = len(self.chosen) >= FEWEST_ENTRANTS
        prompt = self.say("shared.entrants", count=len(self.chosen)) if is_enough else self.say(self.nudge)
        self.draw_faces(page, prompt, ((OK, "shared.next"),) * is_enough + self.undo_keys())


class Planning(DialScreen):
    name = "planning"
    help = "shared.help_tournament"

    def __init__(self, entrants: Entrants, numbers: bytes) -> None:
        super().__init__(entrants.desk)
        self._entrants = entrants
        games = [game for game, _ in registry.installed() if {LINKED, SHARED} & set(registry.package(game).MODES)]
        self._programmes = [bytes(games)] + [bytes((game,)) for game in games]
        lives = MOST_LIVES if len(numbers) <= _MOST_WITH_TWO_LIVES else 1
        self._plan = Tournament(numbers, self._programmes[0], lives, is_quick=True)

    def title(self) -> str:
        return self.say("shared.tournament")

    def facts(self) -> "dict[str, Any]":
        plan = self._plan
        return {"plan": [[registry.name_of(game) for game in plan.games], plan.is_quick, plan.lives]}

    def key(self, key: str) -> Screen | bool:
        if key == OK:
            store = self.desk.session.store
            store.family.tournament = self._plan
            store.save_family()
            return Standings(self._entrants.back, self._plan)
        return self._entrants if key == BACK else self.turn_a_dial(key, _LIVES_ROW + 1)

    def step(self, row: int, by: int) -> None:
        plan, programmes = self._plan, self._programmes
        if row == _GAMES_ROW:
            plan.games = programmes[(programmes.index(plan.games) + by) % len(programmes)]
        elif row == _LIVES_ROW:
            plan.lives = stepped(plan.lives, by, 1, MOST_LIVES)
        else:
            plan.is_quick = not plan.is_quick

    def draw(self, page: "Page") -> None:
        say, plan = self.say, self._plan
        games = self.desk.title_of(plan.games[0]) if len(plan.games) == 1 else say("shared.games_by_turns")
        rows = (
            lists.Setting("1", say("shared.row_games"), games, 0),
            lists.Setting(
                "2", say("shared.row_matches"), say("shared.quick" if plan.is_quick else "shared.full_length"), 0
            ),
            lists.Setting("3", say("shared.row_lives"), plan.lives, 0),
        )
        lists.rows(page, rows, self.row)
        most = len(plan.entrants) * plan.lives - 1
        self.footer(page, say("shared.most_matches", count=most), ((OK, "shared.start"), GO_BACK))


class TournamentScreen(Screen):
    help = "shared.help_tournament"

    def __init__(self, back: Screen, tournament: Tournament) -> None:
        super().__init__(back.desk)
        self.back, self.tournament = back, tournament

    def entrant(self, number: int) -> "Person":
        person = self.desk.session.store.family.numbered(number)
        assert person
        return person

    def end(self) -> Screen:
        store = self.desk.session.store
        store.family.tournament = None
        store.save_family()
        return self.back


class Standings(TournamentScreen):
    """The next match is on two consoles if they are linked, and otherwise on this one."""

    name = "standings"
    _is_ending = False

    @property
    def drafting(self) -> bool:
        return self._is_ending

    def title(self) -> str:
        return self.say("shared.fixture", number=self.tournament.fixture)

    def facts(self) -> "dict[str, Any]":
        return {"pair": [self.entrant(number).name for number in self.tournament.next_pair()]}

    def key(self, key: str) -> Screen | bool:
        if key == OK:
            return self.end() if self._is_ending else self._start_the_match()
        was_ending, self._is_ending = self._is_ending, key == END_KEY
        return self._is_ending or (key == BACK and (was_ending or self.back))

    def draw(self, page: "Page") -> None:
        say, tournament, (game, mode) = self.say, self.tournament, self._game_and_mode()
        pair = [self.entrant(number) for number in tournament.next_pair()]
        where = "shared.at_two_consoles" if mode is None or Seating(mode).needs_link else "shared.at_this_console"
        where = say(where, text=self.desk.title_of(game), name=pair[0].name, other=pair[1].name)
        look.fixture(
            page, [each.name for each in pair], [each.face for each in pair], say("shared.against_sign"), where
        )
        entries = []
        for number in tournament.standings():
            name, wins, lives = self.entrant(number).name, tournament.wins(number), tournament.lives_left(number)
            entries.append(look.Standing(name, wins, lives, say("shared.standing", name=name, wins=wins, count=lives)))
        look.standings(page, entries)
        if self._is_ending:
            self.footer(page, say("shared.end_tournament"), ((OK, "shared.end"), GO_BACK), CONFIRM)
        else:
            self.footer(page, None, ((OK, "shared.play"), (END_KEY, "shared.end"), GO_BACK))

    def _game_and_mode(self) -> tuple[int, int | None]:
        """A game that has been taken off the console gives way to the first."""
        game = self.tournament.game if registry.name_of(self.tournament.game) else registry.installed()[0][0]
        return game, mode_for(2, open_modes(self.desk, game), ())

    def _start_the_match(self) -> bool:
        tournament, (game, mode) = self.tournament, self._game_and_mode()
        require(mode is not None, "shared.plug_together")
        setup = Setup(game)
        setup.mode, setup.fixture = mode or 0, tournament.fixture
        setup.wins = 1 if tournament.is_quick else setup.wins
        form = form_for(self.desk, setup, False)
        for player, number in enumerate(tournament.next_pair()):
            form.seat(player, [self.entrant(number)])
        form.finish()
        self.desk.session.start(setup)
        return True


class Champion(TournamentScreen):
    name = "champion"
    nudge = "shared.ok_to_go_on"

    def __init__(self, back: Screen, tournament: Tournament) -> None:
        super().__init__(back, tournament)
        self.desk.play(sound.WIN)

    def title(self) -> str:
        return self.say("shared.tournament")

    def facts(self) -> "dict[str, Any]":
        return {"champion": self.entrant(self.tournament.champion).name}

    def key(self, key: str) -> Screen | bool:
        return key in (OK, BACK) and self.end()

    def draw(self, page: "Page") -> None:
        say, (champion, *others) = self.say, [self.entrant(number) for number in self.tournament.standings()]
        remarks = [say("shared.titles", count=champion.titles)] * (champion.titles > 1)
        remarks += [say("shared.runner_up", name=other.name) for other in others[:1]]
        look.champion(page, champion.face, say("shared.champion", name=champion.name), remarks)
        confetti(page, self.made_at)
        self.footer(page, "", ((OK, "shared.done"),))
