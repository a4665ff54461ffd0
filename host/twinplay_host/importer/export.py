"""Twinplay's own spreadsheets: it writes them so that text stays text, and knows them when they come back."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from twinplay.content.deck import Question
from twinplay_host.errors import BadInput
from twinplay_host.importer import vocabulary
from twinplay_host.importer.limits import MOST_CHOICES
from twinplay_host.importer.table import KeyStyle, SourceTable, column_letter, row_of
from twinplay_host.importer.text import plain

Rows = Iterable[Sequence[str]]

DECK_HEADER = (
    *("Question", "Choice A", "Choice B", "Choice C", "Choice D", "Correct letter"),
    *("Topic", "Difficulty", "Note", "Keep order"),
)
WORDS_HEADER = ("Hangman word", "Hint")
TEMPLATE = (
    ("Question", "Answer", "Wrong 1", "Wrong 2", "Wrong 3", "Topic", "Difficulty", "Note"),
    ("Which of these is a kind of cloud?", "Cirrus", "Citrus", "Circa", "Cygnus", "Weather", "medium", ""),
    ("A spider has six legs.", "False", "", "", "", "Animals", "easy", "It has eight."),
    ("Is the Sun a star?", "Yes", "", "", "", "Space", "", ""),
)

_COLUMN_WIDTHS = {"Question": 60, "Note": 40, "Hint": 60, "Status": 70}
_LONGEST_CELL = 32_000
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# What a spreadsheet program would take for a formula, an error, a truth, a number, a date or a time.
_NOT_TAKEN_AS_TEXT = re.compile(
    rf"[-=+@#'].*|true|false|(?=.*\d)(?:[\W\d]|{vocabulary.any_of('month')}|[ap]m|(?<=\d)[et])+", re.DOTALL
)


def row_for(question: Question) -> list[str]:
    choices = [*question.choices, *[""] * MOST_CHOICES][:MOST_CHOICES]
    extras = [question.category, question.difficulty, question.note, "yes" if question.fixed else ""]
    return [question.text, *choices, column_letter(question.answer), *(extra or "" for extra in extras)]


def spreadsheet(path: Path, rows: Rows) -> bytes:
    """In the format that the path's name asks for. The first row is the header."""
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        return _workbook(rows)
    if suffix not in (".csv", ".tsv"):
        raise BadInput(f"{path}: a spreadsheet's name must end in .xlsx, .csv or .tsv")
    text = io.StringIO()
    csv.writer(text, delimiter="," if suffix == ".csv" else "\t").writerows(rows)
    return text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the signature to keep accents


def exported(path: Path, header: Sequence[str], rows: Rows) -> bytes:
    """A workbook can say that a cell is text. In CSV, only an apostrophe before it can."""
    if path.suffix.lower() != ".xlsx":
        rows = [[f"'{text}" if _needs_apostrophe(text) else text for text in row] for row in rows]
    return spreadsheet(path, [header, *rows])


def _needs_apostrophe(text: str) -> bool:
    return bool(_NOT_TAKEN_AS_TEXT.fullmatch(plain(text)))


def as_exported(table: SourceTable) -> SourceTable:
    """If the table is one that `exported` made, its text as it was given. Any other is unchanged."""
    first = tuple(table.rows[0].texts) if table.rows else ()
    if first[: len(DECK_HEADER)] != DECK_HEADER and first != WORDS_HEADER:
        return table

    def as_given(text: str) -> str:
        return text[1:] if table.separator and text.startswith("'") and _needs_apostrophe(text[1:]) else text

    rows = [row_of(row.line, map(as_given, row.texts), row.fault) for row in table.rows]
    return replace(table, rows=rows, is_export=True, key_style=KeyStyle.LETTER)


def _workbook(rows: Rows) -> bytes:
    from openpyxl import Workbook  # slow to load, and only writing needs it
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    header, *body = rows
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Twinplay")
    sheet.freeze_panes = "A2"
    for index, heading in enumerate(header):
        column = sheet.column_dimensions[column_letter(index)]
        column.width, column.number_format = _COLUMN_WIDTHS.get(heading, 20), "@"  # so that a 1/2 typed later is text

    def cell(text: str, is_bold: bool = False) -> object:
        storable = _NOT_IN_XML.sub("\ufffd", text[:_LONGEST_CELL])
        made = WriteOnlyCell(sheet, re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", storable))
        made.data_type, made.number_format = "s", "@"  # openpyxl takes a leading = for a formula
        if is_bold:
            made.font = Font(bold=True)
        return made

    sheet.append([cell(heading, is_bold=True) for heading in header])
    for row in body:
        sheet.append([cell(text) if text else None for text in row])
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
