"""Finds the decks and word lists: those built in, those that were flashed, and those dropped on the drive."""

import os

from twinplay.content.deck import Deck, DeckError
from twinplay.content.folders import DATA_FOLDER
from twinplay.content.words import WordList

BUILT_IN_DECK = "questions.deck"
SPELLING_WORDS = "spelling.words"
CHILDRENS_WORDS = "children.words"

DECK_FOLDER, WORDS_FOLDER = "decks", "words"
DECK_SUFFIX, WORDS_SUFFIX = ".deck", ".words"  # anywhere in a name, since a browser may add to it
PROPOSAL = "decks/proposed.txt"
PROPOSAL_VERSION = b"1 "  # then the name of a file in DECK_FOLDER
ADDED_WORDS = "words/added.words"
SOLO_WORDS = "words/solo.words"

_SPREADSHEET_SUFFIXES = ("csv", "tsv", "xlsx", "xlsm", "xls", "ods", "numbers", "docx")
_MODIFIED = 8  # in what os.stat gives


class Library:
    def __init__(self, drive: str) -> None:
        """With "" for a drive, there is only what is built in. Paths are from the top of the drive."""
        self._drive = drive and drive.rstrip("/") + "/"
        self.damaged: list[str] = []  # the names of the decks that `decks` last left out
        self._solo_path: str | None = None

    def built_in(self) -> Deck:
        return Deck(DATA_FOLDER + "/" + BUILT_IN_DECK)

    def decks(self) -> list[Deck]:
        """The sound decks: the one that was last flashed or dropped, the built-in one, and then the rest."""
        decks, self.damaged = [self.built_in()], []
        paths, proposal = self.find(DECK_SUFFIX), self._proposal()
        offers = [(self._modified(path), path) for path in paths if "/" not in path and not _is_spreadsheet(path)]
        offers += [(self._modified(PROPOSAL), path) for path in paths if path.lower().encode() == proposal]
        proposed = max(offers)[1] if offers else ""
        for path in sorted(paths, key=lambda path: (path != proposed, path)):
            try:
                deck = Deck(self._drive + path)
            except DeckError:
                if path.lower().endswith(DECK_SUFFIX):
                    self.damaged.append(_stem(path))
                continue
            if "/" in path or deck.checksum not in [other.checksum for other in decks]:  # or it is a second download
                _tell_apart(deck, decks)
                decks.insert(0 if path == proposed else len(decks), deck)
        return decks

    def spreadsheets(self) -> list[str]:
        """The names of those on the drive, which a console cannot read, unless one has a packed file of its name."""
        packed = [_stem(path).lower() for path in self.find(DECK_SUFFIX) + self.find(WORDS_SUFFIX)]
        found = [path for path in self.find(".") if _is_spreadsheet(path) and _stem(path).lower() not in packed]
        return [path.rpartition("/")[2] for path in found]

    def is_spelt(self, word: str) -> bool:
        if self.spelling_words().has(word) or self.solo_words().has(word):
            return True
        return any([WordList(self._drive + path).has(word) for path in self.find(WORDS_SUFFIX)])

    def solo_path(self) -> str:
        """Of a class's own list: the newest sound one. Empty if there is none."""
        if self._solo_path is None:
            paths = [path for path in self.find(WORDS_SUFFIX) if path.lower() != ADDED_WORDS]
            paths.sort(key=lambda path: (self._modified(path), "/" not in path, path))
            while paths and not WordList(self._drive + paths[-1]).is_sound():
                paths.pop()
            self._solo_path = paths[-1] if paths else ""
        return self._solo_path

    def has_solo_words(self) -> bool:
        return bool(self.solo_path())

    def solo_words(self) -> WordList:
        """What the console sets: a class's list, or else the children's."""
        return WordList(self._drive + self.solo_path()) if self.solo_path() else self.childrens_words()

    def boxed_words(self) -> WordList:
        """What the console sets in the boxed game, which a class's list may have no word for."""
        words = self.solo_words()
        return words if words.boxed else self.childrens_words()

    def childrens_words(self) -> WordList:
        return WordList(DATA_FOLDER + "/" + CHILDRENS_WORDS)

    def spelling_words(self) -> WordList:
        return WordList(DATA_FOLDER + "/" + SPELLING_WORDS)

    def find(self, suffix: str) -> list[str]:
        """The files with that in their names, but for those that computers hide or that flashing has set aside."""
        paths = []
        for folder in ("", DECK_FOLDER + "/", WORDS_FOLDER + "/") if self._drive else ():
            try:
                names = sorted(os.listdir(self._drive + folder[:-1]))
            except OSError:
                continue
            paths += [folder + name for name in names if suffix in name.lower() and _is_in_use(name)]
        return paths

    def _modified(self, path: str) -> int:
        return int(os.stat(self._drive + path)[_MODIFIED])

    def _proposal(self) -> bytes:
        """The path of the deck that was last flashed."""
        try:
            with open(self._drive + PROPOSAL, "rb") as file:
                line = file.read(100).strip()
        except OSError:
            return b""
        is_known = line.startswith(PROPOSAL_VERSION)
        return DECK_FOLDER.encode() + b"/" + line[len(PROPOSAL_VERSION) :] if is_known else b""


def _stem(path: str) -> str:
    return path.rpartition("/")[2].rpartition(".")[0]


def _is_in_use(name: str) -> bool:
    return name[0] not in ".~" and not name.lower().rstrip("0123456789").endswith(".old")


def _is_spreadsheet(path: str) -> bool:
    return path.rpartition(".")[2].lower() in _SPREADSHEET_SUFFIXES


def _tell_apart(deck: Deck, others: list[Deck]) -> None:
    """Flashing gives each deck a name of its own, but two that were dropped may share one."""
    name, number = deck.name, 1
    while deck.name in [other.name for other in others]:
        number += 1
        deck.name = "%s %d" % (name[:15], number)
