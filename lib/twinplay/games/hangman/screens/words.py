"""The screens on which the secret words are set."""

from twinplay.games.hangman import look
from twinplay.games.hangman.rules import GAPS, LONGEST_WORD, MOST_PLACES
from twinplay.games.hangman.screens.mask import Mask
from twinplay.games.hangman.screens.picking import Picking
from twinplay.rules.move import require
from twinplay.ui.input import alphabet
from twinplay.ui.input.speller import Speller, typing_prompt
from twinplay.ui.look import WAITING, notice
from twinplay.ui.screen import BACK, GO_BACK, OK, Screen
from twinplay.ui.view import MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from twinplay.games.hangman.view import View
    from twinplay.ui.page import Page

LIST_KEY = SWAP_KEY = "D"


class Handover(MatchScreen):
    name = "handover"
    help = "hangman.help_handover"
    nudge = "hangman.press_unseen"
    view: "View"

    def __init__(self, view: "View", owing: list[int]) -> None:
        super().__init__(view)
        self.about = self._owing = owing

    def key(self, key: str) -> bool:
        if key != OK and (key != SWAP_KEY or len(self._owing) < 2):
            return False
        self.view.holder = self._owing[key == SWAP_KEY]
        return True

    def draw(self, page: "Page") -> None:
        say, setter, other = self.say, self.view.name(self._owing[0]), self.view.name(1 - self._owing[0])
        notice(page, "hide", say("hangman.look_away", name=other), say("hangman.take_the_console", name=setter))
        swap = ((SWAP_KEY, "hangman.swap"),) if len(self._owing) == 2 else ()
        self.footer(page, say("hangman.ready_to_type"), ((OK, "hangman.ready"),) + swap)


class Typing(MatchScreen):
    help = "hangman.help_typing"
    nudge = "shared.number_then_letter"
    is_secret = True
    view: "View"

    def __init__(self, view: "View", player: int) -> None:
        super().__init__(view)
        self.about = (view.game.round, player)
        self.typed = ""
        self._player = player
        self._is_boxed = view.game.setter is None
        self._places = LONGEST_WORD if self._is_boxed else MOST_PLACES
        self._has_list = not self._is_boxed and view.keeper.library.has_solo_words()
        self._speller = Speller("" if self._is_boxed else GAPS)
        self._warned = False
        self._mask = Mask(view)

    @property
    def name(self) -> str:  # type: ignore[override]
        return "unlisted" if self._warned else "typing"

    @property
    def drafting(self) -> bool:
        return bool(self.typed or self._speller.group)

    def facts(self) -> "dict[str, Any]":
        return {"typist": self._player}

    def key(self, key: str) -> Screen | bool:
        speller = self._speller
        if self._mask.key(key):
            return True
        if key == OK:
            self._set()
        elif self._warned:
            require(key == BACK, "hangman.keep_or_change")
            self._warned = False
        elif key == BACK:
            if not self.drafting:
                require(self.view.you is None, "hangman.nothing_to_rub_out")
                self.view.holder = None
            self.typed = speller.rub_out(self.typed)
        elif key == LIST_KEY and self._has_list and not speller.group:
            return Picking(self.view, self._take_word, self._mask)
        else:
            require(len(self.typed) < self._places, "shared.eight_at_most" if self._is_boxed else "hangman.full")
            letter = speller.key(key)
            self.typed = (self.typed + (letter or "")).lstrip()
            return letter is not None
        return True

    def draw(self, page: "Page") -> None:
        view, say, speller, mask = self.view, self.say, self._speller, self._mask
        typed, has_big_keys = mask.over_word(self.typed), bool(speller.group) and not mask.is_on
        if self._warned:
            look.warning(page, say("hangman.check_spelling"), typed, say(self._risk()))
            self.footer(page, say("hangman.keep_anyway"), ((OK, "hangman.keep"), (BACK, "shared.change")) + mask.keys())
            return
        heading = "" if has_big_keys else view.about("hangman.type_a_word", self._player)
        key_one = "" if self._is_boxed else say("hangman.gaps")
        alphabet.typing(page, say, typed, self._places, heading=heading, key_one=key_one)
        if has_big_keys:
            speller.draw(page, self)
        elif speller.group:
            self.footer(page, say("hangman.place_in_group"), (GO_BACK,) + mask.keys())
        elif typed:
            prompt = say(typing_prompt(typed, self._places))
            self.footer(page, prompt, ((OK, "hangman.set_word"), (BACK, "shared.rub_out")) + mask.keys())
        elif self._has_list:
            keys = (("2-9", "hangman.letters"), (LIST_KEY, "hangman.list"))
            self.footer(page, say("hangman.type_or_pick"), keys + mask.keys())
        else:
            self.footer(page, say("shared.first_letter"), (("2-9", "hangman.letters"),) + mask.keys())

    def _risk(self) -> str:
        """The name of the message that says what may come of a word that is not listed."""
        if not self.view.match.computer:
            return "hangman.may_be_rejected"
        return "hangman.will_be_rejected" if self.view.game.setup.level else "hangman.will_be_allowed"

    def _take_word(self, word: str) -> None:
        self.typed = word

    def _set(self) -> None:
        keeper, word = self.view.keeper, self.typed.strip()
        require(word.strip(GAPS), "hangman.no_letters")
        require(not self._speller.group, "shared.finish_the_letter")
        is_listed = not self._is_boxed or (not self._warned and keeper.library.is_spelt(word))
        if is_listed or self._warned:
            hint = keeper.library.solo_words().hint_of(word) if self._has_list else ""
            session = self.desk.session
            require(not session.behind)  # or this would replace a word that the other console knows is set
            session.play(*keeper.keep_word(self._player, word, is_listed, hint))
            self.view.holder = None
        self._warned = not is_listed


class Waiting(MatchScreen):
    """For the other player's word."""

    name = "word set"
    help = "hangman.help_waiting"
    nudge = "hangman.wait_for_word"
    view: "View"

    def draw(self, page: "Page") -> None:
        view = self.view
        you = view.you or 0
        heading = "hangman.word_is_set" if view.game.round.hands[you].length else "hangman.get_ready"
        notice(page, "hide", self.say(heading), view.about("hangman.choosing", 1 - you))
        self.footer(page, "", (), WAITING)
