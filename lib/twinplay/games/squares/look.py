"""Layouts of Squares' screens."""

from collections import namedtuple

from twinplay.games.squares.paging import FACE_HEIGHT, FACE_WIDTH, PORTRAIT, Paging
from twinplay.ui.look import Choice, Rect, card, key_cap, key_hints, write
from twinplay.ui.page import CENTRE, LEFT, Page, reusable
from twinplay.ui.render.type import Style, width
from twinplay.ui.screen import LETTER_KEYS
from twinplay.ui.theme import (
    BLUE,
    BODY,
    CAP,
    CARD,
    GOLD,
    HINTS_TOP,
    INSIDE,
    LARGE,
    MARGIN,
    NIGHT,
    SMALL,
    STAGE_TOP,
    VIOLET,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from twinplay.content.text import Say

#: One of the nine: the number and the name of its star, and "X", "O" or ".".
Square = namedtuple("Square", ("star", "name", "mark"))
#: What is said once an answer is uncovered. `mark` is whose the square now is, or empty.
Revealed = namedtuple("Revealed", ("label", "answer", "note", "quip", "verdict", "outcome", "mark"))

CALM, PLEASED, DISMAYED = range(3)
_NAME_WIDTH = 60
_MARK_COLOURS = {"X": 0xFF8A1F, "O": 0x2F7BFF, "": VIOLET}


def board(page: Page, say: "Say", squares: "Sequence[Square]", chosen: int = -1, line: "Sequence[int]" = ()) -> None:
    """Once a game is won, the squares of its `line` keep their light and the others go dark."""
    page.fill(2, STAGE_TOP, 316, 168, BLUE if line else GOLD, behind=NIGHT)
    page.fill(5, STAGE_TOP + 3, 310, 162, NIGHT)
    for between in (1, 2):
        page.fill(3 + between * 104, STAGE_TOP + 3, 2, 162, BLUE if line else GOLD)
        page.fill(5, STAGE_TOP + between * 55, 310, 3, BLUE if line else GOLD)
    for number, square in enumerate(squares):
        _square(page, number, square, is_chosen=number == chosen, is_won=bool(line), is_in_line=number in line)
    page.later(_annotate, say, squares)


def _corner(square: int) -> tuple[int, int]:
    return 5 + square % 3 * 104, STAGE_TOP + 3 + square // 3 * 55


def _annotate(page: Page, say: "Say", squares: "Sequence[Square]") -> None:
    for number, square in enumerate(squares):
        (x, y), key = _corner(number), str(number + 1)
        page.region(x, y, FACE_WIDTH + _NAME_WIDTH, FACE_HEIGHT, key)
        sign = key if square.mark == "." else square.mark
        page.caption(x + FACE_WIDTH, y, say("shared.key_and_label", key=sign, text=square.name))


@reusable
def _square(page: Page, number: int, square: Square, *, is_chosen: bool, is_won: bool, is_in_line: bool) -> None:
    (x, y), (star, name, mark) = _corner(number), square
    if is_in_line:
        page.fill(x - 3, y - 3, 108, 58, WHITE)
    page.picture(x, y, FACE_WIDTH, FACE_HEIGHT, "face" + str(star))
    x += FACE_WIDTH
    sign = str(number + 1) if mark == "." else mark
    if mark != "." and (is_in_line or not is_won):
        page.picture(x, y, _NAME_WIDTH, FACE_HEIGHT, "mark" + mark)
    elif mark != ".":
        page.text(x, y, _NAME_WIDTH, FACE_HEIGHT, mark, Style(LARGE.size, _MARK_COLOURS[mark], NIGHT), CENTRE, says="")
    elif is_won:
        page.text(x, y, _NAME_WIDTH, FACE_HEIGHT, name, SMALL, CENTRE, says="")
    elif is_chosen:
        page.text(x, y + 20, _NAME_WIDTH, 32, name, Style(SMALL.size, NIGHT, WHITE), CENTRE, says="")
        page.text(x, y, _NAME_WIDTH, 20, sign, Style(BODY.size, NIGHT, WHITE), CENTRE, says="")
    else:
        page.text(x, y + 20, _NAME_WIDTH, 32, name, SMALL, CENTRE, says="")
        page.picture(x + 21, y + 2, CAP, CAP, "key" + sign)


def question(page: Page, paging: Paging, number: int, star: int, chosen: int = -1, live: bool = True) -> None:
    if number < len(paging.texts):
        x, high = MARGIN + (paging.face and paging.face + MARGIN), paging.text_height
        if paging.face == PORTRAIT:
            _portrait(page, MARGIN, STAGE_TOP + (high - PORTRAIT) // 2, star, CALM)
        elif paging.face:
            page.picture(MARGIN, STAGE_TOP + (high - FACE_HEIGHT) // 2, FACE_WIDTH, FACE_HEIGHT, "face" + str(star))
        page.text(x, STAGE_TOP, MARGIN + INSIDE - x, high, paging.texts[number], paging.style)
    for choice, at in enumerate(paging.cards):
        if paging.page_of[choice] == number:
            card(page, at, Choice(LETTER_KEYS[choice], paging.choices[choice]), lit=choice == chosen, live=live)


def _portrait(page: Page, x: int, y: int, star: int, mood: int) -> None:
    page.picture(x, y, PORTRAIT, PORTRAIT, "star" + str(star))
    if mood != CALM:  # a reaction is a patch over the eyes and mouth
        page.picture(x + 24, y + 34, 32, 32, ("pleased" if mood == PLEASED else "dismayed") + str(star))


def verdicts(page: Page, agree: str, disagree: str, others: "Sequence[Choice]" = ()) -> None:
    """Instead of the hints: the two judgements as buttons, and then any other keys."""
    x = MARGIN
    for cap, label, thumb in (("1", agree, "agree"), ("3", disagree, "disagree")):
        wide = width(label, CARD) + CAP + 16
        key_cap(page, x, HINTS_TOP, cap)
        page.text(x + CAP + 2, HINTS_TOP - 1, wide, 20, label, CARD, LEFT, behind=NIGHT)
        page.picture(x + wide - 2, HINTS_TOP, CAP, CAP, thumb)
        page.region(x, HINTS_TOP - 1, CAP + 2 + wide, 20, cap)
        x += CAP + wide + 8
    key_hints(page, others, x)


def suspense(page: Page, star: int, heading: str, said: str, judged: str) -> None:
    _portrait(page, MARGIN, STAGE_TOP + 2, star, CALM)
    write(page, Rect(92, STAGE_TOP + 2, 222, PORTRAIT), heading, LARGE)
    if said:
        write(page, Rect(MARGIN, 115, INSIDE, 60), said, CARD, CENTRE, behind=NIGHT)
    write(page, Rect(MARGIN, 177, INSIDE, 20), judged, BODY)


def mc_card(page: Page, heading: str, answer: str, note: str) -> None:
    """What the MC reads out before uncovering it."""
    y = STAGE_TOP if note else 60
    write(page, Rect(MARGIN, y, INSIDE, 24), heading, BODY)
    write(page, Rect(MARGIN, y + 24, INSIDE, 60), answer, LARGE)
    if note:
        write(page, Rect(MARGIN, y + 84, INSIDE, 83), note, CARD, CENTRE, behind=NIGHT)


def reveal(page: Page, star: int, mood: int, said: Revealed) -> None:
    """It takes the prompt's row as well as the stage."""
    answer, note, quip, mark = said.answer, said.note, said.quip, said.mark
    _portrait(page, MARGIN, STAGE_TOP + 1, star, mood)
    top, bottom = STAGE_TOP + 1, 94 if note else 110
    if len(answer) < 16:
        top, bottom = top + 10, top + 64
    if not note or len(answer) < 44:  # a longer one needs the label's room
        page.text(92, top, 222, 15, said.label, SMALL, CENTRE)
        top += 15
    write(page, Rect(92, top, 222, bottom - top), answer, LARGE)
    y = 158 if note else 153
    if note and mark:  # the outcome is then one line, and the note can have the other
        y = 178
    if note:
        page.text(88, 94, 229, 16, quip, SMALL, CENTRE)
        write(page, Rect(MARGIN, 111, INSIDE, y - 113), note, BODY)
        page.fill(MARGIN, y - 2, INSIDE, 1, BLUE)
    else:
        page.picture(38, 111, 16, 8, "tail")
        write(page, Rect(MARGIN, 119, INSIDE, 26), quip, CARD, CENTRE, behind=NIGHT)
    if mark and not note:
        y += 8
    high = 20 if mark else 40
    page.text(
        MARGIN,
        y + high // 2 - 8,
        36,
        36,
        mark or "?",
        Style(LARGE.size, WHITE, _MARK_COLOURS[mark]),
        CENTRE,
        behind=NIGHT,
        says="",
    )
    write(page, Rect(48, y, 266, 20), said.verdict, BODY, LEFT)
    write(page, Rect(48, y + 20, 266, high), said.outcome, BODY, LEFT)
