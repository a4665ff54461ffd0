"""Keeps this console's secret words and their hints, and makes the moves that only their keeper can."""

from twinplay.content.hints import safe_hint
from twinplay.games.hangman.choosing import draw_word
from twinplay.games.hangman.rules import CALL, GAPS, HIDDEN, OPEN, OPENING, PLAYING, REPLY, VOID, WORD
from twinplay.match import keeper
from twinplay.match.keeper import short_checksum
from twinplay.rules.move import require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.content.library import Library
    from twinplay.games.hangman.rules import Hangman
    from twinplay.match.session import Session

_HINT = 2  # a parcel's topic


class Keeper(keeper.Keeper):
    """A secret is 1 if the word is listed, the word, and any hint on a second line."""

    def __init__(self, session: "Session", library: "Library") -> None:
        super().__init__(session, library)
        assert session.match
        self._players = session.match.seating.players
        self.game: Hangman = session.match.game  # type: ignore[assignment]
        self._hint, self._hint_check = "", b""
        if session.match.seating.has_computer:  # checking the list now, because in play that would hold up the pad
            library.solo_words()

    @property
    def hint(self) -> str:
        """For the word in play; empty if it has none, or that has not come yet."""
        return self._hint if self._hint_check == self.game.round.hint_check else ""

    @property
    def wanted(self) -> int:
        now = self.game.round
        return _HINT if now.hint_check and now.hint_check != self._hint_check and now.phase == PLAYING else 0

    def parcel(self, topic: int) -> bytes:
        return self._hint_check + self._hint.encode()

    def take_parcel(self, parcel: bytes) -> None:
        check = self.game.round.hint_check
        if parcel.startswith(check):
            try:
                self._hint, self._hint_check = parcel[len(check) :].decode(), check
            except UnicodeError:
                return
            self.session.revision += 1

    def set_word(self, player: int, word: str, listed: bool, hint: str = "") -> None:
        game, session = self.game, self.session
        require(player in game.turn() and not session.behind)
        session.keep_secret(player, bytes((listed,)) + (word + "\n" + hint).strip().encode())
        if game.setter is None:
            session.play(WORD, player, bytes((len(word),)))
        else:
            shape = game.pack_word("".join([sign if sign in GAPS else HIDDEN for sign in word]))
            session.play(WORD, player, shape + (short_checksum(hint.encode()) if hint else b""))

    def play_for(self, player: int, kind: int, data: bytes) -> None:
        if kind == WORD:  # drawn here, so that the computer's player never has the session
            is_one_word = self.game.setter is not None
            word, hint = draw_word(self.session, is_one_word)
            self.set_word(player, word, True, hint if is_one_word else "")
        else:
            self.session.play(kind, player, data)

    def act(self) -> bool:
        game, session = self.game, self.session
        now = game.round
        for player in self._players:
            if not now.hands[player].length or now.hands[player].word:
                continue
            secret = session.secret(player)
            asked = now.asked if now.caller != player else None
            if secret and not asked and now.phase != OPENING and not self.wanted:
                continue
            word, _, hint = secret[1:].decode().partition("\n")
            if not now.hands[1 - player].could_be(word):
                session.play(VOID, player)  # the word went with another console's memory
            elif self.wanted:
                # An earlier release may have saved a hint that gives its word away.
                self._hint, self._hint_check = safe_hint(hint, word), now.hint_check
            elif not asked:
                session.play(OPEN, player, secret[:1] + game.pack_word(word))
            elif asked.kind == CALL:
                letter = game.attempt(asked)
                places = sum([1 << place for place in range(len(word)) if word[place] == letter])
                session.play(REPLY, player, places.to_bytes((len(word) + 7) // 8, "little"))
            else:
                session.play(REPLY, player, bytes((game.attempt(asked) == word,)))
            return True
        return False
