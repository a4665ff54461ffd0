"""Every format that is known, and which of them a file is in. That is told from its content, never from its name."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from twinplay.content import deck, words
from twinplay_host.importer.export import as_exported
from twinplay_host.importer.findings import Noted, Refusal, Refuse, Remark
from twinplay_host.importer.formats import (
    anki,
    delimited,
    gift,
    json_text,
    moodle,
    ods,
    open_trivia_qa,
    stacked,
    typed,
    word_document,
    word_lines,
    xlsx,
    xml_text,
)
from twinplay_host.importer.formats.source import SourceFile
from twinplay_host.importer.table import Cell, SourceTable

Claim = Callable[[SourceFile], object]


@dataclass(frozen=True)
class FileFormat:
    claims: Claim
    read: Callable[[SourceFile], list[SourceTable]]


def _starts_with(*signatures: bytes) -> Claim:
    return lambda source: source.data.startswith(signatures)


def _holds(*members: str) -> Claim:
    return lambda source: any(map(source.has_member, members))


def _refused(claims: Claim, cause: Refuse, detail: str = "") -> FileFormat:
    def refuse(_: SourceFile) -> list[SourceTable]:
        raise Refusal(cause, detail=detail)

    return FileFormat(claims, refuse)


#: The first format that claims a file reads it.
BINARY_FORMATS = (
    _refused(_starts_with(deck.MAGIC), Refuse.PACKED_DECK),
    _refused(_starts_with(words.MAGIC), Refuse.PACKED_WORDS),
    _refused(_starts_with(b"\xd0\xcf\x11\xe0"), Refuse.OLD_OFFICE),
    _refused(_starts_with(b"%PDF-"), Refuse.OTHER_PROGRAM, "PDF"),
    _refused(_starts_with(b"{\\rtf"), Refuse.OTHER_PROGRAM, "rich text"),
    _refused(_starts_with(b"\x89PNG", b"\xff\xd8\xff", b"GIF8"), Refuse.PICTURE),
    _refused(_holds("ppt/presentation.xml"), Refuse.OTHER_PROGRAM, "PowerPoint"),
    _refused(_holds("Index/Document.iwa"), Refuse.OTHER_PROGRAM, "Numbers or Pages"),
    _refused(_holds("xl/workbook.bin"), Refuse.OLD_OFFICE),
    _refused(_holds("collection.anki2"), Refuse.ANKI_PACKAGE),
    FileFormat(word_document.claims, word_document.read),
    FileFormat(_holds("content.xml"), ods.read),
    FileFormat(_holds("[Content_Types].xml"), xlsx.read),
    _refused(_starts_with(b"PK\x03\x04", b"\x1f\x8b"), Refuse.ARCHIVE),
)
TEXT_FORMATS = (
    FileFormat(lambda source: source.options.separator, delimited.read),
    _refused(xml_text.is_web_page, Refuse.OTHER_PROGRAM, "a web page"),
    FileFormat(moodle.claims, moodle.read),
    FileFormat(xml_text.claims, xml_text.read),
    FileFormat(json_text.claims, json_text.read),
    FileFormat(anki.claims, anki.read),
    FileFormat(delimited.has_header, delimited.read),
    FileFormat(lambda source: source.is_word_list, word_lines.read),
    FileFormat(open_trivia_qa.claims, open_trivia_qa.read),
    FileFormat(gift.claims, gift.read),
    FileFormat(typed.claims, typed.read),
    FileFormat(delimited.claims, delimited.read),
    FileFormat(lambda _: True, stacked.read),
)
_DAMAGE = (BadZipFile, zlib.error, ExpatError, EOFError, LookupError, ValueError, RuntimeError, OSError)


def read_tables(source: SourceFile) -> tuple[list[SourceTable], list[Remark]]:
    """The tables that can be seen and hold anything, and remarks on how they were got."""
    try:
        binary = next((each for each in BINARY_FORMATS if each.claims(source)), None)
        sheets = binary.read(source) if binary else []
    except _DAMAGE as error:
        raise Refusal(Refuse.DAMAGED) from error
    remarks = [Remark(Noted.HIDDEN_SHEET, items=[sheet.name]) for sheet in sheets if sheet.is_hidden]
    if binary:
        tables = [_read_as_text(sheet, source) for sheet in sheets if sheet.rows and not sheet.is_hidden]
    else:
        tables = _read_text(source)
        if source.encoding:
            remarks.append(Remark(Noted.ENCODING, source.encoding))
    if not tables:
        raise Refusal(Refuse.EMPTY)
    return [as_exported(table) for table in tables], remarks


def _read_text(source: SourceFile) -> list[SourceTable]:
    return next(each for each in TEXT_FORMATS if each.claims(source)).read(source)


def _read_as_text(sheet: SourceTable, source: SourceFile) -> SourceTable:
    """A document's paragraphs, or a sheet of one column, are lines of text in any of the formats for that."""
    if any(len(row.filled) != 1 for row in sheet.rows):
        return sheet
    lines: list[Cell] = []
    origins: list[int] = []  # the row that each line came from
    for row in sheet.rows:
        cell = row.cells[-1]
        gap = [""] if origins and row.line > origins[-1] + 1 else []
        for text in gap + cell.text.split("\n"):
            lines.append(replace(cell, text=text))
            origins.append(row.line)
    data = "\n".join(line.text for line in lines).encode(errors="replace")
    options = replace(source.options, encoding="utf-8")
    rows_left = source.rows_left + len(sheet.rows)
    [table] = _read_text(SourceFile(data, options, source.is_word_list, rows_left, "", dict(enumerate(lines, 1))))
    for row in table.rows:
        row.line = origins[min(row.line, len(origins)) - 1]
    return replace(table, name=sheet.name)
