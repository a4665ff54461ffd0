"""Every printed piece where it sits in the console, and the same pieces laid out for the printer."""

from collections.abc import Iterable
from dataclasses import dataclass

from manifold3d import Manifold

from twinplay_kit.case import base, fittings, hood, lid
from twinplay_kit.case.plan import TILT_DEGREES, CasePlan
from twinplay_kit.case.solids import union

_PLATE_GAP = 4.0
_PLATE_COLUMNS = 5


@dataclass(frozen=True)
class Piece:
    file: str  # pieces that print together share a file
    solid: Manifold
    turn: float = 0  # degrees about x that lay it on the bed


def pieces(plan: CasePlan) -> dict[str, Piece]:
    made = {
        "lid": Piece("lid", lid.lid(plan), 180),
        "base": Piece("base", base.base(plan), TILT_DEGREES),
        "door": Piece("door", base.door(plan), TILT_DEGREES),
        "hood": Piece("hood", hood.hood(plan), -90 - hood.LEAN_DEGREES),
        "diffuser": Piece("diffuser", fittings.diffuser(plan), 180),
    }
    for key, at in plan.keys.items():
        made[f"key {key}"] = Piece("letter-keys" if key.isalpha() else "number-keys", fittings.key_cap(key, at))
    for display in plan.displays:
        for number, at in enumerate(display.holes, 1):
            spacer = fittings.spacer(display.module, at)
            made[f"spacer {number} of {display.footprint.reference}"] = Piece("spacers", spacer, -90)
    return made


def plates(made: Iterable[Piece]) -> dict[str, Manifold]:
    """What each printable file holds."""
    turned: dict[str, list[Manifold]] = {}
    for piece in made:
        turned.setdefault(piece.file, []).append(piece.solid.rotate((piece.turn, 0, 0)))
    return {file: _laid_out(solids) for file, solids in turned.items()}


def _laid_out(solids: list[Manifold]) -> Manifold:
    bounds = [solid.bounding_box() for solid in solids]
    across, along = (max(each[axis + 3] - each[axis] for each in bounds) + _PLATE_GAP for axis in (0, 1))
    placed = []
    for index, (solid, (x, y, z, *_)) in enumerate(zip(solids, bounds, strict=True)):
        row, column = divmod(index, _PLATE_COLUMNS)
        placed.append(solid.translate((column * across - x, row * along - y, -z)))
    return union(placed).simplify(0.005)
