"""The screens on which the secret words are set."""

from twinplay.content.language import forms_of
from twinplay.games.hangman import look
from twinplay.games.hangman.rules import GAPS, LONGEST_WORD, MOST_PLACES
from twinplay.games.hangman.screens.mask import Mask
from twinplay.rules.move import require
from twinplay.ui import tiles
from twinplay.ui.look import WAITING, notice
from twinplay.ui.page import TOUCH
from twinplay.ui.screen import BACK, GO_BACK, OK, Screen, letter_of
from twinplay.ui.view import MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from twinplay.games.hangman.view import View
    from twinplay.ui.page import Page
    from twinplay.ui.screen import Keys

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
        view, say, player = self.view, self.say, self._owing[0]
        setter, other = view.member_name(player, view.game.member(player)), view.name(1 - player)
        heading = say("hangman.team_look_away" if view.teams[1 - player] > 1 else "hangman.look_away", name=other)
        notice(page, "hide", heading, say("hangman.take_the_console", name=setter))
        swap = ((SWAP_KEY, "hangman.swap"),) if len(self._owing) == 2 else ()
        self.footer(page, say("hangman.ready_to_type"), ((OK, "hangman.ready"),) + swap)


class Typing(MatchScreen):
    help = "hangman.help_typing"
    nudge = "shared.number_then_letter"
    is_secret = True
    shortcuts = ((LIST_KEY, "+"),)
    view: "View"

    def __init__(self, view: "View", player: int) -> None:
        super().__init__(view)
        self.about = (view.game.round, player)
        self.typed = ""
        self.language, self.accented = view.game.setup.language, view.game.language.typed_accents
        self._player = player
        self._is_boxed = view.game.setter is None
        self._places = LONGEST_WORD if self._is_boxed else MOST_PLACES
        self._has_list = not self._is_boxed and view.keeper.library.has_solo_words(self.language)
        self.signs = "" if self._is_boxed else GAPS
        self._warned = False
        self._mask = Mask(view)

    @property
    def name(self) -> str:  # type: ignore[override]
        return "unlisted" if self._warned else "typing"

    @property
    def spells(self) -> bool:  # type: ignore[override]
        return not self._warned

    @property
    def is_masked(self) -> bool:  # type: ignore[override]
        return self._mask.is_on

    @property
    def drafting(self) -> bool:
        return bool(self.typed)

    @property
    def accents(self) -> str:
        return forms_of(self.typed[-1:], self.accented) if self.accented and not self._warned else ""

    def facts(self) -> "dict[str, Any]":
        return {"typist": self._player}

    def key(self, key: str) -> Screen | bool:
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
            self.typed = self.typed[:-1]
        elif key == LIST_KEY and self._has_list:
            from twinplay.games.hangman.screens.picking import Picking  # which few consoles have a list for

            return Picking(self.view, self._take_word, self._mask)
        elif letter_of(key):
            require(len(self.typed) < self._places, "shared.eight_at_most" if self._is_boxed else "hangman.full")
            self.typed = (self.typed + letter_of(key)).lstrip()
        else:
            return False
        return True

    def draw(self, page: "Page") -> None:
        view, say, mask = self.view, self.say, self._mask
        typed = mask.over_word(self.typed)
        if self._warned:
            look.warning(page, say("hangman.check_spelling"), typed, say(self._risk()))
            self.footer(page, say("hangman.keep_anyway"), ((OK, "hangman.keep"), (BACK, "shared.change")) + mask.keys())
            return
        is_telling = mask.is_on and page.input != TOUCH  # accents on offer tell the letter, but so does a finger
        accents = "" if is_telling or self.group else self.accents
        tiles.typing(page, typed, self._places, view.about_mover("hangman.type_a_word", self._player), accents)
        prompt = tiles.typing_prompt(typed, self._places)
        keys: Keys = ((OK, "hangman.set_word"), (BACK, "shared.rub_out"))
        if not typed:
            keys = ((LIST_KEY, "hangman.list"),) * self._has_list + (GO_BACK,) * (view.you is None)
            prompt = "hangman.type_or_pick" if self._has_list else prompt
        self.footer_with_alphabet(page, say(prompt), keys + mask.keys())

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
        is_listed = not self._is_boxed or (not self._warned and keeper.library.is_spelt(word, self.language))
        if is_listed or self._warned:
            hint = keeper.library.solo_words(self.language).hint_of(word) if self._has_list else ""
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
        notice(page, "hide", self.say(heading), view.about_mover("hangman.choosing", 1 - you))
        self.footer(page, "", (), WAITING)
