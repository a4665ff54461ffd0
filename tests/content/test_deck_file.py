"""The deck file: what is packed reads back, is dealt by level and topic, and shows any damage."""

import random
import tracemalloc
from pathlib import Path

import pytest

from twinplay.content.deck import DIFFICULTIES, Deck, DeckError, Question
from twinplay_host.content.decks.pack import pack_deck, questions_that_fit
from twinplay_host.content.deflate import deflated
from twinplay_host.importer.limits import MOST_QUESTIONS
from twinplay_host.importer.packed import questions_in

VERSION_1 = Path(__file__).parent / "version-1" / "quiz.deck"  # PLAIN, as release 1.0 packed it
PLAIN = [
    Question("Où est π?", ["Ici", "Là", "Non"], 2, "Énigmes", False, None, None),
    Question("Owls fly.", ["True", "False"], 0, None, True, None, None),
]
QUESTIONS = [
    *PLAIN,
    Question("Bats lay eggs.", ["True", "False"], 1, "Animals", True, "easy", "They give birth."),
    Question("√" * 240, [sign * 75 for sign in "€√≤≥"], 3, "€" * 60, False, "hard", "€" * 120),
]


@pytest.fixture
def deck_of(save):
    return lambda questions: Deck(str(save(pack_deck("Année 5", questions))))


@pytest.mark.parametrize("count", [1, 12, 13, 30])
def test_a_deflated_deck_reads_as_the_plain_one_does(deck_of, save, count):
    questions = (QUESTIONS[:3] * 10)[:count]
    plain, deck = deck_of(questions), Deck(str(save(pack_deck("Année 5", questions, deflated), "small.deck")))
    assert (questions_in(deck), deck.checksum, deck.topics()) == (questions, plain.checksum, plain.topics())
    assert [dealt(deck, level) for level in range(3)] == [dealt(plain, level) for level in range(3)]
    for each in (plain, deck):
        assert [each.category_of(at, each.topics()) or None for at in range(count)] == [q.category for q in questions]


def dealt(deck, level, topic=0):
    return [deck.index_of(level, topic, n) for n in range(deck.count_of(level, topic))]


def test_a_packed_deck_reads_back(deck_of):
    deck = deck_of(QUESTIONS)
    assert (deck.name, questions_in(deck)) == ("Année 5", QUESTIONS)
    with pytest.raises(DeckError):
        deck.question(len(QUESTIONS))


def test_each_level_and_topic_deals_its_own_questions_in_order(deck_of):
    choice = random.Random(1).choice
    questions = [
        PLAIN[0]._replace(
            category=choice([None, "space", "Animals", "Sport"]), difficulty=choice([None, *DIFFICULTIES])
        )
        for _ in range(700)
    ]
    deck = deck_of(questions)
    assert deck.topics() == ["Animals", "space", "Sport"]
    for topic, name in enumerate([None, *deck.topics()]):
        for level, difficulty in enumerate(DIFFICULTIES):
            assert dealt(deck, level, topic) == [
                index
                for index, question in enumerate(questions)
                if (question.difficulty or "medium") == difficulty and name in (None, question.category)
            ]
    assert deck.count_of(1, 4) == 0
    with pytest.raises(DeckError):
        deck.index_of(0, 1, deck.count_of(0, 1))


@pytest.mark.parametrize(("name_length", "topics"), [(3, 255), (60, 67)])
def test_of_too_many_categories_the_largest_are_topics(deck_of, name_length, topics):
    names = [str(number).zfill(name_length) for number in [*range(300), 299]]
    deck = deck_of([PLAIN[0]._replace(category=name) for name in names])
    assert (len(deck.topics()), deck.topics()[-1]) == (topics, names[-1])
    assert dealt(deck, 1, topics) == [299, 300]
    assert dealt(deck, 1) == list(range(301))


def test_the_biggest_deck_deals_its_last_question_in_no_more_memory_than_a_small_one(save):
    def peak(count):
        path = str(save(pack_deck("Quiz", PLAIN[:1] * count)))
        tracemalloc.start()
        deck = Deck(path)
        index = deck.index_of(1, 1, count - 1)
        deck.question(index)
        used = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert index == count - 1
        return used

    assert peak(MOST_QUESTIONS) < peak(450) + 500


@pytest.mark.parametrize("deflate", [None, deflated])
def test_damage_to_any_byte_and_a_cut_at_any_length_are_noticed(save, deflate):
    packed = pack_deck("Quiz", QUESTIONS[:3], deflate)
    for at in range(len(packed)):
        for damaged in (packed[:at], packed[:at] + bytes([packed[at] ^ 0x10]) + packed[at + 1 :]):
            with pytest.raises(DeckError):
                deck = Deck(str(save(damaged)))
                questions_in(deck), deck.topics(), dealt(deck, 1)


def test_the_count_that_would_fit_is_exact():
    questions = QUESTIONS * 20
    packed = pack_deck("Quiz", questions)
    for kept in range(1, len(questions) + 1):
        size = len(pack_deck("Quiz", questions[:kept]))
        assert (questions_that_fit(packed, size - 1), questions_that_fit(packed, size)) == (kept - 1, kept)


def test_a_version_1_deck_opens_whole_and_is_all_medium():
    deck = Deck(str(VERSION_1))
    assert (deck.name, questions_in(deck), deck.topics()) == ("Année 5", PLAIN, [])
    assert [dealt(deck, level) for level in range(3)] == [[], [0, 1], []]


def test_a_deck_keeps_its_version_1_checksum_until_it_gains_a_difficulty_or_a_note(deck_of):
    released = Deck(str(VERSION_1)).checksum
    assert deck_of(PLAIN).checksum == released
    for gained in ({"difficulty": "medium"}, {"note": "Silently."}):
        assert deck_of([PLAIN[0], PLAIN[1]._replace(**gained)]).checksum != released
