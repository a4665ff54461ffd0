"""Which questions are dealt, in what order, and how they reach the other console."""

from collections import Counter
from itertools import pairwise

import pytest

from twinplay.match.piles import first_bookmark, item_at
from twinplay.match.shuffle import shuffled_index
from twinplay.store.profile import moved_to

DECK = [(f"Question {number}?", f"true {number}", "red", "green", "blue") for number in range(12)]


def ask(pair, setup="squares"):
    return pair.play(setup, "a pick 1").a.question


@pytest.mark.parametrize("count", [1, 2, 12, 17, 526, 4097])
def test_a_shuffle_holds_every_place_once(count):
    assert sorted(shuffled_index(index, count, 7) for index in range(count)) == list(range(count))


def test_a_shuffle_mixes_a_deck_that_is_sorted_by_category():
    order = [shuffled_index(index, 526, 3) // 38 for index in range(526)]
    assert sum(first == second for first, second in pairwise(order)) < 60  # 38 by chance


def test_no_question_comes_twice_across_matches_power_cuts_and_dealers(new_pair, install_deck):
    pair, asked = new_pair(install_deck(DECK)), []
    for _ in range(4):
        asked.append(ask(pair)["text"])
        asked.append(ask(pair, "squares mode shared")["text"])
        pair.play("wait 3000; a press 0 C #; b press B 2 #; wait 300; a press #; b pick 1")
        asked.append(pair.both.question["text"])
        pair.play("a off; b off; a on; b on; wait 500")
    assert sorted(asked) == sorted(row[0] for row in DECK)
    assert ask(pair)["text"] in asked  # and then the deck starts again


def test_a_question_met_alone_on_one_console_is_not_dealt_by_the_other(new_pair, install_deck):
    pair = new_pair(install_deck(DECK))
    asked = [ask(pair, "squares mode shared")["text"] for _ in range(11)]
    pair.play("wait 3000; a off; b off; b on; b press B 1 # 1 #")
    assert pair.b.question["text"] not in asked


def test_the_seed_decides_the_order(new_pair):
    assert ask(new_pair(seed=1)) == ask(new_pair(seed=1)) != ask(new_pair(seed=2))


def test_choices_are_shuffled_but_true_and_false_keep_their_order(new_pair, install_deck):
    pair = new_pair(install_deck([*DECK[:4], ("Owls are birds.", "True")]))
    places = Counter()
    for _ in range(60):
        choices = ask(pair, "squares mode shared")["choices"]
        assert len(choices) == 4 or choices == ["True", "False"]
        places.update(at for at, choice in enumerate(choices) if choice.startswith("true "))
    assert min(places[at] for at in range(4)) >= 5


def test_a_match_is_played_with_a_deck_that_only_the_dealer_has(new_pair, install_deck, tmp_path):
    pair = new_pair(install_deck(DECK), drives={"b": tmp_path}).play("squares")
    for player, square in zip("ababa" + "babab" + "ababa", [1, 4, 2, 5, 3] * 3, strict=True):
        question = pair.take(player, square).both.question
        assert question["choices"][question["answer"]].startswith("true ")
    assert pair.both.winner == "a"
    assert "The other console has the deck" in pair.play("b press # # #").b.text


def test_the_dealer_sends_the_question_again_after_a_power_cut(new_pair, install_deck, tmp_path):
    pair = new_pair(install_deck(DECK), drives={"b": tmp_path})
    question = ask(pair)
    assert pair.play("b off; b on; wait 1000").b.question == question


def test_the_longest_question_crosses_a_noisy_wire_whole(new_pair, install_deck, tmp_path):
    row = ("é" * 239 + "?", *(letter * 60 for letter in "√€ßπ"))
    pair = new_pair(install_deck([row]), drives={"b": tmp_path}).play("squares; noise 0.05; a pick 1")
    assert (pair.b.question["text"], sorted(pair.b.question["choices"])) == (row[0], sorted(row[1:]))


def test_a_question_from_a_deck_that_has_gone_is_dealt_anew(new_pair, install_deck):
    drive = install_deck(DECK)
    pair = new_pair(drive)
    assert ask(pair)["text"].startswith("Question")
    (drive / "decks/class.deck").unlink()
    pair.play("a off; a on; wait 1000")
    assert not pair.both.question["text"].startswith("Question") and "Deck not here" in pair.a.text
    assert pair.play("b answer right; a agree").both.grid == "X........"


def test_a_deck_cut_short_gives_a_message_and_the_built_in_deck(new_pair, install_deck):
    deck = install_deck(DECK) / "decks/class.deck"
    deck.write_bytes(deck.read_bytes()[:-9])
    pair = new_pair(deck.parents[1])
    assert "Damaged deck: class" in pair.a.text
    assert not ask(pair)["text"].startswith("Question")


def test_a_damaged_question_gives_a_message_and_the_built_in_deck(new_pair, install_deck):
    deck = install_deck(DECK) / "decks/class.deck"
    deck.write_bytes(deck.read_bytes().replace(b"green", b"greed"))
    pair = new_pair(deck.parents[1])
    assert not ask(pair)["text"].startswith("Question")
    assert "Deck damaged" in pair.a.text


def test_players_can_choose_among_the_decks(new_pair, install_deck):
    pair = new_pair(install_deck(DECK)).play("a press B 2")
    assert "class" in pair.a.text
    pair.play("a press 3 #; wait 300; b press #; a pick 1")
    assert not pair.both.question["text"].startswith("Question")
    assert "Built-in" in pair.play("a press 0 C # B #").a.text  # as before


def test_a_question_that_the_dealer_no_longer_has_is_not_asked_for_without_end(new_pair, install_deck):
    drive = install_deck(DECK)
    pair = new_pair(drive).play("squares").take("a", 1)
    (drive / "decks/class.deck").unlink()
    sent = len(pair.play("a off; b off; a on; b on; wait 2000").table.sent("b"))
    assert len(pair.play("wait 10000").table.sent("b")) - sent < 3000


@pytest.mark.parametrize("size", [2, 3, 5])
def test_a_new_shuffle_never_starts_with_the_question_that_ended_the_last(size):
    drawn = [item_at(moved_to(first_bookmark(b"deck", 7), count), size) for count in range(1, 1 + 40 * size)]
    assert all(first != second for first, second in pairwise(drawn))
    assert all(len(set(drawn[start : start + size])) == size for start in range(0, len(drawn), size))
