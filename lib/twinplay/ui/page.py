"""What the screen should show, as plain data: opaque boxes of colour, text and pictures, each over those before it.

Making a page measures nothing and reads nothing. That is left to the painter, for the boxes that have changed.
"""

from twinplay.ui import reading
from twinplay.ui.box import BOTTOM_EDGE, CONTENT, LEFT_EDGE, PAPER, RIGHT_EDGE, TOP_EDGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Concatenate, ParamSpec

    from twinplay.ui.box import Box
    from twinplay.ui.type import Style

    Arguments = ParamSpec("Arguments")
    Layout = Callable[Concatenate["Page", Arguments], None]

WIDTH = 320
HEIGHT = 240
LEFT, CENTRE, RIGHT = 0, 1, 2  # halves of the spare width that go before a line


class Page:
    def __init__(self, paper: int = 0, earlier: "Page | None" = None) -> None:
        """Parts that the `earlier` page has too are taken from it, until `finish`."""
        self.boxes: list[Box] = [(0, 0, WIDTH, HEIGHT, "", None, paper, None, LEFT, None)]
        self.outside: list[Box] = []  # not wholly on the screen, and so never drawn
        self.leader: Box | None = None
        # Regions, captions and calls that make more of them, told apart by their lengths. Play never reads them.
        self.notes: list[tuple[Any, ...]] = []
        self.earlier = earlier
        self.calls: list[tuple[object, tuple[Any, ...]]] = []  # of parts
        self.spans: list[tuple[int, int, int, int]] = []  # of the boxes and the notes that each call added

    def finish(self) -> None:
        self.earlier = None

    def fill(self, x: int, y: int, width: int, height: int, colour: int, behind: int | None = None) -> None:
        self._add((x, y, x + width, y + height, "", None, colour, behind, LEFT, None))

    def text(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        text: str,
        style: "Style",
        align: int = LEFT,
        behind: int | None = None,
        says: str | None = None,
    ) -> None:
        """A box of the style's paper, with the text wrapped into it. `lines` reads `says` in its place, if given."""
        self._add((x, y, x + width, y + height, text, style, style.paper, behind, align, says))

    def picture(self, x: int, y: int, width: int, height: int, name: str, says: str = "") -> None:
        self._add((x, y, x + width, y + height, name, None, self.boxes[0][PAPER], None, LEFT, says))

    def caption(self, x: int, y: int, text: str) -> None:
        """Never drawn: only `lines` reads it."""
        self.notes.append((x, y, text))

    def region(self, x: int, y: int, width: int, height: int, keys: str) -> None:
        self.notes.append((x, y, width, height, keys))

    def later(self, note: "Layout[...]", *arguments: object) -> None:
        """`note(page, *arguments)` adds regions or captions. It is called only if someone asks for them."""
        self.notes.append((note, arguments))

    def lead(self) -> None:
        """The box just added answers the key, so it is painted first."""
        self.leader = self.boxes[-1]

    @property
    def regions(self) -> "list[tuple[int, int, int, int, str]]":
        """Each is x, y, width, height, and the keys that it stands for."""
        return self._notes_of(5)

    @property
    def captions(self) -> "list[tuple[int, int, str]]":
        """Each is x, y and its text."""
        return self._notes_of(3)

    def key_at(self, x: int, y: int) -> str:
        """The keys that a touch there stands for, if any."""
        for left, top, width, height, keys in reversed(self.regions):
            if 0 <= x - left < width and 0 <= y - top < height:
                return keys
        return ""

    def lines(self) -> list[str]:
        """The text, from top to bottom."""
        return reading.lines(self.boxes, self.captions)

    @property
    def clipped(self) -> list[str]:
        """The texts and pictures that are not shown whole."""
        return reading.clipped(self.boxes, self.outside)

    def _notes_of(self, length: int) -> "list[Any]":
        notes = []
        for note in self.notes:
            if len(note) == 2:
                scratch = Page()
                note[0](scratch, *note[1])
                notes += scratch._notes_of(length)
            elif len(note) == length:
                notes.append(note)
        return notes

    def _add(self, box: "Box") -> None:
        if 0 <= box[LEFT_EDGE] < box[RIGHT_EDGE] <= WIDTH and 0 <= box[TOP_EDGE] < box[BOTTOM_EDGE] <= HEIGHT:
            self.boxes.append(box)
        elif box[CONTENT] or (box[LEFT_EDGE] < box[RIGHT_EDGE] and box[TOP_EDGE] < box[BOTTOM_EDGE]):
            self.outside.append(box)


def part(layout: "Layout[Arguments]") -> "Layout[Arguments]":
    """Marks a layout that depends on nothing but its arguments, which are positional and never changed afterwards.

    When a page calls it as the page before did, the same boxes serve again. Most keys change only a part or two.
    """

    def add(page: Page, *arguments: "Any") -> None:
        call, earlier, boxes, notes = (layout, arguments), page.earlier, page.boxes, page.notes
        first_box, first_note, outside = len(boxes), len(notes), len(page.outside)
        if earlier and call in earlier.calls:
            start, end, notes_start, notes_end = earlier.spans[earlier.calls.index(call)]
            boxes += earlier.boxes[start:end]
            notes += earlier.notes[notes_start:notes_end]
        else:
            layout(page, *arguments)  # type: ignore[call-arg]
        if len(page.outside) == outside:
            page.calls.append(call)
            page.spans.append((first_box, len(boxes), first_note, len(notes)))

    return add  # type: ignore[return-value]
