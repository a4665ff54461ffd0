"""The case fits the board and prints, and its checks fail when it would not."""

import dataclasses
import re
import shutil

import pytest
from manifold3d import Manifold

from twinplay_host.picture import dimensions
from twinplay_kit.board import Bounds, Point, read_board
from twinplay_kit.case import checks, hood, lid, meshes, outputs
from twinplay_kit.case.assembly import pieces, plates
from twinplay_kit.case.plan import CEILING, KEY_WIDTH, PIXEL_WINDOW, CasePlan
from twinplay_kit.case.solids import around, block, rod


@pytest.fixture(scope="module")
def plan():
    return CasePlan(read_board())


@pytest.fixture(scope="module")
def made(plan):
    return pieces(plan)


@pytest.fixture(scope="module")
def printed(made):
    return {name: piece.solid for name, piece in made.items()}


@pytest.fixture(scope="module")
def shapes(made):
    return plates(made.values())


def moved(plan, reference, across=0, along=0):
    """The plan of a board on which one part lies elsewhere."""

    def shift(point):
        return Point(point.x + across, point.y + along)

    part = plan.board.footprints[reference]
    part = dataclasses.replace(
        part,
        placement=dataclasses.replace(part.placement, origin=shift(part.placement.origin)),
        pads=tuple(dataclasses.replace(pad, at=shift(pad.at)) for pad in part.pads),
        body=around(shift(part.body.centre), part.body.width, part.body.height),
    )
    return CasePlan(dataclasses.replace(plan.board, footprints=plan.board.footprints | {reference: part}))


def test_the_case_fits_the_board(plan, printed):
    assert checks.fitting_faults(plan, printed) == []


def test_each_piece_is_one_solid(printed):
    assert [name for name, solid in printed.items() if len(solid.decompose()) != 1] == []


def test_every_committed_file_prints(shapes):
    paths = sorted(outputs.CASE.glob("*.3mf"))
    assert {path.stem for path in paths} == set(shapes)
    assert [fault for path in paths for fault in checks.printing_faults(path.name, meshes.load(path))] == []


def test_the_outputs_are_not_stale(shapes):
    assert outputs.stale_files(shapes) == [], "run `make kit-case`"


def test_a_part_moved_on_the_board_or_a_missing_picture_is_stale(plan, made, tmp_path):
    folder = shutil.copytree(outputs.CASE, tmp_path / "case")
    (folder / "exploded.png").unlink()
    new_lid = dataclasses.replace(made["lid"], solid=lid.lid(moved(plan, "BZ1", along=0.1)))
    assert outputs.stale_files(plates([new_lid]), folder) == ["exploded.png", "lid.3mf"]


@pytest.mark.parametrize(
    ("reference", "name"), [("U4", "the screen"), ("U7", "the bar"), ("SW6", "key 5"), ("LED9", "pixel 9")]
)
def test_a_shifted_window_is_found(plan, printed, reference, name):
    faults = checks.window_faults(moved(plan, reference, across=0.5), printed["lid"])
    assert list(faults) == [f"the window for {name} is 0.5 mm off"]


def test_the_window_follows_the_board(plan):
    other = moved(plan, "U4", across=-2)
    followed = lid.lid(other)
    assert list(checks.window_faults(other, followed)) == []
    assert list(checks.window_faults(plan, followed)) == ["the window for the screen is 2.0 mm off"]


@pytest.mark.parametrize(
    ("reference", "across", "along", "collision"),
    [
        ("U5", -1, 0, "lid collides with U5 face"),
        ("J2", 0, 1, "base collides with right plug"),
        ("U1", 2, 0, "base collides with USB plug"),
        ("SW17", 0, 3, "base collides with SW17"),
        ("J3", 20, 0, "cells collides with J3"),
    ],
)
def test_a_collision_is_found(plan, printed, reference, across, along, collision):
    other = moved(plan, reference, across, along)
    assert any(fault.startswith(collision) for fault in checks.collisions(other, printed))


def test_a_key_that_collides_only_when_pressed_is_found(plan, printed):
    foot = block(around(plan.keys["5"], 10), 4.4, 6) - block(around(plan.keys["5"], 6), 0, 9)
    (fault,) = checks.collisions(plan, printed | {"key 5": printed["key 5"] + foot})
    assert fault.startswith("key 5, pressed, collides with SW6")


def test_a_hood_that_hides_too_little_or_too_much_is_found(plan, printed, monkeypatch):
    roof = block(Bounds(0, 0, 140, 130), CEILING + 50, CEILING + 52)
    assert "the player cannot see all of the screen" in checks.sight_faults(plan, printed | {"roof": roof})
    monkeypatch.setattr(hood, "HEIGHT", 60)
    assert list(checks.sight_faults(plan, printed | {"hood": hood.hood(plan)})) == ["the opponent can see the pad"]


def arch(span):
    return Manifold.cube((span + 4, 5, 10)) - Manifold.cube((span, 5, 8)).translate((2, 0, 0))


@pytest.mark.parametrize(
    ("solid", "fault"),
    [
        (arch(12), None),
        (arch(20), "needs support"),
        (arch(12) ^ Manifold.cube((6, 5, 10)), "needs support"),
        (rod(Point(0, 0), 10, 0, 5, 19), None),
        (rod(Point(0, 0), 10, 0, 5, 22), "needs support"),
        (rod(Point(0, 0), 12, 0, 9) - rod(Point(0, 0), 7, 0, 4) - rod(Point(0, 0), 6, 0, 9), "needs support"),
        (Manifold.cube((221, 5, 5)), "the bed is 220"),
    ],
    ids=["bridge", "long bridge", "ledge", "steep cone", "shallow cone", "counterbore", "too long"],
)
def test_what_would_not_print_is_found(solid, fault):
    faults = list(checks.printing_faults("it", meshes.as_mesh(solid)))
    assert [fault in each for each in faults] == [True] if fault else faults == []


def test_a_hole_in_a_mesh_is_found():
    mesh = meshes.as_mesh(Manifold.cube((5, 5, 5)))
    mesh.faces = mesh.faces[1:]
    assert list(checks.printing_faults("it", mesh)) == ["it is not watertight"]


def test_the_simulator_draws_each_part_where_the_board_has_it(plan):
    def outline(box):
        middle = (box.centre.x - plan.outside.left, box.centre.y - plan.outside.top)
        return pytest.approx((*middle, box.width, box.height), abs=0.02)

    boxes = (plan.outside, plan.rack, plan.bar.face, plan.screen.lit, plan.board.footprints["BZ1"].body)
    assert [outline(box) for box in boxes] == [
        dimensions.CASE,
        dimensions.RACK,
        dimensions.BAR,
        dimensions.SCREEN,
        dimensions.PIEZO,
    ]
    assert [outline(around(at, PIXEL_WINDOW)) for at in plan.pixels] == dimensions.PIXELS
    assert {key: outline(around(at, KEY_WIDTH)) for key, at in plan.keys.items()} == dimensions.KEY_CAPS
    edges = [y - plan.outside.top for y in (plan.power.y, *(jack.centre.y for jack in plan.jacks))]
    assert [plan.radius, *edges] == pytest.approx(
        [dimensions.CORNER_RADIUS, dimensions.POWER_Y, dimensions.JACK_Y, dimensions.JACK_Y]
    )


def test_the_manual_gives_the_slicers_estimates():
    rows = [line.split(",") for line in (outputs.CASE / outputs.ESTIMATES).read_text("utf-8").splitlines()[1:]]
    grams, hours = sum(int(row[1]) for row in rows), sum(int(row[2]) for row in rows) / 60
    stated = re.search(r"about (\d+) g and (\d+) hours", (outputs.CASE / "README.md").read_text("utf-8"))
    assert (int(stated[1]), int(stated[2])) == (pytest.approx(grams, abs=10), pytest.approx(hours, abs=1))


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("prusa-slicer"), reason="needs PrusaSlicer")
def test_the_slicer_refuses_a_piece_that_starts_in_the_air(tmp_path):
    meshes.save(Manifold.cube((9, 9, 2)) + Manifold.cube((9, 9, 2)).translate((0, 0, 5)), tmp_path / "floating.3mf")
    with pytest.raises(SystemExit, match="does not slice"):
        outputs.slice_file(tmp_path / "floating.3mf")
