"""A driver's private members are used only where its public ones fall short, and only at an exact version."""

import ast
import importlib.util
import re
import tomllib
from importlib import metadata
from pathlib import Path

import pytest

from twinplay_host import FIRMWARE
from twinplay_host.device.flash.libraries import is_library

BACKPACK = """
import board, busio
from adafruit_ht16k33 import bargraph, segments
from hw.backpacks import Backpack
bus, ours = busio.I2C(board.GP5, board.GP4), Backpack(0x70, is_bar=False)
"""


def private_names(source):
    """Those that it takes from other objects, and those of `self` that it does not define itself."""
    nodes = list(ast.walk(ast.parse(source)))
    attributes = [node for node in nodes if isinstance(node, ast.Attribute) and re.match("_[^_]", node.attr)]
    own = {node.attr for node in attributes if isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "self"}
    own |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    imported = {alias.name for node in nodes if isinstance(node, ast.ImportFrom) for alias in node.names}
    taken = {node.attr for node in attributes if ast.unparse(node.value) != "self" or node.attr not in own}
    return taken | {name for name in imported if name.startswith("_")}


def drivers_reached_into(source):
    """The distributions that it imports, and that have one of the private names which it uses."""
    modules = set(re.findall(r"^\s*(?:from|import) (\w+)", source, re.MULTILINE))
    drivers = {module for module in modules if is_library(module) or module in ("displayio", "busdisplay", "fourwire")}
    for driver in drivers:
        # A name that is taken straight from another driver is that one's, although this may have one like it.
        names = {
            name
            for name in private_names(source)
            if not any(f"{other}.{name}" in source for other in drivers - {driver})
        }
        origin = Path(importlib.util.find_spec(driver).origin)
        paths = origin.parent.glob("*.py") if origin.stem == "__init__" else [origin]
        if names & {word for path in paths for word in re.findall(r"\w+", path.read_text("utf-8"))}:
            yield from metadata.packages_distributions()[driver]


def test_each_driver_whose_private_members_are_used_is_pinned_exactly():
    used = {name for path in FIRMWARE.glob("hw/*.py") for name in drivers_reached_into(path.read_text("utf-8"))}
    assert used == {"adafruit-circuitpython-ht16k33", "adafruit-circuitpython-st7789"}, "show the need for it below"
    dependencies = tomllib.loads((FIRMWARE / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert {f"{name}=={metadata.version(name)}" for name in used} <= set(dependencies)


def test_the_simulator_uses_no_private_member_of_blinkas_displayio():
    simulator = FIRMWARE / "host/twinplay_host/tiers/board"
    for path in (simulator / "unit.py", simulator / "native/graphics.py", simulator / "native/terminal.py"):
        source = path.read_text("utf-8")
        assert not private_names(source) and not re.search(r'"\w+\._', source), path


@pytest.fixture
def run(bench):
    def as_code_py(program):
        bench.write("code.py", program)
        bench.switch_on()
        bench.until(lambda: not bench.unit.running)
        return bench.unit.serial.output

    return as_code_py


def test_the_panels_driver_starts_it_over_three_quarters_of_a_second_later_than_the_chip_needs(run):
    program = """
import adafruit_st7789, board, busio, fourwire, hw.panel, time
bus = fourwire.FourWire(busio.SPI(board.GP18, board.GP19), command=board.GP20, chip_select=board.GP17)
{}
print(time.monotonic())"""
    public = float(run(program.format("adafruit_st7789.ST7789(bus, width=320, height=240, auto_refresh=False)")))
    assert public - float(run(program.format("hw.panel.Panel(bus, None, False)"))) > 0.75


def test_the_only_public_class_that_takes_segments_starts_a_backpack_at_full_brightness(run, bench):
    run(BACKPACK + "segments.Seg14x4(bus, 0x71, auto_write=False); ours.attach(bus)")
    assert (bench.parts.backpacks[0x71].brightness, bench.parts.backpacks[0x70].brightness) == (15, 0)


@pytest.mark.parametrize(
    ("calls", "text"),
    [("driver.show(); driver.blink_rate = 0; driver.brightness = 0.5", "    "), ("ours.restate(7)", "A   ")],
    ids=["public", "private"],
)
def test_no_public_call_restarts_a_backpack_that_has_lost_power(bench, calls, text):
    program = "ours.wanted = (0xF7, 0, 0, 0); ours.attach(bus); driver = ours.driver; import time; time.sleep(1); "
    bench.write("code.py", BACKPACK + program + calls)
    bench.switch_on()
    bench.wait(500)
    bench.parts.fit_backpack(0x70)
    bench.wait(1000)
    assert bench.parts.backpacks[0x70].text == text


def test_the_public_show_makes_a_new_buffer_each_time_which_an_idle_console_must_not(run):
    program = """
ours.attach(bus)
device, sent = ours.driver.i2c_device[0], []
device.write = lambda data: len(data) > 1 and sent.append(data)
ours.driver.show(); ours.driver.show(); ours.restate(7); ours.restate(7)
print(sent[0] is sent[1], sent[2] is sent[3])"""
    assert run(BACKPACK + program) == "False True\n"
