"""Plays whole matches at random in any mode, with console a or b on MicroPython and the other on CPython."""

import random
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from twinplay_host.bench.people import spare_of_a_large_family
from twinplay_host.script.games import robots
from twinplay_host.script.player import ScriptPlayer
from twinplay_host.soak.players import rest_of_the_match
from twinplay_host.tiers.core import CoreUnit
from twinplay_host.tiers.interface import NAMES, Kit, Unit
from twinplay_host.tiers.interpreter.image import CORE
from twinplay_host.tiers.interpreter.unit import PICO_CORE_BYTES, InterpreterUnit
from twinplay_host.tiers.local import LocalTable

_TO_THE_RULES = "0A#"  # help, and two pages of the rules if the game has two
_THROUGH_THE_SETTINGS = "B331122222**"  # from help, and back to the match
#: In a mode with a cable, what consoles a and b do.
_ROLES = {"linked": ("inviting", "invited"), "mc": ("the MC", "the teams")}


@dataclass(frozen=True)
class Mode:
    name: str
    console: str  # the one to measure
    set_up: str


def modes() -> list[Mode]:
    """Of every game, at each console that takes part."""
    found = []
    for game, robot in robots().items():
        for mode in robot.modes:
            set_up = f"{game} {robot.bench_options(mode)} mode {mode}" + (" level hard" if mode == "solo" else "")
            if mode in _ROLES:
                found += [
                    Mode(f"{game} {mode}, {role}", name, set_up) for name, role in zip(NAMES, _ROLES[mode], strict=True)
                ]
            else:
                found.append(Mode(f"{game} {mode}", NAMES[0], set_up))
    return found


class CoreTour:
    def __init__(self, table: LocalTable, drive: Path, seed: int) -> None:
        self.table = table
        self.player = ScriptPlayer(table, drive, seed)
        self.rng = random.Random(f"{seed} tour")

    def unit(self, name: str) -> InterpreterUnit:
        unit = self.table.units[name]
        assert isinstance(unit, InterpreterUnit)
        return unit

    def match(self, set_up: str) -> Iterator[str]:
        """Play a match to its end, yielding each line once it has been played."""
        self.player.play(set_up)
        yield set_up
        for line in rest_of_the_match(self.table, self.rng):
            self.player.play(line)
            yield line

    def open_options(self, name: str) -> set[str]:
        """Go through help, the rules and the settings, and back to the match. Gives the screens that were seen."""
        robot, seen = self.player.robot, set()

        def press(keys: str) -> None:
            for key in keys:
                robot.press(name, key)
                seen.add(robot.read(name)["view"])

        press(_TO_THE_RULES)
        if robot.read(name)["view"] == "rules":
            press("*")
        press(_THROUGH_THE_SETTINGS)
        return seen


@contextmanager
def touring(
    interpreted: str, drive: Path, seed: int = 0, heap_bytes: int = PICO_CORE_BYTES, core: Path = CORE
) -> Iterator[CoreTour]:
    """A started table. The consoles named in `interpreted` run on MicroPython."""

    def make_unit(kit: Kit, now_us: int) -> Unit:
        if any(kit is table.kits[name] for name in interpreted):
            return InterpreterUnit(kit, now_us, heap_bytes, core)
        return CoreUnit(kit, now_us)

    with closing(LocalTable(make_unit, drive, seed)) as table:
        tour = CoreTour(table, drive, seed)
        for name in NAMES:
            table.load_spare(name, spare_of_a_large_family())
        tour.player.start()
        yield tour
