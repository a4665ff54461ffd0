"""Journals saved in format 2. Every later release must open them whole, so they are never made anew."""

import shutil
from pathlib import Path

import pytest

from twinplay.content.library import SOLO_WORDS, Library
from twinplay.games.squares.earlier_deck import EarlierDeck
from twinplay.link.frames import Decoder
from twinplay.link.hello import BOOKMARK
from twinplay.store.journal import VERSION
from twinplay_host.importer.packed import questions_in

FOLDER = Path(__file__).parent / "version-2"
FILL_THE_JOURNAL = "a press 0 B" + " 1" * 600 + " * *"


def saved(game):
    return {name: (FOLDER / f"{game}-{name}.nvm").read_bytes() for name in "ab"}


@pytest.fixture
def class_list(tmp_path):
    """As the release that saved these journals packed it, with hints that hold their words."""
    (tmp_path / SOLO_WORDS).parent.mkdir()
    shutil.copy(FOLDER / "solo.words", tmp_path / SOLO_WORDS)


def test_a_rematch_of_hangman_opens_with_its_names_tally_secrets_settings_and_undelivered_move(new_pair):
    pair = new_pair(memories=saved("hangman")).play("wait 1000")
    assert (pair.both.score, pair.both.misses, pair.both.turn) == ({"a": 0, "b": 1}, {"a": 1, "b": 0}, ["b"])
    assert pair.a.names == pair.b.names == {"a": "ANA", "b": "BEN"} and pair.a.tally == pair.b.tally == {"a": 1, "b": 0}
    assert "of 6 misses" in pair.a.text and "of 9 misses" in pair.b.text
    assert pair.play("b guess MOON").a.tally == {"a": 1, "b": 1} and pair.a.rack == "STAR"
    assert "off" in pair.play("a press 0 B").a.text and "snowman" in pair.a.text


def test_a_rematch_of_squares_opens_with_its_question(new_pair):
    pair = new_pair(memories=saved("squares")).play("wait 1000")
    assert (pair.both.grid, pair.both.turn, pair.b.tally) == ("....X....", ["a"], {"a": 1, "b": 0})
    assert "galaxy" in pair.both.question["text"] and pair.b.names == {"a": "JO", "b": "MAX"}
    assert pair.play("a answer right; b agree").both.grid == "....X...O"


def test_its_names_become_people_and_its_match_is_counted_once(new_pair):
    pair = new_pair(memories=saved("hangman")).play("wait 1000")
    assert pair.a.records == pair.b.records == {name: {"played": 0, "won": 0} for name in ("ANA", "BEN")}
    pair.play("b guess MOON; a off; a on; squares; b off; b on")
    assert pair.a.records == pair.b.records == {"ANA": {"played": 1, "won": 0}, "BEN": {"played": 1, "won": 1}}


def test_a_match_with_that_releases_deck_goes_on_in_its_order(new_pair):
    pair = new_pair(memories=saved("squares")).play("wait 1000; a answer right; b agree; a pick 1")
    earlier = [question.text for question in questions_in(Library("").built_in())[:1319]]
    assert pair.both.question["text"] in earlier and "Deck not here" not in pair.a.text


@pytest.mark.parametrize(("topic", "name", "count"), [(0, None, 1319), (3, "Food", 92), (14, "Words", 97)])
def test_that_deck_has_the_piles_that_it_had(topic, name, count):
    deck = EarlierDeck(Library("").built_in().path, 0)
    indexes = [deck.index_of(level, topic, n) for level in range(3) for n in range(deck.count_of(level, topic))]
    assert len(set(indexes)) == count and all(name in (None, deck.question(index).category) for index in indexes)


def test_a_picked_word_opens_with_a_hint_that_no_longer_holds_it_and_the_list_keeps_its_place(new_pair, class_list):
    pair = new_pair(memories=saved("class-list")).play("wait 1000")
    assert pair.b.rack == "_E___" and all("Start at the ___ning." in seen.says for seen in (pair.a, pair.b))
    assert "from word 3 of 6" in pair.play("b guess BEGIN; a press # D").a.text
    assert BOOKMARK not in {frame[0] for name in "ab" for frame in Decoder().feed(pair.table.sent(name))}


@pytest.mark.parametrize("then", ["wait 1", FILL_THE_JOURNAL], ids=["appended to", "renewed"])
def test_the_computer_goes_on_through_the_list_without_a_repeat(new_pair, class_list, then):
    pair, words = new_pair(memories=saved("solo")).play("wait 1000"), []
    assert "She ran ___ly." in pair.a.says
    pair.play("a guess QUICK", then)
    for _ in range(3):
        pair.play("a off; a on", *(f"a call {letter}" for letter in "XZJV"))
        words.append(pair.a.rack)
    assert sorted(words) == ["ICE CREAM", "NECESSARY", "OTTER"]


def test_a_cancelled_rematch_keeps_the_tally_without_renewing_the_journal(new_pair):
    pair = new_pair(memories=saved("won")).play("a press #; a off; a on; wait 500; a press *; a off; a on; wait 500")
    assert pair.a.tally == pair.b.tally == {"a": 1, "b": 0} and pair.memories()["a"][4] == 2


@pytest.mark.parametrize("game", ["hangman", "squares", "class-list", "won"])
def test_opening_erases_nothing_and_the_journal_is_renewed_when_it_is_full(new_pair, class_list, game):
    pair = new_pair(memories=saved(game)).play("wait 1000; a off; a on; wait 1000")
    before = vars(pair.a)
    assert not pair.table.kits["a"].flash.erases and pair.memories()["a"][4] == 2
    pair.play(FILL_THE_JOURNAL, "a off; a on; wait 1000")
    assert pair.memories()["a"][4] == VERSION and vars(pair.a) == before
