"""What the players agree before a match."""

from micropython import const

from twinplay import registry
from twinplay.content.language import ENGLISH, is_installed, plain
from twinplay.rules.move import require
from twinplay.rules.packing import field, fields, text_in

LEVELS = ("easy", "normal", "hard")
MOST_WINS = 9
LARGEST_TEAM = 16
LONGEST_NAME = 8
_NUMBERS = const(9)  # bytes, before the fields
# Once a tally has outgrown its byte there are two more: the rest of each player's. Last is any language but English.
_FIELDS = const(5)
_REST_BYTES = const(3)
_WITH_PEOPLE = const(0x80)  # added to the mode: the fields start with the fixture, and each player's members


class Setup:
    """Pairs are by player. Without `raw`, it is the game's usual set-up."""

    def __init__(self, game: int, raw: bytes = b"") -> None:
        if not raw:
            usual = registry.package(game)
            raw = bytes((game, usual.MODES[0], 1, usual.WINS, 0, 1, 1, 0, 0))
            raw += 2 * field(b"") + 2 * field(usual.OWN) + field(usual.OPTIONS)
        parts = fields(raw[_NUMBERS:])
        self.fixture = 0  # its number in a tournament, from 1
        # Each side's people, by their numbers on this console. Any more that a team has are guests.
        self.members = [b"", b""]
        if len(raw) > 1 and raw[1] & _WITH_PEOPLE:
            require(len(parts) > _FIELDS and len(parts[0]) == 1)
            self.fixture, self.members, parts = parts[0][0], parts[1:3], parts[3:]
        require(_FIELDS <= len(parts) <= _FIELDS + 3)
        self.language = text_in(parts.pop()) if (len(parts) - _FIELDS) % 2 else ENGLISH  # its code
        self.game = game
        self.mode, self.level, self.wins = raw[1] & ~_WITH_PEOPLE, raw[2], raw[3]
        self.first = raw[4]  # the player who opens
        self.teams = list(raw[5:7])
        self.tally = list(raw[7:9])  # matches won, in the rematches that led to this one
        for player, rest in enumerate(parts[_FIELDS:]):
            require(len(rest) == _REST_BYTES)
            self.tally[player] += int.from_bytes(rest, "little") << 8
        self.names = [name_in(name) for name in parts[:2]]  # a person's, a team's or the computer's; or empty
        self.own = [bytearray(own) for own in parts[2:4]]  # each player's options, and the match's: the game's to read
        self.options = bytearray(parts[4])

    def pack(self) -> bytes:
        people = [bytes((self.fixture,))] + self.members if any(self.members) else []
        numbers = bytes(
            [self.game, self.mode | _WITH_PEOPLE * bool(people), self.level, self.wins, self.first] + self.teams
        )
        numbers += bytes([wins & 0xFF for wins in self.tally])
        parts = [name.encode() for name in self.names] + [bytes(part) for part in self.own + [self.options]]
        if max(self.tally) > 0xFF:
            parts += [(wins >> 8).to_bytes(_REST_BYTES, "little") for wins in self.tally]
        if self.language != ENGLISH:
            parts.append(self.language.encode())
        return numbers + b"".join([field(part) for part in people + parts])

    def copy_for(self, player: int) -> "Setup":
        """The same set-up, made by that player's console, where they would be player 0."""
        copy = Setup(self.game, self.pack())
        if player:
            copy.first = 1 - copy.first
            for pair in (copy.teams, copy.tally, copy.names, copy.members, copy.own):
                pair.reverse()
        return copy

    @property
    def is_rematch(self) -> bool:
        return any(self.tally)

    @property
    def has_names(self) -> bool:
        return any(self.names) or any(self.members)

    def tally_with(self, winner: int | None) -> list[int]:
        return [self.tally[player] + (player == winner) for player in (0, 1)]


def name_in(data: bytes) -> str:
    name = text_in(data)
    require(len(name) <= LONGEST_NAME and data.upper() == data and all(map(plain, name)))
    return name


def name_on(card: bytes) -> str:
    """A card is what a console tells another of a person. It starts with their name, which is empty for a guest."""
    return name_in(card[1 : 1 + card[0]]) if card else ""


def unpack_setup(raw: bytes) -> Setup:
    """Refuses a set-up that this console cannot play. The game's rules check what its options say."""
    require(raw and registry.name_of(raw[0]))
    setup, usual = Setup(raw[0], raw), registry.package(raw[0])
    require(setup.mode in usual.MODES and setup.level < len(LEVELS) and setup.first < 2)
    require(1 <= setup.wins <= MOST_WINS and min(setup.teams) > 0 and max(setup.teams) <= LARGEST_TEAM)
    require(len(setup.own[0]) == len(setup.own[1]) == len(usual.OWN) and len(setup.options) == len(usual.OPTIONS))
    require(len(setup.members[0]) <= setup.teams[0] and len(setup.members[1]) <= setup.teams[1])
    require(is_installed(setup.language))
    return setup
