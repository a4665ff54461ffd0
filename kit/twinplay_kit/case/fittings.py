"""The small parts: key caps, the diffuser and the modules' spacers."""

import math

from manifold3d import CrossSection, Manifold

from twinplay_host.picture.dimensions import LEGENDS
from twinplay_kit.board import Bounds, Point
from twinplay_kit.case.lettering import lettering
from twinplay_kit.case.plan import (
    CEILING,
    KEY_GUIDE,
    KEY_RADIUS,
    KEY_WIDTH,
    PIXEL_WINDOW,
    PLUNGER_TOP,
    PLUNGER_WIDTH,
    CasePlan,
)
from twinplay_kit.case.solids import SLIVER, around, block, grown, loft, prism, rectangle, rod, union
from twinplay_kit.modules import BoughtModule

CAP_FOOT = PLUNGER_TOP - 1.8
CAP_TOP = CAP_FOOT + 18.0  # a whole number of layers, since the filament changes here
LEGEND_HEIGHT = 0.6
SHEET = 0.8  # of the diffuser, which the light shines through
THICK_PEG = 2.5  # serves the screen and the bar alike
_MIDDLE = Point(0, 0)


def key_cap(key: str, at: Point) -> Manifold:
    """It stands loosely on its switch's plunger. The lid guides it, and keeps it in by the wings on its foot."""

    def level(growth: float) -> CrossSection:
        return rectangle(around(_MIDDLE, KEY_WIDTH + 2 * growth), KEY_RADIUS + growth)

    def socket(width: float) -> CrossSection:
        return rectangle(around(_MIDDLE, width))

    cap = loft((level(0), CAP_FOOT), (level(0), CAP_TOP - 0.6), (level(-0.5), CAP_TOP))
    cap += block(around(_MIDDLE, KEY_WIDTH + 2, KEY_WIDTH - 4), CAP_FOOT, KEY_GUIDE - 0.5, 1)
    cap -= loft((socket(PLUNGER_WIDTH + 3.6), CAP_FOOT - SLIVER), (socket(PLUNGER_WIDTH + 1), PLUNGER_TOP))
    return (cap + prism(_legend(key), CAP_TOP - 1, CAP_TOP + LEGEND_HEIGHT)).translate((at.x, -at.y, 0))


def _legend(key: str) -> CrossSection:
    height = 7.0 if key == "*" else 5.2  # the font's star is small
    if key not in LEGENDS:
        return lettering(key, _MIDDLE, 6.5)
    return lettering(key, Point(0, -2.5), height) + lettering(LEGENDS[key], Point(0, 3.6), 2.7, spacing=0.04)


def diffuser_outline(plan: CasePlan) -> Bounds:
    return grown(Bounds.around(plan.pixels), PIXEL_WINDOW / 2 + 1.4)


def diffuser(plan: CasePlan) -> Manifold:
    """A thin sheet on nine cells, which keep each pixel's light to its own window. It stands on the board."""
    top = CEILING - 0.2
    cells = (block(around(at, PIXEL_WINDOW + 1), -1, top - SHEET, 1) for at in plan.pixels)
    posts = (rod(at, 7.2, -1, CEILING) for at in plan.screws)
    return block(diffuser_outline(plan), 0, top) - union([*cells, *posts])


def spacer(module: BoughtModule, at: Point) -> Manifold:
    """A peg at each end goes into the board and the module. It prints on its flat side, which the pegs share."""
    radius = min(module.hole_diameter, THICK_PEG) / 2 - 0.08
    flat = radius * math.cos(math.pi / 8)
    pegs = prism(CrossSection.circle(radius, 8).rotate(22.5), -2.4, module.gap + module.thickness - 0.2)
    body = block(Bounds(-radius - 0.75, -flat, radius + 0.75, radius + 0.9), 0, module.gap)
    return (pegs + body).translate((at.x, -at.y, 0))
