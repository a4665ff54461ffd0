"""The pad, touch and a keyboard play the same games."""

import json
import random

import pytest
from every_screen import INPUTS

from twinplay_host import FIRMWARE
from twinplay_host.authoring.adding import added_games
from twinplay_host.content.install import install_content
from twinplay_host.errors import BadInput
from twinplay_host.soak.players import rest_of_the_match
from twinplay_host.tiers.board.unit import BoardUnit

SET_UPS = [
    "hangman rounds 2 misses 4 6 names ANA BEN",
    "hangman rounds 2 misses 4 mode shared first b",
    "hangman rounds 2 misses 4 mode solo level hard",
    "hangman rounds 2 misses 5 setter a",
    "hangman rounds 2 misses 5 setter b mode shared",
    "hangman rounds 2 misses 5 setter b mode solo level easy",
    "squares questions easy hard topic Animals names BO AL",
    "squares mode shared x b",
    "squares mode solo",
    "squares mode mc teams 2 3",
]
FIELDS = ("turn", "score", "names", "tally", "winner", "rack", "misses", "grid", "question")


def fields(pair):
    seen = pair.player.look()
    return [[seen[name][field] for field in FIELDS] for name in "ab"]


def same_with_each_input(new_pair, set_up):
    pad, rng = new_pair().play(set_up), random.Random(set_up)
    others = [new_pair(input_name=name).play(set_up) for name in INPUTS[1:]]
    for line in rest_of_the_match(pad.table, rng):
        wanted = fields(pad.play(line))
        assert [fields(other.play(line)) for other in others] == [wanted, wanted], line
    assert pad.a.winner
    assert len({str(pair.play("rematch").memories()) for pair in (pad, *others)}) == 1


@pytest.mark.parametrize("set_up", SET_UPS)
def test_the_same_script_gives_the_same_game_with_each_input(new_pair, set_up):
    same_with_each_input(new_pair, set_up)


@pytest.mark.parametrize("mode", ["linked", "shared", "solo"])
def test_nim_as_it_stands_is_played_with_each_input(new_pair, mode):
    with added_games([FIRMWARE / "examples" / "nim"]):
        same_with_each_input(new_pair, f"nim mode {mode}")


def test_keys_that_a_game_has_drawn_no_region_for_get_buttons(new_pair, tmp_path):
    folder = tmp_path / "games" / "nim"
    folder.mkdir(parents=True)
    for source in (FIRMWARE / "examples" / "nim").glob("*.*"):
        (folder / source.name).write_text(
            source.read_text().replace("page.region(0, y, 320, 44, ROW_KEYS[row])", "pass")
        )
    with added_games([folder]):
        pair = new_pair(input_name="touch").play("nim rounds 1; a take A 3; b take B 5; a take C 7")
        assert pair.both.winner == "a"


@pytest.mark.parametrize(("input_name", "presses"), [("pad", 3), ("touch", 1), ("keys", 2)])
def test_a_call_takes_few_presses(new_pair, input_name, presses):
    pair = new_pair(input_name=input_name).play("hangman")
    assert pair.player.look()["presses"] is None
    assert pair.play("a word OX; b word OX; a call Z").player.look()["presses"] == presses


@pytest.mark.parametrize("input_name", ["touch", "keys"])
@pytest.mark.parametrize("mode", ["linked", "shared"])
def test_a_whole_square_takes_at_most_five_with_the_results_read(new_pair, input_name, mode):
    pair = new_pair(input_name=input_name).play(f"squares mode {mode}; a pick 1; b answer right; a agree; wait 1300")
    before = pair.player.robot.presses
    for line in ("b pick 2", "a answer wrong", "b disagree"):
        assert pair.play(line).player.look()["presses"] == 1
    assert pair.player.robot.presses - before <= 5


@pytest.mark.parametrize("input_name", ["touch", "keys"])
def test_a_secret_word_a_guess_and_leaving_are_still_confirmed(new_pair, input_name):
    pair = new_pair(input_name=input_name).play("hangman")
    give = pair.player.robot.give
    give("a", "ox")
    assert pair.a.turn == ["a", "b"]
    give("a", "#"), pair.play("b word OX"), give("a", "1ox")
    assert pair.both.score == {"a": 0, "b": 0}
    give("a", "0C")
    assert pair.view("a") == "leave" and pair.a.score


def test_touch_and_typing_reach_a_whole_board_from_a_script(command, save):
    script = save("a touch 50 100\nlook\na type 1\\n\nlook\na type sé\\bun\nlook", "script.txt")
    looks = [json.loads(line)["a"] for line in command("run", "--input", "touch", script).out.splitlines()]
    assert "How many are playing?" in looks[0]["screen"] and "SUN_____" in looks[2]["screen"]
    assert len(looks[1]["buttons"]) == 27 and all(min(button[2:]) >= 32 for button in looks[1]["buttons"])


@pytest.mark.parametrize("input_name", ["touch", "keys"])
def test_a_whole_board_plays_a_match(new_pair, input_name):
    pair = new_pair(unit=BoardUnit, input_name=input_name)
    assert pair.play("hangman rounds 1; a word OX; b word AX; a call A; b call Z; a call X").both.winner == "a"


@pytest.mark.parametrize("line", ["a touch 320 0", "a touch 0 240", "a touch 5", "a touch -1 5", "a type"])
def test_a_touch_off_the_page_or_nothing_to_type_is_refused(pair, line):
    with pytest.raises(BadInput):
        pair.play(line)


def test_a_touch_on_nothing_does_nothing(new_pair):
    pair = new_pair(input_name="touch").play("hangman; a word OX; b word OX")
    before = pair.a
    assert pair.play("a touch 150 50; b touch 16 160").a == before and pair.both.misses == {"a": 0, "b": 0}


def test_a_double_tap_calls_one_letter_and_does_not_answer_the_next_screen(new_pair):
    pair = new_pair(input_name="touch").play("squares mode shared")
    pair.player.robot.give("a", "7#")
    pair.play("wait 100; a again; wait 100")
    assert pair.a.turn == ["b"] and pair.view("a") == "question"


@pytest.mark.parametrize("input_name", ["pad", "keys"])
class TestTyping:
    """Whichever input's hints are on show."""

    def test_a_letter_and_enter_is_a_call_and_a_word_is_a_guess(self, new_pair, input_name):
        pair = new_pair(input_name=input_name).play("hangman setter b; b word ice cream", r"a type x\bc\n")
        assert (pair.a.rack, pair.a.misses["a"]) == ("_C_ C____", 0)
        assert pair.play(r"a type Ice cream\n").both.score == {"a": 1, "b": 0}

    def test_a_guess_may_start_with_a_letter_that_has_been_called(self, new_pair, input_name):
        pair = new_pair(input_name=input_name).play("hangman setter b; b word cat; a call C", r"a type cat\n")
        assert pair.both.score == {"a": 1, "b": 0}

    def test_six_and_then_b_is_n(self, new_pair, input_name):
        assert "NB______" in new_pair(input_name=input_name).play("hangman; a type 6bb").a.screen

    def test_the_key_that_is_shown_opens_the_word_list(self, new_pair, input_name, save, tmp_path):
        install_content(tmp_path / "drive", solo_words=save("dog\notter", "list.txt"))
        pair = new_pair(tmp_path / "drive", input_name=input_name).play("hangman setter a")
        key = "D" if input_name == "pad" else "+"
        assert f"press {key} for the list" in pair.a.text
        assert pair.play(f"a type {key}").view("a") == "word list"
        assert "OTTER" in pair.play(r"a type ↓↓\n").a.text and pair.view("a") == "typing"

    def test_the_arrows_change_a_row_and_enter_still_starts(self, new_pair, input_name):
        pair = new_pair(input_name=input_name).play(r"a type a2↓↓↓→→←↓←←↑\n; wait 300")
        assert "First to 4" in pair.b.says and "You have 9 misses" in pair.b.says

    def test_the_arrows_and_enter_choose_from_a_list_and_from_the_grid(self, new_pair, input_name):
        pair = new_pair(input_name=input_name).play(r"a type ↓→\n↓↓↓\n\n")
        assert pair.view("a") == "grid" and pair.table.report("a")["mode"] == "shared"
        pair.play(r"a type ↓↓→→↑←\n" + r"\n" * (input_name == "pad"))
        assert pair.core("a").session.match.game.question.square == 1


@pytest.mark.parametrize("name", ["ANA", "BEN", "AARON", "DAD", "MIA"])
def test_typing_on_the_list_of_names_starts_that_name(new_pair, name):
    pair = new_pair(input_name="keys").play("a type a27")
    for letter in name.lower():
        pair.table.press("a", pair.player.robot.give_all_but_the_last("a", letter))
        pair.table.advance(60_000)
    assert f"Players  {name}" in pair.play(r"a type \n\n\n\n").a.text


def test_y_and_n_judge_an_answer(new_pair):
    pair = new_pair(input_name="keys").play("squares; a type 5; b answer right; a type n")
    assert pair.both.grid == "....O...."
