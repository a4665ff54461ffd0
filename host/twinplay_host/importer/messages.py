"""Puts findings into words, for the terminal or for the page. This is the last step: nothing reads these words."""

import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any

from twinplay_host.errors import BadInput
from twinplay_host.importer.findings import Doubt, Fault, Refusal, Remark, Skip
from twinplay_host.importer.table import SourceTable, column_letter
from twinplay_host.importer.text import shortened

_SENTENCES = tomllib.loads(Path(__file__).with_name("messages.toml").read_text("utf-8"))
_LONGEST_QUOTE = 60
_MOST_LINES, _MOST_ITEMS = 8, 40
_ROWS_SHOWN, _COLUMNS_SHOWN, _LONGEST_CELL_SHOWN = 4, 12, 28


def say(finding: Refusal | Fault | Remark | Doubt, on_page: bool = False) -> str:
    kind, name = type(finding.cause).__name__, finding.cause.name
    sentence: str = _SENTENCES[kind][name]
    if on_page:
        sentence = _SENTENCES["page"][kind].get(name, sentence)
    gaps = {field.name: _filled(field.name, getattr(finding, field.name), on_page) for field in fields(finding)}
    return sentence.format_map(gaps)


def _filled(gap: str, value: Any, on_page: bool) -> object:
    if gap == "text":
        return quoted(value)
    if gap == "items":
        return _listed([quoted(item) for item in value], _MOST_ITEMS)
    if gap == "lines":
        noun = "row" if on_page else "line"
        return f"{noun}{'s' if len(value) > 1 else ''} {_listed([str(line) for line in value], _MOST_LINES)}"
    return f"{value:,}" if isinstance(value, int) else value


def _listed(items: Sequence[str], most: int) -> str:
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(items[:most]) + more


def quoted(text: str) -> str:
    """A user's text as a message quotes it: short, and with nothing that a terminal would act on."""
    shown = (sign if sign.isprintable() else f"<U+{ord(sign):04X}>" for sign in shortened(text, _LONGEST_QUOTE))
    return f"'{''.join(shown)}'"


def reason_for(skip: Skip, on_page: bool = False) -> str:
    reason = say(skip.fault, on_page)
    return f"sheet {quoted(skip.sheet)}: {reason}" if skip.sheet else reason


@contextmanager
def refusal_as_bad_input(path: Path) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        line = f", line {refusal.line}" if refusal.line else ""
        raise BadInput(f"{path}{line}: {say(refusal)}") from refusal


def nothing_usable(path: Path, what: str, skipped: Sequence[Skip]) -> BadInput:
    first = "".join(f" ({len(skipped):,} skipped); line {skip.line}: {reason_for(skip)}" for skip in skipped[:1])
    return BadInput(f"{path}: no {what} can be used{first}")


def describe_doubt(path: Path, doubt: Doubt, table: SourceTable) -> str:
    """What is unclear, the first rows under their column letters, and each `--columns` that would settle it."""
    sheet = f", sheet {quoted(table.name)}" if table.name else ""
    line = f", line {table.header_line or table.rows[0].line}" if table.rows else ""
    lines = [f"{path}{sheet}{line}: {say(doubt)}.", "", *_first_rows(table), ""]
    for number, suggestion in enumerate(doubt.suggestions, 1):
        lines.append(f"{number}. --columns {suggestion.columns}")
        lines += [f"   {quoted(question)} has the answer {quoted(answer)}" for question, answer in suggestion.examples]
    if doubt.suggestions:
        return "\n".join([*lines, "Use one only if it suits every row."])
    return "\n".join([*lines, "If it has questions and answers, name them, as in --columns question=A,answer=B"])


def _first_rows(table: SourceTable) -> Iterator[str]:
    shown = [(str(table.header_line or ""), table.headings)] if any(table.headings) else []
    shown += [(str(row.line), row.texts) for row in table.rows[:_ROWS_SHOWN]]
    width = min(_COLUMNS_SHOWN, max((len(texts) for _, texts in shown), default=0))
    grid = [["", *map(column_letter, range(width))]]
    for line, texts in shown:
        padded = [*texts, *[""] * width][:width]
        grid.append([line, *(shortened(" ".join(text.split()), _LONGEST_CELL_SHOWN) for text in padded)])
    sizes = [max(map(len, column)) for column in zip(*grid, strict=True)]
    for cells in grid:
        yield "  " + "  ".join(map(str.ljust, cells, sizes)).rstrip()
