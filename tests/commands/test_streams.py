"""Whatever is done to the command's name for a file, its streams or its start, it ends in plain words."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from twinplay_host import FIRMWARE
from twinplay_host.streams import printable

CODES = "\x1b[2J\x1b]0;title\x07\x9b1m\r\b\u202e"
COMMAND = [sys.executable, "-P", "-m", "twinplay_host"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and its file names")


@pytest.fixture
def said(command):
    def run(*arguments, status=2):
        text = command(*arguments, status=status).said
        assert not set(text) & set("\x1b\x07\x9b\r\b\u202e\0")
        return text

    return run


@pytest.mark.parametrize("words", ["run x", "deck x", "flash x", "doctor x", "run - --board x", "x", "run --x"])
def test_codes_in_an_argument_are_spelt_out(said, words):
    assert "1b[2" in said(*(words + CODES).split(" "))


def test_the_version_is_the_changelogs_latest(said):
    latest = re.search(r"^## (\S+)", (FIRMWARE / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[1]
    assert said("--version", status=0) == f"twinplay {latest}\n"


@posix
@pytest.mark.parametrize("words", ["run {}", "deck {}", "words {}", "restore {} .", "image out.uf2 --uf2 {}"])
def test_an_endless_file_is_refused(said, words):
    assert "/dev/zero: " in said(*words.format("/dev/zero").split())


@posix
def test_an_endless_line_on_standard_input_is_refused():
    with open("/dev/zero", "rb") as endless:
        ran = subprocess.run([*COMMAND, "run", "--fast", "-"], stdin=endless, capture_output=True, text=True)
    assert ran.returncode == 2 and "not a script" in ran.stderr


def test_codes_in_a_script_line_are_spelt_out(said, save):
    assert "line 2" in said("run", "--fast", save("hangman\na word \x1b[2J\x07\n"))


@posix
def test_codes_in_a_name_are_spelt_out_when_all_goes_well(said, save):
    deck = save("Question,Answer,Wrong 1\nWhat is 1 + 1?,2,3\nWhat is this?,,\n", f"quiz{CODES}\udcff.csv")
    assert "\\u001b[2J" in said("run", "--fast", save("look\n"), "--deck", deck, status=0)


def test_json_keeps_its_meaning():
    assert json.loads(printable(json.dumps("\\" + CODES + "é\x7f", ensure_ascii=False))) == "\\" + CODES + "é\x7f"


def test_a_nul_in_a_path_is_bad_input(said, save):
    assert "NUL" in said("deck", "a\0b")
    assert "line 1" in said("run", "--fast", save("tap a\0b\n"))


@posix
@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("run --fast - <&-", 2, "standard input is closed"),
        ("deck >&-", 0, ""),
        ("deck absent.csv 2>&-", 2, ""),
        ("deck 1</dev/null", 2, "Bad file descriptor"),
    ],
)
def test_a_closed_stream_gives_no_traceback(line, status, words):
    ran = subprocess.run(["sh", "-c", f'"$@" {line}', "sh", *COMMAND], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout) == (status, "")
    assert words in ran.stderr and len(ran.stderr.splitlines()) == bool(words)


@posix
@pytest.mark.parametrize("reaction", ["raise", "raise ImportError from None"])
def test_ctrl_c_while_a_library_loads_ends_quietly(tmp_path, reaction):
    (tmp_path / "typer.py").write_text(f"import signal\ntry: signal.raise_signal(2)\nexcept BaseException: {reaction}")
    ran = subprocess.run(
        [*COMMAND, "deck"],
        capture_output=True,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (ran.returncode, ran.stderr) == (130, b"")


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
def test_make_says_what_to_install_when_there_is_no_python(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(Path(__file__).parents[2] / name, tmp_path)
    ran = subprocess.run(["make", "play", "PYTHON=no-such-python"], cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode and "python.org" in ran.stderr and "127" not in ran.stderr
