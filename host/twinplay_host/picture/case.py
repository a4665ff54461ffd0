"""Pictures of what does not light up: a console's case with its pad, the switches and the cable."""

import functools
import math
from typing import NamedTuple

from PIL import Image

from twinplay_host.picture import dimensions
from twinplay_host.picture.canvas import SmoothCanvas
from twinplay_host.picture.layout import BEZEL, SWITCH_SIZE, PixelBox, TableLayout

CLOTH = "#e9e3d5"
PRINT = "#5a5548"  # lettering on the cloth
WELL = "#0c0e12"
CASE_COLOURS = {"a": ("#1f7a80", "#14545a", "#3a989c"), "b": ("#c4553c", "#8c3826", "#dc765a")}  # face, edge, rim
CREAM, YELLOW, INK = "#fdf6e4", "#f8d060", "#20242c"  # of the key caps
_KEY_UNITS = 44


class Fitted(NamedTuple):
    rack: bool = True
    bar: bool = True
    pixels: bool = True


def case(layout: TableLayout, name: str, fitted: Fitted) -> Image.Image:
    face, edge, rim = CASE_COLOURS[name]
    mm, radius = layout.scale, dimensions.CORNER_RADIUS * layout.scale
    canvas = SmoothCanvas(layout.case.size)
    canvas.box(layout.case, radius, edge)
    canvas.box(layout.case._replace(height=layout.case.height - round(mm)), radius, rim)
    canvas.box(layout.case.grown(-round(mm)), radius - mm, face)
    lights = ([dimensions.RACK], [dimensions.BAR], dimensions.PIXELS)
    wells = [
        layout.box(outline).grown(1) for group, there in zip(lights, fitted, strict=True) if there for outline in group
    ]
    for well in (*wells, layout.screen.grown(BEZEL)):
        canvas.box(well._replace(top=well.top + 1).grown(1), 1.6 * mm, rim)
        canvas.box(well, 1.4 * mm, WELL)
    for box in layout.keys.values():
        canvas.box(box.grown(2), 3 * mm, edge)
    x, y = layout.at(dimensions.PIEZO.x, dimensions.PIEZO.y)
    for across, down in dimensions.SOUND_HOLES:
        canvas.disc((x + across * mm, y + down * mm), 0.85 * mm, edge)
    canvas.text((x + 28 * mm, y), "TWINPLAY", 6.2 * mm, CREAM, bold=True)
    if not layout.stretch:
        for across in (16, dimensions.CASE.width - 16):
            canvas.text(layout.at(across, dimensions.JACK_Y), "LINK", 4.4 * mm, CREAM, bold=True)
    badge = layout.at(12, dimensions.RACK.y)
    canvas.disc(badge, 4.2 * mm, CREAM)
    canvas.text(badge, name.upper(), 5.6 * mm, edge, bold=True)
    picture = canvas.finish()
    for key, box in layout.keys.items():
        picture.alpha_composite(key_cap(key, False, box.width), box.corner)
    return picture


@functools.lru_cache(64)
def key_cap(key: str, down: bool, width: int = _KEY_UNITS) -> Image.Image:
    top, side = (YELLOW, "#b8922c") if key.isalpha() else (CREAM, "#b8b09a")
    canvas = SmoothCanvas((_KEY_UNITS, _KEY_UNITS), zoom=width / _KEY_UNITS)
    canvas.box(PixelBox(0, 0, _KEY_UNITS, _KEY_UNITS), 7.5, WELL if down else side)
    sunk = 3 * down
    canvas.box(PixelBox(0, sunk, _KEY_UNITS, _KEY_UNITS - 3), 7.5, "#8fe8b4" if down else top)
    x, y = _KEY_UNITS / 2, sunk + (14 if key in dimensions.LEGENDS else 20.5)
    if key == "*":  # the font's own is small and raised
        for spoke in range(3):
            across, along = 7 * math.sin(spoke * math.pi / 3), 7 * math.cos(spoke * math.pi / 3)
            canvas.line([(x - across, y - along), (x + across, y + along)], 2.4, INK)
    else:
        canvas.text((x, y), key, 20 if key in dimensions.LEGENDS else 23, INK, bold=True)
    canvas.text((x, sunk + 31), dimensions.LEGENDS.get(key, ""), 12, INK, bold=True)
    return canvas.finish()


@functools.lru_cache(4)
def power_switch(on: bool, width: int) -> Image.Image:
    """The lever slides away from the player for on."""
    canvas = SmoothCanvas((96, 64), zoom=width / 96)
    canvas.box(PixelBox(6, 4, 18, 56), 8, INK)
    canvas.box(PixelBox(0, 7 if on else 33, 22, 24), 6, "#48d080" if on else CREAM)
    for word, y, chosen in (("ON", 19, on), ("OFF", 45, not on)):
        canvas.text((40, y), word, 18, CREAM if chosen else CREAM + "70", "lm", bold=True)
    return canvas.finish()


@functools.cache
def switch(on: bool) -> Image.Image:
    width, height = SWITCH_SIZE
    canvas = SmoothCanvas((width, height))
    canvas.box(PixelBox(0, 0, width, height), height / 2, "#20242c")
    canvas.box(PixelBox(0, 0, width, height).grown(-1), height / 2, "#48d080" if on else "#39414f")
    canvas.disc((width - 11 if on else 11, 11), 8.5, CREAM)
    canvas.text((15 if on else 31, 11), "on" if on else "off", 11, "#10301c" if on else CREAM, bold=True)
    return canvas.finish()


@functools.lru_cache(8)
def cable(layout: TableLayout, plugged: bool, far_console: bool) -> Image.Image:
    """The first console's end is the one that is pulled out."""
    width = layout.cable.width
    canvas = SmoothCanvas(layout.cable.size)
    level = 16
    plug = PixelBox(0, level - 8, 20, 16) if plugged else PixelBox(30, level + 26, 20, 16)
    start_x, start_y, end_x = plug.right - 1, plug.centre[1], width - 19 if far_console else width + 2
    path = []
    for step in range(41):
        share = step / 40
        ease = (1 - math.cos(math.pi * share)) / 2
        sag = (30 if plugged else 8) * math.sin(math.pi * share) ** 2
        path.append((start_x + (end_x - start_x) * share, start_y + (level - start_y) * ease + sag))
    canvas.line(path, 6, "#2c313a")
    canvas.box(plug, 3, "#4a5260")
    if not plugged:
        canvas.box(PixelBox(0, level - 7, 3, 14), 1, "#2c313a")
        canvas.box(PixelBox(plug.left - 12, plug.top + 5, 12, 6), 1, "#b8922c")
    if far_console:
        canvas.box(PixelBox(width - 20, level - 8, 20, 16), 3, "#4a5260")
    label_y = layout.cable_switch.top - layout.cable.top - 13
    canvas.text((width / 2, label_y), "cable" if plugged else "cable pulled out", 13, PRINT if plugged else "#b02830")
    return canvas.finish()
