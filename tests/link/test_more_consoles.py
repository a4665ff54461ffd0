"""A club's worth of consoles, changing places."""

import pytest

from twinplay.store.profile import KEPT_ENDINGS

WON = "hangman rounds 1; a word OX; b word OX; a guess OX"


def visitor(new_pair, lines, name="a"):
    """The memory of a console from another table."""
    return new_pair(seed=7).play(lines).memories()[name]


def bring(pair, memory, place=1):
    """Console b goes to the shelf, and one with that memory takes its end of the cable."""
    pair.play(f"b swap {place}").table.load_memory("b", memory)
    return pair.play("b on; wait 1500")


def plays_on(hangman):
    return hangman.play("b swap 1; wait 1500; a call A").a.rack == "_A_A_A" and hangman.both.turn == ["b"]


@pytest.mark.parametrize("alone", ["squares mode solo", "hangman mode shared"])
def test_a_console_that_plays_alone_has_no_dispute_and_ends_nobodys_match(new_pair, hangman, alone):
    bring(hangman, visitor(new_pair, alone))
    assert hangman.view("a") == "board" and "not in this match" in hangman.a.screen[0]
    assert hangman.view("b") in ("grid", "handover") and "match" not in hangman.b.screen[0]
    assert plays_on(hangman.play("b press A #; wait 1000"))


@pytest.mark.parametrize("keys", ["b press A #", "b press A #; a press A #", "a press A #", "b press 0 C #"])
def test_nothing_chosen_at_a_console_in_another_match_ends_this_one(new_pair, hangman, keys):
    bring(hangman, visitor(new_pair, "squares"))
    assert hangman.view("a") == hangman.view("b") == "dispute"
    assert plays_on(hangman.play(keys, "wait 1500; b press * *; wait 500"))


def test_a_player_who_takes_the_other_match_is_told_that_it_ends_their_own(new_pair, hangman):
    bring(hangman, visitor(new_pair, "squares"))
    assert "End your own match?" in hangman.play("a press B").a.text
    assert hangman.play("a press #; wait 1500").both.grid == "........."
    assert "left the match" in hangman.play("b swap 1; wait 1500").b.text


def test_a_choice_made_before_one_console_does_not_hold_for_the_next(new_pair, hangman):
    bring(hangman, visitor(new_pair, "squares")).play("a press A #; wait 500")
    assert hangman.view("a") == "board"
    assert bring(hangman, visitor(new_pair, "squares; squares"), place=2).view("a") == "dispute"


@pytest.mark.parametrize(("key", "views"), [("#", ["typing", "typing"]), ("*", ["invitation", "grid"])])
def test_an_invitation_meets_a_console_in_another_match_without_a_dispute(new_pair, pair, key, views):
    bring(pair.play("a press A 2 #"), visitor(new_pair, "squares"))
    assert (pair.view("a"), pair.view("b")) == ("inviting", "invitation") and "ends your own match" in pair.b.text
    pair.play(f"b press {key}; wait 1500")
    assert [pair.view(name) for name in "ab"] == views


def test_having_once_said_no_to_a_match_does_not_end_it_later(pair):
    pair.play(
        "b press A 1 # 0 C #; a press A 2 #; wait 300; unplug; b press *; b swap 1; b on; plug; wait 1000; b press #"
    )
    pair.play("wait 500; a word CAT; b word DOG; b swap 1; wait 1500")
    assert pair.a.turn == ["a"]


def test_no_console_takes_a_finished_match(pair):
    pair.play(WON, "b swap 1; b on; wait 3000")
    assert pair.b.score is None and pair.view("b") == "menu" and pair.a.winner == "a"


def test_a_blank_console_is_drawn_into_a_match_in_play(hangman):
    assert hangman.play("b swap 1; b on; wait 1500").both.turn == ["a", "b"]


@pytest.mark.parametrize("past", [WON, "squares mode solo; a press 0 C #"])
def test_a_console_that_has_played_is_asked_first_and_may_say_no(new_pair, hangman, past):
    bring(hangman, visitor(new_pair, past))
    assert hangman.view("b") == "invitation" and "empty seat" in hangman.b.says
    assert hangman.play("b press *; wait 3000").view("b") != "invitation"
    assert plays_on(hangman)


def test_a_console_that_has_played_may_say_yes(new_pair, hangman):
    assert bring(hangman, visitor(new_pair, WON)).play("b press #; wait 1000").both.turn == ["a", "b"]


def test_a_console_remembers_leaving_through_as_many_matches_as_the_manual_says(hangman):
    assert KEPT_ENDINGS == 70
    hangman.play("b off; a press 0 C #; b swap 1; b on", *["hangman"] * KEPT_ENDINGS, "a off; a on")
    assert hangman.table.kits["a"].flash.erases
    hangman.play("b swap 1; b on; wait 500")
    assert hangman.b.score is None and "left the match" in hangman.b.text


@pytest.mark.parametrize(
    ("last_move", "winner"),
    [
        ("hangman rounds 1; a word OX; b word QQ; b press *; a guess QQ; unplug; a accept", "a"),
        ("hangman rounds 1; a word OX; b word QQ; a call Z; b guess OX; unplug; a accept", "b"),
    ],
)
def test_a_result_that_waited_for_the_cable_is_told_after_the_next_match_has_begun(pair, last_move, winner):
    pair.play(last_move, "squares mode solo; a off; a on; plug; wait 1000")
    for _ in range(2):
        assert (pair.b.winner, pair.b.score[winner], pair.b.tally[winner], pair.b.turn) == (winner, 1, 1, [])
        assert "win the match" in pair.b.says and "cable out" in pair.b.says
        pair.play("unplug; b press 0 B" + " 1" * 600 + " * *; b off; b on")
    assert pair.a.grid == "........."
