"""The screen on which a round of Hangman is played."""

from twinplay.games.hangman import look
from twinplay.games.hangman.guess import Guess
from twinplay.games.hangman.rules import CALL, GUESS, PLAYING, check_attempt
from twinplay.rules.move import require
from twinplay.ui.input.speller import Speller
from twinplay.ui.look import ALERT, CONFIRM, NORMAL, WAITING, YOUR_TURN
from twinplay.ui.screen import BACK, GO_BACK, OK
from twinplay.ui.view import MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.games.hangman.rules import Round
    from twinplay.games.hangman.view import View
    from twinplay.ui.page import Page

GUESS_KEY = "1"
_MOST_TYPED = 20  # more than any word has, so a guess that is too long is never cut down to one that fits


class Board(MatchScreen):
    name = "board"
    help = "hangman.help_board"
    view: "View"

    def __init__(self, view: "View", round_: "Round") -> None:
        super().__init__(view)
        self.about = (round_, round_.replied)
        self._round = round_
        self._speller = Speller()
        self._typed = ""  # the letter to call, or the letters of the guess so far
        self._guessing = False

    @property
    def drafting(self) -> bool:
        return bool(self._guessing or self._typed or self._speller.group)

    @property
    def nudge(self) -> str:  # type: ignore[override]
        if self._speller.group:
            return "shared.finish_the_letter"
        return "hangman.send_or_back" if self._is_complete() else "shared.number_then_letter"

    def key(self, key: str) -> bool:
        view, speller = self.view, self._speller
        view.release()
        require(view.seat in view.game.turn() and view.seat in view.people, "shared.wait_your_turn")
        if key == BACK and self.drafting:
            self._guessing = self._guessing and bool(self._typed or speller.group)
            self._typed = speller.rub_out(self._typed)
        elif key == GUESS_KEY and not self._guessing:
            self._guessing, self._typed, speller.group = True, "", ""
        elif key == OK and self._typed and not speller.group:
            self._send()
        else:
            letter = speller.key(key)
            if letter is None:
                return False
            self._take(letter)
        return True

    def draw(self, page: "Page") -> None:
        view, round_, seat, speller = self.view, self._round, self.view.seat, self._speller
        hand, other, limits = round_.hands[seat], round_.hands[1 - seat], view.game.limits
        latest = (
            view.game.attempt(round_.replied) if round_.replied and round_.replied.player == seat and round_.hit else ""
        )
        if self._guessing:
            guess = self._guess()
            look.guess(page, guess.under, guess.shown)
        else:
            look.rack(page, hand.rack, lit=self._typed or latest)
        key_one = self.say("hangman.guess") if seat in view.people and not self._guessing else ""
        look.search(page, self.say, hand, limits[seat], drawing=view.drawing(round_, seat), key_one=key_one)
        if view.game.setter is None:
            name, limit = view.label(1 - seat), limits[1 - seat]
            look.opponent(
                page, self.say, name=name, rack=other.rack, missed=other.missed, misses=other.misses, limit=limit
            )
        elif round_ is view.game.round and view.keeper.hint and not speller.group:
            look.hint(page, self.say("hangman.hint", text=view.keeper.hint))
        if speller.group:
            speller.draw(page, self, hand.hits, hand.missed)
        else:
            self._draw_footer(page)

    def _guess(self) -> Guess:
        return Guess(self._round.hands[self.view.seat].rack, self._typed)

    def _is_complete(self) -> bool:
        return self._guess().is_complete if self._guessing else bool(self._typed)

    def _attempt(self) -> str:
        return self._guess().text if self._guessing else self._typed

    def _take(self, letter: str) -> None:
        if self._guessing:
            self._typed = (self._typed + letter)[:_MOST_TYPED]
            return
        self._typed = ""
        if letter:
            check_attempt(self._round.hands[self.view.seat], CALL, letter)
        self._typed = letter

    def _send(self) -> None:
        view, kind, attempt = self.view, GUESS if self._guessing else CALL, self._attempt()
        require(self._is_complete(), "hangman.no_fit")  # what has been typed stays, to be finished
        self._guessing, self._typed = False, ""
        check_attempt(self._round.hands[view.seat], kind, attempt)
        self.desk.session.play(kind, view.seat, view.game.pack_word(attempt) if kind == GUESS else attempt.encode())

    def _draw_footer(self, page: "Page") -> None:
        view, round_, say = self.view, self._round, self.say
        if self._guessing and not self._guess().fits:
            self.footer(page, say("hangman.no_fit"), ((BACK, "shared.rub_out"),), ALERT)
        elif self._typed and self._is_complete():
            keys = ((OK, "hangman.guess" if self._guessing else "hangman.call"), GO_BACK)
            question = "hangman.confirm_guess" if self._guessing else "hangman.confirm_call"
            self.footer(page, say(question, text=self._attempt()), keys, CONFIRM)
        elif self._guessing:
            self.footer(page, say("hangman.type_the_guess"), (("2-9", "hangman.letters"), (BACK, "shared.rub_out")))
        elif round_.asked:
            self.footer(page, say("hangman.awaiting"), (), WAITING)
        elif view.holds_until or round_.phase != PLAYING:  # the turn is named when its board comes up
            self.footer(page, self._news())
        else:
            is_here = round_.caller in view.people
            turn = view.about("hangman.opening" if is_here and not round_.replied else "shared.turn", round_.caller)
            prompt = say("hangman.news_and_turn", text=self._news(), other=turn) if round_.replied else turn
            self.footer(
                page, prompt, (("2-9", "hangman.letters"),) if is_here else (), YOUR_TURN if is_here else NORMAL
            )

    def _news(self) -> str:
        view, round_, move = self.view, self._round, self._round.replied
        assert move
        if round_.phase != PLAYING:
            return view.about("hangman.found_it" if round_.hit else "hangman.ran_out", move.player)
        if move.kind == GUESS:
            return view.about("hangman.wrong_guess", move.player)
        return view.about("hangman.hit" if round_.hit else "hangman.miss", move.player, view.game.attempt(move))
