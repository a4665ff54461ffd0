"""Choosing who is playing, by their faces."""

from twinplay.content.language import language
from twinplay.rules.move import require
from twinplay.rules.seating import COMPUTER
from twinplay.rules.setup import LARGEST_TEAM
from twinplay.ui.lobby import look
from twinplay.ui.lobby.naming import Naming
from twinplay.ui.lobby.people import NEW_KEY, FacesScreen, new_person
from twinplay.ui.screen import BACK, GO_BACK, OK, Screen, letter_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from twinplay.store.person import Person
    from twinplay.ui.lobby.form import Form
    from twinplay.ui.page import Page
    from twinplay.ui.screen import Keys

GUEST_KEY, TEAM_KEY = "B", "D"


class LineUpScreen(FacesScreen):
    """A face's key chooses that person, or lets them go again. A letter starts a new name."""

    takes_typing = True
    shortcuts = ((NEW_KEY, "+"), (GUEST_KEY, "-"), (FacesScreen.more_key, ">"), (TEAM_KEY, "="))
    takes_guests = True

    def __init__(self, back: Screen, most: int) -> None:
        super().__init__(back)
        self.chosen: list[Person | None] = []  # in order; None is a guest
        self._most = most
        self.language, self.accented = self.desk.language, language(self.desk.language).accented

    def others(self) -> list[look.Face]:
        guests = self.chosen.count(None)
        guest = look.Face(GUEST_KEY, look.GUEST, self.say("shared.guest"), "×%d" % guests if guests else "")
        return [look.Face(NEW_KEY, look.NEWCOMER, self.say("shared.new"), "")] + [guest] * self.takes_guests

    def badge(self, person: "Person") -> str:
        return "✓" if person in self.chosen else ""

    def finish(self) -> Screen:
        raise NotImplementedError

    def choose(self, person: "Person | None") -> Screen:
        if self._most == 1:
            self.chosen = []
        if person is None or person not in self.chosen:
            require(len(self.chosen) < self._most, "shared.no_more_players")
            self.chosen.append(person)
        return self

    def playing(self) -> list[int]:
        """The numbers of all who have been chosen for the match so far."""
        return [person.number for person in self.chosen if person]

    def key(self, key: str) -> Screen | bool:
        person = self.person_for(key)
        if person and person in self.chosen:
            self.chosen.remove(person)
        elif person or (key == GUEST_KEY and self.takes_guests):
            self.choose(person)
        elif key == NEW_KEY or letter_of(key):
            require(len(self.chosen) < max(self._most, 2), "shared.no_more_players")
            return new_person(self, letter_of(key), self.choose, self.playing(), self.takes_guests)
        elif key == BACK and self.chosen:
            self.chosen.pop()
        else:
            return self.back if key == BACK else self.finish() if key == OK else self.turn_the_page(key)
        return True

    def undo_keys(self) -> "Keys":
        return ((BACK, "shared.undo"),) if self.chosen else (GO_BACK,)


class Side(LineUpScreen):
    """One side of a set-up, and then the other. A side for which nothing is chosen stays as it was."""

    name = "names"

    def __init__(self, back: Screen, form: "Form", player: int) -> None:
        super().__init__(back, LARGEST_TEAM if form.allows_teams else 1)
        self._form, self._player = form, player
        self._team_name = ""

    def title(self) -> str:
        if self._form.seating.you is None:
            return self.say("shared.on_side", number=self._player + 1)
        return self.say("shared.on_their_side" if self._player else "shared.on_this_side")

    def facts(self) -> "dict[str, Any]":
        chosen = [person.name if person else "" for person in self.chosen]
        return {"player": self._player, "chosen": chosen, "team_name": self._team_name}

    def others(self) -> list[look.Face]:
        team = look.Face(TEAM_KEY, look.TEAM, self._team_name or self.say("shared.team_name"), "")
        return super().others() + [team] * (len(self.chosen) > 1)

    def choose(self, person: "Person | None") -> Screen:
        require(not (person and self._player and person.number in self._opposite()), "shared.on_the_other_side")
        return super().choose(person)

    def playing(self) -> list[int]:
        return super().playing() + self._opposite()

    def key(self, key: str) -> Screen | bool:
        if key == TEAM_KEY and len(self.chosen) > 1:
            return Naming(self, "shared.teams_name", "", self._name_the_team)
        return super().key(key)

    def finish(self) -> Screen:
        form = self._form
        if self.chosen:
            form.seat(self._player, self.chosen, self._team_name)
        if self._player:
            return self.back
        if form.seating.has_computer:
            return Naming(self.back, "shared.computers_name", "", self._name_the_computer)
        return Side(self.back, form, 1)

    def draw(self, page: "Page") -> None:
        keep = self.say("shared.choose_or_keep", name=self._form.person(self._player))
        self.draw_faces(page, "" if self.chosen else keep, ((OK, "shared.ok"),) + self.undo_keys())

    def _opposite(self) -> list[int]:
        return list(self._form.setup.members[1 - self._player])

    def _name_the_team(self, name: str) -> Screen:
        self._team_name = name
        return self

    def _name_the_computer(self, name: str) -> Screen:
        self._form.seat(COMPUTER, [None], is_fair=False)
        self._form.setup.names[COMPUTER] = name
        return self.back
