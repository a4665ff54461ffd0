"""Teams: whose go it is, and what they are called."""

import random
import re

import pytest

from twinplay_host.errors import BadInput
from twinplay_host.soak.players import rest_of_the_match


def ups(pair, lines):
    return [pair.play(line).a.up for line in lines.split(";")]


@pytest.mark.parametrize("mode", ["linked", "shared"])
def test_members_take_the_turns_and_set_the_words_in_rotation(pair, mode):
    assert pair.play(f"hangman mode {mode} names ANA,ZOE,JO BEN,TOM").a.up is None  # both owe a word
    lines = "a word CAT; b word DOG; a call Q; b call Q; a call Z; b guess CAT"
    assert ups(pair, lines) == ["BEN", "ANA", "BEN", "ZOE", "TOM", None]
    for name in "ab":
        pair.core(name).session.store.make_room()
    lines = "b word DOG; a word CAT; b call Q; a call D"
    assert ups(pair, lines) == ["ZOE", "BEN", "JO", "TOM"]
    assert "TOM's turn" in pair.play("a off; b off; a on; b on; wait 3000").a.text


def test_a_refused_call_does_not_cost_a_member_their_go(pair):
    pair.play("hangman setter b names ANA,ZOE BEN; b word DOG")
    assert ups(pair, "a call Q; try a call Q; a call Z") == ["ZOE", "ZOE", "ANA"]


def test_a_round_that_is_void_goes_back_to_its_rota(pair):
    pair.play("hangman names ANA,ZOE BEN,TOM; a word CAT; b word DOG; a call Q; b off; b wipe; b on; wait 2000")
    assert ups(pair, "b word DOG; a word CAT") == ["ANA", "ANA"] and pair.b.names == pair.a.names


def test_squares_calls_each_member_and_numbers_its_guests(pair):
    pair.play("squares mode shared teams 3 2 names ANA,ZOE BEN,TOM")
    assert ups(pair, "wait 1; a pick 1; b answer right; a agree; b pick 2; a answer right") == [
        *("ANA", "BEN", "ANA", "BEN", "ANA", "BEN")
    ]
    pair.play("b agree").take("a", 4).take("b", 7).play("a press #")
    assert "Guest 1: pick" in pair.a.text and pair.a.up is None


@pytest.mark.parametrize(
    "set_up", ["hangman rounds 1", "hangman rounds 2 mode shared", "squares mode shared", "squares mode mc"]
)
@pytest.mark.parametrize("names", ["teams 2 2 names KIDS ADULTS", "names ANA,ZOE BEN,TOM,JO"])
def test_a_teams_name_is_never_the_subject_of_a_verb(pair, set_up, names):
    said = set()
    pair.table.after_run = lambda name: said.update(pair.core(name).page().lines())
    for line in rest_of_the_match(pair.play(f"{set_up} {names}").table, random.Random(3)):
        pair.play(line, "wait 1600")
    assert any(line.startswith("A win for") for line in said) or "squares" in set_up
    assert [line for line in said if re.search(r"(KIDS|ADULTS|& \w+)('s| (was|is|wins|gets|has|ran)\b)", line)] == []


@pytest.mark.parametrize("game", "AB")
def test_two_who_share_a_console_are_not_teams(pair, game):
    assert "Team" not in pair.play(f"a press {game} A").a.text and "Team" not in pair.play("a press #").a.text


@pytest.mark.parametrize(
    "line",
    ["squares teams 2 2", "squares names ANA,ZOE BEN", "hangman mode solo teams 1 2", "hangman teams 1 1 names A,B C"],
)
def test_teams_that_cannot_play_are_refused(pair, line):
    with pytest.raises(BadInput, match=r"team|alone"):
        pair.play(line)


def test_a_guest_in_a_team_is_not_called_player_beside_an_opponent_who_is(pair):
    pair.play("hangman mode shared teams 2 1; a word CAT; b word DOG; a call E; wait 3000")
    assert "Team 1 no. 1 missed E. Player 2's turn" in pair.a.says
