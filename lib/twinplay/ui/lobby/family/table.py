"""The family table, each person's page of it, and the records."""

from micropython import const

from twinplay import registry
from twinplay.ui.lobby.family import look
from twinplay.ui.lobby.people import MORE_KEY, NEW_KEY, Editing, new_person
from twinplay.ui.look import notice
from twinplay.ui.screen import BACK, GO_BACK, NUMBER_KEYS, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    from twinplay.store.person import Person
    from twinplay.ui.page import Page
    from twinplay.ui.screen import Keys

    Entry = TypeVar("Entry")

_EDIT_KEY = const("A")


def _feats() -> list[tuple[tuple[int, int], str, str]]:
    """Of every game: each one's key, and the names of the messages for its title and for an amount of it."""
    feats = []
    for game, _ in registry.installed():
        for kind, (title, amount) in enumerate(getattr(registry.package(game), "FEATS", ())):
            feats.append(((kind, game), title, amount))
    return feats


class SheetScreen(Screen):
    """A list that may take several pages."""

    help = "shared.help_table"
    more_key = MORE_KEY
    first_pages = 0  # that come before the list

    def __init__(self, back: Screen) -> None:
        super().__init__(back.desk)
        self.back = back
        self.family = self.desk.session.store.family

    def count(self) -> int:
        raise NotImplementedError

    def key(self, key: str) -> Screen | bool:
        if key == MORE_KEY and self._pages() > 1:
            self.page_number = (self.page_number + 1) % self._pages()
            return True
        return key == BACK and self.back

    def on_this_page(self, entries: "Sequence[Entry]") -> "Sequence[Entry]":
        page = min(self.page_number, self._pages() - 1) - self.first_pages  # someone may have been removed
        return entries[page * look.LINES_A_PAGE :][: look.LINES_A_PAGE]

    def sheet_footer(self, page: "Page", keys: "Keys" = ()) -> None:
        self.footer(page, None, keys + ((MORE_KEY, "shared.more"),) * (self._pages() > 1) + (GO_BACK,))

    def _pages(self) -> int:
        return max(self.first_pages + (self.count() + look.LINES_A_PAGE - 1) // look.LINES_A_PAGE, 1)


class Table(SheetScreen):
    name = "table"

    def count(self) -> int:
        return len(self.family.people)

    def title(self) -> str:
        return self.say("shared.family_table")

    def key(self, key: str) -> Screen | bool:
        shown = self._shown()
        if key in NUMBER_KEYS[: len(shown)]:
            return PersonsPage(self, shown[int(key) - 1])
        return new_person(self, "", lambda _: self) if key == NEW_KEY else super().key(key)

    def draw(self, page: "Page") -> None:
        say, people = self.say, zip(NUMBER_KEYS, self._shown())
        lines = [look.Line(key, each.face, each.name, (each.won, each.played, each.streak)) for key, each in people]
        if lines:
            look.table(
                page, (say("shared.column_won"), say("shared.column_played"), say("shared.column_streak")), lines
            )
        else:
            notice(page, "podium", say("shared.nobody_yet"), say("shared.add_people"))
        self.sheet_footer(page, ((NEW_KEY, "shared.new_person"),))

    def _shown(self) -> "Sequence[Person]":
        """Most wins first, and of those level, whoever needed the fewest matches."""
        return self.on_this_page(sorted(self.family.people, key=lambda each: (-each.won, each.played, each.name)))


class PersonsPage(SheetScreen):
    """Their own figures, and then their results against each person whom they have met."""

    name = "results"
    first_pages = 1

    def __init__(self, back: Screen, person: "Person") -> None:
        super().__init__(back)
        self._person = person

    def count(self) -> int:
        return len(self._meetings())

    def title(self) -> str:
        return self.say("shared.against", name=self._person.name) if self.page_number else self._person.name

    def key(self, key: str) -> Screen | bool:
        if key == _EDIT_KEY:
            return Editing(self, self._person, lambda: self, lambda editing: Removing(editing, self._person, self.back))
        return super().key(key)

    def draw(self, page: "Page") -> None:
        say, person = self.say, self._person
        if self.page_number:
            look.table(page, (say("shared.column_won"), say("shared.column_lost")), self.on_this_page(self._meetings()))
        else:
            look.portrait(page, person.face, say("shared.won_of", wins=person.won, count=person.played), self._points())
        self.sheet_footer(page, ((_EDIT_KEY, "shared.change"),))

    def _points(self) -> list[str]:
        say, person = self.say, self._person
        points = [say("shared.streaks", number=person.streak, count=person.best_streak)]
        if person.played_alone:
            points.append(say("shared.won_alone", wins=person.won_alone, count=person.played_alone))
        if person.titles:
            points.append(say("shared.titles", count=person.titles))
        for key, _, message in _feats():
            if key in person.feats.entries:
                amount, text = person.feats.entries[key]
                points.append(say(message, count=amount, text=text))
        return points[:9]

    def _meetings(self) -> list[look.Line]:
        person, lines = self._person, []
        for other in self.family.people:
            results = (person.wins_against(other), other.wins_against(person))
            if any(results):
                lines.append(look.Line("", other.face, other.name, results))
        return lines


class Removing(Screen):
    name = "remove"
    help = "shared.help_forget"

    def __init__(self, back: Screen, person: "Person", table: Screen) -> None:
        super().__init__(back.desk)
        self._back, self._person, self._table = back, person, table

    def title(self) -> str:
        return self._person.name

    def key(self, key: str) -> Screen | bool:
        if key != OK:
            return key == BACK and self._back
        store = self.desk.session.store
        store.family.forget(self._person)
        store.save_family()
        return self._table

    def draw(self, page: "Page") -> None:
        heading = self.say("shared.remove_them", name=self._person.name)
        notice(page, "door", heading, self.say("shared.results_go_too"))
        self.footer(page, "", ((OK, "shared.remove"), GO_BACK))


class Records(SheetScreen):
    name = "records"

    def __init__(self, back: Screen) -> None:
        super().__init__(back)
        self._boasts = self._find_boasts() if self.family.people else []

    def count(self) -> int:
        return len(self._boasts)

    def title(self) -> str:
        return self.say("shared.records")

    def draw(self, page: "Page") -> None:
        if self._boasts:
            look.boasts(page, self.on_this_page(self._boasts))
        else:
            notice(page, "trophy", self.say("shared.no_records"), self.say("shared.play_by_name"))
        self.sheet_footer(page)

    def _find_boasts(self) -> list[look.Boast]:
        say, people, bests = self.say, self.family.people, self.family.bests()
        runner, champion = max(people, key=lambda each: each.best_streak), max(people, key=lambda each: each.titles)
        found = [
            ("shared.longest_streak", "shared.in_a_row", (runner.best_streak, "", runner)),
            ("shared.most_titles", "shared.titles", (champion.titles, "", champion)),
        ]
        found += [(title, message, bests[key]) for key, title, message in _feats() if key in bests]
        return [
            look.Boast(
                holder.face,
                say("shared.record_holder", text=say(title), name=holder.name),
                say(message, count=amount, text=text),
            )
            for title, message, (amount, text, holder) in found
            if amount
        ]
