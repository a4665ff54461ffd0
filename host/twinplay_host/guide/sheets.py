"""The two sheets to print: the pad's legend and the card stand. Every length here is in millimetres."""

from dataclasses import dataclass

from twinplay.ui.scene import KEYS
from twinplay_host.guide.svg import FAINT, INK, Svg
from twinplay_host.picture.dimensions import LEGENDS


@dataclass(frozen=True)
class Paper:
    name: str
    short_side: float
    long_side: float


PAPERS = (Paper("a4", 210, 297), Paper("letter", 215.9, 279.4))

MEANINGS = LEGENDS | {"A": "1st", "B": "2nd", "C": "3rd", "D": "4th"}
CARD_KEY = 17
LABEL_SIDES = (8, 11)  # for the keycaps of a telephone-style pad, and for a membrane pad

WALL_WIDTH = 120
WING_WIDTH = 68
WALL_HEIGHT = 140
WING_TIP_HEIGHT = 95
FOOT = 24
CUT = 0.35  # the weight of a line to cut along


def pad_legend(paper: Paper) -> str:
    picture = Svg(paper.short_side, paper.long_side, "Twinplay pad legend", unit="mm")
    middle = paper.short_side / 2
    picture.text(middle, 18, "Twinplay pad legend", 7, "middle", bold=True)
    picture.text(
        middle, 27, "A card for each console, to lie beside the pad or to stick inside the stand.", 3.5, "middle"
    )
    picture.text(middle, 146, "Labels for the keys themselves, in two sizes. Fix them with clear tape.", 3.5, "middle")
    for centre in (middle - 45, middle + 45):
        picture.box(centre - 40, 34, 80, 102, edge=INK, weight=CUT, radius=3)
        _keys(picture, centre, 40, CARD_KEY, gap=1)
        lines = (
            "A letter takes two presses: its group,",
            "then A, B, C or D for its place in it.",
            "E is 3 B.   S is 7 D.",
        )
        for index, line in enumerate(lines):
            picture.text(centre, 117 + 6 * index, line, 3.8, "middle", bold=index == 2)
        _keys(picture, centre, 154, LABEL_SIDES[0], gap=0)
        _keys(picture, centre, 194, LABEL_SIDES[1], gap=0)
    _ruler(picture, middle - 50, 254)
    return picture.source()


def _keys(picture: Svg, centre: float, top: float, side: float, gap: float) -> None:
    left = centre - (4 * side + 3 * gap) / 2
    for index, key in enumerate(KEYS):
        x, y = left + index % 4 * (side + gap), top + index // 4 * (side + gap)
        picture.box(x, y, side, side, fill="#e8ebef" if key.isalpha() else "none", edge=INK, weight=0.2, radius=gap)
        picture.text(x + side / 2, y + side * 0.34, key, side * 0.46, "middle", bold=True)
        if key in MEANINGS:
            picture.text(x + side / 2, y + side * 0.76, MEANINGS[key], side * 0.26, "middle")


def card_stand(paper: Paper) -> str:
    picture = Svg(paper.long_side, paper.short_side, "Twinplay card stand", unit="mm")
    middle, top = paper.long_side / 2, 12
    table, tip = top + WALL_HEIGHT, top + WALL_HEIGHT - WING_TIP_HEIGHT
    for side in (-1, 1):
        fold, end = middle + side * WALL_WIDTH / 2, middle + side * (WALL_WIDTH / 2 + WING_WIDTH)
        outline = [(middle, top), (fold, top), (end, tip), (end, table), (end - side * 4, table + FOOT)]
        outline += [(fold + side * 3, table + FOOT), (fold, table), (fold - side * 3, table + FOOT)]
        # The notch in the middle lets the link cable out towards the other console.
        outline += [(middle + side * 8, table + FOOT), (middle + side * 8, table - 12), (middle, table - 12)]
        picture.line(*outline, weight=CUT)
        picture.line((fold, top), (fold, table), colour=FAINT, weight=0.3, dash=2)
        picture.line((middle + side * 8, table), (end, table), colour=FAINT, weight=0.3, dash=2)
        picture.text((fold + end) / 2, table + FOOT / 2, "foot: goes underneath", 3, "middle", FAINT)
        picture.text(middle + side * 33, table + FOOT / 2, "foot: glue on top", 3, "middle", FAINT)
    picture.text(middle, top + 48, "TWINPLAY", 17, "middle", bold=True)
    picture.text(middle, top + 88, "No peeking", 7, "middle")
    for index in range(8):
        picture.line((middle - 47 + 12 * index, top + 72), (middle - 37 + 12 * index, top + 72), weight=1)
    picture.text(middle, table - 16, "cable", 3, "middle", FAINT)
    steps = (
        "Print two on stiff card. Cut round the outline. Fold every dashed line away from you.",
        "Glue the feet where they overlap. This side faces your opponent; the console stands on the feet.",
    )
    for index, step in enumerate(steps):
        picture.text(middle - 128, table + FOOT + 11 + 6 * index, step, 3.1)
    _ruler(picture, middle + 28, table + FOOT + 12)
    return picture.source()


def _ruler(picture: Svg, x: float, y: float) -> None:
    picture.line((x, y), (x + 100, y), weight=0.3)
    for mark in range(0, 101, 10):
        picture.line((x + mark, y), (x + mark, y - (3 if mark % 50 == 0 else 1.5)), weight=0.3)
    picture.text(x + 50, y + 5, "Print at 100%: this line must measure 100 mm.", 3.1, "middle")
