"""The layouts hold the longest things that a deck, a word list or a name may bring."""

import random

import pytest

from twinplay.content.text import Messages
from twinplay.games.hangman import look as hangman
from twinplay.games.squares import look as squares
from twinplay.games.squares.paging import Paging
from twinplay.ui import theme
from twinplay.ui.input import alphabet
from twinplay.ui.page import Page
from twinplay.ui.render.box import Text

WORDS = ["a", "of", "the", "Which", "planet", "Øresund", "MAMMOTH", "1,000", "hippopotamus", "π²", "Đà", "Nẵng", "is"]
FACT = (
    "Two of them pump blood to the gills, and the third pumps it round the body. "
    "That one stops when the octopus swims along."
)


def prose(chance, length):
    return " ".join(chance.choices(WORDS, k=length))[:length].strip()


def drawn(layout, *values, **named):
    page = Page(theme.NIGHT)
    layout(page, *values, **named)
    assert page.clipped == []
    return page


@pytest.mark.parametrize("seed", range(4))
def test_every_question_is_shown_whole_and_each_choice_can_be_clicked_on_its_page(seed):
    chance = random.Random(seed)
    for _ in range(40):
        longest = chance.choice([5, 15, 30, 75])
        choices = [prose(chance, chance.randint(1, longest)) for _ in range(chance.randint(2, 4))]
        text = prose(chance, chance.randint(5, 240))
        paging = Paging(text, choices)
        pages = [drawn(squares.question, paging, number, 0) for number in range(paging.pages)]
        shown = [box.text for page in pages for box in page.boxes if isinstance(box, Text)]
        assert " ".join(shown).split() == " ".join([text, *choices]).split()
        for choice, (x, y, wide, high) in enumerate(paging.cards):
            assert y + high <= theme.PROMPT_TOP
            assert pages[paging.page_of[choice]].key_at(x + wide // 2, y + high // 2) == "ABCD"[choice]


def test_the_widest_question_is_shown_whole():
    paging = Paging("W" * 240, ["W" * 75] * 4)
    pages = [drawn(squares.question, paging, number, 0) for number in range(paging.pages)]
    assert sum(line.count("W") for page in pages for line in page.lines()) == 240 + 4 * 75


def test_a_short_question_has_large_type_and_one_page():
    paging = Paging("Which of these has three hearts?", ["A whale", "A worm", "A giraffe", "An octopus"])
    assert (paging.style, paging.pages) == (theme.LARGE, 1)


@pytest.mark.parametrize("length", [3, 20, 43, 44, 75])
@pytest.mark.parametrize("note", ["", FACT])
def test_the_reveal_and_the_mcs_card_hold_any_answer_and_note(length, note):
    verdict, outcome = (
        "Mohammed was wrong to disagree.",
        "It stays open, because a winning square must be earned.",
    )
    said = squares.Revealed("The answer is", FACT[:length], note, "Oh no!", verdict, outcome, "")
    drawn(squares.reveal, 0, squares.DISMAYED, said)
    drawn(squares.mc_card, "Read out the answer", FACT[:length], note)


@pytest.mark.parametrize("places", range(1, 17))
def test_a_word_of_any_length_fits_its_tiles(places):
    for letter in "WMQ'-":
        assert letter * places in drawn(hangman.warning, "", letter * places, "").lines()


def test_a_click_on_each_letter_of_the_alphabet_types_it():
    say = Messages().say
    blank = drawn(alphabet.pad, say, 6, 60)
    for number, group in enumerate(alphabet.GROUPS, 2):
        for key, letter in zip("ABCD", group, strict=False):
            left, top, right, bottom = drawn(alphabet.pad, say, 6, 60, hits=letter).boxes[-1].area
            assert blank.key_at((left + right) // 2, (top + bottom) // 2) == f"{number}{key}"
