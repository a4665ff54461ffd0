"""Upgrades, and a cable pulled after each file in turn."""

import errno
import shutil

import pytest

from twinplay_host.device.flash import steps
from twinplay_host.device.flash.bundle import gather
from twinplay_host.device.flash.owners_files import OwnersFiles
from twinplay_host.device.flash.plan import NOTICE, make_plan
from twinplay_host.device.flash.steps import SCRATCH, Write

OLD_RELEASE = {
    "code.py": b"from hw.start import start1",
    "boards/pico.py": b"PIN = 1",
    "boards/edited.py": b"PIN = 1",
    "hw/same.mpy": b"same",
    "hw/loop.py": b"loop 1",
    "hw/Case.mpy": b"case",
    "lib/adafruit_gone.mpy": b"gone",
    "lib/twinplay/ui/menu.mpy": b"menu",
    "lib/twinplay/link.mpy": b"link",
    "lib/twinplay/data.bin": b"data 1",
}
NEW_RELEASE = {
    "code.py": b"from hw.start import start2",
    "boards/pico.py": b"PIN = 2",
    "boards/edited.py": b"PIN = 2",
    "hw/same.mpy": b"same",
    "hw/loop.mpy": b"loop 2",
    "hw/Case.mpy": b"case",
    "lib/neopixel.mpy": b"driver",
    "lib/twinplay/ui.mpy": b"a package that became a module",
    "lib/twinplay/link/frames.mpy": b"and the reverse",
    "lib/twinplay/data.bin": b"data 2",
}
OWNERS = {"boards/edited.py": b"PIN = 7", "decks/a.deck": b"deck", "words/added.words": b"words", "hw/mine.py": b"mine"}


def install(drive, release, stop_after=None, tight=False):
    plan = make_plan(drive.root, release, OwnersFiles(), tight)
    for step in plan.steps[:stop_after]:
        step.apply(drive.root)
    return plan.steps


def copy_of(drive):
    spare = drive.root.with_name("copy")
    shutil.rmtree(spare, ignore_errors=True)
    return type(drive)(shutil.copytree(drive.root, spare))


@pytest.fixture
def used_drive(drive):
    install(drive, OLD_RELEASE)
    for path, data in (OWNERS | {"lib/neopixel.py": b"my driver"}).items():
        drive.put(path, data)
    return drive


def test_an_upgrade_removes_only_what_an_earlier_flash_put_there(used_drive):
    others = {path: data for path, data in used_drive.files().items() if path not in OLD_RELEASE}
    others["lib/neopixel.py.old"] = others.pop("lib/neopixel.py")
    written = [step.path for step in install(used_drive, NEW_RELEASE) if isinstance(step, Write)]
    assert used_drive.files() | {"twinplay.json": b""} == NEW_RELEASE | OWNERS | others | {"twinplay.json": b""}
    assert not (used_drive / "lib/twinplay/ui").exists()
    assert "hw/same.mpy" not in written


def test_the_next_release_knows_every_file_of_this_one_for_its_own(drive):
    firmware = gather(10).files
    install(drive, firmware)
    upgrade = {path: data + b"\n" for path, data in firmware.items()}
    plan = make_plan(drive.root, upgrade, OwnersFiles())
    assert (plan.kept, plan.notes) == ({}, [])
    assert set(upgrade) <= {step.path for step in plan.steps}


@pytest.mark.parametrize("tight", [False, True])
@pytest.mark.parametrize("next_release", [NEW_RELEASE, OLD_RELEASE], ids=["again", "going back"])
def test_an_upgrade_cut_after_each_step_is_mended_by_the_next_flash(used_drive, next_release, tight):
    whole = copy_of(used_drive)
    count = len(install(whole, NEW_RELEASE, tight=tight))
    install(whole, next_release)
    expected = whole.files()
    for done in range(1, count):
        cut = copy_of(used_drive)
        install(cut, NEW_RELEASE, done, tight)
        assert tight or cut.files()["code.py"] == NOTICE
        install(cut, next_release)
        files = cut.files()
        if "lib/neopixel.py" in files:  # going back before it was ever in the way
            files["lib/neopixel.py.old"] = files.pop("lib/neopixel.py")
        assert files == expected, done


@pytest.mark.parametrize("left", [b"", b"PI"], ids=["empty", "cut short"])
def test_a_file_whose_name_reached_the_drive_before_its_bytes_is_mended(used_drive, left):
    whole = copy_of(used_drive)
    plan = install(whole, NEW_RELEASE)
    expected = whole.files()
    for done, step in enumerate(plan[:-2], 1):
        if isinstance(step, Write) and step.path not in ("code.py", "twinplay.json"):
            cut = copy_of(used_drive)
            install(cut, NEW_RELEASE, done)
            cut.put(step.path, step.data[: len(left)])
            install(cut, NEW_RELEASE)
            assert cut.files() == expected, step.path


def test_a_first_flash_of_the_real_firmware_cut_early_midway_or_late_is_mended(drive):
    firmware, owners_program = gather(10).files, drive.files()["code.py"]
    whole = copy_of(drive)
    plan = install(whole, firmware)
    expected = whole.files()
    assert len(plan) > len(firmware)
    for number, step in enumerate(plan):
        if 4 <= number < len(plan) - 2 and number % 20:
            step.apply(drive.root)
            continue
        cut = copy_of(drive)
        cut.put(SCRATCH, step.data[:100])
        program = (cut / "code.py").read_bytes()
        assert program == NOTICE or (program == owners_program and not (cut / "twinplay.json").exists())
        install(cut, firmware)
        assert cut.files() == expected, step.path
        step.apply(drive.root)


def test_a_pulled_cable_is_reported_and_the_same_command_finishes_the_job(drive, flash, deck_file, monkeypatch):
    def pull_the_cable(old, new, replace=steps.os.replace):
        if new.name == "neopixel.py":
            raise OSError(errno.EIO, "Input/output error")
        replace(old, new)

    flash(drive, "--deck", deck_file("sums.csv", 9))
    with monkeypatch.context() as patch:
        patch.setattr(steps.os, "replace", pull_the_cable)
        assert "flash again" in flash(drive, "--source", "--remove-deck", "sums", status=1).err
    flash(drive, "--source", "--remove-deck", "sums")
    assert "up to date" in flash(drive, "--source").out
    assert not list((drive / "decks").iterdir())


def test_stopped_at_any_write_an_update_leaves_the_old_deck_and_words_or_the_new(
    drive, flash, deck_file, save, stop_at_each_write
):
    def options(count, word):
        words = save(word, "words.txt")
        return "--deck", deck_file("sums.csv", count), "--words", words, "--solo-words", words

    flash(drive, *options(9, "blick"))
    old, whole = drive.files(), copy_of(drive)
    update = (*options(12, "zorp"), "--kit")
    flash(whole, *update)
    new = whole.files()
    for _ in stop_at_each_write(drive.root, "flash", drive, *update):
        left = drive.files()
        assert all(left[path] in (old[path], new[path]) for path in old)
        assert old["decks/sums.deck"] in left.values()
        flash(drive, *update)
        assert drive.files() == new
