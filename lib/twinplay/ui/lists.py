"""Layouts of lists, and of pages to be read."""

from collections import namedtuple

from micropython import const

from twinplay.ui.look import CARD_INSET, Choice, Rect, card, in_print, key_cap, write
from twinplay.ui.page import CENTRE, LEFT, PAD, TOUCH, Page, reusable
from twinplay.ui.render.type import Style, width, wrap
from twinplay.ui.screen import LESS
from twinplay.ui.theme import (
    BLUE,
    BODY,
    CAP,
    CARD,
    FINGER,
    GOLD,
    GOLDEN,
    HINTS_TOP,
    INSIDE,
    LIT,
    MARGIN,
    NIGHT,
    PROMPT_TOP,
    SMALL,
    STAGE_HEIGHT,
    STAGE_TOP,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

#: A row whose key changes its value, which is text or a number. With `most`, the number is drawn as a meter.
Setting = namedtuple("Setting", ("cap", "label", "value", "most"))

MOST_ROWS = 9  # so many take the prompt's row as well as the stage
MOST_ROOMY_ROWS = 5  # of a finger's height
_ROOMY_PITCH = FINGER + 2
_HALF = const(151)  # the width of a card that has another beside it
_VALUES_LEFT = const(184)
_STEPPER_WIDTH = const(42)
_BULLET_INDENT = const(16)


def rows(page: Page, entries: "Sequence[Choice | Setting]", chosen: int = -1) -> tuple[int, int]:
    """Gives the top and the height of the first."""
    room = (PROMPT_TOP if len(entries) < MOST_ROWS else HINTS_TOP) - STAGE_TOP
    places = 8 if len(entries) == 7 else len(entries)  # so that a set-up's rows stay put when a mode adds one
    pitch = min(38, room // places)
    y = top = STAGE_TOP + (room - pitch * places + 2) // 2
    high = max(FINGER if pitch >= _ROOMY_PITCH else CARD.size, pitch * 7 // 8)
    for index, entry in enumerate(entries):
        if isinstance(entry, Choice):
            card(page, Rect(MARGIN, y, INSIDE, high), entry, lit=index == chosen)
        else:
            _setting(page, y, high, entry, lit=index == chosen)
        y += pitch
    return top, high


@reusable
def _setting(page: Page, y: int, high: int, setting: Setting, lit: bool) -> None:
    cap, label, value, most = setting
    x, split, end = MARGIN + key_cap(page, MARGIN, y + (high - CAP) // 2, cap) + 4, _VALUES_LEFT, MARGIN + INSIDE
    has_stepper, shown = page.input == TOUCH and isinstance(value, int) and not most, str(value)
    if not (most or has_stepper) and (page.large_print or len(shown) > 7 or len(label) > 14):
        # One may borrow the other's room.
        split = max(split, x + width(label, in_print(page, BODY)) + 4)
        least = x + width(label, in_print(page, SMALL)) + 4
        split = max(min(split, end - width(shown, in_print(page, CARD)) - 2 * CARD_INSET), least)
        split = min(split, end - width(shown, SMALL) - 2 * CARD_INSET)
    write(page, Rect(x, y, split - x - 2, high), label, BODY, LEFT)
    at = Rect(split, y, end - split, high)
    if has_stepper:
        _stepper(page, at, setting)
        return
    if most:
        _meter(page, at, value, most)
    elif page.input == PAD and not lit:  # nothing is pointed at, so it need not look like a button
        write(page, at, shown, GOLDEN, CENTRE)
    else:
        write(page, at, shown, LIT if lit else CARD, CENTRE, behind=NIGHT)
    page.region(MARGIN, y, INSIDE, high, cap)


def _stepper(page: Page, at: Rect, setting: Setting) -> None:
    """A number between buttons for less and more."""
    x, y, wide, high = at
    write(page, Rect(x + _STEPPER_WIDTH, y, wide - 2 * _STEPPER_WIDTH, high), str(setting.value), BODY)
    for left, sign, keys in ((x, "◀", LESS + setting.cap), (x + wide - _STEPPER_WIDTH, "▶", setting.cap)):
        page.text(left, y, _STEPPER_WIDTH, high, sign, CARD, CENTRE, behind=NIGHT)
        page.region(left, y, _STEPPER_WIDTH, high, keys)


def _meter(page: Page, at: Rect, level: int, most: int) -> None:
    pitch = (at.width + 3) // most
    for step in range(most):
        tall = at.height * (step + 2) // (most + 1)
        page.fill(at.x + step * pitch, at.y + at.height - tall, pitch - 3, tall, GOLD if step < level else BLUE)
    page.caption(at.x, at.y + at.height // 2 - 8, str(level))


def cards(page: Page, top: int, entries: "Sequence[Choice]", abreast: int, chosen: int = -1) -> None:
    for index, entry in enumerate(entries):
        x, y = MARGIN + index % abreast * (INSIDE - _HALF), top + index // abreast * _ROOMY_PITCH
        card(page, Rect(x, y, _HALF if abreast == 2 else INSIDE, FINGER), entry, lit=index == chosen)


def choices(
    page: Page, paragraph: str, entries: "Sequence[Choice]", chosen: int = -1, bottom: int = PROMPT_TOP
) -> None:
    """A paragraph above some cards, which stand two abreast if they are short."""
    abreast = 2 if max([width(entry.label, CARD) for entry in entries]) <= 118 else 1
    top = bottom - (len(entries) + abreast - 1) // abreast * _ROOMY_PITCH
    write(page, Rect(MARGIN, STAGE_TOP, INSIDE, top - STAGE_TOP), paragraph, BODY)
    cards(page, top, entries, abreast, chosen)


def lowest(input_name: str) -> int:
    """How far down a screen with no prompt may draw."""
    return PROMPT_TOP + 4 if input_name == TOUCH else HINTS_TOP


def bullets(page: Page, points: "Sequence[str]") -> None:
    """They take the prompt's row as well as the stage."""
    heights = [min(_height(point, in_print(page, BODY)), STAGE_HEIGHT) for point in points]
    gap = max(0, (lowest(page.input) - STAGE_TOP - sum(heights)) // (len(points) + 1))
    y = STAGE_TOP + gap
    for point, high in zip(points, heights):
        page.picture(MARGIN, y + (6 if page.large_print else 3), 12, 12, "bullet")
        write(page, Rect(MARGIN + _BULLET_INDENT, y, INSIDE - _BULLET_INDENT, high), point, BODY, LEFT)
        y += high + gap


def pages_of_bullets(points: "Sequence[str]", style: Style, bottom: int) -> list[list[str]]:
    pages: list[list[str]] = []
    spare = 0
    for point in points:
        high = _height(point, style)
        if high > spare:
            pages.append([])
            spare = bottom - STAGE_TOP
        pages[-1].append(point)
        spare -= high
    return pages


def _height(point: str, style: Style) -> int:
    return int(len(wrap(point, style, INSIDE - _BULLET_INDENT)) * style.size)
