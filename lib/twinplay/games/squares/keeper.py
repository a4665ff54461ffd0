"""Finds the question in play. On the console that set the match up, it also deals and uncovers the answer."""

import struct
from binascii import crc32

from twinplay.content.deck import Deck, DeckError
from twinplay.games.squares import ANY, BUILT_IN, DECK_BYTES, DIFFICULTY, MEDIUM
from twinplay.games.squares.rules import DEAL, PICK, THROW, UNCOVER
from twinplay.match import keeper
from twinplay.match.keeper import short_checksum
from twinplay.match.piles import draw, first_place, item_at, moved_to, pile_name
from twinplay.rules.move import require
from twinplay.store.profile import PLACE_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from twinplay.content.library import Library
    from twinplay.games.squares.rules import Squares
    from twinplay.match.session import Session

KNOWN_PERCENT = (20, 50, 80)  # by the computer's level: the share of answers that it knows
_QUESTION, _NOTE = 2, 3  # parcels' topics
_GONE = b"\0"  # then a reference: the dealer no longer has that question
_MOST_UNHELD = 8  # well inside the moves that a log keeps for sending
_TOPIC_PILES = 4  # a pile's number is this times its topic, plus its difficulty xor MEDIUM


def knowledge(truth: int | None, level: int, random: "Callable[[int], int]") -> int | None:
    """The true choice, as often as a computer of that level knows it."""
    return truth if random(100) < KNOWN_PERCENT[level] else None


class Card:
    """A question as dealt. One that came over the wire has no answer on it, and no note until that is uncovered."""

    def __init__(self, place: bytes, text: str, choices: list[str], answer: int | None = None, note: str = "") -> None:
        self.text = text
        self.choices = choices
        self.answer = answer
        self.note = note
        self.reference = place + short_checksum(self.pack())

    def pack(self) -> bytes:
        return "\n".join([self.text] + self.choices).encode()


class Keeper(keeper.Keeper):
    def __init__(self, session: "Session", library: "Library") -> None:
        super().__init__(session, library)
        match = session.match
        assert match
        self._deals, self._has_mc, self._shuffle = match.side == 0, match.seating.has_mc, crc32(match.id) & 0xFFFF
        self.game: Squares = match.game  # type: ignore[assignment]
        self._built_in = library.built_in()
        chosen = bytes(match.setup.options[:DECK_BYTES])
        self._deck: Deck | None = self._built_in if chosen == BUILT_IN else None
        for deck in library.decks():
            if pile_name(deck.checksum, 0) == chosen:
                self._deck = deck
        self.can_deal = self._deck is not None
        self._card: Card | None = None
        self._sought = self._gone = b""
        self._fell_back = False

    @property
    def card(self) -> Card | None:
        question, card = self.game.question, self._card
        return card if card and question and question.choices and card.reference == self.game.reference else None

    @property
    def wanted(self) -> int:
        question = self.game.question
        if self._deals or not (question and question.choices) or self._gone == self.game.reference:
            return 0
        card = self.card
        return _QUESTION if not card else _NOTE if question.note_check and not card.note else 0

    def parcel(self, topic: int) -> bytes:
        card = self.card
        if not card:
            return _GONE + self.game.reference if self.game.at_rest else b""
        if topic == _NOTE:
            return card.note.encode() if self.game.at_rest else b""
        return card.pack()

    def take_parcel(self, parcel: bytes) -> None:
        game, card = self.game, self.card
        try:
            if parcel[:1] == _GONE:
                self._gone = parcel[1:]
            elif not card:
                lines = parcel.decode().split("\n")
                if game.question and len(lines) == 1 + game.question.choices:
                    self._card = Card(game.reference[:PLACE_BYTES], lines[0], lines[1:])
            elif game.question and short_checksum(parcel) == game.question.note_check:
                card.note = parcel.decode()
        except UnicodeError:
            return
        self.session.revision += 1

    def tip(self) -> int | None:
        card = self.card
        return knowledge(card.answer, self.game.setup.level, self.session.random) if card else None

    def act(self) -> bool:
        game, session = self.game, self.session
        replacing, session.replacing = session.replacing, False
        if self._sought != game.reference:
            self._sought, place = game.reference, game.reference[:PLACE_BYTES]
            if not game.topic:
                session.hear_place(place)
            self._card = self.card or self._read(place)
        if not self._deals or game.awaited == PICK:
            return False
        if game.awaited == DEAL:
            self._deal()
        elif replacing or not self.card:
            session.play(THROW, 0)
        elif game.awaited == UNCOVER and not self._has_mc:
            self.uncover()
        else:
            return False
        return True

    def uncover(self) -> None:
        card = self._card
        assert card and card.answer is not None
        note_check = short_checksum(card.note.encode()) if card.note else b""
        self.session.play(UNCOVER, 0, bytes((card.answer,)) + note_check)

    def throw_out(self) -> None:
        session = self.session
        assert session.match
        require(session.match.mine.count - session.held < _MOST_UNHELD, "squares.plug_in_first")
        session.play(THROW, 0)

    def _deal(self) -> None:
        if self._deck and self._deal_from(self._deck, self.game.topic):
            return
        if not self._fell_back:
            self._fell_back, self.notice = True, "squares.deck_damaged" if self._deck else "squares.deck_missing"
        self._deck = None
        if not self._deal_from(self._built_in, 0):
            raise DeckError(self._built_in.path)

    def _deal_from(self, deck: "Deck", topic: int) -> bool:
        game, session = self.game, self.session
        try:
            sizes = [deck.count_of(level, topic) for level in range(ANY)]
        except DeckError:
            return False
        levels = [level for level in range(ANY) if sizes[level]]
        if not levels:
            return False
        if game.topic:  # another difficulty is better than a repeat
            lap = min([game.drawn[level] // sizes[level] for level in levels])
            levels = [level for level in levels if game.drawn[level] // sizes[level] == lap]
        asked = game.setup.own[game.picker][DIFFICULTY]
        if asked != ANY:
            levels = [min(levels, key=lambda level: 2 * abs(level - asked) + (level > asked))]
        places = [self._place(pile_name(deck.checksum, topic * _TOPIC_PILES + (at ^ MEDIUM)), at) for at in levels]
        drawn, place = draw(places, [sizes[level] for level in levels], session.random)
        card = self._card = self._read(place)
        if card:
            level = bytes((levels[drawn],)) if game.topic else b""
            session.play(DEAL, 0, bytes((len(card.choices),)) + card.reference + level)
        return bool(card)

    def _place(self, pile: bytes, level: int) -> bytes:
        """A match that keeps to a topic has places of its own."""
        if self.game.topic:
            return moved_to(first_place(pile, self._shuffle), self.game.drawn[level])
        return self.session.profile.places.of(pile) or first_place(pile, self.session.random(65536))

    def _read(self, place: bytes) -> Card | None:
        for deck in (self._deck or self._built_in, self._built_in):
            topic, level = divmod(deck.checksum ^ struct.unpack_from("<I", place)[0], _TOPIC_PILES)
            if topic in (0, self.game.topic) and level ^ MEDIUM < ANY:
                break
        else:
            return None
        try:
            size = deck.count_of(level ^ MEDIUM, topic)
            if not size:
                return None
            question = deck.question(deck.index_of(level ^ MEDIUM, topic, item_at(place, size)))
        except DeckError:
            return None
        order = list(range(len(question.choices)))
        if not question.fixed:
            lot = crc32(place) % 999_983
            for last in range(len(order) - 1, 0, -1):
                lot, other = divmod(lot, last + 1)
                order[last], order[other] = order[other], order[last]
        choices = [question.choices[at] for at in order]
        return Card(place, question.text, choices, order.index(question.answer), question.note or "")
