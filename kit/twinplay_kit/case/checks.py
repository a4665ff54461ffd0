"""What can be known of the case without printing it. Each check gives its faults, as sentences."""

import itertools
import math
from collections.abc import Iterator

import numpy as np
import trimesh
from manifold3d import Manifold

from twinplay_kit.board import Bounds, Point
from twinplay_kit.case.base import floor_pose
from twinplay_kit.case.contents import contents, plugs_and_pin
from twinplay_kit.case.fittings import CAP_TOP, LEGEND_HEIGHT
from twinplay_kit.case.meshes import Array, RayTarget, as_mesh
from twinplay_kit.case.plan import CEILING, KEY_TRAVEL, KEY_WIDTH, PIXEL_WINDOW, PLUNGER_WIDTH, TOP, CasePlan
from twinplay_kit.case.solids import around, block, grown, union

BED = 220.0
STEEPEST_DEGREES = 45  # from upright
LONGEST_BRIDGE = 15.0
TOUCHING = 0.01  # cubic mm: solids that only touch still overlap by rounding
OFF_CENTRE = 0.25
#: Eyes, as (across from the middle, from the back of the console towards its player, above the table).
OPPONENT_EYES = [(across, -550, 450) for across in (-150, 0, 150)]
PLAYER_EYES = [(0, 400, 300), (0, 350, 450)]


def printing_faults(name: str, mesh: trimesh.Trimesh) -> Iterator[str]:
    if not mesh.is_volume:
        yield f"{name} is not watertight"
    if mesh.extents.max() > BED:
        yield f"{name} is {mesh.extents.max():.0f} mm long, and the bed is {BED:.0f}"
    if len(loose := _unsupported(mesh)):
        yield f"{name} needs support at {loose[0].round(1).tolist()}"


def _unsupported(mesh: trimesh.Trimesh) -> Array:
    """Points on faces that overhang too far, unless they are on a short, level bridge with a wall at each end."""
    down = -mesh.face_normals[:, 2]
    off_bed = mesh.triangles[:, :, 2].max(axis=1) > mesh.bounds[0, 2] + 0.01
    steep = (down > math.sin(math.radians(STEEPEST_DEGREES + 0.5))) & off_bed & (mesh.area_faces > 0.01)
    weights = np.array([[4, 1, 1], [1, 4, 1], [1, 1, 4], [2, 2, 2]]) / 6
    points: Array = (weights @ mesh.triangles[steep]).reshape(-1, 3)
    if not len(points):
        return points
    target, bridged, step = RayTarget(mesh), np.zeros(len(points), bool), np.array([0, 0, 0.05])
    for angle in np.radians([0, 45, 90, 135]):
        ways = [side * np.array([math.cos(angle), math.sin(angle), 0]) for side in (1, -1)]
        to_wall = np.array([target.cast(points - step, way)[1] for way in ways])
        of_roof = np.array([target.cast(points + step, way)[1] for way in ways])
        bridged |= (to_wall.sum(axis=0) <= LONGEST_BRIDGE) & (of_roof >= to_wall).all(axis=0)
    level = np.repeat(down[steep] > 0.999, len(weights))
    return np.compress(~(bridged & level), points, axis=0)


def collisions(plan: CasePlan, printed: dict[str, Manifold]) -> Iterator[str]:
    """Of each printed piece with every other, and with all that is bought, with the keys up and pressed."""
    bought = contents(plan) | plugs_and_pin(plan)
    pairs = [*itertools.combinations(printed.items(), 2), *itertools.product(printed.items(), bought.items())]
    pairs += [(("cells", bought["cells"]), each) for each in bought.items() if each[0] != "cells"]
    for key, at in plan.keys.items():
        pressed = printed[f"key {key}"].translate((0, 0, -KEY_TRAVEL))
        pressed -= block(around(at, PLUNGER_WIDTH), 0, TOP)  # the plunger goes down with it
        others = (each for each in (printed | bought).items() if each[0] != f"key {key}")
        pairs += [((f"key {key}, pressed,", pressed), each) for each in others]
    for (name, solid), (other_name, other) in pairs:
        if _near(solid, other) and (shared := solid ^ other).volume() > TOUCHING:
            x, y, z, *_ = shared.bounding_box()
            yield f"{name} collides with {other_name} at ({x:.1f}, {-y:.1f}, {z:.1f})"


def _near(one: Manifold, other: Manifold) -> bool:
    a, b = one.bounding_box(), other.bounding_box()
    return all(a[axis] < b[axis + 3] and b[axis] < a[axis + 3] for axis in range(3))


def window_faults(plan: CasePlan, lid: Manifold) -> Iterator[str]:
    """Measures the holes in the finished lid against what the board puts under them."""
    rings = lid.slice(CEILING + 0.3).to_polygons()
    holes = [Bounds.around(Point(x, -y) for x, y in ring) for ring in rings]
    wanted = {"the screen": plan.screen.lit, "the rack": plan.rack, "the bar": plan.bar.face}
    wanted |= {f"key {key}": around(at, KEY_WIDTH) for key, at in plan.keys.items()}
    wanted |= {f"pixel {number}": around(at, PIXEL_WINDOW - 1) for number, at in enumerate(plan.pixels, 1)}
    wanted["the piezo"] = around(plan.piezo, 1)
    for name, box in wanted.items():
        hole = min(holes, key=lambda each: math.dist(each.centre, box.centre) + abs(each.width - box.width))
        if (off := math.dist(hole.centre, box.centre)) > OFF_CENTRE:
            yield f"the window for {name} is {off:.1f} mm off"
        elif hole.width < box.width or hole.height < box.height:
            yield f"the window for {name} is too small"


def sight_faults(plan: CasePlan, printed: dict[str, Manifold]) -> Iterator[str]:
    """The opponent sees nothing of the screen or the keys, and the player sees all of them and of the lights."""
    target = RayTarget(as_mesh(union(printed.values())))
    secret = {"screen": (plan.screen.lit, CEILING - 0.7)}
    secret["pad"] = (grown(Bounds.around(plan.keys.values()), KEY_WIDTH / 2), CAP_TOP + LEGEND_HEIGHT + 0.1)
    lights = {"rack": (plan.rack_lit, TOP), "bar": (plan.bar.lit, TOP), "grid": (Bounds.around(plan.pixels), TOP + 0.1)}

    def seen(box: Bounds, z: float, eye: tuple[int, int, int]) -> list[bool]:
        xs, ys = np.linspace(box.left, box.right, 9), np.linspace(box.top, box.bottom, 9)
        points = np.array([(x, -y, z) for x in xs for y in ys])
        eye_position = floor_pose(plan)[:3] @ (plan.outside.centre.x + eye[0], -eye[1], eye[2], 1)
        return list(target.cast(points, eye_position - points)[0] < 0)

    for name, (box, z) in secret.items():
        if any(any(seen(box, z, eye)) for eye in OPPONENT_EYES):
            yield f"the opponent can see the {name}"
    for name, (box, z) in (secret | lights).items():
        if not all(all(seen(box, z, eye)) for eye in PLAYER_EYES):
            yield f"the player cannot see all of the {name}"


def fitting_faults(plan: CasePlan, printed: dict[str, Manifold]) -> list[str]:
    return [*collisions(plan, printed), *window_faults(plan, printed["lid"]), *sight_faults(plan, printed)]
