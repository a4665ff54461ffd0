"""Reads JSON: one value, one on each line, or a list as JavaScript or Python would write it."""

import contextlib
import json
import re
from typing import Any

import json5

from twinplay_host.importer import limits
from twinplay_host.importer.findings import Fault, Flaw, Refusal, Refuse
from twinplay_host.importer.formats.source import MEGABYTE, SourceFile
from twinplay_host.importer.formats.tree import tree_table
from twinplay_host.importer.lists import python_literal
from twinplay_host.importer.table import SourceTable

# Numbers stay as they are written: 1.50 is not 1.5.
_AS_WRITTEN: dict[str, Any] = {"parse_float": str, "parse_constant": lambda _: None, "strict": False}
_DECODER = json.JSONDecoder(parse_int=str, **_AS_WRITTEN)
_BETWEEN_VALUES = re.compile(r"[\s,;]*")
_COMMENTS = r"(?:\s++|//[^\n]*+|\#[^\n]*+|/\*.*?\*/)*+"
# The inside of the bracket tells a value from a title such as [Animals].
_VALUE = rf"""(?=\[{_COMMENTS}(?:[\[{{("'\]]|\Z)|\{{{_COMMENTS}(?:["'}}]|\w+\s*+:))"""
_BARE = re.compile(_COMMENTS + _VALUE, re.DOTALL)
_LIST_IN_A_CELL = re.compile(r"""\s*+\[[^\[\]{}\n]*+\][;,\t|]"?\w""")
_ASSIGNED = re.compile(
    rf"^(?:export\s+default\s*|(?:export\s+)?(?:(?:const|let|var)\s+)?[\w.$]+(?: ?:[\w\[\]<> ]+)? ?= ?\s*){_VALUE}"
    r"(?!\[\s*\]|\{\s*\})",
    re.DOTALL | re.MULTILINE,
)


def claims(source: SourceFile) -> re.Match[str] | None:
    """The match ends where the value starts."""
    return None if _LIST_IN_A_CELL.match(source.top) else _BARE.match(source.top) or _ASSIGNED.search(source.top)


def read(source: SourceFile) -> list[SourceTable]:
    if source.text.count("{") + source.text.count("[") > limits.MOST_TREE_PARTS:
        raise Refusal(Refuse.TOO_MANY_PARTS, limit=limits.MOST_TREE_PARTS)
    try:
        try:
            tree = _strict(source.text)
        except json.JSONDecodeError as error:
            tree = _lenient(source, error)
    except RecursionError as error:
        raise Refusal(Refuse.TOO_DEEP, limit=limits.DEEPEST_NESTING) from error
    return [tree_table(tree, source)]


def _strict(text: str) -> Any:
    values, position = [], 0
    while (gap := _BETWEEN_VALUES.match(text, position)) and gap.end() < len(text):
        value, position = _DECODER.raw_decode(text, gap.end())
        values.append(value)
    return values[0] if len(values) == 1 else values


def _lenient(source: SourceFile, error: json.JSONDecodeError) -> Any:
    lines = [line for line in source.text.split("\n") if line.strip() and not line.startswith("//")]
    if len(lines) > 1 and all(line.startswith('{"') and "}" in line for line in lines[:2]):
        return [_line_value(line, is_lenient=len(source.text) <= limits.MOST_LENIENT_JSON_BYTES) for line in lines]
    why = error.msg.lower().removesuffix(" at")
    if len(source.text) > limits.MOST_LENIENT_JSON_BYTES:
        raise Refusal(Refuse.TOO_BIG_LENIENT, error.lineno, why, limits.MOST_LENIENT_JSON_BYTES // MEGABYTE)
    opening = claims(source)
    start = opening.end() if opening else 0
    with contextlib.suppress(ValueError):
        return python_literal(source.text[start:].strip())
    # A program may go on after its list. Anything else must end there.
    is_program = bool(opening and opening.re is _ASSIGNED)
    value, failure, end = json5.parse(source.text, start=start, consume_trailing=not is_program, **_AS_WRITTEN)
    if failure:
        raise Refusal(Refuse.BAD_JSON, source.text.count("\n", 0, end) + 1, why)
    return value


def _line_value(line: str, is_lenient: bool) -> Any:
    with contextlib.suppress(ValueError):
        return _DECODER.decode(line)
    if is_lenient:
        with contextlib.suppress(ValueError):
            return json5.loads(line.rstrip(", "), **_AS_WRITTEN)
    return Fault(Flaw.BAD_RECORD, "JSON")
