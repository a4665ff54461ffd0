"""The parts that screens are made of: title bar, prompt, key hints, cards, and the plainest whole layouts."""

from collections import namedtuple

from twinplay.ui.page import CENTRE, LEFT, WIDTH, Page, reusable
from twinplay.ui.render.type import Style, fits, width, wrap
from twinplay.ui.theme import (
    BODY,
    CAP,
    CARD,
    HINTS_TOP,
    INSIDE,
    KEY,
    LARGE,
    LIT,
    MARGIN,
    NIGHT,
    PROMPT_TOP,
    RED,
    SMALL,
    STAGE_HEIGHT,
    STAGE_TOP,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

Rect = namedtuple("Rect", ("x", "y", "width", "height"))

#: A key, or a range of them such as "2-9", and the text that says what it does.
Choice = namedtuple("Choice", ("cap", "label"))

NORMAL, WAITING, CONFIRM, ALERT, YOUR_TURN = range(5)  # kinds of prompt
_WIDEST_SCORE = 176
PICTURE_WIDTH, PICTURE_HEIGHT = 96, 72  # of an emblem, and of a notice's picture
CARD_INSET = 6


def write(page: Page, at: Rect, text: str, style: Style, align: int = CENTRE, behind: int | None = None) -> None:
    """Text in `style` if it fits, and otherwise in the first smaller size that does."""
    x, y, w, h = at
    room = w if behind is None else w - 2 * CARD_INSET
    for size in (BODY.size, SMALL.size):
        if size < style.size and not fits(text, style, room, h):
            style = Style(size, style.ink, style.paper)
            if style.paper == NIGHT:  # these two are stored ready coloured
                style = BODY if size == BODY.size else SMALL
    page.text(x, y, w, h, text, style, align, behind=behind)


def key_cap(page: Page, x: int, y: int, cap: str) -> int:
    """Returns its width. A range of keys, such as "2-9", makes a wider cap."""
    if len(cap) == 1:
        page.picture(x, y, CAP, CAP, "key" + cap, cap)
        return CAP
    page.text(x, y, 38, CAP, cap, KEY, CENTRE, behind=NIGHT)
    return 38


@reusable
def card(page: Page, at: Rect, choice: Choice, lit: bool = False, live: bool = True) -> None:
    """A key cap, and beside it the thing that the key chooses. Only a live one can be clicked."""
    (x, y, w, h), (cap, text) = at, choice
    indent = key_cap(page, x, y + (h - CAP) // 2, cap) + 3
    write(page, Rect(x + indent, y, w - indent, h), text, LIT if lit else CARD, LEFT, behind=NIGHT)
    if live:
        page.region(x, y, w, h, cap[0])


@reusable
def title_bar(page: Page, title: str, score: str = "", alert: bool = False) -> None:
    if not title:
        return
    room = width(score, CARD) + 2 * CARD_INSET + 2 if score else 0
    is_plain = room > _WIDEST_SCORE  # long names would leave the title no room
    if is_plain:
        room = width(score, SMALL)
        title = title if width(title, SMALL) <= INSIDE - room - 4 else ""
    if alert:
        page.fill(0, 0, WIDTH, 27, RED)
    else:
        page.picture(0, 22, WIDTH, 5, "bulbs")
    write(page, Rect(MARGIN, 2, INSIDE - room - 4, 20), title, Style(BODY.size, WHITE, RED) if alert else BODY, LEFT)
    if is_plain:
        page.text(MARGIN + INSIDE - room, 2, room, 20, score, SMALL)
    elif score:
        page.text(MARGIN + INSIDE - room, 1, room, 20, score, CARD, CENTRE, behind=RED if alert else NIGHT)


def prompt(page: Page, text: str, style: int = NORMAL, y: int = PROMPT_TOP) -> None:
    if style == ALERT:
        page.fill(0, y - 2, WIDTH, 23, RED)
        write(page, Rect(MARGIN, y, INSIDE, 20), text, BODY, CENTRE, behind=RED)
    elif style in (CONFIRM, YOUR_TURN):
        write(page, Rect(MARGIN, y, INSIDE, 20), text, LIT if style == CONFIRM else CARD, CENTRE, behind=NIGHT)
    else:
        write(page, Rect(MARGIN, y, INSIDE, 20), text, SMALL if style == WAITING else BODY)
    page.lead()


@reusable
def key_hints(page: Page, choices: "Sequence[Choice]", x: int = MARGIN) -> None:
    """What the keys do, along the foot of the screen. Help stands at the right, and is left out if it does not fit."""
    for cap, label in choices:
        room = width(label, SMALL)
        if cap == "0":
            if x > MARGIN + INSIDE - CAP - 3 - room:
                continue
            x = MARGIN + INSIDE - CAP - 3 - room
        indent = key_cap(page, x, HINTS_TOP, cap) + 3
        page.text(x + indent, HINTS_TOP, min(room, WIDTH - 2 - x - indent), CAP, label, SMALL)
        if len(cap) == 1:
            page.region(x, HINTS_TOP, indent + room, CAP, cap)
        x += indent + room + 9


def notice(page: Page, picture: str, heading: str, paragraph: str = "") -> None:
    lines = len(wrap(paragraph, BODY, INSIDE)) if paragraph else 0
    above = PICTURE_HEIGHT + 4 if picture else 0
    below = min(lines * BODY.size, STAGE_HEIGHT - above - 30)
    y = STAGE_TOP + (STAGE_HEIGHT - above - 30 - below) // 2
    if picture:
        page.picture((WIDTH - PICTURE_WIDTH) // 2, y, PICTURE_WIDTH, PICTURE_HEIGHT, picture)
    write(page, Rect(MARGIN, y + above, INSIDE, 30), heading, LARGE)
    if paragraph:
        write(page, Rect(MARGIN, y + above + 30, INSIDE, below), paragraph, BODY)
