"""Layouts of the screens before a match: the menu, and who is playing."""

from collections import namedtuple

from micropython import const

from twinplay.ui import lists
from twinplay.ui.look import CARD_INSET, PICTURE_HEIGHT, PICTURE_WIDTH, Choice, Rect, card, key_cap, logo, write
from twinplay.ui.page import CENTRE, LEFT, PAD, TOUCH, WIDTH, Page, reusable
from twinplay.ui.render.type import width
from twinplay.ui.theme import BODY, CAP, CARD, GOLDEN, INSIDE, LARGE, LIT, MARGIN, NIGHT, SMALL, STAGE_HEIGHT, STAGE_TOP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

#: A choice with the name of its picture.
Pictured = namedtuple("Pictured", ("cap", "label", "picture"))

#: A choice with its picture among the faces, and what marks it if it has been chosen.
Face = namedtuple("Face", ("cap", "picture", "label", "badge"))

FACE = 32  # the side of one
GUEST, NEWCOMER, TEAM = 16, 17, 18  # the pictures that follow the people's own
FACES_A_PAGE = 9
PLAIN_EMBLEM = "emblem"  # for a game that has none of its own
MOST_EMBLEMS = 3
_ICON_WIDTH = const(48)
_ICON_HEIGHT = const(30)
_CELL_WIDTH = const(104)
_CELL_HEIGHT = const(56)
_ICONS = ("solo", "linked", "shared", "teams")  # the series of pictures called "people"


def menu(page: Page, entries: "Sequence[Pictured]", remark: str = "") -> None:
    logo(page, 4)
    if len(entries) > MOST_EMBLEMS:
        lists.cards(page, 90, [Choice(cap, name) for cap, name, _ in entries], abreast=2)
    else:
        emblems(page, 70, entries)
    if remark:
        write(page, Rect(MARGIN, 178, INSIDE, 20), remark, SMALL)


def emblems(page: Page, y: int, entries: "Sequence[Pictured]") -> None:
    """Pictures side by side, each over its name."""
    pitch = min((WIDTH - 2) // len(entries), 159)
    style, high = (LARGE, 28) if len(entries) < MOST_EMBLEMS else (BODY, 20)  # three leave no room for larger
    x = (WIDTH - pitch * len(entries)) // 2
    for cap, name, emblem in entries:
        page.picture(x + (pitch - PICTURE_WIDTH) // 2, y, PICTURE_WIDTH, PICTURE_HEIGHT, emblem or PLAIN_EMBLEM)
        if page.input == TOUCH:
            page.fill(x + 2, y + 75, pitch - 4, 32, CARD.paper, behind=NIGHT)
            write(page, Rect(x + 5, y + 91 - high // 2, pitch - 10, high), name, CARD)
        else:
            room = min(width(name, style), pitch - CAP - 5)
            left = x + (pitch - CAP - 4 - room) // 2
            key_cap(page, left, y + 82, cap)
            write(page, Rect(left + CAP + 4, y + 91 - high // 2, room, high), name, style, LEFT)
        page.region(x, y, pitch, 107, cap)
        x += pitch


def people(page: Page, heading: str, entries: "Sequence[Pictured]") -> None:
    write(page, Rect(MARGIN, STAGE_TOP + 1, INSIDE, 30), heading, LARGE)
    pitch = min(46, (STAGE_HEIGHT - 32) // max(len(entries), 1))
    y, high = STAGE_TOP + 33 + (STAGE_HEIGHT - 32 - pitch * len(entries)) // 2, max(pitch - 4, 32)
    for cap, label, icon in entries:
        indent = 0 if page.large_print else _ICON_WIDTH + 3
        if indent:
            page.picture(
                MARGIN, y + (high - _ICON_HEIGHT) // 2, _ICON_WIDTH, _ICON_HEIGHT, "people", "", _ICONS.index(icon)
            )
        card(page, Rect(MARGIN + indent, y, INSIDE - indent, high), Choice(cap, label))
        y += pitch


def face(page: Page, x: int, y: int, number: int) -> None:
    page.picture(x, y, FACE, FACE, "shared person", number=number)


def faces(page: Page, entries: "Sequence[Face]") -> None:
    top = STAGE_TOP + (STAGE_HEIGHT - (len(entries) + 2) // 3 * _CELL_HEIGHT) // 2
    left = (WIDTH - min(len(entries), 3) * _CELL_WIDTH) // 2
    for at, entry in enumerate(entries):
        _cell(page, left + at % 3 * _CELL_WIDTH, top + at // 3 * _CELL_HEIGHT, entry)


@reusable
def _cell(page: Page, x: int, y: int, entry: Face) -> None:
    cap, picture, label, badge = entry
    key_cap(page, x + 14, y + 7, cap)
    at = Rect(x + 1, y + 34, _CELL_WIDTH - 2, 21)
    if width(label, SMALL) <= at.width - 2 * CARD_INSET:
        face(page, x + 36, y + 1, picture)
    else:  # the very widest names take two lines, and the face's room
        at = Rect(at.x, y + 25, at.width, 30)
    if badge:
        write(page, Rect(x + 69, y + 5, 34, 20), badge, GOLDEN, CENTRE)
    if badge or page.input != PAD:
        write(page, at, label, LIT if badge else CARD, CENTRE, NIGHT)
    else:  # nothing is pointed at, so it need not look like a button
        write(page, at, label, BODY)
    page.region(x, y, _CELL_WIDTH, _CELL_HEIGHT, cap)


def person(page: Page, picture: int, rows: "Sequence[lists.Setting]", chosen: int) -> None:
    """The face stands in the first row, beside its number."""
    y, high = lists.rows(page, rows, chosen)
    face(page, 146, y + (high - FACE) // 2, picture)
