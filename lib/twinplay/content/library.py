"""Finds the decks and word lists: those built in, and those installed on the drive."""

import os

from twinplay.content.deck import Deck, DeckError
from twinplay.content.folders import DATA_FOLDER
from twinplay.content.words import WordList

BUILT_IN_DECK = "questions.deck"
SPELLING_WORDS = "spelling.words"
CHILDRENS_WORDS = "children.words"

DECK_FOLDER = "decks"
DECK_SUFFIX = ".deck"
PROPOSAL = "decks/proposed.txt"
PROPOSAL_VERSION = b"1 "  # then the name of a file in DECK_FOLDER
ADDED_WORDS = "words/added.words"
SOLO_WORDS = "words/solo.words"


class Library:
    def __init__(self, drive: str) -> None:
        self._drive = drive.rstrip("/") + "/"
        self.damaged: list[str] = []
        self._solo_is_sound: bool | None = None

    def built_in(self) -> Deck:
        return Deck(DATA_FOLDER + "/" + BUILT_IN_DECK)

    def decks(self) -> list[Deck]:
        """The sound decks: the proposed one, the built-in one, then the rest by name. The others go in `damaged`."""
        decks = [self.built_in()]
        self.damaged = []
        try:
            names = sorted(os.listdir(self._drive + DECK_FOLDER))
        except OSError:
            return decks
        proposal = self._proposal()
        for name in names:
            if name.startswith(".") or not name.lower().endswith(DECK_SUFFIX):
                continue
            try:
                deck = Deck(self._drive + DECK_FOLDER + "/" + name)
            except DeckError:
                self.damaged.append(name[: -len(DECK_SUFFIX)])
                continue
            decks.insert(0 if proposal == PROPOSAL_VERSION + name.lower().encode() else len(decks), deck)
        return decks

    def is_spelt(self, word: str) -> bool:
        if self.spelling_words().has(word) or WordList(self._drive + ADDED_WORDS).has(word):
            return True
        return self.solo_words().has(word)

    def has_solo_words(self) -> bool:
        """Whether a sound list of a class's own is installed."""
        if self._solo_is_sound is None:
            self._solo_is_sound = WordList(self._drive + SOLO_WORDS).is_sound()
        return self._solo_is_sound

    def solo_words(self) -> WordList:
        """What the console sets: a class's list, or else the children's."""
        return WordList(self._drive + SOLO_WORDS) if self.has_solo_words() else self.childrens_words()

    def boxed_words(self) -> WordList:
        """What the console sets in the boxed game, which a class's list may have no word for."""
        words = self.solo_words()
        return words if words.boxed else self.childrens_words()

    def childrens_words(self) -> WordList:
        return WordList(DATA_FOLDER + "/" + CHILDRENS_WORDS)

    def spelling_words(self) -> WordList:
        return WordList(DATA_FOLDER + "/" + SPELLING_WORDS)

    def _proposal(self) -> bytes:
        try:
            with open(self._drive + PROPOSAL, "rb") as file:
                return file.read(100).strip()
        except OSError:
            return b""
