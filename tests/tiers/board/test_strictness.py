"""Small programs, run as code.py: the virtual board agrees with the real drivers, and refuses what a board would."""

import pytest

from twinplay_host.script.player import ScriptPlayer
from twinplay_host.tiers.board.build import Build
from twinplay_host.tiers.board.unit import BoardUnit, FirmwareCrash
from twinplay_host.tiers.local import LocalTable

IMPORTS = "import board, busio, digitalio, displayio, keypad, microcontroller, pwmio, supervisor, time\n"
PAD = "pad = keypad.KeyMatrix([board.GP10], [board.GP6]); event = keypad.Event()\n"


@pytest.fixture
def run(tmp_path, close_later):
    def run(program, microseconds=100_000, **mistakes):
        (tmp_path / "code.py").write_text(IMPORTS + program)
        table = close_later(LocalTable(lambda kit, now_us: BoardUnit(kit, now_us, Build(**mistakes)), tmp_path))
        table.switch_on("a")
        table.advance(microseconds)
        return table

    return run


@pytest.mark.parametrize(
    ("program", "refusal"),
    [
        ("digitalio.DigitalInOut(board.GP25); digitalio.DigitalInOut(board.LED)", "in use"),
        ("digitalio.DigitalInOut(board.GP2).value = True", "direction is input"),
        ("digitalio.DigitalInOut(board.GP2).colour = 1", "AttributeError"),
        ("busio.SPI(board.GP19, board.GP18)", "Invalid pins"),
        ("busio.SPI(board.GP18, board.GP19); busio.SPI(board.GP2, board.GP3)", "SPI0 peripheral in use"),
        ("busio.SPI(board.GP18, board.GP19).write(b'x')", "requires lock"),
        ("busio.UART(board.GP0, board.GP5, timeout=0)", "Invalid pins"),
        ("uart = busio.UART(board.GP0, board.GP1, timeout=0); uart.deinit(); uart.write(b'x')", "deinitialized"),
        ("busio.I2C(board.GP4, board.GP5)", "Invalid pins"),
        ("busio.I2C(board.GP3, board.GP2)", "No pull up"),
        ("bus = busio.I2C(board.GP5, board.GP4); bus.try_lock(); bus.writeto(0x77, b'x')", "ENODEV"),
        ("pwmio.PWMOut(board.GP14); pwmio.PWMOut(board.GP15, frequency=9)", "Frequency must match"),
        ("pwmio.PWMOut(board.GP14).frequency = 440", "variable_frequency"),
        ("pwmio.PWMOut(board.GP14).duty_cycle = 0.5", "duty_cycle"),
        ("microcontroller.watchdog.timeout = 9", "timeout"),
        ("open('/notes.txt', 'w')", "Read-only"),
        ("import sys; sys.stdin.buffer", "AttributeError"),
        ("import typing", "no module named"),
    ],
)
def test_what_a_board_refuses_is_refused(run, program, refusal):
    with pytest.raises(FirmwareCrash, match=refusal):
        run(program)


def test_i2c_needs_a_backpacks_pull_ups(run):
    with pytest.raises(FirmwareCrash, match="No pull up"):
        run("busio.I2C(board.GP5, board.GP4)", missing_backpacks=(0x70, 0x71, 0x72))


def test_a_full_receive_buffer_drops_bytes(run):
    table = run(
        "uart = busio.UART(board.GP0, board.GP1, baudrate=115200, timeout=0); time.sleep(1); print(uart.read(999))"
    )
    table.inject("a", b"k" * 64 + b"lost")
    table.advance(1_000_000)
    assert table.units["a"].serial.output == f"{b'k' * 64}\n"


def test_a_full_key_queue_drops_events(run):
    table = run(PAD + "time.sleep(9); print(sum(pad.events.get_into(event) for _ in range(99)), pad.events.overflowed)")
    for count in range(80):
        table.units["a"].key("1", count % 2 == 0, table.now_us)
    table.advance(9_000_000)
    assert table.units["a"].serial.output == "64 True\n"


def test_the_ticks_first_wrap_after_65_seconds(run):
    table = run(
        "time.sleep(64.999); print(supervisor.ticks_ms()); time.sleep(0.001); print(supervisor.ticks_ms())", 66_000_000
    )
    assert table.units["a"].serial.output.split() == [str(2**29 - 1), "0"]


def test_a_power_cut_stops_the_program_in_the_middle_of_a_write(run):
    table = run("microcontroller.nvm[0:64] = bytes(64); print('saved')", 400)
    unit = table.units["a"]
    assert table.busy("a")
    table.switch_off("a")
    assert (table.memory("a")[0], table.memory("a")[63], unit.serial.output) == (0, 0xFF, "")


def test_the_chips_read_what_adafruits_own_drivers_write(run):
    table = run(
        """
import fourwire, neopixel
from adafruit_ht16k33.bargraph import Bicolor24
from adafruit_ht16k33.segments import Seg14x4
from adafruit_st7789 import ST7789
bus = busio.I2C(board.GP5, board.GP4)
Seg14x4(bus, (0x70, 0x71)).print("QUARK_57")
bar = Bicolor24(bus, 0x72); bar[0] = bar.LED_RED; bar[13] = bar.LED_GREEN; bar[23] = bar.LED_YELLOW
neopixel.NeoPixel(board.GP22, 9)[1] = 0x102030
wires = fourwire.FourWire(busio.SPI(board.GP18, board.GP19), command=board.GP20, chip_select=board.GP17)
display = ST7789(wires, width=320, height=240, rotation=90, auto_refresh=False)
palette = displayio.Palette(1); palette[0] = 0xF84000
display.root_group = displayio.Group()
display.root_group.append(displayio.TileGrid(displayio.Bitmap(30, 10, 1), pixel_shader=palette, x=5, y=7))
display.refresh()
""",
        3_000_000,
    )
    parts = table.parts("a")
    assert parts.rack == "QUARK_57"
    assert parts.bars == b"\1" + bytes(12) + b"\2" + bytes(9) + b"\3"
    assert parts.pixels[:3] == (0, 0x102030, 0)
    assert (parts.screen().getbbox(), parts.screen().getpixel((5, 7))) == ((5, 7, 35, 17), (0xF8, 0x40, 0))


def test_the_same_seed_gives_the_same_bytes_pictures_and_times(tmp_path):
    def play():
        player = ScriptPlayer(table := LocalTable(BoardUnit, tmp_path, seed=5), tmp_path)
        player.start()
        for line in ("noise 0.01", "squares", "a pick 5", "b answer A"):
            player.play(line)
        outcome = table.now_us, table.sent("a"), table.sent("b"), table.parts("b").screen().tobytes()
        table.close()
        return outcome

    assert play() == play()
