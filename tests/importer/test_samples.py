"""Small files, model-written, each of which goes wrong as some real file does."""

from pathlib import Path

import pytest

from twinplay_host.importer.findings import Noted, Remark
from twinplay_host.importer.quiz.reading import read_deck
from twinplay_host.importer.words.reading import read_words

SAMPLES = Path(__file__).with_name("samples")
OWN = {
    "Cow": {"Hen", "Cat", "Frog"},
    "Banana": {"Plum", "Fig", "Lime"},
    "Triangle": {"Circle", "Square", "Oval"},
    "Winter": {"Spring", "Summer", "Autumn"},
}
WITH_CHOICES = """answer-apart.csv answers-in-one-cell.csv answers-list.json flags.json german-header.csv gift.txt
    index-key.json keys-from-zero.csv letter-key.json moodle.xml options-object.csv options.json spanish-header.csv
    starred.txt trivia-api.json"""


def choices_by_answer(name):
    deck = read_deck(SAMPLES / name)
    return deck, {each.choices[each.answer]: set(each.choices) - {each.choices[each.answer]} for each in deck.questions}


@pytest.mark.parametrize("name", WITH_CHOICES.split())
def test_a_files_own_choices_are_used(name):
    deck, choices = choices_by_answer(name)
    assert (choices, deck.skipped, deck.borrowed) == (OWN, [], set())


@pytest.mark.parametrize("name", ["anki.txt", "empty-options.csv", "no-header.csv", "q-and-a.txt"])
def test_choices_are_borrowed_where_a_file_has_none(name):
    deck, choices = choices_by_answer(name)
    assert choices == {answer: OWN.keys() - {answer} for answer in OWN}
    assert deck.borrowed == {0, 1, 2, 3} and deck.remarks[-1] == Remark(Noted.BORROWED, count=4, limit=4)


def test_counting_from_zero_is_said():
    assert read_deck(SAMPLES / "keys-from-zero.csv").remarks == [Remark(Noted.COUNTING, count=0)]


def test_a_game_shows_clue_is_what_is_asked():
    first = read_deck(SAMPLES / "clues.tsv").questions[0]
    assert (first.text, first.choices[first.answer]) == ('This animal says "moo"', "a cow")


def test_the_ninth_of_ten_choices():
    assert choices_by_answer("ten-choices.txt")[1] == {"nine": {"one", "two", "three"}}


def test_only_answers_of_the_same_kind_are_borrowed():
    deck, choices = choices_by_answer("mixed-kinds.csv")
    assert choices["Chlorophyll"] == {"Carbon dioxide", "The heart", "Gravity"}
    assert (choices["False"], choices["True"], choices["Yes"]) == ({"True"}, {"False"}, {"No"})
    assert "Is the Sun a star?" in [each.text for each in deck.questions] and deck.remarks[0].cause is Noted.DECORATION
    assert [skip.line for skip in deck.skipped] == [6]


def test_statements_keep_their_language():
    choices = choices_by_answer("spanish-statements.csv")[1]
    assert (choices["Sí"], choices["No"], choices["Verdadero"]) == ({"No"}, {"Sí"}, {"Falso"})
    assert choices["Lima"] == {"Madrid", "Santiago", "La Habana"}


def test_a_choice_about_the_others_is_not_shuffled():
    (question,) = read_deck(SAMPLES / "all-of-the-mentioned.txt").questions
    assert question.fixed and question.answer == 3


def test_escapes_that_a_program_left_behind_are_decoded():
    assert read_deck(SAMPLES / "escapes.csv").questions[0].text == "What is sold in a café?"


@pytest.mark.parametrize(
    ("name", "hints"),
    [
        ("words-with-header.csv", {"OTTER": "swims in rivers", "CAMEL": "has a hump", "BREAD": "baked"}),
        ("words-with-hints.txt", {"OTTER": "swims in rivers", "CAMEL": "has a hump"}),
        ("words-numbered.csv", dict.fromkeys(["OTTER", "CAMEL", "NECESSARY", "ICE CREAM"], "")),
    ],
)
def test_headings_and_numbers_are_not_words(name, hints):
    read = read_words(SAMPLES / name)
    assert (read.hints, read.skipped) == (hints, [])


def test_each_word_whose_spelling_changed_is_listed():
    [remark] = read_words(SAMPLES / "words-with-accents.txt").remarks
    assert remark.items == ["año as ANO", "niño as NINO", "Bär as BAR", "schön as SCHON"]
