"""Fixtures that save a sample as a file and read it."""

import pytest

from twinplay_host.content.install import require_questions
from twinplay_host.errors import BadInput
from twinplay_host.importer.messages import reason_for, refusal_as_bad_input, say
from twinplay_host.importer.options import ReadingOptions
from twinplay_host.importer.quiz.reading import read_deck


class Read:
    """A reading, as a teacher would look at it."""

    def __init__(self, reading):
        self.questions = reading.questions
        self.doubt = reading.doubt
        self.notes = [say(remark) for remark in reading.remarks]
        self.answers = [question.choices[question.answer] for question in reading.questions]
        self.texts = [question.text for question in reading.questions]
        self.skipped = {skip.line: reason_for(skip) for skip in reading.skipped}


@pytest.fixture
def read(save):
    return lambda content, *options, **named: Read(read_deck(save(content), ReadingOptions(*options, **named)))


@pytest.fixture
def refusal(save):
    """Whether the file gives no question at all, for a cause that matches."""

    def refusal(content, cause):
        path = save(content)
        with pytest.raises(BadInput, match=cause) as refused, refusal_as_bad_input(path):
            require_questions(path, read_deck(path))
        return str(refused.value)

    return refusal
