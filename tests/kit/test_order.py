"""The files that people order from are those of today's design."""

import re
import shutil
import zipfile
from pathlib import Path

import pytest

from twinplay_kit import outputs
from twinplay_kit.board import BOARD_FILE, KIT, read_board
from twinplay_kit.parts import as_csv, costs, list_parts

GUIDE = Path(__file__).parents[2] / "docs" / "make" / "build.md"


@pytest.fixture(scope="module")
def board():
    return read_board()


@pytest.fixture
def kit(tmp_path):
    for folder in ("board", "order"):
        shutil.copytree(KIT / folder, tmp_path / folder)
    return tmp_path


def test_the_outputs_are_not_stale(board):
    assert outputs.stale_files() == [], "run `make kit`"
    assert (outputs.ORDER / "parts.csv").read_text("utf-8") == as_csv(list_parts(board)), "run `make kit`"


def test_a_changed_design_or_a_missing_output_is_stale(kit):
    with (kit / "board/twinplay.kicad_sch").open("a") as schematic:
        schematic.write("\n")
    (kit / "order/twinplay-gerbers.zip").unlink()
    assert outputs.stale_files(kit) == ["board/twinplay.kicad_sch", "order/twinplay-gerbers.zip"]


def test_the_zip_drills_a_hole_for_every_pad(board):
    with zipfile.ZipFile(outputs.ORDER / "twinplay-gerbers.zip") as archive:
        drills = "".join(archive.read(name).decode() for name in archive.namelist() if name.endswith(".drl"))
    holes = [(float(x), board.outline.height - float(y)) for x, y in re.findall(r"^X([\d.]+)Y([\d.]+)$", drills, re.M)]
    pads = [pad.at for footprint in board.footprints.values() for pad in footprint.pads]
    assert len(pads) > 250
    assert [pad for pad in pads if not any(abs(pad.x - x) + abs(pad.y - y) < 0.01 for x, y in holes)] == []


def test_every_part_has_a_maker_a_number_and_a_price(board):
    assert [part for part in list_parts(board) if not (part.maker and part.number and part.dollars > 0)] == []


def test_the_guide_gives_the_costs_of_the_parts_list(board):
    row = next(line for line in GUIDE.read_text("utf-8").splitlines() if line.startswith("| [The kit]"))
    assert re.findall(r"\$(\d+)", row) == [str(5 * round(cost / 5)) for cost in costs(list_parts(board))]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("kicad-cli"), reason="needs KiCad 9")
def test_kicad_refuses_a_board_that_differs_from_its_schematic(kit):
    schematic = kit / "board" / outputs.SCHEMATIC.name
    schematic.write_text(schematic.read_text("utf-8").replace('"SCREEN_CS"', '"SCREEN_DC"', 1), "utf-8")
    with pytest.raises(SystemExit, match="label"):
        outputs.check(schematic, kit)
    with pytest.raises(SystemExit, match="net_conflict"):
        outputs.check(kit / "board" / BOARD_FILE.name, kit)
