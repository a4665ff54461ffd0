"""Journals saved in format 1. Every later release must open them whole, so they are never made anew."""

from pathlib import Path

import pytest

from twinplay.store.journal import VERSION


def saved(game):
    return {name: (Path(__file__).parent / "version-1" / f"{game}-{name}.nvm").read_bytes() for name in "ab"}


def test_a_match_of_hangman_opens_with_its_secrets_settings_and_undelivered_move(new_pair):
    pair = new_pair(memories=saved("hangman")).play("wait 1000")
    assert (pair.both.score, pair.both.misses, pair.both.turn) == ({"a": 1, "b": 0}, {"a": 1, "b": 0}, ["b"])
    assert (pair.a.rack, pair.b.rack) == ("____", "_OO_")
    assert pair.play("b call N; a guess STAR").both.winner == "a"
    assert "off" in pair.play("a press 0 B").a.text and "snowman" in pair.a.text


def test_a_match_of_squares_opens_with_its_grid_teams_and_rotas(new_pair):
    pair = new_pair(memories=saved("squares")).play("wait 5000")
    assert (pair.both.grid[1:], pair.both.turn) == ("...X....", ["a"]) and pair.both.grid[0] != "."
    assert "O player 2" in pair.b.text
    assert pair.play("a answer right; b agree").both.grid[8] == "X"


def test_a_guess_that_would_now_be_refused_is_kept(new_pair):
    pair = new_pair(memories=saved("guess")).play("wait 1000")
    assert (pair.a.rack, pair.both.misses, pair.both.turn) == ("__N___N", {"a": 1, "b": 0}, ["b"])


def test_a_question_in_play_and_the_place_in_its_deck_are_kept(new_pair, install_deck):
    drive = install_deck([(f"Question {number}?", f"true {number}", "red", "green", "blue") for number in range(12)])
    pair = new_pair(drive, memories=saved("class-deck")).play("wait 1000")
    assert (pair.both.grid, pair.both.turn, pair.both.question["text"]) == ("X........", ["a"], "Question 7?")
    later = [pair.play("squares mode shared; a pick 1").a.question["text"] for _ in range(8)]
    assert sorted(int(text[9:-1]) for text in later) == sorted(set(range(12)) - {8, 11, 6, 7})


@pytest.mark.parametrize("game", ["hangman", "squares"])
def test_opening_erases_nothing_and_the_journal_is_renewed_when_it_is_full(new_pair, game):
    pair = new_pair(memories=saved(game)).play("wait 1000; a off; a on; wait 1000")
    before = vars(pair.both)
    assert not pair.table.kits["a"].flash.erases and pair.memories()["a"][4] == 1
    pair.play("a press 0 B" + " 1" * 600 + "; a off; a on; wait 1000")
    assert pair.memories()["a"][4] == VERSION and vars(pair.both) == before
    assert game == "squares" or "snowman" in pair.play("a press 0 B").a.text
