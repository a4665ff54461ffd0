"""Layouts of Squares' screens."""

from collections import namedtuple

from micropython import const

from twinplay.games.squares.look.paging import FACE_HEIGHT, FACE_WIDTH, JOKE_HEIGHT, PORTRAIT, Paging
from twinplay.ui.look import OFFERED, Choice, Rect, card, key_cap, sent_at_once, write
from twinplay.ui.page import CENTRE, LEFT, PAD, TOUCH, Page, reusable
from twinplay.ui.render.type import Style, width
from twinplay.ui.screen import LETTER_KEYS, NUMBER_KEYS
from twinplay.ui.theme import (
    BODY,
    CAP,
    DUSK,
    GOLD,
    GOLDEN,
    HINTS_TOP,
    INSIDE,
    LARGE,
    MARGIN,
    NIGHT,
    NO,
    PANEL,
    PROMPT_TOP,
    SMALL,
    STAGE_HEIGHT,
    STAGE_TOP,
    VIOLET,
    WHITE,
    YES,
)
from twinplay.ui.view import LONG_AGO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from twinplay.content.text import Say

#: One of the nine: the number and the name of its star, and "X", "O" or ".".
Square = namedtuple("Square", ("star", "name", "mark"))
#: What is said once an answer is uncovered. `mark` is whose the square now is, or empty.
Revealed = namedtuple("Revealed", ("label", "answer", "note", "joke", "verdict", "mark"))

AGREE, DISAGREE = "1", "3"  # keys
CALM, PLEASED, DISMAYED = range(3)
_NAME_WIDTH = const(60)
_MARK_COLOURS = {"X": 0xFF8A1F, "O": 0x2F7BFF, "": VIOLET}
_LANDING = (None, 0, 0, 1, 1, 2, 2)  # each frame's picture: a mark falls from out of sight, and is squashed
_LANDED = const(3)  # the last of X's pictures, after which come O's
_KEYS = tuple(NUMBER_KEYS)
_LANDING_GAP = const(4)  # frames between the marks of a winning line
_SWAYS = (0, 0, 2, 3, 2, 0, 2, 3, 2, 0, 1, 2, 1)  # pixels in each frame: up if pleased, and to the side if dismayed
_CALM_FRAMES = const(2)


def board(
    page: Page,
    say: "Say",
    squares: "Sequence[Square]",
    *,
    chosen: int = -1,
    line: "Sequence[int]" = (),
    is_live: bool = False,
    opened_at: int = LONG_AGO,
) -> None:
    """All but the marks. The stars take their seats one by one from `opened_at`.

    Once a game is won, the squares of its `line` keep their light and the others go dark.
    """
    # Like things go together, which a board paints much sooner than it would square by square.
    for number, square in enumerate(squares):
        if square.mark == "." and not line:
            _name(page, number, square.name, number == chosen)
        elif square.mark != "." and line and number not in line:
            _beside_the_face(page, number, square.mark, Style(LARGE.size, _MARK_COLOURS[square.mark], NIGHT))
    _frame(page, line)
    page.move(opened_at, len(squares), _seated, [square.star for square in squares])
    if not (line or page.large_print):
        _keys(page, [number for number, square in enumerate(squares) if square.mark == "." and number != chosen])
    page.later(_annotate, say, squares, is_live)


def _corner(square: int) -> tuple[int, int]:
    return 4 + square % 3 * 104, STAGE_TOP + 3 + square // 3 * 55


def _annotate(page: Page, say: "Say", squares: "Sequence[Square]", is_live: bool) -> None:
    for number, square in enumerate(squares):
        (x, y), key = _corner(number), str(number + 1)
        if is_live and square.mark == ".":
            page.region(x, y, FACE_WIDTH + _NAME_WIDTH, FACE_HEIGHT, sent_at_once(page, key))
        sign = key if square.mark == "." else square.mark
        page.caption(x + FACE_WIDTH, y, say("shared.key_and_label", key=sign, text=square.name))


@reusable
def _name(page: Page, number: int, name: str, is_chosen: bool) -> None:
    """A star's name is too long for large print, which gives the square's number instead."""
    style = Style(SMALL.size, NIGHT, WHITE) if is_chosen else SMALL
    if page.large_print:
        _beside_the_face(page, number, _KEYS[number], Style(LARGE.size, style.ink, style.paper))
    else:
        _beside_the_face(page, number, name, style, 0 if is_chosen or page.input == TOUCH else 20)


def _beside_the_face(page: Page, number: int, text: str, style: Style, below_key: int = 0) -> None:
    x, y = _corner(number)
    page.text(x + FACE_WIDTH, y + below_key, _NAME_WIDTH, FACE_HEIGHT - below_key, text, style, CENTRE, says="")


@reusable
def _frame(page: Page, line: "Sequence[int]") -> None:
    for edge in range(4):
        page.fill(2 + edge * 104, STAGE_TOP, 2, 168, DUSK if line else GOLD)
        page.fill(4, STAGE_TOP + edge * 55, 310, 3, DUSK if line else GOLD)
    for number in line:
        x, y = _corner(number)
        page.fill(x - 2, y - 3, 106, 58, WHITE)


def _seated(page: Page, frame: int, stars: list[int]) -> None:
    _faces(page, stars[:frame])


@reusable
def _faces(page: Page, stars: list[int]) -> None:
    for number, star in enumerate(stars):
        x, y = _corner(number)
        page.picture(x, y, FACE_WIDTH, FACE_HEIGHT, "face", number=star)


@reusable
def _keys(page: Page, numbers: list[int]) -> None:
    for number in numbers:
        x, y = _corner(number)
        key_cap(page, x + FACE_WIDTH + 21, y + 2, _KEYS[number])


def marks(page: Page, since: int, squares: "Sequence[Square]", landing: list[int], line: "Sequence[int]" = ()) -> None:
    """Those of `landing` land, one after another."""
    for number, (_, _, mark) in enumerate(squares):
        if mark != "." and (number in line or not line):
            wait = _LANDING_GAP * landing.index(number) if number in landing else -len(_LANDING)
            page.move(since, wait + len(_LANDING), _mark, number, mark, wait)


def _mark(page: Page, frame: int, square: int, mark: str, wait: int) -> None:
    (x, y), step = _corner(square), _LANDING[frame - wait] if 0 <= frame - wait < len(_LANDING) else _LANDED
    if step is not None:
        number = step if mark == "X" else _LANDED + 1 + step
        page.picture(x + FACE_WIDTH, y, _NAME_WIDTH, FACE_HEIGHT, "mark", number=number)


def introduction(page: Page, row: int, star: int, *, heading: str, says: str, topics: list[str]) -> None:
    """With as many of the topics as fit. Large print has room for none."""
    x, y = MARGIN + FACE_WIDTH + 4, STAGE_TOP + 58 * row
    wide = MARGIN + INSIDE + 4 - x
    page.picture(MARGIN, y + 2, FACE_WIDTH, FACE_HEIGHT, "face", number=star)
    page.text(x, y, wide, 20, heading, GOLDEN)
    if page.large_print:
        page.text(x, y + 18, wide, 40, says, BODY)
        return
    while width(", ".join(topics), SMALL) > wide:
        topics = topics[:-1]
    page.text(x, y + 20, wide, 16, says, SMALL)
    page.text(x, y + 36, wide, 16, ", ".join(topics), Style(SMALL.size, GOLD, NIGHT))


def question(page: Page, paging: Paging, number: int, *, star: int, chosen: int = -1, kind: int = OFFERED) -> None:
    """`kind` is that of its choices' cards."""
    if number < len(paging.texts):
        x, y, high = MARGIN + (paging.face and paging.face + MARGIN), paging.top, paging.text_height
        if paging.joke:
            page.text(MARGIN, STAGE_TOP, INSIDE, JOKE_HEIGHT - 1, paging.joke, SMALL)
        if paging.face == PORTRAIT:
            _portrait(page, MARGIN, y + (high - PORTRAIT) // 2, star, CALM)
        elif paging.face:
            page.picture(MARGIN, y + (high - FACE_HEIGHT) // 2, FACE_WIDTH, FACE_HEIGHT, "face", number=star)
        page.text(x, y, MARGIN + INSIDE - x, high, paging.texts[number], paging.style)
    for choice, at in enumerate(paging.cards):
        if paging.page_of[choice] == number:
            card(page, at, Choice(LETTER_KEYS[choice], paging.choices[choice]), lit=choice == chosen, kind=kind)


def _portrait(page: Page, x: int, y: int, star: int, mood: int) -> None:
    page.picture(x, y, PORTRAIT, PORTRAIT, "star", number=star)
    if mood != CALM:  # a reaction is a patch over the eyes and mouth
        page.picture(x + 24, y + 34, 32, 32, "pleased" if mood == PLEASED else "dismayed", number=star)


def reaction(page: Page, since: int, star: int, mood: int) -> None:
    """The star's face lights up and they hop, or it falls and they shake their head."""
    page.move(since, len(_SWAYS), _react, star, mood)


def _react(page: Page, frame: int, star: int, mood: int) -> None:
    sway = _SWAYS[frame] if frame < len(_SWAYS) else 0
    aside, up = (0, sway) if mood == PLEASED else (sway if frame // 4 % 2 else -sway, 0)
    _portrait(page, MARGIN + aside, STAGE_TOP + 1 - up, star, CALM if frame < _CALM_FRAMES else mood)


def verdicts(page: Page, agree: str, disagree: str, is_narrow: bool) -> int:
    """The two judgements as buttons at the foot of the page. Returns where the room that they leave starts."""
    x = MARGIN
    for key, label, style, thumb in ((AGREE, agree, YES, "agree"), (DISAGREE, disagree, NO, "disagree")):
        y, high = (HINTS_TOP, 20) if page.input == PAD else (PROMPT_TOP + 2, 38)
        indent = key_cap(page, x, y + (high - CAP) // 2, key)
        if indent:
            at = Rect(x + indent + 2, y, width(label, style) + CAP + 16, high)
        else:
            at = Rect(x, y, 106 if is_narrow else 137, high)
        page.fill(at.x, at.y, at.width, at.height, style.paper, behind=NIGHT)
        thumb_width = 0 if is_narrow and not indent else CAP
        text_width = at.width - 12 - thumb_width
        write(page, Rect(at.x + 6, at.y, text_width, at.height), label, style)
        if thumb_width:
            page.picture(at.x + 6 + text_width, at.y + (at.height - CAP) // 2, CAP, CAP, thumb)
        page.region(x, at.y, at.x + at.width - x, at.height, sent_at_once(page, key))
        x = at.x + at.width + 4
    return int(x + 2)


def suspense(page: Page, star: int, heading: str, said: str, judged: str) -> None:
    _portrait(page, MARGIN, STAGE_TOP + 1, star, CALM)
    write(page, Rect(92, STAGE_TOP + 1, 222, PORTRAIT), heading, LARGE)
    if said:
        write(page, Rect(MARGIN, 112, INSIDE, 60), said, PANEL)
    write(page, Rect(MARGIN, 172, INSIDE, 26), judged, BODY)


def mc_card(page: Page, heading: str, answer: str, note: str) -> None:
    """What the MC reads out before uncovering it."""
    y = STAGE_TOP if note else 60
    write(page, Rect(MARGIN, y, INSIDE, 26), heading, BODY)
    write(page, Rect(MARGIN, y + 26, INSIDE, 60), answer, LARGE)
    if note:
        write(page, Rect(MARGIN, y + 86, INSIDE, 82), note, PANEL)


def note(page: Page, text: str) -> None:
    write(page, Rect(MARGIN, STAGE_TOP, INSIDE, STAGE_HEIGHT), text, BODY)


def reveal(page: Page, said: Revealed) -> None:
    """Around the star's portrait."""
    label, answer, note, joke, verdict, mark = said
    top, bottom = STAGE_TOP + 1, 94 if note else 110
    if len(answer) < 16:
        top, bottom = top + 6, top + 64
    if len(answer) < (30 if note or page.large_print else 60):  # a longer one needs the label's room
        write(page, Rect(92, top, 222, 20), label, SMALL)
        top += 20
    write(page, Rect(92, top, 222, bottom - top), answer, LARGE)
    if note:
        page.text(90, 94, 229, 16, joke, SMALL, CENTRE)
        write(page, Rect(MARGIN, 112, INSIDE, 62), note, BODY)
        at = Rect(MARGIN, 175, 22, 22)
    else:
        if joke:
            page.picture(38, 111, 16, 8, "tail")
            write(page, Rect(MARGIN, 119, INSIDE, 30), joke, PANEL)
        at = Rect(MARGIN, 156, 36, 36)
    style = Style(BODY.size if note else LARGE.size, WHITE, _MARK_COLOURS[mark])
    page.text(at.x, at.y, at.width, at.height, mark or "?", style, CENTRE, says="")
    beside = at.x + at.width + 6
    write(page, Rect(beside, at.y - 2 * (not note), MARGIN + INSIDE - beside, 22 if note else 42), verdict, BODY, LEFT)
