"""What a computer's keys mean in the simulator. The window and the terminal name them alike."""

import unicodedata

from twinplay.ui.input.alphabet import GROUPS

LETTER_GROUPS = dict(zip("23456789", GROUPS, strict=True))

#: A keystroke is one typed character, or one of these names.
PAD_KEYS = {
    **{key: key for key in "0123456789*#"},
    **{"enter": "#", "backspace": "*", "escape": "*", "f1": "A", "f2": "B", "f3": "C", "f4": "D"},
}
NEXT_CONSOLE = "tab"
POWER_KEYS = {"f5": "a", "f6": "b"}
CABLE_KEY = "f7"
SOUND_KEY = "f8"
QUIT = "quit"


def letter_of(keystroke: str) -> str | None:
    """A to Z, whatever the case or accent."""
    letter = unicodedata.normalize("NFD", keystroke)[:1].upper()
    return letter if len(keystroke) == len(letter) == 1 and "A" <= letter <= "Z" else None


def key_help(names: tuple[str, ...]) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """Keys and their meanings: a row for the pad, and a row for the table."""
    pad = [("0-9", "digits"), ("F1-F4", "A-D"), ("a-z", "a letter"), ("Enter", "# OK"), ("Esc", "* back")]
    if len(names) == 1:
        return pad, [("F5", "power"), ("F7", "cable")]
    return pad, [("Tab", "other console"), ("F5 F6", "power"), ("F7", "cable")]
