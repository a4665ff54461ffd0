"""Reads Moodle XML."""

import re
from collections.abc import Iterator
from typing import Any

from twinplay_host.importer.findings import Fault, Flaw
from twinplay_host.importer.formats import xml_text
from twinplay_host.importer.formats.source import SourceFile
from twinplay_host.importer.formats.tree import XmlElement
from twinplay_host.importer.lists import choice_cell
from twinplay_host.importer.markup import TAGGED, from_html
from twinplay_host.importer.table import Cell, Record, SourceTable, question_record

_FULL_MARKS = 99.9


def claims(source: SourceFile) -> bool:
    return xml_text.claims(source) and all(word in source.top for word in ("<quiz", "<questiontext", "type="))


def read(source: SourceFile) -> list[SourceTable]:
    quiz = xml_text.parse_xml(source.text).get("quiz")
    questions = _several(quiz.get("question")) if isinstance(quiz, dict) else []
    return [source.table(list(_records(questions)), is_decoded=True)]


def offered(answers: list[tuple[str, float]]) -> list[Cell]:
    """The choices, from answers with their marks out of 100. Part marks count only if none has full marks."""
    enough = _FULL_MARKS if any(marks > _FULL_MARKS for _, marks in answers) else 0
    return [choice_cell(text, marks > enough) for text, marks in answers]


def best_typed(answers: list[tuple[str, float]]) -> str:
    """Of the answers that a pupil may type."""
    return next((text for text, marks in answers if marks > _FULL_MARKS), "")


def topic_of(category_path: str) -> str:
    name = category_path.strip().rpartition("/")[2].strip()
    return "" if name == "top" or name.startswith(("$", "Default for ")) else name


def _records(questions: list[XmlElement]) -> Iterator[Record]:
    topic = ""
    for question in questions:
        kind, text = str(question.get("type", "multichoice")), _text(question.get("questiontext"))
        answers = [(_text(answer), _marks(answer)) for answer in _several(question.get("answer"))]
        note = _text(question.get("generalfeedback"))
        if kind == "category":
            topic = topic_of(_text(question.get("category")))
        elif kind == "multichoice":
            yield question_record(question.line, text, offered(answers), topic=topic, note=note)
        elif kind in ("truefalse", "shortanswer", "numerical"):
            yield question_record(question.line, text, [], answer=best_typed(answers), topic=topic, note=note)
        elif kind != "description":
            yield question_record(question.line, text, [], Fault(Flaw.UNPLAYABLE_TYPE, kind))
        question.clear()  # so that a large file is not held twice


def _several(value: Any) -> list[XmlElement]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, XmlElement)]


def _text(node: Any) -> str:
    text = node.get("text", "") if isinstance(node, dict) else node
    if not isinstance(text, str):
        return ""
    written_as = node.get("format") if isinstance(node, dict) else None
    is_html = written_as == "html" or (written_as != "plain_text" and TAGGED.search(text))
    return from_html(text) if is_html else text


def _marks(answer: XmlElement) -> float:
    fraction = str(answer.get("fraction"))
    return float(fraction) if re.fullmatch(r"-?\d+(\.\d*)?", fraction) else 0
