"""Every rule of Squares, played by the keys."""

import pytest

from twinplay.games.squares.stars import stars_of
from twinplay_host.content.text import read_catalogues
from twinplay_host.script.robot import NotPlayed


@pytest.fixture
def squares(pair):
    return pair.play("squares")


def win_game(pair, winner, opener):
    """`winner` takes the top row, while the other takes 4 and 5, and 9 too if opening."""
    loser = "b" if winner == "a" else "a"
    if opener == loser:
        pair.take(loser, 9)
    pair.take(winner, 1).take(loser, 4).take(winner, 2).take(loser, 5).take(winner, 3)


def test_x_opens_then_o_then_x_and_two_games_take_the_match(pair):
    assert pair.play("squares x b").both.turn == ["b"]
    win_game(pair, "b", "b")
    assert (pair.both.grid, pair.both.turn, pair.both.score) == ("XXXOO....", ["a"], {"a": 0, "b": 1})
    win_game(pair, "a", "a")
    assert (pair.both.grid, pair.both.turn, pair.both.winner) == ("OOOXX....", ["b"], None)
    win_game(pair, "a", "b")
    assert (pair.both.score, pair.both.winner, pair.both.turn) == ({"a": 2, "b": 1}, "a", [])


def test_nine_of_the_twelve_stars_are_drawn_anew_for_each_game(squares):
    assert squares.a.screen[1:-2] == squares.b.screen[1:-2]
    assert sum(name.split()[-1] in squares.a.text.split() for name in read_catalogues()["squares.stars"].forms) == 9
    games = [stars_of(bytes([n, 0, 0, 1]), game) for n in range(20) for game in range(3)]
    assert all(len(set(game)) == 9 for game in games) and len({tuple(game) for game in games}) == len(games)
    assert {game[4] for game in games} == set(range(12))


@pytest.mark.parametrize(
    ("answer", "judgement", "mark"),
    [("right", "agree", "X"), ("wrong", "disagree", "X"), ("right", "disagree", "O"), ("wrong", "agree", "O")],
)
def test_the_square_goes_to_a_right_judge_or_else_by_default(squares, answer, judgement, mark):
    squares.play(f"a pick 5; b answer {answer}; a {judgement}")
    assert (squares.both.grid, squares.both.turn) == (f"....{mark}....", ["b"])


def test_the_true_answer_is_nowhere_until_the_picker_has_judged(squares):
    squares.play("a pick 1")
    assert (squares.both.turn, squares.both.question["answer"]) == (["b"], None)
    squares.play("b answer B")
    assert (squares.both.turn, squares.both.question["answer"]) == (["a"], None)
    assert "The answer is" not in squares.a.text + squares.b.text
    question = squares.play("a agree").both.question
    assert "The answer is " + question["choices"][question["answer"]] in squares.b.says


def test_a_square_that_would_finish_a_line_is_not_had_by_default(squares):
    squares.take("a", 1).take("b", 5).take("a", 2).take("b", 3, rightly=False)
    assert (squares.both.grid, squares.both.turn) == ("XX..O....", ["a"])


def test_five_marks_win_but_the_fifth_is_not_had_by_default(squares):
    squares.take("a", 1).take("b", 2, False).take("a", 6).take("b", 7, False).take("a", 5, False)
    assert squares.both.grid == "XX..OXX.."
    assert squares.take("b", 8, rightly=False).both.grid == "XX..OXX.."
    assert squares.take("a", 8).both.score == {"a": 1, "b": 0}


def test_a_taken_square_is_refused(squares):
    with pytest.raises(NotPlayed, match="already taken"):
        squares.take("a", 5).play("b pick 5")
    assert squares.both.turn == ["b"]


@pytest.mark.parametrize("move", ["b pick 1", "a answer A", "b answer A", "a agree", "b disagree"])
def test_a_move_out_of_turn_is_not_open(squares, move):
    with pytest.raises(NotPlayed, match="not open"):
        squares.play(move)


def test_a_game_can_run_to_hundreds_of_questions_with_no_repeat(squares):
    squares.take("a", 1).take("b", 6).take("a", 2).take("b", 9)  # square 3 would win for either
    asked = {squares.take(player, 3, rightly=False).both.question["text"] for player in "ab" * 150}
    assert (len(asked), squares.both.grid) == (300, "XX...O..O")
    assert squares.table.kits["a"].flash.erases >= 3
    assert squares.play("a off; b off; a on; b on").take("a", 3).both.score == {"a": 1, "b": 0}


def test_with_an_mc_the_answer_waits_for_the_mc(pair):
    pair.play("squares mode mc; a pick 5; b answer right; b press 1 #")
    assert (pair.both.grid, pair.both.question["answer"]) == (".........", None)
    assert "The answer is" not in pair.a.text
    assert pair.play("a press #").both.grid == "....X...."


def test_the_mc_cannot_uncover_before_the_judging(pair):
    pair.play("squares mode mc; a pick 5; b answer right; a press # # A 1 #")
    assert (pair.both.question["answer"], pair.both.turn) == (None, ["a"])


def test_the_mc_can_throw_out_a_question_and_another_is_put_for_the_square(pair):
    first = pair.play("squares mode mc; a pick 5; b answer A").both.question["text"]
    pair.play("a press 7 #")
    assert (pair.both.question["text"] != first, pair.both.turn) == (True, ["b"])
    assert pair.play("b answer right; a agree").both.grid == "....X...."


def test_each_team_has_one_rota_for_judging_and_one_for_answering(pair):
    pair.play("squares mode mc teams 3 2")
    pair.take("a", 1).take("b", 6).take("a", 2).take("b", 9)
    called = []
    for picker, opponent in ("ab", "ba", "ab", "ba"):
        called.append(pair.play(f"{picker} pick 3").b.screen[-2].split(":")[0])
        called.append(pair.play(f"{opponent} answer right").b.screen[-2].split(":")[0])
        pair.play(f"{picker} disagree")
    members = ("O1", "X3", "X3", "O1", "O2", "X1", "X1", "O2")
    assert called == [f"{member[0]} player {member[1]}" for member in members]


def test_a_beat_of_suspense_gives_nothing_away_on_the_screen_or_the_lights(squares):
    squares.take("a", 1).take("b", 4).take("a", 2).take("b", 5).play("a pick 3; b answer right; a press 1 #")
    assert "And the answer is" in squares.a.says and "1" not in squares.a.screen[0]
    assert len(set(squares.core("a").scene().pixels[2].to_bytes(3))) == 1 and not any(squares.core("a").scene().bars)
    assert "right to agree" in squares.play("wait 1200").a.text and any(squares.core("a").scene().bars)
    assert "Three in a line" in squares.play("a press #").a.text


def test_nobody_is_asked_to_answer_before_every_choice_can_have_been_seen(new_pair, install_deck):
    row = ("Which word is this? " * 11 + "Well?", *(f"{letter} is a word " * 6 + "ok" for letter in "WXYZ"))
    pair, seen = new_pair(install_deck([row])).play("squares; a pick 1"), ""
    while "answer, or bluff" not in pair.b.text:
        seen += pair.b.text
        assert "press 9" in pair.b.text
        pair.play("b press 9")
    assert seen and all(f"{letter} is a word" in seen + pair.b.text for letter in "WXYZ")
