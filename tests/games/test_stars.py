"""The stars' topics, introductions and jokes."""

import random
import re
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twinplay.content.language import installed
from twinplay.content.library import Library
from twinplay.games.squares.stars import JOKES, STARS, favours
from twinplay.match.piles import first_bookmark, place_after
from twinplay.store.profile import PLACE_BYTES, Bookmarks, drawn_at, moved_to, taken_ahead
from twinplay_host.content.install import install_content
from twinplay_host.content.languages import language_folders
from twinplay_host.content.text import read_catalogues
from twinplay_host.content.translations import read_translation
from twinplay_host.importer.packed import questions_in

ENGLISH = read_catalogues()
MOMENTS = ("squares.picked_jokes", "squares.truth_jokes", "squares.bluff_jokes")
CHEF = 1


def star_at(pair, square):
    return pair.core("a").director.view.stars(sum(pair.a.score.values()))[square - 1]


@pytest.fixture
def quiz(tmp_path, save):
    """Thirty questions, a third of them for the chef."""
    topics = ("Food & Drink", "Heraldry", "Knots")
    rows = "".join(f"Question {number}?,yes {number},no,{topics[number % 3]}\n" for number in range(30))
    install_content(tmp_path / "drive", deck=save("Question,Answer,Wrong 1,Category\n" + rows, "quiz.csv"))
    return tmp_path / "drive"


@pytest.mark.parametrize("code", installed())
def test_each_star_has_a_topic_an_introduction_and_jokes_of_their_own(code):
    messages = ENGLISH if code == "en" else read_translation(language_folders()[code], ENGLISH)
    lines = [line for name in ("squares.introductions", *MOMENTS) for line in messages[name].forms]
    assert len(set(lines)) == len(lines) == STARS * (1 + len(MOMENTS) * JOKES)
    topics = Library("").built_in(code).topics()
    assert all(1 <= sum(favours(star, topic) for topic in topics) <= 4 for star in range(STARS))


@pytest.mark.parametrize("topic", ["Times tables", "Rocks and minerals", "Population", "Storms", "Fungi", "Articles"])
def test_a_topic_that_only_starts_like_a_trade_has_no_star(topic):
    assert not any(favours(star, topic) for star in range(STARS))


@pytest.mark.parametrize("topic", ["Música", "Géographie", "Körper", "À table", "Art, craft"])
def test_a_topic_in_capitals_has_the_same_stars(topic):
    stars = [star for star in range(STARS) if favours(star, topic)]
    assert stars and stars == [star for star in range(STARS) if favours(star, topic.upper())]


def test_stars_mostly_ask_about_their_trades(pair):
    categories, favoured = {each.text: each.category for each in questions_in(Library("").built_in())}, []
    for _ in range(25):
        pair.play("squares mode shared")
        for player, square in zip("abab", (1, 2, 6, 4), strict=True):
            star = star_at(pair, square)
            favoured.append(favours(star, categories[pair.take(player, square).a.question["text"]]))
    assert 0.4 < sum(favoured) / len(favoured) < 0.8  # 0.13 by chance


def test_none_comes_again_until_all_have_whoever_deals_and_whenever_the_power_goes(new_pair, quiz):
    pair, asked, for_the_chef = new_pair(quiz), [], Counter()
    while len(asked) < 90:
        if len(asked) % 4:
            pair.play("squares mode " + ("shared" if len(asked) % 2 else "linked"))
            stars = [star_at(pair, square) for square in range(1, 10)]
            pair.play(f"a pick {stars.index(CHEF) + 1 if CHEF in stars else 1}")
            for_the_chef[len(asked) < 12 and CHEF in stars, int(pair.a.question["text"][9:-1]) % 3 == 0] += 1
        else:
            pair.play("a off; b off; a on; b on; squares; a press 0 C #; wait 500")
            pair.play("b press B 2 #; wait 300; a press #; b pick 1")
        asked.append(pair.a.question["text"])
        pair.play("wait 2500")
    assert [len(set(asked[start : start + 30])) for start in (0, 30, 60)] == [30, 30, 30]
    assert for_the_chef[True, True] > 2 * for_the_chef[True, False]


def test_a_small_deck_never_asks_the_same_twice_running(new_pair, tmp_path, save):
    rows = "One?,yes,no,Food\nTwo?,yes,no,Sport\nThree?,yes,no,Music\n"
    install_content(tmp_path, deck=save("Question,Answer,Wrong 1,Category\n" + rows, "quiz.csv"))
    pair = new_pair(tmp_path).play("squares mode mc; a pick 1")
    asked = [pair.play("a press 7 #; wait 300").a.question["text"] for _ in range(30)]
    assert all(one != other for one, other in pairwise(asked))


@given(st.lists(st.tuples(st.integers(0, 20), st.integers(0, 15)), max_size=8), st.randoms())
def test_places_in_a_pile_add_up_alike_in_any_order(draws, rng):
    places = [place_after(moved_to(first_bookmark(b"pile", 7), base + ahead + 1), ahead) for base, ahead in draws]
    wanted = {at for base, ahead in draws for at in (*range(base), base + ahead)}
    for order in (places, rng.sample(places, len(places))):
        bookmarks = Bookmarks(2, PLACE_BYTES)
        for place in order:
            bookmarks.advance(place)
        count, taken = drawn_at(bookmarks.of(b"pile")), taken_ahead(bookmarks.of(b"pile"))
        assert {*range(count), *(count + bit for bit in range(16) if taken >> bit & 1)} == wanted


@pytest.mark.parametrize("seed", range(6))
def test_each_joke_is_the_stars_own_suits_its_moment_and_never_comes_twice(new_pair, quiz, seed):
    pair, rng, told = new_pair(quiz, seed=seed).play("squares"), random.Random(seed), []

    def hear(moment, star):
        for joke in re.findall(r'^"(.*)"$', pair.b.text, re.MULTILINE):
            assert joke in ENGLISH[moment].forms[star * JOKES :][:JOKES]
            told.append(joke)

    while not pair.a.winner:
        picker, is_new = pair.a.turn[0], pair.core("a").session.match.game.game_winner is not None
        square = rng.choice([at for at, mark in enumerate(pair.a.grid, 1) if mark == "." or is_new])
        star, answer = star_at(pair, square), rng.choice(("right", "wrong"))
        pair.play(f"{picker} pick {square}")
        hear(MOMENTS[0], star)
        pair.play(f"{'b' if picker == 'a' else 'a'} answer {answer}; {picker} {rng.choice(('agree', 'disagree'))}")
        hear(MOMENTS[1 if answer == "right" else 2], star)
        pair.core("b").session.store.make_room()
        pair.play("b off; b on; wait 500")
    assert len(set(told)) == len(told) >= 14


def test_a_star_is_introduced_when_chosen_and_with_their_topics_on_request(pair):
    introduction = ENGLISH["squares.introductions"].forms[star_at(pair.play("squares"), 5)]
    assert introduction in pair.play("a press 5").a.says and introduction in pair.play("b press A 9").b.says
    assert any(topic in pair.b.text for topic in Library("").built_in().topics())
    assert pair.play("a press #; wait 300").view("b") == "question"
