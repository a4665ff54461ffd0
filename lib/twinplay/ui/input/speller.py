"""Typing on a number pad. A letter is its group's number, then A to D."""

from twinplay.ui import look
from twinplay.ui.input import alphabet
from twinplay.ui.input.alphabet import GROUPS
from twinplay.ui.screen import LETTER_KEYS, NUMBER_KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.ui.page import Page
    from twinplay.ui.screen import Screen


def typing_prompt(typed: str, places: int) -> str:
    """The name of the message that says what to press next."""
    if not typed:
        return "shared.first_letter"
    return "shared.all_full" if len(typed) == places else "shared.another_letter"


class Speller:
    def __init__(self, on_key_one: str = "") -> None:
        self._groups = (on_key_one,) + GROUPS
        self.group = ""

    def key(self, key: str) -> str | None:
        """The letter that this key completes; empty if it chose a group; None if it is no part of a letter."""
        if key in NUMBER_KEYS and self._groups[int(key) - 1]:
            self.group = self._groups[int(key) - 1]
            return ""
        if key in LETTER_KEYS[: len(self.group)]:
            letter, self.group = self.group[LETTER_KEYS.index(key)], ""
            return letter
        return None

    def rub_out(self, typed: str) -> str:
        """Close the open group, or else drop the last letter."""
        group, self.group = self.group, ""
        return typed if group else typed[:-1]

    def draw(self, page: "Page", screen: "Screen", hits: str = "", missed: str = "") -> None:
        """The open group, instead of the screen's footer."""
        alphabet.big_keys(page, screen.say, self.group, hits, missed)
        if screen.desk.alert:
            look.prompt(page, screen.desk.alert, look.ALERT, alphabet.BIG_KEYS_TOP - 21)
