"""The hood, which hides the screen and the pad from the opponent. It prints on its back, and drops into four slots."""

import math

from manifold3d import CrossSection, Manifold

from twinplay_kit.board import Bounds, Point
from twinplay_kit.case.lettering import lettering
from twinplay_kit.case.plan import ENGRAVING, TOP, CasePlan
from twinplay_kit.case.solids import around, grown, prism, rectangle, union

HEIGHT = 92.0
LEAN_DEGREES = 24
THICKNESS = 2.0
REACH = 152.0  # of the cheeks, towards the player
TAB_DEPTH = 8.0
_TABS = ((16.0, 30.0), (118.0, 132.0))  # from and to, along each cheek
_CORNER = 7.0
_INSET = 3.2  # from the outside of the case


def slots(plan: CasePlan) -> list[Bounds]:
    edge = grown(plan.outside, -_INSET)
    cheeks = (edge.left, edge.right - THICKNESS)
    return [grown(Bounds(x, start, x + THICKNESS, end), 0.2) for x in cheeks for start, end in _TABS]


def hood(plan: CasePlan) -> Manifold:
    edge = grown(plan.outside, -_INSET)
    trough = prism(_section(edge.width, 0) - _section(edge.width, THICKNESS), -100, 250)
    shell = _leaning(plan, trough) - words(plan, ENGRAVING + 1)
    return shell ^ union(_across(shape, plan) for shape in _side_view(edge.top))


def words(plan: CasePlan, height: float) -> Manifold:
    """From the bottom of their engraving."""
    slant = HEIGHT / math.cos(math.radians(LEAN_DEGREES))
    name = lettering("TWINPLAY", Point(0, -slant * 0.56), 12, spacing=0.14)
    return _leaning(plan, prism(name, -ENGRAVING, height - ENGRAVING).rotate((90, 0, 180)))


def _leaning(plan: CasePlan, solid: Manifold) -> Manifold:
    return solid.rotate((LEAN_DEGREES, 0, 0)).translate((plan.outside.centre.x, -plan.outside.top - _INSET, TOP))


def _section(width: float, inset: float) -> CrossSection:
    """Seen along the back. Each rounded corner ends in a flat that is steep enough to print."""
    box = Bounds(-width / 2 + inset, inset, width / 2 - inset, 300 + inset)
    radius = _CORNER - inset
    flat = around(Point(0, inset + 1), box.width - 2 * radius * 0.55, 2)
    return (rectangle(box, radius) + rectangle(flat)).hull()


def _side_view(back: float) -> list[CrossSection]:
    """As (y, height above the lid). The cheeks fall from the top of the back in one curve."""
    peak = back + HEIGHT * math.tan(math.radians(LEAN_DEGREES))
    start, pull, end = (peak, HEIGHT), (peak + 62, HEIGHT - 27), (REACH, 0)
    curve = [
        tuple((1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c for a, b, c in zip(start, pull, end, strict=True))
        for t in (step / 40 for step in range(41))
    ]
    outline = [(back - 10, 0), (back - 10, HEIGHT + 20), *curve]
    depth = TAB_DEPTH - 0.5
    tabs = [[(start, 1), (end, 1), (end, -depth), (start + depth * 0.45, -depth), (start, 0)] for start, end in _TABS]
    return [CrossSection.hull_points(points) for points in (outline, *tabs)]


def _across(shape: CrossSection, plan: CasePlan) -> Manifold:
    return shape.extrude(plan.outside.width).rotate((90, 0, -90)).translate((plan.outside.right, 0, TOP))
