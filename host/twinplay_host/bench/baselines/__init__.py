"""The plain programs that the firmware is compared with, run on the same emulated Pico 2. Each is a `code.py`."""

import importlib.util
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from twinplay_host.device import pin_maps
from twinplay_host.device.flash.export import export_firmware
from twinplay_host.device.uf2 import Uf2
from twinplay_host.errors import CheckFailed
from twinplay_host.tiers.board.parts.panel import ST7789, ScreenModel
from twinplay_host.tiers.chip.events import PinEvent
from twinplay_host.tiers.chip.rig import Rig

PATIENCE_US = 20_000_000
SCREEN_PIXELS = 320 * 240
SPI_HZ = {"st7789": 37_500_000, "ili9341": 24_000_000}  # the firmware's defaults
ECHOES = 20
BETWEEN_ECHOES_US = 30_370  # not a whole number of scans, so that the presses fall at every phase of one


@contextmanager
def _rig(
    uf2: Uf2, board: str, program: str, screen: ScreenModel = ST7789, libraries: tuple[str, ...] = (), **given: object
) -> Iterator[Rig]:
    """The drive is the firmware's own, so that the drivers are compiled alike. `given` becomes `given.py`."""
    with tempfile.TemporaryDirectory() as scratch, closing(Rig(uf2, board)) as rig:
        folder = Path(scratch)
        export_firmware(folder, uf2.version)
        for name in libraries:
            spec = importlib.util.find_spec(name)
            assert spec and spec.origin
            if not (folder / "lib" / name).exists():
                shutil.copytree(Path(spec.origin).parent, folder / "lib" / name, ignore=shutil.ignore_patterns("*.pyc"))
        constants = {signal.upper(): pin for signal, pin in pin_maps.load(board).wires().items()} | given
        constants |= {"SCREEN": screen.chip, "SPI_HZ": SPI_HZ[screen.chip]}
        (folder / "given.py").write_text("".join(f"{name} = {value!a}\n" for name, value in constants.items()))
        parts = ("screen", program) if program != "echo" else (program,)
        (folder / "code.py").write_text("".join((Path(__file__).parent / f"{part}.txt").read_text() for part in parts))
        rig.load_drive(folder)
        rig.screen = screen
        yield rig


def _await(rig: Rig, text: str) -> None:
    if not rig.run_until_printed("a", text, PATIENCE_US):
        raise CheckFailed(f"a baseline did not finish on the emulated Pico 2. It printed:\n{rig.printed('a')[-500:]}")


def bare_echo_ms(uf2: Uf2, board: str, call: bytes, answer: bytes) -> float:
    """From a key's contact closing until `call` has crossed the cable and `answer` has been read back: the median."""
    with _rig(uf2, board, "echo", CALL=call, ANSWER=answer) as rig:
        rig.switch_on("b")
        rig.switch_on("a")
        _await(rig, "listening")
        times_us = []
        for _ in range(ECHOES):
            rig.advance(BETWEEN_ECHOES_US)
            pressed_us = rig.now_us
            rig.hold_key("a", "#")
            rig.run(PATIENCE_US, ["a pwm"])
            rig.hold_key("a", None)
            times_us.append(rig.now_us - pressed_us)
        return statistics.median(times_us) / 1000


def labels_ms(uf2: Uf2, board: str, screen: ScreenModel, pages: list[list[str]]) -> list[float]:
    """For each page: setting one `Label` a line to its text, and one full refresh."""
    with _rig(uf2, board, "labels", screen, ("adafruit_display_text",), PAGES=pages) as rig:
        rig.switch_on("a")
        parts, times_ms = rig.parts("a"), []
        assert parts
        for _ in pages:
            _await(rig, "begin")
            began_us, written = rig.picos["a"].latest_us["usb"], parts.panel.pixels_written
            _await(rig, "shown")
            if parts.panel.pixels_written - written != SCREEN_PIXELS:
                raise CheckFailed("the baseline's refresh was not one whole screen")
            times_ms.append((rig.picos["a"].latest_us["screen_data"] - began_us) / 1000)
        return times_ms


def wire_ms(uf2: Uf2, board: str, screen: ScreenModel) -> float:
    """From the command that opens a whole screen of pixels, sent from RAM, until the last of them."""
    began_us = []

    def watch(_: str, event: PinEvent) -> None:
        if event.kind == "screen_command" and event.data == b"\x2c":
            began_us.append(event.us)

    with _rig(uf2, board, "wire", screen) as rig:
        rig.on_event = watch
        rig.switch_on("a")
        _await(rig, "shown")
        return (rig.picos["a"].latest_us["screen_data"] - began_us[-1]) / 1000


def bare_start_ms(uf2: Uf2, board: str, screen: ScreenModel) -> float:
    """From power-on until the screen has been started and filled once."""
    with _rig(uf2, board, "fill", screen) as rig:
        for _ in range(2):  # a new drive's first start also writes boot_out.txt
            rig.switch_off("a")
            began_us = rig.now_us
            rig.switch_on("a")
            _await(rig, "shown")
        return (rig.picos["a"].latest_us["screen_data"] - began_us) / 1000
