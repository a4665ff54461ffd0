"""Reads the cells of an .xlsx workbook, each as it is displayed.

openpyxl builds an object for every cell, empty or not, and takes 40 s over a sheet that was styled to its last row.
"""

import datetime
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from zipfile import ZipFile

from twinplay_host.importer.formats.number_formats import BUILT_IN_FORMATS, displayed, displayed_serial
from twinplay_host.importer.formats.source import SourceFile
from twinplay_host.importer.formats.styles import TextStyle, colour_marks, joined
from twinplay_host.importer.formats.xml_text import CHUNK_BYTES, xml_parser
from twinplay_host.importer.limits import MOST_COLUMNS
from twinplay_host.importer.table import EMPTY, UNMARKED, Cell, SourceRow, SourceTable
from twinplay_host.importer.text import UNSAVED_FORMULA

Attributes = dict[str, str]

_EMPTY_CELLS = re.compile(rb'(?:<c r="[^<>]*+(?:(?<=/)>|></c>))++')
_EMPTY_ROWS = re.compile(rb'(?:<row r="[^<>]*+(?:(?<=/)>|></row>))++')
_ESCAPED = re.compile("_x([0-9A-Fa-f]{4})_")
_DAYS_FROM_1900_TO_1904 = 1462
_FONT_MARKS = {"b": "bold", "i": "italic", "u": "underlined"}
_PLAIN_TEXT = TextStyle()


@dataclass(frozen=True)
class _CellStyle:
    number_format: str = "General"
    marks: frozenset[str] = UNMARKED


def read(source: SourceFile) -> list[SourceTable]:
    archive = source.archive
    [book] = [part for kind, part in _related(archive, "").values() if kind == "officeDocument"]
    related = _related(archive, book)
    parts = dict(related.values())
    elements = _elements(archive, book)
    strings = _shared_strings(archive, parts["sharedStrings"]) if "sharedStrings" in parts else []
    styles = _cell_styles(archive, parts["styles"]) if "styles" in parts else []
    is_from_1904 = any(attributes.get("date1904") in ("1", "true") for _, attributes in elements)
    sheets = []
    for attributes in (attributes for tag, attributes in elements if tag == "sheet"):
        [(kind, part)] = [related[value] for name, value in attributes.items() if name.endswith(":id")]
        sheet = SourceTable([], name=attributes["name"], is_hidden=attributes.get("state", "visible") != "visible")
        if kind == "worksheet" and not sheet.is_hidden:
            sheet.rows = source.take(_WorksheetParser(strings, styles, is_from_1904).rows(archive, part))
        sheets.append(sheet)
    return sheets


def _elements(archive: ZipFile, part: str) -> list[tuple[str, Attributes]]:
    found: list[tuple[str, Attributes]] = []
    with archive.open(part) as file:
        xml_parser(lambda *element: found.append(element), lambda _: None, lambda _: None).ParseFile(file)
    return found


def _related(archive: ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the path of each part that this one refers to, by its id."""
    folder, name = posixpath.split(part)
    return {
        link["Id"]: (link["Type"].rpartition("/")[2], posixpath.normpath(posixpath.join(folder, target)).lstrip("/"))
        for _, link in _elements(archive, posixpath.join(folder, "_rels", name + ".rels"))
        if (target := link.get("Target"))
    }


def _marks_of(tag: str, attributes: Attributes) -> set[str]:
    """What one element inside a font or a fill adds."""
    if tag in _FONT_MARKS and attributes.get("val") not in ("0", "false", "none"):
        return {_FONT_MARKS[tag]}
    if tag not in ("color", "fgColor"):
        return set()
    numbered = attributes.get("theme") or attributes.get("indexed", "0")  # a colour from the workbook's own palette
    return colour_marks(attributes.get("rgb", "")) if numbered in ("0", "1", "64") else {f"colour-{numbered}"}


def _cell_styles(archive: ZipFile, part: str) -> list[_CellStyle]:
    formats = dict(BUILT_IN_FORMATS)
    marks: dict[str, list[set[str]]] = {"fonts": [], "fills": []}
    styles = []
    section = ""
    for tag, attributes in _elements(archive, part):
        if tag in ("numFmts", "fonts", "fills", "borders", "cellStyleXfs", "cellXfs", "dxfs"):
            section = tag
        elif (section, tag) == ("numFmts", "numFmt"):
            formats[int(attributes["numFmtId"])] = attributes["formatCode"]
        elif section in marks and tag in ("font", "fill"):
            marks[section].append(set())
        elif section in marks:
            marks[section][-1] |= _marks_of(tag, attributes)
        elif (section, tag) == ("cellXfs", "xf"):
            font, fill = (int(attributes.get(name, 0)) for name in ("fontId", "fillId"))
            own = UNMARKED.union(*marks["fonts"][font : font + 1], *marks["fills"][fill : fill + 1])
            styles.append(_CellStyle(formats.get(int(attributes.get("numFmtId", 0)), "General"), own))
    return styles


def _shared_strings(archive: ZipFile, part: str) -> list[Cell]:
    strings: list[Cell] = []
    text = _RichText()

    def end(tag: str) -> None:
        text.end(tag)
        if tag == "si":
            strings.append(text.take())

    with archive.open(part) as file:
        xml_parser(text.start, end, text.add).ParseFile(file)
    return strings


class _RichText:
    """Gathers the runs of one string or value, without its phonetic guide."""

    def __init__(self) -> None:
        self._runs: list[Cell] = []
        self._style = _PLAIN_TEXT
        self._is_wanted = self._is_guide = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in ("t", "v"):
            self._is_wanted = not self._is_guide
        elif tag == "rPh":
            self._is_guide = True
        elif tag == "vertAlign":
            self._style = replace(self._style, position=attributes.get("val", ""))
        elif marks := _marks_of(tag, attributes):
            self._style = replace(self._style, marks=self._style.marks | marks)

    def end(self, tag: str) -> None:
        self._is_wanted = False
        if tag in ("r", "rPh"):
            self._style, self._is_guide = _PLAIN_TEXT, False

    def add(self, text: str) -> None:
        if self._is_wanted:
            self._runs.append(self._style.run(text))

    def take(self) -> Cell:
        cell = self._runs[0] if len(self._runs) == 1 else joined(self._runs)
        self._runs, self._style = [], _PLAIN_TEXT
        if "_x" in cell.text:
            cell.text = _ESCAPED.sub(lambda match: chr(int(match[1], 16)), cell.text)
        return cell


class _WorksheetParser:
    def __init__(self, strings: list[Cell], styles: list[_CellStyle], is_from_1904: bool) -> None:
        self._strings, self._styles = strings, dict(enumerate(styles))
        self._first_day = _DAYS_FROM_1900_TO_1904 if is_from_1904 else 0
        self._text = _RichText()
        self._ready: list[SourceRow] = []
        self._cells: list[Cell] = []
        self._attributes: Attributes = {}  # of the cell that is being read
        self._line = self._column = 0
        self._is_formula = False

    def rows(self, archive: ZipFile, part: str) -> Iterator[SourceRow]:
        parser = xml_parser(self._start, self._end, self._text.add)
        with archive.open(part) as file:
            while chunk := file.read(CHUNK_BYTES):
                parser.Parse(_EMPTY_ROWS.sub(b"", _EMPTY_CELLS.sub(b"", chunk)))
                yield from self._ready
                self._ready.clear()
        parser.Parse(b"", True)
        yield from self._ready

    def _start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            self._attributes, self._is_formula = attributes, False
            self._column = _column(attributes["r"].rstrip("0123456789")) if "r" in attributes else self._column + 1
        elif tag == "row":
            self._line, self._column, self._cells = int(float(attributes.get("r", self._line + 1))), 0, []
        elif tag == "f":
            self._is_formula = True
        else:
            self._text.start(tag, attributes)

    def _end(self, tag: str) -> None:
        if tag == "c":
            if (cell := self._cell()).text and len(self._cells) < self._column <= MOST_COLUMNS:
                self._cells += [EMPTY] * (self._column - 1 - len(self._cells))
                self._cells.append(cell)
        elif tag == "row" and self._cells:
            self._ready.append(SourceRow(self._line, self._cells))
        else:
            self._text.end(tag)

    def _cell(self) -> Cell:
        cell, kind = self._text.take(), self._attributes.get("t", "n")
        style = self._styles.get(int(self._attributes.get("s", 0))) or _CellStyle()
        if not cell.text:
            return Cell(UNSAVED_FORMULA) if self._is_formula and kind == "n" else cell
        if kind == "s":
            cell = self._strings[int(cell.text)]
        elif kind == "b":
            cell.text = str(cell.text not in ("0", "false"))
        elif kind == "n":
            cell.text = displayed_serial(float(cell.text), style.number_format, self._first_day)
        elif kind == "d":
            cell.text = displayed(datetime.datetime.fromisoformat(cell.text), style.number_format)
        return replace(cell, marks=cell.marks | style.marks) if style.marks else cell


@cache
def _column(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters[-3:].upper())))
