"""Consoles that were flashed and played with an earlier release, which is taken from this repository's history."""

import json
import os
import select
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from adafruit_board_toolkit import circuitpython_serial

from twinplay.content.library import Library
from twinplay.selftest.lesson import pins_of
from twinplay.store.family import Family
from twinplay.store.journal import PAD_ORDER, Journal
from twinplay_host import FIRMWARE
from twinplay_host.device.backup.archive import unpack
from twinplay_host.tiers.board.build import Build
from twinplay_host.tiers.board.unit import BoardUnit

FIRST, SECOND = "f9633eb", "19a8562"
#: The first release could only be told of a reversed pad, in its settings. The second learnt any order.
PAD_ORDERS = {FIRST: "87654321", SECOND: "15263748"}
SECOND_US = 1_000_000


@pytest.fixture(params=[FIRST, SECOND])
def old(request, drive, deck_file, tmp_path):
    """A console of that release in mid-match: BANANA is to be found, and one letter of it has been."""
    commit, tree = request.param, tmp_path / "release"
    archive = subprocess.run(["git", "-C", FIRMWARE, "archive", commit], capture_output=True)
    if archive.returncode:
        pytest.skip(f"this checkout's history lacks {commit}")
    tree.mkdir()
    subprocess.run(["tar", "-xC", tree], input=archive.stdout, check=True)

    def run(*arguments, script=None):
        command = [sys.executable, "-P", "-m", "twinplay_host", *map(str, arguments)]
        subprocess.run(
            command, input=script, text=True, env=os.environ | {"PYTHONPATH": str(tree / "host")}, check=True
        )

    (tmp_path / "words.txt").write_text("zorp\n")
    (tmp_path / "solo.txt").write_text("blick\n")
    content = ["--deck", deck_file("sums.csv", 9), "--words", tmp_path / "words.txt"]
    content += ["--solo-words", tmp_path / "solo.txt"]
    run("flash", drive, *content)
    names = "names ANA BEN" if commit == SECOND else ""
    script = f"a press 0 B 3 * *;hangman rounds 1 mode shared {names};a word ZORP;b word BANANA;a call A;b call Q"
    run("run", "-", "--fast", "--state", tmp_path, *content, script=script.replace(";", "\n"))
    memory = bytearray((tmp_path / "a.nvm").read_bytes())
    if commit == SECOND:
        Journal(memory).read_through().append(bytes([PAD_ORDER]) + PAD_ORDERS[commit].encode() + b"12345678")
    drive.put("settings.toml", b"TWINPLAY_PIXELS_SNAKE = 1\n" + b"TWINPLAY_PAD_REVERSED = 1\n" * (commit == FIRST))
    (tmp_path / "a.nvm").write_bytes(memory)
    return SimpleNamespace(commit=commit, drive=drive, memory=bytes(memory), pad=PAD_ORDERS[commit])


def assert_it_goes_on(old, drive, new_pair, memory=None):
    """In the simulator, from that drive, with the pad wired as it was."""
    library = Library(str(drive))
    assert (library.decks()[0].name, library.solo_words().entry(0)[0], library.is_spelt("ZORP")) == ("sums", "BLICK", 1)
    assert drive.files()["settings.toml"] == old.drive.files()["settings.toml"]
    build = Build(pad_order=old.pad, pixels_snake=True)
    pair = new_pair(drive.root, unit=lambda *kit: BoardUnit(*kit, build), memories=memory and {"a": memory})
    assert pair.a.misses == {"a": 0, "b": 1}
    assert pair.a.names == ({"a": "ANA", "b": "BEN"} if old.commit == SECOND else None)
    assert pair.play("a off; a on; a guess BANANA").a.winner == "a"
    assert "snowman" in pair.play("a press 0 B").a.text


def test_backed_up_from_its_memory_and_restored_its_match_goes_on(old, new_drive, twinplay, new_pair, tmp_path):
    old.drive.boot(board="raspberry_pi_pico", chip="rp2040")
    twinplay("backup", old.drive, tmp_path / "old.zip", "--memory", tmp_path / "a.nvm")
    assert unpack((tmp_path / "old.zip").read_bytes(), "").others == {}
    new = new_drive("new")
    twinplay("restore", tmp_path / "old.zip", new)
    assert_it_goes_on(old, new, new_pair)


def test_a_pico_2_is_upgraded_in_place_and_keeps_its_match(old, new_drive, flash, new_pair):
    assert "kept as" not in flash(old.drive).out
    fresh = new_drive("fresh")
    flash(fresh)
    assert {path for path in old.drive.files() if not path.startswith(("decks/", "words/"))} == set(fresh.files())
    assert_it_goes_on(old, old.drive, new_pair, old.memory)


def start(rig, name, drive, memory=None):
    rig.switch_off(name)
    rig.load_drive(drive.root, name)
    if memory:
        rig.load_memory(name, memory)
    rig.switch_on(name)
    await_play(rig, name)


def await_play(rig, name):
    rig.run(20 * SECOND_US, [f"{name} poll"])
    rig.advance(SECOND_US)


def shown(rig, name):
    rig.type(name, "?")
    assert rig.run_until_printed(name, "}\r\n", 3 * SECOND_US), rig.printed(name)
    line = rig.printed(name).splitlines()[-1]
    return json.loads(line[line.index("{") :])


def tap(rig, name, keys, order):
    for key in keys:
        for pins in ([6 + pin for pin in pins_of(key, order)], []):
            rig.emulator.request("holdKey", name=name, pins=pins)
            rig.advance(SECOND_US // 5)


@contextmanager
def on_usb(rig, name, monkeypatch):
    """That Pico's USB console, as one of this computer's serial ports. Another board's is listed before it."""
    import tty

    near, far = os.openpty()
    tty.setraw(far)
    ports = [("/dev/null", "0123456789ABCDEF"), (os.ttyname(far), rig.picos[name].unique_id.hex().upper())]
    listed = [SimpleNamespace(device=device, serial_number=number) for device, number in ports]
    monkeypatch.setattr(circuitpython_serial, "repl_comports", lambda: listed)
    monkeypatch.setattr("twinplay_host.device.backup.memory.PATIENCE_S", 300)  # the emulator is far slower than a board
    printed, done = rig.picos[name].printed, threading.Event()

    def carry():
        while (is_waiting := select.select([near], [], [], 0)[0]) or not done.is_set():
            if is_waiting:
                rig.type(name, os.read(near, 4096).decode())
            printed.clear()
            rig.advance(SECOND_US // 100)
            os.write(near, printed)

    carrier = threading.Thread(target=carry)
    carrier.start()
    try:
        yield
    finally:
        done.set()
        carrier.join()
        os.close(near)
        os.close(far)


@pytest.mark.slow
def test_a_backup_over_usb_has_the_table_that_the_computer_has_not_seen(
    rig, drive, flash, twinplay, monkeypatch, tmp_path
):
    flash(drive, "--language", "en")
    drive.boot(uid=rig.picos["a"].unique_id.hex().upper())
    start(rig, "a", drive)
    tap(rig, "a", "61A5A#", "12345678")
    rig.advance(SECOND_US)
    with on_usb(rig, "a", monkeypatch):
        twinplay("backup", drive, tmp_path / "new.zip")
    assert Family(unpack((tmp_path / "new.zip").read_bytes(), "").family).named("J")


@pytest.mark.slow
def test_backed_up_over_usb_and_restored_to_a_new_pico_2_its_match_goes_on(
    rig, old, new_drive, twinplay, new_pair, monkeypatch, tmp_path
):
    old.drive.boot(uid=rig.picos["a"].unique_id.hex().upper())
    start(rig, "a", old.drive, old.memory)
    with on_usb(rig, "a", monkeypatch):
        twinplay("backup", old.drive, tmp_path / "old.zip")
    await_play(rig, "a")
    assert shown(rig, "a")["report"]["misses"] == [0, 1]
    assert unpack((tmp_path / "old.zip").read_bytes(), "").journal == rig.memory("a") == old.memory
    rig.switch_off("a")

    new = new_drive("new")
    twinplay("restore", tmp_path / "old.zip", new)
    assert_it_goes_on(old, new, new_pair)
    start(rig, "b", new)
    tap(rig, "b", "6B#", old.pad)
    rig.switch_off("b")
    rig.switch_on("b")
    await_play(rig, "b")
    tap(rig, "b", "9A#", old.pad)  # a miss for the other player
    rig.advance(2 * SECOND_US)
    tap(rig, "b", "2B#", old.pad)
    assert shown(rig, "b")["report"]["winner"] == 0


@pytest.mark.slow
def test_linked_to_this_release_each_says_which_to_update_and_loses_nothing(rig, old, new_drive, flash, hangman):
    new = new_drive("new")
    flash(new)
    rig.unplug()
    start(rig, "a", old.drive, (Path(__file__).parents[2] / "store/version-1/hangman-a.nvm").read_bytes())
    start(rig, "b", new, hangman.table.memory("b"))
    before = {name: rig.memory(name) for name in "ab"}
    rig.plug()
    rig.advance(2 * SECOND_US)
    assert "Update this console" in " ".join(shown(rig, "a")["screen"])
    assert "Update the other console" in shown(rig, "b")["screen"][0]
    assert {name: rig.memory(name) for name in "ab"} == before
