"""The openings in the sides, which the lid and the base share."""

from manifold3d import Manifold

from twinplay_kit.case.plan import JACK_AXIS, LEVER_AXIS, LEVER_TRAVEL, LEVER_WIDTH, LINK_PLUG, WALL, CasePlan
from twinplay_kit.case.solids import SLIVER, rod_across, union

LIP_HEIGHT, LIP_WIDTH = 1.6, 1.2  # the base's rim, which goes up inside the lid


def side_openings(plan: CasePlan) -> Manifold:
    left, right = plan.jacks
    return union(
        [
            rod_across(left.centre.y, JACK_AXIS, LINK_PLUG + 1, plan.outside.left - 1, plan.inside.left + 1),
            rod_across(right.centre.y, JACK_AXIS, LINK_PLUG + 1, plan.inside.right - 1, plan.outside.right + 1),
            _power_dish(plan),
        ]
    )


def _power_dish(plan: CasePlan) -> Manifold:
    """The lever hardly clears the wall, so its slot widens into a dish for a fingertip."""

    def slot(x: float, diameter: float, reach: float, depth: float = SLIVER) -> Manifold:
        ends = (rod_across(plan.power.y + side * reach, LEVER_AXIS, diameter, x, x + depth) for side in (-1, 1))
        return union(ends).hull()

    bottom, width = plan.inside.left - 0.9, LEVER_WIDTH + 3.6
    dish = (slot(bottom, width + 2, 3) + slot(plan.outside.left - SLIVER, width + 5.5, 5)).hull()
    return dish + slot(plan.outside.left, width, LEVER_TRAVEL / 2, WALL + 1)
