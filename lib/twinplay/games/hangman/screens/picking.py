"""Picking the word of the one-word game from the installed list. It opens at the word after the last one picked."""

from micropython import const

from twinplay.match.piles import first_bookmark, pile_name
from twinplay.store.profile import drawn_at, moved_to
from twinplay.ui.lists import MOST_ROOMY_ROWS, rows
from twinplay.ui.look import Choice
from twinplay.ui.screen import BACK, GO_BACK, HELP, NUMBER_KEYS
from twinplay.ui.view import MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from twinplay.games.hangman.screens.mask import Mask
    from twinplay.games.hangman.view import View
    from twinplay.ui.page import Page

_MORE = const("9")
_ROWS = const(8)
_PICKED = const(2)  # the pile whose bookmark counts the words passed, round and round the list


class Picking(MatchScreen):
    name = "word list"
    is_overlay = True
    more_key = _MORE

    def __init__(self, view: "View", take: "Callable[[str], None]", mask: "Mask") -> None:
        super().__init__(view)
        self._take, self._mask = take, mask
        self._words = view.keeper.library.solo_words(view.game.setup.language)
        pile = pile_name(self._words.checksum, _PICKED)
        self._bookmark = self.desk.session.profile.word_bookmarks.of(pile) or first_bookmark(pile, 0)
        self._first = drawn_at(self._bookmark)
        self._count = min(MOST_ROOMY_ROWS if self.desk.is_roomy else _ROWS, self._words.entries)

    def title(self) -> str:
        if self._mask.is_on:  # the list opens just after the word last picked
            return self.say("hangman.masked_list")
        entries = self._words.entries
        return self.say("hangman.list_from", number=self._first % entries + 1, count=entries)

    def key(self, key: str) -> bool:
        if self._mask.key(key):
            return True
        if key == _MORE:
            self._first += self._count
            return True
        if key in NUMBER_KEYS[: self._count]:
            self._take(self._word(int(key) - 1))
            self.desk.session.store.keep_word_bookmark(moved_to(self._bookmark, self._first + int(key)))
        elif key not in (BACK, HELP):
            return False
        self.closed = True
        return True

    def draw(self, page: "Page") -> None:
        entries = self._words.entries
        rows(page, [Choice(NUMBER_KEYS[row], self._mask.over_row(self._word(row))) for row in range(self._count)])
        more = ((_MORE, "shared.more"),) if entries > self._count else ()
        self.footer(page, self.say("hangman.pick_a_word"), more + (GO_BACK,) + self._mask.keys())

    def _word(self, row: int) -> str:
        return self._words.entry(self._words.in_order((self._first + row) % self._words.entries))[0]
