"""The lid, which prints on its face."""

from manifold3d import Manifold

from twinplay_host.picture.dimensions import SOUND_HOLES
from twinplay_kit.board import Bounds, Point
from twinplay_kit.case import hood
from twinplay_kit.case.fittings import diffuser_outline
from twinplay_kit.case.lettering import lettering
from twinplay_kit.case.plan import (
    CEILING,
    ENGRAVING,
    KEY_GUIDE,
    KEY_RADIUS,
    KEY_WIDTH,
    PILOT_HOLE,
    PIXEL_WINDOW,
    PLAY,
    SEAM,
    TOP,
    WALL,
    CasePlan,
)
from twinplay_kit.case.ports import LIP_HEIGHT, LIP_WIDTH, side_openings
from twinplay_kit.case.solids import SLIVER, around, block, grown, loft, overlay, prism, rectangle, rod, union

CHAMFER = 1.8
POST = 6.2  # the board keeps 6.4 clear round each screw
SCREEN_MARGIN = 1.6  # of glass that shows round the picture


def lid(plan: CasePlan) -> Manifold:
    edge, face = rectangle(*plan.outline()), rectangle(*plan.outline(CHAMFER))
    shell = loft((edge, SEAM), (edge, TOP - CHAMFER * 1.2), (face, TOP))
    shell -= prism(rectangle(*plan.outline(WALL)), 0, CEILING)
    shell -= prism(rectangle(*plan.outline(WALL - LIP_WIDTH - 0.2)), 0, SEAM + LIP_HEIGHT + 0.3)
    inside = [
        *(rod(at, POST, 0, TOP - 1) for at in plan.screws),
        block(grown(Bounds.around(plan.keys.values()), KEY_WIDTH / 2 + PLAY + 1.2), KEY_GUIDE, TOP - 1, KEY_RADIUS),
        _diffuser_fence(plan),
        *_hold_downs(plan),
        *(block(grown(slot, 1.6), TOP - hood.TAB_DEPTH, TOP - CHAMFER * 1.2) for slot in hood.slots(plan)),
    ]
    cuts = [
        *_windows(plan),
        *(rod(Point(plan.piezo.x + x, plan.piezo.y + y), 1.7, CEILING - 1, TOP + 1) for x, y in SOUND_HOLES),
        *(rod(at, PILOT_HOLE, -1, CEILING - 4) for at in plan.screws),
        *(block(slot, TOP - hood.TAB_DEPTH - 1, TOP + 1) for slot in hood.slots(plan)),
        words(plan, ENGRAVING + 1),
        side_openings(plan),
    ]
    return union([shell, *inside]) - union(cuts)


def _window(box: Bounds, radius: float, bevel: float, low: float = CEILING - 1) -> Manifold:
    flare = loft((rectangle(box, radius), TOP - bevel), (rectangle(grown(box, bevel), radius + bevel), TOP + SLIVER))
    return flare + block(box, low, TOP, radius)


def _windows(plan: CasePlan) -> list[Manifold]:
    """The rack and the bar stand in their windows, flush with the lid. The screen and the diffuser lie under theirs."""
    return [
        _window(grown(plan.screen.lit, SCREEN_MARGIN), 0.8, 2.4),
        *(_window(grown(face, 0.5), 0.5, 0.8) for face in (plan.rack, plan.bar.face)),
        *(_window(around(at, PIXEL_WINDOW), 2, 1.2) for at in plan.pixels),
        *(_window(around(at, KEY_WIDTH + 2 * PLAY), KEY_RADIUS + PLAY, 0.4, 0) for at in plan.keys.values()),
    ]


def _hold_downs(plan: CasePlan) -> list[Manifold]:
    """A stub over each spacer keeps the module in its socket. No screw's head would fit beside the displays."""
    return [
        rod(hole, 4.4, display.module.gap + display.module.thickness + 0.3, TOP - 1)
        - block(grown(display.face, 0.5), 0, TOP)
        for display in plan.displays
        for hole in display.holes
    ]


def _diffuser_fence(plan: CasePlan) -> Manifold:
    room = grown(diffuser_outline(plan), PLAY)
    return prism(rectangle(grown(room, 1.2)) - rectangle(room), CEILING - 4, TOP - 1)


def words(plan: CasePlan, height: float) -> Manifold:
    """From the bottom of their engraving."""
    left, right = plan.outside.left + 16, plan.outside.right - 16
    shapes = overlay(
        [
            lettering("TWINPLAY", Point(plan.piezo.x + 28, plan.piezo.y), 4.2),
            lettering("LINK", Point(left, plan.jacks[0].centre.y), 3.2),
            lettering("LINK", Point(right, plan.jacks[1].centre.y), 3.2),
            lettering("ON", Point(left - 2, plan.power.y - 3), 3.2),
            lettering("OFF", Point(left - 1.2, plan.power.y + 3), 3.2),
        ]
    )
    return prism(shapes, TOP - ENGRAVING, TOP - ENGRAVING + height)
