"""Reads back what was packed for a console, of any version, with the console's own readers."""

from pathlib import Path

from twinplay.content.deck import Deck, DeckError, Question
from twinplay.content.words import WordList
from twinplay_host.importer.findings import Refusal, Refuse


def questions_in(deck: Deck) -> list[Question]:
    return [deck.question(index) for index in range(deck.count)]


def entries_in(word_list: WordList) -> dict[str, str]:
    """Every word with its hint, in the teacher's order if the file keeps that."""
    return dict(word_list.entry(word_list.in_order(position)) for position in range(word_list.entries))


def unpack_deck(path: Path) -> list[Question]:
    try:
        return questions_in(Deck(str(path)))
    except DeckError as error:
        raise Refusal(Refuse.DAMAGED_PACKED) from error


def unpack_words(path: Path) -> dict[str, str]:
    word_list = WordList(str(path))
    if not word_list.is_sound():
        raise Refusal(Refuse.DAMAGED_PACKED)
    return entries_in(word_list)
