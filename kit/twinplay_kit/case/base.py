"""The base, whose sloping floor tips the console towards its player, and the door for the cells."""

import math

import numpy as np
from manifold3d import CrossSection, Manifold

from twinplay_kit.board import Bounds, Point
from twinplay_kit.case.lettering import lettering
from twinplay_kit.case.meshes import Array
from twinplay_kit.case.plan import (
    ENGRAVING,
    FLOOR,
    HOLDER,
    PILOT_HOLE,
    PLAY,
    SCREW_HEAD,
    SCREW_HOLE,
    SCREW_LENGTH,
    SEAM,
    TAILS,
    TILT_DEGREES,
    USB_AXIS,
    USB_PLUG,
    WALL,
    CasePlan,
)
from twinplay_kit.case.ports import LIP_HEIGHT, LIP_WIDTH, side_openings
from twinplay_kit.case.solids import SLIVER, around, block, grown, loft, overlay, prism, rectangle, rod, union

SCREW_SEAT = -8.0  # the top of a screw's head, when it is home
LEDGE = 2.2  # keeps the cells off the board's solder
BAY_HEIGHT = FLOOR + HOLDER[2] + LEDGE
BAY_WALL = 1.6
FOOT = 10.5
_DEEP = -80.0
_TAB = 11.0


def floor_pose(plan: CasePlan) -> Array:
    """The matrix from heights above the underside of the floor to heights above the board.

    The near wall of the cells' bay comes closest to the board, and so sets the depth of the case.
    """
    y, z = _bay(plan).bottom + BAY_WALL, plan.board.thickness + TAILS + 0.2 + BAY_HEIGHT
    cos, sin = math.cos(math.radians(TILT_DEGREES)), math.sin(math.radians(TILT_DEGREES))
    return np.array([[1, 0, 0, 0], [0, cos, sin, y * cos - y], [0, -sin, cos, -y * sin - z], [0, 0, 0, 1]])


def on_floor(plan: CasePlan, solid: Manifold) -> Manifold:
    return solid.transform(floor_pose(plan)[:3].tolist())


def _above(plan: CasePlan, height: float) -> Manifold:
    return on_floor(plan, block(grown(plan.outside, 30), height, 100))


def base(plan: CasePlan) -> Manifold:
    def column(inset: float, high: float) -> Manifold:
        return prism(rectangle(*plan.outline(inset)), _DEEP, high)

    shell = ((column(0, SEAM) ^ _above(plan, 2.4)) + (column(1.6, SEAM) ^ _above(plan, 0))).hull()
    shell += prism(rectangle(*plan.outline(WALL - LIP_WIDTH)), 0, SEAM + LIP_HEIGHT)
    shell -= column(WALL, 10) ^ _above(plan, FLOOR)
    back = -plan.board.thickness
    posts = [rod(at, 10, _DEEP, back - TAILS - 1.2) + rod(at, 6.2, _DEEP, back) for at in plan.screws]
    posts.append(rod(plan.bootsel, 6.4, _DEEP, USB_AXIS - 4))  # guides a paper clip to the button
    cuts = [
        *(_countersink(at, SCREW_SEAT) for at in plan.screws),
        rod(plan.bootsel, 3.2, _DEEP, 0),
        on_floor(plan, _doorway(plan, 0) + _door_pilot(plan) + prism(_floor_marks(plan), -1, ENGRAVING)),
        on_floor(plan, block(around(Point(door_screw(plan).x + 5.5, plan.cells.y), 5, 8), -1, 1.4, 1)),  # for a nail
        side_openings(plan),
        _usb_opening(plan),
    ]
    return union([shell, union(posts) ^ _above(plan, 1), on_floor(plan, _bay_walls(plan))]) - union(cuts)


def _countersink(at: Point, head: float) -> Manifold:
    """Steeper than the screw's own head, so that it prints even when it leans."""
    well = SCREW_HEAD + 0.6
    return union(
        [
            rod(at, well, _DEEP, head - 0.4),
            rod(at, well, head - 0.4 - SLIVER, head + 1.7, SCREW_HOLE),
            rod(at, SCREW_HOLE, head, head + 7),
        ]
    )


def _usb_opening(plan: CasePlan) -> Manifold:
    """Its roof is level with the floor, so that the printer can bridge it."""
    width, height = USB_PLUG[0] + 2, USB_PLUG[1] + 2
    wide, tall = around(Point(0, 0), width, height - 3), around(Point(0, 0), width - 2.6, height)
    hole = (rectangle(wide) + rectangle(tall)).hull()
    tunnel = prism(hole, -2, WALL + 2).rotate((-90 - TILT_DEGREES, 0, 0))
    return tunnel.translate((plan.usb.x, -plan.inside.top, USB_AXIS))


def _floor_marks(plan: CasePlan) -> CrossSection:
    feet = grown(plan.outside, -21)
    corners = (Point(x, y) for x in (feet.left, feet.right) for y in (feet.top - 6, feet.bottom + 4))
    marks = [CrossSection.circle(FOOT / 2, 32).translate((x, -y)) for x, y in corners]
    return overlay([*marks, _underside("BOOTSEL", Point(plan.bootsel.x, plan.bootsel.y + 7), 3.5)])


def _underside(words: str, centre: Point, height: float) -> CrossSection:
    return lettering(words, Point(0, centre.y), height).mirror((1, 0)).translate((centre.x, 0))


def _bay(plan: CasePlan) -> Bounds:
    return around(plan.cells, HOLDER[0] + 2, HOLDER[1] + 1.6)


def door_screw(plan: CasePlan) -> Point:
    return Point(_bay(plan).right + FLOOR + 5, plan.cells.y)


def _bay_walls(plan: CasePlan) -> Manifold:
    bay = _bay(plan)
    mouth = Bounds(bay.left, bay.top + LEDGE, bay.right, bay.bottom - LEDGE)
    room = loft((rectangle(bay), 0), (rectangle(bay), BAY_HEIGHT - LEDGE), (rectangle(mouth), BAY_HEIGHT + SLIVER))
    leads = block(around(Point(bay.left, plan.terminal.y), 8, 8), FLOOR + 4, BAY_HEIGHT + 1)
    screw = door_screw(plan)
    post = block(Bounds(bay.right + 1, screw.y - 7.5, screw.x + 7, screw.y + 7.5), 1, SCREW_LENGTH + 1.5, 1)
    return block(grown(bay, BAY_WALL), 1, BAY_HEIGHT) + post - room - leads


def _doorway(plan: CasePlan, play: float) -> Manifold:
    """The left edge hooks behind the floor, the other three close on it, and a tab on the right takes the screw."""
    inner, screw = grown(_bay(plan), -play), door_screw(plan)
    outer = Bounds(inner.left + FLOOR, inner.top - 1.6, inner.right + 1.6, inner.bottom + 1.6)
    low, high = (0, FLOOR - 0.2) if play else (-SLIVER, FLOOR + SLIVER)
    tab = Bounds(inner.right - 5, screw.y - _TAB / 2 + play, screw.x + 5 - play, screw.y + _TAB / 2 - play)
    plate = loft((rectangle(outer), low), (rectangle(inner), FLOOR + SLIVER)).trim_by_plane((0, 0, -1), -high)
    return plate + block(tab, low, high, 2)


def _door_pilot(plan: CasePlan) -> Manifold:
    """One layer closes its mouth, for the printer to bridge. The screw pierces that, and bites only with its tip."""
    at, mouth = door_screw(plan), FLOOR + 0.25
    return rod(at, SCREW_HOLE, mouth, 9) + rod(at, SCREW_HOLE, 9, 10, PILOT_HOLE) + rod(at, PILOT_HOLE, 9, BAY_HEIGHT)


def door(plan: CasePlan) -> Manifold:
    words = prism(_underside("3 × AA", Point(plan.cells.x + 1, plan.cells.y), 6), -1, ENGRAVING)
    return on_floor(plan, _doorway(plan, PLAY * 0.7) - _countersink(door_screw(plan), 0.2) - words)
