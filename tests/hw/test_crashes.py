"""A crash restarts into the match; one that repeats stops on a screen."""

import pytest

from twinplay_host import FIRMWARE
from twinplay_host.tiers.board.build import Build
from twinplay_host.tiers.board.native.system import ResetReason, SafeModeReason
from twinplay_host.tiers.board.unit import FirmwareCrash


def throw(bench):
    def step(*_):
        raise ZeroDivisionError("the planted fault")

    bench.unit.console.step = step


def hang(bench):
    console = bench.unit.console
    ticks_ms = console.step.__globals__["__builtins__"]["__import__"]("supervisor").ticks_ms

    def step(*_):
        while True:
            ticks_ms()

    console.step = step


def brown_out(bench):
    bench.unit.reset(bench.table.now_us, ResetReason.SOFTWARE, SafeModeReason.BROWNOUT)


def fault(bench):
    bench.unit.reset(bench.table.now_us, ResetReason.SOFTWARE, SafeModeReason.HARD_FAULT)


def crash(bench, how):
    how(bench)
    bench.until(lambda: not bench.unit.booted)


def crash_and_recover(bench, how):
    crash(bench, how)
    bench.until(lambda: bench.unit.drawn)


@pytest.fixture
def match(bench):
    bench.expect_crashes = True
    bench.play("hangman mode shared", "a word CAT", "b word BANANA", "a call N", "b off")
    return bench


@pytest.mark.parametrize(("how", "cause"), [(throw, "the planted fault"), (hang, "a hang"), (brown_out, "a brown-out")])
def test_a_crash_restarts_into_the_match_and_prints_its_cause(bench, how, cause):
    bench.expect_crashes = True
    bench.play("hangman", "a word PLANET", "b word BANANA", "a call A")
    crash_and_recover(bench, how)
    assert cause in bench.unit.serial.output
    seen = bench.play("wait 1000", "b call L")
    assert (seen["a"]["rack"], seen["b"]["rack"]) == ("_A_A_A", "_L____")


@pytest.mark.parametrize(("how", "cause"), [(throw, "ZeroDivisionError"), (hang, "a hang"), (brown_out, "a brown-out")])
def test_the_third_crash_in_a_row_stops_on_a_screen_that_can_try_again(match, how, cause):
    memory = match.table.memory("a")
    for _ in range(2):
        crash_and_recover(match, how)
    crash(match, how)
    match.wait(10_000)
    assert not match.unit.booted
    assert all(words in match.text for words in ("has stopped", cause, "Try again", "Fresh start"))
    assert match.parts.backlight == 1
    match.press("B*A")
    match.until(lambda: match.unit.drawn)
    assert match.table.memory("a") == memory
    crash_and_recover(match, how)  # the count begins again


def test_a_fresh_start_cures_a_crash_that_the_memory_causes(bench):
    bench.expect_crashes = True
    source = (FIRMWARE / "lib/twinplay/console.py").read_text()
    bench.write("lib/twinplay/console.py", source + "import microcontroller\nassert microcontroller.nvm[9] == 255\n")
    bench.table.load_memory("a", bytes(4096))
    bench.switch_on()
    bench.until(lambda: "has stopped" in bench.text)
    assert len(bench.unit.crashes) == 3
    bench.press("#B")
    assert bench.table.memory("a") == bytes(4096)
    bench.press("#")
    bench.until(lambda: bench.unit.drawn)
    assert len(bench.unit.crashes) == 3


def test_crashes_far_apart_do_not_add_up(bench):
    bench.expect_crashes = True
    bench.boot()
    crash_and_recover(bench, throw)
    crash_and_recover(bench, throw)
    bench.wait(305_000)
    crash_and_recover(bench, throw)
    assert "stopped" not in bench.unit.serial.output


def test_a_console_that_cannot_even_start_its_screen_stops_and_says_so_over_usb(bench):
    bench.expect_crashes = True
    bench.write("hw/panel.py", "raise OSError('damaged')")
    bench.switch_on()
    bench.wait(20_000)
    assert len(bench.unit.crashes) == 3
    assert "stopped, because this keeps happening: OSError" in bench.unit.serial.output


@pytest.mark.parametrize("how", [throw, hang, fault])
def test_with_the_scratch_register_refused_a_crash_still_restarts_into_the_match_and_cannot_loop(bench, how):
    bench.expect_crashes, bench.build = True, Build(refuses_scratch=True)
    bench.play("hangman mode solo", "a word CAT")
    crash_and_recover(bench, how)
    before = bench.play("a call E")["a"]  # which ends the count
    for _ in range(2):
        crash_and_recover(bench, how)
    crash(bench, how)
    bench.until(lambda: "has stopped" in bench.text)
    after = bench.play("a off", "a on")["a"]
    assert (after["rack"], after["misses"]) == (before["rack"], before["misses"])


def test_safe_mode_cannot_loop_when_no_count_can_be_kept(bench):
    bench.table.load_memory("a", b"TWNP\x63\x9c".ljust(4096, b"\xff"))  # a newer release's, and not to be written
    bench.boot(refuses_scratch=True)
    fault(bench)
    bench.wait(2000)
    assert not bench.unit.running


def test_safe_mode_is_left_alone_once_even_the_last_screen_ends_in_it(bench):
    bench.boot()
    for _ in range(4):
        assert bench.unit.running
        fault(bench)
        bench.wait(2000)
    assert not bench.unit.running


def test_ctrl_c_leaves_a_repl_that_the_watchdog_does_not_reset(bench):
    bench.boot()
    bench.unit.interrupt()
    bench.wait(20_000)
    assert not bench.unit.running
    assert bench.unit.crashes == []


def test_ctrl_c_meant_for_the_simulator_gets_out_of_the_firmware(bench, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    bench.boot()
    monkeypatch.setattr(bench.unit._loop.console, "step", interrupted)
    with pytest.raises(KeyboardInterrupt):
        bench.wait(100)


@pytest.mark.parametrize(("how", "cause"), [(throw, "the planted fault"), (hang, "watchdog")])
def test_the_simulator_does_not_hide_a_crash_that_nobody_expects(bench, how, cause):
    bench.boot()
    with pytest.raises(FirmwareCrash, match=cause):
        crash(bench, how)
