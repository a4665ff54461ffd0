"""The screens after a round of Hangman: ruling on the spelling, and the result."""

from micropython import const

from twinplay.games.hangman import look
from twinplay.games.hangman.rules import HIDDEN, RULE
from twinplay.rules.move import require
from twinplay.ui.endings import MatchWon
from twinplay.ui.look import WAITING
from twinplay.ui.page import TOUCH
from twinplay.ui.screen import OK
from twinplay.ui.view import MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from twinplay.games.hangman.rules import Round
    from twinplay.games.hangman.view import View
    from twinplay.ui.page import Page

_SWAP_KEY = const("D")


def _words(view: "View", round_: "Round") -> list[look.OpenWord]:
    words = []
    for player in (1 - view.left, view.left):
        hand = round_.hands[player]
        if hand.accepted is False and round_ is not view.game.round:  # no ruling shows until both are in
            label, state = "hangman.rejected_word", look.REJECTED
        elif not hand.listed:
            label, state = "hangman.unlisted_word", look.DOUBTED
        else:
            label, state = "hangman.word", look.PLAIN if HIDDEN in round_.hands[1 - player].rack else look.FOUND
        setter = round_.setters[player]
        whose = view.about_member(label, player, setter) if view.person(player, setter) else view.about(label, player)
        if hand.word:
            words.append(look.OpenWord(whose, hand.word, state))
    return words


def _reason(view: "View", round_: "Round") -> str:
    if round_.scorer is None:
        return view.desk.say("hangman.both_rejected")
    if not round_.hands[1 - round_.scorer].accepted:
        return view.desk.say("hangman.misspelt", text=round_.hands[1 - round_.scorer].word)
    return view.how_it_ended(round_)


class Ruling(MatchScreen):
    name = "ruling"
    help = "hangman.help_ruling"
    view: "View"

    def __init__(self, view: "View", owing: list[int]) -> None:
        super().__init__(view)
        self.about = self._owing = owing  # the players at this console who owe a ruling
        self._rejecting = self._swapped = False

    def facts(self) -> "dict[str, Any]":
        return {"ruler": self._owing[self._swapped] if self._owing else 0}

    def key(self, key: str) -> bool:
        require(self._owing, "hangman.wait_for_ruling")
        if key in "AB":
            self._rejecting = key == "B"
        elif key == _SWAP_KEY and len(self._owing) == 2:
            self._swapped, self._rejecting = not self._swapped, False
        elif key == OK:
            self.desk.session.play(RULE, self._owing[self._swapped], bytes((not self._rejecting,)))
        else:
            return False
        return True

    def draw(self, page: "Page") -> None:
        view, say, round_ = self.view, self.say, self.view.game.round
        if not self._owing:
            look.ruling(page, say("hangman.being_checked"), _words(view, round_), [], -1)
            self.footer(page, say("hangman.wait_for_ruling"), (), WAITING)
            return
        ruler = self._owing[self._swapped]
        entries = self.labels((("A", "hangman.allow"), ("B", "hangman.reject")))
        heading = say("hangman.is_it_spelt", text=round_.hands[1 - ruler].word)
        needs_ok = page.input != TOUCH or self._rejecting  # a finger has no default to fall back on
        look.ruling(page, heading, _words(view, round_), entries, int(self._rejecting) if needs_ok else -1)
        swap = ((_SWAP_KEY, "hangman.swap"),) if len(self._owing) == 2 else ()
        self.footer(page, view.about_mover("hangman.decides", ruler), ((OK, "shared.ok"),) * needs_ok + swap)


class RoundResult(MatchScreen):
    name = "result"
    help = "hangman.help_result"
    nudge = "shared.ok_to_go_on"
    view: "View"

    def __init__(self, view: "View", round_: "Round") -> None:
        super().__init__(view)
        self.about = self._round = round_

    def key(self, key: str) -> bool:
        if key == OK:
            self.view.seen = self._round
        return key == OK

    def draw(self, page: "Page") -> None:
        view, round_ = self.view, self._round
        heading = (
            self.say("hangman.no_score") if round_.scorer is None else view.about("hangman.wins_round", round_.scorer)
        )
        seat = view.seat_in(round_)
        stage = view.stage(round_.hands[seat].misses, seat)
        look.result(
            page,
            self.made_at,
            heading=heading,
            reason=_reason(view, round_),
            words=_words(view, round_),
            shown=look.Drawing(view.series, stage, stage),
        )
        self.footer(page, self.say("hangman.first_to", wins=view.game.setup.wins), ((OK, "hangman.next_round"),))


class Won(MatchWon):
    view: "View"

    def remark(self) -> str:
        round_ = self.view.shown
        words = [hand.word for hand in round_.hands if hand.word]
        if not all(hand.accepted for hand in round_.hands):
            return _reason(self.view, round_)
        return self.say("hangman.word_was" if len(words) == 1 else "hangman.words_were", text=words[0], other=words[-1])
