"""Keeps this console's secret words and their hints, and works out the moves that only their keeper can."""

from micropython import const

from twinplay.content.hints import safe_hint
from twinplay.content.language import codes_in
from twinplay.content.library import CHILDRENS_WORDS
from twinplay.games.hangman.choosing import draw_word
from twinplay.games.hangman.rules import CALL, GAPS, HIDDEN, OPEN, OPENING, PLAYING, REPLY, VOID, WORD
from twinplay.match import keeper
from twinplay.match.keeper import OwedMove, short_checksum
from twinplay.rules.move import require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.games.hangman.rules import Hangman, Round
    from twinplay.match.keeper import Resources
    from twinplay.rules.move import Move
    from twinplay.rules.seating import Seating

_HINT = const(2)  # a parcel's subject


class Keeper(keeper.Keeper):
    """A secret is 1 if the word is listed, the word, and any hint on a second line."""

    game: "Hangman"

    def __init__(self, game: "Hangman", match_id: bytes, seating: "Seating", resources: "Resources") -> None:
        super().__init__(game, match_id, seating, resources)
        self._hint, self._hint_check = "", b""
        self._words = ["", ""]  # each player's, once it has been read and found to fit `_words_round`
        self._words_round: Round | None = None
        if seating.has_computer:  # checking the list now, because in play that would hold up the pad
            self.library.solo_words(game.setup.language)

    @property
    def hint(self) -> str:
        """For the word in play; empty if it has none, or that has not come yet."""
        return self._hint if self._hint_check == self.game.round.hint_check else ""

    @property
    def wanted(self) -> int:
        round_ = self.game.round
        return _HINT if round_.hint_check and round_.hint_check != self._hint_check and round_.phase == PLAYING else 0

    def parcel(self, subject: int) -> bytes:
        return self._hint_check + self._hint.encode()

    def take_parcel(self, parcel: bytes) -> None:
        check = self.game.round.hint_check
        if parcel.startswith(check):
            try:
                self._hint, self._hint_check = parcel[len(check) :].decode(), check
            except UnicodeError:
                return

    def keep_word(self, player: int, word: str, listed: bool, hint: str = "") -> OwedMove:
        """Save the word, and give the move that tells only its shape."""
        game = self.game
        require(player in game.turn())
        self.keep_secret(player, bytes((listed,)) + (word + "\n" + hint).strip().encode())
        if game.setter is None:
            return OwedMove(WORD, player, bytes((len(word),)))
        shape = game.pack_word("".join([sign if sign in GAPS else HIDDEN for sign in word]))
        return OwedMove(WORD, player, shape + (short_checksum(hint.encode()) if hint else b""))

    def complete(self, move: OwedMove) -> OwedMove:
        """The computer's word is drawn here, so that its player never sees the store."""
        if move.kind != WORD:
            return move
        is_one_word = self.game.setter is not None
        code = self.game.setup.language
        words = self.library.solo_words(code) if is_one_word else self.library.boxed_words(code)
        level = self.game.setup.level if words.path.endswith(CHILDRENS_WORDS) else None  # a class learns all its words
        word, hint = draw_word(words, self.store, self.random, any_length=is_one_word, level=level)
        return self.keep_word(move.player, word, True, hint if is_one_word else "")

    def owed_move(self) -> OwedMove | None:
        hands = self.game.round.hands
        for player in self.seating.players:
            move = self._owed_for(player) if hands[player].length and not hands[player].word else None
            if move:
                return move
        return None

    def _owed_for(self, player: int) -> OwedMove | None:
        """That player's word is set, and not yet open."""
        round_, word = self.game.round, self._word_of(player)
        if not word:
            return OwedMove(VOID, player, b"")  # the word went with another console's memory
        if round_.asked and round_.caller != player:
            return OwedMove(REPLY, player, self._reply(round_.asked, word, round_.hands[1 - player].rack))
        if round_.phase == OPENING:
            return OwedMove(OPEN, player, self.secret(player)[:1] + self.game.pack_word(word))
        return None

    def _word_of(self, player: int) -> str:
        """Empty unless it fits the replies so far. Later replies are made from it, so one check serves the round."""
        round_ = self.game.round
        if round_ is not self._words_round:
            self._words, self._words_round = ["", ""], round_
        if not self._words[player]:
            try:
                word, _, hint = self.secret(player)[1:].decode().partition("\n")
            except UnicodeError:
                return ""
            if round_.hands[1 - player].could_be(word):
                self._words[player] = word
                if self.wanted:  # an earlier release may have saved a hint that gives its word away
                    self._hint, self._hint_check = safe_hint(hint, word), round_.hint_check
        return self._words[player]

    def _reply(self, asked: "Move", word: str, rack: str) -> bytes:
        """Whether a guess is right, or the places of a letter. If that uncovers an accent, the new rack follows."""
        game = self.game
        called, attempt = game.language.called(word), game.round.attempt
        if asked.kind != CALL:
            return bytes((attempt == called,)) + (game.pack_word(word) if attempt == called != word else b"")
        wanted = ord(attempt)
        places = [place for place, code in enumerate(codes_in(called)) if code == wanted]
        reply = sum([1 << place for place in places]).to_bytes((len(word) + 7) // 8, "little")
        if called == word or all([word[place] == attempt for place in places]):
            return reply
        return reply + game.pack_word("".join([word[at] if at in places else old for at, old in enumerate(rack)]))
