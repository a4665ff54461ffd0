"""An evening's tournament."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from twinplay.store.tournament import Tournament
from twinplay_host.errors import BadInput
from twinplay_host.soak.players import rest_of_the_match

FIVE = "tournament ANA,BEN,ZOE,TOM,JO"


@pytest.mark.parametrize("lives", [1, 2])
@pytest.mark.parametrize("size", range(3, 9))
def test_everyone_plays_before_anyone_plays_twice_and_one_is_left(size, lives):
    for seed in range(30):
        rng, tournament, pairs = random.Random(seed), Tournament(bytes(range(1, size + 1)), b"\0", lives, True), []
        while not tournament.champion:
            pairs.append(rng.sample(tournament.next_pair(), 2))
            tournament.results += bytes(pairs[-1])
        losses = Counter(loser for _, loser in pairs)
        assert losses.pop(tournament.champion, 0) < lives and list(losses.values()) == [lives] * (size - 1)
        assert len({entrant for pair in pairs[: (size + 1) // 2] for entrant in pair}) == size
        assert tournament.standings()[:2] == pairs[-1]
        assert not any(set(one) == set(other) for one, other in pairwise(pairs[:-3]))


@pytest.mark.parametrize("input_name", ["pad", "touch", "keys"])
def test_five_people_play_to_a_champion_through_power_cuts(new_pair, table, input_name):
    pair, rng = new_pair(input_name=input_name).play(FIVE), random.Random(1)
    played, won, games = Counter(), Counter(), []
    while len([name for name in played if played[name] - won[name] == 2]) < 4:
        pair.play("a off; a on; wait 1000; tournament next")
        games.append(pair.table.report("a")["game"])
        for count, line in enumerate(rest_of_the_match(pair.table, rng)):
            pair.play(line, *["a off; b off; a on; b on; wait 1000"] * (count == 2))
        played.update(pair.b.names.values())
        won[pair.b.names[pair.b.winner]] += 1
    champion = pair.b.names[pair.b.winner]
    with pytest.raises(BadInput, match=f"{champion} is its champion"):
        pair.play("a off; a on; tournament next")
    assert f"{champion} is champion!" in pair.a.text and "Runner-up" in pair.a.text
    assert "One tournament won" in pair.play("a press # 2").a.text
    assert table(pair.a) == table(pair.b) == {name: (played[name], won[name]) for name in played}
    assert len(played) == 5 and games[:3] == ["hangman", "squares", "hangman"]


def test_the_end_of_a_match_leads_to_the_standings_and_who_plays_next(pair, win):
    win(pair.play(FIVE + " game hangman; tournament next"), "b").play("wait 2000")
    assert "see the other console" in pair.play("b press #").b.text and pair.b.winner == "b"
    says = pair.play("a press #").a.says
    assert "match 2" in says and "ZOE plays here, and TOM at the other" in says
    assert "BEN: won 1, lives 2" in says and "ANA: won 0, lives 1" in says


def test_with_no_link_it_is_played_on_one_console(pair, win):
    pair.play(FIVE + " game hangman lives 1; tournament next; a press 0 C #; unplug; wait 1000; tournament next")
    assert pair.table.report("a")["mode"] == "shared" and pair.a.names == {
        "a": "ANA",
        "b": "BEN",
    }  # left, so played again
    assert "BEN: won 0, lives 0" in win(pair, "a").play("wait 2000; a press #").a.says


def test_the_champion_can_be_forgotten(full, win):
    win(full.play("tournament AA,BB,CC game hangman lives 1; tournament next"), "a")
    win(full.play("tournament next"), "b").play("wait 2000; a press * A A 5 A # 1 # #")
    assert "AA" not in full.a.records and "Family" in full.play("a press * *").a.text


def test_a_final_stands_although_its_loser_is_forgotten_for_an_invitation(full, win):
    win(full.play("tournament AA,BB,CC game hangman lives 1; tournament next"), "a")
    win(full.play("tournament next"), "b").play("wait 2000; b press * A A 5 A # 9 # # B # #; wait 500")
    full.play("a press # 3 #; wait 300; a press 0 C #; wait 500; a press 6")
    assert "CC" not in full.a.records and "AA is champion!" in full.a.text


def test_its_matches_are_not_offered_as_last_time(pair, win):
    win(pair.play(FIVE + "; tournament next"), "a")
    assert "As last time" not in pair.play("wait 2000; a press * A").a.text


def test_a_match_in_between_is_no_part_of_it_and_is_set_up_as_usual(pair, win):
    win(pair.play(FIVE + "; tournament next"), "a").play("wait 2000; a press * A 3 4 #")
    assert "Rounds to win  3" in pair.a.text
    win(pair.play("hangman rounds 1 names ZOE TOM"), "a").play("wait 2000; a press * 6")
    assert "match 2" in pair.a.says and "ZOE: won 0, lives 2" in pair.a.says


def test_it_can_be_ended_and_goes_on_without_someone_who_is_removed(pair):
    assert "BEN  v  JO" in pair.play("tournament ANA,BEN,JO; a press * 1 1 A B # * 3").a.text
    assert pair.play("a press D *").view("a") == "standings"
    assert "Family" in pair.play("a press D #; a off; a on").a.text


@pytest.mark.parametrize("removed", "12")  # in the table: the winner so far, and the one who has yet to play
def test_nobody_is_champion_by_the_removal_of_their_last_opponent(pair, removed):
    pair.play("tournament ANA,JO,BEN game hangman lives 1; tournament next; a word CAT; b word DOG; a guess DOG")
    pair.play(f"wait 2000; a press * 6 * 1 {removed} A B #")
    assert "JO" in pair.a.records and len(pair.a.records) == 2
    assert pair.play("a press * 3").view("a") == "entrants"


@pytest.mark.parametrize("line", ["", "ANA,BEN", "A,B,C,D,E,F,G,H,I", "A,B,A", "A,B,C lives 3", "A,B,C game", "next"])
def test_a_line_that_cannot_be_played_is_refused(pair, line):
    with pytest.raises(BadInput, match=r"tournament|names|lives"):
        pair.play("tournament " + line)
