"""Layouts of lists, and of pages to be read."""

from collections import namedtuple

from twinplay.ui.look import CARD_INSET, Choice, Rect, card, key_cap, write
from twinplay.ui.page import CENTRE, LEFT, Page, reusable
from twinplay.ui.render.type import width, wrap
from twinplay.ui.theme import (
    BLUE,
    BODY,
    CAP,
    CARD,
    GOLD,
    HINTS_TOP,
    INSIDE,
    LIT,
    MARGIN,
    NIGHT,
    SMALL,
    STAGE_HEIGHT,
    STAGE_TOP,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

#: A row whose key changes its value. A value is text, or a number from 1 to 5 that is drawn as a meter.
Setting = namedtuple("Setting", ("cap", "label", "value"))

MOST_ROWS = 9  # so many take the prompt's row as well as the stage
_VALUES_LEFT = 184


def rows(page: Page, entries: "Sequence[Choice | Setting]", chosen: int = -1) -> None:
    room = STAGE_HEIGHT if len(entries) < MOST_ROWS else HINTS_TOP - STAGE_TOP
    pitch = min(38, room // len(entries))
    y, high = STAGE_TOP + (room - pitch * len(entries) + 2) // 2, max(CARD.size, pitch * 7 // 8)
    for index, entry in enumerate(entries):
        if isinstance(entry, Choice):
            card(page, Rect(MARGIN, y, INSIDE, high), entry, lit=index == chosen)
        else:
            _setting(page, y, high, entry, lit=index == chosen)
        y += pitch


@reusable
def _setting(page: Page, y: int, high: int, setting: Setting, lit: bool) -> None:
    cap, label, value = setting
    x, split, end = MARGIN + CAP + 3, _VALUES_LEFT, MARGIN + INSIDE
    key_cap(page, MARGIN, y + (high - CAP) // 2, cap)
    if isinstance(value, str) and (len(value) > 7 or len(label) > 14):  # one may borrow the other's room
        split = max(min(split, end - width(value, CARD) - 2 * CARD_INSET), x + width(label, SMALL) + 4)
    write(page, Rect(x + 1, y, split - x - 3, high), label, BODY, LEFT)
    if isinstance(value, str):
        write(page, Rect(split, y, end - split, high), value, LIT if lit else CARD, CENTRE, behind=NIGHT)
    else:
        _meter(page, Rect(split, y, end - split, high), value)
    page.region(MARGIN, y, INSIDE, high, cap)


def _meter(page: Page, at: Rect, level: int) -> None:
    pitch = (at.width + 3) // 5
    for step in range(5):
        tall = at.height * (step + 2) // 6
        page.fill(at.x + step * pitch, at.y + at.height - tall, pitch - 3, tall, GOLD if step < level else BLUE)
    page.caption(at.x, at.y + at.height // 2, str(level))


def choices(page: Page, paragraph: str, entries: "Sequence[Choice]", chosen: int = -1) -> None:
    """A paragraph above some cards, which stand two abreast if they are short."""
    abreast = 2 if max([width(entry.label, CARD) for entry in entries]) <= 118 else 1
    top = STAGE_TOP + STAGE_HEIGHT - (len(entries) + abreast - 1) // abreast * 30
    write(page, Rect(MARGIN, STAGE_TOP, INSIDE, top - STAGE_TOP), paragraph, BODY)
    for index, entry in enumerate(entries):
        x, y = MARGIN + index % abreast * 157, top + index // abreast * 30
        card(page, Rect(x, y, 151 if abreast == 2 else INSIDE, 27), entry, lit=index == chosen)


def bullets(page: Page, text: str) -> None:
    """Each paragraph is a point with a bullet. They take the prompt's row as well as the stage."""
    points = text.split("\n")
    heights = [len(wrap(point, BODY, INSIDE - 16)) * BODY.size for point in points]
    gap = max(0, (HINTS_TOP - STAGE_TOP - sum(heights)) // (len(points) + 1))
    y = STAGE_TOP + gap
    for point, high in zip(points, heights):
        page.picture(MARGIN, y + 3, 12, 12, "bullet")
        page.text(MARGIN + 16, y, INSIDE - 16, high, point, BODY)
        y += high + gap
