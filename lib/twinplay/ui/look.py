"""The parts that screens are made of: text that fits, cards, the title bar, the prompt, a notice and a win."""

from collections import namedtuple

from micropython import const

from twinplay.ui.page import CENTRE, LEFT, PAD, TOUCH, WIDTH, Page, reusable
from twinplay.ui.render.type import Style, fits, width, wrap
from twinplay.ui.theme import (
    BIG_BODY,
    BODY,
    CAP,
    CARD,
    FINGER,
    GOLD,
    GOLDEN,
    INSIDE,
    KEY,
    LARGE,
    LIT,
    MARGIN,
    NIGHT,
    NO,
    PANEL,
    PROMPT_TOP,
    RED,
    SMALL,
    STAGE_HEIGHT,
    STAGE_TOP,
)

Rect = namedtuple("Rect", ("x", "y", "width", "height"))

#: A key, or a range of them such as "2-9", and the text that says what it does.
Choice = namedtuple("Choice", ("cap", "label"))

#: What stands under the stage, for an input to draw: a prompt or None, its kind, and choices that start at `left`.
Footer = namedtuple("Footer", ("prompt", "kind", "choices", "left"))

#: The letters that are on show as called, and whether choosing another calls it.
Called = namedtuple("Called", ("hits", "missed", "calls"))

NORMAL, WAITING, CONFIRM, ALERT, YOUR_TURN = range(5)  # kinds of prompt
PROMPT_STYLES = (BODY, SMALL, GOLDEN, NO, BODY)  # by kind
OFFERED, SENT_AT_ONCE, ONLY_SHOWN = range(3)  # kinds of card
PICTURE_WIDTH, PICTURE_HEIGHT = 96, 72  # of an emblem, and of a notice's picture
CARD_INSET = 6

ABOVE_THE_ALPHABET = Rect(WIDTH - 2 * FINGER - 4, 88, 2 * FINGER + 4, FINGER)  # where a crowded board has its buttons

_MOST_BESIDE_BUTTONS = const(27)  # letters
_LOGO_WIDTH = const(280)
_LOGO_HEIGHT = const(60)
_CONFETTI_WIDTH = const(108)
_CONFETTI_HEIGHT = const(96)
_CONFETTI_PICTURES = const(12)  # after which its pattern is back as it was
_CAPS = const("0123456789ABCD#*?YN+-⌫")  # that the art has
_LARGER = {SMALL.size: BODY.size, BODY.size: BIG_BODY.size}  # in large print
_SMALLER = (BODY.size, SMALL.size)


def _resized(style: Style, size: int) -> Style:
    if size == style.size:
        return style
    if style.paper == NIGHT and (size == SMALL.size or style is SMALL):  # these two are stored ready coloured
        return SMALL if size == SMALL.size else BODY
    return Style(size, style.ink, style.paper)


def in_print(page: Page, style: Style) -> Style:
    """That style, in the size that the page's reader wants."""
    return _resized(style, _LARGER.get(style.size, style.size)) if page.large_print else style


def write(page: Page, at: Rect, text: str, style: Style, align: int = CENTRE, behind: int | None = None) -> None:
    """Text in `style` if it fits, and otherwise in the first smaller size that does. Large print starts a size up."""
    x, y, w, h = at
    room, fitting = w if behind is None else w - 2 * CARD_INSET, in_print(page, style)
    for size in _SMALLER:
        if size < fitting.size and not fits(text, fitting, room, h):
            fitting = _resized(style, size)
    page.text(x, y, w, h, text, fitting, align, behind=behind)


def key_cap(page: Page, x: int, y: int, cap: str) -> int:
    """The key as the player's input has it. Returns its width, which is 0 with touch, since that has no keys."""
    if page.input == TOUCH:
        return 0
    cap = page.viewing.caps.get(cap, cap)
    if len(cap) == 1 and cap in _CAPS:
        page.picture(x, y, CAP, CAP, "key", cap, _CAPS.index(cap))
        return CAP
    wide = width(cap, KEY) + 2 * CARD_INSET
    page.text(x, y, wide, CAP, cap, KEY, CENTRE, behind=NIGHT)
    return wide


def is_crowded(page: Page, alphabet: str) -> bool:
    """With touch, a long alphabet leaves no room for a board's buttons in its last row."""
    return page.input == TOUCH and len(alphabet) > _MOST_BESIDE_BUTTONS


def sent_at_once(page: Page, key: str) -> str:
    """A region's keys, for a choice that needs OK only on the pad, where a key is easily taken for its neighbour."""
    return key if page.input == PAD else key + "#"


@reusable
def card(page: Page, at: Rect, choice: Choice, lit: bool = False, kind: int = OFFERED) -> None:
    """A key cap, and beside it the thing that the key chooses."""
    (x, y, w, h), (cap, text) = at, choice
    if kind == ONLY_SHOWN and page.input != PAD:
        page.fill(x, y, w, h, GOLD if lit else PANEL.paper)
        write(page, Rect(x + CARD_INSET, y, w - 2 * CARD_INSET, h), text, GOLDEN if lit else PANEL)
        return
    indent = key_cap(page, x, y + (h - CAP) // 2, cap)
    indent += indent and 3
    write(page, Rect(x + indent, y, w - indent, h), text, LIT if lit else CARD, LEFT if indent else CENTRE, NIGHT)
    if kind != ONLY_SHOWN:
        short = max(FINGER - h, 0) if page.input == TOUCH else 0  # which the gap between two cards makes up
        page.region(x, y - short // 2, w, h + short, sent_at_once(page, cap[0]) if kind == SENT_AT_ONCE else cap[0])


@reusable
def title_bar(page: Page, title: str, kind: int = NORMAL, scores: tuple[str, ...] = ()) -> None:
    """Beside the title stands the first of the ways to write the score that there is room for."""
    spare, room = INSIDE - width(title, BODY) - 4, 0
    if kind == ALERT:
        page.fill(0, 0, WIDTH, 27, RED)
    else:
        page.picture(0, 22, WIDTH, 5, "bulbs")
    for score in scores:
        for style in (PANEL,) if page.large_print else (PANEL, SMALL):
            wide = 0 if room else width(score, style) + CARD_INSET
            if 0 < wide <= spare:
                room = wide
                page.text(WIDTH - MARGIN - wide, 0, wide + MARGIN, 22, score, style, CENTRE)
    style = BODY if kind == WAITING else GOLDEN if kind == YOUR_TURN else PROMPT_STYLES[kind]  # unlike a title
    write(page, Rect(MARGIN, 1, INSIDE - room, 21), title, style, LEFT)


@reusable
def prompt(page: Page, text: str, kind: int = NORMAL, y: int = PROMPT_TOP) -> None:
    if kind == ALERT:
        page.fill(0, y, WIDTH, 20, RED)
    write(page, Rect(MARGIN, y, INSIDE, 20), text, PROMPT_STYLES[kind])


def logo(page: Page, y: int) -> None:
    page.picture((WIDTH - _LOGO_WIDTH) // 2, y, _LOGO_WIDTH, _LOGO_HEIGHT, "logo", "TWINPLAY")


def notice(page: Page, picture: str, heading: str, paragraph: str = "") -> None:
    """In large print, a long paragraph takes the picture's room."""
    style = in_print(page, BODY)
    needed = len(wrap(paragraph, style, INSIDE)) * style.size if paragraph else 0
    above = PICTURE_HEIGHT + 4 if picture else 0
    if page.large_print and above + 30 + needed > STAGE_HEIGHT:
        above = 0
    below = min(needed, STAGE_HEIGHT - above - 30)
    y = STAGE_TOP + (STAGE_HEIGHT - above - 30 - below) // 2
    if above:
        page.picture((WIDTH - PICTURE_WIDTH) // 2, y, PICTURE_WIDTH, PICTURE_HEIGHT, picture)
    write(page, Rect(MARGIN, y + above, INSIDE, 30), heading, LARGE)
    if paragraph:
        write(page, Rect(MARGIN, y + above + 30, INSIDE, below), paragraph, BODY)


def match_won(page: Page, *, heading: str, score: str, remark: str, news: str = "") -> None:
    """With news, the score is short, and stands under the trophy."""
    page.picture(112, STAGE_TOP + (1 if news else 14), PICTURE_WIDTH, PICTURE_HEIGHT, "trophy")
    if news and page.large_print and remark:  # there is room for only a line of each
        news = news.rpartition("\n")[2]
    y = 123 if news else 126 if remark else 134
    write(page, Rect(MARGIN, y, INSIDE, 28), heading, LARGE)
    if news:
        write(page, Rect(112, 102, PICTURE_WIDTH, 20), score, BODY)
        write(page, Rect(MARGIN, y + 28, INSIDE, 31 if remark else 46), news, BODY)
    else:
        write(page, Rect(MARGIN, y + 28, INSIDE, 22 if remark else 30), score, BODY)
    if remark:
        write(page, Rect(MARGIN, 182, INSIDE, 16) if news else Rect(MARGIN, 176, INSIDE, 20), remark, SMALL)


def confetti(page: Page, since: int) -> None:
    page.move(since, 6 * _CONFETTI_PICTURES, _falling)


def _falling(page: Page, frame: int) -> None:
    for x, ahead in ((0, 0), (WIDTH - _CONFETTI_WIDTH, _CONFETTI_PICTURES // 2)):
        number = (frame + ahead) % _CONFETTI_PICTURES
        page.picture(x, STAGE_TOP - 2, _CONFETTI_WIDTH, _CONFETTI_HEIGHT, "confetti", number=number)
