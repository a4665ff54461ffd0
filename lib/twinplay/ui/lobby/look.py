"""Layouts of the screens before a match: the menu, and who is playing."""

from collections import namedtuple

from twinplay.ui.look import PICTURE_HEIGHT, PICTURE_WIDTH, Choice, Rect, card, key_cap, write
from twinplay.ui.page import CENTRE, LEFT, WIDTH, Page
from twinplay.ui.render.type import width
from twinplay.ui.theme import BODY, CAP, INSIDE, LARGE, MARGIN, SMALL, STAGE_HEIGHT, STAGE_TOP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

#: A choice with the name of its picture.
Pictured = namedtuple("Pictured", ("cap", "label", "picture"))

PLAIN_EMBLEM = "emblem"  # for a game that has none of its own
_LOGO_WIDTH, _LOGO_HEIGHT = 280, 60
_ICON_WIDTH, _ICON_HEIGHT = 48, 30


def menu(page: Page, games: "Sequence[Pictured]", remark: str = "") -> None:
    """Four games leave no room for emblems."""
    page.picture((WIDTH - _LOGO_WIDTH) // 2, 5, _LOGO_WIDTH, _LOGO_HEIGHT, "logo", "TWINPLAY")
    pitch, style = (WIDTH - 8) // len(games), LARGE if len(games) < 3 else BODY
    for index, (cap, name, emblem) in enumerate(games):
        if len(games) > 3:
            card(page, Rect(MARGIN + index % 2 * 157, 80 + index // 2 * 50, 151, 44), Choice(cap, name))
            continue
        x = 4 + index * pitch
        page.picture(x + (pitch - PICTURE_WIDTH) // 2, 75, PICTURE_WIDTH, PICTURE_HEIGHT, emblem or PLAIN_EMBLEM)
        room = min(width(name, style), pitch - CAP - 5)
        left = x + (pitch - CAP - 4 - room) // 2
        key_cap(page, left, 156, cap)
        write(page, Rect(left + CAP + 4, 151, room, 28), name, style, LEFT)
        page.region(x, 75, pitch, 104, cap)
    if remark:
        page.text(MARGIN, 182, INSIDE, 15, remark, SMALL, CENTRE)


def people(page: Page, heading: str, entries: "Sequence[Pictured]") -> None:
    write(page, Rect(MARGIN, STAGE_TOP + 1, INSIDE, 30), heading, LARGE)
    pitch = min(46, (STAGE_HEIGHT - 32) // len(entries))
    y = STAGE_TOP + 34 + (STAGE_HEIGHT - 32 - pitch * len(entries)) // 2
    for cap, label, icon in entries:
        page.picture(MARGIN, y + (pitch - 4 - _ICON_HEIGHT) // 2, _ICON_WIDTH, _ICON_HEIGHT, icon)
        card(page, Rect(MARGIN + _ICON_WIDTH + 3, y, INSIDE - _ICON_WIDTH - 3, pitch - 4), Choice(cap, label))
        page.region(MARGIN, y, INSIDE, pitch - 4, cap[0])
        y += pitch
