"""The guide's pictures of the case, lit up as the simulator shows a real game."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import numpy as np
from manifold3d import Manifold
from PIL import Image, ImageDraw, ImageFont

from twinplay_host.picture.case import CASE_COLOURS, CREAM, INK, YELLOW
from twinplay_host.picture.consoles import draw_table
from twinplay_host.picture.layout import TRUE_TO_SCALE
from twinplay_host.script.player import ScriptPlayer
from twinplay_host.tiers.board.unit import BoardUnit
from twinplay_host.tiers.local import LocalTable
from twinplay_kit.case import hood, lid
from twinplay_kit.case.base import floor_pose
from twinplay_kit.case.contents import contents
from twinplay_kit.case.fittings import CAP_TOP, SHEET
from twinplay_kit.case.meshes import Array
from twinplay_kit.case.plan import CEILING, PIXEL_WINDOW, CasePlan
from twinplay_kit.case.render import PAPER, Body, Viewpoint, render
from twinplay_kit.case.solids import around, block, grown

Value = TypeVar("Value")

GAME = ["squares"] + [
    line
    for picker, other, square in ("ab5", "ba1", "ab3", "ba7")
    for line in (f"{picker} pick {square}", f"{other} answer right", f"{picker} agree")
]
SIDES = {"Front": (0, 12), "Back": (180, 12), "Left": (-90, 8), "Right": (90, 8), "Top": (0, 89), "Bottom": (180, -70)}
#: How far each layer rises in the exploded view, by the start of a body's name. The rest stays with the board.
RISES = {"hood": 320, "lid": 285, "key": 205, "diffuser": 205, "spacer": 40, "base": -105, "cells": -205}
RISES |= {"door": -245, "screws": -185} | dict.fromkeys(("U4", "U5", "U6", "U7"), 85)
LABELS = {"hood": "Hood", "lid": "Lid", "key A": "Keys and diffuser", "U7": "Rack, bar, screen", "board": "Board"}
LABELS |= {"spacer 1 of U7": "Spacers", "base": "Base", "screws": "Screws", "cells": "Cells", "door": "Door"}
_LIGHT, _DARK = CASE_COLOURS["a"][2], CASE_COLOURS["a"][0]
_COLOURS = {"lid": _DARK, "hood": _LIGHT, "base": "#566070", "door": "#667080", "key": CREAM, "diffuser": "#e8e8e4"}
_COLOURS |= {"spacer": "#f0a818", "board": "#2c7a44", "screws": "#b8bcc4", "door screw": "#b8bcc4", "LED": "#f0f0f0"}
_COLOURS |= {"C": "#d8a040", "D": "#c06040", "R": "#c8b088", "F": "#d8a040", "J3": "#40a060", "U1": "#2c7a44"}
_COLOURS |= dict.fromkeys(("U3", "U4", "U5", "U6", "U7"), "#24488c") | {f"key {key}": YELLOW for key in "ABCD"}


def pictures(plan: CasePlan, printed: dict[str, Manifold]) -> Iterator[tuple[str, Image.Image]]:
    bodies = _bodies(plan, printed)
    standing = [replace(body, pose=np.linalg.inv(floor_pose(plan))) for body in bodies.values()]
    yield "assembled.png", render(standing, Viewpoint(17, 33), (1100, 1000), rays=8, table=True)
    apart = [
        replace(body, pose=_raised(_by_name(RISES, name, 0)), label=LABELS.get(name, ""))
        for name, body in bodies.items()
    ]
    yield "exploded.png", render(apart, Viewpoint(30, 24), (1000, 1700), rays=4)
    in_lid = (body for name, body in bodies.items() if name.startswith(("lid", "key", "diffuser")))
    face_down = [replace(body, pose=np.diag([-1.0, 1, -1, 1])) for body in in_lid]
    yield "lid-inside.png", render(face_down, Viewpoint(10, 58), (700, 700), rays=6)
    sheet, width, height = Image.new("RGB", (1560, 960), PAPER), 520, 480
    for index, (name, view) in enumerate(SIDES.items()):
        side = render(standing, Viewpoint(*view), (width, height), rays=4)
        ImageDraw.Draw(side).text((10, 6), name, INK, ImageFont.load_default(18))
        sheet.paste(side, (index % 3 * width, index // 3 * height))
    yield "sides.png", sheet


def _by_name(table: dict[str, Value], name: str, otherwise: Value) -> Value:
    """The entry for the longest start of the name."""
    starts = [start for start in table if name.startswith(start)]
    return table[max(starts, key=len)] if starts else otherwise


def _raised(height: float) -> Array:
    pose = np.eye(4)
    pose[2, 3] = height
    return pose


def _bodies(plan: CasePlan, printed: dict[str, Manifold]) -> dict[str, Body]:
    solids = {name: solid for name, solid in (printed | contents(plan)).items() if not name.endswith(" legs")}
    bodies = {
        name: Body(solid, "#24262c" if name.endswith((" socket", " face")) else _by_name(_COLOURS, name, "#24262c"))
        for name, solid in solids.items()
    }
    for key in plan.keys:
        legend, cap = printed[f"key {key}"].split_by_plane((0, 0, 1), CAP_TOP + 0.01)
        bodies[f"key {key}"] = replace(bodies[f"key {key}"], solid=cap)
        bodies[f"key {key} legend"] = Body(legend, INK)
    bodies["lid paint"], bodies["hood paint"] = (Body(part.words(plan, 0.45), CREAM) for part in (lid, hood))
    sheet, cells = printed["diffuser"].split_by_plane((0, 0, 1), CEILING - 0.2 - SHEET)
    bodies["diffuser"], bodies["diffuser cells"] = replace(bodies["diffuser"], solid=sheet), Body(cells, "#39414f")
    shine = _shining(plan)
    for display in plan.displays:
        top = display.module.gap + display.module.thickness + display.module.face_height
        area = display.lit if display is plan.screen else grown(display.face, -0.1)
        bodies[f"{display.footprint.reference} light"] = Body(block(area, top, top + 0.02), INK, shine)
    for number, at in enumerate(plan.pixels):
        if shine(np.array([[at.x, -at.y, 0]])).max() > 128:
            square = block(around(at, PIXEL_WINDOW), CEILING - 0.2, CEILING - 0.1)
            bodies[f"diffuser light {number}"] = Body(square, INK, shine)
    return bodies


def _shining(plan: CasePlan) -> Callable[[Array], Array]:
    """The colour at each point of the console, from the simulator's picture of it."""
    with tempfile.TemporaryDirectory() as drive:
        table = LocalTable(BoardUnit, Path(drive))
        player = ScriptPlayer(table, Path(drive))
        player.start()
        for line in (*GAME, "a press #", "wait 3000"):
            player.play(line)
        pixels = np.asarray(draw_table(table))
        table.close()
    corner, scale = TRUE_TO_SCALE.case_box(0), TRUE_TO_SCALE.scale

    def colours(points: Array) -> Array:
        across = corner.left + (points[:, 0] - plan.outside.left) * scale
        down = corner.top + (-points[:, 1] - plan.outside.top) * scale
        return np.array(pixels[down.astype(int), across.astype(int)], float)

    return colours
