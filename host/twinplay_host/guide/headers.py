"""Where each board's pins are, seen from the top with the USB socket away from you."""

from dataclasses import dataclass

from twinplay_host.device import pins
from twinplay_host.device.pin_maps import BoardMap

GROUND = "GND"
THREE_VOLTS = "3V3"


@dataclass(frozen=True)
class PinHeader:
    left: tuple[str, ...]  # from the USB end; "" where there is no hole
    right: tuple[str, ...]
    five_volts: str
    numbered: bool = False  # counted from 1, down the left and up the right
    true_to_life: bool = True

    def position_of(self, pin: str) -> str:
        if pin == GROUND:
            return "any"
        if not self.true_to_life or pin not in self.left + self.right:
            return ""
        if self.numbered:
            return f"pin {(self.left + self.right[::-1]).index(pin) + 1}"
        side, holes = ("left", self.left) if pin in self.left else ("right", self.right)
        return f"{side} {[hole for hole in holes if hole].index(pin) + 1}"


def _row(names: str) -> tuple[str, ...]:
    return tuple(name.strip("-") for name in names.split())


_PICO = PinHeader(
    _row("GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15"),
    _row("VBUS VSYS GND 3V3_EN 3V3 VREF GP28 AGND GP27 GP26 RUN GP22 GND GP21 GP20 GP19 GP18 GND GP17 GP16"),
    five_volts="VBUS",
    numbered=True,
)
_FEATHER = PinHeader(
    _row("RST 3V3 3V3 GND A0 A1 A2 A3 D24 D25 SCK MOSI MISO RX TX PCS"),
    _row("- - - - BAT EN USB D13 D12 D11 D10 D9 D6 D5 SCL SDA"),
    five_volts="USB",
)
_HEADERS = {"raspberry_pi_pico2": _PICO, "adafruit_feather_rp2350": _FEATHER}


def header_of(board: BoardMap) -> PinHeader:
    """A board that is not listed here is drawn with just the pins that it uses, in no true order."""
    if board.board_id in _HEADERS:
        return _HEADERS[board.board_id]
    used = ["5V", THREE_VOLTS, GROUND, *(pin for signal, pin in board.wires().items() if signal != "led")]
    half = (len(used) + 1) // 2
    return PinHeader(tuple(used[:half]), tuple(used[half:]), five_volts="5V", true_to_life=False)


def hole_for(board: BoardMap, pin: str) -> str:
    """The name on the header of a pin that may have several, as the Pico's A0 is GP26."""
    header, numbers = header_of(board), pins.gpio_numbers(board.board_id)
    same = (hole for hole in header.left + header.right if pin in numbers and numbers.get(hole) == numbers[pin])
    return next(same, pin)
