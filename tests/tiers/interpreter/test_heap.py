"""The core's heap on MicroPython: it fits a Pico 2, does not grow, and is left alone by an idle step."""

from statistics import median

import pytest

from twinplay.rules.seating import MODES as MODE_NAMES
from twinplay_host.bench.core_heap import core_budget, core_heap
from twinplay_host.bench.core_tour import touring
from twinplay_host.device.flash.bundle import gather
from twinplay_host.tiers.interface import POLL_US
from twinplay_host.tiers.interpreter.image import CORE

QUICK_SET_UPS = [f"hangman rounds 1 misses 4 mode {mode}" for mode in ("linked", "shared", "linked", "shared")]
OTHER_SET_UPS = ["hangman rounds 1 misses 4 mode solo"] + [f"squares mode {mode}" for mode in MODE_NAMES]
LEAST_LEAK_BYTES = 50 * 16  # one block of the heap for each match between the readings that are compared


def test_every_mode_is_played_with_help_rules_and_settings_and_leaves_64_kb_of_heap_free():
    worst, budget = core_heap(), core_budget(gather(10).files)
    assert len(worst) == 11 and {"squares mc, the teams", "a tournament, and the next set-up"} <= set(worst)
    assert all(budget // 4 < used <= budget for used in worst.values()), (budget, worst)


def test_more_code_outside_the_core_leaves_the_core_less():
    files = gather(10).files
    assert core_budget(files | {"hw/more.mpy": bytes(1000)}) < core_budget(files) - 1000


def growth_over_fifty_matches(drive, core=CORE, seed=0):
    """The heap is read at the start of each shared Hangman match, and depends on what was played last."""
    held = []
    with touring("a", drive, seed, core=core) as tour:
        for other in OTHER_SET_UPS * 3:
            for set_up in (other, *QUICK_SET_UPS):
                for line in tour.match(set_up):
                    if line == QUICK_SET_UPS[-1]:
                        held.append(tour.unit("a").machine.live_bytes)
        assert tour.table.kits["a"].flash.erases > 1
    return median(held[24:]) - median(held[4:10])  # the same six moments, 50 matches on; the first four warm up


def test_the_heap_does_not_grow_over_fifty_matches(tmp_path):
    assert growth_over_fifty_matches(tmp_path) < LEAST_LEAK_BYTES


@pytest.mark.slow
def test_one_small_object_kept_from_each_match_counts_as_growth(core_with, tmp_path):
    leak = """
Session.kept, Session.begin = [], Session.start
Session.start = lambda session, setup: (Session.kept.append((setup.game,)), session.begin(setup))
"""
    assert growth_over_fifty_matches(tmp_path, core_with("match/session.py", leak)) >= LEAST_LEAK_BYTES


@pytest.mark.parametrize("set_up", [None, "hangman", "squares mode solo"])
def test_a_step_with_nothing_due_allocates_nothing(set_up, tmp_path):
    with touring("a", tmp_path) as tour:
        if set_up:
            tour.player.play(set_up)
        unit, table = tour.unit("a"), tour.table
        idle_polls, unit.allocations = 0, []
        table.press("a", "9")
        assert unit.allocations[-1] > 0
        while idle_polls < 40:
            table.advance(POLL_US)
            if unit.wake_us() > table.now_us + POLL_US and not unit.busy(table.now_us):
                unit.run(table.now_us)  # a poll that the table would skip, and a board would not
                assert unit.allocations[-1] == 0
                idle_polls += 1
