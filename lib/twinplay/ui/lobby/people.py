"""The screens that everything to do with people shares: choosing among their faces, and adding one."""

from micropython import const

from twinplay import registry
from twinplay.rules.move import require
from twinplay.store.person import FACES
from twinplay.ui import lists
from twinplay.ui.lobby import look
from twinplay.ui.lobby.dials import DialScreen
from twinplay.ui.lobby.form import handicap_of, stepped
from twinplay.ui.lobby.naming import Naming
from twinplay.ui.look import CONFIRM
from twinplay.ui.page import TOUCH
from twinplay.ui.screen import BACK, GO_BACK, NUMBER_KEYS, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from twinplay.store.person import Person
    from twinplay.ui.page import Page
    from twinplay.ui.screen import Keys

NEW_KEY, MORE_KEY = "A", "C"
_RENAME_KEY = const("A")
_REMOVE_KEY = const("B")
_SAVE_MS = const(1500)  # after the last change. Saving erases flash, which is too slow for every press.


class FacesScreen(Screen):
    """Nine faces to a page, as the pad's 1 to 9 lie. Any other choices follow, with keys of their own."""

    help = "shared.help_faces"
    nudge = "shared.choose_a_face"
    more_key = MORE_KEY

    def __init__(self, back: Screen) -> None:
        super().__init__(back.desk)
        self.back, self.game_id = back, back.game_id
        self.family = self.desk.session.store.family

    def people(self) -> "list[Person]":
        return self.family.people

    def others(self) -> list[look.Face]:
        return []

    def badge(self, person: "Person") -> str:
        """What marks one who has been chosen."""
        raise NotImplementedError

    def person_for(self, key: str) -> "Person | None":
        at = look.FACES_A_PAGE * self.page_number + NUMBER_KEYS.find(key)
        return self.people()[at] if key in NUMBER_KEYS and at < len(self.people()) else None

    def turn_the_page(self, key: str) -> bool:
        pages = self._pages()
        self.page_number = (self.page_number + (key == MORE_KEY)) % pages
        return key == MORE_KEY and pages > 1

    def draw_faces(self, page: "Page", prompt: str, keys: "Keys", kind: int = 0) -> None:
        first = look.FACES_A_PAGE * self.page_number
        shown = zip(NUMBER_KEYS, self.people()[first:])
        faces = [look.Face(key, person.face, person.name, self.badge(person)) for key, person in shown]
        look.faces(page, (faces + self.others()[max(first - len(self.people()), 0) :])[: look.FACES_A_PAGE])
        self.footer(page, prompt, keys + ((MORE_KEY, "shared.more"),) * (self._pages() > 1), kind)

    def _pages(self) -> int:
        return max(len(self.people()) + len(self.others()) - 1, 0) // look.FACES_A_PAGE + 1


def new_person(
    back: Screen, typed: str, done: "Callable[[Person], Screen]", playing: "Sequence[int]" = (), may_visit: bool = False
) -> Screen:
    """Asks for a name, and then for the rest. A name that is known already is that person.

    A full console does not offer to forget the numbers that are `playing`. One who `may_visit` can play without a place
    in the table.
    """
    store = back.desk.session.store
    family = store.family

    def named(name: str) -> Screen:
        if not name:
            return back
        visiting = [visitor for visitor in family.visitors if visitor.name == name and visitor.number in playing]
        if known := family.named(name) or (visiting[0] if visiting else None):
            return done(known)
        kept = [person.name for person in family.people if person.number in playing]
        asking = Forgetting(back, [name] + kept, lambda: added(name), may_visit)
        return asking if asking.is_needed else added(name)

    def added(name: str) -> Screen:
        person = family.welcome(family.card_for(name))
        store.save_family()
        return Editing(back, person, lambda: done(person)) if person in family.people else done(person)

    return Naming(back, "shared.new_person", typed, named)


class Forgetting(FacesScreen):
    """The console is full. It asks whom to forget until the newcomers have room, or the answer is nobody."""

    name = "forget"
    help = "shared.help_forget"
    nudge = "shared.choose_whom_to_forget"

    def __init__(
        self, back: Screen, names: "Sequence[str]", done: "Callable[[], Screen | bool]", may_decline: bool
    ) -> None:
        """`names` are of all who are about to play."""
        super().__init__(back)
        self._names, self._done, self._may_decline = names, done, may_decline
        self._chosen: Person | None = None

    @property
    def drafting(self) -> bool:
        return self._chosen is not None

    @property
    def newcomers(self) -> list[str]:
        """Those for whom there is no room."""
        return [name for name in self._names if not self.family.named(name)][self.family.room :]

    @property
    def is_needed(self) -> bool:
        return bool(self.newcomers and self.people())

    def people(self) -> "list[Person]":
        return [person for person in self.family.people if person.name not in self._names]

    def badge(self, person: "Person") -> str:
        return "×" if person is self._chosen else ""

    def title(self) -> str:
        return self.say("shared.no_room")

    def key(self, key: str) -> Screen | bool:
        chosen = self._chosen
        if key == OK and chosen:
            self.forget(chosen)
            self.desk.session.store.save_family()
            self._chosen, self.page_number = None, 0
            return self.is_needed or self._done()
        if key == OK:
            return self._may_decline and self._done()
        self._chosen = self.person_for(key)
        if key == BACK:
            return bool(chosen) or self.leave()
        return bool(self._chosen) or self.turn_the_page(key)

    def forget(self, person: "Person") -> None:
        self.family.forget(person)

    def leave(self) -> Screen | bool:
        return self.back

    def draw(self, page: "Page") -> None:
        if self._chosen:
            prompt = self.say("shared.forget_them", name=self._chosen.name)
            self.draw_faces(page, prompt, ((OK, "shared.forget"), GO_BACK), CONFIRM)
        else:
            keys = ((OK, "shared.nobody"),) * self._may_decline + (GO_BACK,)
            self.draw_faces(page, self.say("shared.forget_whom", name=(self.newcomers or [""])[0]), keys)


class Editing(DialScreen):
    """A person's face and handicaps. With `remove`, which gives the screen for that, they can be renamed too."""

    name = "person"
    help = "shared.help_person"

    def __init__(
        self,
        back: Screen,
        person: "Person",
        done: "Callable[[], Screen]",
        remove: "Callable[[Screen], Screen] | None" = None,
    ) -> None:
        super().__init__(back.desk)
        self._person, self._done, self._remove = person, done, remove
        self._games = [game for game, _ in registry.installed() if hasattr(registry.package(game), "HANDICAP")]

    def title(self) -> str:
        return self._person.name

    def key(self, key: str) -> Screen | bool:
        if key in (OK, BACK):
            self.desk.save_family()
            return self._done()
        if self._remove and key == _RENAME_KEY:
            return Naming(self, "shared.new_name", self._person.name, self._rename)
        if self._remove and key == _REMOVE_KEY:
            return self._remove(self)
        return self.turn_a_dial(key, 1 + len(self._games))

    def draw(self, page: "Page") -> None:
        say, person = self.say, self._person
        rows = [lists.Setting("1", say("shared.row_face"), person.face + 1, 0)]
        for key, game in zip(NUMBER_KEYS[1:], self._games):
            (_, _, _, label, values), value = registry.package(game).HANDICAP, handicap_of(person, game)
            rows.append(lists.Setting(key, say(label), say(values, value) if values else value, 0))
        look.person(page, person.face, rows, self.row)
        more = ((_RENAME_KEY, "shared.rename"), (_REMOVE_KEY, "shared.remove")) if self._remove else ()
        prompt = "" if more and page.input == TOUCH else say(self.nudge if self.row < 0 else "shared.step_again")
        self.footer(page, prompt, ((OK, "shared.done"),) + more)

    def step(self, row: int, by: int) -> None:
        person, self.desk.saves_family_at = self._person, self.desk.now + _SAVE_MS
        if row:
            game = self._games[row - 1]
            _, least, most, _, _ = registry.package(game).HANDICAP
            person.handicaps[game] = stepped(handicap_of(person, game), by, least, most)
        else:
            person.face = stepped(person.face, by, 0, FACES - 1)

    def _rename(self, name: str) -> Screen:
        store = self.desk.session.store
        require(store.family.named(name) in (None, self._person), "shared.name_taken")
        self._person.name = name or self._person.name
        store.save_family()
        return self
