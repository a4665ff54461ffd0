"""What the robot must be told of a game. Each game's folder has a `robot.py`, whose `Robot` is a `GameRobot`."""

import importlib
import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import ClassVar, NamedTuple

from twinplay import registry
from twinplay.content.language import A_TO_Z, ENGLISH, installed, language
from twinplay.rules.seating import MODES, team_modes
from twinplay.rules.setup import LARGEST_TEAM, LEVELS, LONGEST_NAME, MOST_WINS
from twinplay.ui.lobby import form
from twinplay_host.errors import BadInput
from twinplay_host.importer.text import capitals
from twinplay_host.script.words import one_of, whole_number
from twinplay_host.tiers.interface import NAMES, Report

SOME_NAMES = ("ANA", "BEN", "JO", "GRANDPA", "ISABELLA", "MOHAMMAD", "MAX", "KIM", "LEE", "SAM", "JOSÉ", "ZOË", "JOÃO")

#: The words after each option of a set-up line.
Options = dict[str, list[str]]
#: The value wanted in each kind of set-up row, in the order in which to see to them.
Rows = dict[int, object]


class NotPlayed(BadInput):
    """The move is not open, cannot be typed, or was refused."""


@dataclass(frozen=True)
class Verb:
    """A kind of move in a script."""

    screen: str  # on which it is made
    phase: str = "move"  # of the game, in which it is open
    words: int | None = 1  # that follow it; None for the rest of the line
    drafts: bool = True  # its keys leave something waiting for OK
    mc_follows: bool = False  # an MC, if there is one, then presses OK

    def takes(self, words: int) -> bool:
        return words > 0 if self.words is None else words == self.words

    @property
    def wanted(self) -> str:
        """What must follow it, for an error message."""
        if self.words in (None, 1):
            return "one word, letter or number"
        return f"{self.words} words, letters or numbers" if self.words else "nothing"


class Side(NamedTuple):
    """One side of a set-up, as its row for the players has it."""

    name: str  # a person's, a team's or the computer's; or empty
    size: int
    members: list[str]  # those of them who have names


class WordCount(NamedTuple):
    """How many words follow an option of a set-up line."""

    fewest: int = 1
    most: int = 1


class GameRobot:
    verbs: ClassVar[dict[str, Verb]]
    options: ClassVar[dict[str, WordCount]] = {"rounds": WordCount(), "first": WordCount()}  # of its set-up line
    mc_phase = ""  # in which the game waits for an MC's OK
    # For the soak: the kinds of move that are never made twice alike in a round, and those that mean a lost secret.
    once_only: tuple[int, ...] = ()
    losses: tuple[int, ...] = ()
    not_compared: tuple[str, ...] = ("last",)  # attributes of the rules that may differ between two consoles

    def __init__(self, game: int) -> None:
        self.package = registry.package(game)
        self.modes = tuple(MODES[mode] for mode in self.package.MODES)
        self.team_modes = tuple(MODES[mode] for mode in team_modes(self.package) if mode in self.package.MODES)

    def rows(self, options: Options, mode: str) -> Rows:
        """What a set-up line asks for."""
        if "level" in options and mode != "solo":
            raise BadInput("'level' needs 'mode solo'")
        (level,), (first,) = options.get("level", ["normal"]), options.get("first", ["a"])
        (wins,) = options.get("rounds", [str(self.package.WINS)])
        spoken = (
            {form.LANGUAGE: one_of(options["language"][0], "language", tuple(installed()))}
            if "language" in options
            else {}
        )
        return spoken | {
            form.MODE: MODES.index(mode),
            form.NAMES: self._sides(options, mode),  # which brings each person's handicap, so it comes before those
            form.FIRST: NAMES.index(one_of(first, "first", NAMES)),
            form.WINS: whole_number(wins, "rounds", 1, MOST_WINS),
            form.LEVEL: LEVELS.index(one_of(level, "level", LEVELS)),
        }

    def _sides(self, options: Options, mode: str) -> list[Side]:
        """Names joined by commas are a team's members. A single name for a team is the team's own."""
        named = [names_in(word) if word else [] for word in options.get("names", ["", ""])]
        require_distinct(named[0] + named[1])
        sizes = [whole_number(word, "teams", 1, LARGEST_TEAM) for word in options.get("teams", ())]
        sizes = sizes or [max(len(names), 1) for names in named]
        if max(sizes) > LARGEST_TEAM or any(len(names) > size for names, size in zip(named, sizes, strict=True)):
            raise BadInput(f"a team has more names than places: it has at most {LARGEST_TEAM}, or what 'teams' says")
        if (max(sizes) > 1 or "teams" in options) and mode not in self.team_modes:
            wanted = " or ".join(f"'mode {each}'" for each in reversed(self.team_modes))
            raise BadInput(f"'teams' needs {wanted}" if wanted else "this game has no teams")
        if mode == "solo" and sizes[1] > 1:
            raise BadInput("b is the computer, which plays alone")
        sides = []
        for player, (names, size) in enumerate(zip(named, sizes, strict=True)):
            is_a_label = len(names) == 1 and (size > 1 or (mode == "solo" and player == 1))
            sides.append(Side(names[0] if len(names) == 1 else "", size, [] if is_a_label else names))
        return sides

    def check(self, rows: Rows, drive: Path) -> None:
        """Refuse a set-up that the content on the drive does not allow, before any match is left for it."""

    def keys(self, verb: str, argument: str, report: Report, player: int, drive: Path) -> str:
        """Every key of a move but the OK that sends it, as its screen is handed them."""
        raise NotImplementedError

    def detour(self, report: Report, player: int) -> str:
        """A key that `player` must press on this screen on the way to a move, if there is one."""
        return ""

    def confirmation(self, report: Report) -> str:
        """A key that this screen wants after a move's OK, if any."""
        return ""

    def bench_options(self, mode: str) -> str:
        """The options of the match that the heap's bench plays."""
        return "rounds 1" if "rounds" in self.options else ""

    def random_options(self, mode: str, rng: random.Random) -> str:
        values = {"rounds": rng.randint(1, 3), "first": rng.choice(NAMES)}
        return " ".join(f"{option} {value}" for option, value in values.items() if option in self.options)

    def random_move(self, report: Report, player: int, rng: random.Random) -> str:
        raise NotImplementedError

    def random_misfit(self, report: Report, player: int, rng: random.Random) -> str:
        """For the soak: the pad's presses for a move that the screen must refuse, if there is one now."""
        return ""

    def random_set_up(self, rng: random.Random) -> str:
        """Its options. A mode with a cable is the likelier, since more can go wrong in it."""
        mode = rng.choices(self.modes, [{"linked": 5, "mc": 2}.get(mode, 1) for mode in self.modes])[0]
        line = f"{self.random_options(mode, rng)} mode {mode}"
        if mode == "solo":
            line += f" level {rng.choice(LEVELS)}"
        sizes = [1, 1]
        if mode in self.team_modes and (mode == "mc" or rng.random() < 0.3):
            sizes = [rng.choice((2, 3, rng.randint(1, LARGEST_TEAM))), 1 if mode == "solo" else rng.randint(1, 3)]
            line += f" teams {sizes[0]} {sizes[1]}"
        if rng.random() < 0.4:
            names = rng.sample(SOME_NAMES, 6)
            line += f" names {','.join(names[:3][: sizes[0]])} {','.join(names[3:][: rng.randint(1, sizes[1])])}"
        return line


def names_in(word: str) -> list[str]:
    """In capitals, from a word that may join several by commas."""
    letters, names = set(A_TO_Z).union(*(language(code).accented for code in installed())), word.split(",")
    for name in names:
        if not (set(capitals(name)) <= letters and 0 < len(capitals(name)) <= LONGEST_NAME):
            raise BadInput(f"a name has 1 to {LONGEST_NAME} of the letters A to Z, with any accents, not '{name[:40]}'")
    return [capitals(name) for name in names]


def require_distinct(names: list[str]) -> None:
    if twice := [name for name in names if names.count(name) > 1]:
        raise BadInput(f"the names must differ, and {twice[0]} is given twice")


def random_language(rng: random.Random) -> str:
    """English is as likely as all the others together."""
    return rng.choice(installed()) if rng.random() < 2 / 3 else ENGLISH


@cache
def robots() -> dict[str, GameRobot]:
    """By game, in the menu's order."""
    modules = {game: importlib.import_module(f"twinplay.games.{name}.robot") for game, name in registry.installed()}
    return {registry.name_of(game): module.Robot(game) for game, module in modules.items()}
