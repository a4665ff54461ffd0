"""Squares' script lines and random players. This runs on the host, and is never flashed."""

import random
import re
from pathlib import Path

from twinplay.content.deck import Deck, DeckError
from twinplay.content.library import Library
from twinplay.games.squares.form import DECK, QUESTIONS, TOPICS
from twinplay.games.squares.rules import OPEN_SQUARE
from twinplay.ui.lobby.form import FIRST, LANGUAGE
from twinplay.ui.screen import LETTER_KEYS
from twinplay_host.script.games import GameRobot, NotPlayed, Options, Rows, Verb, WordCount, random_language
from twinplay_host.script.words import one_of
from twinplay_host.tiers.interface import NAMES, Report

DIFFICULTIES = ("easy", "medium", "hard", "any")

_answers: dict[int, dict[tuple[str, frozenset[str]], str]] = {}  # by deck


class Robot(GameRobot):
    verbs = {
        "pick": Verb("grid", phase="pick"),
        "answer": Verb("question", phase="answer"),
        "agree": Verb("question", phase="judge", words=0, mc_follows=True),
        "disagree": Verb("question", phase="judge", words=0, mc_follows=True),
    }
    options = {
        "x": WordCount(),
        "questions": WordCount(most=2),
        "topic": WordCount(),
    }
    mc_phase = "uncover"
    not_compared = (*GameRobot.not_compared, "ahead")

    def rows(self, options: Options, mode: str) -> Rows:
        levels = [one_of(word, "questions", DIFFICULTIES) for word in options.get("questions", ["any"])]
        return super().rows(options, mode) | {
            DECK: None,  # which `check` finds. It comes before the topic.
            FIRST: NAMES.index(one_of(options.get("x", ["a"])[0], "x", NAMES)),
            QUESTIONS: DIFFICULTIES.index(levels[0]),
            QUESTIONS + 1: DIFFICULTIES.index(levels[-1]),
            TOPICS: options.get("topic", [""])[0],
        }

    def check(self, rows: Rows, drive: Path) -> None:
        deck = Library(str(drive)).decks(str(rows[LANGUAGE]))[0]
        rows[DECK] = deck.name
        if wanted := str(rows[TOPICS]):
            topics = deck.topics()
            found = [topic for topic in topics if topic.casefold() == wanted.casefold()]
            if not found:
                raise NotPlayed(f"the deck has no topic '{wanted[:60]}'; it has {', '.join(topics[:20]) or 'none'}")
            rows[TOPICS] = wanted if wanted in found else found[0]

    def keys(self, verb: str, argument: str, report: Report, player: int, drive: Path) -> str:
        wanted, question = argument.upper(), report["question"]
        if verb == "pick":
            if not re.fullmatch("[1-9]", wanted):
                raise NotPlayed(f"there is no square '{wanted[:40]}': they are 1 to 9")
            return wanted
        if not question:
            raise NotPlayed("the question has not reached this console")
        if verb != "answer":
            return "1" if verb == "agree" else "3"
        keys = tuple(LETTER_KEYS[: len(question["choices"])])
        if wanted in keys:
            return wanted
        if wanted not in ("RIGHT", "WRONG"):
            raise NotPlayed(f"this question's answers are {', '.join(keys)}, right and wrong, not '{wanted[:40]}'")
        truth = _true_choice(question["text"], question["choices"], Library(str(drive)).decks(report["language"]))
        return keys[truth] if wanted == "RIGHT" else keys[(truth + 1) % len(keys)]

    def bench_options(self, mode: str) -> str:
        return "teams 3 2" if mode == "mc" else ""

    def random_options(self, mode: str, rng: random.Random) -> str:
        line = f"x {rng.choice(NAMES)} questions {rng.choice(DIFFICULTIES)} {rng.choice(DIFFICULTIES)}"
        code = random_language(rng)
        line += f" language {code}"
        if rng.random() < 0.25:
            line += f' topic "{rng.choice(Library("").built_in(code).topics())}"'
        return line

    def random_move(self, report: Report, player: int, rng: random.Random) -> str:
        if report["phase"] == "pick":
            squares = [str(at) for at, mark in enumerate(report["grid"], 1) if mark == OPEN_SQUARE]
            return "pick " + rng.choice(squares or "123456789")
        return rng.choice(("answer right", "answer wrong") if report["phase"] == "answer" else ("agree", "disagree"))


def _true_choice(text: str, choices: list[str], decks: list[Deck]) -> int:
    """The robot's peek at the deck."""
    for deck in decks:
        answer = _answers_in(deck).get((text, frozenset(choices)))
        if answer is not None:
            return choices.index(answer)
    raise NotPlayed("the question is in no deck that the robot can see")


def _answers_in(deck: Deck) -> dict[tuple[str, frozenset[str]], str]:
    if deck.checksum in _answers:
        return _answers[deck.checksum]
    answers = {}
    for index in range(deck.count):
        try:
            question = deck.question(index)
        except DeckError:
            continue
        answers[question.text, frozenset(question.choices)] = question.choices[question.answer]
    _answers[deck.checksum] = answers
    return answers
