"""The screen on which a round of Hangman is played."""

from micropython import const

from twinplay.games.hangman import look
from twinplay.games.hangman.guess import Guess
from twinplay.games.hangman.rules import CALL, GUESS, PLAYING, check_attempt
from twinplay.rules.move import require
from twinplay.ui.look import ALERT, CONFIRM, NORMAL, WAITING, YOUR_TURN, Called, is_crowded
from twinplay.ui.page import TOUCH
from twinplay.ui.render.type import width
from twinplay.ui.screen import BACK, GO_BACK, OK, letter_of
from twinplay.ui.theme import INSIDE, SMALL
from twinplay.ui.view import MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.games.hangman.rules import Hand, Round
    from twinplay.games.hangman.view import View
    from twinplay.ui.page import Page
    from twinplay.ui.screen import Keys

GUESS_KEY = "1"
_RUB_OUT = (BACK, "shared.rub_out")
_MOST_TYPED = const(20)  # more than any word has, so a guess that is too long is never cut down to one that fits
_GUESSES_SHOWN = const(2)
_MOST_SPACED = const(8)  # letters


class Board(MatchScreen):
    """One letter is a call, unless the key for a guess came first. More than one are a guess."""

    name = "board"
    help = "hangman.help_board"
    view: "View"

    def __init__(self, view: "View", round_: "Round") -> None:
        super().__init__(view)
        self.about = (round_, round_.replied)
        self.language = view.game.setup.language
        self._round = round_
        self._typed = ""
        self._means_to_guess = False
        self._guessed: Guess | None = None
        self._remarks: list[str] = []
        self._remarked_on = (-1, "", "")  # the seat, the hint, and the language that the console spoke

    @property
    def spells(self) -> bool:  # type: ignore[override]
        view = self.view
        seat = view.seat
        return self._round.phase == PLAYING and seat in view.people and seat in view.game.turn()

    @property
    def drafting(self) -> bool:
        return self._means_to_guess or bool(self._typed)

    @property
    def holds_a_letter(self) -> bool:
        return bool(self._typed) and not self._is_guess

    @property
    def nudge(self) -> str:  # type: ignore[override]
        if not self.spells:
            return "shared.wait_your_turn"
        return "hangman.send_or_back" if self._is_complete() else "shared.number_then_letter"

    @property
    def _is_guess(self) -> bool:
        return self._means_to_guess or len(self._typed) > 1

    @property
    def _hand(self) -> "Hand":
        return self._round.hands[self.view.seat]

    def title(self) -> str:
        return self.say("hangman.misses", number=self._hand.misses, count=self.view.game.limits[self.view.seat])

    def key(self, key: str) -> bool:
        if not self.spells:
            return False
        if letter := letter_of(key):
            self._typed = (self._typed + letter)[:_MOST_TYPED]
        elif key == BACK and self.drafting:
            self._means_to_guess = self._means_to_guess and bool(self._typed)
            self._typed = self._typed[:-1]
        elif key == GUESS_KEY and not self._is_guess:
            self._means_to_guess, self._typed = True, ""
        elif key == OK and self._typed:
            self._send()
        else:
            return False
        return True

    def draw(self, page: "Page") -> None:
        view, round_, seat, hand = self.view, self._round, self.view.seat, self._hand
        move = round_.replied if round_.replied and round_.replied.player == seat else None
        if self._is_guess:
            guess = self._guess()
            look.guess(page, guess.under, guess.shown)
        else:
            found = view.game.attempt(move) if move and round_.hit else ""
            look.rack(page, view.replied_at, hand.rack, hand.called_rack, found)
        stage = view.stage(hand.misses, seat)
        before = view.stage(hand.misses - 1, seat) if move and not round_.hit else stage
        look.drawing(page, view.replied_at, look.Drawing(view.series, stage, before))
        facts = (seat, view.keeper.hint, self.desk.language)
        if self._remarked_on != facts:
            self._remarked_on, self._remarks = facts, self._find_remarks()
        look.remarks(page, self._remarks, is_crowded(page, hand.language.alphabet))
        prompt, keys, kind = self._what_next()
        self.footer_with_alphabet(page, prompt, keys, kind, Called(hand.hits, hand.missed, not self._is_guess))

    def _guess(self) -> Guess:
        if not self._guessed or self._guessed.of != (self._hand.rack, self._typed):  # it is slow to make
            self._guessed = Guess(self._hand.rack, self._hand.called_rack, self._typed)
        return self._guessed

    def _is_complete(self) -> bool:
        return self._guess().is_complete if self._is_guess else bool(self._typed)

    def _send(self) -> None:
        view, kind = self.view, GUESS if self._is_guess else CALL
        attempt = self._guess().text if self._is_guess else self._typed
        require(self._is_complete(), "hangman.no_fit")  # what has been typed stays, to be finished
        self._means_to_guess, self._typed = False, ""
        check_attempt(self._hand, kind, attempt)
        self.desk.session.play(kind, view.seat, view.game.pack_word(attempt) if kind == GUESS else attempt.encode())

    def _find_remarks(self) -> list[str]:
        """The latest wrong guesses, and then the word's hint or how the other player's search is going."""
        view, say, rival = self.view, self.say, 1 - self.view.seat
        lines = [say("hangman.not_the_word", text=word) for word in self._hand.guesses[-_GUESSES_SHOWN:]]
        if view.game.setter is None:
            hand = self._round.hands[rival]
            lines.append(say("hangman.their_rack", name=view.label(rival), text=" ".join(hand.rack)))
            missed = " ".join(hand.missed) if len(hand.missed) <= _MOST_SPACED else hand.missed
            message = "hangman.their_letters_and_misses" if hand.missed else "hangman.misses"
            lines.append(say(message, text=missed, number=hand.misses, count=view.game.limits[rival]))
        elif self._round is view.game.round and view.keeper.hint:
            lines.append(say("hangman.hint", text=view.keeper.hint))
        return lines

    def _what_next(self) -> "tuple[str, Keys, int]":
        """The prompt, the keys, and the kind of prompt."""
        view, round_, say, typed = self.view, self._round, self.say, self._typed
        if self._is_guess:
            guess = self._guess()
            if not guess.fits:
                return say("hangman.no_fit"), (_RUB_OUT,), ALERT
            if typed and guess.is_complete:
                return say("hangman.confirm_guess", text=guess.text), ((OK, "hangman.guess"), _RUB_OUT), CONFIRM
            return say("hangman.type_the_guess"), (_RUB_OUT if typed else GO_BACK,), NORMAL
        if typed and typed in self._hand.hits + self._hand.missed:
            return say("hangman.called_before", text=typed), (GO_BACK,), ALERT
        if typed:
            return say("hangman.confirm_call", text=typed), ((OK, "hangman.call"), GO_BACK), CONFIRM
        if round_.asked:
            return say("hangman.awaiting"), (), WAITING
        if view.holds_until or round_.phase != PLAYING:  # the turn is named when its board comes up
            return self._news(), (), NORMAL
        if self.group and self.desk.input.NAME != TOUCH:  # its letters are shown in the prompt's place
            return "", ((GUESS_KEY, "hangman.guess"),), YOUR_TURN
        is_here = round_.caller in view.people
        turn = view.about_mover("hangman.opening" if is_here and not round_.replied else "shared.turn", round_.caller)
        prompt = say("hangman.news_and_turn", text=self._news(), other=turn) if round_.replied else turn
        if max(view.teams) > 1 and width(prompt, SMALL) > INSIDE:  # a guest in a team has a long name
            prompt = turn
        return prompt, ((GUESS_KEY, "hangman.guess"),) if is_here else (), YOUR_TURN if is_here else NORMAL

    def _news(self) -> str:
        view, round_, move = self.view, self._round, self._round.replied
        assert move
        if round_.phase != PLAYING:
            return view.how_it_ended(round_)
        if move.kind == GUESS:
            return view.about_member("hangman.wrong_guess", move.player, round_.mover)
        message = "hangman.hit" if round_.hit else "hangman.miss"
        return view.about_member(message, move.player, round_.mover, view.game.attempt(move))
