"""A small model-written file for each kind of fault that real files have. `expected.json` has their right results."""

import json
from pathlib import Path

import pytest

from twinplay_host.importer.options import ReadingOptions
from twinplay_host.importer.quiz.reading import read_deck
from twinplay_host.importer.words.reading import read_words

FOLDER = Path(__file__).with_name("misread")
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))
WITH_NO_KEY = {"id-as-key.csv", "week-as-key.csv"}


@pytest.mark.parametrize("name", [name for name in EXPECTED if not EXPECTED[name]["words"]])
def test_a_quiz_is_read_rightly(name):
    expected, reading = EXPECTED[name], read_deck(FOLDER / name)
    assert bool(reading.doubt) == (name in WITH_NO_KEY)
    if reading.doubt:
        reading = read_deck(FOLDER / name, ReadingOptions(reading.doubt.suggestions[0].columns))
    questions = reading.questions
    assert len(questions) + len(reading.skipped) == expected["count"]
    assert [skip.line for skip in reading.skipped] == ([3] if name == "gift-dropped.gift" else [])
    for question in questions:
        answers = [answer for part, answer in expected.get("answers", {}).items() if part in question.text]
        assert answers == ([question.choices[question.answer]] if "answers" in expected else [])
        assert not [text for text in expected.get("never", []) if text in " ".join([question.text, *question.choices])]
        for part, order in expected.get("in_order", {}).items():
            assert part not in question.text or (question.fixed and question.choices[:3] == order)
    if "topics" in expected:
        assert len({question.category for question in questions}) == expected["topics"]


@pytest.mark.parametrize("name", [name for name in EXPECTED if EXPECTED[name]["words"]])
def test_a_word_list_is_read_rightly(name):
    words = EXPECTED[name].get("list", ["MEADOW", "GREY", "GRAY", "FOREST", "STREAM", "GLACIER", "VALLEY"])
    assert list(read_words(FOLDER / name).hints.items()) == [(word, "") for word in words]
