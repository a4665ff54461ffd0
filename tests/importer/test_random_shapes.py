"""A random quiz, written in a random shape, is read exactly or asked about: it is never given another key."""

import csv
import io
import json
import runpy
import zipfile
from pathlib import Path
from random import Random
from typing import NamedTuple
from xml.sax.saxutils import escape

import openpyxl
import pytest

from twinplay_host.importer.quiz.reading import read_deck

word_document = runpy.run_path(Path(__file__).with_name("word_documents.py"))["word_document"]

FILES = 700
NAMES = "ant bee cat dog eel fox gnu hen ibis jay kiwi lark mole newt owl pig quail rat seal toad vole wasp yak"
WORDS = NAMES.split()
AWKWARD = ["Paris, France", 'a "quoted" word', "1,000", "A", "B", "x; y", "C. elegans", "Answer", "é", "50%", "no"]
LABELS = {
    "question": ["Question", "question_text", "Pregunta", "Frage", "Énoncé", "pergunta", "kysymys", "q"],
    "key": ["Answer", "correctAnswer", "Respuesta correcta", "Lösung", "bonne_reponse", "gabarito", "oikea"],
    "option": ["Option {L}", "{L}", "choice{n}", "Opción {n}", "Antwort {L}", "answer_{n}", "vastaus{n}"],
    "wrong": ["Wrong {n}", "incorrect{n}", "Falsche Antwort {n}", "distractor_{n}"],
    "options": ["options", "choices", "answers", "opciones", "vaihtoehdot"],
}


class Item(NamedTuple):
    text: str
    options: list[str]
    place: int


def quiz(random):
    """Some are all numbers or have letters for choices, which is where a key could be taken two ways."""
    pool = random.choice([WORDS, WORDS, WORDS + AWKWARD, [*map(str, range(7))], [*map(str, range(60))], [*"ABCDEO"]])
    size, is_ragged = random.choice([2, 3, 4, 4, 4, 5]), random.random() < 0.2
    ending = random.choice(["?", "?", "?", ":", ""])
    items = []
    for number in range(random.choice([1, 2, 3, 5, 8, 20])):
        options = random.sample(pool, random.randint(2, size) if is_ragged else size)
        text = (
            f"Which goes with the {random.choice(WORDS)}{random.choice(['', '', ', if any,'])} of row r{number}{ending}"
        )
        items.append(Item(text, options, random.randrange(len(options))))
    return items


def keyer(random, items, labels_count_from_one=False):
    """Where labels count from 1, a writer who counts from 0 uses it: else the file would say something untrue."""
    style = random.choice(["text", "letter", "small letter", "from 1", "from 0", "letter and text"])
    if style == "from 0" and labels_count_from_one:
        items[0] = items[0]._replace(place=0, options=[each.replace("0", "nil") for each in items[0].options])
    return {
        "text": lambda item: item.options[item.place],
        "letter": lambda item: "ABCDE"[item.place],
        "small letter": lambda item: "abcde"[item.place],
        "from 1": lambda item: item.place + 1,
        "from 0": lambda item: item.place,
        "letter and text": lambda item: f"{'ABCDE'[item.place]}) {item.options[item.place]}",
    }[style]


def columns(random, items):
    """Each label with its cells. The choices stay together."""
    size = max(len(item.options) for item in items)
    label = {name: random.choice(labels) for name, labels in LABELS.items()}
    layout = random.choice(["options", "options", "list", "wrong"])
    key = (lambda item: item.options[item.place]) if layout == "wrong" else keyer(random, items, layout == "options")
    if layout == "list":
        choices = [(label["options"], [item.options for item in items])]
    else:
        rows = [[each for each in item.options if layout == "options" or each != key(item)] for item in items]
        name = label["option" if layout == "options" else "wrong"]
        choices = [
            (name.format(L="ABCDE"[index], n=index + 1), [[*row, *[""] * size][index] for row in rows])
            for index in range(size - (layout == "wrong"))
        ]
    groups = [choices, [(label["key"], [*map(key, items)])]]
    random.shuffle(groups)
    groups.insert(random.choice([0, 0, 0, 1, 2]), [(label["question"], [item.text for item in items])])
    extras = [
        ("id", 0, range(1, len(items) + 1)),
        ("Category", 0, [random.choice(["Farm life", "Sea life"]) for _ in items]),
        ("Difficulty", 9, [random.choice(["easy", "hard"]) for _ in items]),
        ("Points", 9, [random.choice([10, 20]) for _ in items]),
        (
            random.choice(["Week", "Ref", "Table", "viikko"]),
            random.choice([0, 1, 9]),
            [random.randint(1, size) for _ in items],
        ),
    ]
    for name, at, cells in random.sample(extras, random.randint(0, 3)):
        groups.insert(at, [(name, list(cells))])
    return [column for group in groups for column in group]


def table_rows(random, items):
    """Perhaps with a title, a header and empty rows."""
    labels, cells = zip(*columns(random, items), strict=True)
    join = random.choice([json.dumps, "|".join, repr])
    rows = [[join(cell) if isinstance(cell, list) else cell for cell in row] for row in zip(*cells, strict=True)]
    rows = [labels] * (random.random() < 0.75) + rows
    for _ in range(random.choice([0, 0, 2])):
        rows.insert(random.randint(0, len(rows)), [])
    return random.choice([[], [], [["Class 4 quiz"], []]]) + rows


def as_table(random, items):
    text = io.StringIO()
    csv.writer(text, delimiter=random.choice(",,;\t")).writerows(table_rows(random, items))
    return text.getvalue()


def as_workbook(random, items):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in table_rows(random, items):
        book.active.append(row)
    book.save(data)
    return data.getvalue()


def as_opendocument(random, items):
    cells = [
        "".join(f"<t:table-cell><x:p>{escape(str(cell))}</x:p></t:table-cell>" for cell in row)
        for row in table_rows(random, items)
    ]
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(
            "content.xml", f"<t:table>{''.join(f'<t:table-row>{row}</t:table-row>' for row in cells)}</t:table>"
        )
    return data.getvalue()


def as_word_document(random, items):
    if random.random() < 0.5:
        return word_document([[[str(cell) for cell in row] for row in table_rows(random, items)]])
    style, paragraphs = random.choice(["<w:b/>", '<w:highlight w:val="yellow"/>']), ["Class 4 quiz"]
    for item in items:
        paragraphs.append(("numbered", item.text))
        paragraphs += [("lettered", (style * (at == item.place), text)) for at, text in enumerate(item.options)]
    return word_document(paragraphs)


def as_quiz_format(random, items):
    """One of those that are made for quizzes."""

    def written(question, right, wrong, end):
        return "".join(
            question.format(text=item.text, answer=item.options[item.place])
            + "".join(
                (right if at == item.place else wrong).format(text, L="ABCDE"[at])
                for at, text in enumerate(item.options)
            )
            + end
            for item in items
        )

    answer = '<answer fraction="%d"><text>{}</text></answer>'
    question = '<question type="multichoice"><questiontext><text>{text}</text></questiontext>'
    return random.choice(
        [
            written("{text} {{", "={} ", "~{} ", "}\n\n"),
            written("#Q {text}\n^ {answer}\n", "{L} {}\n", "{L} {}\n", "\n"),
            f"<quiz>{written(question, answer % 100, answer % 0, '</question>')}</quiz>",
        ]
    )


def records(random, items):
    labels, cells = zip(*columns(random, items), strict=True)
    return [dict(zip(labels, row, strict=True)) for row in zip(*cells, strict=True)]


def as_json(random, items):
    found = records(random, items)
    if random.random() < 0.2:
        return "\n".join(map(json.dumps, found))
    by_id = {f"item{number}": record for number, record in enumerate(found)}
    return json.dumps(random.choice([found, {"data": {"title": "Quiz", "items": found}}, by_id]))


def as_xml(random, items):
    def element(name, value):
        tag = name.replace(" ", "_")
        inner = "".join(element("li", each) for each in value) if isinstance(value, list) else escape(str(value))
        return f"<{tag}>{inner}</{tag}>"

    found = ("".join(element(*field) for field in record.items()) for record in records(random, items))
    return "<quiz>" + "".join(f"<entry>{fields}</entry>\n" for fields in found) + "</quiz>"


def as_typed(random, items):
    head = random.choice(["{text}", "{n}. {text}", "Q: {text}", "Question {n}: {text}"])
    option = random.choice(["{L}. {text}", "{l}) {text}", "({l}) {text}", "{n}) {text}", "- {text}", "{text}"])
    ending = random.choice(["Answer: {}", "Respuesta: {}", "{}", None])
    key = keyer(random, items, True)
    if ending and option[:4] in ("{L}.", "{l})", "({l}"):  # as in Aiken, a letter beside lettered choices is a place
        key = random.choice([lambda item: "ABCDE"[item.place], lambda item: "abcde"[item.place]])
    gap = random.choice(["\n", "\n\n"])
    blocks = []
    for number, item in enumerate(items, 1):
        lines = [head.format(text=item.text, n=number)]
        for index, text in enumerate(item.options):
            star = "*" * (index == item.place and not ending)
            lines.append(option.format(text=text, L="ABCDE"[index], l="abcde"[index], n=index + 1) + star)
        blocks.append("\n".join(lines + ([ending.format(key(item))] if ending else [])))
    return random.choice(["", "", "Class 4 quiz\n\n"]) + gap.join(blocks)


WRITERS = (
    [as_table] * 4 + [as_typed] * 3 + [as_json, as_xml, as_workbook, as_opendocument, as_word_document, as_quiz_format]
)


class Outcome(NamedTuple):
    seed: int
    is_asked: bool
    is_exact: bool
    is_plain: bool  # no choice could be taken for a key, or holds a separator
    wrong_keys: list


def outcome(seed, path):
    random = Random(seed)
    items = quiz(random)
    content = random.choice(WRITERS)(random, items)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    reading = read_deck(path)
    item_of = {item.text: item for item in items}
    wrong = [
        question
        for question in reading.questions
        if not (item := item_of.get(question.text))
        or question.choices[question.answer] != item.options[item.place]
        or not set(question.choices) <= set(item.options)
    ]
    sizes = [len(question.choices) for question in reading.questions]
    is_exact = sizes == [min(4, len(item.options)) for item in items]
    is_plain = all(set(item.options) <= set(WORDS) for item in items)
    return Outcome(seed, bool(reading.doubt), is_exact, is_plain, wrong)


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    return [outcome(seed, tmp_path_factory.getbasetemp() / "random.txt") for seed in range(FILES)]


def test_no_key_is_wrong(outcomes):
    assert [each for each in outcomes if each.wrong_keys] == []


def test_each_is_read_exactly_or_asked_about(outcomes):
    """Where a choice looks like a key, one row may be ambiguous by itself. That row is skipped, with its reason."""
    assert [each for each in outcomes if each.is_plain and not (each.is_exact or each.is_asked)] == []


def test_most_are_read_without_a_question(outcomes):
    assert sum(each.is_exact for each in outcomes) > FILES * 0.75
