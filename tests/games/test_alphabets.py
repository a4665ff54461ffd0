"""Playing in Spanish, French and German."""

import random

import pytest
from every_screen import INPUTS

from twinplay.content.language import installed
from twinplay.content.library import Library
from twinplay_host.content.install import install_content
from twinplay_host.importer.options import ReadingOptions
from twinplay_host.importer.packed import entries_in, questions_in
from twinplay_host.script.games import NotPlayed
from twinplay_host.soak.players import rest_of_the_match
from twinplay_host.tiers.board.unit import BoardUnit


@pytest.mark.parametrize("input_name", INPUTS)
@pytest.mark.parametrize(
    ("language", "word", "calls", "rack", "misses"),
    [
        ("es", "AÑO", "N", "___", 1),
        ("es", "AÑO", "Ñ", "_Ñ_", 0),
        ("es", "CANCIÓN", "O", "_____Ó_", 0),
        ("es", "PINGÜINO", "UÑ", "____Ü___", 1),
        ("de", "SCHÖN", "O", "_____", 1),
        ("de", "SCHÖN", "Ö", "___Ö_", 0),
        ("de", "SÜß", "SU", "S_ß", 1),
        ("fr", "ÉTÉ", "E", "É_É", 0),
        ("fr", "ÉLÈVE", "E", "É_È_E", 0),
        ("fr", "NOËL", "E", "__Ë_", 0),
        ("fr", "cœur", "OE", "_OE__", 0),
    ],
)
def test_a_call_uncovers_what_its_language_says(new_pair, input_name, language, word, calls, rack, misses):
    pair = new_pair(input_name=input_name).play(f"hangman setter b language {language}; b word {word}")
    pair.play(*(f"a call {letter}" for letter in calls))
    assert (pair.a.rack, pair.both.misses["a"]) == (rack, misses)
    assert pair.play("a off; a on; wait 500").a.rack == rack


@pytest.mark.parametrize(
    ("language", "word", "guess", "is_right"),
    [("es", "CANCIÓN", "CANCION", True), ("es", "AÑO", "ANO", False), ("de", "SCHÖN", "SCHON", False)],
)
def test_a_guess_needs_only_the_letters_that_are_called(pair, language, word, guess, is_right):
    pair.play(f"hangman setter b rounds 1 language {language}; b word {word}; a guess {guess}")
    assert (pair.both.winner, pair.a.rack) == (("a", word) if is_right else (None, "_" * len(word)))


def test_the_segments_show_that_a_letter_has_an_accent(new_pair):
    pair = new_pair(unit=BoardUnit).play("hangman setter b language es; b word AÑADIÓ; a call Ñ; a call O; wait 1000")
    assert pair.table.parts("a").rack.rstrip() == "_Ñ___o"  # a small letter stands for one with its point lit


@pytest.mark.parametrize("game", ["hangman rounds 1 misses 6", "squares"])
@pytest.mark.parametrize("mode", ["linked", "solo"])
@pytest.mark.parametrize("language", installed())
def test_both_games_are_played_to_a_win(new_pair, language, game, mode):
    pair = new_pair(language=language).play(f"{game} mode {mode}")
    for line in rest_of_the_match(pair.table, random.Random(1)):
        pair.play(line)
    assert pair.a.winner and pair.table.report("a")["language"] == language


@pytest.mark.parametrize("game", ["hangman rounds 1 misses 6", "squares"])
def test_a_french_console_plays_a_german_one(pair, game):
    pair.play("a press 0 B 6 4 * *; b press 0 B 6 2 * *", game)
    assert "Aide" in pair.a.says and "Hilfe" in pair.b.says
    assert pair.table.report("b")["language"] == "fr"
    for line in rest_of_the_match(pair.table, random.Random(2)):
        pair.play(line)
    assert pair.both.winner


def test_an_english_console_asks_spanish_questions(pair):
    pair.play("squares language es; a pick 1")
    assert pair.b.question["text"] in [each.text for each in questions_in(Library("").built_in("es"))]
    assert "Help" in pair.b.says


def test_a_new_console_asks_its_language_once(new_pair):
    pair = new_pair(language="")
    assert all(name in pair.a.says for name in ("English", "Español", "Français", "Deutsch"))
    assert "Ayuda" in pair.play("a press 3").a.says and pair.view("a") == "menu"
    assert "Ayuda" in pair.play("a off; a on; wait 100").a.says and pair.view("b") == "first language"


def test_the_language_can_be_changed_in_mid_match(hangman):
    hangman.play("a call A; a press 0 B 6 2 * *")
    assert hangman.a.rack == "_A_A_A" and hangman.table.report("a")["language"] == "en"
    assert not {"You", "Them", "misses", "Misses", "Help"} & set(hangman.a.says.replace(":", "").split())


@pytest.mark.parametrize("input_name", INPUTS)
def test_a_name_has_its_accents_on_both_consoles_and_is_remembered(new_pair, input_name):
    pair = new_pair(input_name=input_name).play("hangman names José Zoë; b off; b on; wait 500")
    assert pair.a.names == pair.b.names == {"a": "JOSÉ", "b": "ZOË"}
    assert {"JOSÉ", "ZOË"} <= set(pair.core("a").session.profile.names)


def test_spelling_is_checked_in_the_language_of_the_match(pair):
    pair.play("hangman language es; a type gato\\n; b type planet\\n")
    assert pair.both.turn == ["b"]


def test_a_letter_that_the_language_lacks_is_refused_and_not_changed(pair):
    with pytest.raises(NotPlayed, match="cannot type"):
        pair.play("hangman language en; a word AÑO")


def test_a_class_list_brings_its_language_to_an_english_console(new_pair, save, tmp_path):
    listed = save("año\n", "list.txt")
    install_content(tmp_path / "drive", solo_words=listed, deck_options=ReadingOptions(language="es"))
    pair = new_pair(tmp_path / "drive").play("a press A 1 #")
    assert pair.table.report("a")["language"] == "es"


@pytest.mark.parametrize("language", installed())
def test_the_computer_sets_a_childrens_word_of_the_language(pair, language):
    pair.play(f"hangman mode solo setter b misses 4 rounds 1 language {language}")
    for letter in "QXZWKJYVFH":
        pair.play(f"try a call {letter}")
    assert pair.a.rack in entries_in(Library("").childrens_words(language))


def test_a_letter_of_the_languages_own_cannot_be_touched_twice(new_pair):
    pair = new_pair(input_name="touch").play("hangman language es; a word SOL; b word MAR; a call Ñ; b call E")
    assert pair.play("try a call Ñ").a.turn == ["a"]
