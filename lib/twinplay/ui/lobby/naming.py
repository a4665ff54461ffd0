"""Spelling a name: a person's, a team's or the computer's."""

from twinplay.content.language import forms_of, language
from twinplay.rules.move import require
from twinplay.rules.setup import LONGEST_NAME
from twinplay.ui import tiles
from twinplay.ui.screen import BACK, GO_BACK, OK, Screen, letter_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from twinplay.ui.page import Page


class Naming(Screen):
    name = "naming"
    help = "shared.help_naming"
    nudge = "shared.number_then_letter"
    spells = True

    def __init__(self, back: Screen, heading: str, typed: str, done: "Callable[[str], Screen]") -> None:
        """`done` is given the name, and gives the next screen."""
        super().__init__(back.desk)
        self._back, self._heading, self._typed, self._done = back, heading, typed, done
        self.game_id, self.language = back.game_id, self.desk.language
        self.accented = language(self.language).accented

    @property
    def accents(self) -> str:
        return forms_of(self._typed[-1:], self.accented)

    def title(self) -> str:
        return self.say(self._heading)

    def key(self, key: str) -> Screen | bool:
        if key == OK:
            return self._done(self._typed)
        if key == BACK:
            if not self._typed:
                return self._back
            self._typed = self._typed[:-1]
            return True
        require(len(self._typed) < LONGEST_NAME, "shared.eight_at_most")
        self._typed += letter_of(key)
        return bool(letter_of(key))

    def draw(self, page: "Page") -> None:
        typed = self._typed
        tiles.typing(page, typed, LONGEST_NAME, self.say("shared.type_a_name"), "" if self.group else self.accents)
        keys = ((OK, "shared.done"), (BACK, "shared.rub_out")) if typed else (GO_BACK,)
        self.footer_with_alphabet(page, self.say(tiles.typing_prompt(typed, LONGEST_NAME)), keys)
