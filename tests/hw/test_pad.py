"""A pad whose wires are in any order is learnt, and a phantom key is ignored."""

import itertools
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twinplay.selftest.keys import KeyTest
from twinplay.selftest.lesson import WIRES, pins_of
from twinplay.store.journal import Journal
from twinplay.ui.scene import KEYS
from twinplay_host.tiers.board.native.system import ResetReason

MEMBRANE, MUDDLED = "56781234", "15263748"  # with the second, half of the keys are not heard at all
BY_COLUMNS = "147*2580369#ABCD"


def is_right(bench):
    bench.until(lambda: bench.unit.drawn)
    return bench.heard(lambda: bench.press(KEYS)) == KEYS


def do_as_asked(bench):
    while asked := re.search(r"^Press\n(?:.*\n)??(.)$", bench.text, re.MULTILINE):
        bench.press(asked[1])
        bench.wait(20)


def learn(bench, order, **build):
    bench.boot(pad_order=order, **build)
    bench.ask("t")
    bench.until(lambda: "Press" in bench.text)
    do_as_asked(bench)
    bench.press("555")


def test_a_membrane_pad_plugged_straight_in_is_not_passed(bench):
    bench.boot(pad_order=MEMBRANE)
    assert bench.heard(lambda: bench.press(KEYS)) == BY_COLUMNS
    pad = bench.self_test()["pad"]
    assert pad["status"] == "fail" and f'TWINPLAY_PAD = "{MEMBRANE}"' in pad["check"]


@pytest.mark.parametrize("diodes", ["none", "fitted"])
def test_a_key_that_the_game_cannot_hear_starts_the_lesson_and_the_order_is_kept(bench, diodes):
    bench.boot(pad_order=MUDDLED, pad_diodes=diodes)
    assert bench.heard(lambda: bench.press("1")) == ""
    bench.switch_on()
    bench.unit.key("1", True, 0)
    bench.until(lambda: "Press" in bench.text)
    bench.unit.key("1", False, 0)
    do_as_asked(bench)
    line = f'TWINPLAY_PAD = "{MUDDLED}"'
    assert line in bench.text and line in bench.unit.serial.output
    bench.switch_on()
    assert is_right(bench)


def test_the_printed_line_says_the_same_and_a_changed_setting_overrules_what_was_learnt(bench):
    learn(bench, MEMBRANE)
    bench.write("settings.toml", f'TWINPLAY_PAD = "{MUDDLED}"\n')
    bench.boot(pad_order=MUDDLED)
    assert is_right(bench)
    learn(bench, MUDDLED)
    assert "Learnt" not in bench.unit.serial.output


def test_the_order_outlasts_making_room_and_a_fresh_start(bench):
    learn(bench, MUDDLED)
    bench.until(lambda: bench.unit.drawn)
    bench.play("hangman mode shared", "a word CAT", "b off")
    bench.unit.console.session.store.make_room()
    for _ in range(3):
        bench.wait(100)
        bench.unit.reset(bench.table.now_us, ResetReason.WATCHDOG)
    bench.until(lambda: "has stopped" in bench.text)
    bench.press("B#")
    assert is_right(bench)
    assert [record[0] for record in Journal(bench.table.memory("a")).records()] == [0xF0]


def test_learning_leaves_a_match_as_it_was(bench):
    bench.play("hangman", "a word PLANET", "b word BANANA", "a call A", "a off")
    learn(bench, MEMBRANE)
    bench.until(lambda: bench.unit.drawn)
    assert bench.play("wait 1000", "b call L", "a call N")["a"]["rack"] == "_ANANA"


@pytest.mark.parametrize("value", ["12345677", "1234", "12345678 9"])
def test_a_bad_order_in_the_settings_is_reported_and_not_used(bench, value):
    bench.write("settings.toml", f'TWINPLAY_PAD = "{value}"\n')
    bench.boot()
    assert value in bench.unit.serial.output and is_right(bench)


def test_diodes_that_face_the_wrong_way_are_named(bench):
    bench.boot(pad_diodes="reversed")
    assert bench.self_test()["pad"]["detail"] == "diodes reversed"


def pressed(keys, order=WIRES, in_use=WIRES):
    test = KeyTest([f"GP{6 + pin}" for pin in range(8)], in_use)
    for key in keys:
        for joins in ([], [], [pins_of(key, order), pins_of(key, order)[::-1]]):
            test.feel(joins)
    return test


@given(st.permutations(WIRES).map("".join), st.permutations(WIRES).map("".join))
def test_any_order_of_the_eight_wires_is_worked_out(order, in_use):
    test = pressed(KEYS + "#", order, in_use)
    assert (test.learnt or in_use, test.result().status) == (order, "ok")


@pytest.mark.parametrize("slip", ["1123A", "1523A", "12353A", "123A4D", "132A455123A", "D22123A"])
def test_a_slip_of_the_finger_is_got_over(slip):
    rest = KEYS[5:] if slip.endswith("4D") else KEYS[4:]
    assert pressed(slip + rest + "#", MUDDLED).learnt == MUDDLED


def test_a_sound_pad_pressed_column_by_column_is_not_relearnt():
    assert not pressed(BY_COLUMNS + "###").learnt


def test_a_broken_wire_of_a_muddled_pad_is_named_by_its_pin():
    result = pressed("123A789C*0#D", MUDDLED).result()
    assert (result.status, result.check) == ("fail", "the wire to GP9")


def hold(bench, keys, gap_ms):
    for is_down in (True, False):
        for key in keys:
            bench.unit.key(key, is_down, bench.table.now_us)
            bench.wait(gap_ms)
        bench.wait(20)


@pytest.mark.parametrize("gap_ms", [0, 20])
def test_three_keys_held_never_make_a_fourth(bench, gap_ms):
    bench.boot()
    for keys in itertools.chain(itertools.permutations("1245", 3), itertools.permutations("4B*D", 3)):
        said = bench.heard(lambda keys=keys: hold(bench, keys, gap_ms))
        assert said == "".join(keys[:2]) if gap_ms else set(said) <= set(keys)
    assert is_right(bench)


@pytest.mark.parametrize("keys", ["123", "147", "159", "12C"])
def test_keys_that_make_no_phantom_are_all_heard_when_held_together(bench, keys):
    bench.boot()
    assert bench.heard(lambda: hold(bench, keys, 20)) == keys
