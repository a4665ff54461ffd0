"""What `twinplay flash` wrote, and nothing else, on real CircuitPython in an emulated Pico 2."""

import json
import re

import pytest

from twinplay_host import FIRMWARE
from twinplay_host.device.doctor import findings
from twinplay_host.device.doctor.examination import Examination
from twinplay_host.device.flash.bundle import gather
from twinplay_host.device.flash.owners_files import OwnersFiles
from twinplay_host.device.flash.plan import make_plan

pytestmark = pytest.mark.slow
SECOND_US = 1_000_000


def switch_on(rig, drive):
    rig.load_drive(drive.root)
    rig.switch_on("a")


def examine(rig):
    """The doctor's conversation, in emulated time."""
    examination, printed = Examination(), rig.picos["a"].printed
    printed.clear()
    patience = 200
    while patience and not examination.finished:
        if typed := examination.to_send():
            rig.type("a", typed.decode())
        rig.advance(SECOND_US // 10)
        examination.hear(bytes(printed)) if printed else examination.pause()
        printed.clear()
        patience = min(patience - 1, 10 if examination.stopped else patience)
    examination.conclude()
    return examination.findings


@pytest.mark.parametrize("form", [[], ["--source"]], ids=["compiled", "source"])
def test_a_flashed_drive_boots_to_the_menu(drive, flash, rig, form):
    flash(drive, *form)
    switch_on(rig, drive)
    for is_lit in (False, True):  # the backlight is on until it is driven, then dark until the first page is whole
        while bool(rig.parts("a").backlight) != is_lit and rig.now_us < 20 * SECOND_US:
            rig.advance(SECOND_US // 20)
    lit_us = rig.now_us
    for request, mark in (("?", '"drawn"'), ("m", '"free"')):
        rig.type("a", request)
        assert rig.run_until_printed("a", mark, 3 * SECOND_US), rig.printed("a")
    rig.advance(SECOND_US // 10)
    shown, heap = (json.loads(line[line.index("{") :]) for line in rig.printed("a").splitlines() if '{"' in line)
    assert "Hangman" in " ".join(shown["screen"])
    assert "Traceback" not in rig.printed("a")
    print(f"menu lit after {lit_us / SECOND_US:.2f} s, with {heap['free']} B free (emulated)")


@pytest.mark.parametrize("form", [[], ["--source"]], ids=["put beside its .mpy", "edited in place"])
def test_an_owners_edit_takes_effect_and_a_mistake_in_it_gives_an_ordinary_traceback(drive, flash, rig, form):
    flash(drive, *form)
    source = (FIRMWARE / "lib/twinplay/ui/lobby/menu.py").read_text()
    edited = source.replace("        library.decks()\n", "        library.desks()\n")
    drive.put("lib/twinplay/ui/lobby/menu.py", edited.encode())
    switch_on(rig, drive)
    assert rig.run_until_printed("a", "no attribute 'desks'", 20 * SECOND_US), rig.printed("a")
    line = edited.splitlines().index("        library.desks()") + 1
    assert f'lobby/menu.py", line {line}, in __init__' in rig.printed("a")
    assert re.search(r'lib/twinplay/director\.py", line \d{3}, in _choose_screen', rig.printed("a"))


def test_a_half_flashed_console_says_so_on_its_screen_and_to_the_doctor(drive, rig, tmp_path):
    steps = make_plan(drive.root, gather(10).files, OwnersFiles()).steps
    for step in steps[: len(steps) // 2]:
        step.apply(drive.root)
    switch_on(rig, drive)
    rig.advance(5 * SECOND_US)
    screen = rig.parts("a").screen()
    screen.save(tmp_path / "screen.png")
    assert rig.parts("a").backlight == pytest.approx(1, abs=0.01)
    assert screen.getpixel((0, 0)) == (216, 48, 56)  # its red heading, upright and in true colour
    assert len(screen.crop((0, 128, 320, 152)).getcolors()) == 2  # and the command to run
    assert examine(rig) == [findings.UNFINISHED]


def test_the_doctor_gets_the_self_test_from_real_circuitpython(drive, flash, rig):
    flash(drive)
    switch_on(rig, drive)
    rig.advance(2 * SECOND_US)  # still starting
    results = {finding.part: finding for finding in examine(rig)}
    assert results["bar"].status == "ok"
    assert [part for part, finding in results.items() if finding.status == "fail"] == ["link"]
    assert results["link"].detail == "silent"


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        (b"print('Hello World!')", "not running Twinplay"),
        (b"\nimport hw", "ImportError: no module named 'hw' (File \"code.py\", line 2, in <module>)"),
        (
            b"import microcontroller as m\nm.on_next_reset(m.RunMode.SAFE_MODE)\nm.reset()",
            "safe mode: The `microcontroller` module was used",
        ),
    ],
    ids=["hello", "crash", "safe mode"],
)
def test_the_doctor_understands_real_circuitpython_at_its_prompt(drive, rig, program, expected):
    drive.put("code.py", program)
    switch_on(rig, drive)
    rig.advance(4 * SECOND_US)
    [finding] = examine(rig)
    assert expected in finding.detail
