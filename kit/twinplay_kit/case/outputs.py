"""Checks the case, and then makes everything in kit/case. `make kit` runs this."""

import csv
import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from manifold3d import Manifold
from PIL import ImageOps

from twinplay_kit.board import KIT, read_board
from twinplay_kit.case import meshes
from twinplay_kit.case.assembly import pieces, plates
from twinplay_kit.case.checks import BED, fitting_faults, printing_faults
from twinplay_kit.case.pictures import pictures
from twinplay_kit.case.plan import CasePlan

CASE = KIT / "case"
ESTIMATES = "estimates.csv"
CHECKSUMS = "checksums.txt"
SAME_SHAPE = 0.002  # mm, which is well above the rounding in a file
SLICER_SETTINGS = {
    "bed-shape": f"0x0,{BED}x0,{BED}x{BED},0x{BED}",
    "center": f"{BED / 2},{BED / 2}",
    "layer-height": 0.2,
    "first-layer-height": 0.2,
    "perimeters": 3,
    "top-solid-layers": 4,
    "bottom-solid-layers": 4,
    "fill-density": "15%",
    "fill-pattern": "grid",
    "filament-density": 1.24,
}


def stale_files(shapes: dict[str, Manifold], folder: Path = CASE) -> list[str]:
    """Printable files that differ from the code's shapes, and files changed since the rest were made from them."""
    recorded = (folder / CHECKSUMS).read_text(encoding="utf-8").splitlines()
    stale = {line.split()[1] for line in set(recorded) ^ set(_checksums(folder))}
    return sorted(
        stale | {f"{name}.3mf" for name, shape in shapes.items() if not _holds(folder / f"{name}.3mf", shape)}
    )


def _holds(path: Path, shape: Manifold) -> bool:
    """By what the two do not share, since another machine may cut the same shape into other triangles."""
    if not path.exists():
        return False
    saved = meshes.as_solid(meshes.load(path))
    lumps = [*(saved - shape).decompose(), *(shape - saved).decompose()]
    return all(2 * lump.volume() <= SAME_SHAPE * lump.surface_area() for lump in lumps)


def _checksums(folder: Path) -> list[str]:
    paths = [path for pattern in ("*.3mf", "*.png", ESTIMATES) for path in sorted(folder.glob(pattern))]
    return [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}" for path in paths]


def slice_file(path: Path) -> tuple[int, int]:
    """Grams of PLA and minutes, as PrusaSlicer estimates them at its default speeds."""
    settings = [f"--{name}={value}" for name, value in SLICER_SETTINGS.items()]
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch) / "sliced.gcode"
        command = ["prusa-slicer", "--datadir", scratch, "--export-gcode", *settings, "-o", str(output), str(path)]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode or not output.exists() or "warning" in done.stdout.lower():
            sys.exit(f"{path.name} does not slice cleanly:\n{done.stdout}{done.stderr}")
        notes = dict(re.findall(r"^; (.+?) = (.+)$", output.read_text(encoding="utf-8"), re.MULTILINE))
    time = re.findall(r"(\d+)([dhm])", notes["estimated printing time (normal mode)"])
    minutes = sum(int(count) * {"d": 1440, "h": 60, "m": 1}[unit] for count, unit in time)
    return round(float(notes["total filament used [g]"])), minutes


def _stop_at(faults: list[str]) -> None:
    if faults:
        sys.exit("\n".join(faults))


def main() -> None:
    if not shutil.which("prusa-slicer"):
        sys.exit("prusa-slicer was not found: install PrusaSlicer, and put it on the PATH under that name")
    plan = CasePlan(read_board())
    made = pieces(plan)
    printed, shapes = {name: piece.solid for name, piece in made.items()}, plates(made.values())
    _stop_at(fitting_faults(plan, printed))
    print("Nothing collides, every window lines up, and the hood hides the screen and the pad")
    with tempfile.TemporaryDirectory() as scratch:
        rows = []
        for name, shape in shapes.items():
            path = Path(scratch) / f"{name}.3mf"
            meshes.save(shape, path)
            _stop_at(list(printing_faults(name, meshes.load(path))))
            rows.append((path.name, *slice_file(path)))
            print(f"{path.name} is watertight, needs no support, and slices")
        for name, shape in shapes.items():
            if not _holds(CASE / f"{name}.3mf", shape):  # each saving differs, in its dates and ids
                shutil.copy(Path(scratch) / f"{name}.3mf", CASE)
    with (CASE / ESTIMATES).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([("File", "Grams", "Minutes"), *rows])
    for name, picture in pictures(plan, printed):
        ImageOps.posterize(picture, 6).save(CASE / name, optimize=True)
    (CASE / CHECKSUMS).write_text("\n".join(_checksums(CASE)) + "\n", encoding="utf-8", newline="\n")
    print(f"Made {CASE}")


if __name__ == "__main__":
    main()
