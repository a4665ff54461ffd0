"""The bought modules, in their makers' own coordinates: millimetres, seen from the top of the maker's board, y upwards.

The figures are copied from the makers' files and never from our footprints, so that one can be checked by the other.
Heights are in no such file, and are estimates.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from twinplay_kit.board import Bounds, Footprint, Point

PITCH = 2.54
SOCKETED = 11.0  # an 8.5 mm socket, and the plastic of the module's pins


@dataclass(frozen=True)
class ModulePin:
    name: str
    at: Point


@dataclass(frozen=True)
class BoughtModule:
    source: str
    corners: tuple[Point, Point]
    pins: tuple[ModulePin, ...]
    holes: tuple[Point, ...]
    hole_diameter: float
    gap: float  # between our board and the module's
    thickness: float  # of the module's board
    face_height: float  # of the display, or the tallest part, above the module's board
    face_corners: tuple[Point, Point]  # the body of that display or part
    lit_corners: tuple[Point, Point] | None = None
    faces_down: bool = False  # the display is on the underside in the maker's file
    upright_degrees: int | None = None  # how far its footprint must be turned for it to read the right way up
    footprint_origin: Point = Point(0, 0)  # noqa: RUF009

    def on_board(self, footprint: Footprint, point: Point) -> Point:
        """Where a point of the maker's drawing lies on our board, with the module's face outwards."""
        x, y = point.x - self.footprint_origin.x, point.y - self.footprint_origin.y
        return footprint.placement.on_board(Point(-x if self.faces_down else x, -y))

    def box(self, footprint: Footprint, corners: Iterable[Point]) -> Bounds:
        return Bounds.around(self.on_board(footprint, corner) for corner in corners)


def _header(names: str, first: Point, step: Point) -> tuple[ModulePin, ...]:
    return tuple(
        ModulePin(name, Point(first.x + index * step.x, first.y + index * step.y))
        for index, name in enumerate(names.split())
    )


SCREEN = BoughtModule(
    source="adafruit/Adafruit-3.2-TFT-Breakout-PCB at 78921b1: Adafruit 3.2in TFT 320x240.brd",
    corners=(Point(-31.242, -43.18), Point(31.242, 45.085)),
    pins=_header(
        "GND Vin 3Vo CLK MISO MOSI CS D/C RST Lite Y+ X+ Y- X- IM3 IM2 IM1 IM0 CardCS CardDet",
        Point(24.13, -40.64),
        Point(-PITCH, 0),
    ),
    holes=(Point(-28.575, -40.64), Point(28.575, -40.64), Point(-28.575, 42.545), Point(28.575, 42.545)),
    hole_diameter=3.0,
    gap=SOCKETED,
    thickness=1.6,
    face_height=4.5,
    face_corners=(Point(-27.1, -38.095), Point(27.0, 39.905)),
    lit_corners=(Point(-24.3, -28.095), Point(24.3, 36.705)),  # the file draws it 50 wide; 240 square pixels are 48.6
    faces_down=True,
    upright_degrees=90,  # in the driver's landscape, the panel's ribbon and the SPI header are on the right
)

RACK = BoughtModule(
    source="adafruit/Adafruit-LED-Backpacks at a58b392: Adafruit 0.54 Alphanumeric STEMMA QT.brd, and v0.1 alike",
    corners=(Point(-25.4, -13.97), Point(25.4, 13.97)),
    pins=_header("SCL SDA GND VIO VHi", Point(-5.08, 12.7), Point(PITCH, 0)),
    holes=(Point(-23.495, -12.065), Point(23.495, -12.065)),  # the two beside the header are not used
    hole_diameter=2.0,
    gap=SOCKETED,
    thickness=1.6,
    face_height=8.0,
    face_corners=(Point(-25.25, -10.575), Point(25.25, 10.575)),
    lit_corners=(Point(-23.9, -6.9), Point(22.9, 6.9)),
    faces_down=True,
    upright_degrees=0,
)

BAR = BoughtModule(
    source="adafruit/Adafruit-LED-Backpacks at a58b392: Adafruit bicolor bargraph 24.brd",
    corners=(Point(0, 0), Point(100.33, 12.7)),
    pins=_header("SCL SDA GND VCC", Point(7.112, 10.16), Point(0, -PITCH)),
    holes=(Point(2.54, 6.35), Point(97.79, 6.35)),
    hole_diameter=2.5,
    gap=SOCKETED,
    thickness=1.6,
    face_height=8.0,
    face_corners=(Point(34.457, 1.3), Point(95.464, 11.4)),
    lit_corners=(Point(34.817, 3.85), Point(95.104, 8.85)),
    upright_degrees=180,  # the driver's first twelve segments are those farthest from the header
)

BOOST = BoughtModule(
    source="adafruit/Adafruit-TPS61023-PCB at 82b5a33: Adafruit TPS61023.brd",
    corners=(Point(0, 0), Point(11.43, 17.78)),
    pins=_header("En 5V GND Vin", Point(9.525, 2.54), Point(-PITCH, 0)),
    holes=(),
    hole_diameter=0,
    gap=2.5,
    thickness=1.6,
    face_height=4.5,
    face_corners=(Point(1.183, 6.263), Point(6.183, 11.263)),
)

PICO = BoughtModule(
    source="The Pico's datasheet, as the Pico 2 has its outline; from the middle of the board with USB upwards",
    corners=(Point(-10.5, -25.5), Point(10.5, 25.5)),
    pins=_header(
        "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15",
        Point(-8.89, 24.13),
        Point(0, -PITCH),
    )
    + _header(
        "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND VSYS VBUS",
        Point(8.89, -24.13),
        Point(0, PITCH),
    ),
    holes=(),
    hole_diameter=0,
    gap=SOCKETED,
    thickness=1.0,
    face_height=2.7,
    face_corners=(Point(-4, 21.2), Point(4, 26.8)),  # the USB socket
    footprint_origin=Point(-8.89, 24.13),
)
BOOTSEL = Point(-3.5, 13.5)  # the Pico's button

MODULES = {"U1": PICO, "U3": BOOST, "U4": SCREEN, "U5": RACK, "U6": RACK, "U7": BAR}
