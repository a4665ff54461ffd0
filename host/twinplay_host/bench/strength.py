"""How well the computer plays: its real choices, put through the real rules."""

import random
from collections.abc import Generator
from typing import TypeVar

from twinplay.content.library import Library
from twinplay.games import hangman, squares
from twinplay.games.hangman import MISSES
from twinplay.games.hangman.computer import choose_attempt
from twinplay.games.hangman.rules import CALL, GUESS, HIDDEN, LONGEST_WORD, PLAYING, REPLY, WORD, Hangman
from twinplay.games.squares.computer import agrees, answer, choose_square
from twinplay.games.squares.keeper import knowledge
from twinplay.games.squares.rules import ANSWER, DEAL, JUDGE, PICK, REFERENCE_BYTES, UNCOVER, Squares
from twinplay.rules.game import Game
from twinplay.rules.move import Move
from twinplay.rules.seating import COMPUTER
from twinplay.rules.setup import LEVELS, Setup
from twinplay_host import FIRMWARE

CHOICES = 4  # of each question

Choice = TypeVar("Choice")


def hangman_solved(level: str, words: int = 500, misses: int = 6) -> float:
    """The share of a random sample of the children's list that the computer finds before its last miss."""
    rng, library = random.Random(0), Library(str(FIRMWARE))
    sample = rng.sample(childrens_words(library), words)
    return sum(_solves(word, LEVELS.index(level), misses, library, rng) for word in sample) / words


def squares_wins(level: str, against: str, matches: int = 500) -> float:
    """The share of matches that one level wins against another. They take turns to play X."""
    rng, levels = random.Random(0), (LEVELS.index(level), LEVELS.index(against))
    return sum(_winner(levels, match % 2, rng) == 0 for match in range(matches)) / matches


def childrens_words(library: Library) -> list[str]:
    words = library.childrens_words()
    texts = {length: words.read(length, 0, words.count(length)).decode() for length in range(1, LONGEST_WORD + 1)}
    return [text[at : at + length] for length, text in texts.items() for at in range(0, len(text), length)]


def decided(thought: Generator[None, None, Choice]) -> Choice:
    """Run every slice of a choice."""
    try:
        while True:
            next(thought)
    except StopIteration as end:
        choice: Choice = end.value
        return choice


def _play(game: Game, kind: int, player: int, data: bytes) -> None:
    game.apply(Move(kind, player, game.serial, data))


def _solves(word: str, level: int, misses: int, library: Library, rng: random.Random) -> bool:
    setup, setter = Setup(hangman.ID), 1 - COMPUTER
    setup.own[COMPUTER][MISSES] = misses
    game = Hangman(setup)
    for player in (setter, COMPUTER):
        _play(game, WORD, player, bytes([len(word)]))
    hand = game.round.hands[COMPUTER]
    while game.round.phase == PLAYING:
        game.round.caller = COMPUTER  # the setter passes, so only the word or the misses can end the round
        attempt = decided(choose_attempt(hand, level, library, rng.randrange))
        if len(attempt) == 1:
            kind, reply = CALL, sum(1 << place for place, letter in enumerate(word) if letter == attempt)
        else:
            kind, reply = GUESS, attempt == word
        _play(game, kind, COMPUTER, attempt.encode())
        _play(game, REPLY, setter, bytes([reply]))
    return HIDDEN not in hand.rack


def _winner(levels: tuple[int, int], first: int, rng: random.Random) -> int:
    setup = Setup(squares.ID)
    setup.first = first
    game = Squares(setup)
    while game.winner is None:
        picker, truth = game.picker, rng.randrange(CHOICES)
        square = decided(choose_square(game.grid_in_play, game.mark(picker), levels[picker], rng.randrange))
        given = answer(CHOICES, knowledge(truth, levels[1 - picker], rng.randrange), rng.randrange)
        _play(game, PICK, picker, bytes([square]))
        _play(game, DEAL, 0, bytes([CHOICES]) + bytes(REFERENCE_BYTES))
        _play(game, ANSWER, 1 - picker, bytes([given]))
        _play(
            game, JUDGE, picker, bytes([agrees(given, knowledge(truth, levels[picker], rng.randrange), rng.randrange)])
        )
        _play(game, UNCOVER, 0, bytes([truth]))
    return game.winner
