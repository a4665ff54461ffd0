"""Each mistake in the wiring can be told from the self-test's report."""

import pytest

from twinplay.selftest.lights import STEP_MS, Lights
from twinplay.ui.scene import KEYS


def failures(report):
    return [part for part, result in report.items() if result["status"] == "fail" and part != "done"]


@pytest.fixture
def pair(bench):
    bench.table.switch_on("b")
    return bench


def test_a_sound_console_passes(pair):
    pair.boot()
    report = pair.self_test()
    assert {part: result["status"] for part, result in report.items()} == {
        **dict.fromkeys(("board", "spare", "rack left", "rack right", "bar", "link", "pad", "done"), "ok"),
        **dict.fromkeys(("screen", "pixels", "piezo"), "untested"),
    }
    assert list(report)[-1] == "done"
    assert all(set(result) == {"version", "part", "status", "detail", "check"} for result in report.values())


@pytest.mark.parametrize(
    ("mistake", "part", "detail", "check"),
    [
        ({"missing_backpacks": (0x71,)}, "rack right", "0x71 missing", "SDA to GP4"),
        ({"missing_backpacks": (0x72,)}, "bar", "0x72 missing", "only A1 bridged"),
        ({"link_swapped": True}, "link", "TX and RX swapped", "TX (GP0) to the other console's RX"),
        ({"dead_pad_rows": (1,)}, "pad", "row 2 dead", "the row 2 wire to GP11"),
        ({"dead_pad_columns": (3,)}, "pad", "column 4 dead", "the column 4 wire to GP9"),
        ({"pad_reversed": True}, "pad", "reversed", "TWINPLAY_PAD_REVERSED"),
    ],
)
def test_a_mistake_is_named_with_the_wire_to_check(pair, mistake, part, detail, check):
    pair.boot(**mistake)
    report = pair.self_test()
    assert failures(report) == [part]
    assert detail in report[part]["detail"]
    assert check in report[part]["check"]
    assert report["done"]["status"] == "fail"
    pair.wait(500)
    assert detail in pair.text
    assert check in " ".join(pair.text.split())


def test_the_report_is_printed_with_no_screen_and_a_dead_pad(pair):
    pair.boot(has_screen=False, dead_pad_rows=(0, 1, 2, 3), missing_backpacks=(0x70, 0x71, 0x72))
    report = pair.self_test()
    assert pair.parts.screen().getbbox() is None
    assert [report[part]["status"] for part in ("pad", "bar", "link")] == ["untested", "absent", "ok"]
    pair.until(lambda: pair.unit.drawn, 70)  # it leaves by itself


def test_a_backpack_at_the_wrong_address_is_pointed_out(pair):
    pair.boot(missing_backpacks=(0x72,))
    pair.parts.fit_backpack(0x74)
    assert "0x74 answers instead" in pair.self_test()["bar"]["detail"]


@pytest.mark.parametrize(
    ("fault", "detail"),
    [
        (lambda table: table.unplug(), "silent"),
        (lambda table: table.loop_back(), "looped back"),
        (lambda table: table.set_noise(0.02), "garbled"),
        (lambda table: table.unplug("a"), "one way"),
        (lambda table: None, "good"),
    ],
)
@pytest.mark.parametrize("peer_tests_too", [False, True])
def test_the_link_is_judged_against_a_game_or_another_self_test(pair, fault, detail, peer_tests_too):
    pair.boot()
    fault(pair.table)
    if peer_tests_too:
        pair.table.units["b"].serial.input += b"t"
    pair.wait(300)
    assert pair.self_test()["link"]["detail"].startswith(detail)


def test_the_match_is_unharmed_on_both_consoles(bench):
    bench.play("hangman", "a word PLANET", "b word BANANA", "a call A", "wait 1500")
    memories = [bench.table.memory(name) for name in "ab"]
    assert bench.self_test()["link"]["status"] == "ok"
    bench.press("777")
    bench.until(lambda: bench.unit.drawn, 2)
    assert bench.play("wait 1000")["a"]["rack"] == "_A_A_A"
    assert [bench.table.memory(name) for name in "ab"] == memories
    assert bench.play("b call L")["b"]["rack"] == "_L____"


def test_a_key_held_at_power_on_starts_it_and_a_stuck_one_is_named(pair):
    pair.switch_on()
    pair.unit.key("5", True, 0)
    pair.until(lambda: '"done"' in pair.unit.serial.output)
    assert "a short between row 2 (GP11) and column 2 (GP7)" in pair.unit.serial.output
    pair.ask("q")
    pair.until(lambda: pair.unit.drawn, 2)


def test_the_menu_starts_it_and_it_can_be_run_again(bench):
    bench.boot()
    menu = bench.parts.screen()
    for _ in range(2):
        bench.press("D")
        bench.wait(300)
        assert "To leave, press any key 3 times" in bench.text
        bench.press("###")
        bench.until(lambda: bench.unit.drawn, 2)
        assert bench.parts.rack == "TWINPLAY"
        assert bench.parts.screen().crop((0, 0, 320, 160)) == menu.crop((0, 0, 320, 160))


def test_the_parts_light_up_and_the_led_blinks(pair):
    pair.boot()
    pair.ask("t")
    seen = set()
    for _ in range(136):
        pair.wait(STEP_MS)
        seen |= {pair.parts.rack_segments, pair.parts.bars, pair.parts.pixels, pair.unit.led, pair.parts.tone_hz}
    assert seen >= {
        (0x7FFF,) * 8,
        b"\1" * 24,
        b"\2" * 24,
        (0x330000,) * 9,
        (0x3300,) * 9,
        (0x33,) * 9,
        True,
        False,
        659,
    }


def test_segments_and_pixels_come_on_one_at_a_time_in_order():
    steps = [Lights(step * STEP_MS) for step in range(120)]
    assert [sum(mask << 15 * index for index, mask in enumerate(step.rack)) for step in steps] == [
        (2 << count) - 1 for count in range(120)
    ]
    assert [step.pixels.count(0xFF0000) for step in steps[:45:5]] == list(range(1, 10))


def test_a_few_keys_are_not_enough_to_blame_a_wire(pair):
    pair.boot()
    assert pair.self_test(KEYS[:4])["pad"]["status"] == "untested"
