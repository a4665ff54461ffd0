"""Works out what must be painted to turn one page into the next.

The first box of every page is its background, which fills the screen.
"""

from collections import namedtuple

from micropython import const

from twinplay.ui.render.box import Area, Fill, Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.ui.render.box import Box

#: Paint that area of the box with that number. `old` is the box that had just its area, if there was one.
Job = namedtuple("Job", ("area", "number", "old"))

_LOOK_AHEAD = const(48)  # a box that is further on in the old page is not worth losing those before it for
_NOWHERE = Area(0, 0, 0, 0)
_LEAST_GAP = const(3)  # rows between a band and one below it. With fewer, it is quicker to paint them as one.


def plan(old: "list[Box]", new: "list[Box]", holes: list[Area]) -> list[Job]:
    """The jobs in order. A hole is an area whose pixels are known to be wrong."""
    if not old or old[0] != new[0]:
        return [Job(new[number].area, number, None) for number in range(len(new))]
    earlier = _earlier_boxes(old, new, holes)
    spoilt = _bands(holes)  # and then what each job paints, since that covers whatever lay on top
    jobs: list[Job] = []
    for number in range(len(new)):
        box, before = new[number], earlier[number]
        area = box[0]  # which a board finds much sooner by number than by name
        if before is box:
            parts = spoilt and _parts_within(area, spoilt)
            if not parts:
                continue
            if not number or (isinstance(box, Fill) and box.behind is None and len(parts) == 1):
                for part in parts:
                    jobs.append(Job(part, number, None))
                continue
            if isinstance(box, Picture):  # whose columns can be painted singly
                left, right = min([part.left for part in parts]), max([part.right for part in parts])
                jobs.append(Job(Area(left, area.top, right, area.bottom), number, None))
                spoilt.append(jobs[-1].area)
                continue
            before = None
        if before and isinstance(before, Picture) and _parts_within(area, spoilt):
            before = Fill(area, 0, None)  # none of its tiles can be counted on
        jobs.append(Job(area, number, before))
        spoilt.append(area)
    return jobs


def _earlier_boxes(old: "list[Box]", new: "list[Box]", holes: list[Area]) -> "list[Box | None]":
    """For each new box: itself if it is kept, or the old box that had just its area, or None.

    Boxes are paired in order, so what lay on top still does. An old box that is left over adds a hole.
    """
    areas = [box[0] for box in old]
    hashes = list(map(hash, areas))  # a board goes through these far sooner than through the areas, or a dict of them
    areas.append(_NOWHERE)  # so that there is always one to compare with
    earlier: list[Box | None] = []
    at = 0  # the first old box that is neither paired nor left over
    for box in new:
        area = box[0]
        if area is not areas[at] and area != areas[at]:
            ahead = areas[at : at + _LOOK_AHEAD] if hash(area) in hashes else []
            if area not in ahead:
                earlier.append(None)
                continue
            passed = ahead.index(area)
            holes += ahead[:passed]
            at += passed
        before = old[at]
        earlier.append(box if box is before or box == before else before)
        at += 1
    holes += areas[at:-1]
    return earlier


def _bands(holes: list[Area]) -> list[Area]:
    """Areas that hold all the holes, and share no rows."""
    bands: list[Area] = []
    left = top = right = bottom = -_LEAST_GAP
    # From the top down. A board sorts numbers several times sooner than it does areas.
    for place in sorted([hole[1] * len(holes) + at for at, hole in enumerate(holes)]):
        start, upper, end, lower = holes[place % len(holes)]
        if upper >= bottom + (0 if start > right or end < left else _LEAST_GAP):
            bands += [Area(left, top, right, bottom)] if bottom > 0 else []
            left, top, right, bottom = start, upper, end, lower
        else:
            left = start if start < left else left
            right = end if end > right else right
            bottom = lower if lower > bottom else bottom
    return bands + [Area(left, top, right, bottom)] if holes else bands


def _parts_within(outer: Area, areas: list[Area]) -> list[Area]:
    left, top, right, bottom = outer
    parts = []
    for start, upper, end, lower in areas:
        if upper < bottom and lower > top and start < right and end > left:
            parts.append(Area(max(left, start), max(top, upper), min(right, end), min(bottom, lower)))
    return parts
