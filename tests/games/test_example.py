"""A game is one folder: the example is copied into a copy of the project, built, and played with no other edit."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from twinplay_host import FIRMWARE
from twinplay_host.tiers.board.unit import BoardUnit
from twinplay_host.tiers.local import LocalTable


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    for folder in ("lib", "hw", "boards", "content", "host"):
        shutil.copytree(FIRMWARE / folder, root / folder, ignore=shutil.ignore_patterns("node_modules"))
    for file in ("code.py", "boot.py", "safemode.py"):
        shutil.copy(FIRMWARE / file, root)
    shutil.copytree(FIRMWARE / "examples" / "nim", root / "lib" / "twinplay" / "games" / "nim")

    def run(*words, script=None):
        environment = os.environ | {"PYTHONPATH": str(root / "host")}
        ran = subprocess.run(
            [sys.executable, "-P", *words], input=script, env=environment, cwd=root, capture_output=True, text=True
        )
        assert ran.returncode == 0, ran.stdout[-2000:] + ran.stderr
        return ran.stdout

    run("-m", "twinplay_host.content.build")
    return run


def looks(python, script, *options):
    return [
        json.loads(line) for line in python("-m", "twinplay_host", "run", *options, "-", script=script).splitlines()
    ]


def test_it_is_in_the_menu_plays_on_two_consoles_and_survives_a_power_cut(python):
    script = "look\nnim rounds 2\na take A 1\nin 3 b off\nb take C 4\na off\na on\nb on\nwait 1000\nlook\n"
    menu, resumed, won = looks(
        python, script + "a take A 2\nb take B 5\na take C 3\nb take A 3\na take B 4\nb take B 1\na take C 7\nlook"
    )
    assert "Nim" in " ".join(menu["a"]["screen"])
    for seen in (resumed["a"], resumed["b"]):
        assert [line.split()[-1] for line in seen["screen"] if "Sticks" in line] == ["2", "5", "3"]
        assert seen["turn"] == ["a"]
    assert (won["b"]["winner"], won["b"]["tally"]) == ("a", {"a": 1, "b": 0})


def test_its_computer_wins_from_a_winning_start(python):
    moves = "".join(f"try a take {row} 1\n" for row in "ABC" * 7)
    (seen,) = looks(python, "nim rounds 1 first b mode solo level hard\n" + moves + "look", "--fast")
    assert seen["a"]["winner"] == "b"


def test_it_passes_a_short_soak(python):
    only_nim = """
from pathlib import Path
from twinplay_host.soak.batch import Sitting
from twinplay_host.script.games import robots
from twinplay_host.soak import players
players.robots = lambda: {"nim": robots()["nim"]}
outcomes = [Sitting(seed, Path("drive")).run(5) for seed in range(5)]
print(sum(outcome.moves for outcome in outcomes), [failure for outcome in outcomes for failure in outcome.failures])
"""
    moves, failures = python("-c", only_nim).split(maxsplit=1)
    assert int(moves) > 150 and failures.strip() == "[]"


def test_a_backup_takes_it_in_mid_match_to_a_console_flashed_without_it(python, tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    for drive in (old, new):
        drive.mkdir()
        banner = "Adafruit CircuitPython 10.2.1 on 2026-05-01; Raspberry Pi Pico 2 with rp2350a"
        (drive / "boot_out.txt").write_text(f"{banner}\nBoard ID:raspberry_pi_pico2\n")
    python("-m", "twinplay_host", "flash", old, "--source")
    looks(python, "nim mode shared\na take B 3", "--fast", "--state", tmp_path)
    for arguments in (
        ("flash", old),  # from this checkout, which lacks the game
        ("backup", old, tmp_path / "saved.zip", "--memory", tmp_path / "a.nvm"),
        ("restore", tmp_path / "saved.zip", new),
        ("flash", new, "--source"),
    ):
        subprocess.run([sys.executable, "-P", "-m", "twinplay_host", *arguments], check=True)
    table = LocalTable(BoardUnit, new)
    table.switch_on("a")
    table.advance(2_000_000)
    assert [line.split()[-1] for line in table.screen_text("a") if "Sticks" in line] == ["3", "2", "7"]
    table.close()


def test_it_is_flashed_without_its_host_files_and_only_once_it_is_copied_in(python):
    listing = "from twinplay_host.device.flash.bundle import gather; print(*gather(10).files)"
    flashed = [path.rpartition("/")[2] for path in python("-c", listing).split() if "/nim/" in path]
    assert "rules.mpy" in flashed and not [name for name in flashed if name.startswith(("robot", "messages.toml"))]
    assert not (FIRMWARE / "lib" / "twinplay" / "games" / "nim").exists()
