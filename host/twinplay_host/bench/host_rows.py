"""The figures that need no emulator: the link, the simulator's speed, the computer's strength and the core's heap."""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from twinplay_host.bench import browser_rows, strength
from twinplay_host.bench.big_files import import_figures
from twinplay_host.bench.decks import install_deck, is_longest
from twinplay_host.bench.figure import Figure, Target, at_least, at_most, percentile
from twinplay_host.bench.players import endless_moves, random_moves
from twinplay_host.device.flash.bundle import gather
from twinplay_host.device.flash.compiler import CIRCUITPYTHON_MAJOR
from twinplay_host.errors import CheckFailed
from twinplay_host.script.player import ScriptPlayer
from twinplay_host.tiers.core import CoreUnit
from twinplay_host.tiers.interface import NAMES
from twinplay_host.tiers.local import LocalTable

SIMULATED = "simulated wire, 5 ms polls"
CALLS = 1_000
LAG_TARGETS_MS = {0: 25, 0.01: 60, 0.05: 250}  # by noise
LONGEST_PAUSE_MS = 200  # before a move, so that moves meet heartbeats by chance
QUESTIONS = 200
QUESTION_NOISE = 0.05
MATCHES = 100


@contextmanager
def _playing(prepare: Callable[[LocalTable, Path], None] | None = None) -> Iterator[tuple[ScriptPlayer, LocalTable]]:
    with tempfile.TemporaryDirectory() as folder, closing(LocalTable(CoreUnit, Path(folder))) as table:
        if prepare:
            prepare(table, Path(folder))
        player = ScriptPlayer(table, Path(folder))
        player.start()
        yield player, table


def _timed(player: ScriptPlayer, table: LocalTable, setup: str, verb: str) -> Iterator[tuple[int, int]]:
    """Play for ever. Gives the lag of each move of that kind, and the bytes that both consoles sent during it."""
    rng = random.Random(0)
    for line in endless_moves(player, table, rng, setup):
        player.play(f"wait {rng.randrange(LONGEST_PAUSE_MS)}")
        before = sum(len(table.sent(name)) for name in NAMES)
        player.play(line)
        if line.split()[1] == verb:
            if player.lag_ms is None:
                raise CheckFailed(f"'{line}' never reached both consoles")
            yield player.lag_ms, sum(len(table.sent(name)) for name in NAMES) - before


def _lag() -> Iterator[Figure]:
    for noise, target_ms in LAG_TARGETS_MS.items():
        with _playing() as (player, table):
            table.set_noise(noise)
            calls = _timed(player, table, "hangman", "call")
            lags_ms, counts = zip(*(next(calls) for _ in range(CALLS)), strict=True)
        what, note = f"A Hangman call at noise {noise}", f"{CALLS:,} calls; the worst took {max(lags_ms)} ms"
        yield Figure("lag", f"{what}, median", SIMULATED, statistics.median(lags_ms), "ms")
        slow_ms = percentile(lags_ms, 99)
        yield Figure("lag", f"{what}, 99th percentile", SIMULATED, slow_ms, "ms", at_most(target_ms), note=note)
        yield Figure("lag", f"{what}, mean bytes on both wires", SIMULATED, statistics.fmean(counts), "B")


def _deal_from_a_only(table: LocalTable, drive: Path) -> None:
    install_deck(drive, QUESTIONS)
    table.kits["b"].drive = drive / "empty"
    table.kits["b"].drive.mkdir()


def _question() -> Iterator[Figure]:
    lags_ms = []
    with _playing(_deal_from_a_only) as (player, table):
        table.set_noise(QUESTION_NOISE)
        picks = _timed(player, table, "squares", "pick")
        for _ in range(QUESTIONS):
            lags_ms.append(next(picks)[0])
            question = table.report("b")["question"]
            if not (question and is_longest(question["text"], question["choices"])):
                raise CheckFailed("the longest question did not reach the other console whole")
    what = f"The longest question reaches a console without its deck at noise {QUESTION_NOISE}, worst"
    note = f"the median of {QUESTIONS} is {statistics.median(lags_ms):,.0f} ms"
    yield Figure("question", what, SIMULATED, max(lags_ms), "ms", at_most(5_000), note=note)


def _matches() -> Iterator[Figure]:
    """Write the script by playing it once. Then time the command that a user would run."""
    lines, rng = [], random.Random(0)
    with _playing() as (player, table):
        for setup in ["hangman"] * MATCHES + ["squares"] * MATCHES:
            player.play(setup)
            lines.append(setup)
            for line in random_moves(player, table, rng):
                player.play(line)
                lines.append(line)
    began = time.perf_counter()
    command = [sys.executable, "-P", "-m", "twinplay_host", "run", "--fast", "-"]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True, check=False)
    seconds = time.perf_counter() - began
    if done.returncode:
        raise CheckFailed(f"the script of random matches failed: {done.stderr.strip()}")
    what = f"{MATCHES} random matches of each game in one --fast script"
    yield Figure("matches", what, "this computer", seconds, "s", Target("under", 30), note=f"{len(lines):,} lines")


def _strength() -> Iterator[Figure]:
    where = "the real rules, on CPython"
    for level, target in (("easy", Target("under", 50)), ("normal", None), ("hard", at_least(85))):
        what = f"Hangman words that the {level} computer solves, of 500, with six misses"
        yield Figure("strength", what, where, round(100 * strength.hangman_solved(level), 1), "%", target)
    wins = round(100 * strength.squares_wins("hard", "easy"), 1)
    yield Figure("strength", "Squares matches that hard wins against easy, of 500", where, wins, "%", at_least(70))


def _core_heap() -> Iterator[Figure]:
    from twinplay_host.bench.core_heap import core_budget, core_heap  # wasmtime is slow to load

    files = gather(CIRCUITPYTHON_MAJOR).files
    for mode, most in core_heap().items():
        what = f"Most heap that the core holds, {mode}"
        yield Figure("core-heap", what, "32-bit MicroPython", most, "B", at_most(core_budget(files)))


ROWS: dict[str, Callable[[], Iterator[Figure]]] = {
    "lag": _lag,
    "question": _question,
    "matches": _matches,
    "strength": _strength,
    "import": import_figures,
    "core-heap": _core_heap,
    "browser": browser_rows.measure,
}


def measure(rows: set[str]) -> list[Figure]:
    return [figure for row, figures in ROWS.items() if row in rows for figure in figures()]
