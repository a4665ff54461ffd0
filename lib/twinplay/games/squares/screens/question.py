"""The screens on which a question is put, answered and judged, and its answer revealed."""

from micropython import const

from twinplay.games.squares import look
from twinplay.games.squares.look.paging import Paging, Room
from twinplay.games.squares.rules import ANSWER, JUDGE, OPEN_SQUARE, THROW, UNCOVER
from twinplay.games.squares.screens.grid import SquaresScreen
from twinplay.rules.move import require
from twinplay.ui.look import CONFIRM, ONLY_SHOWN, SENT_AT_ONCE, WAITING, YOUR_TURN
from twinplay.ui.page import PAD, TOUCH
from twinplay.ui.screen import BACK, GO_BACK, LETTER_KEYS, OK
from twinplay.ui.theme import PROMPT_TOP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.games.squares.keeper import Card
    from twinplay.games.squares.rules import Attempt
    from twinplay.games.squares.view import View
    from twinplay.ui.page import Page
    from twinplay.ui.screen import Keys

MORE, THROW_OUT = "9", "7"
_JUDGING_KEYS = look.DISAGREE + look.AGREE
_MOST_UNHELD = const(8)  # moves that the other console lacks: well inside those that a log keeps for sending


class QuestionScreen(SquaresScreen):
    help = "squares.help_question"
    more_key = MORE

    def __init__(self, view: "View", question: "Attempt", card: "Card | None") -> None:
        super().__init__(view)
        self.about = (question, card)
        self.question = question
        self.card = card
        self.star = view.stars(question.game_number)[question.square]

    def title(self) -> str:
        return self.say("squares.stars", self.star)

    def judgement(self) -> str:
        question = self.question
        message = "squares.agreed" if question.agreed else "squares.disagreed"
        return self.view.about_member(message, question.picker, question.judge)

    def said(self, card: "Card") -> str:
        question = self.question
        return self.view.about_member(
            "squares.said", 1 - question.picker, question.answerer, card.choices[question.given]
        )

    def draw_suspense(self, page: "Page", prompt: str) -> None:
        said, judged = (self.said(self.card), self.judgement()) if self.card else ("", "")
        look.suspense(page, self.star, self.say("squares.and_the_answer"), said, judged)
        self.footer(page, prompt, (), WAITING)


class Asking(QuestionScreen):
    name = "question"
    shortcuts = ((look.AGREE, "Y"), (look.DISAGREE, "N"))

    def __init__(self, view: "View", question: "Attempt") -> None:
        super().__init__(view, question, view.keeper.card)
        self._is_mc = view.match.seating.is_mc
        self._laid_out: Paging | None = None
        self._has_turned = False  # as far as the last page
        self._chosen_for = 0  # the kind of move that was awaited when `chosen` was set

    @property
    def drafting(self) -> bool:
        return self.chosen is not None and self._chosen_for == self.game.awaited

    def key(self, key: str) -> bool:
        stage, player, card = self.game.awaited, self._mover(), self.card
        require(card, "squares.on_its_way")
        assert card
        paging = self._paging(card)
        if key == MORE and paging.pages > 1:
            self._turn_to(paging, (self.page_number + 1) % paging.pages)
        elif key in (OK, BACK) and self.drafting:
            chosen, self.chosen = self.chosen or 0, None
            if key == OK and player is None:
                self._throw_out()
            elif key == OK and player is not None:
                self.desk.session.play(stage, player, bytes((chosen,)))
        elif self._is_mc and key == OK and stage == UNCOVER:
            self.desk.session.play(*self.view.keeper.uncovering())
        elif self._is_mc:
            require(key == THROW_OUT, "squares.ok_uncovers" if stage == UNCOVER else "squares.players_move")
            self.chosen, self._chosen_for = 0, stage
        else:
            require(player is not None, "shared.wait_your_turn")
            keys = _JUDGING_KEYS if stage == JUDGE else LETTER_KEYS[: len(card.choices)]
            require(key in keys, "squares.one_or_three" if stage == JUDGE else "squares.letter_then_ok")
            self.chosen, self._chosen_for = keys.index(key), stage
            self._turn_to(paging, paging.page_of[self.question.given if stage == JUDGE else self.chosen])
        return True

    def draw(self, page: "Page") -> None:
        card, stage, say = self.card, self.game.awaited, self.say
        if not card:
            look.suspense(page, self.star, say("squares.on_its_way"), "", "")
            self.footer(page, "", (), WAITING)
            return
        if stage == UNCOVER and not self._is_mc:
            self.draw_suspense(page, say("squares.mc_uncovers") if self.view.match.seating.has_mc else "")
            return
        paging = self._paging(card)
        more: Keys = ()
        if stage == UNCOVER:
            assert card.answer is not None
            look.mc_card(page, say("squares.read_the_answer"), card.choices[card.answer], card.note)
        else:
            is_answering = stage == ANSWER and self._mover() is not None
            lit = self.question.given if stage != ANSWER else self.chosen if is_answering and self.drafting else None
            kind = SENT_AT_ONCE if is_answering else ONLY_SHOWN
            look.question(page, paging, self.page_number, star=self.star, chosen=-1 if lit is None else lit, kind=kind)
            if stage == JUDGE and page.input != PAD:  # whose prompt names the choice
                page.caption(0, PROMPT_TOP - 9, self.said(card))
            more = ((MORE, "shared.more"),) * (paging.pages > 1)
        if self._is_mc:
            self._draw_mc_footer(page, more)
        else:
            self._draw_footer(page, more)

    def _throw_out(self) -> None:
        session = self.desk.session
        require(self.view.match.mine.count - session.held < _MOST_UNHELD, "squares.plug_in_first")
        session.play(THROW, 0)

    def _paging(self, card: "Card") -> Paging:
        """It is worked out again if the print or the input has changed."""
        room = Room(self.desk.input.NAME == TOUCH, self.desk.session.profile.large_print)
        if not self._laid_out or self._laid_out.room != room:
            self._laid_out = Paging(
                card.text, card.choices, room, self.view.joke("squares.picked_jokes", self.question)
            )
            self.page_number, self._has_turned = 0, False
        return self._laid_out

    def _turn_to(self, paging: Paging, page: int) -> None:
        self.page_number, self._has_turned = page, self._has_turned or page == paging.pages - 1

    def _mover(self) -> int | None:
        """The player at this console whose move it is."""
        turn = self.game.turn()
        return turn[0] if turn and turn[0] in self.view.people else None

    def _draw_mc_footer(self, page: "Page", more: "Keys") -> None:
        stage, throw = self.game.awaited, ((THROW_OUT, "squares.throw_out"),)
        if self.drafting:
            self.footer(page, self.say("squares.throw_it_out"), ((OK, "shared.ok"), GO_BACK), CONFIRM)
        elif stage == UNCOVER:
            self.footer(page, self.judgement(), ((OK, "squares.uncover"),) + throw)
        else:
            message = "squares.read_it_to" if stage == ANSWER else "squares.judging"
            self.footer(page, self.view.about_mover(message, self.game.turn()[0]), throw + more)

    def _draw_footer(self, page: "Page", more: "Keys") -> None:
        view, say, stage, player = self.view, self.say, self.game.awaited, self.game.turn()[0]
        given = LETTER_KEYS[self.question.given]
        if self.drafting:
            if stage == ANSWER:
                prompt = say("squares.confirm_answer", text=LETTER_KEYS[self.chosen or 0])
            else:
                prompt = say("squares.confirm_agree" if self.chosen else "squares.confirm_disagree", text=given)
            self.footer(page, prompt, ((OK, "shared.ok"), GO_BACK) + more, CONFIRM)
        elif player not in view.people:
            message = "squares.answering" if stage == ANSWER else "squares.judging"
            self.footer(page, view.about_mover(message, player), more, WAITING)
        elif more and not self._has_turned:
            self.footer(page, say("squares.read_on"), more)
        elif stage == ANSWER:
            self.footer(page, view.about_mover("squares.answer", player), more, YOUR_TURN)
        else:
            left = look.verdicts(page, say("squares.agree"), say("squares.disagree"), is_narrow=bool(more))
            self.footer(page, view.about_mover("squares.judge", player, given), more, YOUR_TURN, left)


class Reveal(QuestionScreen):
    """In large print, a note has a page of its own."""

    name = "answer"
    nudge = "shared.ok_to_go_on"

    def __init__(self, view: "View", question: "Attempt") -> None:
        super().__init__(view, question, view.last_card)

    def key(self, key: str) -> bool:
        if key == OK:
            self.view.answer_read, self.view.read_at = self.question, self.desk.now
        elif key == MORE and self._has_two_pages():
            self.page_number = 1 - self.page_number
        else:
            return False
        return True

    def draw(self, page: "Page") -> None:
        view, question, card = self.view, self.question, self.card
        if view.pausing or not card:
            self.draw_suspense(page, "")
            return
        assert question.truth is not None
        is_true, is_right, mark = (
            question.given == question.truth,
            question.judged_rightly,
            question.grid[question.square],
        )
        if question.agreed:
            verdict = "squares.right_to_agree" if is_right else "squares.wrong_to_agree"
        else:
            verdict = "squares.right_to_disagree" if is_right else "squares.wrong_to_disagree"
        has_two_pages, is_open = self._has_two_pages(), mark == OPEN_SQUARE
        said = look.Revealed(
            label=self.say("squares.the_answer_is"),
            answer=card.choices[question.truth],
            note="" if has_two_pages else card.note,
            joke=view.joke("squares.truth_jokes" if is_true else "squares.bluff_jokes", question),
            verdict=view.about_member(verdict, question.picker, question.judge),
            mark="" if is_open else mark,
        )
        if has_two_pages and self.page_number:
            look.note(page, card.note)
        else:
            look.reaction(page, view.released_at, self.star, look.PLEASED if is_true else look.DISMAYED)
            look.reveal(page, said)
        taker = question.picker if is_right else 1 - question.picker
        outcome = self.say("squares.stays_open") if is_open else view.about("squares.takes_it", taker)
        self.footer(page, outcome, ((OK, "shared.next"),) + ((MORE, "shared.more"),) * has_two_pages, CONFIRM)

    def _has_two_pages(self) -> bool:
        return bool(self.card and self.card.note) and self.desk.session.profile.large_print
