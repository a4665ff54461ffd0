"""A screen of boxes and the board's built-in letters, as plain data. It needs no file, so it outlives the art."""

from collections import namedtuple

WIDTH, HEIGHT = 320, 240
MARGIN = 10
LETTER_WIDTH, LETTER_HEIGHT = 6, 12  # at a scale of 1
SMALL, BODY = 1, 2  # scales
COLUMNS = (WIDTH - 2 * MARGIN) // (BODY * LETTER_WIDTH)
TITLE_HEIGHT = 28

NIGHT, PANEL, MIST, WHITE = 0x1A1147, 0x33257F, 0xB8B0E8, 0xFFFFFF
GOLD, RED, GREEN = 0xFFC52E, 0xD8323C, 0x178A4C

# An opaque box with at most one line of text, which begins `indent` pixels in.
Patch = namedtuple("Patch", ("x", "y", "width", "height", "paper", "is_round", "text", "ink", "scale", "indent"))


class PlainPage:
    """Later patches lie on earlier ones. One that has others on it must not change while the layout stays."""

    def __init__(self) -> None:
        self.patches = [Patch(0, 0, WIDTH, HEIGHT, NIGHT, False, "", WHITE, BODY, 0)]

    def card(self, x: int, y: int, width: int, height: int, text: str, ink: int, paper: int, scale: int = BODY) -> None:
        """A rounded box, with its text in the middle."""
        indent = (width - (len(text) * LETTER_WIDTH - 1) * scale) // 2
        self.patches.append(Patch(x, y, width, height, paper, True, text, ink, scale, indent))

    def line(self, y: int, text: str, ink: int = WHITE, scale: int = BODY, x: int = MARGIN) -> None:
        height = 20 if scale == BODY else LETTER_HEIGHT
        self.patches.append(Patch(x, y, WIDTH - x, height, NIGHT, False, text, ink, scale, 0))

    def title(self, text: str, remark: str = "", paper: int = PANEL) -> None:
        """The remark stands at the right."""
        text += " " * (COLUMNS - len(text) - len(remark)) + remark
        self.patches.append(Patch(0, 0, WIDTH, TITLE_HEIGHT, paper, False, text, WHITE, BODY, MARGIN))

    def lines(self) -> list[str]:
        """Its text, top to bottom."""
        rows: dict[int, list[str]] = {}
        for patch in self.patches:
            if patch.text:
                rows[patch.y] = rows.get(patch.y, []) + [patch.text.strip()]
        return ["  ".join(rows[y]) for y in sorted(rows)]


def wrap(text: str) -> list[str]:
    """Lines that fit a page. A character that the built-in font lacks becomes a question mark."""
    rest = " ".join(text.split())
    if len(rest.encode()) > len(rest):
        rest = "".join([each if each <= "~" else "?" for each in rest])
    lines = []
    while len(rest) > COLUMNS:
        space = rest[: COLUMNS + 1].rfind(" ")
        lines.append(rest[: space if space > 0 else COLUMNS])
        rest = rest[space + 1 if space > 0 else COLUMNS :]
    return lines + [rest]
