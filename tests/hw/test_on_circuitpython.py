"""What only the real interpreter can show: its drawing, its watchdog, its safe mode and its heap."""

import json
from contextlib import closing

import pytest

from twinplay.selftest.lesson import pins_of
from twinplay.ui.scene import KEYS
from twinplay_host import FIRMWARE
from twinplay_host.tiers.chip.picos import ChipTable

pytestmark = pytest.mark.slow

#: Key 1 raises, key 2 hangs, and key 3 drops into safe mode.
PLANTED_FAULTS = """
import microcontroller
from twinplay.console import Console
sound_step = Console.step
def step(console, now_ms, keys, received):
    if keys == "1":
        raise ZeroDivisionError("the planted fault")
    while keys == "2":
        pass
    if keys == "3":
        microcontroller.on_next_reset(microcontroller.RunMode.SAFE_MODE)
        microcontroller.reset()
    return sound_step(console, now_ms, keys, received)
Console.step = step
"""


@pytest.fixture
def start(uf2, tmp_path):
    def start():
        table = ChipTable(uf2, tmp_path)
        table.switch_on("a")
        await_page(table)
        return closing(table)

    return start


def await_page(table):
    end_us = table.now_us + 10_000_000
    while not (table.booted("a") and table.drawn("a")):
        assert table.now_us < end_us, table.printed("a")
        table.advance(250_000)


def settled_heap(table):
    """Once help has been imported, which happens in idle moments."""
    table.advance(2_000_000)
    return table.free_heap("a")


def tap(table, keys):
    for key in keys:
        for held in (key, None):
            table.hold_key("a", held)
            table.advance(60_000)


def test_the_menu_is_the_simulators_to_the_pixel(start, bench):
    bench.boot()
    with start() as table:
        assert table.parts("a").screen() == bench.parts.screen()
        assert table.parts("a").rack == bench.parts.rack


def test_the_self_test_reports_and_gives_its_heap_back(start):
    with start() as table:
        free = settled_heap(table)
        table.type("a", "t")
        table.advance(1_500_000)
        tap(table, "123A456B*0#D")
        assert table.run_until_printed("a", '"done"', 15_000_000)
        results = [json.loads(line[9:]) for line in table.printed("a").splitlines() if line.startswith("SELFTEST ")]
        assert {result["part"]: result["detail"] for result in results if result["status"] == "fail"} == {
            "link": "silent",
            "pad": "row 3 dead: nothing from 7 8 9 C",
            "done": "failed: link, pad",
        }
        tap(table, "555")
        table.advance(3_000_000)
        assert "soft reboot" in table.printed("a")
        await_page(table)
        assert settled_heap(table) > free - 4_000


def test_a_muddled_pad_is_learnt_from_a_key_held_at_power_on(start):
    def tap_muddled(keys):
        for key in keys:
            for pins in ([6 + pin for pin in pins_of(key, "15263748")], []):
                table.emulator.request("holdKey", name="a", pins=pins)
                table.advance(60_000)

    with start() as table:
        table.switch_off("a")
        table.switch_on("a")
        table.emulator.request("holdKey", name="a", pins=[6, 7])  # two of the pin map's columns
        assert table.run_until_printed("a", "piezo", 8_000_000)
        table.hold_key("a", None)
        table.advance(200_000)
        tap_muddled(KEYS + "#")
        assert 'TWINPLAY_PAD = "15263748"' in table.printed("a")
        table.advance(1_000_000)  # the order is being saved
        tap_muddled("555")
        table.advance(3_000_000)
        await_page(table)
        tap_muddled("A")
        assert table.report("a")["view"] != "menu"


def test_each_kind_of_crash_restarts_and_the_third_stops(start, tmp_path):
    (tmp_path / "code.py").write_text(PLANTED_FAULTS + (FIRMWARE / "code.py").read_text())
    with start() as table:
        for key, notice in (("2", "restarted after a hang"), ("3", "restarted after a fault inside CircuitPython")):
            tap(table, key)
            assert table.run_until_printed("a", notice, 12_000_000)
            await_page(table)
        tap(table, "1")
        table.advance(8_000_000)
        assert "keeps happening: ZeroDivisionError: the planted fault" in table.printed("a")
        tap(table, "B#")
        table.advance(4_000_000)
        tap(table, "1")
        assert table.run_until_printed("a", "restarted after an error in the program", 4_000_000)
        await_page(table)


def test_ctrl_c_leaves_a_repl_that_outlasts_the_watchdog(start):
    with start() as table:
        table.type("a", "\x03")
        table.advance(1_000_000)
        table.type("a", "\r")
        table.advance(7_000_000)
        table.type("a", "6 * 7\r")
        assert table.run_until_printed("a", "42", 1_000_000)
