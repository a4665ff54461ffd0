"""A box is one opaque piece of a page. It is a plain tuple, which a board makes and compares fastest."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from twinplay.ui.type import Style

    Box = tuple[int, int, int, int, str, Style | None, int, int | None, int, str | None]
    Area = tuple[int, int, int, int] | Box

RADIUS = 6  # of a card's corners; its text keeps as far from its sides
TOP = 4  # in a text's alignment: the lines start at the top of their box, instead of around its middle

# The places in a box.
LEFT_EDGE: "Final" = 0
TOP_EDGE: "Final" = 1
RIGHT_EDGE: "Final" = 2
BOTTOM_EDGE: "Final" = 3
CONTENT: "Final" = 4  # a text, or a picture's name
STYLE: "Final" = 5  # only a text has one
PAPER: "Final" = 6
BEHIND: "Final" = 7  # the colour around a card, or None for square corners
ALIGN: "Final" = 8
SAYS: "Final" = 9
