"""Plays whole matches at random in any mode, with console a or b on MicroPython and the other on CPython."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from twinplay_host.errors import CheckFailed
from twinplay_host.script.player import ScriptPlayer
from twinplay_host.soak.players import open_moves
from twinplay_host.tiers.core import CoreUnit
from twinplay_host.tiers.interface import NAMES, Kit, Unit
from twinplay_host.tiers.interpreter.image import CORE
from twinplay_host.tiers.interpreter.unit import PICO_CORE_BYTES, InterpreterUnit
from twinplay_host.tiers.local import LocalTable

MOST_LINES = 5_000  # for one match
_THROUGH_THE_OPTIONS = "0A#*B331122222**"  # help, two pages of the rules, and each setting


@dataclass(frozen=True)
class Mode:
    name: str
    console: str  # the one to measure
    set_up: str


MODES = (
    Mode("hangman linked, inviting", "a", "hangman rounds 1 misses 6 mode linked"),
    Mode("hangman linked, invited", "b", "hangman rounds 1 misses 6 mode linked"),
    Mode("hangman shared", "a", "hangman rounds 1 misses 6 mode shared"),
    Mode("hangman solo", "a", "hangman rounds 1 misses 6 mode solo level hard"),
    Mode("squares linked, inviting", "a", "squares mode linked"),
    Mode("squares linked, invited", "b", "squares mode linked"),
    Mode("squares shared", "a", "squares mode shared"),
    Mode("squares solo", "a", "squares mode solo level hard"),
    Mode("squares mc, the MC", "a", "squares mode mc teams 3 2"),
    Mode("squares mc, the teams", "b", "squares mode mc teams 3 2"),
)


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
        table = self.table
        self.player.play(set_up)
        yield set_up
        match = table.report(NAMES[0])["match"]
        for _ in range(MOST_LINES):
            reports = {name: table.report(name) for name in table.units if table.report(name)["match"] == match}
            if all(report["winner"] is not None for report in reports.values()):
                return
            moves = [move for name, report in reports.items() for move in open_moves(name, report, self.rng)]
            line = "try " + self.rng.choice(moves) if moves else "wait 100"
            self.player.play(line)
            yield line
        raise CheckFailed(f"'{set_up}' did not end in {MOST_LINES} lines")

    def open_options(self, name: str) -> set[str]:
        """Go through help, the rules and the settings, and back to the match. Gives the screens that were seen."""
        seen = set()
        for key in _THROUGH_THE_OPTIONS:
            self.player.robot.press(name, key)
            seen.add(self.player.robot.read(name)["view"])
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

    table = LocalTable(make_unit, drive, seed)
    try:
        tour = CoreTour(table, drive, seed)
        tour.player.start()
        yield tour
    finally:
        table.close()
