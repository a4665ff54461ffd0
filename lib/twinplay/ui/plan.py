"""Works out what must be painted to turn one page into the next.

Whatever this allocates brings a collection nearer, so a box stands for its own area wherever it can.
"""

from twinplay.ui.box import BEHIND, BOTTOM_EDGE, CONTENT, LEFT_EDGE, RADIUS, RIGHT_EDGE, STYLE, TOP_EDGE
from twinplay.ui.page import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.ui.box import Area, Box
    from twinplay.ui.page import Page

    # The number of a box to paint whole; or what to paint of it, its number, and the picture that is there now.
    Job = int | tuple[Area, int, str]

_LOOK_AHEAD = 48  # a box that is further on in the old page is not worth losing those before it for
_MOST_PAIRS = 250  # of lost and fresh boxes to try; with more, it is quicker to clear all the rows that were in use
_ROW_SHIFT = 4  # a bit stands for each 16 rows that the plan has touched


def plan(old: "list[Box]", page: "Page", holes: "list[Area]") -> "list[Job]":
    """The jobs, in order. A hole is an area whose pixels are wrong, and which no new box takes the place of."""
    boxes = page.boxes
    if not old or old[0] != boxes[0]:
        return list(range(len(boxes)))
    replaced = _compare(old, boxes, holes)
    spoilt = _bands(holes) if len(holes) > 1 else holes  # and then what each job paints
    jobs: list[Job] = []
    rows = 0
    for area in spoilt:
        rows |= _rows(area)
    for number in range(len(boxes)):
        box, before = boxes[number], replaced[number]
        if before is not box:
            old_picture, place = "", len(jobs)
            if before and (box is page.leader or not box[STYLE]) and not _overlaps(box, spoilt):
                old_picture = "" if before[STYLE] else before[CONTENT]
                place = 0 if box is page.leader else place
            jobs.insert(place, (box, number, old_picture) if old_picture else number)
        elif rows >> (box[TOP_EDGE] >> _ROW_SHIFT) and rows & _rows(box):
            parts = _overlaps(box, spoilt)
            if not parts:
                continue
            is_flat = not (box[CONTENT] or box[STYLE] or (box[BEHIND] is not None and _reach_corner(parts, box)))
            if is_flat and (len(parts) == 1 or not number):  # several parts may overlap, unless they are the holes
                for part in parts:
                    jobs.append((part, number, ""))
                continue
            jobs.append(number)
        else:
            continue
        spoilt.append(box)
        rows |= _rows(box)
    return jobs


def _compare(old: "list[Box]", new: "list[Box]", holes: "list[Area]") -> "list[Box | None]":
    """For each new box: itself if it is kept, or the old one that it takes the place of, or None. Adds the holes."""
    replaced: list[Box | None] = [None] * len(new)
    at = first_fresh = 0
    for number in range(len(new)):
        box = new[number]
        if at < len(old) and box == old[at]:
            kept = at
        else:
            kept = old.index(box) if box in old else -1
            if not at <= kept < at + _LOOK_AHEAD:
                continue
        if kept > at:
            _pair(old, at, kept, new, first_fresh, number, replaced, holes)
        replaced[number] = box
        at, first_fresh = kept + 1, number + 1
    _pair(old, at, len(old), new, first_fresh, len(new), replaced, holes)
    return replaced


def _pair(
    old: "list[Box]",
    start: int,
    end: int,
    new: "list[Box]",
    first: int,
    last: int,
    replaced: "list[Box | None]",
    holes: "list[Area]",
) -> None:
    """Between two kept boxes, match each lost box with a fresh one in just its place, keeping their order."""
    if (end - start) * (last - first) > _MOST_PAIRS:
        top, bottom = HEIGHT, 0
        for at in range(start, end):
            lost = old[at]
            if lost[TOP_EDGE] < top:
                top = lost[TOP_EDGE]
            if lost[BOTTOM_EDGE] > bottom:
                bottom = lost[BOTTOM_EDGE]
        holes.append((0, top, WIDTH, bottom))
        return
    for at in range(start, end):
        lost = old[at]
        top = lost[TOP_EDGE]
        for number in range(first, last):
            box = new[number]
            if box[TOP_EDGE] == top and holds(box, lost) and holds(lost, box):
                replaced[number], first = lost, number + 1
                break
        else:
            holes.append(lost)


def _rows(area: "Area") -> int:
    return (2 << (area[BOTTOM_EDGE] - 1 >> _ROW_SHIFT)) - (1 << (area[TOP_EDGE] >> _ROW_SHIFT))


def _bands(holes: "list[Area]") -> "list[Area]":
    """Areas that hold all the holes, and share no rows."""
    bands: list[Area] = []
    holes.sort(key=lambda hole: hole[TOP_EDGE])
    left, top, right, bottom = holes[0][:4]
    for hole in holes:
        if hole[TOP_EDGE] >= bottom:
            bands.append((left, top, right, bottom))
            left, top, right = hole[LEFT_EDGE], hole[TOP_EDGE], hole[RIGHT_EDGE]
        if hole[BOTTOM_EDGE] > bottom:
            bottom = hole[BOTTOM_EDGE]
        if hole[LEFT_EDGE] < left:
            left = hole[LEFT_EDGE]
        if hole[RIGHT_EDGE] > right:
            right = hole[RIGHT_EDGE]
    bands.append((left, top, right, bottom))
    return bands


def _overlaps(box: "Box", areas: "list[Area]") -> "tuple[Area, ...]":
    """The parts of the areas that lie within the box."""
    left, top, right, bottom, _, _, _, _, _, _ = box
    parts: tuple[Area, ...] = ()
    for area in areas:
        if area[TOP_EDGE] < bottom and area[BOTTOM_EDGE] > top and area[LEFT_EDGE] < right and area[RIGHT_EDGE] > left:
            x, y = max(left, area[LEFT_EDGE]), max(top, area[TOP_EDGE])
            parts += ((x, y, min(right, area[RIGHT_EDGE]), min(bottom, area[BOTTOM_EDGE])),)
    return parts


def holds(outer: "Area", inner: "Area") -> bool:
    return (
        outer[LEFT_EDGE] <= inner[LEFT_EDGE]
        and outer[TOP_EDGE] <= inner[TOP_EDGE]
        and outer[RIGHT_EDGE] >= inner[RIGHT_EDGE]
        and outer[BOTTOM_EDGE] >= inner[BOTTOM_EDGE]
    )


def _reach_corner(parts: "tuple[Area, ...]", card: "Box") -> bool:
    left, top, right, bottom, _, _, _, _, _, _ = card
    across, down = (left, top + RADIUS, right, bottom - RADIUS), (left + RADIUS, top, right - RADIUS, bottom)
    return not all(holds(across, part) or holds(down, part) for part in parts)
