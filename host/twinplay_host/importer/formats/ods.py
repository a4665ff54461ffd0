"""Reads the cells of an OpenDocument spreadsheet, which holds each one as it is displayed."""

from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from twinplay_host.importer.findings import Refusal, Refuse
from twinplay_host.importer.formats.source import SourceFile
from twinplay_host.importer.formats.styles import TextStyle, colour_marks, joined
from twinplay_host.importer.formats.xml_text import elements_in
from twinplay_host.importer.limits import MOST_COLUMNS
from twinplay_host.importer.table import Cell, SourceRow, SourceTable

_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}


def read(source: SourceFile) -> list[SourceTable]:
    sheets: list[SourceTable] = []
    styles: dict[str | None, TextStyle] = {}
    column_styles: list[str | None] = []
    hidden_styles, line = set(), 1
    for element in elements_in(source.chunks_of("content.xml"), "style", "table-row"):
        if element.tag == "style":
            properties = {name: value for child in element for name, value in child.items()}
            styles[element.get("style:name")] = _style_of(properties)
            hidden_styles |= {element.get("style:name")} if properties.get("table:display") == "false" else set()
        elif element.tag == "table":
            is_hidden = element.get("table:style-name") in hidden_styles
            sheets.append(SourceTable([], name=element.get("table:name", ""), is_hidden=is_hidden))
            line, column_styles = 1, []
        elif element.tag == "table-column" and len(column_styles) < MOST_COLUMNS:
            column_styles += [element.get("table:default-cell-style-name")] * _columns_of(element)
        elif element.tag == "table-row" and sheets:
            cells = _cells_of(element, styles, column_styles)
            repeats = int(element.get("table:number-rows-repeated", 1))
            if any(cell.text for cell in cells):
                sheets[-1].rows += source.take(SourceRow(line + repeat, cells) for repeat in range(repeats))
                if sheets[-1].rows[-1].fault:  # there are more rows than a file may have
                    break
            line += repeats
    if not sheets:
        raise Refusal(Refuse.OTHER_PROGRAM, detail="OpenDocument text")
    return sheets


def _columns_of(element: Element) -> int:
    return min(MOST_COLUMNS, int(element.get("table:number-columns-repeated", 1)))


def _style_of(properties: dict[str, str]) -> TextStyle:
    marks = colour_marks(properties.get("fo:color", "")) | colour_marks(properties.get("fo:background-color", ""))
    marks |= {"bold"} & {properties.get("fo:font-weight", "")}
    shift = properties.get("style:text-position", "0")  # "super 58%", "sub 58%", "33% 58%" or "-33% 58%"
    position = "" if shift[0] == "0" else "subscript" if shift.startswith(("sub", "-")) else "superscript"
    return TextStyle(frozenset(marks), position)


def _cells_of(row: Element, styles: dict[str | None, TextStyle], column_styles: list[str | None]) -> list[Cell]:
    def runs(element: Element, around: TextStyle) -> Iterator[Cell]:
        own = styles.get(element.get("text:style-name"), around) if element.tag == "span" else around
        style = replace(own, marks=own.marks | around.marks)
        yield style.run(_SPACES.get(element.tag, element.text or ""))
        for child in element:
            yield from runs(child, style) if child.tag != "annotation" else ()
            yield style.run(child.tail or "")
        yield style.run("\n" if element.tag == "p" else "")

    cells: list[Cell] = []
    for element in row[:MOST_COLUMNS]:
        name = element.get("table:style-name") or next(iter(column_styles[len(cells) :]), None)
        cell = joined([run for run in runs(element, styles.get(name, TextStyle())) if run.text])
        cells += [replace(cell, text=cell.text.strip())] * _columns_of(element)
    return cells
