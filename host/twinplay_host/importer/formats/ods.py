"""Reads the cells of an OpenDocument spreadsheet, which holds each one as it is displayed."""

from dataclasses import replace

from twinplay_host.importer.findings import Refusal, Refuse
from twinplay_host.importer.formats.source import SourceFile
from twinplay_host.importer.formats.styles import TextStyle, colour_marks, joined
from twinplay_host.importer.formats.xml_text import CHUNK_BYTES, xml_parser
from twinplay_host.importer.limits import MOST_COLUMNS
from twinplay_host.importer.table import Cell, SourceRow, SourceTable

_CELLS = ("table-cell", "covered-table-cell")


def read(source: SourceFile) -> list[SourceTable]:
    content = _ContentParser(source.rows_left + 1)
    parser = xml_parser(content.start, content.end, content.add)
    with source.archive.open("content.xml") as file:
        while content.rows_left and (chunk := file.read(CHUNK_BYTES)):
            parser.Parse(chunk)
    if not content.sheets:
        raise Refusal(Refuse.OTHER_PROGRAM, detail="OpenDocument text")
    return [replace(sheet, rows=source.take(sheet.rows)) for sheet in content.sheets]


class _ContentParser:
    def __init__(self, rows_left: int) -> None:
        self.sheets: list[SourceTable] = []
        self.rows_left = rows_left
        self._styles: dict[str, TextStyle] = {}
        self._hidden_styles: set[str] = set()
        self._style_name = ""  # of the style that is being defined
        self._column_styles: list[str] = []
        self._open_styles = [TextStyle()]  # of the cell, and of each span inside it
        self._cells: list[Cell] = []
        self._runs: list[Cell] = []
        self._line = 0
        self._row_repeats = self._cell_repeats = 1
        self._is_in_paragraph = self._is_in_comment = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        repeats = min(MOST_COLUMNS, int(attributes.get("table:number-columns-repeated", 1)))
        if tag in _CELLS:
            by_column = "".join(self._column_styles[len(self._cells) :][:1])
            self._open_styles = [self._styles.get(attributes.get("table:style-name", by_column), TextStyle())]
            self._cell_repeats, self._runs = repeats, []
        elif tag == "table-row":
            self._row_repeats, self._cells = int(attributes.get("table:number-rows-repeated", 1)), []
        elif tag == "table-column" and len(self._column_styles) < MOST_COLUMNS:
            self._column_styles += [attributes.get("table:default-cell-style-name", "")] * repeats
        elif tag == "p":
            self._is_in_paragraph = True
        elif tag == "span":
            style = self._styles.get(attributes.get("text:style-name", ""), TextStyle())
            self._open_styles.append(replace(style, marks=style.marks | self._open_styles[-1].marks))
        elif tag in ("s", "tab", "line-break"):
            self.add("\n" if tag == "line-break" else " ")
        elif tag == "annotation":
            self._is_in_comment = True
        elif tag == "table":
            is_hidden = attributes.get("table:style-name") in self._hidden_styles
            self.sheets.append(SourceTable([], name=attributes.get("table:name", ""), is_hidden=is_hidden))
            self._line, self._column_styles = 0, []
        elif tag == "style":
            self._style_name = attributes.get("style:name", "")
        elif tag.endswith("-properties"):
            self._define_style(attributes)

    def _define_style(self, attributes: dict[str, str]) -> None:
        style = self._styles.get(self._style_name, TextStyle())
        marks = colour_marks(attributes.get("fo:color", "")) | colour_marks(attributes.get("fo:background-color", ""))
        if attributes.get("fo:font-weight") == "bold":
            marks.add("bold")
        shift = attributes.get("style:text-position", "0")  # "super 58%", "sub 58%", "33% 58%" or "-33% 58%"
        position = (
            style.position if shift[0] == "0" else "subscript" if shift.startswith(("sub", "-")) else "superscript"
        )
        self._styles[self._style_name] = TextStyle(style.marks | marks, position)
        if attributes.get("table:display") == "false":
            self._hidden_styles.add(self._style_name)

    def add(self, text: str) -> None:
        if self._is_in_paragraph and not self._is_in_comment:
            self._runs.append(self._open_styles[-1].run(text))

    def end(self, tag: str) -> None:
        if tag in _CELLS:
            cell = joined(self._runs)
            self._cells += [replace(cell, text=cell.text.strip())] * self._cell_repeats
            del self._cells[MOST_COLUMNS:]
        elif tag == "p":
            self.add("\n")
            self._is_in_paragraph = False
        elif tag == "span":
            self._open_styles.pop()
        elif tag == "annotation":
            self._is_in_comment = False
        elif tag == "table-row":
            repeats = min(self._row_repeats, self.rows_left) if any(cell.text for cell in self._cells) else 0
            self.sheets[-1].rows += [SourceRow(self._line + 1 + repeat, self._cells) for repeat in range(repeats)]
            self.rows_left -= repeats
            self._line += self._row_repeats
