"""Each player's own misses, names, and the tally of matches."""

import pytest

from twinplay_host.errors import BadInput
from twinplay_host.tiers.board.unit import BoardUnit

WIN = {"a": "a word OX; b word OX; a guess OX", "b": "a word OX; b word OX; a call Z; b guess OX"}


def test_each_player_hangs_at_their_own_number_of_misses_and_the_bars_show_it(new_pair):
    pair = new_pair(unit=BoardUnit).play("hangman misses 9 4; a word OX; b word OX")
    for letter in "ABC":
        pair.play(f"a call {letter}; b call {letter}")
    assert pair.both.misses == {"a": 3, "b": 3} and 12 - pair.table.parts("a").bars[:12].count(0) == 4
    assert pair.play("a call D; b call D").both.score == {"a": 1, "b": 0}


def test_the_released_row_of_misses_sets_both_until_the_opponents_is_changed(pair):
    assert "You have 12 misses, and they have 12" in pair.play("a press A 2 4 #; wait 300").b.says
    pair.play("a press * A 2 5 4 4 #; wait 300")
    assert "You have 4 misses, and they have 5" in pair.b.says


@pytest.mark.parametrize("game", ["hangman", "squares", "squares mode mc teams 2 3"])
def test_names_are_on_both_screens_and_the_rack(pair, game):
    pair.play(f"{game} names Ana Grandpa; wait 100")
    assert pair.a.names == pair.b.names == {"a": "ANA", "b": "GRANDPA"}
    assert all("ANA" in seen.text and "GRANDPA" in seen.text for seen in (pair.a, pair.b))
    assert pair.core("a").scene().rack.startswith("ANA")
    assert "teams" not in game or "ANA no. 1" in pair.b.text


@pytest.mark.parametrize("names", ["ALEXANDRA BEN", "ЗОЯ BEN", "BEN ben", "R2D2 BEN", "ANA,ZOE ZOE", "ANA,,ZOE BEN"])
def test_a_name_that_the_pad_cannot_take_is_refused(pair, names):
    with pytest.raises(BadInput, match="name"):
        pair.play("hangman names " + names)


@pytest.mark.parametrize("mode", ["linked", "shared"])
def test_the_tally_runs_across_rematches_and_power_cuts_until_a_new_set_up(pair, mode):
    pair.play(f"hangman rounds 1 mode {mode}", WIN["a"], "rematch", WIN["b"], "a off; b off; a on; b on; rematch")
    assert (pair.a.tally, pair.a.winner, pair.a.names) == ({"a": 1, "b": 1}, None, None)
    assert pair.play(WIN["a"]).a.tally == {"a": 2, "b": 1} and "Matches" in pair.a.text
    assert pair.play(f"hangman mode {mode}").a.tally == {"a": 0, "b": 0}


def test_a_rematch_asked_for_by_the_guest_keeps_everything_with_its_player(pair):
    pair.play("hangman rounds 1 misses 4 12 names ANA BEN", WIN["b"], "b press #; wait 300; a press #")
    assert pair.a.names == pair.b.names == {"a": "ANA", "b": "BEN"} and pair.a.tally == pair.b.tally == {"a": 0, "b": 1}
    assert "of 4 misses" in pair.play("a word OX; b word OX").a.text and pair.both.turn == ["a"]


def test_a_rematch_needs_a_match_that_has_been_won(hangman):
    with pytest.raises(BadInput, match="has been won"):
        hangman.play("rematch")


def test_the_computer_does_not_inherit_the_last_opponents_name_or_misses(pair):
    pair.play("hangman names ANA BEN misses 12 4; a press 0 C # A 1 # #; a word CAT")
    assert pair.a.names == {"a": "ANA", "b": None} and pair.table.report("a")["miss_limits"] == [11, 11]
