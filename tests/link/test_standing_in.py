"""A console that takes an empty seat plays in full, but cannot end the match, nor quietly give it another winner."""

import pytest

BLANK_AT_B = "b swap 1; b on; wait 1500"
FILL_THE_JOURNAL = "b press 0 B" + " 1" * 600 + " * *"


@pytest.mark.parametrize(
    "leaving",
    [
        "b press 0 C #",
        "b word CAT; b press 0 C #",
        "b off; b on; b press 0 C #; b off; b on",
        f"{FILL_THE_JOURNAL}; b off; b on; b press 0 C #; {FILL_THE_JOURNAL}; b off; b on",
        "b press 0 C # B 1 #",
        "b press 0 C # A 2 #; wait 500; a press *",
    ],
)
def test_a_blank_console_that_leaves_ends_the_match_for_nobody(hangman, leaving):
    hangman.play("a guess BANANA", BLANK_AT_B, leaving, "wait 1500")
    assert hangman.a.score == {"a": 1, "b": 0} and hangman.view("b") in ("menu", "grid")
    hangman.play("b swap 1; wait 1500; a word OX; b word OX; b call Z; a guess OX")
    assert hangman.both.winner == "a"


def test_nor_does_it_end_it_for_the_console_whose_seat_it_took(hangman):
    hangman.play(BLANK_AT_B, "b press 0 C #; a swap 1; wait 1500")
    assert hangman.a.score == {"a": 0, "b": 0}


def test_it_is_told_that_the_match_goes_on_and_another_can_take_the_seat(hangman):
    assert "go on without it" in hangman.play(BLANK_AT_B, "b press 0 C").b.says
    assert hangman.play("b press #; b swap 2; b on; wait 1500").both.turn == ["a", "b"]


def test_the_matchs_own_player_still_ends_it_for_a_stand_in(hangman):
    assert "left the match" in hangman.play(BLANK_AT_B, "a press 0 C #; wait 500").b.text


def test_a_stand_in_is_a_full_player_of_the_rematch(pair):
    pair.play("hangman rounds 1", BLANK_AT_B, "a word OX; b word OX; a guess OX; rematch; b press 0 C #; wait 500")
    assert "left the match" in pair.a.text


@pytest.mark.parametrize("mode", ["linked", "shared"])
def test_a_script_sets_up_at_a_stand_in(hangman, mode):
    assert hangman.play(f"a off; a wipe; a on; wait 1500; squares mode {mode}; a pick 5").a.question


@pytest.fixture(params=["opposite sides", "long histories", "the same side", "only told"])
def two_winners(request, new_pair, pair):
    """Console a saw player 0 win, and console b saw player 1 win."""
    start = pair.play("hangman rounds 1; a word OX; b word QQ").memories()
    fork = new_pair(memories=start, seed=1)
    pair.play("a guess QQ; a accept")
    if request.param == "only told":
        fork.play("a call Z; b guess OX; unplug; a accept; squares mode solo; plug; wait 1000")
    else:
        fork.play("a call Z; b guess OX; a accept")
    if request.param == "long histories":  # an erase leaves too little of either to compare
        for each, name in ((pair, "a"), (fork, "b")):
            each.play(f"{name} press 0 B" + " 1" * 600)
    other = fork.memories()["a" if request.param == "the same side" else "b"]
    return new_pair(memories={"a": pair.memories()["a"], "b": other}).play("wait 1000")


@pytest.mark.parametrize(("keys", "winner"), [("a press A #", 0), ("a press B #", 1), ("b press A #", 1)])
def test_two_winners_are_disputed_until_one_is_chosen(two_winners, keys, winner):
    assert two_winners.view("a") == two_winners.view("b") == "dispute"
    for line in (keys, "a off; b off; a on; b on"):
        two_winners.play(line, "wait 1500")
        reports = [two_winners.table.report(name) for name in "ab"]
        assert [(report["view"], report["winner"]) for report in reports] == [("result", winner)] * 2


def test_a_win_is_not_quietly_replaced_by_a_longer_history(new_pair, pair):
    start = pair.play("hangman rounds 1; a word OX; b word OX").memories()
    fork = new_pair(memories=start, seed=1).play(*(f"a call {letter}; b call {letter}" for letter in "ABCDE"))
    pair.play("a guess OX"), fork.play(FILL_THE_JOURNAL)
    met = new_pair(memories={"a": pair.memories()["a"], "b": fork.memories()["b"]}).play("wait 1000")
    assert met.view("a") == met.view("b") == "dispute"


ACCEPTED_UNHEARD = "b press A 1 # 0 C #; a press A 2 #; wait 500; unplug; b press #"


@pytest.mark.parametrize("meanwhile", ["wait 10", "b off; b on", "b word OX", f"{FILL_THE_JOURNAL}; b off; b on"])
@pytest.mark.parametrize("told", ["a", "b"])
def test_one_whose_yes_was_never_heard_cannot_end_the_match_that_another_joined(pair, meanwhile, told):
    pair.play(ACCEPTED_UNHEARD, meanwhile, "b press 0 C #; b swap 1; b on; plug; wait 1000; b press #; wait 500")
    pair.play("a word CAT; b word DOG")
    changing_places = "b swap 1" if told == "a" else "a swap 1"
    assert pair.play(changing_places, "wait 1500", changing_places, "wait 1500").both.turn == ["a"]


def test_its_leaving_is_a_no_to_an_invitation_that_is_still_open(pair):
    assert pair.play(ACCEPTED_UNHEARD, "b press 0 C #; plug; wait 1000").view("a") == "menu"


@pytest.mark.parametrize("meanwhile", ["wait 10", "b off; b on", f"{FILL_THE_JOURNAL}; b off; b on"])
def test_one_whose_yes_was_heard_ends_the_match_even_before_any_move(pair, meanwhile):
    assert "left the match" in pair.play("hangman; unplug", meanwhile, "b press 0 C #; plug; wait 1000").a.text
