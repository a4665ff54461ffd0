"""How long two emulated Pico 2s take from power-on back to a match, with the fullest journals that play leaves."""

import itertools
import random
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from twinplay_host.bench.observer import ObservedTable, Span
from twinplay_host.bench.people import spare_of_a_large_family
from twinplay_host.bench.players import endless_moves
from twinplay_host.errors import CheckFailed
from twinplay_host.script.player import ScriptPlayer
from twinplay_host.tiers.board.parts.panel import ScreenModel
from twinplay_host.tiers.core import CoreUnit
from twinplay_host.tiers.interface import NAMES, Report
from twinplay_host.tiers.local import LocalTable

SETUPS = ("hangman rounds 9 misses 12 names AL,MO JO,VI", "squares names AL JO")
MOVES_TRIED = 1_000
PATIENCE_US = 30_000_000
_SHOWN = ("match", "score", "rack", "misses", "grid", "question")


@dataclass(frozen=True)
class Saved:
    memories: dict[str, bytes]
    spares: dict[str, bytes]
    reports: dict[str, Report]

    @property
    def used_bytes(self) -> int:
        return min(len(memory.rstrip(b"\xff")) for memory in self.memories.values())


def fullest_journals(drive: Path, setup: str) -> Saved:
    """Play on the core tier, and keep the moment in mid-match at which both journals held most."""
    moments, rng = [], random.Random(0)
    with closing(LocalTable(CoreUnit, drive)) as table:
        for name in NAMES:
            table.load_spare(name, spare_of_a_large_family())
        player = ScriptPlayer(table, drive)
        player.start()
        for line in itertools.islice(endless_moves(player, table, rng, setup), MOVES_TRIED):
            player.play(line)
            if table.report("a")["winner"] is None:
                memories, spares = {n: table.memory(n) for n in NAMES}, {n: table.spare(n) for n in NAMES}
                moments.append(Saved(memories, spares, {n: table.report(n) for n in NAMES}))
    return max(moments, key=lambda saved: saved.used_bytes)


def time_boots(uf2: Path, drive: Path, board: str, screen: ScreenModel) -> list[Span]:
    """One span for each game: until the later of the two screens is lit and complete."""
    spans = []
    with closing(ObservedTable(uf2, drive, board, screen=screen)) as table:
        _power_cycle(table, None)  # a new drive's first start also writes boot_out.txt
        for setup in SETUPS:
            saved = fullest_journals(drive, setup)
            began_us = table.now_us
            _power_cycle(table, saved)
            while not all(table.report(n).get(fact) == saved.reports[n].get(fact) for n in NAMES for fact in _SHOWN):
                _wait(table, began_us)
            table.settle()
            end_us, name = max((table.picos[n].latest_us["screen_data"], n) for n in NAMES)
            spans.append(Span(name, began_us, end_us, f"{setup.split()[0]}, {saved.used_bytes:,} B of journal"))
    return spans


def _power_cycle(table: ObservedTable, saved: Saved | None) -> None:
    began_us = table.now_us
    for name in NAMES:
        table.switch_off(name)
        if saved:
            table.load_memory(name, saved.memories[name])
            table.load_spare(name, saved.spares[name])
        table.switch_on(name)
    while not all(table.booted(name) for name in NAMES):
        _wait(table, began_us)


def _wait(table: ObservedTable, began_us: int) -> None:
    if table.now_us - began_us > PATIENCE_US:
        raise CheckFailed(f"the emulated consoles never showed the match. One printed:\n{table.printed('a')}")
    table.advance(100_000)
