"""Reads the cells of an .xlsx workbook, each as it is displayed.

openpyxl takes 40 s over a sheet that was styled to its last row, and its streaming mode drops a 5²'s raising.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from twinplay_host.importer.formats.number_formats import BUILT_IN_FORMATS, DAYS_BEFORE_1904, days_of, displayed
from twinplay_host.importer.formats.source import SourceFile
from twinplay_host.importer.formats.styles import TextStyle, colour_marks, joined
from twinplay_host.importer.formats.xml_text import elements_in
from twinplay_host.importer.limits import MOST_COLUMNS
from twinplay_host.importer.table import EMPTY, UNMARKED, Cell, SourceRow, SourceTable, column_letter
from twinplay_host.importer.text import UNSAVED_FORMULA

_EMPTY_CELLS = re.compile(rb'(?:<c r="[^<>]*+(?:(?<=/)>|></c>))++')
_EMPTY_ROWS = re.compile(rb'(?:<row r="[^<>]*+(?:(?<=/)>|></row>))++')
_ESCAPED = re.compile("_x([0-9A-Fa-f]{4})_")
_FONT_MARKS = {"b": "bold", "i": "italic", "u": "underlined"}
_COLUMN_OF_LETTERS = {column_letter(column): column for column in range(MOST_COLUMNS)}


def read(source: SourceFile) -> list[SourceTable]:
    [book] = [part for kind, part in _related(source, "").values() if kind == "officeDocument"]
    related = _related(source, book)
    is_from_1904 = any(each.get("date1904") in ("1", "true") for each in _elements(source, book, "workbookPr"))
    reader = _SheetReader(source, dict(related.values()), DAYS_BEFORE_1904 if is_from_1904 else 0)
    sheets = []
    for element in _elements(source, book, "sheet"):
        [(kind, part)] = [related[value] for name, value in element.items() if name.endswith(":id")]
        is_hidden = element.get("state", "visible") != "visible"
        rows = source.take(reader.rows(part)) if kind == "worksheet" and not is_hidden else []
        sheets.append(SourceTable(rows, name=element.attrib["name"], is_hidden=is_hidden))
    return sheets


def _elements(source: SourceFile, part: str | None, tag: str) -> Iterator[Element]:
    chunks = (_EMPTY_ROWS.sub(b"", _EMPTY_CELLS.sub(b"", chunk)) for chunk in source.chunks_of(part or ""))
    return (element for element in (elements_in(chunks, tag) if part else ()) if element.tag == tag)


def _related(source: SourceFile, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the path of each part that this one refers to, by its id."""
    folder, name = posixpath.split(part)
    found = {}
    for link in _elements(source, posixpath.join(folder, "_rels", name + ".rels"), "Relationship"):
        path = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
        found[link.attrib["Id"]] = (link.attrib["Type"].rpartition("/")[2], path)
    return found


def _style_of(element: Element) -> TextStyle:
    """Of a font, a fill or a run of text."""
    marks, position = set(), ""
    for each in element.iter():
        if each.tag in _FONT_MARKS and each.get("val") not in ("0", "false", "none"):
            marks.add(_FONT_MARKS[each.tag])
        elif each.tag in ("color", "fgColor"):
            number = each.get("theme") or each.get("indexed", "0")  # in the workbook's own palette
            marks |= colour_marks(each.get("rgb", "")) if number in ("0", "1", "64") else {f"colour-{number}"}
        elif each.tag == "vertAlign":
            position = each.get("val", "")
    return TextStyle(frozenset(marks), position)


def _text_of(string: Element) -> Cell:
    runs = [_style_of(run).run(run.findtext("t", "")) for run in string.findall("r")]
    cell = joined(runs) if runs else Cell(string.findtext("t", ""))
    cell.text = _ESCAPED.sub(lambda match: chr(int(match[1], 16)), cell.text)
    return cell


class _SheetReader:
    def __init__(self, source: SourceFile, parts: dict[str, str], first_day: int) -> None:
        self._source, self._first_day = source, first_day
        self._strings = [*map(_text_of, _elements(source, parts.get("sharedStrings"), "si"))]
        styles = next(_elements(source, parts.get("styles"), "styleSheet"), Element(""))
        own = {int(each.attrib["numFmtId"]): each.attrib["formatCode"] for each in styles.findall("numFmts/numFmt")}
        fonts, fills = ([_style_of(each).marks for each in styles.findall(path)] for path in ("fonts/*", "fills/*"))
        self._styles: dict[str, tuple[str, frozenset[str]]] = {}  # a number format and marks, by the style's number
        for number, style in enumerate(styles.findall("cellXfs/xf")):
            font, fill, shown = (int(style.get(name, 0)) for name in ("fontId", "fillId", "numFmtId"))
            marks = UNMARKED.union(*fonts[font : font + 1], *fills[fill : fill + 1])
            self._styles[str(number)] = (own.get(shown) or BUILT_IN_FORMATS.get(shown, "General"), marks)

    def rows(self, part: str) -> Iterator[SourceRow]:
        line = 0
        for row in _elements(self._source, part, "row"):
            line = int(float(row.get("r", line + 1)))
            cells: list[Cell] = []
            for element in row.findall("c"):
                letters = element.get("r", "").rstrip("0123456789").upper()
                column = _COLUMN_OF_LETTERS.get(letters, -1) if letters else len(cells)
                if column >= len(cells):
                    cells += [*[EMPTY] * (column - len(cells)), self._cell(element)]
            yield SourceRow(line, cells)

    def _cell(self, element: Element) -> Cell:
        kind, value, inline = element.get("t", "n"), element.findtext("v", ""), element.find("is")
        number_format, marks = self._styles.get(element.get("s", "0"), ("General", UNMARKED))
        if inline is not None:
            cell = _text_of(inline)
        elif not value:
            cell = Cell(UNSAVED_FORMULA) if kind == "n" and element.find("f") is not None else EMPTY
        elif kind == "s":
            cell = self._strings[int(value)]
        elif kind == "n":
            cell = Cell(displayed(float(value), number_format, self._first_day))
        elif kind == "d":
            cell = Cell(displayed(days_of(value), number_format))
        else:
            cell = Cell(str(value not in ("0", "false")) if kind == "b" else value)
        return replace(cell, marks=cell.marks | marks) if marks and cell.text else cell
