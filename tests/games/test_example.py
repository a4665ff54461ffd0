"""A game is one folder. The example is added with `--game`, as it is and with faults, and is copied into a checkout."""

import gzip
import json
import multiprocessing
import os
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pytest

from twinplay_host import FIRMWARE
from twinplay_host.authoring.adding import added_games
from twinplay_host.authoring.fitting import messages_that_do_not_fit
from twinplay_host.bench import core_heap, core_tour
from twinplay_host.device.flash.bundle import sources
from twinplay_host.soak import many
from twinplay_host.soak.batch import Batch
from twinplay_host.tiers.board.unit import BoardUnit
from twinplay_host.tiers.local import LocalTable

NIM = FIRMWARE / "examples" / "nim"
BOOT_OUT = (
    "Adafruit CircuitPython 10.2.1 on 2026-05-01; Raspberry Pi Pico 2 with rp2350a\nBoard ID:raspberry_pi_pico2\n"
)
CRASH = ("rules.py", "self.rows[row] -= count", "open('no such file')")
CRASH_ON_THE_MENU = ("__init__.py", '("", "")', 'type("Odd", (tuple,), {"__getitem__": lambda *_: 1 // 0})(("", ""))')
EMBLEM = 'version = 3\n[[picture]]\nname = "dot"\nfile = "dot.svg"\nsize = [96, 72]\npaper = "#00fc00"'


@pytest.fixture
def variant(tmp_path):
    """A copy of Nim. Each edit is a file, some of its text and what replaces that; or a file alone, to delete it."""

    def make(*edits, name="nim"):
        folder = shutil.copytree(NIM, tmp_path / "my games" / name, ignore=shutil.ignore_patterns("__pycache__"))
        for path in folder.glob("*.py"):
            path.write_text(path.read_text().replace("games.nim", f"games.{name}").replace('"nim.', f'"{name}.'))
        for file, *change in edits:
            text = (folder / file).read_text()
            (folder / file).unlink()
            if change:
                assert change[0] in text
                (folder / file).write_text(text.replace(*change))
        return folder

    return make


@pytest.fixture
def run(command, tmp_path):
    def play(script, *options, status=0):
        (tmp_path / "script").write_text(script.replace(";", "\n"))
        return command("run", tmp_path / "script", *options, status=status)

    return play


@pytest.fixture
def new_drive(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)

    def make(name):
        (tmp_path / name).mkdir()
        (tmp_path / name / "boot_out.txt").write_text(BOOT_OUT)
        return tmp_path / name

    return make


def sticks(screen):
    return [line.split()[-1] for line in screen if "Sticks" in line]


def test_it_is_in_the_menu_survives_a_power_cut_and_its_folder_is_only_read(run, variant):
    folder = variant()
    before = sorted(folder.rglob("*"))
    script = "look; nim rounds 2; a take A 1; in 3 b off; b take C 4; a off; a on; b on; wait 1000; look;"
    script += "a take A 2; b take B 5; a take C 3; b take A 3; a take B 4; b take B 1; a take C 7; look"
    menu, resumed, won = map(json.loads, run(script, "--game", folder).out.splitlines())
    assert "Nim" in " ".join(menu["a"]["screen"])
    assert [(sticks(resumed[name]["screen"]), resumed[name]["turn"]) for name in "ab"] == [(["2", "5", "3"], ["a"])] * 2
    assert (won["b"]["winner"], won["b"]["tally"]) == ("a", {"a": 1, "b": 0})
    assert sorted(folder.rglob("*")) == before
    assert "not a script line" in run("nim", "--fast", status=2).err


def test_its_computer_wins_from_a_winning_start(run):
    moves = "".join(f"try a take {row} 1;" for row in "ABC" * 7)
    ran = run(f"nim rounds 1 first b mode solo level hard; {moves} look", "--fast", "--game", NIM)
    assert json.loads(ran.out)["a"]["winner"] == "b"


def test_a_game_with_a_bytearray_and_drawn_rounds_passes_a_soak_in_workers_that_start_afresh(
    command, variant, monkeypatch
):
    draws = ("rules.py", "self._score_for(move.player)", "count == 1 or self._score_for(move.player)")
    folder = variant(
        draws, ("rules.py", "list(STICKS)", "bytearray(STICKS)"), ("rules.py", "+ self.rows", "+ list(self.rows)")
    )
    monkeypatch.setattr(
        many, "ProcessPoolExecutor", partial(ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn"))
    )
    assert json.loads(command("soak", "--game", folder, "--only", "nim", "--matches", 10, "--json").out)["moves"] > 150


@pytest.mark.parametrize("mode", ["LINKED", "SHARED", "SOLO"])
def test_a_game_with_one_mode_and_capitals_in_its_name_can_be_played(run, variant, mode):
    folder = variant(("__init__.py", "(LINKED, SHARED, SOLO)", f"({mode},)"), name="MyNim")
    assert json.loads(run("mynim; a take A 3; look", "--fast", "--game", folder).out)["a"]["score"] == {"a": 0, "b": 0}


def test_the_soak_names_what_a_checkpoint_leaves_out(variant, tmp_path):
    history = ("rules.py", "self._advance()", "self._advance(); self.taken = getattr(self, 'taken', 0) + count")
    with added_games([variant(history)]):
        failure = next(failure for seed in range(20) for failure in Batch(seed, tmp_path, "nim").run(5).failures)
    assert failure.detail.endswith("differ in: taken")


@pytest.mark.parametrize("options", [["--fast"], []])
def test_a_crash_shows_the_authors_file_and_line(run, variant, options):
    folder = variant(CRASH)
    errors = run("nim; a take A 1", "--game", folder, *options, status=1).err
    assert "script, line 2: " in errors and f'File "{folder / "rules.py"}", line 37, in apply' in errors
    assert "FileNotFoundError" in errors


@pytest.mark.parametrize("crash", [CRASH, CRASH_ON_THE_MENU])
def test_a_soak_failure_gives_its_traceback_and_a_command_that_replays_it(command, variant, crash):
    folder = variant(crash)
    ran = command("soak", "--game", folder, "--only", "nim", "--matches", 7, "--json", status=1)
    failure = json.loads(ran.out)["failures"][-1]
    assert f'File "{folder}' in failure["detail"]
    assert json.loads(command(*shlex.split(failure["command"])[1:], "--json", status=1).out)["failures"] == [failure]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (("__init__.py",), "has no __init__.py"),
        (("robot.py",), "has no robot.py"),
        (("computer.py",), "__init__.py, line 7: PARTS names 'computer'"),
        (("__init__.py", "ID = 100", "ID = 1"), "__init__.py, line 5: the game squares has the ID 1"),
        (("__init__.py", "ID = 100", "ID = 256"), "__init__.py, line 5: ID must be"),
        (("__init__.py", "OWN = ", ""), "__init__.py: OWN must be declared"),
        (("__init__.py", '"computer", ', ""), "__init__.py, line 6: SOLO needs"),
        (("__init__.py", '("", "")', '("dot", "")'), "line 8: no art.toml has a picture called 'dot'"),
        (("rules.py", "TAKE = 1", "TAKE = = 1"), "rules.py, line 7: SyntaxError"),
        (
            ("rules.py", "TAKE = 1", "match 1:\n  case TAKE: pass"),
            "rules.py is not Python that the board can run: line 7",
        ),
        (("robot.py", "import re", "import re)"), "robot.py, line 4: SyntaxError"),
        (("robot.py", '"take":', '"press":'), "robot.py, line 13: Robot needs verbs"),
        (("screens.py", "ui.page", "ui.lobby_form"), "screens.py, line 8: ModuleNotFoundError"),
        (("screens.py", "def choose", "def pick"), "screens.py: it must define choose"),
        (("messages.toml", '"Nim"', "Nim"), "messages.toml: Invalid value (at line 2"),
        (("messages.toml", '"Take {count}?"', "3"), "messages.toml, line 6: 'take' must be"),
        (("messages.toml", "rule_book", "rules"), "needs a message called 'rule_book'"),
    ],
)
def test_a_faulty_game_is_refused_before_anything_is_written(command, variant, tmp_path, edit, cause):
    assert cause in command("flash", "--export", tmp_path / "out", "--game", variant(edit), status=2).err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("name", ["my-game", "2up", "class", "Hangman", "shared", "wait"])
def test_a_name_that_a_game_cannot_have_is_refused(run, variant, name):
    assert f"the name '{name}'" in run("look", "--fast", "--game", variant(name=name), status=2).err


def test_a_fifth_game_or_a_second_with_one_id_is_refused_even_if_the_others_are_on_the_drive(
    command, variant, new_drive
):
    same_id = variant(name="twin")
    fourth, fifth = (variant(("__init__.py", "100", number), name=f"nim{number}") for number in "45")
    drive = new_drive("drive")
    assert "room for 4" in command("flash", drive, "--game", NIM, "--game", fourth, "--game", fifth, status=2).err
    command("flash", drive, "--game", NIM, "--game", fourth)
    assert "has the ID 100" in command("flash", drive, "--game", same_id, status=2).err
    assert "Delete nim or nim4" in command("flash", drive, "--game", fifth, status=2).err


def test_its_art_is_built_and_its_host_files_stay_behind(variant, new_pair):
    folder = variant(("__init__.py", '("", "")', '("dot", "dot")'))
    files = {"art/art.toml": EMBLEM, "art/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>', "tests/test_it.py": ""}
    for path, text in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text)
    with added_games([folder]):
        shipped = {path.partition("/nim/")[2] for path in sources()} - {""}
        assert new_pair(unit=BoardUnit).table.parts("a").screen().getpixel((264, 100)) == (0, 0xFC, 0)
    assert shipped == {"__init__.py", "computer.py", "report.py", "rules.py", "screens.py", "art.bin", "messages.bin"}


def test_a_message_that_does_not_fit_is_named(variant):
    long_prompt, long_title = (
        ("messages.toml", "Take {count}?", "Take {count}? " * 9),
        ("messages.toml", "Nim", "Nim for two people"),
    )
    with added_games([variant(long_prompt, long_title)]):
        assert messages_that_do_not_fit("nim") == ["nim.title", "nim.take"]


def test_the_heaps_bench_plays_it_in_each_of_its_modes(monkeypatch):
    monkeypatch.setattr(core_heap, "modes", lambda: [mode for mode in core_tour.modes() if "nim" in mode.name])
    with added_games([NIM]):
        held = core_heap.core_heap()
    assert list(held)[:-1] == ["nim linked, inviting", "nim linked, invited", "nim shared", "nim solo"]
    assert min(held.values()) > 50_000


@pytest.mark.skipif(not shutil.which("npm"), reason="there is no npm to fetch the browser's runtimes")
def test_an_exported_site_has_it(command, tmp_path):
    command("web", "--export", tmp_path, "--game", NIM)
    [firmware] = tmp_path.glob("play-*/firmware.bin")
    assert b"lib/twinplay/games/nim/messages.bin" in gzip.decompress(firmware.read_bytes())


def test_a_backup_takes_it_in_mid_match_to_a_console_flashed_without_it(command, run, new_drive, tmp_path):
    old, new = new_drive("old"), new_drive("new")
    command("flash", old, "--source", "--game", NIM)
    run("nim mode shared; a take B 3", "--fast", "--state", tmp_path, "--game", NIM)
    command("flash", old)
    command("backup", old, tmp_path / "saved.zip", "--memory", tmp_path / "a.nvm")
    command("restore", tmp_path / "saved.zip", new)
    command("flash", new, "--source")
    table = LocalTable(BoardUnit, new)
    table.switch_on("a")
    table.advance(2_000_000)
    assert sticks(table.screen_text("a")) == ["3", "2", "7"]
    table.close()


def test_copied_into_a_checkout_and_built_there_it_needs_no_option(tmp_path):
    for folder in ("lib", "boards", "content", "host"):
        shutil.copytree(FIRMWARE / folder, tmp_path / folder, ignore=shutil.ignore_patterns("node_modules"))
    shutil.copytree(NIM, tmp_path / "lib/twinplay/games/nim")
    python = partial(subprocess.run, env=os.environ | {"PYTHONPATH": str(tmp_path / "host")}, text=True, check=True)
    python([sys.executable, "-P", "-m", "twinplay_host.content.build"])
    command = [sys.executable, "-P", "-m", "twinplay_host", "run", "--fast", "-"]
    played = python(command, input="nim\na take B 3\nlook", stdout=subprocess.PIPE)
    assert sticks(json.loads(played.stdout)["b"]["screen"]) == ["3", "2", "7"]
