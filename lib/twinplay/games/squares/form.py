"""The rows of Squares' set-up."""

import struct

from twinplay.content.language import installed, name_of
from twinplay.games.squares import ANY, DECK_BYTES, DIFFICULTY, MEDIUM, TOPIC
from twinplay.rules.move import require
from twinplay.ui.lobby import form
from twinplay.ui.lobby.form import OWN_ROWS, Row, stepped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.rules.setup import Setup
    from twinplay.ui.desk import Desk

DECK, TOPICS, QUESTIONS = OWN_ROWS, OWN_ROWS + 1, OWN_ROWS + 2  # player 1's questions are QUESTIONS + 1


class Form(form.Form):
    def __init__(self, desk: "Desk", setup: "Setup", as_before: bool) -> None:
        super().__init__(desk, setup, as_before)
        library, own = desk.session.library, setup.language
        # Each language's built-in deck is one more to choose.
        self._languages = {library.built_in(code).path: code for code in reversed(installed())}
        self._decks = library.decks(own)
        listed = [deck.path for deck in self._decks]
        self._decks += [library.built_in(code) for path, code in sorted(self._languages.items()) if path not in listed]
        checksums = [struct.pack("<I", deck.checksum) for deck in self._decks]
        before = bytes(setup.options[:DECK_BYTES])
        is_kept = as_before and before in checksums
        self._deck = self._topic = 0
        self._choose_deck(checksums.index(before) if is_kept else 0, setup.options[TOPIC] if is_kept else 0)

    def rows(self) -> list[Row]:
        say, setup = self.say, self.setup
        rows = [self.mode_row(), self.first_row("squares.row_first")]
        shown = say("squares.built_in", name=self._language_name) if self._language_name else ""
        rows.append(Row(DECK, say("squares.row_deck"), self._decks[self._deck].name, shown))
        questions, topic = [], self._topics[self._topic - 1] if self._topic else ""
        for player in (0, 1):
            difficulty, label = setup.own[player][DIFFICULTY], say("squares.row_questions", name=self.person(player))
            questions.append(Row(QUESTIONS + player, label, difficulty, say("squares.difficulties", difficulty)))
        # The computer's level takes the place of its questions, so that no other row moves when the mode changes.
        sides = questions[:1] + self.level_rows() + questions[1:]
        others = [Row(TOPICS, say("squares.row_topic"), topic, topic or say("squares.any_topic")), self.names_row()]
        return rows + sides[:2] + others + sides[2:]

    def step(self, kind: int, by: int) -> None:
        if kind == DECK:
            require(len(self._decks) > 1, "squares.one_deck")
            self._choose_deck(stepped(self._deck, by, 0, len(self._decks) - 1), 0)
        elif kind == TOPICS:
            require(self._topics, "squares.no_topics")
            self._topic = stepped(self._topic, by, 0, len(self._topics))
        elif kind >= QUESTIONS:
            own = self.setup.own[kind - QUESTIONS]
            own[DIFFICULTY] = stepped(own[DIFFICULTY], by, 0, ANY)
        else:
            super().step(kind, by)

    def set_handicap(self, player: int, of_members: list[int]) -> None:
        """Beside any other difficulty, mixed counts as medium."""
        is_all_mixed = min(of_members) == ANY
        super().set_handicap(player, [MEDIUM if each == ANY and not is_all_mixed else each for each in of_members])

    def finish(self) -> None:
        super().finish()
        deck = self._decks[self._deck]
        self.setup.options = bytearray(struct.pack("<IB", deck.checksum, self._topic))
        self.setup.language = self._languages.get(deck.path, self.setup.language)

    def summary(self) -> str:
        difficulty = self.say("squares.difficulties", self.setup.own[1][DIFFICULTY])
        if self.seating.has_mc:
            return self.say("squares.both_play_here")
        return self.say("squares.you_start" if self.setup.first else "squares.they_start", difficulty=difficulty)

    def _choose_deck(self, deck: int, topic: int) -> None:
        self._deck, self._topics = deck, self._decks[deck].topics()
        self._topic = min(topic, len(self._topics))
        code = self._languages.get(self._decks[deck].path)
        self._language_name = name_of(code) if code else ""  # of a built-in deck
