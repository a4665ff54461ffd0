"""The guard on the heap agrees with an emulated Pico 2."""

import pytest

from twinplay_host.bench import chip_rows
from twinplay_host.bench.core_heap import core_budget, core_heap
from twinplay_host.device.flash.bundle import gather
from twinplay_host.tiers.interface import FREE_HEAP_BYTES

pytestmark = pytest.mark.slow
BOARD = "raspberry_pi_pico2"


def test_the_cores_budget_is_within_2_kb_of_what_the_floor_leaves_and_not_above_it(uf2):
    least_free = min(figure.value for figure in chip_rows.measure(uf2, BOARD, {"heap"}))
    spare_by_the_guard = core_budget(gather(10).files) - max(core_heap().values())
    assert 0 <= least_free - FREE_HEAP_BYTES - spare_by_the_guard <= 2048
