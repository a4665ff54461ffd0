"""`twinplay backup` and `twinplay restore`, with the journal from a file. `test_upgrading.py` has it over USB."""

import json
import os
import zipfile

import pytest

from twinplay.content.deck import Question
from twinplay.content.library import Library
from twinplay.store.spare import copies_in
from twinplay_host.content.decks.pack import pack_deck
from twinplay_host.content.words.pack import pack_words
from twinplay_host.device.backup.archive import unpack
from twinplay_host.tiers.board.unit import BoardUnit

PIN_MAP = "boards/raspberry_pi_pico2.py"


@pytest.fixture
def played(drive, flash, deck_file, hangman, tmp_path):
    """A drive with everything that an owner can add, and its console's memory in mid-match."""
    (tmp_path / "words.txt").write_text("zorp\n")
    flash(drive, "--deck", deck_file("sums.csv", 9), "--words", tmp_path / "words.txt")
    drive.put(PIN_MAP, drive.files()[PIN_MAP].replace(b'"GP14"', b"None"))
    drive.put("notes/ideas.txt")
    (tmp_path / "a.nvm").write_bytes(hangman.play("a call A").table.memory("a"))
    return drive


@pytest.fixture
def saved(played, twinplay, tmp_path):
    before = played.state()
    twinplay("backup", played, tmp_path / "saved.zip", "--memory", tmp_path / "a.nvm")
    assert played.state() == before
    return tmp_path / "saved.zip"


def changed(path, entries):
    with zipfile.ZipFile(path) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()} | entries
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return path


def test_a_backup_holds_what_the_owner_stored_and_none_of_the_firmware(saved):
    backup = unpack(saved.read_bytes(), "saved")
    owners = {PIN_MAP, "settings.toml", "decks/sums.deck", "decks/proposed.txt", "words/added.words"}
    assert (set(backup.files), set(backup.others)) == (owners, {"notes/ideas.txt"})


def test_a_new_board_becomes_that_console_and_the_match_goes_on(saved, played, new_drive, twinplay, new_pair, hangman):
    new = new_drive("new")
    assert "notes/ideas.txt" in twinplay("restore", saved, new)
    for path in (PIN_MAP, "settings.toml", "decks/sums.deck", "code.py", "hw/loop.mpy"):
        assert new.files()[path] == played.files()[path]
    assert Library(str(new)).is_spelt("ZORP") and Library(str(new)).decks()[0].name == "sums"
    pair = new_pair(memories={"b": hangman.table.memory("b")}, spares={"a": new.files()["spare.bin"]})
    assert pair.play("wait 500; b call P").b.rack == "P_____" and pair.a.rack == "_A_A_A"


def test_the_family_table_and_its_tournament_go_with_a_backup(played, new_drive, twinplay, new_pair, tmp_path):
    lines = "tournament next; a word CAT; b word OX; a guess OX"
    old = new_pair().play("unplug; wait 1000; tournament ANA,BEN,ZOE game hangman", lines, lines)
    (tmp_path / "a.nvm").write_bytes(old.table.memory("a"))
    (tmp_path / "a.spare").write_bytes(old.table.spare("a"))
    assert "of 3 people" in twinplay("backup", played, tmp_path / "saved.zip", "--memory", tmp_path / "a.nvm")
    twinplay("restore", tmp_path / "saved.zip", new := new_drive("new"))
    pair = new_pair(spares={"a": new.files()["spare.bin"]})
    assert pair.a.records == old.a.records and sum(record["played"] for record in pair.a.records.values()) == 4
    assert "match 3" in pair.play("a press #").a.text and pair.play("a off; a on").a.records == old.a.records


@pytest.mark.parametrize(
    ("table", "cause"), [(b"\x01\x00\x01\x00", "damaged"), (b"\x00", "damaged"), (b"\x02", "newer")]
)
def test_a_backup_whose_family_table_cannot_be_read_is_refused(saved, new_drive, twinplay, table, cause):
    assert cause in twinplay("restore", changed(saved, {"family.bin": table}), new_drive("new"), status=2)


def test_what_was_dropped_on_the_drive_is_still_in_force_after_a_restore(played, new_drive, twinplay, tmp_path):
    played.put("words/solo.words", pack_words(["STOAT"]))
    played.put("solo (1).words", pack_words(["OTTER"]))
    played.put("Owls (1).deck", pack_deck("Owls", [Question("Do owls fly?", ["Yes", "No"], 0, None, True, None, None)]))
    for name in ("solo (1).words", "Owls (1).deck"):
        os.utime(played.root / name, (0, 4_000_000_000))
    twinplay("backup", played, tmp_path / "saved.zip", "--memory", tmp_path / "a.nvm")
    assert "words/solo.words" in twinplay("restore", tmp_path / "saved.zip", new := new_drive("new"))
    assert [deck.name for deck in Library(str(new)).decks()] == ["Owls", "Built-in", "sums"]
    assert Library(str(new)).solo_words().entry(0) == ("OTTER", "")


def test_a_restored_drive_starts_the_simulator_in_the_match(saved, new_drive, twinplay, flash, new_pair):
    new = new_drive("new")
    flash(new, "--source")
    twinplay("restore", saved, new)
    assert not [path for path in new.files() if path.endswith(".mpy")]  # the firmware that was there is left alone
    assert new_pair(new.root, unit=BoardUnit).a.rack == "_A_A_A"


def test_what_a_restore_would_replace_is_saved_first(saved, played, twinplay, flash, deck_file, tmp_path):
    flash(played, "--deck", deck_file("sums.csv", 30))
    later = played.files()["decks/sums.deck"]
    for name in ("before-restore.zip", "before-restore2.zip"):
        assert name in twinplay("restore", saved, played)
    assert played.files()["decks/sums.deck"] != later
    twinplay("restore", tmp_path / "before-restore.zip", played)
    assert played.files()["decks/sums.deck"] == later


def test_a_board_whose_own_match_cannot_be_saved_is_not_restored_to(saved, played, twinplay, monkeypatch):
    monkeypatch.setattr(os.path, "ismount", lambda path: path == played.root)
    before = played.state()
    assert "--port" in twinplay("restore", saved, played, status=2) and played.state() == before


def test_a_restore_that_the_console_has_yet_to_take_is_in_its_backup(saved, new_drive, twinplay, tmp_path):
    new = new_drive("new")
    twinplay("restore", saved, new)
    (tmp_path / "blank.nvm").write_bytes(b"\xff" * 4096)
    twinplay("backup", new, tmp_path / "again.zip", "--memory", tmp_path / "blank.nvm")
    assert unpack((tmp_path / "again.zip").read_bytes(), "").journal == (tmp_path / "a.nvm").read_bytes()


@pytest.mark.parametrize(
    ("new_board", "is_in_force"), [("raspberry_pi_pico2", True), ("adafruit_feather_rp2350", False)]
)
def test_an_rp2040s_edited_pin_map_moves_to_a_board_that_has_its_pins(
    played, new_drive, twinplay, flash, tmp_path, new_board, is_in_force
):
    old_board, edited = "raspberry_pi_pico", played.files()[PIN_MAP]
    (played / PIN_MAP).unlink()
    played.put(f"boards/{old_board}.py", edited.replace(b"rp2350", b"rp2040"))
    played.boot(board=old_board, chip="rp2040")
    twinplay("backup", played, tmp_path / "old.zip", "--memory", tmp_path / "a.nvm")
    assert "twinplay backup" in twinplay("restore", tmp_path / "old.zip", played, status=2)
    new = new_drive("new")
    new.boot(board=new_board)
    said = twinplay("restore", tmp_path / "old.zip", new)
    flash(new)
    assert (new.files()[f"boards/{new_board}.py"] == edited) == is_in_force == ("does not suit" not in said)
    assert is_in_force or f"boards/{old_board}.py.old" in new.files()


def test_an_earlier_backup_is_kept(saved, played, twinplay, tmp_path):
    earlier = saved.read_bytes()
    played.put("words/solo.words")
    assert "kept as saved.old.zip" in twinplay("backup", played, saved, "--memory", tmp_path / "a.nvm")
    assert (tmp_path / "saved.old.zip").read_bytes() == earlier


def test_a_backup_without_the_match_is_not_made(played, twinplay, tmp_path):
    assert "--port" in twinplay("backup", played, tmp_path / "x.zip", status=2)
    assert "4096 bytes" in twinplay("backup", played, tmp_path / "x.zip", "--memory", tmp_path / "words.txt", status=2)
    assert "own drive" in twinplay("backup", played, played / "x.zip", "--memory", tmp_path / "a.nvm", status=2)
    assert not (tmp_path / "x.zip").exists()


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"backup.json": json.dumps({"format": 2})}, "newer release"),
        ({"journal.nvm": b"TWNP\x09\xf6".ljust(4096, b"\xff")}, "newer release"),
        ({"backup.json": b"["}, "not a Twinplay backup"),
        ({"journal.nvm": b"short"}, "damaged"),
        ({"drive/decks/../code.py": b""}, "not a file that a restore may write"),
        ({"drive/code.py": b""}, "not a file that a restore may write"),
    ],
)
def test_a_backup_that_cannot_be_trusted_changes_nothing(saved, new_drive, twinplay, entries, cause):
    new = new_drive("new")
    before = new.state()
    assert cause in twinplay("restore", changed(saved, entries), new, status=2) and new.state() == before


def test_a_file_that_is_cut_short_is_no_backup(saved, new_drive, twinplay):
    saved.write_bytes(saved.read_bytes()[:-40])
    assert "damaged" in twinplay("restore", saved, new_drive("new"), status=2)


def test_stopped_at_any_write_a_restore_leaves_the_old_or_the_new_of_everything(
    saved, played, new_drive, twinplay, flash, deck_file, stop_at_each_write
):
    other = new_drive("other")
    flash(other, "--deck", deck_file("sums.csv", 30), "--kit")
    old, new = other.files(), played.files()
    for _ in stop_at_each_write(other.root, "restore", saved, other):
        left = other.files()
        assert all(left[path] in (old[path], new[path]) for path in old)
        assert not copies_in(left["spare.bin"])  # the match comes last, when its decks are there
        twinplay("restore", saved, other)
        assert other.files()["decks/sums.deck"] == new["decks/sums.deck"]
