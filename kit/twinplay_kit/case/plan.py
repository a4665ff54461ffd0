"""Where the case must meet the board, and the sizes that its parts share. Heights are above the board's front."""

from dataclasses import dataclass

from twinplay_kit.board import Bounds, CircuitBoard, Footprint, Point
from twinplay_kit.case.solids import grown
from twinplay_kit.modules import BOOTSEL, MODULES, PICO, SCREEN, BoughtModule

# Sizes to tune for a printer.
PLAY = 0.35  # on each side of a part that moves or drops in
PILOT_HOLE = 2.7  # in which an M3 screw cuts its own thread
SCREW_HOLE = 3.4
WALL = 2.8
FLOOR = 2.4
ENGRAVING = 0.6

# What the bought parts need. These are estimates.
TAILS = 3.0  # of soldered legs
PLUNGER_TOP, PLUNGER_WIDTH, KEY_TRAVEL = 7.3, 3.8, 0.3
JACK_AXIS, LINK_PLUG = 2.5, 10.0
LEVER_AXIS, LEVER_WIDTH, LEVER_TRAVEL = 2.4, 2.0, 2.0
USB_AXIS, USB_PLUG = -14.9, (11.0, 8.0)
HOLDER = (58.0, 48.0, 17.0)
SCREW_LENGTH, SCREW_HEAD = 16.0, 6.0

BOARD_GAP = 0.6
SEAM = JACK_AXIS  # so that each half of the case has half of each side opening, and neither has to roof it
CEILING = SCREEN.gap + SCREEN.thickness + SCREEN.face_height + 0.7
TOP = CEILING + 3.0
KEY_WIDTH, KEY_RADIUS = 15.0, 2.6
KEY_GUIDE = 13.2  # the lid guides each key down to here
PIXEL_WINDOW = 14.0
TILT_DEGREES = 6


@dataclass(frozen=True)
class Display:
    """A module that stands on spacers and shows through the lid."""

    module: BoughtModule
    footprint: Footprint

    @property
    def face(self) -> Bounds:
        return self.module.box(self.footprint, self.module.face_corners)

    @property
    def lit(self) -> Bounds:
        return self.module.box(self.footprint, self.module.lit_corners or ())

    @property
    def holes(self) -> list[Point]:
        return [self.module.on_board(self.footprint, hole) for hole in self.module.holes]


class CasePlan:
    def __init__(self, board: CircuitBoard) -> None:
        parts = board.footprints
        self.board = board
        self.inside = grown(board.outline, BOARD_GAP)
        self.outside = grown(self.inside, WALL)
        self.radius = board.corner_radius + BOARD_GAP + WALL
        self.screws = [hole.at for hole in board.mounting_holes]
        self.displays = [Display(MODULES[name], parts[name]) for name in ("U4", "U5", "U6", "U7")]
        self.screen, left, right, self.bar = self.displays
        self.rack = _spanning(left.face, right.face)
        self.rack_lit = _spanning(left.lit, right.lit)
        values = {each.fields["Value"]: each for each in parts.values()}
        self.keys = {value[-1]: each.body.centre for value, each in values.items() if value.startswith("Key ")}
        pixels = (each for name, each in parts.items() if name.startswith("LED"))
        self.pixels = [Bounds.around(pad.at for pad in each.pads).centre for each in pixels]
        self.piezo = parts["BZ1"].body.centre
        self.jacks = [parts["J1"].body, parts["J2"].body]
        self.power = Point(parts["SW17"].body.left, parts["SW17"].body.centre.y)  # the tip of its lever
        usb = PICO.box(parts["U1"], PICO.face_corners)
        self.usb = Point(usb.centre.x, usb.top)
        self.bootsel = PICO.on_board(parts["U1"], BOOTSEL)
        self.terminal = parts["J3"].body.centre
        self.cells = Point(board.outline.centre.x, PICO.box(parts["U1"], PICO.corners).bottom + 7 + HOLDER[1] / 2)

    def outline(self, inset: float = 0) -> tuple[Bounds, float]:
        """The outside of the case, or a line this far within it, with the radius of its corners."""
        return grown(self.outside, -inset), self.radius - inset


def _spanning(left: Bounds, right: Bounds) -> Bounds:
    return Bounds(left.left, min(left.top, right.top), right.right, max(left.bottom, right.bottom))
