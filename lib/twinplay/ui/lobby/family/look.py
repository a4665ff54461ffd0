"""Layouts of the family's screens."""

from collections import namedtuple

from micropython import const

from twinplay.ui.lobby.look import FACE, face
from twinplay.ui.look import PICTURE_HEIGHT, PICTURE_WIDTH, Rect, key_cap, write
from twinplay.ui.page import CENTRE, LEFT, PAD, RIGHT, Page
from twinplay.ui.render.type import Style, fits, width
from twinplay.ui.theme import BODY, CARD, DUSK, GOLDEN, INSIDE, LARGE, MARGIN, NIGHT, SMALL, STAGE_TOP, VIOLET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

#: A person's line of a table. Its `cap` is empty if it cannot be chosen.
Line = namedtuple("Line", ("cap", "face", "name", "numbers"))
#: Something to boast of.
Boast = namedtuple("Boast", ("face", "label", "text"))
#: An entrant's place in a tournament. `says` is that in words.
Standing = namedtuple("Standing", ("name", "wins", "lives", "says"))

LINES_A_PAGE = 5
_COLUMN = const(52)
_BOASTS_HEIGHT = const(175)
_ICON = const(14)
_STANDINGS_A_COLUMN = const(5)
_NAME_WIDTH = const(124)
_SPLIT_NAME_WIDTH = const(88)


def table(page: Page, headings: "Sequence[str]", lines: "Sequence[Line]") -> None:
    """It takes the prompt's row as well as the stage."""
    left = MARGIN + INSIDE - _COLUMN * len(headings)
    for column, heading in enumerate(headings):
        page.text(left + _COLUMN * column, STAGE_TOP - 1, _COLUMN, 15, heading, SMALL, CENTRE)
    for row, (cap, picture, name, numbers) in enumerate(lines):
        y = STAGE_TOP + 14 + FACE * row
        x = MARGIN + ((cap and key_cap(page, MARGIN, y + 7, cap)) or 0) + 2
        face(page, x, y, picture)
        at = Rect(x + FACE + 4, y + 1, left - x - FACE - 4, FACE - 2)
        if cap and page.input != PAD:
            write(page, at, name, CARD, LEFT, NIGHT)
        else:
            write(page, at, name, BODY, LEFT)
        if cap:
            page.region(MARGIN, y, INSIDE, FACE, cap)
        for column, number in enumerate(numbers):
            write(
                page, Rect(left + _COLUMN * column, y + 2, _COLUMN, FACE - 4), str(number), BODY if column else GOLDEN
            )


def boasts(page: Page, entries: "Sequence[Boast]") -> None:
    """They take the prompt's row as well as the stage."""
    pitch, x = min(_BOASTS_HEIGHT // len(entries), 48), MARGIN + FACE + 6
    above = 20 if pitch >= 40 else 15  # the label's height
    for row, (picture, label, text) in enumerate(entries):
        y = STAGE_TOP - 1 + pitch * row + (pitch - above - 20) // 2
        face(page, MARGIN, y + above - 13, picture)
        write(page, Rect(x, y, MARGIN + INSIDE - x, above), label, SMALL, LEFT)
        write(page, Rect(x, y + above, MARGIN + INSIDE - x, 20), text, GOLDEN, LEFT)


def portrait(page: Page, picture: int, heading: str, points: "Sequence[str]") -> None:
    face(page, MARGIN, STAGE_TOP + 2, picture)
    write(page, Rect(MARGIN + FACE + 6, STAGE_TOP + 2, INSIDE - FACE - 6, FACE), heading, LARGE, LEFT)
    pitch = min(28, 138 // max(len(points), 1))
    for row, point in enumerate(points):
        write(page, Rect(MARGIN, STAGE_TOP + 36 + pitch * row, INSIDE, pitch), point, BODY, LEFT)


def fixture(page: Page, names: "Sequence[str]", pictures: "Sequence[int]", versus: str, where: str) -> None:
    """Who plays next, above the standings."""
    for style in (LARGE, BODY, SMALL):  # the same for both, so that neither looks favoured
        if all([fits(name, style, 104, FACE) for name in names]):
            break
    face(page, MARGIN, STAGE_TOP + 1, pictures[0])
    write(page, Rect(MARGIN + FACE + 3, STAGE_TOP + 1, 104, FACE), names[0], style, LEFT)
    page.text(146, STAGE_TOP + 1, 28, FACE, versus, SMALL, CENTRE)
    write(page, Rect(175, STAGE_TOP + 1, 104, FACE), names[1], style, RIGHT)
    face(page, MARGIN + INSIDE - FACE, STAGE_TOP + 1, pictures[1])
    write(page, Rect(MARGIN, STAGE_TOP + 34, INSIDE, 32), where, SMALL)
    page.fill(MARGIN, STAGE_TOP + 67, INSIDE, 2, DUSK)


def standings(page: Page, entries: "Sequence[Standing]") -> None:
    """In one column or two, with a star beside the wins and a heart for each life."""
    is_split = len(entries) > _STANDINGS_A_COLUMN
    rows = (len(entries) + 1) // 2 if is_split else len(entries)
    if is_split:
        page.fill(159, STAGE_TOP + 69, 2, 100, DUSK)
    room = _SPLIT_NAME_WIDTH if is_split else _NAME_WIDTH
    usual = BODY if all([fits(entry.name, BODY, room, 20) for entry in entries]) else SMALL
    for place, (name, wins, lives, says) in enumerate(entries):
        x, y = 4 + place // rows * 161 if is_split else 62, STAGE_TOP + 70 + place % rows * (100 // rows)
        style = usual if lives else Style(usual.size, VIOLET, NIGHT)
        while not fits(name, style, room, 20):
            name = name[:-2] + "."
        page.text(x, y, room, 20, name, style, LEFT, says=says)
        x += room
        page.text(x, y, 14, 20, str(wins), GOLDEN, RIGHT, says="")
        page.picture(x + 15, y + 2, _ICON, _ICON, "shared token")
        for life in range(lives):
            page.picture(x + (36 if is_split else 44) + _ICON * life, y + 3, _ICON, _ICON, "shared token", number=1)


def champion(page: Page, picture: int, heading: str, remarks: "Sequence[str]") -> None:
    page.picture(112, STAGE_TOP + 14, PICTURE_WIDTH, PICTURE_HEIGHT, "trophy")
    wide = min(width(heading, LARGE) + 2, INSIDE - FACE - 4)
    x = MARGIN + (INSIDE - FACE - 4 - wide) // 2
    face(page, x, 124, picture)
    write(page, Rect(x + FACE + 4, 124, wide, FACE), heading, LARGE)
    write(page, Rect(MARGIN, 157, INSIDE, 42), "\n".join(remarks), BODY)
