"""A user's file, as its readers see it: bytes, an archive, or text."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import chardet

from twinplay_host.importer import limits
from twinplay_host.importer.findings import Fault, Flaw, Refusal, Refuse
from twinplay_host.importer.options import ReadingOptions
from twinplay_host.importer.table import Cell, Record, SourceRow, SourceTable, table_of

MEGABYTE = 1_000_000
_TOP_CHARACTERS = 50_000
_TERMINAL_COLOUR = re.compile(rb"\x1b\[[\d;]*m")  # in text that was copied from a terminal
_ENCODINGS = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC


@dataclass
class SourceFile:
    data: bytes
    options: ReadingOptions
    is_word_list: bool
    rows_left: int
    encoding: str = ""  # once the text has been asked for, if that is in an old code page
    styled_lines: dict[int, Cell] = field(default_factory=dict)  # by line, where the text came from a document

    @cached_property
    def archive(self) -> ZipFile:
        archive = ZipFile(io.BytesIO(self.data))
        # zipfile never hands out more than a member's stated size, so a false one gains nothing.
        if sum(member.file_size for member in archive.infolist()) > limits.MOST_UNPACKED_BYTES:
            raise Refusal(Refuse.TOO_BIG_UNPACKED, limit=limits.MOST_UNPACKED_BYTES // MEGABYTE)
        return archive

    def has_member(self, name: str) -> bool:
        return self.data.startswith(b"PK\x03\x04") and name in self.archive.namelist()

    def chunks_of(self, member: str) -> Iterator[bytes]:
        with self.archive.open(member) as file:
            yield from iter(lambda: file.read(MEGABYTE), b"")

    @cached_property
    def text(self) -> str:
        """With every kind of line end as a line feed, and without the fence that a chat puts round code."""
        self.data = _TERMINAL_COLOUR.sub(b"", self.data)
        detect = partial(chardet.detect, max_bytes=limits.MOST_BYTES, encoding_era=_ENCODINGS, prefer_superset=True)
        encoding = self.options.encoding or detect(self.data)["encoding"]
        if not encoding:
            raise Refusal(Refuse.BINARY)
        self.encoding = "" if encoding.lower().startswith("utf") or self.data.isascii() else encoding
        text = re.sub("\r\r\n|\r\n?", "\n", self.data.decode(encoding, "replace"))
        self.data = b""  # so that a large file is not held twice
        text = text.replace("\ufeff", "").replace("\0", "").rstrip("\x1a")
        text = re.sub(r"\A(\s*+)```\w*+|```\s*+\Z", r"\1", text) if "```" in text else text
        if not text.strip():
            raise Refusal(Refuse.EMPTY)
        return text

    @cached_property
    def top(self) -> str:
        """The whole lines at the start of the text, by which its format is told."""
        top = self.text[:_TOP_CHARACTERS]
        return top if len(self.text) <= _TOP_CHARACTERS else top.rpartition("\n")[0] or top

    def typed_lines(self) -> list[str]:
        """For a reader that holds every line at once."""
        lines = self.text.split("\n", limits.MOST_TYPED_LINES)
        if len(lines) > limits.MOST_TYPED_LINES:
            raise Refusal(Refuse.TOO_MANY_LINES, limit=limits.MOST_TYPED_LINES)
        return lines

    def take(self, rows: Iterable[SourceRow]) -> list[SourceRow]:
        """The rows that hold anything. If there are more than a file may have, a last one stands for the rest."""
        filled = (row for row in rows if row.cells or row.fault)
        taken = list(islice(filled, self.rows_left))
        self.rows_left -= len(taken)
        return taken + [SourceRow(row.line, [], Fault(Flaw.UNREAD)) for row in islice(filled, 1)]

    def table(self, records: list[Record], **settings: Any) -> SourceTable:
        table = table_of(records)
        return replace(table, rows=self.take(table.rows), **settings)


def open_source(path: Path, options: ReadingOptions, is_word_list: bool) -> SourceFile:
    try:
        with path.open("rb") as file:
            data = file.read(limits.MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(Refuse.UNREADABLE, detail=str(error.strerror)) from error
    if len(data) > limits.MOST_BYTES:
        raise Refusal(Refuse.TOO_BIG, limit=limits.MOST_BYTES // MEGABYTE)
    return SourceFile(data, options, is_word_list, limits.MOST_WORD_ROWS if is_word_list else limits.MOST_QUIZ_ROWS)
