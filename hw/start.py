"""From power-on to the main loop, and back there after a crash.

Most imports here are late, so that a mistake in an edited file is caught and shown like any other crash.
"""

import gc
import time
import traceback

import displayio
import microcontroller
import supervisor
from micropython import const
from watchdog import WatchDogMode

from hw import crashes
from hw.crashes import WiringError, watchdog
from hw.usb import Usb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.hardware import Hardware

_HANG_S = const(6)
_UNCLAIMED_BYTES = const(16_000)  # for CircuitPython's own buffers, and for the tables of the part that is claimed
_CLAIM_STEP_BYTES = const(2000)


def start() -> None:
    count, cause = _earlier_crashes()  # first: once the watchdog is armed, any software reset reads as its doing
    watchdog.timeout = _HANG_S
    watchdog.mode = WatchDogMode.RESET
    try:
        _run(Usb(), count, crashes.CAUSES[cause])
    finally:
        watchdog.mode = None  # or it would reset the REPL
    displayio.release_displays()  # or CircuitPython's terminal would show during the restart
    supervisor.reload()


def _run(usb: Usb, count: int, why: str) -> None:
    """Returns when the console should start again."""
    if count:
        usb.notify("restarted after " + why)
    hardware = None
    try:
        _claim_the_heap()
        if count > crashes.STOP_AT:  # the last screen itself hangs
            raise WiringError("stopped after " + why + "; switch off and on")
        hardware = _assemble(usb)
        if count < crashes.STOP_AT:
            hardware.run(_play, not count)
            return
    except WiringError as error:
        _refuse(usb, str(error))
    except Exception as error:
        gc.collect()  # it may be a MemoryError
        traceback.print_exception(error)
        if crashes.record(crashes.EXCEPTION) < crashes.STOP_AT:
            return
        why = f"{type(error).__name__}: {error}"
    gc.collect()
    usb.notify("stopped, because this keeps happening: " + why)
    if not hardware:
        _refuse(usb, "cannot start; flash this console again")
        return
    watchdog.feed()
    from hw.stopped import offer_fresh_start

    hardware.run(offer_fresh_start, why)
    crashes.begin_again()


def _assemble(usb: Usb) -> "Hardware":
    """In a function of its own, so that nothing holds on to that module once it is done with."""
    from hw.assemble import assemble

    return assemble(usb)


def _claim_the_heap() -> None:
    """CircuitPython adds to its heap only when a collection leaves no room, so it would collect every few keys."""
    for size in range(gc.mem_free() - _UNCLAIMED_BYTES, 0, -_CLAIM_STEP_BYTES):  # type: ignore[attr-defined]
        try:
            ([None] * (size // 4)).clear()  # which frees it without a collection, for that would give it back
        except MemoryError:  # what is free is not all in one piece
            continue
        return


def _earlier_crashes() -> tuple[int, int]:
    if supervisor.runtime.run_reason == supervisor.RunReason.STARTUP:
        reason = microcontroller.cpu.reset_reason
        if reason == microcontroller.ResetReason.WATCHDOG:
            return crashes.record(crashes.HANG), crashes.HANG
        if reason != microcontroller.ResetReason.SOFTWARE:
            crashes.begin_again()
        if reason == microcontroller.ResetReason.BROWNOUT:
            return 1, crashes.BROWN_OUT
    elif supervisor.runtime.run_reason != supervisor.RunReason.SUPERVISOR_RELOAD:
        crashes.begin_again()  # someone has changed a file, or used the REPL
    return crashes.recall()


def _play(hardware: "Hardware", may_test: bool) -> None:
    """Returns after a self-test."""
    is_restart = supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD  # the key may be stuck
    if is_restart or not (hardware.is_key_held and may_test):
        watchdog.feed()
        _run_game(hardware)
    watchdog.feed()
    from hw.selftest import SelfTest

    SelfTest(hardware).run()


def _run_game(hardware: "Hardware") -> None:
    """From source, the board takes longer to compile all this than the watchdog waits, so that is fed in between."""
    from hw import spare_file
    from hw.screen import PaintedScreen

    hardware.screen = PaintedScreen(hardware.panel, hardware.keyboard.read_ms if hardware.keyboard else 0)
    watchdog.feed()
    from hw.loop import Loop

    watchdog.feed()
    spare_file.prepare()
    hardware.forget_presses()
    Loop(hardware).run()


def _refuse(usb: Usb, fault: str) -> None:
    """With no screen to say it on, keep saying it over USB, until a saved file restarts the board."""
    usb.notify(fault)
    while True:
        watchdog.feed()
        if usb.request() == "t":
            from twinplay.selftest.results import failure_lines

            print(failure_lines("board", fault))
        time.sleep(0.05)
