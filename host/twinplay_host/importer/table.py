"""The table of cells that every format's reader makes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from twinplay_host.importer.findings import Fault
from twinplay_host.importer.limits import MOST_COLUMNS

# A mark is one of these, or the name of a style: "bold", "green".
FLAG = "flag"  # the format itself says that this choice is true
STAR = "star"  # a star, a tick or "(correct)" is typed beside it
FIRST = "first"  # the user says that the first choice is always the true one
UNMARKED: frozenset[str] = frozenset()


class KeyStyle(StrEnum):
    """How a key names the true choice."""

    TEXT = "text"
    LETTER = "letter"
    FROM_0 = "from-0"
    FROM_1 = "from-1"


@dataclass(slots=True)
class Cell:
    text: str = ""  # as it stands in the file
    marks: frozenset[str] = UNMARKED
    label: str = ""  # of a choice: the letter, number or id that the file gives it
    runs: Sequence["Cell"] = ()  # its stretches of text, if they differ in their marks


EMPTY = Cell()


@dataclass(slots=True)
class SourceRow:
    line: int
    cells: list[Cell]
    fault: Fault | None = None

    def __post_init__(self) -> None:
        del self.cells[MOST_COLUMNS:]
        while self.cells and not self.cells[-1].text.strip():
            self.cells.pop()

    def cell(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else EMPTY

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.text.strip())]


@dataclass
class SourceTable:
    rows: list[SourceRow]
    headings: list[str] = field(default_factory=list)
    has_named_fields: bool = False  # the format gave the headings, so no row is a header
    header_line: int = 0
    name: str = ""  # of its sheet
    is_hidden: bool = False
    separator: str = ""  # between the cells of a text file
    key_style: KeyStyle | None = None  # where the format prescribes one
    is_decoded: bool = False  # the format declared its markup, and its reader has decoded that
    is_export: bool = False  # Twinplay wrote it, so its text needs no tidying
    titles: list[str] = field(default_factory=list)  # lines that were passed over


@dataclass(slots=True)
class Record:
    """One item of a format that names its fields. A field that is a list has several cells."""

    line: int
    fields: dict[str, list[Cell]]
    fault: Fault | None = None


def row_of(line: int, texts: Iterable[str], fault: Fault | None = None) -> SourceRow:
    return SourceRow(line, [Cell(text) if text else EMPTY for text in texts], fault)


def question_record(line: int, question: str, choices: list[Cell], fault: Fault | None = None, **more: str) -> Record:
    """For a format that is made for quizzes. `more` may have the answer, topic, difficulty and note."""
    filled = {name.capitalize(): [Cell(text)] for name, text in more.items() if text}
    return Record(line, {"Question": [Cell(question)], "Choices": choices} | filled, fault)


def table_of(records: list[Record]) -> SourceTable:
    """A list is spread over as many columns as its longest needs, all with the same heading."""
    widths: dict[str, int] = {}
    for record in records:
        for name, cells in record.fields.items():
            widths[name] = max(widths.get(name, 0), len(cells))
    kept = list(widths.items())[:MOST_COLUMNS]
    rows = []
    while records:  # each is let go as its row is made
        record, cells = records.pop(), []
        for name, width in kept:
            own = record.fields.get(name, [])
            cells += own + [EMPTY] * (width - len(own))
        rows.append(SourceRow(record.line, cells, record.fault))
    headings = [name.strip() for name, width in kept for _ in range(width)]
    return SourceTable(rows[::-1], headings[:MOST_COLUMNS], has_named_fields=True)


def column_letter(column: int) -> str:
    """As a spreadsheet has them: A for 0, and AA for 26."""
    return (column_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
