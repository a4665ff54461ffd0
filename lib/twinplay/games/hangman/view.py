"""Hangman at one console: which round is on show, the rack and the bars, and the sounds."""

from micropython import const

from twinplay.games.hangman.rules import HIDDEN, OPEN, OPENING, REPLY, RULE, SETTING, VOID
from twinplay.ui import sound, view
from twinplay.ui.scene import BAR_LENGTH, GREEN, RACK_LENGTH, RED, TURNING, YELLOW
from twinplay.ui.view import LONG_AGO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.games.hangman.keeper import Keeper
    from twinplay.games.hangman.rules import Hangman, Round
    from twinplay.match.match import Match
    from twinplay.rules.move import Move
    from twinplay.ui.desk import Desk

_LINGER_MS = const(2000)  # on a shared console, a caller sees the result before the other's board comes up
_LAST_LOOK_MS = const(1500)  # at the board, before the round's result
_TURN_MS = const(200)  # a new letter shows at once, then turns edge-on for this long, and back
_SCROLL_MS = const(450)  # for each place
_RESTS = const(3)  # places' worth of time at each end of a scroll


class View(view.View):
    def __init__(self, desk: "Desk", match: "Match") -> None:
        super().__init__(desk, match)
        self.keeper: Keeper = match.keeper  # type: ignore[assignment]
        self.game: Hangman = self.keeper.game
        self.seen: Round | None = None  # the last round whose result was read
        self.holder: int | None = None  # who has a shared console to themselves
        self.replied_at = LONG_AGO  # when a call or a guess was last answered
        self._word = ""  # what the rack is to show, and whose it is in which round
        self._racked: tuple[Round | None, int] = (None, 0)
        self._turned_from = ""
        self._racked_at = self._turn_starts = 0
        if self.is_overtaken or any([self.game.round.hands[player].length for player in self.people]):
            self.seen = self.game.last  # before the power went

    @property
    def between_rounds(self) -> bool:
        """No person has moved in this round yet. The computer sets its word by itself."""
        game = self.game
        round_ = game.round
        if not self.match.computer:
            return game.at_rest
        if game.setter is None:
            return not round_.hands[0].length
        return round_.phase == SETTING or (game.last is not self.seen and not round_.replied)

    @property
    def shown(self) -> "Round":
        """The round on the rack and bars: a finished one stays until the next is under way."""
        game = self.game
        if game.last and (self.between_rounds or (game.round.phase == SETTING and game.last is not self.seen)):
            return game.last
        return game.round

    @property
    def is_overtaken(self) -> bool:
        return self.game.last not in (None, self.seen, self.shown)

    @property
    def series(self) -> str:
        """Of the pictures that show the misses."""
        return "gallows" if self.desk.session.profile.gallows else "snowman"

    @property
    def awaiting(self) -> bool:
        round_ = self.game.round
        return round_.asked is not None or round_.phase == OPENING

    @property
    def seat(self) -> int:
        """The player whose board is on show."""
        return self.seat_in(self.shown) if self.you is None or self.game.setter is not None else self.you

    def seat_in(self, round_: "Round") -> int:
        if self.game.setter is not None:
            return 1 - self.game.setter
        if self.you is not None:
            return self.you
        return round_.replied.player if round_.replied and self.holds_until else round_.caller

    def how_it_ended(self, round_: "Round") -> str:
        if round_.hit:
            return self.about_member("hangman.found_it", round_.caller, round_.mover)
        return self.about("hangman.ran_out", round_.caller)

    def cue(self, move: "Move") -> None:
        desk, game, round_ = self.desk, self.game, self.shown
        if move.kind == REPLY:
            self.replied_at = desk.now
            desk.play(sound.HIT if round_.hit else sound.MISS)
            if round_.phase >= OPENING:
                self.hold(_LAST_LOOK_MS, True)
            elif self.you is None and game.setter is None:
                self.hold(_LINGER_MS, False)
        elif move.kind == VOID:
            super().release()
            desk.tell("hangman.word_lost")
        elif round_.phase < OPENING and self.pausing:
            super().release()  # the other player has gone on to the next round
        elif move.kind in (OPEN, RULE) and not self.pausing:
            self._sound_result()

    def release(self) -> None:
        if self.pausing:
            self._sound_result()
        super().release()

    def light(self, is_still: bool) -> int:
        round_, now = self.shown, self.desk.now
        if round_.phase == SETTING:
            setter = self.you if self.holder is None else self.holder
            name = "" if setter is None else self.person(setter, round_.setters[setter])
            self.rack, self.bars = (
                name or self.desk.say("hangman.rack", number=sum(self.score) + 1),
                bytes(2 * BAR_LENGTH),
            )
            return 0
        seat = self.seat
        word = round_.rack(seat)
        if self._racked != (round_, seat):
            self._racked, self._racked_at, self._turn_starts = (round_, seat), now, -_TURN_MS
        elif word != self._word and not is_still:
            self._turned_from, self._turn_starts = self._word, now + _TURN_MS
        self.rack = self._word = word
        self.bars = self._bar(round_, self.left) + self._bar(round_, 1 - self.left)
        if len(word) > RACK_LENGTH:
            return self._scroll(is_still)
        if now < self._turn_starts:
            return self._turn_starts
        if now < self._turn_starts + _TURN_MS:
            self.rack = "".join([TURNING if old == HIDDEN != new else new for old, new in zip(self._turned_from, word)])
        return self._turn_starts + _TURN_MS

    def stage(self, misses: int, player: int) -> int:
        """From 0 to 12, and 12 on the last miss whatever the setting."""
        return min(BAR_LENGTH, misses * BAR_LENGTH // self.game.limits[player])

    def _sound_result(self) -> None:
        self.desk.play(sound.WIN if self.shown.scorer in self.people else sound.REVEAL)

    def _scroll(self, is_still: bool) -> int:
        """Along to the end, a rest, and back to the start."""
        beyond, frame = len(self._word) - RACK_LENGTH, (self.desk.now - self._racked_at) // _SCROLL_MS
        start = 0 if is_still else min(max(frame % (beyond + 2 * _RESTS) - _RESTS, 0), beyond)
        self.rack = self._word[start : start + RACK_LENGTH]
        return 0 if is_still else self._racked_at + (frame + 1) * _SCROLL_MS

    def _bar(self, round_: "Round", player: int) -> bytes:
        misses, limit = round_.hands[player].misses, self.game.limits[player]
        lit = self.stage(misses, player)
        colour = RED if misses >= limit - 1 else YELLOW if 2 * misses >= limit else GREEN
        return bytes((colour,)) * lit + bytes(BAR_LENGTH - lit)
