"""The rules of Hangman. They never see a word until play in its round has ended: its keeper replies to each call."""

from micropython import const

from twinplay.content.language import Language, codes_in, language
from twinplay.games.hangman import FEWEST_MISSES, LONGEST_FOUND, MISSES, MOST_MISSES, SETS
from twinplay.rules.game import Game
from twinplay.rules.move import Move, require
from twinplay.rules.setup import Setup

WORD, CALL, GUESS, REPLY, OPEN, RULE, VOID = 1, 2, 3, 4, 5, 6, 7

LONGEST_WORD = 8
MOST_PLACES = 16  # in the one-word game
HIDDEN = "_"
GAPS = " -'"  # what a word of the one-word game may have besides letters; they show from the start
_SIGNS = const("?ABCDEFGHIJKLMNOPQRSTUVWXYZ_ -'?")  # by their five bits. Accented letters follow, and need six.
_PACKED_BYTES = const(10)
_ACCENTED_BYTES = const(12)
SETTING, PLAYING, OPENING, RULING = 0, 1, 2, 3


class Hand:
    """One player's part in a round: the search for the opponent's word, and what is public of their own."""

    def __init__(self, language_: Language) -> None:
        self.language = language_
        self.rack = ""  # the opponent's word as far as it is known, accents and all
        self.hits = ""
        self.missed = ""
        self.guesses: list[str] = []  # the wrong ones
        self.length = 0
        self.word = ""  # once opened
        self.listed = False
        self.accepted: bool | None = None  # the opponent's ruling on the word

    @property
    def misses(self) -> int:
        return len(self.missed) + len(self.guesses)

    @property
    def called_rack(self) -> str:
        """In the letters that are called, as a guess is."""
        return self.language.called(self.rack)

    def could_be(self, word: str) -> bool:
        """Whether `word` fits every reply that this player has had."""
        word, unhidden = self.language.called(word), list(codes_in(self.hits + self.missed + GAPS))
        if len(word) != len(self.rack) or word in self.guesses:
            return False
        for shown, letter in zip(codes_in(self.called_rack), codes_in(word)):
            if shown != letter and (shown != ord(HIDDEN) or letter in unhidden):
                return False
        return True


class Round:
    def __init__(self, opener: int, language_: Language, rotas: list[int]) -> None:
        self.opener = opener
        self.setters = rotas[:2]  # for each team, the member who sets its word, from 0
        self.callers = rotas[2:]  # and the one who has its next turn
        self.mover = 0  # the member who made the move that was last replied to
        self.hands = (Hand(language_), Hand(language_))
        self.phase = SETTING
        self.caller = opener
        self.asked: Move | None = None  # a call or guess that awaits its reply
        self.attempt = ""  # its letter or word
        self.replied: Move | None = None  # the latest one that has had it
        self.hit = False  # what that reply was
        self.leader = 0  # who won in play, before any ruling
        self.scorer: int | None = None
        self.hint_check = b""  # a checksum of the word's hint, if it has one

    def rack(self, player: int) -> str:
        return self.hands[1 - player].word or self.hands[player].rack


class Hangman(Game):
    cutting_kinds = (VOID,)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.language = language(setup.language)
        self.limits = [own[MISSES] for own in setup.own]
        setters = [player for player in (0, 1) if setup.own[player][SETS]]
        require(min(self.limits) >= FEWEST_MISSES and max(self.limits) <= MOST_MISSES and len(setters) < 2)
        self.setter = setters[0] if setters else None  # of every word, in the one-word game
        self._setters = setters or [0, 1]
        self._rotas = [0, 0, 0, 0]  # as they stood when this round began, to which a void one goes back
        self._begin_round(setup.first)
        self.last: Round | None = None  # the round before, if it was played out

    @property
    def at_rest(self) -> bool:
        return not (self.round.hands[0].length or self.round.hands[1].length)

    def turn(self) -> list[int]:
        round_ = self.round
        if round_.phase == PLAYING:
            return [] if round_.asked else [round_.caller]
        if round_.phase == RULING:
            return [player for player in (0, 1) if round_.hands[1 - player].accepted is None]
        return [player for player in self._setters if not round_.hands[player].length and self.winner is None]

    def member(self, player: int) -> int:
        return (self.round.setters if self.round.phase == SETTING else self.round.callers)[player]

    def checkpoint(self) -> bytes:
        return super().checkpoint() + bytes([self.round.opener] + (self._rotas if max(self.setup.teams) > 1 else []))

    def restore(self, checkpoint: bytes) -> None:
        super().restore(checkpoint)
        self._rotas = list(checkpoint[4:]) or self._rotas
        require(checkpoint[3] < 2 and all([self._rotas[at] < self.setup.teams[at % 2] for at in range(4)]))
        self._begin_round(checkpoint[3])

    def pack_word(self, text: str) -> bytes:
        """A word, a rack or a guess, as a move holds it. Sixteen places fit only at five or six bits each."""
        plain = text.encode()
        is_plain = len(plain) == len(text)
        if is_plain and self.setter is None:
            return plain
        size, signs, bits = _PACKED_BYTES if is_plain else _ACCENTED_BYTES, _SIGNS + self.language.accented, 0
        for place, sign in enumerate(text):
            bits |= signs.index(sign) << 8 * size // MOST_PLACES * place
        return bits.to_bytes(size, "little")

    def unpack_word(self, data: bytes) -> str:
        if self.setter is None and len(data) != _ACCENTED_BYTES:
            return _letters(data)
        require(len(data) in (_PACKED_BYTES, _ACCENTED_BYTES))
        bits, each, text = int.from_bytes(data, "little"), 8 * len(data) // MOST_PLACES, ""
        signs = _SIGNS + self.language.accented
        while bits:
            number, bits = bits & (1 << each) - 1, bits >> each
            text += signs[number] if number < len(signs) else "?"
        require(text and "?" not in text and (self.setter is not None or not any([gap in text for gap in GAPS])))
        return text

    def attempt(self, move: Move) -> str:
        """The letter called, or the word guessed, which has only letters that can be called."""
        if move.kind == CALL and len(move.data) < 2:
            return _letters(move.data)
        if move.kind == CALL:
            own = [letter for letter in self.language.own_letters if letter.encode() == move.data]
            require(own, "hangman.only_letters")
            return own[0]
        text = self.unpack_word(move.data)
        require(self.language.called(text) == text, "hangman.only_letters")
        return text

    def apply(self, move: Move) -> None:
        round_, kind = self.round, move.kind
        own, other = round_.hands[move.player], round_.hands[1 - move.player]
        if kind == REPLY:
            self._reply(move, other)
        elif kind == OPEN:
            self._open(move, own, other)
        elif kind == VOID:
            require(own.length and not own.word)
            self._begin_round(round_.opener)
            self._advance()
            self.last = None
        else:
            require(move.player in self.turn(), "shared.not_your_turn")
            if kind == WORD and round_.phase == SETTING:
                self._set(move, own, other)
            elif kind == RULE and round_.phase == RULING:
                other.accepted = bool(move.number(2))
                self._score_if_ruled()
            else:
                require(kind in (CALL, GUESS) and round_.phase == PLAYING)
                attempt = self.attempt(move)
                _check_open(own, kind, attempt)
                round_.asked, round_.attempt = move, attempt

    def _set(self, move: Move, own: Hand, other: Hand) -> None:
        if self.setter is None:
            rack = HIDDEN * move.number(LONGEST_WORD + 1)
        else:
            rack = self.unpack_word(move.data[:_PACKED_BYTES])
        require(HIDDEN in rack and not rack.strip(HIDDEN + GAPS), "hangman.one_to_eight")
        own.length, other.rack = len(rack), rack
        self.round.hint_check = move.data[_PACKED_BYTES:]
        if other.length or self.setter is not None:
            self.round.phase = PLAYING

    def _reply(self, move: Move, caller: Hand) -> None:
        round_ = self.round
        asked = round_.asked
        require(asked and move.player != round_.caller)
        assert asked
        text, size = round_.attempt, 1 if asked.kind == GUESS else (len(caller.rack) + 7) // 8
        places, accented = int.from_bytes(move.data[:size], "little"), move.data[size:]
        require(len(move.data) >= size and not places >> (1 if asked.kind == GUESS else len(caller.rack)))
        if places:
            rack = text if asked.kind == GUESS else _reveal(caller.rack, places, text)
            spelt = self.unpack_word(accented) if accented else rack  # a reply that uncovers an accent says so
            require(spelt is rack or self.language.called(spelt) == self.language.called(rack))
            caller.rack = spelt
            caller.hits += "" if asked.kind == GUESS else text
        elif asked.kind == GUESS:
            caller.guesses.append(text)
        else:
            caller.missed += text
        round_.asked, round_.replied, round_.hit = None, asked, bool(places)
        round_.mover = round_.callers[asked.player]
        round_.callers[asked.player] = (round_.mover + 1) % self.setup.teams[asked.player]
        if HIDDEN not in caller.rack:
            round_.phase, round_.leader = OPENING, round_.caller
        elif caller.misses >= self.limits[round_.caller]:
            round_.phase, round_.leader = OPENING, move.player
        elif self.setter is None:
            round_.caller = move.player  # after a hit as well as after a miss

    def _open(self, move: Move, own: Hand, other: Hand) -> None:
        word = self.unpack_word(move.data[1:])
        require(self.round.phase == OPENING and not own.word and HIDDEN not in word and other.could_be(word))
        own.word, own.listed = word, bool(move.data[0])
        if own.listed:
            own.accepted = True
        if self.setter is not None:  # spelling draws no ruling
            own.accepted = other.accepted = True
        if other.word or self.setter is not None:
            self.round.phase = RULING
            self._score_if_ruled()

    def _score_if_ruled(self) -> None:
        round_ = self.round
        first, second = round_.hands[0].accepted, round_.hands[1].accepted
        if first is None or second is None:
            return
        if first or second:
            round_.scorer = (
                round_.leader if first == second else int(second)
            )  # a misspelt word loses, however play went
            self._score_for(round_.scorer)
        word = round_.hands[1 - round_.caller]
        if round_.hit and word.accepted:
            letters = len([sign for sign in word.word if sign not in GAPS])
            self._credit(LONGEST_FOUND, round_.caller, round_.mover, letters, word.word)
        self._rotas = [(round_.setters[team] + 1) % self.setup.teams[team] for team in (0, 1)] + round_.callers
        self.last = round_
        self._begin_round(round_.opener if round_.scorer is None else 1 - round_.opener)
        self._advance()

    def _begin_round(self, opener: int) -> None:
        self.round = Round(opener if self.setter is None else 1 - self.setter, self.language, self._rotas)


def check_attempt(hand: Hand, kind: int, text: str) -> None:
    """Refuse the calls and guesses that cost nothing."""
    _check_open(hand, kind, text)
    if kind == GUESS:
        rack = hand.called_rack
        require(all(new not in rack for old, new in zip(rack, text) if old == HIDDEN), "hangman.no_fit")


def _check_open(hand: Hand, kind: int, text: str) -> None:
    """What a logged move must meet. A saved match may hold a guess with a revealed letter in a hidden place."""
    if kind == CALL:
        require(len(text) == 1)
        require(text not in hand.hits + hand.missed, "hangman.called_before", text)
        return
    fits = len(text) == len(hand.rack) and all(shown in (HIDDEN, new) for shown, new in zip(hand.called_rack, text))
    require(fits and HIDDEN not in text, "hangman.no_fit")
    require(text not in hand.guesses, "hangman.tried_before", text)


def _letters(data: bytes) -> str:
    require(0 < len(data) <= LONGEST_WORD and min(data) >= 65 and max(data) <= 90, "hangman.only_letters")
    return data.decode()


def _reveal(rack: str, places: int, letter: str) -> str:
    for place, code in enumerate(codes_in(rack)):
        if places >> place & 1:
            require(code == ord(HIDDEN))
            rack = rack[:place] + letter + rack[place + 1 :]
    return rack


Rules = Hangman
