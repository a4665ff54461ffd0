"""The layouts hold the longest things that a deck, a word list or a name may bring."""

import random

import pytest
from every_screen import INPUTS, faults_of

from twinplay.games.hangman import look as hangman
from twinplay.games.squares import look as squares
from twinplay.games.squares.look.paging import Paging, Room
from twinplay.ui import theme
from twinplay.ui.page import Page, Viewing
from twinplay.ui.render.box import Picture, Text

WORDS = ["a", "of", "the", "Which", "planet", "Øresund", "MAMMOTH", "1,000", "hippopotamus", "π²", "Đà", "Nẵng", "is"]
FACT = (
    "Two of them pump blood to the gills, and the third pumps it round the body. "
    "That one stops when the octopus swims along."
)


def prose(chance, length):
    return " ".join(chance.choices(WORDS, k=length))[:length].strip()


@pytest.fixture(params=[(name, large) for name in INPUTS for large in (False, True)], ids=str)
def viewing(request):
    return Viewing(*request.param, {})


def drawn(viewing, layout, *values, **named):
    page = Page(theme.NIGHT, None, viewing)
    layout(page, *values, **named)
    assert faults_of(page) == []
    return page


def paged(viewing, text, choices):
    paging = Paging(text, choices, Room(viewing.input == "touch", viewing.large_print))
    return paging, [drawn(viewing, squares.question, paging, number, star=0) for number in range(paging.pages)]


def test_every_question_is_shown_whole_and_each_choice_can_be_chosen_on_its_page(viewing):
    chance = random.Random(str(viewing))
    for _ in range(40):
        longest = chance.choice([5, 15, 30, 75])
        choices = [prose(chance, chance.randint(1, longest)) for _ in range(chance.randint(2, 4))]
        text = prose(chance, chance.randint(5, 240))
        paging, pages = paged(viewing, text, choices)
        shown = [box.text for page in pages for box in page.boxes if isinstance(box, Text)]
        assert " ".join(shown).split() == " ".join([text, *choices]).split()
        for choice, (x, y, wide, high) in enumerate(paging.cards):
            assert y + high <= theme.PROMPT_TOP
            assert pages[paging.page_of[choice]].key_at(x + wide // 2, y + high // 2) == "ABCD"[choice]


def test_the_widest_question_is_shown_whole(viewing):
    _, pages = paged(viewing, "W" * 240, ["W" * 75] * 4)
    assert sum(line.count("W") for page in pages for line in page.lines()) == 240 + 4 * 75


def test_a_short_question_has_large_type_and_one_page():
    paging = Paging(
        "Which of these has three hearts?", ["A whale", "A worm", "A giraffe", "An octopus"], Room(False, False)
    )
    assert (paging.style, paging.pages) == (theme.LARGE, 1)


@pytest.mark.parametrize("length", [3, 20, 43, 44, 75])
@pytest.mark.parametrize("note", ["", FACT])
def test_the_reveal_and_the_mcs_card_hold_any_answer_and_note(viewing, length, note):
    said = squares.Revealed("The answer is", FACT[:length], note, "Oh no!", "MOHAMMAD was wrong to disagree.", "")
    drawn(viewing, squares.reveal, said)
    drawn(viewing, squares.note, note)
    drawn(viewing, squares.mc_card, "Read out the answer", FACT[:length], note)


@pytest.mark.parametrize("places", range(1, 17))
def test_a_word_of_any_length_fits_its_tiles(viewing, places):
    for letter in "WMQ'-":
        assert letter * places in drawn(viewing, hangman.warning, "", letter * places, "").lines()
        assert letter * places in drawn(viewing, hangman.rack, 0, letter * places, letter * places, "").lines()


@pytest.mark.parametrize("input_name", INPUTS)
def test_a_letter_is_marked_as_called_just_where_it_was_clicked(new_pair, input_name):
    for letters in ("ABCDEFGHIJK", "LMNOPQRSTUV", "WXYZ"):
        pair = new_pair(input_name=input_name).play("hangman setter b misses 12; b word AMZ")
        for letter in letters:
            before = pair.core("a").page()
            after = pair.play(f"a call {letter}").core("a").page()
            [mark] = [
                box
                for box in after.boxes
                if isinstance(box, Picture) and box.name in ("hit", "miss") and box not in before.boxes
            ]
            left, top, right, bottom = mark.area
            assert (
                before.key_at((left + right) // 2, (top + bottom) // 2)[0]
                == letter.lower()
                == chr(ord("a") + mark.number)
            )
