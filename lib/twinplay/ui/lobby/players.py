"""Who is playing, or how many. Either leads to a set-up that suits them."""

from twinplay import registry
from twinplay.rules import seating
from twinplay.rules.move import Refused, require
from twinplay.rules.seating import Seating, mode_for, team_modes
from twinplay.rules.setup import LARGEST_TEAM, Setup, unpack_setup
from twinplay.ui.lobby import look
from twinplay.ui.lobby.form import form_for, open_modes
from twinplay.ui.lobby.line_up import LineUpScreen
from twinplay.ui.lobby.setup import SettingUp
from twinplay.ui.screen import BACK, GO_BACK, NUMBER_KEYS, OK, Screen
from twinplay.ui.view import team_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from twinplay.store.person import Person
    from twinplay.ui.desk import Desk
    from twinplay.ui.page import Page
    from twinplay.ui.screen import Keys

BY_NAME_KEY = "B"
_WAYS_FOR_TEAMS = {
    seating.LINKED: "shared.way_linked_teams",
    seating.SHARED: "shared.way_teams",
    seating.MC: "shared.way_mc",
}


def first_question(menu: Screen, game: int) -> Screen:
    """A console that knows nobody has no faces to show."""
    return Who(menu, game) if menu.desk.session.store.family.people else HowMany(menu, game)


def _last_setup(desk: "Desk", game: int) -> Setup | None:
    """A tournament's match is none, since its players did not set it up."""
    try:
        setup = unpack_setup(desk.session.profile.last_setups.get(game, b""))
    except Refused:
        return None
    return None if setup.fixture else setup


def _first_proposal(desk: "Desk", game: int) -> Setup:
    setup = _last_setup(desk, game) or Setup(game)
    setup.tally = [0, 0]
    desk.session.store.family.refresh(setup)
    return setup


def _as_before_keys(desk: "Desk", game: int) -> "Keys":
    return ((OK, "shared.as_before"),) if _last_setup(desk, game) else ()


def _as_before(asker: Screen, game: int) -> Screen:
    setup, modes = _first_proposal(asker.desk, game), open_modes(asker.desk, game)
    require(modes, "shared.plug_together")
    if setup.mode not in modes:  # it was on two consoles, and now there is one
        setup.mode = modes[0]
    return SettingUp(asker, form_for(asker.desk, setup, True))


def _mode_for(desk: "Desk", game: int, people: int) -> int:
    modes = open_modes(desk, game)
    mode = mode_for(people, modes, team_modes(registry.package(game)))
    require(mode is not None, "shared.not_that_way" if modes else "shared.plug_together")
    return mode or 0


def _sides(players: "list[Person | None]", mode: int) -> "list[list[Person | None]]":
    """They join each side by turns, but for the last, who is any MC."""
    count = len(players) - Seating(mode).has_mc
    return [[players[at] for at in range(side, count, 2)] or [None] for side in (0, 1)]


def _setting_up(asker: Screen, game: int, players: "list[Person | None]", mode: int, is_fresh: bool) -> Screen:
    """Unless it `is_fresh`, each side keeps the handicap that it had last time."""
    setup = _first_proposal(asker.desk, game)
    if Seating(setup.mode).has_computer != Seating(mode).has_computer:  # the opponent is another, and starts level
        setup.own[1] = bytearray(setup.own[0])
    setup.mode = mode
    form = form_for(asker.desk, setup, False)
    for player, side in enumerate(_sides(players, mode)):
        form.seat(player, side, is_fair=is_fresh)
    return SettingUp(asker, form)


class Who(LineUpScreen):
    name = "who"
    help = "shared.help_who"

    def __init__(self, back: Screen, game: int) -> None:
        super().__init__(back, 2 * LARGEST_TEAM if team_modes(registry.package(game)) else 2)
        self.game_id = self._game = game

    def title(self) -> str:
        return self.say("shared.who_plays", name=self.desk.title_of(self._game))

    def facts(self) -> "dict[str, Any]":
        return {"chosen": len(self.chosen)}

    def badge(self, person: "Person") -> str:
        if person not in self.chosen:
            return ""
        at = self.chosen.index(person)
        return self.say("shared.mc") if at == len(self.chosen) - 1 and self._has_mc() else "▶" if at % 2 else "◀"

    def key(self, key: str) -> Screen | bool:
        self._drop_the_forgotten()
        return super().key(key)

    def finish(self) -> Screen:
        if not self.chosen:
            require(_as_before_keys(self.desk, self._game), self.nudge)
            return _as_before(self, self._game)
        return _setting_up(self, self._game, self.chosen, _mode_for(self.desk, self._game, len(self.chosen)), True)

    def draw(self, page: "Page") -> None:
        self._drop_the_forgotten()
        if self.chosen:
            self.draw_faces(page, self._line_up(), ((OK, "shared.next"),) + self.undo_keys())
        else:
            self.draw_faces(page, self.say(self.nudge), _as_before_keys(self.desk, self._game) + (GO_BACK,))

    def _drop_the_forgotten(self) -> None:
        """Set-up, which leads back here, may have made room for someone else."""
        known = self.family.people + self.family.visitors
        self.chosen = [person for person in self.chosen if not person or person in known]

    def _has_mc(self) -> bool:
        modes, for_teams = open_modes(self.desk, self._game), team_modes(registry.package(self._game))
        return Seating(mode_for(len(self.chosen), modes, for_teams) or 0).has_mc

    def _line_up(self) -> str:
        say, labels = self.say, []
        for side in _sides(self.chosen, seating.MC if self._has_mc() else seating.SHARED):
            names = [person.name for person in side if person]
            guests = say("shared.guests", count=len(side))
            labels.append(names[0] if len(side) == len(names) == 1 else team_name(say, names, len(side)) or guests)
        if len(self.chosen) == 1:
            return say("shared.anyone_else", name=labels[0])
        return say("shared.versus", name=labels[0], other=labels[1])


class HowMany(Screen):
    name = "people"
    help = "shared.help_people"
    nudge = "shared.press_how_many"

    def __init__(self, menu: Screen, game: int) -> None:
        super().__init__(menu.desk)
        self.game_id = self._game = game
        self._menu = menu

    def title(self) -> str:
        return self.desk.title_of(self._game)

    def facts(self) -> "dict[str, Any]":
        return {"ways": [way.cap[0] for way in self._ways()]}

    def key(self, key: str) -> Screen | bool:
        desk, game = self.desk, self._game
        if key in NUMBER_KEYS[: 9 if team_modes(registry.package(game)) else 2]:
            return _setting_up(self, game, [None] * int(key), _mode_for(desk, game, int(key)), False)
        if key == "A":
            require(seating.SHARED in open_modes(desk, game), "shared.not_that_way")
            return _setting_up(self, game, [None, None], seating.SHARED, False)
        if key == BY_NAME_KEY:
            return Who(self._menu, game)
        return _as_before(self, game) if key == OK else key == BACK and self._menu

    def draw(self, page: "Page") -> None:
        ways = self._ways()
        look.people(page, self.say("shared.how_many"), ways)
        keys = _as_before_keys(self.desk, self._game) + ((BY_NAME_KEY, "shared.by_name"), GO_BACK)
        self.footer(page, "" if ways else self.say("shared.plug_together"), keys)

    def _ways(self) -> list[look.Pictured]:
        """Only those that can start now."""
        say, modes, ways = self.say, open_modes(self.desk, self._game), []
        if seating.SOLO in modes:
            ways.append(look.Pictured("1", say("shared.way_solo"), "solo"))
        if seating.LINKED in modes:
            ways.append(look.Pictured("2", say("shared.way_linked"), "linked"))
        if seating.SHARED in modes:
            ways.append(look.Pictured("A" if seating.LINKED in modes else "2", say("shared.way_shared"), "shared"))
        for_teams = mode_for(3, modes, team_modes(registry.package(self._game)))
        if for_teams is not None:
            ways.append(look.Pictured("3-9", say(_WAYS_FOR_TEAMS[for_teams]), "teams"))
        return ways
