"""Reads OpenTriviaQA's text: `#Q` and the question, `^` and the answer, then choices that start `A `, `B `."""

import re
from collections.abc import Iterator

from twinplay_host.importer.formats.source import SourceFile
from twinplay_host.importer.table import Cell, KeyStyle, Record, SourceTable, question_record

_QUESTION = re.compile(r"#Q(?:\s|$|(?=(?-i:[A-Z][a-z])))", re.IGNORECASE)
_CHOICE = re.compile(r"[A-Ha-h][.)]?(?:\s+(.*))?")


def claims(source: SourceFile) -> bool:
    return all(re.search(rf"^[^\S\n]*+{start}", source.top, re.MULTILINE | re.IGNORECASE) for start in ("#Q", r"\^"))


def read(source: SourceFile) -> list[SourceTable]:
    records = [_record(line, texts) for line, texts in _questions(source.typed_lines())]
    return [source.table(records, key_style=KeyStyle.TEXT)]


def _questions(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Where each starts, and its lines. One that has lost its `#Q` is still told by the gap before it."""
    start, has_answer, is_after_gap = 0, False, False
    texts: list[str] = []
    for number, text in enumerate(map(str.strip, lines), 1):
        opening = _QUESTION.match(text)
        if opening or (text and has_answer and is_after_gap and not _CHOICE.fullmatch(text)):
            if start:
                yield start, texts
            start, texts, has_answer = number, [], False
        if text:
            texts.append(text[opening.end() :] if opening else text)
        has_answer, is_after_gap = has_answer or text.startswith("^"), not text
    if start:
        yield start, texts


def _record(line: int, texts: list[str]) -> Record:
    at = next((index for index, text in enumerate(texts) if text.startswith("^")), len(texts))
    answer_and_choices: list[list[str]] = []  # each may run over several lines
    for text in texts[at:]:
        choice = _CHOICE.fullmatch(text)
        if choice or not answer_and_choices:
            answer_and_choices.append([(choice[1] or "") if choice else text[1:]])
        else:
            answer_and_choices[-1].append(text)
    answer, *choices = [" ".join(parts) for parts in answer_and_choices] or [""]
    return question_record(line, " ".join(texts[:at]), [Cell(choice) for choice in choices], answer=answer)
