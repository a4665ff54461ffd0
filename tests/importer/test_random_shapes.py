"""A random quiz, written in a random shape, gives back its own keys or a refusal: never another key."""

import csv
import io
import json
from random import Random
from typing import NamedTuple
from xml.sax.saxutils import escape

import pytest

from twinplay_host.importer.findings import Refusal
from twinplay_host.importer.quiz.reading import read_deck

FILES = 500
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
    groups.insert(0, [(label["question"], [item.text for item in items])])
    extras = [
        ("id", 0, range(1, len(items) + 1)),
        ("Category", 0, [random.choice(["Farm life", "Sea life"]) for _ in items]),
        ("Difficulty", 9, [random.choice(["easy", "hard"]) for _ in items]),
        ("Points", 9, [random.choice([10, 20]) for _ in items]),
    ]
    for name, at, cells in random.sample(extras, random.randint(0, 2)):
        groups.insert(at, [(name, list(cells))])
    return [column for group in groups for column in group]


def as_table(random, items):
    labels, cells = zip(*columns(random, items), strict=True)
    join = random.choice([json.dumps, "|".join, repr])
    rows = [[join(cell) if isinstance(cell, list) else cell for cell in row] for row in zip(*cells, strict=True)]
    text = io.StringIO()
    csv.writer(text, delimiter=random.choice(",,;\t")).writerows([labels] * (random.random() < 0.7) + rows)
    return text.getvalue()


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
    return gap.join(blocks)


def outcome(seed, path):
    """The file, the share of its questions that were used, and those with a wrong key or a choice not their own."""
    random = Random(seed)
    items = quiz(random)
    content = random.choice([as_table, as_table, as_json, as_xml, as_typed, as_typed])(random, items)
    path.write_text(content, "utf-8")
    try:
        questions = read_deck(path).questions
    except Refusal:
        return content, 0, []

    def is_right(question):
        item = next((item for item in items if question.text.endswith(item.text)), None)
        return (
            item
            and question.choices[question.answer] == item.options[item.place]
            and set(question.choices) <= set(item.options)
        )

    return content, len(questions) / len(items), [question for question in questions if not is_right(question)]


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    return [outcome(seed, tmp_path_factory.getbasetemp() / "random.txt") for seed in range(FILES)]


def test_no_key_is_wrong(outcomes):
    assert [(content, wrong[0]) for content, _, wrong in outcomes if wrong] == []


def test_most_files_are_read_rather_than_refused(outcomes):
    assert sum(share for _, share, _ in outcomes) > FILES * 0.7
