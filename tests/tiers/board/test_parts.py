"""The virtual chips, fed plain bytes."""

import random

from twinplay_host.device import pin_maps
from twinplay_host.tiers.board.parts.assembly import Assembly
from twinplay_host.tiers.board.parts.ht16k33 import VirtualBackpack
from twinplay_host.tiers.board.parts.panel import VirtualPanel

START = [(0x11, b""), (0x3A, b"\x55"), (0x36, b"\xa0"), (0x21, b""), (0x29, b"")]
PATCH = [(0x2A, b"\0\x0a\0\x0e"), (0x2B, b"\0\x14\0\x16"), (0x2C, bytes(range(30)))]


def fed(commands, split=lambda data: [data]):
    panel = VirtualPanel()
    for command, data in commands:
        panel.write(False, bytes([command]))
        for piece in split(data):
            panel.write(True, piece)
    return panel.picture()


def test_it_does_not_matter_where_the_spi_bytes_are_split():
    rng = random.Random(0)

    def split(data):
        cuts = sorted(rng.choices(range(len(data) + 1), k=4))
        return [data[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]

    whole = fed(START + PATCH)
    assert whole != fed(START)
    assert all(fed(START + PATCH, split) == whole for _ in range(10))


def test_a_panel_that_misses_any_start_up_command_shows_another_picture():
    whole = fed(START + PATCH)
    assert all(fed(START[:index] + START[index + 1 :] + PATCH) != whole for index in range(len(START)))


def test_a_backpack_is_dark_until_its_oscillator_and_display_are_on():
    backpack = VirtualBackpack()
    for command, text in ((b"\0\xf7\0" + bytes(14), "    "), (b"\x21", "    "), (b"\x81", "A   ")):
        backpack.write(command)
        assert backpack.text == text


def test_the_revision_grows_with_every_change_and_when_a_part_falls_off():
    parts = Assembly(pin_maps.load("raspberry_pi_pico2"))
    for change in (
        lambda: parts.i2c_write(0x70, b"\x21"),
        lambda: parts.remove_backpack(0x70),
        lambda: parts.fit_backpack(0x70),
        lambda: parts.strip.write(b"\1\2\3"),
        lambda: parts.set_tone(440),
        lambda: parts.set_backlight(0.5),
        lambda: parts.panel.write(False, b"\x29"),
    ):
        before = parts.revision
        change()
        assert parts.revision > before
