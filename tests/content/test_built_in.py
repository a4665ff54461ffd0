"""The built-in deck matches its source, and suits the game."""

import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from twinplay.content.deck import DIFFICULTIES
from twinplay.content.library import Library
from twinplay.games.squares.look.paging import Paging, Room
from twinplay_host.importer.packed import questions_in

LIBRARY = Library("no drive")
DECK = questions_in(LIBRARY.built_in())
TOPICS = {question.category for question in DECK}
LIVELY = {"Film", "Television", "Pop Music", "Games", "Odd but True"}  # which have only multiple choice
KINDS = ("True", "Yes", "multiple choice")

WORDINGS = {
    "absolute": r"\b(all|always|never|every\w*|only|any\w*|exactly|must|whole|completely)\b",
    "hedge": r"\b(some|sometimes|can|could|usually|most|mostly|many|about|partly)\b",
    "negation": r"\b(no|not|never|cannot|without)\b",
    "anecdote": r"\b(once|ever|first)\b",
    "comparison": r"\b(than|same)\b",
    "figure": r"\d|\b(two|three|four|five|six|seven|eight|ten|hundred|million)\b",
}
NUMBER = re.compile(r"-?\d[\d,.]*")
SMALL_WORDS = {"the", "and", "its", "your", "for", "with", "from"}


def kind_of(question):
    return question.choices[0] if len(question.choices) == 2 else "multiple choice"


def of_kind(questions, *kinds):
    return [question for question in questions if kind_of(question) in kinds]


def is_true(statement):
    return statement.answer == 0


def share(flags):
    flags = list(flags)
    return sum(flags) / len(flags)


def stems(text):
    return set(re.findall(r"\w\w\w+?(?=s?\b)", text.lower())) - SMALL_WORDS


def numbers_in(choices):
    """The choices as numbers, if they differ in nothing else."""
    if len({NUMBER.sub("", choice) for choice in choices}) > 1:
        return None
    return [float(NUMBER.search(choice)[0].replace(",", "")) for choice in choices]


def gain(questions, score):
    """How much more often than by chance a player is right who takes a choice of the highest score."""

    def odds(question):
        scores = [score(question, choice) for choice in question.choices]
        return (scores[question.answer] == max(scores)) / scores.count(max(scores)) - 1 / len(scores)

    return share(map(odds, questions))


@pytest.fixture(params=DIFFICULTIES)
def level(request):
    return [question for question in DECK if question.difficulty == request.param]


@pytest.fixture
def statements(level):
    return of_kind(level, "True", "Yes")


@pytest.fixture
def multiple(level):
    return of_kind(level, "multiple choice")


def test_the_deck_leaves_room_on_the_drive():
    assert Path(LIBRARY.built_in().path).stat().st_size <= 135 * 1024


def test_each_difficulty_is_a_full_box_of_every_topic_and_kind(level):
    assert len(level) >= 400
    assert None not in TOPICS
    assert len(TOPICS) >= 10
    counts = Counter((question.category, kind_of(question)) for question in level)
    assert [(topic, kind) for topic in TOPICS - LIVELY for kind in KINDS if counts[topic, kind] < 6] == []
    assert [topic for topic in LIVELY if counts[topic, "multiple choice"] < 20] == []


def test_most_questions_have_several_choices_and_nine_in_ten_have_a_note():
    assert len(DECK) >= 1800 and share(len(question.choices) > 2 for question in DECK) > 0.55
    assert share(bool(question.note) for question in DECK) >= 0.9


@pytest.mark.parametrize("is_touched", [False, True])
def test_each_question_fits_one_page_with_its_choices(is_touched):
    room = Room(is_touched, large_print=False)
    assert [question.text for question in DECK if Paging(question.text, question.choices, room).pages > 1] == []


def test_easy_questions_are_short():
    easy = [question.text for question in DECK if question.difficulty == "easy"]
    assert [text for text in easy if len(text) > 60 or re.search(r"\w{12}", text)] == []


def test_every_falsehood_has_a_note(statements):
    falsehoods = [each for each in statements if not is_true(each)]
    assert [each.text for each in falsehoods if not each.note] == []


@pytest.mark.parametrize("kind", ["True", "Yes"])
def test_neither_habit_nor_length_tells_a_statements_answer(level, kind):
    by_length = sorted(of_kind(level, kind), key=lambda question: len(question.text))
    assert 0.45 <= share(map(is_true, by_length)) <= 0.55
    assert 0.4 <= share(map(is_true, by_length[len(by_length) // 2 :])) <= 0.6


def test_no_topic_leans_to_true_or_false(statements):
    topics = TOPICS - LIVELY
    truths = {topic: share(is_true(each) for each in statements if each.category == topic) for topic in topics}
    assert {topic: part for topic, part in truths.items() if not 0.35 <= part <= 0.65} == {}


@pytest.mark.parametrize("wording", WORDINGS)
def test_no_wording_tells_a_statements_answer(statements, wording):
    answers = Counter(is_true(each) for each in statements if re.search(WORDINGS[wording], each.text, re.IGNORECASE))
    assert abs(answers[True] - answers[False]) <= max(2, answers.total() / 5), answers


@pytest.mark.parametrize("sign", [1, -1], ids=["longest", "shortest"])
def test_the_length_of_a_choice_tells_nothing(multiple, sign):
    assert abs(gain(multiple, lambda _, choice: sign * len(choice))) < 0.06


def test_a_word_shared_with_the_question_tells_nothing(multiple):
    def shared(question, choice):
        return len(stems(question.text) & stems(choice))

    lucky = gain(multiple, shared) * len(multiple)
    assert abs(lucky) <= 2


def test_the_right_number_is_as_often_an_extreme_as_in_the_middle(multiple):
    ranks = Counter()
    for question in multiple:
        if numbers := numbers_in(question.choices):
            ranks[sorted(numbers).index(numbers[question.answer])] += 1
    assert all(0.15 <= ranks[rank] / ranks.total() <= 0.35 for rank in range(4)), ranks


def test_no_place_is_favoured(multiple):
    assert not any(question.fixed for question in multiple)
    assert max(Counter(question.answer for question in multiple).values()) < len(multiple) / 3


def test_no_two_questions_are_nearly_the_same():
    words = [stems(f"{each.text} {each.choices[each.answer] if len(each.choices) > 2 else ''}") for each in DECK]
    uses = Counter(word for each in words for word in each)
    telling = [
        (question.text, {word for word in each if uses[word] < len(DECK) / 50})
        for question, each in zip(DECK, words, strict=True)
    ]
    pairs = combinations(telling, 2)
    assert [(one, other) for (one, a), (other, b) in pairs if len(a & b) > 2 and len(a & b) > len(a | b) / 2] == []
