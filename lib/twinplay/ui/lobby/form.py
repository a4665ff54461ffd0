"""The rows of a set-up, and what stepping each does. A game's own form chooses among them and adds others."""

from twinplay import registry
from twinplay.content.language import installed, name_of
from twinplay.link.link import LINKED
from twinplay.rules.seating import COMPUTER, MODES, Seating, team_modes
from twinplay.rules.setup import LEVELS, MOST_WINS, Setup
from twinplay.ui.view import team_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.store.person import Person
    from twinplay.ui.desk import Desk

MODE, FIRST, WINS, LEVEL, NAMES, LANGUAGE = 0, 1, 2, 3, 4, 7  # kinds of row
OWN_ROWS = 8  # a game numbers its own kinds from here
_SEATINGS = [Seating(mode) for mode in range(len(MODES))]


class Row:
    def __init__(self, kind: int, label: str, value: object, shown: str = "") -> None:
        self.kind = kind
        self.label = label
        self.value = value  # as plain data, for the robot
        self.shown = shown or value  # text, or a number


def stepped(value: int, by: int, least: int, most: int) -> int:
    """Past the most comes the least, and the other way about."""
    return least + (value + by - least) % (most - least + 1)


def handicap_of(person: "Person | None", game: int) -> int:
    """A guest has the usual one, as has anyone who has not chosen another."""
    package = registry.package(game)
    option, least, most, _, _ = package.HANDICAP
    value = person.handicaps.get(game, -1) if person else -1
    return value if least <= value <= most else int(package.OWN[option])


def open_modes(desk: "Desk", game: int) -> list[int]:
    """Those of the game's modes that can start now."""
    is_linked = desk.link.status == LINKED
    return [mode for mode in registry.package(game).MODES if is_linked or not _SEATINGS[mode].needs_link]


class Form:
    def __init__(self, desk: "Desk", setup: Setup, as_before: bool) -> None:
        self.desk = desk
        self.say = desk.say
        self.setup = setup
        self._team_modes = team_modes(registry.package(setup.game))
        if not as_before:
            setup.language = desk.language

    @property
    def seating(self) -> Seating:
        return _SEATINGS[self.setup.mode]

    @property
    def allows_teams(self) -> bool:
        return self.setup.mode in self._team_modes

    def rows(self) -> list[Row]:
        """Nine at most, since each has a number key."""
        return [self.mode_row(), self.first_row(), self.wins_row()] + self.level_rows() + [self.names_row()]

    def step(self, kind: int, by: int) -> None:
        setup = self.setup
        if kind == MODE:
            modes = open_modes(self.desk, setup.game) or [setup.mode]
            setup.mode = modes[(modes.index(setup.mode) + by) % len(modes) if setup.mode in modes else 0]
        elif kind == FIRST:
            setup.first = 1 - setup.first
        elif kind == WINS:
            setup.wins = stepped(setup.wins, by, 1, MOST_WINS)
        elif kind == LEVEL:
            setup.level = stepped(setup.level, by, 0, len(LEVELS) - 1)
        elif kind == LANGUAGE:
            codes = installed()
            setup.language = codes[(codes.index(setup.language) + by) % len(codes)]

    def seat(self, player: int, side: "list[Person | None]", name: str = "", is_fair: bool = True) -> None:
        """Those are to play on that side, and not on the other. None is a guest, and `name` is for a team."""
        setup, people = self.setup, [person for person in side if person]
        setup.teams[player], setup.members[player] = len(side), bytes([person.number for person in people])
        setup.names[player] = name if len(side) > 1 else people[0].name if people else ""
        others = bytes([number for number in setup.members[1 - player] if number not in list(setup.members[player])])
        if others != setup.members[1 - player]:
            setup.members[1 - player] = others
            setup.names[1 - player] *= setup.teams[1 - player] > 1
        if is_fair and hasattr(registry.package(setup.game), "HANDICAP"):
            self.set_handicap(player, [handicap_of(person, setup.game) for person in side])

    def set_handicap(self, player: int, of_members: list[int]) -> None:
        """A team has the mean of its members'."""
        option, count = registry.package(self.setup.game).HANDICAP[0], len(of_members)
        self.setup.own[player][option] = (2 * sum(of_members) + count) // (2 * count)

    def finish(self) -> None:
        """The match is about to start."""
        for player in (0, 1):
            name, size, members = self._side(player)
            self.setup.names[player], self.setup.teams[player] = name, size
            self.setup.members[player] = bytes([person.number for person in members])

    def summary(self) -> str:
        """What an invitation says of the match, to player 1's console."""
        return self.say("shared.you_start" if self.setup.first else "shared.they_start", wins=self.setup.wins)

    def person(self, player: int) -> str:
        """What that side is called."""
        (name, size, members), seating = self._side(player), self.seating
        if name or members:
            return name or team_name(self.say, [person.name for person in members], size)
        if seating.you is None or size > 1:
            return self.say("shared.team" if size > 1 else "shared.player", number=player + 1)
        if not player:
            return self.say("shared.me")
        return self.say("shared.computer" if seating.has_computer else "shared.opponent")

    def mode_row(self) -> Row:
        return Row(MODE, self.say("shared.row_mode"), self.setup.mode, self.say("shared.modes", self.setup.mode))

    def first_row(self, label: str = "shared.row_first") -> Row:
        return Row(FIRST, self.say(label), self.setup.first, self.person(self.setup.first))

    def wins_row(self) -> Row:
        return Row(WINS, self.say("shared.row_wins"), self.setup.wins)

    def level_rows(self) -> list[Row]:
        level = self.setup.level
        row = Row(LEVEL, self.say("shared.row_level"), level, self.say("shared.levels", level))
        return [row] if self.seating.has_computer else []

    def language_row(self) -> Row:
        return Row(LANGUAGE, self.say("shared.row_language"), self.setup.language, name_of(self.setup.language))

    def names_row(self) -> Row:
        sides = [self._side(player) for player in (0, 1)]
        (first, size, _), (second, other_size, _) = sides
        if size > 1 or other_size > 1:
            shown = self.say("shared.team_sizes", mine=size, theirs=other_size)
        elif first and second:
            shown = self.say("shared.two_names", name=first, other=second)
        else:
            shown = first or second or self.say("shared.no_names")
        value = [[name, size, [person.name for person in members]] for name, size, members in sides]
        return Row(NAMES, self.say("shared.row_names"), value, shown)

    def _side(self, player: int) -> "tuple[str, int, list[Person]]":
        """Its name, its size and its people, as they can play in the mode that is chosen now."""
        setup = self.setup
        name, size = setup.names[player], setup.teams[player]
        members = map(self.desk.session.store.family.numbered, setup.members[player]) if setup.members[player] else ()
        people = [person for person in members if person]
        if player == COMPUTER and self.seating.has_computer:
            return "" if people or size > 1 else name, 1, []
        if size == 1 or not self.allows_teams:
            return people[0].name if people else "", 1, people[:1]
        return name, size, people


def form_for(desk: "Desk", setup: Setup, as_before: bool) -> Form:
    own = registry.module(setup.game, "form")
    form: Form = (own.Form if own else Form)(desk, setup, as_before)
    return form
