"""The screens that need none of the art, and the settings for a screen's glass."""

import re
from dataclasses import replace

import pytest

from twinplay.selftest.plain_page import COLUMNS, GOLD, RED, wrap
from twinplay_host import FIRMWARE
from twinplay_host.device.flash.plan import NOTICE
from twinplay_host.tiers.board.build import Build
from twinplay_host.tiers.board.parts.panel import ILI9341, ST7789

SWATCHES = {(14, 183): (0, 0, 0), (90, 183): (248, 252, 248), (166, 183): (248, 0, 0), (242, 183): (0, 0, 248)}


def holds(picture, colour):
    shown = (colour >> 16 & 0xF8, colour >> 8 & 0xFC, colour & 0xF8)
    return shown in [each for _, each in picture.getcolors(1 << 16)]


def restart(bench, **build):
    bench.build = Build(**build)
    bench.switch_on()


def colour_picture(bench, screen):
    restart(bench, screen=screen)
    bench.unit.key("1", True, 0)
    bench.until(lambda: "BLACK" in bench.text and bench.parts.backlight)
    return {point: bench.parts.screen().getpixel(point) for point in SWATCHES}


@pytest.mark.parametrize("usual", [ST7789, ILI9341], ids=lambda module: module.chip)
def test_the_self_test_names_the_settings_that_put_odd_glass_right(bench, usual):
    settings = f'TWINPLAY_SCREEN = "{usual.chip}"\n'
    bench.write("settings.toml", settings)
    odd = replace(usual, needs_inversion=not usual.needs_inversion, is_bgr=not usual.is_bgr)
    assert colour_picture(bench, odd)[14, 183] == (248, 252, 248)
    settings += re.search(r"BLACK looks white\? +Set (.*)", bench.text)[1] + "\n"
    bench.write("settings.toml", settings)
    assert colour_picture(bench, odd)[166, 183] == (0, 0, 248)
    bench.write("settings.toml", settings + re.search(r"RED looks blue\? +Set (.*)", bench.text)[1])
    assert colour_picture(bench, odd) == SWATCHES


def test_a_console_whose_art_is_damaged_says_so_on_its_screen_and_can_test_itself(bench):
    bench.expect_crashes = True
    for path in (FIRMWARE / "lib/twinplay/content/data").glob("art*"):
        bench.write(path.relative_to(FIRMWARE), "junk")
    bench.switch_on()
    bench.until(lambda: "ArtError" in bench.text and bench.parts.backlight)
    assert holds(bench.parts.screen(), RED) and holds(bench.parts.screen().crop((0, 40, 320, 60)), GOLD)
    assert bench.self_test()["pad"]["status"] == "ok"
    bench.ask("q")
    bench.until(lambda: "ArtError" in bench.text)
    bench.press("B")
    bench.until(lambda: "Start afresh?" in bench.text)


@pytest.mark.parametrize("screen", [ST7789, ILI9341], ids=lambda module: module.chip)
def test_an_unfinished_flash_says_so_upright_and_in_true_colours(bench, screen):
    bench.write("code.py", NOTICE.decode())
    bench.write("settings.toml", f'TWINPLAY_SCREEN = "{screen.chip}"\n')
    restart(bench, screen=screen)
    bench.wait(1500)
    picture = bench.parts.screen()
    assert holds(picture.crop((0, 0, 4, 4)), RED), bench.unit.serial.output
    assert holds(picture.crop((76, 128, 88, 152)), GOLD)
    assert bench.parts.backlight == 1


def test_any_cause_can_be_shown():
    lines = wrap("MemoryError:  größer\n" + "x" * 60)
    assert lines[0] == "MemoryError: gr??er" and max(map(len, lines)) == COLUMNS


def test_a_script_plays_on_either_screen_with_the_same_picture(command, tmp_path):
    for chip in ("st7789", "ili9341"):
        (tmp_path / "script").write_text(f"wait 2000\nshot {tmp_path / chip}.png\n")
        command("run", tmp_path / "script", "--screen", chip)
    assert (tmp_path / "st7789.png").read_bytes() == (tmp_path / "ili9341.png").read_bytes()
