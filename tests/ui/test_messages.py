"""Every message fits the part of the screen that its table names, with the longest values in its gaps."""

import pytest

from twinplay.games.hangman import look as hangman
from twinplay.games.squares import look as squares
from twinplay.games.squares.look.paging import Paging, Room
from twinplay.ui import look, theme
from twinplay.ui.page import Page
from twinplay_host.authoring import fitting
from twinplay_host.content.languages import language_folders
from twinplay_host.content.text import read_catalogues
from twinplay_host.content.translations import read_translation

ENGLISH = read_catalogues()
CATALOGUES = {code: read_translation(folder, ENGLISH) for code, folder in language_folders().items()} | {"en": ENGLISH}
NAME, WORD, PHRASE = "MOHAMMAD", "MAMMOTHS", "WILL-O'-THE-WISP"
CHOICE = "None, or so the gentleman at the next table seems to believe, at least now"
HINT = "A ghostly light that floats above a marsh on a moonless night"
MEMBER = "a team's member"  # which stands for the longest that each language has
LONGEST = {"name": NAME, "other": NAME, "text": WORD, "wins": 9}
LONGEST |= dict.fromkeys(("mine", "theirs", "number", "count"), 12)
LONGER = {
    "squares.built_in": {"name": "Français"},
    "shared.score": {"mine": 9, "theirs": 9},
    "shared.short_score": {"mine": 9, "theirs": 9},
    "shared.setup_title": {"name": "Hangman"},
    "shared.rules_title": {"name": "Hangman", "number": 3, "count": 3},
    "shared.not_a_deck": {"text": "Year 5 Autumn Science wk"},
    "shared.damaged_deck": {"text": "Year 5 science w"},
    "hangman.list_from": {"number": 999, "count": 999},
    "hangman.tried_before": {"text": PHRASE},
    "hangman.confirm_guess": {"text": PHRASE},
    "hangman.news_and_turn": {"text": f"{NAME} missed W.", "other": f"{NAME}'s turn"},
    "shared.news_record": {"text": "Palabra más larga"},
    "shared.who_plays": {"name": "Hangman"},
    "hangman.hint": {"text": HINT},
    "squares.you_are": {"text": "O"},
    "squares.said": {"text": CHOICE},
    "squares.quoted": {"text": "Just what the doctor ordered!"},
    "squares.judge": {"name": MEMBER, "text": "D"},
} | {
    f"squares.{name}": {"name": MEMBER} for name in ("pick", "picking", "answer", "answering", "judging", "read_it_to")
}


def reveal(page, joke="", verdict=""):
    squares.reveal(page, squares.Revealed("", "", "A note", joke, verdict, ""))


LAYOUTS = fitting.LAYOUTS | {
    "star": lambda page, text: (
        look.title_bar(page, text, scores=(f"{NAME}: 2   ISABELLA: 2", "2 - 2")),
        squares.board(page, None, [squares.Square(0, text, ".")] * 9),
    ),
    "score": lambda page, text: look.title_bar(page, "Hangman", scores=(text,)),
    "name": lambda page, text: look.prompt(page, text),
    "news": lambda page, text: look.prompt(page, text),
    "tally": lambda page, text: look.title_bar(page, text),
    "hint": lambda page, text: hangman.remarks(page, [text]),
    "said": lambda page, text: squares.suspense(page, 0, "", text, ""),
    "verdict": lambda page, text: reveal(page, verdict=text),
    "joke": lambda page, text: reveal(page, joke=f'"{text}"'),
    "greeting": lambda page, text: squares.question(
        page, Paging("?", "AB", Room(False, False), f'"{text}"'), 0, star=0
    ),
    "introduction": lambda page, text: (
        look.prompt(page, f'"{text}"'),
        squares.introduction(page, 0, 0, heading="", says=text, topics=[]),
    ),
    "changed": lambda page, text: look.match_won(page, heading="", score="", remark="Words", news=f"{text}\n{text}"),
}


@pytest.mark.parametrize("code", CATALOGUES)
def test_each_message_fits_where_it_is_shown(code):
    cut_off, messages = [], CATALOGUES[code]
    widest_difficulty = max(messages["squares.difficulties"].forms, key=len)
    member = messages["shared.member"].forms[0].format(name=NAME, number=9)
    for name, message in messages.items():
        table = ENGLISH[name.partition("@")[0]].table
        for form in message.texts if table not in ("rack", "caption", "family", "face") else ():
            page = Page(theme.NIGHT)
            gaps = LONGEST | {"difficulty": widest_difficulty} | LONGER.get(name.partition("@")[0], {})
            gaps["name"] = member if gaps["name"] == MEMBER else gaps["name"]
            LAYOUTS[table](page, form.format(**gaps))
            cut_off += page.clipped
            assert table != "page" or max(box.area.bottom for box in page.boxes[1:]) <= theme.HINTS_TOP, form
    assert cut_off == []
