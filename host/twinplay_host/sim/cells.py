"""A page for a terminal: its text near its spot and in its colours, over its pictures in coarse blocks."""

import itertools
import textwrap
from typing import NamedTuple

from PIL import Image
from rich.color import Color
from rich.style import Style
from rich.text import Text

from twinplay.ui.page import HEIGHT, WIDTH, Page
from twinplay.ui.render.box import Picture
from twinplay.ui.render.box import Text as TextBox
from twinplay.ui.render.reading import Passage, in_rows, passages_of
from twinplay.ui.theme import AQUA, NIGHT, WHITE
from twinplay_host.picture.page import boxes_of, render

COLUMNS, ROWS = 38, 16
LEAST_PICTURE = 60  # pixels
LANES = 3
UPPER_HALF = "▀"


class _Piece(NamedTuple):
    column: int
    text: str
    style: Style


def screen_rows(page: Page) -> list[Text]:
    """At least ROWS rows of COLUMNS cells. All of the text is there, even if that takes more rows."""
    wanted: list[tuple[int, list[_Piece]]] = []
    for row in in_rows(
        [line for passage in passages_of(boxes_of(page), page.captions) for line in _single_lines(passage)]
    ):
        wanted += [(row[0].middle * ROWS // HEIGHT, pieces) for pieces in _broken([_piece(each) for each in row])]
    height = max(ROWS, len(wanted))
    cells = _backdrop(page, height)
    for y, (_, pieces) in zip(_spread([y for y, _ in wanted], [1] * len(wanted), height), wanted, strict=True):
        widths = [len(piece.text) + 1 for piece in pieces]
        for x, piece in zip(_spread([piece.column for piece in pieces], widths, COLUMNS + 1), pieces, strict=True):
            cells[y][x : x + len(piece.text)] = [(character, piece.style) for character in piece.text]
    return [Text.assemble(*row) for row in cells]


def _single_lines(passage: Passage) -> list[Passage]:
    pitch = passage.box.style.size if isinstance(passage.box, TextBox) else HEIGHT // ROWS
    return [
        Passage([line], passage.left, passage.middle + number * pitch, passage.box)
        for number, line in enumerate(passage.lines)
    ]


def _piece(passage: Passage) -> _Piece:
    text, column, colours = passage.lines[0], passage.left * COLUMNS / WIDTH, (WHITE, NIGHT)
    if box := passage.box:
        spare = max(0, (box.area.right - box.area.left) * COLUMNS / WIDTH - len(text))
        if isinstance(box, TextBox):
            column, colours = column + spare * box.align / 2, (box.style.ink, box.style.paper)
        else:
            column, colours = column + spare / 2, (NIGHT, AQUA) if len(text) == 1 else colours
    ink, paper = (Color.from_rgb(*colour.to_bytes(3)) for colour in colours)
    return _Piece(round(column), text, Style(color=ink, bgcolor=paper, bold=True))


def _broken(pieces: list[_Piece]) -> list[list[_Piece]]:
    """Small type holds more in a line than a terminal does."""
    if len(pieces) == LANES and min(len(piece.text) for piece in pieces) > LANES:  # a row of a grid
        lanes = [textwrap.wrap(piece.text, COLUMNS // LANES) for piece in pieces]
        return [
            [_Piece(lane * (COLUMNS + 1) // LANES, text, pieces[lane].style) for lane, text in enumerate(row) if text]
            for row in itertools.zip_longest(*lanes)
        ]
    rows: list[list[_Piece]] = [[]]
    for piece in pieces:
        text = piece.text
        while text:
            end = len(text) if len(text) <= COLUMNS else text.rfind(" ", 1, COLUMNS + 1) % (COLUMNS + 1)
            if sum(len(each.text) + 1 for each in rows[-1]) + end > COLUMNS:
                rows.append([])
            rows[-1].append(piece._replace(text=text[:end]))
            text = text[end:].lstrip()
    return [row for row in rows if row]


def _spread(wanted: list[int], sizes: list[int], room: int) -> list[int]:
    """Starts for things in order, as near as can be to those that they want, with none overlapping."""
    starts, end = [], 0
    for number, (start, size) in enumerate(zip(wanted, sizes, strict=True)):
        starts.append(min(max(start, end), room - sum(sizes[number:])))
        end = starts[-1] + size
    return starts


def _backdrop(page: Page, height: int) -> list[list[tuple[str, Style]]]:
    """Two pixels to a cell, of the page's large pictures and cards. Smaller things would only be clutter."""
    plain = Page(page.paper)
    captions = [each for each in passages_of(boxes_of(page), page.captions) if not each.box]
    for box in boxes_of(page)[1:]:
        left, top, right, bottom = box.area
        if isinstance(box, TextBox) and box.says is None and bottom - top > box.style.size + HEIGHT // ROWS:
            plain.fill(left, top, right - left, bottom - top, box.style.paper)
        is_captioned = any(left <= each.left < right and top <= each.middle < bottom for each in captions)
        if isinstance(box, Picture) and not is_captioned and min(right - left, bottom - top) >= LEAST_PICTURE:
            plain.boxes.append(box)
    pixels = render(plain).resize((COLUMNS, 2 * height), Image.Resampling.NEAREST).tobytes()
    colours = [Color.from_rgb(*pixels[at : at + 3]) for at in range(0, len(pixels), 3)]
    return [
        [_cell(colours[2 * y * COLUMNS + x], colours[(2 * y + 1) * COLUMNS + x]) for x in range(COLUMNS)]
        for y in range(height)
    ]


def _cell(upper: Color, lower: Color) -> tuple[str, Style]:
    return " " if upper == lower else UPPER_HALF, Style(color=upper, bgcolor=lower)
