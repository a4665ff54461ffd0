"""Brings a screen from one page to the next, in steps of a few milliseconds."""

from micropython import const

from twinplay.ui.render.box import Area, Fill, Picture, Text, overlap
from twinplay.ui.render.cache import PixelCache
from twinplay.ui.render.pixels import PixelWriter
from twinplay.ui.render.plan import Job, plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from twinplay.ui.render.box import Box
    from twinplay.ui.render.pixels import Output

_WORTH_SPARING = const(6000)  # pixels: going round a smaller box takes longer than painting under it
_PIXELS_A_STEP = const(25_600)  # of a flat area


class Painter:
    def __init__(self, output: "Output") -> None:
        self.cache = PixelCache()
        self._writer = PixelWriter(output, self.cache)
        self._boxes: list[Box] = []
        self._jobs: list[Job] = []  # the next is last, and stays until it is finished
        self.steps = self._steps()  # run this out, all at once or a few at a time, and the screen shows the page

    def show(self, boxes: "list[Box]") -> None:
        """Work out what differs, even in the middle of the last page."""
        self._jobs = plan(self._boxes, boxes, holes=[job.area for job in self._jobs])
        self._jobs.reverse()
        self._boxes, self.steps = boxes, self._steps()

    def finish(self) -> None:
        for _ in self.steps:
            pass

    def _steps(self) -> "Iterator[None]":
        jobs, boxes, writer = self._jobs, self._boxes, self._writer
        spared: list[Area] = []  # which the background has gone round
        large: list[Area] | None = None
        depths = [0]
        paper = boxes[0].paper if boxes and isinstance(boxes[0], Fill) else 0
        while jobs:
            area, number, old = jobs[-1]
            box = boxes[number]
            if not number:
                large = self._large_areas() if large is None else large
                covers = [cover for cover in large if overlap(cover, area)]
                spared += covers
                yield from self._fill_around(area, covers, paper)
            elif isinstance(box, Text):
                _, _, (_, _, own_paper), _, behind, _ = box
                could_share = not old and behind is None and own_paper == paper and area not in spared
                yield from writer.text(box, has_paper=could_share and not _lies_on_another(number, boxes, depths))
            elif isinstance(box, Fill):
                writer.fill(area, box.paper, box.behind)
                yield
            else:
                yield from writer.picture(box, area, old if isinstance(old, Picture) else None, paper)
            jobs.pop()

    def _large_areas(self) -> list[Area]:
        """Of the boxes that are to be painted. The background goes round them, so less is sent twice."""
        large = []
        for area, number, _ in self._jobs:
            left, top, right, bottom = area
            if number and (right - left) * (bottom - top) >= _WORTH_SPARING:
                large.append(area)
        return large

    def _fill_around(self, area: Area, covers: list[Area], paper: int) -> "Iterator[None]":
        left, top, right, bottom = area
        for number, cover in enumerate(covers):
            if overlap(cover, area):
                for piece in _around(cover, area):
                    yield from self._fill_around(piece, covers[number + 1 :], paper)
                return
        rows = _PIXELS_A_STEP // (right - left)
        for y in range(top, bottom, rows):
            self._writer.fill(Area(left, y, right, min(y + rows, bottom)), paper)
            yield


def _around(cover: Area, area: Area) -> list[Area]:
    """What is left of the area: above the cover, to its left and right, and below it."""
    left, top, right, bottom = area
    upper, lower = max(top, cover.top), min(bottom, cover.bottom)
    pieces = (
        (left, top, right, upper),
        (left, upper, cover.left, lower),
        (cover.right, upper, right, lower),
        (left, lower, right, bottom),
    )
    return [Area(left, top, right, bottom) for left, top, right, bottom in pieces if left < right and top < bottom]


def _lies_on_another(number: int, boxes: "list[Box]", depths: list[int]) -> bool:
    """Other than the background. `depths` is how far down the boxes up to each one reach, and is filled in as needed.

    Most pages run from top to bottom, so only the last few boxes need be looked at.
    """
    depth = depths[-1]
    for box in boxes[len(depths) : number]:
        if box[0][3] > depth:  # an area's sides are quicker to reach by number than by name
            depth = box[0][3]
        depths.append(depth)
    left, top, right, bottom = boxes[number][0]
    while depths[number - 1] > top:
        number -= 1
        other = boxes[number][0]
        if other[3] > top and other[1] < bottom and other[0] < right and other[2] > left:
            return True
    return False
