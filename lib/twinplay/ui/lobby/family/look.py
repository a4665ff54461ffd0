"""Layouts of the family's screens."""

from collections import namedtuple

from micropython import const

from twinplay.ui.lobby.look import FACE, face
from twinplay.ui.look import Rect, key_cap, write
from twinplay.ui.page import CENTRE, LEFT, RIGHT, Page
from twinplay.ui.render.type import fits
from twinplay.ui.theme import BODY, CARD, DUSK, GOLDEN, INSIDE, LARGE, MARGIN, NIGHT, SMALL, STAGE_TOP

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
_COLUMN = const(50)
_BOAST_HEIGHT = const(35)
_ICON = const(14)
_STANDINGS_A_COLUMN = const(4)


def table(page: Page, headings: "Sequence[str]", lines: "Sequence[Line]") -> None:
    """It takes the prompt's row as well as the stage."""
    left = MARGIN + INSIDE - _COLUMN * len(headings)
    for column, heading in enumerate(headings):
        page.text(left + _COLUMN * column, STAGE_TOP - 1, _COLUMN, 15, heading, SMALL, CENTRE)
    for row, (cap, picture, name, numbers) in enumerate(lines):
        y = STAGE_TOP + 14 + FACE * row
        x = MARGIN + ((cap and key_cap(page, MARGIN, y + 7, cap)) or 0) + 2
        face(page, x, y, picture)
        at = Rect(x + FACE + 2, y + 2, left - x - FACE - 2, FACE - 4)
        if cap:
            write(page, at, name, CARD, LEFT, NIGHT)
            page.region(MARGIN, y, INSIDE, FACE, cap)
        else:
            write(page, at, name, BODY, LEFT)
        for column, number in enumerate(numbers):
            write(
                page, Rect(left + _COLUMN * column, y + 2, _COLUMN, FACE - 4), str(number), BODY if column else GOLDEN
            )


def boasts(page: Page, entries: "Sequence[Boast]") -> None:
    """They take the prompt's row as well as the stage."""
    for row, (picture, label, text) in enumerate(entries):
        y, x = STAGE_TOP - 1 + _BOAST_HEIGHT * row, MARGIN + FACE + 6
        face(page, MARGIN, y + 2, picture)
        page.text(x, y, MARGIN + INSIDE - x, 15, label, SMALL)
        write(page, Rect(x, y + 15, MARGIN + INSIDE - x, 20), text, GOLDEN, LEFT)


def portrait(page: Page, picture: int, heading: str, points: "Sequence[str]") -> None:
    face(page, MARGIN, STAGE_TOP + 2, picture)
    write(page, Rect(MARGIN + FACE + 6, STAGE_TOP + 2, INSIDE - FACE - 6, FACE), heading, LARGE, LEFT)
    pitch = min(28, 138 // max(len(points), 1))
    for row, point in enumerate(points):
        write(page, Rect(MARGIN, STAGE_TOP + 36 + pitch * row, INSIDE, pitch), point, BODY, LEFT)


def fixture(page: Page, names: "Sequence[str]", pictures: "Sequence[int]", versus: str, where: str) -> None:
    """Who plays next, above the standings."""
    face(page, MARGIN, STAGE_TOP + 1, pictures[0])
    write(page, Rect(MARGIN + FACE + 3, STAGE_TOP + 1, 104, FACE), names[0], LARGE, LEFT)
    page.text(146, STAGE_TOP + 1, 28, FACE, versus, SMALL, CENTRE)
    write(page, Rect(175, STAGE_TOP + 1, 104, FACE), names[1], LARGE, RIGHT)
    face(page, MARGIN + INSIDE - FACE, STAGE_TOP + 1, pictures[1])
    write(page, Rect(MARGIN, STAGE_TOP + 34, INSIDE, 32), where, SMALL)
    page.fill(MARGIN, STAGE_TOP + 67, INSIDE, 2, DUSK)


def standings(page: Page, entries: "Sequence[Standing]") -> None:
    """In one column or two, with a star beside the wins and a heart for each life."""
    columns = (len(entries) - 1) // _STANDINGS_A_COLUMN + 1
    rows = (len(entries) + columns - 1) // columns
    for place, (name, wins, lives, says) in enumerate(entries):
        x = MARGIN + (place // rows * 156 if columns > 1 else 78)
        y = STAGE_TOP + 72 + place % rows * (96 // max(rows, 3))
        style = BODY if lives and fits(name, BODY, 90, 22) else SMALL
        page.text(x, y, 92, 22, name, style, LEFT, says=says)
        page.picture(x + 93, y + 3, _ICON, _ICON, "shared token")
        page.text(x + 107, y, 14, 22, str(wins), GOLDEN, CENTRE, says="")
        for life in range(lives):
            page.picture(x + 122 + _ICON * life, y + 4, _ICON, _ICON, "shared token", number=1)
