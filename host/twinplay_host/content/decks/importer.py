"""Reads a question file of any shape, telling which from its content."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from twinplay.content.deck import Question
from twinplay_host.content.decks.draft import Draft
from twinplay_host.content.decks.layout import NO_QUESTION, Layout
from twinplay_host.content.decks.sections import Section, sections_of
from twinplay_host.content.decks.table import Drafter, unread
from twinplay_host.content.decks.vetting import vet
from twinplay_host.content.readers.records import UNREAD, Skip, Table
from twinplay_host.content.readers.shapes import open_file, quiz_tables
from twinplay_host.content.readers.text import quoted
from twinplay_host.errors import BadInput

#: A full deck, and room for rows that are skipped.
MOST_ROWS = 100_000
#: Beyond those, so many more are listed as skipped without being read.
MOST_UNREAD_ROWS = 400_000
_TOO_LATE = f"only the first {MOST_ROWS:,} rows of a file are read; split it"


class NoDeck(BadInput):
    """The file has rows, but nothing settles what they mean."""

    def __init__(self, message: str, sections: list[Section]) -> None:
        super().__init__(message)
        self._sections = sections

    def drafts(self) -> list[Draft]:
        found = [unread(row, str(section.layout)) for section in self._sections for row in section.rows]
        return sorted(found, key=lambda draft: draft.line)


@dataclass
class Imported:
    questions: list[Question]
    skipped: list[Skip] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what was inferred, changed or left out
    borrowed: set[int] = field(default_factory=set)  # the questions, from 0, whose wrong choices are others' answers
    drafts: list[Draft] = field(default_factory=list, repr=False, compare=False)  # every row, used or not

    @property
    def count_of_skipped(self) -> str:
        """A file that was too long to read to its end has more than are listed."""
        is_cut = any(skip.reason.endswith(UNREAD) for skip in self.skipped)
        return f"{'at least ' if is_cut else ''}{len(self.skipped):,}"

    def require_questions(self, path: Path) -> None:
        if self.questions:
            return
        if not self.skipped:
            raise BadInput(f"{path}: there are no questions under the header")
        first = self.skipped[0]
        raise BadInput(
            f"{path}: no question can be used ({self.count_of_skipped} skipped); line {first.line}: {first.reason}"
        )


@contextmanager
def collector_paused() -> Iterator[None]:
    """A large file makes a million objects with no cycles, which the collector would walk again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@collector_paused()
def import_deck(path: Path) -> Imported:
    """Raises BadInput if the file is no deck. A deck with no usable question comes back with its reasons."""
    opened = open_file(path)
    drafter = _best_reading(path, quiz_tables(opened)) if isinstance(opened, str) else _read(path, opened)
    del opened
    drafts, notes = drafter.drafts, drafter.notes + vet(drafter.drafts)
    used = [draft for draft in drafts if draft.question]
    borrowed = {index for index, draft in enumerate(used) if draft.borrowed}
    if borrowed:
        choices = sum(len(used[index].wrong) for index in borrowed)
        notes.append(
            f"{len(borrowed):,} of the {len(used):,} questions came with no wrong choices, so {choices:,} are borrowed "
            "from other rows. Check in `twinplay deck` that none of those is true as well."
        )
    skipped = [
        Skip(draft.line, f"sheet {quoted(draft.sheet)}: {draft.fault}" if draft.sheet else draft.fault, draft.sheet)
        for draft in (*drafts, *drafter.unread)
        if draft.fault
    ]
    return Imported([draft.question for draft in used if draft.question], skipped, notes, borrowed, drafts)


def _best_reading(path: Path, tables: Iterator[Table]) -> Drafter:
    """The first that settles most of its questions; failing that, the one that settles the most."""
    best, best_count = None, -1
    refusal = None
    for table in tables:
        try:
            drafter = _read(path, [table])
        except BadInput as error:
            if not table.speculative and (refusal is None or NO_QUESTION in str(refusal)):
                refusal = error
            continue
        settled = [draft for draft in drafter.drafts if not draft.fault and draft.answer]
        count = sum(bool(draft.wrong) for draft in settled) if table.speculative else len(settled)
        if count * 2 > len(drafter.drafts) or (drafter.is_headed and not table.speculative):
            return drafter
        if not table.speculative and count > best_count and (count or not refusal or NO_QUESTION in str(refusal)):
            best, best_count = drafter, count
    if best is None:
        raise refusal or BadInput(f"{path}: {NO_QUESTION}")
    return best


def _read(path: Path, tables: list[Table]) -> Drafter:
    """All the tables of a file: one, or a workbook's sheets."""
    drafter = Drafter()
    readable: list[tuple[Table, list[Section]]] = []
    refusals: list[BadInput] = []
    room, unread = MOST_ROWS, list[Draft]()
    for table in tables:
        if table.hidden:
            drafter.notes.append(f"The hidden sheet {quoted(table.sheet)} was not read.")
            continue
        filled = (row for row in table.rows if row.fault or any(map(str.strip, row.cells)))
        rows = list(islice(filled, room))
        room -= len(rows)
        for row in islice(filled, max(MOST_UNREAD_ROWS + 1 - len(unread), 0)):
            is_last = row.fault == UNREAD or len(unread) == MOST_UNREAD_ROWS
            unread.append(Draft(row.line, "", fault=UNREAD if is_last else _TOO_LATE, sheet=table.sheet))
        if unread and not rows:
            continue
        sections = sections_of(table, rows)
        if any(isinstance(section.layout, Layout) for section in sections):
            readable.append((table, sections))
        else:
            place = f", sheet {quoted(table.sheet)}" * bool(table.sheet) + f", line {sections[0].line}" * bool(
                sections[0].line
            )
            refusals.append(NoDeck(f"{path}{place}: {sections[0].layout}", sections))
            drafter.notes += [f"The sheet {quoted(table.sheet)} was not read: {sections[0].layout}."] * bool(rows)
    if not readable:
        raise min(refusals, key=lambda each: NO_QUESTION in str(each), default=BadInput(f"{path}: {NO_QUESTION}"))
    # Beside a sheet that is headed as a quiz, one of bare pairs is more likely its instructions, or a list for a menu.
    has_labels = any(_is_labelled(sections) for _, sections in readable)
    for table, sections in readable[:]:
        if has_labels and not _is_labelled(sections) and not _has_choices(sections):
            readable.remove((table, sections))
            drafter.notes.append(f"The sheet {quoted(table.sheet)} was not read: it has no 'Question' in a header.")
    for table, sections in readable:
        drafter.add(table, sections, table.sheet if len(readable) > 1 else "")
    drafter.resolve()
    drafter.unread = unread
    return drafter


def _is_labelled(sections: list[Section]) -> bool:
    return any(
        section.line and isinstance(section.layout, Layout) and not section.layout.inferred for section in sections
    )


def _has_choices(sections: list[Section]) -> bool:
    return any(isinstance(section.layout, Layout) and section.layout.choices for section in sections)
