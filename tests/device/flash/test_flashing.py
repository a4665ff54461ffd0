"""What a flash puts on a drive, and what it leaves alone."""

import json
from pathlib import Path

import pytest

from twinplay.content.library import Library
from twinplay.store.spare import FILE_BYTES, new_file
from twinplay_host import FIRMWARE
from twinplay_host.device import drives
from twinplay_host.device.drives import Mount
from twinplay_host.device.flash import steps
from twinplay_host.device.flash.export import export_firmware
from twinplay_host.device.flash.manifest import Manifest, digest

PICO_MAP = "boards/raspberry_pi_pico2.py"


@pytest.mark.parametrize("form", [[], ["--source"]])
def test_a_flash_writes_what_an_export_does_and_keeps_what_was_there(drive, flash, form):
    before, folder = drive.files(), type(drive)(drive.root.with_name("export"))
    assert "Next:" in flash(drive, *form).out
    export_firmware(folder.root, source=bool(form))
    assert drive.files() == before | {"code.py.old": before["code.py"]} | folder.files()
    assert drive.files()["code.py"] == (FIRMWARE / "code.py").read_bytes()


@pytest.mark.parametrize("form", [[], ["--source"]])
def test_a_second_run_writes_nothing(drive, flash, deck_file, save, form):
    options = [*form, "--deck", deck_file("sums.csv", 9), "--words", save("zorp\nblick\n", "words.txt")]
    flash(drive, *options)
    before = drive.state()
    assert "up to date" in flash(drive, *options).out
    assert "up to date" in flash(drive, *form).out
    assert drive.state() == before


def test_a_dry_run_lists_the_changes_and_makes_none(drive, flash, tmp_path):
    before = drive.state()
    listing = flash(drive, "--dry-run").out
    assert "would write  lib/neopixel.mpy" in listing
    assert "Your code.py would be kept as code.py.old" in listing
    assert drive.state() == before
    flash("--dry-run", "--export", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_both_consoles_are_found_and_flashed_in_one_go(new_drive, flash, monkeypatch, tmp_path):
    pico, feather, stick, copy = map(new_drive, ("CIRCUITPY", "MY CONSOLE", "STICK", "backup"))
    feather.boot(board="adafruit_feather_rp2350")
    (stick / "boot_out.txt").unlink()
    mounted = [Mount(pico.root, "vfat"), Mount(feather.root, "msdos"), Mount(stick.root, "fat")]
    monkeypatch.setattr(drives, "mounts", lambda: [*mounted, Mount(copy.root, "ext4"), Mount(tmp_path / "gone", "fat")])
    flash()
    assert [(each / "twinplay.json").exists() for each in (pico, feather, stick, copy)] == [True, True, False, False]


def test_with_no_drive_mounted_the_command_says_what_to_do(flash, monkeypatch):
    assert any(mount.root == Path(mount.root.anchor) for mount in drives.mounts())
    monkeypatch.setattr(drives, "mounts", list)
    assert "USB cable that carries data" in flash(status=2).err


def test_whatever_would_run_in_place_of_the_firmware_is_kept_under_another_name(drive, flash):
    in_the_way = [
        "code.txt", "boot.py", "boot.txt", "safemode.py", "hw", "lib/neopixel.py", "neopixel.mpy", "twinplay.py",
        "lib/adafruit_ht16k33/ht16k33.py", "lib/adafruit_st7789.mpy", "lib/adafruit_st7789/__init__.py",
    ]  # fmt: skip
    bystanders = ["main.py", "code.py.old", "lib/mine.py", "lib/adafruit_ht16k33/matrix.py", "boards/x.py"]
    bystanders.append("twinplay.tmp")
    for path in in_the_way + bystanders:
        drive.put(path, path.encode())
    owners = set(drive.files().values())
    flash(drive)
    files = drive.files()
    assert owners <= set(files.values())
    assert [path for path in in_the_way + bystanders if files.get(path) == path.encode()] == bystanders
    assert "up to date" in flash(drive).out


def test_switching_between_source_and_compiled_leaves_one_form_of_each_module(new_drive, flash):
    drive, fresh = new_drive("one"), {"source": new_drive("source"), "compiled": new_drive("compiled")}
    flash(fresh["source"], "--source")
    flash(fresh["compiled"])
    assert not [path for path in fresh["source"].files() if path.endswith(".mpy")]
    for form in ("compiled", "source", "compiled"):
        flash(drive, *(["--source"] if form == "source" else []))
        assert drive.files() == fresh[form].files()


def test_the_drive_explains_itself_and_keeps_an_owners_readme(drive, flash):
    drive.put("README.txt")
    assert "README.txt is kept as README.txt.old" in flash(drive).out
    assert all(words in drive.files()["README.txt"] for words in (b"--deck", b"boards/", b"spare.bin"))


def test_source_put_beside_a_compiled_module_is_kept_aside(drive, flash):
    flash(drive)
    drive.put("hw/loop.py", b"# my loop\n")
    assert "Your hw/loop.py is kept as hw/loop.py.old" in flash(drive).out


@pytest.mark.parametrize("before", [None, b"", b"mine"], ids=["missing", "empty", "somebody else's"])
def test_a_flash_makes_a_spare_and_leaves_one_that_is_there(drive, flash, before):
    flash(drive)
    used = new_file()[:8192] + b"in use".ljust(FILE_BYTES - 8192)
    drive.put("spare.bin", used)
    flash(drive, "--source")
    assert drive.files()["spare.bin"] == used
    (drive / "spare.bin").unlink() if before is None else drive.put("spare.bin", before)
    flash(drive, "--source")
    assert drive.files()["spare.bin"] == new_file() and drive.files().get("spare.bin.old") == before


def test_a_deck_or_a_word_list_that_is_replaced_is_kept(drive, flash, deck_file, save):
    for word, count in (("blick", 9), ("zorp", 12), ("quux", 15)):
        before = drive.files()
        said = flash(drive, "--deck", deck_file("sums.csv", count), "--solo-words", save(word, "solo.txt")).out
    for path in ("decks/sums.deck", "words/solo.words"):
        assert f"{path} is kept as {path}.old2" in said and drive.files()[f"{path}.old2"] == before[path]
    assert [deck.count for deck in Library(str(drive)).decks() if deck.name == "sums"] == [15]


def test_a_module_edited_on_the_drive_is_kept(drive, flash):
    flash(drive, "--source")
    drive.put("lib/twinplay/console.py", b"# my rules\n")
    assert "kept as lib/twinplay/console.py.old" in flash(drive).out
    assert drive.files()["lib/twinplay/console.py.old"] == b"# my rules\n"
    assert not (drive / "lib/twinplay/console.py").exists()


def test_an_owners_driver_that_equals_ours_stays_the_owners(drive, flash, tmp_path):
    export_firmware(tmp_path / "export", source=True)
    driver = (tmp_path / "export/lib/neopixel.py").read_bytes()
    drive.put("lib/neopixel.py", driver)
    flash(drive, "--source")
    flash(drive)
    assert drive.files()["lib/neopixel.py.old"] == driver


def test_a_later_circuitpython_gets_source_in_place_of_bytecode(drive, flash):
    flash(drive)
    drive.boot("11.0.0-alpha.1")
    assert "Installing source" in flash(drive).out
    assert not [path for path in drive.files() if path.endswith(".mpy")]


def test_an_edited_pin_map_is_kept_and_checked(drive, flash):
    flash(drive)
    edited = drive.files()[PICO_MAP].replace(b'"GP18"', b'"GP15"')
    drive.put(PICO_MAP, edited)
    assert "screen_sck (GP15)" in flash(drive, "--source").out
    assert drive.files()[PICO_MAP] == edited


def test_an_unknown_board_can_borrow_a_pin_map_and_keeps_it(drive, flash):
    drive.boot(board="pico_clone")
    flash(drive, "--board", "raspberry_pi_pico2")
    flash(drive, "--source")
    assert drive.files()["boards/pico_clone.py"] == drive.files()[PICO_MAP]


def test_decks_are_replaced_by_name_kept_by_upgrades_and_removed_on_request(drive, flash, deck_file, save):
    def added():
        return {deck.name: deck.count for deck in Library(str(drive)).decks() if deck.count < 20}

    flash(drive, "--deck", deck_file("sums.csv", 9), "--words", save("zorp\n", "words.txt"))
    flash(drive, "--deck", deck_file("more.csv", 10), "--solo-words", save("blick\n", "solo.txt"))
    flash(drive, "--deck", deck_file("sums.csv", 12))
    flash(drive, "--source")
    assert added() == {"sums": 12, "more": 10}
    assert Library(str(drive)).is_spelt("ZORP")
    assert Library(str(drive)).solo_words().read(5, 0, 9) == b"BLICK"
    flash(drive, "--remove-deck", "sums")
    assert added() == {"more": 10}


def test_a_deck_that_is_on_one_console_only_can_be_removed_with_both_plugged_in(new_drive, flash, deck_file):
    first, second = new_drive("one"), new_drive("two")
    flash(second, "--deck", deck_file("sums.csv", 9))
    flash(first, second, "--remove-deck", "sums")
    assert first.files() == second.files()


def test_no_clutter_reaches_the_drive_though_macos_adds_it(drive, flash, monkeypatch):
    def replace_as_macos(old, new, replace=steps.os.replace):
        replace(old, new)
        for entry in (new, *[folder for folder in new.parents if drive.root in folder.parents]):
            entry.with_name(f"._{entry.name}").write_bytes(b"attributes")

    monkeypatch.setattr(steps.os, "replace", replace_as_macos)
    flash(drive, "--source")
    assert not [path for path in drive.files() if "__pycache__" in path or "/._" in f"/{path}"]


def test_a_file_that_does_not_read_back_stops_the_flash_with_the_notice_in_place(drive, flash, monkeypatch):
    def replace_and_damage(old, new, replace=steps.os.replace):
        replace(old, new)
        if new.name == "neopixel.mpy":
            new.write_bytes(b"worn out")

    with monkeypatch.context() as patch:
        patch.setattr(steps.os, "replace", replace_and_damage)
        assert "did not read back" in flash(drive, status=1).err
    assert b"flash again" in drive.files()["code.py"]
    flash(drive)
    assert drive.files()["lib/neopixel.mpy"].startswith(b"C\x06")


def test_a_forged_manifest_cannot_remove_the_owners_files_or_reach_off_the_drive(drive, flash, tmp_path):
    (tmp_path / "outside.txt").write_bytes(b"mine")
    drive.put("hw/readme.txt", b"changed since")
    drive.link("hw/door", tmp_path)
    inside = ["notes.txt", "main.py", "lib/mine.py", "decks/a.deck"]
    for path in inside:
        drive.put(path)
    claims = [*inside, "../outside.txt", "hw/../../outside.txt", "hw/../notes.txt", str(tmp_path / "outside.txt")]
    claims += ["hw/door/outside.txt", "hw\\..\\notes.txt", "hw/readme.txt", "hw/", "", "hw/\0", "hw/" + "x" * 999]
    listed = {path: digest(drive.files()[path]) for path in ("code.py", "settings.toml", "boot_out.txt")}
    listed |= dict.fromkeys(claims, digest(b"mine"))
    before = drive.files()
    drive.put("twinplay.json", Manifest(listed, listed).encode())
    flash(drive)
    before["code.py.old"] = before.pop("code.py")
    assert before.items() <= drive.files().items()
    assert (tmp_path / "outside.txt").read_bytes() == b"mine"


@pytest.mark.parametrize(
    "text",
    [
        b"",
        b"\xff" * 99,
        b"[" * 99_999,
        b"[]",
        b'{"format": "1"}',
        json.dumps({"format": 1, "files": 7, "seal": ""}).encode(),
    ],
    ids=lambda text: repr(text[:16]),
)
def test_a_damaged_manifest_is_rebuilt_and_nothing_is_lost(drive, flash, text):
    flash(drive)
    before = drive.files()
    drive.put("twinplay.json", text)
    assert "is damaged" in flash(drive).out
    assert drive.files() | {"twinplay.json": b""} == before | {"twinplay.json": b"", "twinplay.json.old": text}
    assert "up to date" in flash(drive).out
