"""Reads Moodle XML."""

import re
from typing import Any

from twinplay_host.importer.findings import Fault, Flaw
from twinplay_host.importer.formats import xml_text
from twinplay_host.importer.formats.source import SourceFile
from twinplay_host.importer.formats.tree import XmlElement
from twinplay_host.importer.lists import choice_cell
from twinplay_host.importer.markup import TAGGED, from_html
from twinplay_host.importer.table import Record, SourceTable, question_record

_FULL_MARKS = 99.9


def claims(source: SourceFile) -> bool:
    return xml_text.claims(source) and all(word in source.top for word in ("<quiz", "<questiontext", "type="))


def read(source: SourceFile) -> list[SourceTable]:
    records: list[Record] = []
    topic = ""

    def take(tag: str, question: XmlElement) -> None:
        nonlocal topic
        if tag == "question" and question.get("type") == "category":
            topic = topic_of(_text(question.get("category")))
        elif tag == "question" and question and question.get("type") != "description":
            records.append(_record(question, topic))

    xml_text.parse_xml(source.text, take)
    return [source.table(records, is_decoded=True)]


def moodle_record(line: int, kind: str, text: str, answers: list[tuple[str, float]], **extras: str) -> Record:
    """A question of one of Moodle's kinds. Each answer comes with its marks out of 100."""
    best = [answer for answer, marks in answers if marks > _FULL_MARKS]
    if kind == "multichoice":  # part marks count only if none has full marks
        choices = [choice_cell(answer, marks > (_FULL_MARKS if best else 0)) for answer, marks in answers]
        return question_record(line, text, choices, None, **extras)
    if kind in ("truefalse", "shortanswer", "numerical"):
        return question_record(line, text, [], None, answer=next(iter(best), ""), **extras)
    return question_record(line, text, [], Fault(Flaw.UNPLAYABLE_TYPE, kind))


def topic_of(category_path: str) -> str:
    name = category_path.strip().rpartition("/")[2].strip()
    return "" if name == "top" or name.startswith(("$", "Default for ")) else name


def _record(question: XmlElement, topic: str) -> Record:
    kind, text = str(question.get("type", "multichoice")), _text(question.get("questiontext"))
    answers = [(_text(answer), _marks(answer)) for answer in _several(question.get("answer"))]
    return moodle_record(question.line, kind, text, answers, topic=topic, note=_text(question.get("generalfeedback")))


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
