"""The few shapes that the case is made of, in mm.

They take positions as the board gives them, with y towards the player, and heights above the board's front.
A solid's own Y is therefore -y, which keeps its axes right-handed.
"""

from collections.abc import Iterable

from manifold3d import CrossSection, JoinType, Manifold, OpType

from twinplay_kit.board import Bounds, Point

SIDES = 32  # of a circle
SLIVER = 0.01


def around(centre: Point, width: float, height: float | None = None) -> Bounds:
    across, along = width / 2, (height or width) / 2
    return Bounds(centre.x - across, centre.y - along, centre.x + across, centre.y + along)


def grown(box: Bounds, by: float) -> Bounds:
    return Bounds(box.left - by, box.top - by, box.right + by, box.bottom + by)


def rectangle(box: Bounds, radius: float = 0) -> CrossSection:
    core = grown(box, -radius)
    shape = CrossSection.square((core.width, core.height)).translate((core.left, -core.bottom))
    return shape.offset(radius, JoinType.Round, quality=SIDES) if radius else shape


def prism(shape: CrossSection, low: float, high: float) -> Manifold:
    return shape.extrude(high - low).translate((0, 0, low))


def block(box: Bounds, low: float, high: float, radius: float = 0) -> Manifold:
    return prism(rectangle(box, radius), low, high)


def rod(at: Point, diameter: float, low: float, high: float, high_diameter: float | None = None) -> Manifold:
    solid = Manifold.cylinder(high - low, diameter / 2, (high_diameter or diameter) / 2, SIDES)
    return solid.translate((at.x, -at.y, low))


def rod_across(y: float, z: float, diameter: float, start: float, end: float) -> Manifold:
    """A rod that lies along x."""
    solid = Manifold.cylinder(abs(end - start), diameter / 2, quality=SIDES)
    return solid.rotate((0, 90, 0)).translate((min(start, end), -y, z))


def loft(*levels: tuple[CrossSection, float]) -> Manifold:
    """The convex solid through these shapes, each at its height."""
    return Manifold.hull_points([(x, y, z) for shape, z in levels for ring in shape.to_polygons() for x, y in ring])


def overlay(shapes: Iterable[CrossSection]) -> CrossSection:
    return CrossSection.batch_boolean(list(shapes), OpType.Add)


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)
