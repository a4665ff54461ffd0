"""`twinplay run`, as an outside program sees it."""

import json
import subprocess
import sys

import pytest
from PIL import Image

START = "hangman rounds 1 misses 6\na word PLANET\nb word GARDEN\n"


@pytest.fixture
def run(tmp_path, command, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run_script(script, *options, fast=True):
        (tmp_path / "script.txt").write_bytes(script if isinstance(script, bytes) else script.encode())
        ran = command("run", "script.txt", *options, *["--fast"] * fast, status=None)
        return ran.status, [json.loads(line) for line in ran.out.splitlines()], ran.err

    return run_script


@pytest.mark.parametrize("fast", [True, False])
def test_look_prints_the_contracts_fields_after_faults(run, fast):
    script = (
        START + "unplug\na call E\nplug\nwait 1000\nin 3 a off\nb call S\na on\nnoise 0.01\na call A\nlook\nb off\nlook"
    )
    status, (look, later), _ = run(script, fast=fast)
    assert status == 0 and 0 < look["lag_ms"] < 100 and later["b"] == {"on": False}
    assert look["a"].pop("screen")[0].startswith("0 of 6 misses")
    assert look["a"] == {
        "on": True,
        "buttons": None,
        "linked": True,
        "turn": ["b"],
        "score": {"a": 0, "b": 0},
        "names": None,
        "tally": {"a": 0, "b": 0},
        "winner": None,
        "up": None,
        "records": {},
        "rack": "_A__E_",
        "misses": {"a": 0, "b": 1},
        "grid": None,
        "question": None,
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("c call E", "not a script line"),
        ("a dance", "not a move"),
        ("a call", "takes one word"),
        ("a call 7", "cannot type"),
        ("a call Ж", "cannot type"),
        ("a guess PINEAPPLE", "cannot type"),
        ("b call E", "not open"),
        ("a pick 1", "not open"),
        ("a press 5 E", "not 'E'"),
        ("a wipe", "must be off"),
        ("wait soon", "takes a number"),
        ("wait -1", "takes a number"),
        ("noise 2", "from 0 to 1"),
        ("hangman rounds 10", "from 1 to 9"),
        ("hangman misses", "takes a value"),
        ("hangman mode mc", "not 'mc'"),
        ("squares teams 2 2", "needs 'mode mc'"),
        ("squares mode mc teams 2 17", "from 1 to 16"),
        ("try look", "followed by a move"),
        ("in 5 plug", "'unplug' or 'P off'"),
        ("in", "'unplug' or 'P off'"),
        ("shot x.png", "leave out --fast"),
        ("tap script.txt/x", "script.txt"),
    ],
)
def test_a_bad_line_gives_status_2_with_its_number_and_cause(run, line, cause):
    status, looks, errors = run(f"# a comment\n\n{START}{line}\nlook")
    assert (status, looks) == (2, []) and "script.txt, line 6: " in errors and cause in errors


@pytest.mark.parametrize(
    "move", ["b call E", "a call 7", "a word PINEAPPLES", "a guess CAT", "a pick 12", "a answer E"]
)
def test_try_goes_on_and_leaves_the_match_as_it_was(run, move):
    status, (before, after), _ = run(f"{START}look\ntry {move}\nlook")
    assert status == 0 and before == after


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_case_line_ends_and_encodings_do_not_matter(run, encoding):
    script = "# café\r\n  HANGMAN First B MISSES 6\r\nA WORD planet\r\nb\tword Garden\rB Call p\r\nLOOK"
    assert run(script.encode(encoding))[1][0]["b"]["rack"] == "P_____"


def test_a_wire_that_carries_nothing_is_a_stall(run):
    status, _, errors = run(START + "noise 1\na call E")
    assert status == 1 and "line 5" in errors and "stalled" in errors


@pytest.mark.parametrize("fault", ["unplug", "b off", "unplug b"])
def test_a_set_up_for_two_needs_the_link_but_one_for_one_does_not(run, fault):
    assert run(f"{fault}\nhangman")[0] == 2
    assert run(f"{fault}\nhangman mode shared\nb word CAT\nlook")[1][0]["a"]["turn"] == ["a"]


def test_lag_is_null_until_the_move_has_reached_both(run):
    _, (waiting, arrived), _ = run(START + "unplug\na call E\nwait 500\nlook\nplug\nwait 1000\nlook")
    assert waiting["lag_ms"] is None and 500 < arrived["lag_ms"] < 1500


def test_the_computer_has_replied_by_the_next_look(run):
    _, (look,), _ = run("hangman mode solo level hard\na word JAZZ\na call Q\nlook")
    assert look["a"]["turn"] == ["a"] and "Computer " in look["a"]["screen"][-2] and look["b"]["score"] is None
    assert "the computer" in run("squares mode solo\nb pick 1")[2]


def test_state_carries_a_match_from_one_run_to_the_next(run, tmp_path):
    assert run(START + "a call E", "--state", "kept/here")[0] == 0
    assert run("b call P\nlook", "--state", "kept/here")[1][0]["b"]["rack"] == "P_____"
    assert run(START + "look", "--state", "kept/here")[1][0]["b"]["rack"] == "______"
    (tmp_path / "kept/here/b.nvm").write_text("a letter to Grandma")
    status, _, errors = run("look", "--state", "kept/here")
    assert status == 2 and "4096 bytes" in errors and (tmp_path / "kept/here/b.nvm").read_text().endswith("Grandma")


def test_the_same_seed_gives_the_same_output_and_wire(run, tmp_path):
    script = "noise 0.02\nsquares\na pick 1\nlook\ntap Wire {}.bin"
    first, again, other = (run(script.format(at), "--seed", seed) for at, seed in enumerate("112"))
    assert first == again != other
    assert (tmp_path / "Wire 0.bin").read_bytes() == (tmp_path / "Wire 1.bin").read_bytes() != b""


def test_shot_saves_a_picture_of_both_consoles(run, tmp_path):
    assert run("shot Out/menu.png", fast=False)[0] == 0
    with Image.open(tmp_path / "Out/menu.png") as picture:
        assert picture.format == "PNG" and picture.width > 640


def test_added_words_need_no_ruling(run, tmp_path):
    (tmp_path / "names.txt").write_text("Zorblat, qq")
    script = "hangman\na word ZORBLAT\nb word QQ\na call Q\nlook"
    assert run(script, "--words", "names.txt")[1][0]["a"]["score"] == {"a": 1, "b": 0}
    assert run(script)[1][0]["a"]["score"] == {"a": 0, "b": 0}


@pytest.mark.parametrize("options", [["--board", "arduino"], ["--deck", "missing.csv"], ["--uf2", "x.uf2"]])
def test_bad_options_are_named(run, options):
    status, _, errors = run("look", *options)
    assert status == 2 and (options[1] in errors or options[0] in errors) and "Traceback" not in errors


def test_another_program_can_hold_a_conversation(tmp_path):
    command = [sys.executable, "-m", "twinplay_host", "run", "--fast", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as process:
        for line, turn in (("squares x b", ["b"]), ("b pick 1", ["a"])):
            process.stdin.write(line + "\nlook\n")
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["a"]["turn"] == turn
    assert process.returncode == 0


def test_a_solo_round_keeps_its_fields_though_the_computer_has_set_its_next_word(run):
    calls = "".join(f"try a call {letter}\n" for letter in "QXZJVK")
    look = run(f"hangman mode solo misses 4 level easy\na word JAZZ\n{calls}look")[1][0]["a"]
    assert (sum(look["score"].values()), max(look["misses"].values()), look["turn"]) == (1, 4, ["a"])
    assert look["rack"].isalpha()


def test_console_b_takes_no_part_in_a_shared_match(run):
    look = run("squares mode mc\nunplug\nsquares mode shared\na pick 5\nlook")[1][0]
    assert look["a"]["question"] and look["b"]["question"] is None


def test_a_console_in_its_self_test_looks_on_and_switching_it_on_does_not_stall(run):
    status, (before, look), _ = run("a press D\nwait 500\nlook\na on\nlook", fast=False)
    assert before["a"]["on"] and before["a"]["screen"][0].startswith("Self-test")
    assert status == 0 and look["a"]["on"] and look["a"]["turn"] == []
