"""Reads a word list that is plain text: a word on each line, perhaps with a hint, or several words on a line."""

import re
from collections import Counter

from twinplay_host.importer.formats import delimited
from twinplay_host.importer.formats.source import SourceFile
from twinplay_host.importer.markup import without_entities
from twinplay_host.importer.table import SourceTable

_SEPARATOR = re.compile(r"\t|\||;|,|:| [-–—] |=")
_NUMBER_BEFORE = re.compile(r"^\s*\(?\d+ ?[.):-]\s*")
_LINES_LOOKED_AT = 500
_WORDS_IN_A_ROW = 5  # a line of so many, with nothing between them, is no phrase


def read(source: SourceFile) -> list[SourceTable]:
    lines = [line for line in source.top.split("\n")[:_LINES_LOOKED_AT] if re.match(r"[^#]*\w", line)]
    bare = (re.sub(r"\(.*\)|:\s*$", "", _NUMBER_BEFORE.sub("", without_entities(line))) for line in lines)
    firsts = Counter(match[0] for line in bare if (match := _SEPARATOR.search(line)))
    separator = next((first for first, _ in firsts.most_common(1)), ",")
    text = delimited.unwrapped(source.text)
    if not firsts and not re.search("[.?!]", text) and text.count(" ") >= _WORDS_IN_A_ROW * len(lines):
        text = text.replace(" ", ",")
    rows = source.take(delimited.split_rows(text, separator))
    for row in rows:
        row.fault = None  # a quote moves no word into another's column
        if len(row.cells) == 1 and source.styled_lines:
            row.cells = [source.styled_lines.get(row.line, row.cells[0])]
    return [SourceTable(rows, separator=separator)]
