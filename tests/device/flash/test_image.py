"""`twinplay image`: one UF2 that holds CircuitPython and a ready drive."""

import json
import shutil
import struct
import subprocess
from contextlib import closing
from dataclasses import replace

import pytest

from twinplay.store.spare import FILE_BYTES, MARK, copies_in
from twinplay_host.device.backup.archive import Backup, pack
from twinplay_host.device.uf2 import read_uf2
from twinplay_host.tiers.chip.rig import Rig

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
FLASH, JOURNAL, DRIVE, MIB = 0x10000000, 0xFF000, 0x100000, 1 << 20
HEAD = struct.Struct("<8s6I")


@pytest.fixture
def circuitpython(tmp_path):
    """A small file with the marks of CircuitPython."""

    def make(board="raspberry_pi_pico2", family=RP2350, version="10.2.1", drive=DRIVE):
        text = f"Adafruit CircuitPython {version} on 2026-05-01; Some Board with rp2350a\0{board}\0".encode()
        text += struct.pack("<H2sII", 7, b"CP", FLASH + 8, drive) if drive else b""
        block = HEAD.pack(b"UF2\nWQ]\x9e", 0x2000, FLASH, 256, 0, 1, family) + text.ljust(476, b"\0") + b"0o\xb1\n"
        (tmp_path / "in.uf2").write_bytes(block)
        return tmp_path / "in.uf2"

    return make


@pytest.fixture
def image(tmp_path, twinplay):
    def run(uf2, *options, out=tmp_path / "out.uf2", status=0):
        return twinplay("image", out, "--uf2", uf2, *options, status=status)

    return run


def dragged(path, flash):
    """The flash after a boot ROM has taken that file, checking what a boot ROM asks of one."""
    data, flash, pages = path.read_bytes(), bytearray(flash), []
    for number in range(len(data) // 512):
        block = data[512 * number : 512 * (number + 1)]
        magic, flags, address, *rest = HEAD.unpack_from(block)
        assert (magic, flags, block[-4:]) == (b"UF2\nWQ]\x9e", 0x2000, b"0o\xb1\n")
        assert rest == [256, number, len(data) // 512, RP2350]
        pages.append(address - FLASH)
        flash[pages[-1] : pages[-1] + 256] = block[32:288]
    assert pages == [sector + page for sector in pages[::16] for page in range(0, 4096, 256)]
    assert not any(sector % 4096 for sector in pages[::16])
    return bytes(flash)


@pytest.mark.parametrize(("board", "size"), [("raspberry_pi_pico2", 4), ("adafruit_feather_rp2350", 8)])
def test_it_writes_whole_sectors_spares_the_journal_and_warns(circuitpython, image, tmp_path, board, size):
    uf2 = circuitpython(board)
    assert "replaces the whole CIRCUITPY drive" in image(uf2, "--screen", "ili9341")
    flash = dragged(tmp_path / "out.uf2", b"\x5a" * size * MIB)
    assert flash[:256] == uf2.read_bytes()[32:288]
    assert flash[JOURNAL:DRIVE] == b"\x5a" * 4096
    assert struct.unpack_from("<H", flash, DRIVE + 19)[0] * 512 == len(flash) - DRIVE == (size - 1) * MIB
    assert b'TWINPLAY_SCREEN = "ili9341"\n' in flash


def test_a_later_file_leaves_the_family_table_that_was_begun_on_an_earlier(
    circuitpython, image, deck_file, pair, tmp_path
):
    image(circuitpython())
    flash = bytearray(dragged(tmp_path / "out.uf2", b"\xff" * 4 * MIB))
    start = flash.index(MARK, DRIVE)
    blocks = range((start - DRIVE) // 512, (start - DRIVE + FILE_BYTES) // 512)
    pair.table.kits["a"].spare.put(bytes(flash[start : start + FILE_BYTES]), blocks)
    flash[start : start + FILE_BYTES] = pair.play("hangman names ANA BEN").table.spare("a")
    image(circuitpython(), "--deck", deck_file("Sums.csv", 30))
    later = dragged(tmp_path / "out.uf2", bytes(flash))
    tables = [copy.image for copy in copies_in(later[start : start + FILE_BYTES]) if copy.is_family]
    assert tables == [pair.core("a").session.store.family_image] * 2 and b"Sums" in later


def test_a_picocalc_with_a_pico_2_w_gets_its_later_smaller_drive_with_room_for_a_deck(circuitpython, image, tmp_path):
    assert "for picocalc" in image(circuitpython("raspberry_pi_pico2_w", drive=0x181000), "--board", "picocalc")
    flash = dragged(tmp_path / "out.uf2", b"\x5a" * 4 * MIB)
    assert flash[0x180000:0x181000] == b"\x5a" * 4096
    assert struct.unpack_from("<H", flash, 0x181000 + 19)[0] * 512 == len(flash) - 0x181000
    assert b'TWINPLAY_BOARD = "picocalc"\n' in flash and flash.endswith(b"\x5a" * 64 * 1024)


@pytest.mark.skipif(not (shutil.which("fsck.fat") and shutil.which("mcopy")), reason="needs dosfstools and mtools")
@pytest.mark.parametrize(("board", "size"), [("raspberry_pi_pico2", 4), ("adafruit_feather_rp2350", 8)])
def test_other_tools_find_a_sound_drive_that_needs_no_flash(
    circuitpython, image, flash, new_drive, deck_file, tmp_path, board, size
):
    options = ("--deck", deck_file("Sums week 1.csv", 30))
    image(circuitpython(board), *options)
    (tmp_path / "drive.img").write_bytes(dragged(tmp_path / "out.uf2", b"\x5a" * size * MIB)[DRIVE:])
    subprocess.run(["fsck.fat", "-n", tmp_path / "drive.img"], check=True)
    drive = new_drive()
    subprocess.run(["mcopy", "-sn", "-i", tmp_path / "drive.img", "::*", drive.root], check=True)
    drive.boot(board=board)
    assert "nothing to write" in flash(drive, *options).out


@pytest.mark.parametrize(
    ("marks", "options", "cause"),
    [
        ({"board": "pimoroni_pico_plus2"}, [], "has not been confirmed"),
        ({"board": "adafruit_feather_rp2350"}, ["--board", "picocalc"], "runs the CircuitPython of"),
        ({}, ["--board", "adafruit_feather_rp2350"], "not a adafruit_feather_rp2350"),
        ({}, ["--board", "raspberry_pi_pico"], "twinplay backup"),
        ({"board": "raspberry_pi_pico", "family": RP2040}, [], "twinplay backup"),
        ({}, ["--restore", "absent.zip"], "absent.zip"),
        ({"drive": 0x180000}, [], "not known to keep its drive"),
        ({"version": "11.0.0", "drive": None}, [], "not known to keep its drive"),
        ({"version": "9.2.8"}, [], "10.2 or later"),
        ({"family": 0x68ED2B88}, [], "another chip"),
        ({}, ["--deck", "absent.csv"], "absent.csv"),
    ],
)
def test_a_refusal_writes_nothing(circuitpython, image, tmp_path, marks, options, cause):
    assert cause in image(circuitpython(**marks), *options, status=2)
    assert not (tmp_path / "out.uf2").exists()


@pytest.mark.skipif(not shutil.which("mcopy"), reason="needs mtools")
def test_it_includes_a_backup(circuitpython, image, hangman, new_drive, deck_file, tmp_path):
    memory = hangman.play("a call A").table.memory("a")
    files = {"settings.toml": b'TWINPLAY_PAD = "56781234"\n', "words/notes.txt": b"mine"}
    (tmp_path / "left.zip").write_bytes(pack(Backup("raspberry_pi_pico", memory, files)))
    image(
        circuitpython(), "--restore", tmp_path / "left.zip", "--screen", "ili9341", "--deck", deck_file("Sums.csv", 9)
    )
    (tmp_path / "drive.img").write_bytes(dragged(tmp_path / "out.uf2", b"\x5a" * 4 * MIB)[DRIVE:])
    root = new_drive().root
    subprocess.run(["mcopy", "-sn", "-i", tmp_path / "drive.img", "::*", root], check=True)
    assert (root / "settings.toml").read_text() == 'TWINPLAY_PAD = "56781234"\nTWINPLAY_SCREEN = "ili9341"\n'
    assert (root / "words/notes.txt").read_bytes() == b"mine" and list(root.glob("decks/*.deck"))
    assert [(copy.image, copy.is_restore) for copy in copies_in((root / "spare.bin").read_bytes())] == [(memory, True)]


def test_it_overwrites_neither_circuitpython_nor_a_file_of_another_kind(circuitpython, image, deck_file):
    uf2 = circuitpython()
    for out in (uf2, deck_file("sums.csv", 1)):
        before = out.read_bytes()
        assert "another name" in image(uf2, out=out, status=2)
        assert out.read_bytes() == before


def test_an_earlier_image_is_kept(circuitpython, image, tmp_path):
    image(circuitpython())
    earlier = (tmp_path / "out.uf2").read_bytes()
    assert "kept as out.old.uf2" in image(circuitpython(), "--kit")
    assert (tmp_path / "out.old.uf2").read_bytes() == earlier != (tmp_path / "out.uf2").read_bytes()


def test_stopped_at_any_write_it_leaves_the_old_file_or_the_new(circuitpython, image, tmp_path, stop_at_each_write):
    uf2, out = circuitpython(), tmp_path / "images" / "out.uf2"
    out.parent.mkdir()
    image(uf2, "--kit", out=out)
    new = out.read_bytes()
    old = new[:1024]
    out.write_bytes(old)
    for _ in stop_at_each_write(out.parent, "image", out, "--uf2", uf2, "--kit"):
        left = {path.name: path.read_bytes() for path in out.parent.iterdir()}
        assert left in ({"out.uf2": old}, {"out.uf2": old, "out.old.uf2": old}, {"out.uf2": new, "out.old.uf2": old})


@pytest.mark.slow
@pytest.mark.parametrize("is_restored", [False, True], ids=["the board's own", "a backup's"])
def test_that_file_alone_turns_an_emulated_pico_into_a_console_with_a_match(uf2, image, hangman, tmp_path, is_restored):
    memory = hangman.play("a call A").table.memory("a")
    (tmp_path / "left.zip").write_bytes(pack(Backup("raspberry_pi_pico", memory, {})))
    image(uf2, *(("--restore", tmp_path / "left.zip") if is_restored else ()))
    used = b"\x5a" * JOURNAL + (b"\xff" * 4096 if is_restored else memory) + b"\x5a" * 3 * MIB
    with closing(Rig(replace(read_uf2(uf2), image=dragged(tmp_path / "out.uf2", used)), "raspberry_pi_pico2")) as rig:
        rig.switch_on("a")
        rig.advance(7_000_000)
        rig.type("a", "?")
        assert rig.run_until_printed("a", '"drawn"', 3_000_000), rig.printed("a")
        rig.advance(100_000)
        [answer] = [json.loads(line[line.index("{") :]) for line in rig.printed("a").splitlines() if '{"' in line]
        assert answer["report"]["rack"] == "_A_A_A"
        assert rig.parts("a").backlight and "Traceback" not in rig.printed("a")
