"""Brings a screen from one page to the next: has the brush paint what the plan says, a few milliseconds at a time."""

from twinplay.ui.box import BEHIND, BOTTOM_EDGE, CONTENT, LEFT_EDGE, PAPER, RADIUS, RIGHT_EDGE, STYLE, TOP_EDGE
from twinplay.ui.brush import Brush
from twinplay.ui.page import WIDTH
from twinplay.ui.plan import holds, plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.ui.box import Area, Box
    from twinplay.ui.brush import Output
    from twinplay.ui.page import Page
    from twinplay.ui.plan import Job

_WORTH_SPARING = 3000  # pixels: going round a smaller box takes longer than painting under it
_DENSE_TEXT = 80  # characters: a shorter text is mostly paper, which is best laid with the area around it
_BAND = 40  # rows: a larger flat area is sent in bands, with a turn for others between them
_LARGEST_PIECE = _BAND * WIDTH


class Painter:
    def __init__(self, output: "Output") -> None:
        self._brush = Brush(output)
        self._boxes: list[Box] = []
        self._jobs: list[Job] = []  # the next is last, and stays until it is finished
        self._progress = 0  # with that job: its next line or tile, or the number of its pieces
        self._pieces: list[tuple[int, int, int, int, int]] = []  # of a flat area, each with the next cover to try
        self._covers: list[Box] = []
        self._grounds: list[tuple[Area, int, str]] = []  # the flat areas that have been painted for this page
        self._has_paper = False  # the text in hand lies on one of them

    def show(self, page: "Page") -> None:
        """Note what differs, even in the middle of the last page. `work` does the painting."""
        self._jobs = plan(self._boxes, page, [self._details(job)[0] for job in self._jobs])
        self._jobs.reverse()
        self._boxes, self._progress = page.boxes, 0
        self._grounds.clear()

    def work(self) -> bool:
        """Paint for a few milliseconds. False once the screen shows the whole page."""
        jobs, brush = self._jobs, self._brush
        if not jobs:
            return False
        brush.rest()
        while jobs:
            if brush.is_tired():
                return True
            area, number, old_picture = job = self._details(jobs[-1])
            box = self._boxes[number]
            style = box[STYLE]
            if style:
                if not self._progress:
                    self._has_paper = self._is_on_its_paper(box, number)
                self._progress = brush.text(box, style, self._has_paper, self._progress)
            elif box[CONTENT]:
                self._progress = brush.picture(box, old_picture, self._progress)
            else:
                if not self._progress:
                    self._grounds.append(job)
                    self._find_covers(area, number)
                self._progress = self._fill(box[PAPER])
            if not self._progress:
                if area is box and box[BEHIND] is not None:
                    brush.round_off(box)
                jobs.pop()
        brush.rinse()
        self._covers.clear()
        self._grounds.clear()
        return False

    def _details(self, job: "Job") -> "tuple[Area, int, str]":
        return (self._boxes[job], job, "") if isinstance(job, int) else job

    def _is_on_its_paper(self, box: "Box", number: int) -> bool:
        """Whether all of the box has just been given its paper, by the flat area next beneath it."""
        left, top, right, bottom, _, _, paper, _, _, _ = box
        if not self._grounds or not _is_mostly(paper, box):
            return False
        boxes = self._boxes
        while True:
            number -= 1
            under = boxes[number]
            if (
                under[BOTTOM_EDGE] > top
                and under[TOP_EDGE] < bottom
                and under[LEFT_EDGE] < right
                and under[RIGHT_EDGE] > left
            ):
                break
        if under[PAPER] == paper and (
            under[BEHIND] is None or left - under[LEFT_EDGE] >= RADIUS <= under[RIGHT_EDGE] - right
        ):
            for area, ground, _ in self._grounds:
                if ground == number and holds(area, box):
                    return True
        return False

    def _find_covers(self, area: "Area", number: int) -> None:
        """The large boxes over a flat area. It is painted around them, so that few pixels are sent twice."""
        boxes, covers = self._boxes, self._covers
        left, top = area[LEFT_EDGE], area[TOP_EDGE]
        right, bottom = area[RIGHT_EDGE], area[BOTTOM_EDGE]
        covers.clear()
        self._pieces = [(left, top, right, bottom, 0)]
        least = min(_WORTH_SPARING, (right - left) * (bottom - top))
        for above in range(number + 1, len(boxes)):
            box = boxes[above]
            if box[TOP_EDGE] < bottom and box[BOTTOM_EDGE] > top and box[LEFT_EDGE] < right and box[RIGHT_EDGE] > left:
                size = (box[RIGHT_EDGE] - box[LEFT_EDGE]) * (box[BOTTOM_EDGE] - box[TOP_EDGE])
                if size >= least and not _is_mostly(boxes[number][PAPER], box):
                    covers.append(box)

    def _fill(self, colour: int) -> int:
        """Paint the next piece, and give the number that are left."""
        pieces, covers = self._pieces, self._covers
        left, top, right, bottom, tried = pieces.pop()
        while tried < len(covers):
            x, y, x_end, y_end, _, _, _, _, _, _ = covers[tried]
            tried += 1
            if y < bottom and y_end > top and x < right and x_end > left:
                if y_end < bottom:
                    pieces.append((left, y_end, right, bottom, tried))
                    bottom = y_end
                if y > top:
                    pieces.append((left, top, right, y, tried))
                    top = y
                if x > left:
                    pieces.append((left, top, x, bottom, tried))
                if x_end >= right:
                    return len(pieces)
                left = x_end
        if (right - left) * (bottom - top) > _LARGEST_PIECE:
            pieces.append((left, top + _BAND, right, bottom, tried))
            bottom = top + _BAND
        self._brush.fill(left, top, right - left, bottom - top, colour)
        return len(pieces)


def _is_mostly(colour: int, box: "Box") -> bool:
    """A short text on that paper. It is painted over the area beneath it, and so needs to send only its lines."""
    return box[PAPER] == colour and box[STYLE] is not None and len(box[CONTENT]) < _DENSE_TEXT
