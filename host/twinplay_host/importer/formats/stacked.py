"""Reads text that has one field on each line, and nothing but their order to say which is which."""

import re
from collections import Counter
from itertools import pairwise

from twinplay_host.importer.formats.source import SourceFile
from twinplay_host.importer.table import Cell, SourceRow, SourceTable
from twinplay_host.importer.vocabulary import mentions

_LONGEST_STACK = 12
_RULE = re.compile(r"[-=_*~#]{3,}")


def read(source: SourceFile) -> list[SourceTable]:
    """With no way to cut the lines into questions, each is a row of its own."""
    written = [text.strip() for text in source.typed_lines()]
    numbers = [number for number, text in enumerate(written, 1) if text and not _RULE.fullmatch(text)]
    texts = [written[number - 1] for number in numbers]
    starts = _paragraph_starts(numbers, texts) or _question_starts(texts) or list(range(len(texts)))
    cells = [source.styled_lines.get(number) or Cell(text) for number, text in zip(numbers, texts, strict=True)]
    rows = [SourceRow(numbers[start], cells[start:end]) for start, end in pairwise([*starts, len(texts)])]
    usual = _usual_step([*starts, len(texts)])
    for row in rows:
        while len(row.cells) > usual > 1 and _runs_on(*row.texts[:2]):
            row.cells[:2] = [Cell(" ".join(row.texts[:2]))]
    return [SourceTable(source.take(rows), separator="\n", titles=texts[: starts[0]] if starts else [])]


def _runs_on(first: str, second: str) -> bool:
    """Whether a question has been wrapped onto a second line."""
    return not first.endswith(("?", ":", ".")) and (second[:1].islower() or second.endswith(("?", ":")))


def _usual_step(starts: list[int]) -> int:
    """How many lines most questions take. 0 if there is no such number."""
    steps = Counter(later - earlier for earlier, later in pairwise(starts))
    return next((step for step, _ in steps.most_common(1) if 2 <= step <= _LONGEST_STACK), 0)


def _paragraph_starts(numbers: list[int], texts: list[str]) -> list[int]:
    starts = [index for index, number in enumerate(numbers) if not index or number > numbers[index - 1] + 1]
    are_single = sum(text.endswith("?") for text in texts) < len(starts) * 1.5
    while len(starts) > 2 and starts[1] == starts[0] + 1 and not texts[starts[0]].endswith("?"):
        del starts[0]  # a title
    return starts if len(starts) > 1 and are_single and _usual_step([*starts, len(texts)]) else []


def _question_starts(texts: list[str]) -> list[int]:
    """Each starts at a line that asks, or else after a line that is only a key."""
    asking = [index for index, text in enumerate(texts) if text.endswith(("?", ":"))]
    after_keys = [index + 1 for index, text in enumerate(texts) if len(text) == 1]
    for anchors in (asking, after_keys):
        step = _usual_step(anchors if len(anchors) > 1 else [*anchors, len(texts)])
        if step and len(anchors) * step * 2 > len(texts):
            break
    else:
        return []
    # If the last question seems short, the lines above the first belong to it: each has a field before its question.
    short = (anchors[-1] - len(texts)) % step
    has_field_before = anchors is asking and short <= anchors[0] and not mentions(texts[anchors[0] - 1], "quiz_title")
    shift = short if has_field_before else 0
    bounds = [anchors[0] - shift, *(anchor - shift for anchor in anchors[1:]), len(texts)]
    starts = list(range(bounds[0] % step, bounds[0], step)) if anchors is after_keys else []
    for start, end in pairwise(bounds):  # a question that does not ask still keeps the step
        starts += range(start, end, step) if (end - start) % step == 0 else [start]
    return starts
