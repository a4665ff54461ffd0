"""The family table: the people whom a console knows, their results, and any tournament. See docs/develop/formats.md."""

from binascii import crc32

from micropython import const

from twinplay.rules.packing import entry_at, field, fields
from twinplay.rules.seating import COMPUTER, Seating
from twinplay.rules.setup import LARGEST_TEAM, name_on
from twinplay.store.person import FACES, Person

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from twinplay.rules.setup import Setup
    from twinplay.store.tournament import Tournament

VERSION = 1
MOST_PEOPLE = 16
_MOST_VISITORS = 2 * LARGEST_TEAM
_COUNTED_BYTES = const(16)  # four ids. No match comes back into hand after more than one other.
_LAST_NUMBER = const(255)
_MADE_ANEW = const(128)  # numbers then start here, far from any that a saved match has from a table that was lost


class Family:
    """A visitor is someone for whom there was no room. They are called by name, and nothing of theirs is counted."""

    def __init__(self, image: bytes, names: "Sequence[str]" = ()) -> None:
        """Without an image, its people have the names that the journal remembers."""
        self.people: list[Person] = []
        self.visitors: list[Person] = []  # the latest last
        self.tournament: Tournament | None = None
        self.counted = b""  # the ids of the latest matches in the table
        self._last_number = _MADE_ANEW if names else 0
        if image[:1] != bytes((VERSION,)):
            for name in names:
                self.welcome(self.card_for(name))
            return
        self._last_number, records = image[1], fields(image[3:])
        everyone = [Person(*fields(record)) for record in records[2:]]
        self.people, self.visitors = everyone[: image[2]], everyone[image[2] :]
        self.counted = records[0]
        if records[1]:
            from twinplay.store.tournament import unpack_tournament  # late, since it would slow a team's power-on

            self.tournament = unpack_tournament(records[1])

    def pack(self) -> bytes:
        records = [self.counted, self.tournament.pack() if self.tournament else b""]
        records += [person.pack() for person in self.people + self.visitors]
        return bytes((VERSION, self._last_number, len(self.people))) + b"".join([field(each) for each in records])

    @property
    def room(self) -> int:
        return MOST_PEOPLE - len(self.people)

    def named(self, name: str) -> Person | None:
        """Never a visitor."""
        found = [person for person in self.people if person.name == name]
        return found[0] if found else None

    def numbered(self, number: int) -> Person | None:
        for group in (self.people, self.visitors):
            for person in group:
                if person.number == number:
                    return person
        return None

    def members_of(self, setup: "Setup", player: int) -> list[Person | None]:
        """In the order of their turns. One who has been removed is None, and so plays as a guest."""
        members = [self.numbered(number) for number in setup.members[player]]
        is_one_person = setup.teams[player] == 1 and not (player == COMPUTER and Seating(setup.mode).has_computer)
        if is_one_person and setup.names[player] and not any(members):  # as an earlier release saved them
            return [self.named(setup.names[player])]
        return members

    def refresh(self, setup: "Setup") -> None:
        """Bring an earlier set-up up to date with who has been renamed or removed. No name plays twice."""
        names: list[str] = []
        for player in (0, 1):
            was, members = self.members_of(setup, player), []
            for person in was:
                if person and person.name not in names:
                    members.append(person)
                    names.append(person.name)
            setup.members[player] = bytes([person.number for person in members])
            if was and setup.teams[player] == 1:
                setup.names[player] = members[0].name if members else ""

    def card_for(self, name: str) -> bytes:
        """For someone new, with a face that nobody here has."""
        used, first = [person.face for person in self.people], crc32(name.encode()) % FACES
        free = [face % FACES for face in range(first, first + FACES) if face % FACES not in used]
        return field(name.encode()) + bytes((free[0] if free else first,))

    def welcome(self, card: bytes) -> Person:
        """The person of that name, who is added if need be. Nobody is ever dropped to make room."""
        known = self.named(name_on(card))
        if known:
            return known
        person = Person(card)
        earlier = [visitor.number for visitor in self.visitors if visitor.name == person.name]
        person.number = earlier[0] if earlier else self._new_number()
        self.visitors = [visitor for visitor in self.visitors if visitor.name != person.name]
        if self.room:
            self.people.append(person)
        else:
            self.visitors = self.visitors[1 - _MOST_VISITORS :] + [person]
        return person

    def forget(self, person: Person) -> None:
        """With their results, and everyone's against them."""
        self.people.remove(person)
        for other in self.people:
            other.forget(person)
        tournament = self.tournament
        if tournament:
            is_won = tournament.champion not in (0, person.number)  # nobody wins it by being left alone
            tournament.entrants = bytes([number for number in tournament.entrants if number != person.number])
            self.tournament = tournament if is_won or tournament.next_pair() else None

    def note_as_counted(self, match_id: bytes) -> bool:
        """False if it has been counted before."""
        if self.has_counted(match_id):
            return False
        self.counted = (match_id + self.counted)[:_COUNTED_BYTES]
        return True

    def has_counted(self, match_id: bytes) -> bool:
        return entry_at(self.counted, match_id, len(match_id)) >= 0

    def bests(self) -> dict[tuple[int, int], tuple[int, str, Person]]:
        """By kind of feat and game: the greatest, and who has it. Of equals, the one whom the console met first."""
        bests: dict[tuple[int, int], tuple[int, str, Person]] = {}
        for person in self.people:
            for key, (amount, text) in person.feats.entries.items():
                if key not in bests or amount > bests[key][0]:
                    bests[key] = (amount, text, person)
        return bests

    def _new_number(self) -> int:
        while True:
            self._last_number = self._last_number % _LAST_NUMBER + 1
            if not self.numbered(self._last_number):
                return self._last_number
