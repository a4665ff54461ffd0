"""What the screen should show, as plain data: opaque boxes of colour, text and pictures, each over those before it.

Making a page measures nothing and reads nothing. That is left to the painter, for the boxes that have changed.
"""

from collections import namedtuple

from twinplay.ui.render import reading
from twinplay.ui.render.box import Area, Caption, Fill, Picture, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Concatenate, ParamSpec

    from twinplay.ui.render.box import Box
    from twinplay.ui.render.type import Style

    Arguments = ParamSpec("Arguments")
    Layout = Callable[Concatenate["Page", Arguments], None]

WIDTH = 320
HEIGHT = 240
LEFT, CENTRE, RIGHT = 0, 1, 2  # halves of the spare width that go before a line

#: A click or a touch there stands for those keys.
Region = namedtuple("Region", ("x", "y", "width", "height", "keys"))
_Call = namedtuple("_Call", ("layout", "arguments", "named"))
_Added = namedtuple("_Added", ("boxes", "annotations"))


class Page:
    def __init__(self, paper: int = 0, earlier: "Page | None" = None) -> None:
        """Until `finish`, a `reusable` layout takes its boxes from the `earlier` page, if that has them."""
        self.paper = paper
        self.boxes: list[Box] = [Fill(Area(0, 0, WIDTH, HEIGHT), paper, None)]
        self.leader: Box | None = None
        self._outside: list[Box] = []  # not wholly on the screen, and so never drawn
        self._annotations: list[Region | Caption | _Call] = []
        self._earlier = earlier
        self._calls: list[_Call] = []  # of reusable layouts
        self._added: list[_Added] = []  # by each of those

    def finish(self) -> None:
        self._earlier = None

    def fill(self, x: int, y: int, width: int, height: int, colour: int, behind: int | None = None) -> None:
        """With `behind`, its corners are rounded, and that colour shows around them."""
        if width > 0 and height > 0:
            self._add(Fill(Area(x, y, x + width, y + height), colour, behind))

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
        """A box of the style's paper, with the text wrapped into it. `lines` reads `says` instead, if it is given."""
        if text or (width > 0 and height > 0):
            self._add(Text(Area(x, y, x + width, y + height), text, style, align, behind, says))

    def picture(self, x: int, y: int, width: int, height: int, name: str, says: str = "") -> None:
        self._add(Picture(Area(x, y, x + width, y + height), name, says))

    def caption(self, x: int, y: int, text: str) -> None:
        """Never drawn: only `lines` reads it."""
        self._annotations.append(Caption(x, y, text))

    def region(self, x: int, y: int, width: int, height: int, keys: str) -> None:
        self._annotations.append(Region(x, y, width, height, keys))

    def later(self, layout: "Layout[...]", *arguments: object) -> None:
        """`layout(page, *arguments)` adds regions or captions. It is called only if someone asks for them."""
        self._annotations.append(_Call(layout, arguments, None))

    def lead(self) -> None:
        """The box just added answers the key, so it is painted first."""
        self.leader = self.boxes[-1]

    def reuse(self, layout: "Layout[...]", arguments: "tuple[Any, ...]", named: "dict[str, Any]") -> None:
        """Call a layout, unless the earlier page called it in just the same way."""
        call, earlier = _Call(layout, arguments, named), self._earlier
        if earlier and call in earlier._calls:
            added = earlier._added[earlier._calls.index(call)]
            self.boxes += added.boxes
            self._annotations += added.annotations
        else:
            boxes, annotations, outside = len(self.boxes), len(self._annotations), len(self._outside)
            layout(self, *arguments, **named)
            if len(self._outside) > outside:
                return  # so that each page finds that out for itself
            added = _Added(self.boxes[boxes:], self._annotations[annotations:])
        self._calls.append(call)
        self._added.append(added)

    @property
    def regions(self) -> list[Region]:
        return self._annotations_of(Region)

    @property
    def captions(self) -> list[Caption]:
        return self._annotations_of(Caption)

    def key_at(self, x: int, y: int) -> str:
        """The keys that a touch there stands for, if any."""
        for region in reversed(self.regions):
            if 0 <= x - region.x < region.width and 0 <= y - region.y < region.height:
                return str(region.keys)
        return ""

    def lines(self) -> list[str]:
        """The text, from top to bottom."""
        return reading.lines(self.boxes, self.captions)

    @property
    def clipped(self) -> list[str]:
        """The texts and pictures that are not shown whole."""
        return reading.clipped(self.boxes, self._outside)

    def _annotations_of(self, kind: type) -> "list[Any]":
        found = []
        for annotation in self._annotations:
            if isinstance(annotation, _Call):
                scratch = Page()
                annotation.layout(scratch, *annotation.arguments)
                found += scratch._annotations_of(kind)
            elif isinstance(annotation, kind):
                found.append(annotation)
        return found

    def _add(self, box: "Box") -> None:
        area = box.area
        is_on_screen = 0 <= area.left < area.right <= WIDTH and 0 <= area.top < area.bottom <= HEIGHT
        (self.boxes if is_on_screen else self._outside).append(box)


def reusable(layout: "Layout[Arguments]") -> "Layout[Arguments]":
    """Marks a layout that depends on nothing but its arguments, none of which is changed afterwards.

    When a page calls it as the page before did, the same boxes serve again. Most keys change only one or two.
    """

    def reuse(page: Page, *arguments: "Any", **named: "Any") -> None:
        page.reuse(layout, arguments, named)

    return reuse  # type: ignore[return-value]
