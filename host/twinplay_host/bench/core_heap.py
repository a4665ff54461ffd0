"""The core's heap on MicroPython, in each mode."""

import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from twinplay_host.bench.core_tour import CoreTour, Mode, modes, touring
from twinplay_host.bench.tour import (
    ONE_GAME_OF_SQUARES,
    TO_A_TOURNAMENT,
    TO_ANOTHER_SET_UP,
    TO_THE_TROPHY,
    UNTIL_THE_TROPHY_MS,
)
from twinplay_host.errors import CheckFailed
from twinplay_host.script.games import robots
from twinplay_host.tiers.interface import FREE_HEAP_BYTES, NAMES
from twinplay_host.tiers.interpreter.unit import PICO_CORE_BYTES

OPTIONS_EVERY = 7  # lines; it shares no factor with the moves of a turn, so they open over each screen
#: The size of the compiled modules outside the core when `PICO_CORE_BYTES` was measured, and the heap that more takes.
MEASURED_WITH_BYTES = 51_076
HEAP_PER_COMPILED_BYTE = 1.7
#: The core itself, and what is imported only by a console that restarts before it plays again.
_NOT_COUNTED = re.compile(r"lib/twinplay/|hw/(selftest|stopped|plain)|lib/adafruit_display_text")
_OPTIONS = {"help", "rules", "settings"}


def compiled_outside_the_core(files: Mapping[str, bytes]) -> int:
    return sum(len(data) for path, data in files.items() if path.endswith(".mpy") and not _NOT_COUNTED.match(path))


def core_budget(files: Mapping[str, bytes]) -> int:
    """The most that the core may hold if a Pico 2 with those files is to keep its floor of free heap."""
    growth = compiled_outside_the_core(files) - MEASURED_WITH_BYTES
    return PICO_CORE_BYTES - FREE_HEAP_BYTES - round(HEAP_PER_COMPILED_BYTE * growth)


def core_heap(drive: Path | None = None, heap_bytes: int = PICO_CORE_BYTES) -> dict[str, int]:
    """By mode, the most bytes that the core holds after any step of a set-up or a match. Over `heap_bytes` fails.

    Each console has played every game first, and does not restart, so whatever one leaves behind counts in the next.
    """
    worst: dict[str, int] = {}
    with tempfile.TemporaryDirectory() as blank:
        for console in sorted({mode.console for mode in modes()}):
            with touring(console, drive or Path(blank), heap_bytes=heap_bytes) as tour:
                for game in robots():
                    tour.player.play(game)
                worst |= {mode.name: _worst_bytes(tour, mode) for mode in modes() if mode.console == console}
        with touring(NAMES[0], drive or Path(blank), heap_bytes=heap_bytes) as tour:
            in_a_tournament = _worst_in_a_tournament(tour)
    return {mode.name: worst[mode.name] for mode in modes()} | {"a tournament, and the next set-up": in_a_tournament}


def _worst_bytes(tour: CoreTour, mode: Mode) -> int:
    unit = tour.unit(mode.console)
    unit.worst_bytes = 0
    for count, _ in enumerate(tour.match(mode.set_up)):
        if count % OPTIONS_EVERY == 2:
            _open_options(tour, mode)
    _open_options(tour, mode)
    return unit.worst_bytes


def _worst_in_a_tournament(tour: CoreTour) -> int:
    """By the same keys as on the emulated board."""
    player, name = tour.player, NAMES[0]
    tour.table.switch_off(NAMES[1])
    player.play("hangman mode solo")
    player.robot.give(name, TO_A_TOURNAMENT)
    for line in (*ONE_GAME_OF_SQUARES, f"wait {UNTIL_THE_TROPHY_MS}"):
        player.play(line)
    player.robot.give(name, TO_THE_TROPHY + TO_ANOTHER_SET_UP)
    if tour.table.report(name)["view"] != "setup":
        raise CheckFailed("the keys did not lead through a tournament's match")
    return tour.unit(name).worst_bytes


def _open_options(tour: CoreTour, mode: Mode) -> None:
    if unseen := _OPTIONS - tour.open_options(mode.console):
        raise CheckFailed(f"{mode.name}: the keys did not open {', '.join(sorted(unseen))}")
