"""A page as text, for `look`, the terminal and screen readers."""

import struct

from twinplay.content.artfile import art, key_of
from twinplay.ui.box import BOTTOM_EDGE, CONTENT, RADIUS, SAYS, TOP, TOP_EDGE
from twinplay.ui.type import lay, spell, unspell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.ui.box import Box

_SAME_ROW = 8  # texts whose middles are no further apart, in pixels, are read as one line
_LONGEST_LABEL = 2  # such as a choice's letter


class Passage:
    """Something that is read, and where it stands."""

    def __init__(self, lines: list[str], left: int, middle: int, box: "Box | None" = None) -> None:
        self.lines, self.left, self.box = lines, left, box
        self.middle = middle  # of its first line


def lines(boxes: "list[Box]", captions: list[tuple[int, int, str]]) -> list[str]:
    """Texts side by side share a line, but the lines of a wrapped text stay together and on their own."""
    passages = passages_of(boxes, captions)
    for passage in [each for each in passages if len(each.lines) > 1]:
        _take_label(passage, passages)
    read: list[str] = []
    for row in in_rows(passages):
        short = [each.lines[0] for each in row if len(each.lines) == 1]
        if short:
            read.append("  ".join(short))
        for passage in row:
            if len(passage.lines) > 1:
                read += passage.lines
    return read


def passages_of(boxes: "list[Box]", captions: list[tuple[int, int, str]]) -> list[Passage]:
    passages = [Passage(text.split("\n"), x, y + _SAME_ROW) for x, y, text in captions]
    for box in boxes:
        if box[CONTENT] and box[SAYS] != "" and not _is_hidden(box, boxes):
            passages.append(_passage(box))
    return [each for each in passages if any(each.lines)]


def in_rows(passages: list[Passage]) -> list[list[Passage]]:
    passages, rows = sorted(passages, key=lambda each: (each.middle, each.left)), []
    while passages:
        row = [each for each in passages if each.middle <= passages[0].middle + _SAME_ROW]
        passages = passages[len(row) :]
        rows.append(sorted(row, key=lambda each: (each.left, each.middle)))
    return rows


def clipped(boxes: "list[Box]", outside: "list[Box]") -> list[str]:
    cut = outside + [box for box in boxes if box[CONTENT] and not _shown(box)[1]]
    return [box[CONTENT] or "a flat area at %d, %d" % box[:2] for box in cut]


def _shown(box: "Box") -> tuple[list[str], bool]:
    """Its lines of text, and whether its text or picture is whole."""
    left, top, right, bottom, content, style, _, behind, _, _ = box
    if not style:
        record = art().find(key_of(content))
        return [], bool(record and struct.unpack_from("<HH", record) == (right - left, bottom - top))
    codes, widths = spell(content, style.size)
    laid, is_whole = lay(
        codes, widths, right - left - (0 if behind is None else 2 * RADIUS), (bottom - top) // style.size
    )
    return [unspell(line) for line, _ in laid], is_whole


def _is_hidden(box: "Box", boxes: "list[Box]") -> bool:
    left, top, right, bottom = box[:4]
    for over in reversed(boxes):
        if over is box:
            break
        x, y, x_end, y_end = over[:4]
        if x <= left and y <= top and x_end >= right and y_end >= bottom:
            return True
    return False


def _passage(box: "Box") -> Passage:
    left, top, _, bottom, _, style, _, _, align, says = box
    shown, middle = [], (top + bottom) // 2
    if style:
        shown = _shown(box)[0]
        middle = (top if align & TOP else middle - len(shown) * style.size // 2) + style.size // 2
    return Passage(shown if says is None else says.split("\n"), left, middle, box)


def _take_label(passage: Passage, passages: list[Passage]) -> None:
    """A letter or number that stands before a wrapped text opens its first line."""
    labels = [
        each
        for each in passages
        if len(each.lines) == 1
        and len(each.lines[0]) <= _LONGEST_LABEL
        and each.left < passage.left
        and passage.box
        and passage.box[TOP_EDGE] <= each.middle < passage.box[BOTTOM_EDGE]
    ]
    if labels:
        label = max(labels, key=lambda each: each.left)
        passage.lines[0] = label.lines[0] + "  " + passage.lines[0]
        passages.remove(label)
