"""Reads the circuit board's file without KiCad.

Positions are in mm from the board's top left corner, as seen from the front: x to the right, y towards the player.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import sexpdata

KIT = Path(__file__).parents[1]
BOARD_FILE = KIT / "board" / "twinplay.kicad_pcb"

Node = list[Any]


class Point(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class Bounds:
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Bounds":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return Point((self.left + self.right) / 2, (self.top + self.bottom) / 2)


@dataclass(frozen=True)
class Placement:
    origin: Point
    degrees: float  # anticlockwise
    on_back: bool

    def on_board(self, point: Point) -> Point:
        """Where a point of the footprint, as its library draws it, lies on the board."""
        x, y = point.x, -point.y if self.on_back else point.y
        cos, sin = math.cos(math.radians(self.degrees)), math.sin(math.radians(self.degrees))
        return Point(round(self.origin.x + x * cos + y * sin, 4), round(self.origin.y - x * sin + y * cos, 4))


@dataclass(frozen=True)
class SolderPad:
    number: str  # empty for a bare hole
    at: Point
    drill: float
    net: str | None


@dataclass(frozen=True)
class Footprint:
    reference: str
    name: str
    fields: dict[str, str]
    placement: Placement
    pads: tuple[SolderPad, ...]
    body: Bounds  # around the part's drawing on the fabrication layer

    def net(self, number: str) -> str | None:
        return next(pad.net for pad in self.pads if pad.number == number)


@dataclass(frozen=True)
class CircuitBoard:
    outline: Bounds
    corner_radius: float
    thickness: float
    footprints: dict[str, Footprint]

    @property
    def mounting_holes(self) -> list[SolderPad]:
        return [each.pads[0] for each in self.footprints.values() if each.name.startswith("MountingHole")]


def read_board() -> CircuitBoard:
    root = sexpdata.loads(BOARD_FILE.read_text(encoding="utf-8"), nil=None, true=None)
    edges = list(_shapes(root, "gr_", "Edge.Cuts"))
    sheet = Bounds.around(point for edge in edges for point in _extremes(edge))
    corner = Bounds.around(_extremes(next(edge for edge in edges if str(edge[0]) == "gr_arc")))
    footprints = [_footprint(node, Point(sheet.left, sheet.top)) for node in _all(root, "footprint")]
    footprints.sort(key=lambda each: (each.reference.rstrip("0123456789"), len(each.reference), each.reference))
    return CircuitBoard(
        outline=Bounds(0, 0, sheet.width, sheet.height),
        corner_radius=round(corner.width, 3),
        thickness=_one(_one(root, "general"), "thickness")[1],
        footprints={each.reference: each for each in footprints},
    )


def _footprint(node: Node, corner: Point) -> Footprint:
    _, x, y, *turn = _one(node, "at")
    on_back = _one(node, "layer")[1] == "B.Cu"
    origin = Point(round(x - corner.x, 4), round(y - corner.y, 4))
    degrees = turn[0] % 360 if turn else 0
    on_board = Placement(origin, degrees, False).on_board  # the file holds a footprint on the back already mirrored
    fields = {each[1]: each[2] for each in _all(node, "property")}
    pads = tuple(
        SolderPad(pad[1], on_board(_point(pad, "at")), _one(pad, "drill")[-1], _net(pad)) for pad in _all(node, "pad")
    )
    drawn = [
        on_board(point) for shape in _shapes(node, "fp_", "B.Fab" if on_back else "F.Fab") for point in _extremes(shape)
    ]
    body = Bounds.around(drawn or [origin])
    return Footprint(
        fields["Reference"], node[1].split(":")[-1], fields, Placement(origin, degrees, on_back), pads, body
    )


def _net(pad: Node) -> str | None:
    name = next((net[-1] for net in _all(pad, "net")), None)
    return None if name is None or name.startswith("unconnected-") else str(name.removeprefix("/"))


def _shapes(node: Node, prefix: str, layer: str) -> Iterator[Node]:
    for kind in ("line", "rect", "arc", "circle", "poly"):
        yield from (shape for shape in _all(node, prefix + kind) if _one(shape, "layer")[1] == layer)


def _extremes(shape: Node) -> list[Point]:
    if _all(shape, "center"):
        centre = _point(shape, "center")
        radius = math.dist(centre, _point(shape, "end"))
        return [Point(centre.x - radius, centre.y - radius), Point(centre.x + radius, centre.y + radius)]
    if _all(shape, "pts"):
        return [Point(x, y) for _, x, y in _all(_one(shape, "pts"), "xy")]
    return [_point(shape, name) for name in ("start", "mid", "end") if _all(shape, name)]


def _all(node: Node, name: str) -> list[Node]:
    return [child for child in node if isinstance(child, list) and str(child[0]) == name]


def _one(node: Node, name: str) -> Node:
    return _all(node, name)[0]


def _point(node: Node, name: str) -> Point:
    return Point(*_one(node, name)[1:3])
