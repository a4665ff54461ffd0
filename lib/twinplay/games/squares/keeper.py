"""Finds the question in play. On the console that set the match up, it also deals and uncovers the answer."""

import struct
from binascii import crc32

from micropython import const

from twinplay.content.deck import Deck, DeckError
from twinplay.games.squares import ANY, BUILT_IN, DECK_BYTES, DIFFICULTY, MEDIUM
from twinplay.games.squares.rules import AHEAD_SHIFT, DEAL, PICK, THROW, UNCOVER
from twinplay.games.squares.stars import favours, star_in
from twinplay.match import keeper
from twinplay.match.keeper import OwedMove, short_checksum
from twinplay.match.piles import draw_from, first_bookmark, item_at, pile_name, place_after, within_reach
from twinplay.store.profile import BOOKMARK_BYTES, drawn_at, moved_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from twinplay.games.squares.rules import Squares
    from twinplay.match.keeper import Resources
    from twinplay.rules.seating import Seating

KNOWN_PERCENT = (20, 50, 80)  # by the computer's level: the share of answers that it knows
_QUESTION = const(2)  # a parcel's subject
_NOTE = const(3)  # and another
_GONE = const(b"\0")  # then a reference: the dealer no longer has that question
_TOPIC_PILES = const(4)  # a pile's number is this times its topic, plus its difficulty xor MEDIUM
_NEXT_FEW = const(5)  # questions of the pile, among which a star looks for their own subjects
_EARLIER_BUILT_IN = const(b"\x64\x48\xdd\xd0")  # that deck's checksum


def knowledge(truth: int | None, level: int, random: "Callable[[int], int]") -> int | None:
    """The true choice, as often as a computer of that level knows it."""
    return truth if random(100) < KNOWN_PERCENT[level] else None


class Card:
    """A question as dealt. One that came over the wire has no answer on it, and no note until that is uncovered."""

    def __init__(
        self, bookmark: bytes, text: str, choices: list[str], answer: int | None = None, note: str = ""
    ) -> None:
        self.text = text
        self.choices = choices
        self.answer = answer
        self.note = note
        self.reference = bookmark + short_checksum(self.pack())

    def pack(self) -> bytes:
        return "\n".join([self.text] + self.choices).encode()


class Keeper(keeper.Keeper):
    game: "Squares"

    def __init__(self, game: "Squares", match_id: bytes, seating: "Seating", resources: "Resources") -> None:
        super().__init__(game, match_id, seating, resources)
        self._deals = seating.side == 0
        self._built_in = self.library.built_in(game.setup.language)
        chosen = bytes(game.setup.options[:DECK_BYTES])
        self._deck: Deck | None = self._built_in if chosen == BUILT_IN else None
        for deck in self.library.decks(game.setup.language):
            if pile_name(deck.checksum, 0) == chosen:
                self._deck = deck
        if chosen == _EARLIER_BUILT_IN and not self._deck:
            from twinplay.games.squares.earlier_deck import EarlierDeck

            self._deck = EarlierDeck(self.library.built_in().path, int.from_bytes(chosen, "little"))
        self.can_deal = self._deck is not None
        self.topics = self._read_topics()  # that the stars have to choose from, as far as this console knows
        self._card: Card | None = None
        self._drawn: tuple[bytes, int, int] | None = None  # a question that is yet to be read and dealt
        self._sought = b""  # the reference of the last question that was looked for in this console's decks
        self._gone = b""  # that of one which the dealer no longer has
        self._fell_back = False  # the players have been told that the built-in deck is standing in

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

    def parcel(self, subject: int) -> bytes:
        card = self.card
        if not card:
            return _GONE + self.game.reference if self.game.at_rest else b""
        if subject == _NOTE:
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
                    self._card = Card(game.reference[:BOOKMARK_BYTES], lines[0], lines[1:])
            elif game.question and short_checksum(parcel) == game.question.note_check:
                card.note = parcel.decode()
        except UnicodeError:
            pass

    def tip(self) -> int | None:
        card = self.card
        return knowledge(card.answer, self.game.setup.level, self.random) if card else None

    @property
    def owes_a_slow_move(self) -> bool:  # type: ignore[override]
        return self._deals and self.game.awaited == DEAL

    def prepare(self) -> bool:
        """Draw the question now, and leave reading it until it is dealt."""
        if self._drawn or not self._deck:
            return False
        try:
            with self._deck:
                self._drawn = self._draw(self._deck, self.game.topic)
        except DeckError:
            pass  # the deal meets it again, and tells the players
        return bool(self._drawn)

    def owed_move(self) -> OwedMove | None:
        game = self.game
        is_newcomer, self.is_newcomer = self.is_newcomer, False
        if self._sought != game.reference:
            self._sought, bookmark = game.reference, game.reference[:BOOKMARK_BYTES]
            if game.ahead is not None and not game.topic:
                self.store.keep_bookmark(place_after(bookmark, game.ahead))
            self._card = self.card or self._read(bookmark)
        if not self._deals or game.awaited == PICK:
            return None
        if game.awaited == DEAL:
            return self._deal()
        if is_newcomer or not self.card:
            return OwedMove(THROW, 0, b"")
        return self.uncovering() if game.awaited == UNCOVER and not self.seating.has_mc else None

    def uncovering(self) -> OwedMove:
        """The move that tells the true answer."""
        card = self._card
        assert card and card.answer is not None
        note_check = short_checksum(card.note.encode()) if card.note else b""
        return OwedMove(UNCOVER, 0, bytes((card.answer,)) + note_check)

    def _read_topics(self) -> list[str]:
        try:
            return self._deck.topics() if self._deck and not self.game.topic else []
        except DeckError:
            return []

    def _deal(self) -> OwedMove:
        move = self._deal_from(self._deck, self.game.topic) if self._deck else None
        if move:
            return move
        if not self._fell_back:
            self._fell_back, self.news = True, "squares.deck_damaged" if self._deck else "squares.deck_missing"
        self._deck, move = None, self._deal_from(self._built_in, 0)
        if not move:
            raise DeckError(self._built_in.path)
        return move

    def _deal_from(self, deck: "Deck", topic: int) -> OwedMove | None:
        drawn, self._drawn = self._drawn, None
        try:
            with deck:
                drawn = drawn or self._draw(deck, topic)
                if not drawn:
                    return None
                bookmark, difficulty, ahead = drawn
                card = self._card = _card_at(bookmark, deck, difficulty, topic)
        except DeckError:
            return None
        told = bytes((difficulty,)) if self.game.topic else b""
        return OwedMove(DEAL, 0, bytes((len(card.choices) | ahead << AHEAD_SHIFT,)) + card.reference + told)

    def _draw(self, deck: "Deck", topic: int) -> tuple[bytes, int, int] | None:
        """The next question's bookmark and difficulty, and how far out of turn it is."""
        game = self.game
        sizes = [deck.count_of(difficulty, topic) for difficulty in range(ANY)]
        difficulties = [difficulty for difficulty in range(ANY) if sizes[difficulty]]
        if not difficulties:
            return None
        if game.topic:  # another difficulty is better than a repeat
            lap = min([game.drawn[difficulty] // sizes[difficulty] for difficulty in difficulties])
            difficulties = [
                difficulty for difficulty in difficulties if game.drawn[difficulty] // sizes[difficulty] == lap
            ]
        asked = game.setup.own[game.picker][DIFFICULTY]
        if asked != ANY:  # the nearest, and of two as near, the easier
            difficulties = [min(difficulties, key=lambda each: (abs(each - asked), each))]
        piles = [pile_name(deck.checksum, topic * _TOPIC_PILES + (difficulty ^ MEDIUM)) for difficulty in difficulties]
        bookmarks = [self._bookmark(pile, difficulty) for pile, difficulty in zip(piles, difficulties)]
        drawn, place = draw_from(bookmarks, [sizes[difficulty] for difficulty in difficulties], self.random)
        difficulty = difficulties[drawn]
        ahead = 0 if game.topic else self._stars_choice(deck, difficulty, place, sizes[difficulty])
        return moved_to(place[:BOOKMARK_BYTES], drawn_at(place) + ahead), difficulty, ahead

    def _stars_choice(self, deck: "Deck", difficulty: int, place: bytes, size: int) -> int:
        """How far beyond the next question of the pile lies the first of the next few that the star favours."""
        game, following = self.game, drawn_at(place)
        topics = self.topics if deck is self._deck else []
        assert game.question
        star, offered = star_in(game.question.square, self.match_id, game.question.game_number), []
        starts_a_lap = not (following - 1) % size and game.reference[:4] == place[:4]
        just_asked = item_at(game.reference, size) if starts_a_lap else -1
        for ahead in within_reach(place, size)[:_NEXT_FEW]:
            item = item_at(moved_to(place, following + ahead), size)
            if item != just_asked:
                if not topics or favours(star, deck.category_of(deck.index_of(difficulty, 0, item), topics)):
                    return ahead
                offered.append(ahead)
        return offered[0] if offered else 0

    def _bookmark(self, pile: bytes, difficulty: int) -> bytes:
        """A match that keeps to a topic has bookmarks of its own."""
        if self.game.topic:
            return moved_to(first_bookmark(pile, crc32(self.match_id) & 0xFFFF), self.game.drawn[difficulty])
        return self.store.profile.bookmarks.of(pile) or first_bookmark(pile, self.random(65536))

    def _read(self, bookmark: bytes) -> Card | None:
        for deck in (self._deck or self._built_in, self._built_in):
            topic, difficulty = divmod(deck.checksum ^ struct.unpack_from("<I", bookmark)[0], _TOPIC_PILES)
            if topic in (0, self.game.topic) and difficulty ^ MEDIUM < ANY:
                break
        else:
            return None
        try:
            with deck:
                return _card_at(bookmark, deck, difficulty ^ MEDIUM, topic)
        except DeckError:
            return None


def _card_at(bookmark: bytes, deck: Deck, difficulty: int, topic: int) -> Card:
    size = deck.count_of(difficulty, topic)
    if not size:
        raise DeckError(deck.path)
    question = deck.question(deck.index_of(difficulty, topic, item_at(bookmark, size)))
    order = list(range(len(question.choices)))
    if not question.fixed:
        lot = crc32(bookmark) % 999_983
        for last in range(len(order) - 1, 0, -1):
            lot, other = divmod(lot, last + 1)
            order[last], order[other] = order[other], order[last]
    choices = [question.choices[at] for at in order]
    return Card(bookmark, question.text, choices, order.index(question.answer), question.note or "")
