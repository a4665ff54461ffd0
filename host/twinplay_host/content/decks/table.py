"""Turns the sections of a file into drafts of questions, each with its true answer or the reason that it has none."""

import re
from collections import Counter
from dataclasses import dataclass, field

from twinplay_host.content.decks.counting import decide_counting
from twinplay_host.content.decks.draft import Draft
from twinplay_host.content.decks.extras import needs_picture
from twinplay_host.content.decks.keys import SEVERAL, KeyColumn, Keyed, flags_in
from twinplay_host.content.decks.layout import NO_KEY, Layout, cell_at
from twinplay_host.content.decks.marks import marked_places
from twinplay_host.content.decks.sections import Section
from twinplay_host.content.decks.shifts import shift_in
from twinplay_host.content.readers.lists import lettered_in, without_prefixes, written_list
from twinplay_host.content.readers.markup import without_tags
from twinplay_host.content.readers.records import MOST_COLUMNS, Listed, Row, Table
from twinplay_host.content.readers.text import clean, quoted
from twinplay_host.content.readers.truths import is_set

_RULE = re.compile(r"[-=_*~:+ ]{3,}")
_PLACE_ALONE = re.compile(r"\(?[A-Ea-e][).]?|[0-4]")
_NUMBERING = re.compile(r"^(?:Q(?:uestion)? ?\d*[.):]|\(?\d+[.)])(?: (?=.)|(?=[A-Z¿]))")
_PLACE_AND_TEXT = re.compile(r"\(?[A-Ea-e]\) ")
_PARAGRAPH = re.compile(r"\s*<(p|div)\b[^<>]*>.*</\1>\s*", re.DOTALL)


@dataclass(slots=True)
class _Pending:
    """A draft whose true option is still to be found."""

    draft: Draft
    keys: list[str]
    names: tuple[str, ...]
    flagged: list[int] | None  # None if the row has no flags


@dataclass
class Drafter:
    """Takes every section of a file before it reads a key, since how numbers count is decided for them all."""

    drafts: list[Draft] = field(default_factory=list)
    unread: list[Draft] = field(default_factory=list)  # the rows beyond the most that are read
    notes: list[str] = field(default_factory=list)
    is_headed: bool = False
    _keyed: list[tuple[list[_Pending], list[KeyColumn]]] = field(default_factory=list)

    def add(self, table: Table, sections: list[Section], sheet: str) -> None:
        drafts = [draft for section in sections for draft in self._read(table, section)]
        for draft in drafts:
            draft.sheet = sheet
        self.drafts += sorted(drafts, key=lambda draft: draft.line)

    def resolve(self) -> None:
        counting = decide_counting([column for _, columns in self._keyed for column in columns])
        self.notes += [counting.note] * bool(counting.note)
        for rows, columns in self._keyed:
            if not any(any(row.keys) or row.flagged for row in rows) and len(rows) > 1:
                for row in rows:
                    row.draft.fault = row.draft.fault or NO_KEY
            for row, *outcomes in zip(rows, *(column.places(counting.first) for column in columns), strict=True):
                _settle(row, [outcome for key, outcome in zip(row.keys, outcomes, strict=True) if key])
        self._keyed.clear()

    def _read(self, table: Table, section: Section) -> list[Draft]:
        layout = section.layout
        if isinstance(layout, str):
            return [unread(row, row.fault or layout) for row in section.rows]
        self.is_headed = self.is_headed or (bool(section.line) and not layout.inferred)
        if layout.inferred and (told := layout.describe(section.headings, table.separator == "\n")) not in self.notes:
            self.notes.append(told)
        may_shift = table.labels is None and table.separator != "\n"
        widths = Counter(len(_trimmed(row.cells)) for row in section.rows if may_shift and not row.fault)
        usual_width = next((width for width, count in widths.most_common(1) if count > 1), 0)
        drafts = []
        pending: list[_Pending] = []
        for row in section.rows:
            cells = [cell and clean(cell) for cell in _trimmed(row.cells)]
            if may_shift and _is_filler(layout, cells) and not row.fault:
                continue
            if fault := row.fault or (shift_in(layout, row.cells, cells, usual_width) if may_shift else ""):
                drafts.append(unread(row, fault))
                continue
            draft, waiting = _draft(layout, row, cells, may_shift)
            drafts.append(draft)
            pending += [waiting] if waiting else []
        if layout.inferred:
            _drop_numbering([draft for draft in drafts if not draft.fault])
        if pending:
            _read_marks(pending)
            self._keyed.append(
                (pending, [_key_column(layout, pending, index, table) for index in range(len(layout.keys))])
            )
        return drafts


def _key_column(layout: Layout, rows: list[_Pending], index: int, table: Table) -> KeyColumn:
    keyed = [Keyed(row.keys[index], row.draft.options, row.names, row.draft.note) for row in rows]
    numbered = {row.names[0] for row in rows if any(row.names)}
    first = int(numbered.pop()) if numbered in ({"0"}, {"1"}) else layout.first_number
    return KeyColumn(keyed, layout.key_style, first, in_lists=layout.listed is not None and not table.separator)


def _drop_numbering(drafts: list[Draft]) -> None:
    if all(_NUMBERING.match(draft.text) for draft in drafts) and len({draft.text[:12] for draft in drafts}) > 1:
        for draft in drafts:
            draft.text = _NUMBERING.sub("", draft.text, count=1)


def _trimmed(cells: list[str]) -> list[str]:
    width = min(len(cells), MOST_COLUMNS)
    while width and not cells[width - 1].strip():
        width -= 1
    return cells[:width]


def unread(row: Row, fault: str) -> Draft:
    """With its cells kept, for mending, but none of them as the answer."""
    cells = [
        clean(text) for cell in _trimmed(row.cells) for text in (cell.texts if isinstance(cell, Listed) else [cell])
    ]
    asked = max(cells, key=lambda cell: (cell.endswith("?"), len(cell)), default="")
    return Draft(row.line, asked, wrong=[cell for cell in cells if cell and cell is not asked], fault=fault)


def _is_filler(layout: Layout, cells: list[str]) -> bool:
    """A ruled line, or a template's row that holds only its number and time limit."""
    if cell_at(cells, layout.question)[:1].isalnum():
        return False
    read = (layout.question, *layout.keys, *layout.choices)
    return all(
        not cell or _RULE.fullmatch(cell) or (column not in read and cell.rstrip(".").isdigit())
        for column, cell in enumerate(cells)
    )


def _draft(layout: Layout, row: Row, cells: list[str], may_spill: bool) -> tuple[Draft, _Pending | None]:
    written = row.cells
    if cell_at(cells, layout.question).startswith("<") and _PARAGRAPH.fullmatch(written[layout.question]):
        written = [
            Listed([*map(without_tags, cell.texts)], cell.names, cell.flags)
            if isinstance(cell, Listed)
            else without_tags(cell)
            for cell in written
        ]
        cells = [*map(clean, written[: len(cells)])]
    keys = [_key(cell_at(written, column), cell_at(cells, column)) for column in layout.keys]
    draft = Draft(row.line, cell_at(cells, layout.question), category=cell_at(cells, layout.category))
    draft.difficulty, draft.note = cell_at(cells, layout.difficulty), cell_at(cells, layout.note)
    if cell_at(cells, layout.picture) and needs_picture(draft.text):
        draft.fault = "the question is about a picture, which a console cannot show"
    extra: list[str] = []
    if may_spill and layout.is_open_ended:
        extra = written[layout.width : len(cells)]
    elif layout.listed is not None and layout.category == layout.listed + 1 == layout.width - 1 < len(cells) - 1:
        extra, draft.category = written[layout.listed + 1 : len(cells) - 1], cells[-1]
    answer = next(filter(None, keys), "")
    has_wrong = layout.wrong and (not layout.options or any(cell_at(cells, column) for column in layout.wrong))
    if has_wrong and (wrong := layout.wrong_in(written, answer, extra)):
        _give_wrong(draft, answer, wrong)
        return draft, None
    options = layout.options_in(written, extra) if layout.options else None
    if not options and len(answer) < 4 and (inline := lettered_in(draft.text)) and inline[0]:
        draft.text, options = inline
    if not options:
        _give_answer(
            draft, layout, next((cell for column in layout.keys if (cell := cell_at(written, column))), ""), answer
        )
        return draft, None
    draft.options, draft.key = list(options.texts), answer
    if layout.list_mark == "," and len(draft.options) > layout.list_size and answer not in draft.options:
        draft.fault = "a comma inside a choice may have shifted the others; part the choices with |"
    flags = list(options.flags) or [bool(is_set(cell_at(cells, column))) for column in layout.flags]
    for index, column in enumerate(layout.keys):
        if listed := flags_in(cell_at(written, column), options.texts):
            flags, keys[index] = listed, ""
    flagged = [place for place, flag in enumerate(flags) if flag] if flags else None
    return draft, _Pending(draft, keys, tuple(options.names), flagged)


def _key(written: str, cell: str) -> str:
    """["B"] is B."""
    listed = written_list(written) if cell.startswith("[") and cell[1:2] in "'\"0123456789" else None
    return clean(listed.texts[0]) if listed and len(listed.texts) == 1 and not cell[1:2].isdigit() else cell


def _give_wrong(draft: Draft, answer: str, wrong: list[str]) -> None:
    draft.answer, draft.wrong = answer, wrong
    # "B) Cow" beside "A) Hen" and "C) Cat" gives the order after all.
    if answer[1:2] == ")" and (lettered := without_prefixes(ordered := sorted([answer, *wrong]))):
        draft.options = list(lettered.texts)
        draft.choose(ordered.index(answer))


def _give_answer(draft: Draft, layout: Layout, written: str, answer: str) -> None:
    """For a row with no choices. Of several answers that a program would accept, the first serves."""
    draft.answer = clean(written.texts[0]) if isinstance(written, Listed) and written.texts else answer
    if layout.one_is_true and answer:
        draft.answer = "T" if answer == "1" else "F"
    elif answer and (
        layout.keys_alone or _PLACE_AND_TEXT.match(answer) or (layout.options and _PLACE_ALONE.fullmatch(answer))
    ):
        draft.key, draft.answer = answer, ""
        draft.fault = f"the key {quoted(answer)} names a choice, but no choices were found; head them A, B, C and D"


def _read_marks(rows: list[_Pending]) -> None:
    """A star is a mark only in a file that makes a habit of them: otherwise it is part of a choice, as in "*args"."""
    keyless = [row for row in rows if not any(row.keys) and row.flagged is None]
    found = [marked_places(row.draft.options) for row in rows[:200]]
    if len(rows) < 3 or sum(len(places) == 1 for _, places in found) * 2 <= len(found):
        rows = keyless
    marks = [marked_places(row.draft.options) for row in rows]
    if sum(len(places) == 1 for _, places in marks) * 2 >= len(rows):
        for row, (texts, places) in zip(rows, marks, strict=True):
            if places:
                row.draft.options, row.flagged = list(texts), row.flagged or places


def _settle(row: _Pending, outcomes: list[int | str]) -> None:
    draft = row.draft
    if row.flagged and len(row.flagged) > 1:
        outcomes = [SEVERAL]
    elif row.flagged:
        outcomes.append(row.flagged[0])
    places = {outcome for outcome in outcomes if isinstance(outcome, int)}
    if draft.fault:
        return
    if not draft.text:
        draft.fault = "the question is missing"
    elif not outcomes:
        draft.fault = "the answer is missing" if row.keys and row.flagged is None else "no choice is marked as true"
    elif reason := next((outcome for outcome in outcomes if isinstance(outcome, str)), ""):
        draft.fault = reason
    elif len(places) > 1:
        draft.fault = "the key is ambiguous: it is given twice, for different answers"
    else:
        draft.choose(places.pop())
