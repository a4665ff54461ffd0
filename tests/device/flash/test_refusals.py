"""Each refusal gives exit status 2 and the remedy, and leaves the drive as it was."""

import re

import pytest

from twinplay.content.library import Library
from twinplay_host.device import drives, pin_maps
from twinplay_host.device.flash import room
from twinplay_host.device.flash.manifest import MANIFEST
from twinplay_host.device.flash.steps import Write


@pytest.fixture
def drive_size(monkeypatch):
    """Gives every folder the size and the clusters of a FAT drive, and fails a write that overfills it."""

    apply = Write.apply

    def limit(size_bytes, cluster_bytes=512):
        def room_on(root):
            sizes = {p.relative_to(root).as_posix(): p.stat().st_size for p in root.rglob("*") if p.is_file()}
            return room.Room(size_bytes - room.footprint(sizes, cluster_bytes), cluster_bytes)

        def write(step, root):
            assert len(step.data) <= room_on(root).free_bytes
            apply(step, root)

        monkeypatch.setattr(room, "room_on", room_on)
        monkeypatch.setattr(Write, "apply", write)

    return limit


def test_a_folder_that_is_not_a_drive(drive, refused):
    (drive / "boot_out.txt").unlink()
    assert "not a CircuitPython drive" in refused(drive)


def test_a_path_that_is_no_folder(tmp_path, flash):
    assert "is not a folder" in flash(tmp_path / "nowhere", status=2).err
    assert not (tmp_path / "nowhere").exists()


@pytest.mark.parametrize("text", [b"", b"\xff\xfe\x00junk", b"Adafruit CircuitPython 10.2.1 on x\nBoard ID:../../x\n"])
def test_a_boot_out_that_cannot_be_read(drive, refused, text):
    drive.put("boot_out.txt", text)
    assert "plug it in again" in refused(drive)


@pytest.mark.parametrize("version", ["6.3.0", "9.2.8", "9.10.0", "10.0.3", "10.1.0-beta.1"])
def test_an_old_circuitpython(drive, refused, version):
    drive.boot(version)
    message = refused(drive)
    assert version in message
    assert "10.2 or later" in message
    assert "circuitpython.org/board/raspberry_pi_pico2/" in message


def test_a_board_without_a_pin_map_is_told_those_that_have_one(drive, refused):
    drive.boot(board="pimoroni_pico_plus2")
    assert ", ".join(pin_maps.board_ids()) in refused(drive)


def test_a_board_option_that_is_unknown_or_contradicts_the_drive(drive, refused):
    assert "raspberry_pi_pico2" in refused(drive, "--board", "toaster")
    assert "Leave out --board" in refused(drive, "--board", "adafruit_feather_rp2350")


def test_a_board_in_its_bootloader(drive, refused):
    (drive / "boot_out.txt").unlink()
    drive.put("INFO_UF2.TXT", b"UF2 Bootloader v1.0\nModel: Raspberry Pi RP2350\nBoard-ID: RP2350\n")
    message = refused(drive)
    assert "bootloader" in message
    assert "https://circuitpython.org/downloads" in message


@pytest.mark.parametrize("entry", ["", "lib", "code.py"])
def test_a_read_only_drive_folder_or_file(drive, refused, entry):
    (drive / entry).chmod(0o555)
    assert f"{drive / entry} is read-only" in refused(drive)
    (drive / entry).chmod(0o755)


def test_a_drive_that_is_mounted_read_only(drive, refused, monkeypatch):
    monkeypatch.setattr(drives, "mounts", lambda: [drives.Mount(drive.root, "fat", read_only=True)])
    assert "read-only" in refused(drive)


def test_too_little_room_says_how_much_more_is_enough(drive, refused, flash, drive_size):
    drive_size(200 * 1024)
    more = int(re.search(r"(\d+) KiB more", refused(drive))[1])
    drive_size((200 + more - 2) * 1024)
    assert "too little room" in refused(drive)
    drive_size((200 + more) * 1024)
    flash(drive)
    held_twice = (drive / MANIFEST).stat().st_size  # while the new one is written
    assert 0 <= room.room_on(drive.root).free_bytes < held_twice + 4096


def test_room_is_counted_in_clusters(drive, refused, drive_size):
    drive_size(1024 * 1024, cluster_bytes=32 * 1024)
    assert "too little room" in refused(drive)


def used_bytes(drive):
    return room.footprint({path: len(data) for path, data in drive.files().items()}, 512)


@pytest.mark.parametrize("form", [[], ["--source"]], ids=["by itself", "with an upgrade"])
def test_a_deck_that_is_too_big_says_how_many_questions_would_fit(drive, refused, flash, drive_size, deck_file, form):
    flash(drive, *form)
    free_bytes = used_bytes(drive) + 60 * 1024
    flash(drive)
    drive_size(free_bytes)
    message = refused(drive, *form, "--deck", deck_file("a.csv", 1500))
    fitting = int(re.search(r"first (\d+) questions would fit, of 1500", message)[1])
    assert "too big" in refused(drive, *form, "--deck", deck_file("a.csv", fitting + 1))
    flash(drive, *form, "--deck", deck_file("a.csv", fitting))
    assert Library(str(drive)).decks()[0].count == fitting


def test_a_deck_that_fits_only_in_the_old_ones_place_needs_that_to_be_named(
    drive, refused, flash, drive_size, deck_file
):
    flash(drive, "--deck", deck_file("a.csv", 900))
    drive_size(used_bytes(drive) + 8 * 1024)
    assert "--remove-deck" in refused(drive, "--deck", deck_file("a.csv", 850, topic="quiz"))
    flash(drive, "--deck", deck_file("a.csv", 850, topic="quiz"), "--remove-deck", "a")
    assert Library(str(drive)).decks()[0].count == 850


def test_a_drive_without_a_free_byte_is_upgraded_once_a_deck_is_removed(drive, refused, flash, drive_size, deck_file):
    flash(drive, "--deck", deck_file("big.csv", 9000))
    drive_size(used_bytes(drive))
    assert "too little room" in refused(drive, "--source")
    flash(drive, "--source", "--remove-deck", "big")
    drive_size(used_bytes(drive))
    flash(drive)  # which takes less room, and so needs none
    assert "up to date" in flash(drive).out


@pytest.mark.parametrize("options", [[], ["--board", "raspberry_pi_pico2"], ["--source"]])
@pytest.mark.parametrize("board", ["raspberry_pi_pico", "adafruit_feather_rp2040", "some_clone"])
def test_an_rp2040_is_told_how_to_move_to_a_pico_2(drive, refused, board, options):
    drive.boot(board=board, chip="rp2040")
    message = refused(drive, *options)
    assert all(words in message for words in ("RP2040", "Pico 2", "twinplay backup", "twinplay restore"))


def test_an_rp2040s_bootloader_or_name_is_told_the_same(drive, refused):
    assert "twinplay backup" in refused(drive, "--board", "raspberry_pi_pico")
    (drive / "boot_out.txt").unlink()
    drive.put("INFO_UF2.TXT", b"UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n")
    assert "twinplay backup" in refused(drive)


def test_no_pin_map_is_lent_to_another_chip(drive, refused):
    drive.boot(board="pybadge", chip="samd51j19")
    assert "SAMD51J19" in refused(drive, "--board", "raspberry_pi_pico2")


def test_bad_content(drive, refused, tmp_path):
    (tmp_path / "empty.csv").write_text("")
    assert "empty.csv" in refused(drive, "--deck", tmp_path / "empty.csv")
    assert "absent.txt" in refused(drive, "--words", tmp_path / "absent.txt")
    assert "no added deck is called 'history'" in refused(drive, "--remove-deck", "history")


def test_a_fault_in_the_second_drive_spares_the_first(new_drive, refused):
    first, second = new_drive("CIRCUITPY"), new_drive("CIRCUITPY1")
    second.root.chmod(0o555)
    assert "CIRCUITPY1 is read-only" in refused(first, second)
    second.root.chmod(0o755)


def test_a_manifest_from_a_newer_release(drive, refused):
    drive.put("twinplay.json", b'{"format": 2}')
    assert "newer release" in refused(drive)


def test_a_link_that_leads_off_the_drive(drive, refused, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    drive.link("hw", tmp_path / "elsewhere")
    assert "is a link" in refused(drive)
    assert not list((tmp_path / "elsewhere").iterdir())


def test_exporting_onto_a_drive_or_over_another_program(drive, flash):
    assert "Leave out --export" in flash("--export", drive, status=2).err
    (drive / "boot_out.txt").unlink()
    before = drive.state()
    assert "another code.py" in flash("--export", drive, status=2).err
    assert drive.state() == before
