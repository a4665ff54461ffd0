"""A console finds the decks and word lists that are dropped on its drive, and says what to do with a spreadsheet."""

import os

import pytest

from twinplay.content.library import SOLO_WORDS
from twinplay_host.content.install import files_of_deck, install_content
from twinplay_host.tiers.board.unit import BoardUnit


@pytest.fixture
def drop(tmp_path):
    """Put what the browser would download at the top of a drive. Each file is newer than the last."""
    drive = tmp_path / "drive"
    drive.mkdir()

    def put(name, data):
        (drive / name).write_bytes(data)
        os.utime(drive / name, (0, 2_000_000_000 + len(list(drive.iterdir()))))
        return drive

    return put


@pytest.fixture
def packed_deck(install_deck):
    def pack(text):
        (deck,) = install_deck([(text, "Yes", "No", "Often", "Never")], "made").glob("decks/*.deck")
        return deck.read_bytes()

    return pack


@pytest.fixture
def packed_words(tmp_path):
    def pack(*words):
        (tmp_path / "list.txt").write_text("\n".join(words))
        install_content(tmp_path / "made", solo_words=tmp_path / "list.txt")
        return (tmp_path / "made" / SOLO_WORDS).read_bytes()

    return pack


@pytest.mark.parametrize("name", ["class.deck", "class (1).deck", "CLASS.DECK", "class.deck.bin", "class.deck (2)"])
def test_a_dropped_deck_is_the_one_that_is_played(new_pair, drop, packed_deck, name):
    pair = new_pair(drop(name, packed_deck("Do owls fly?")))
    assert pair.play("squares; a pick 5").both.question["text"] == "Do owls fly?"


def test_the_real_board_code_finds_it_too(new_pair, drop, packed_deck):
    pair = new_pair(drop("class (1).deck", packed_deck("Do owls fly?")), unit=BoardUnit)
    assert pair.play("squares mode shared; a pick 5").a.question["text"] == "Do owls fly?"


def test_a_second_download_is_listed_once_and_a_changed_one_is_played_beside_the_old(new_pair, drop, packed_deck):
    drop("class.deck", packed_deck("Do owls fly?"))
    drop("class (1).deck", packed_deck("Do owls fly?"))
    pair = new_pair(drop("class (2).deck", packed_deck("Do bats fly?")))
    assert [deck.name for deck in pair.core("a").session.library.decks()] == ["class", "Built-in", "class 2"]
    assert pair.play("squares; a pick 5").both.question["text"] == "Do bats fly?"


def test_the_newest_sound_word_list_is_the_one_that_the_computer_sets_from(new_pair, drop, packed_words):
    drop("solo.words", packed_words("otter"))
    drop("solo (1).words", packed_words("badger"))
    pair = new_pair(drop("solo (2).words", packed_words("stoat")[:-3]))
    assert pair.play("hangman mode solo setter b; a guess BADGER").a.score == {"a": 1, "b": 0}


def test_a_dropped_deck_can_be_removed_by_its_name(drop, packed_deck):
    assert files_of_deck(drop("class (1).deck", packed_deck("Do owls fly?")), "class") == ["class (1).deck"]


def test_the_menu_says_how_to_make_a_deck_of_a_spreadsheet_until_there_is_one(new_pair, drop, packed_deck):
    drop("._Year 5.xlsx", b"left by macOS")
    pair = new_pair(drop("Year 5.xlsx", b"PK"))
    assert "Year 5.xlsx is not a deck yet" in pair.a.says and "twinplay flash --deck" in pair.a.says
    assert "Your own quiz" in pair.play("a press 0").a.says
    assert "not a deck" not in new_pair(drop("Year 5.deck", packed_deck("Do owls fly?"))).a.says
