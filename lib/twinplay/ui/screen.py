"""What every screen has. A screen decides what is said and what a key does; a look decides where things go.

A screen knows no input. It names what can be done by the pad's keys, and is handed the same key whether that was
pressed, typed or touched.
"""

from twinplay.content.language import ENGLISH
from twinplay.ui import look
from twinplay.ui.theme import MARGIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from twinplay.ui.desk import Desk
    from twinplay.ui.page import Page

    Keys = tuple[tuple[str, str], ...]  # each a key's cap and the name of its label

OK, BACK, HELP = "#", "*", "0"
LETTER_KEYS = "ABCD"
NUMBER_KEYS = "123456789"
LESS = "<"  # no pad has it: the next key steps its row back instead of on
SIGNS = " -'"  # what a word may have besides letters
GO_BACK = (BACK, "shared.back")


def letter_of(key: str) -> str:
    """A to Z come to `key` in lower case, to tell them from the pad's A to D. Empty for a key that is no letter."""
    return key if key > "~" else key.upper() if key.islower() or key in SIGNS else ""


def key_for(letter: str) -> str:
    """A letter with an accent stays a capital."""
    return letter if letter > "~" else letter.lower()


class Screen:
    """One kind of thing that a console can show. The director makes it, hands it the keys, and has it draw."""

    name = ""  # for the host's robot
    help = "shared.help_menu"  # the message that the help key shows
    nudge = "shared.use_a_key"  # the message for a key that means nothing here
    game_id: int | None = None  # the game that it belongs to
    about: object = None  # it starts afresh when the same kind of screen is wanted about something else
    is_overlay = False  # it lies over whatever else is up, until it is closed
    outdates_the_menu = False  # an overlay, after which the player starts again from the first screen
    page_number = 0  # if it has several pages to be read in turn
    more_key = ""  # that turns them
    shows_the_score = False  # itself, so the title bar need not
    closed = False

    spells = False  # it takes letters, from any input
    language = ENGLISH  # whose alphabet it shows
    accented = ""  # the letters beyond that alphabet that it takes. Any other comes as its plain letter.
    signs = ""  # that it takes as well
    is_secret = False  # what is shown or typed on it is for one player's eyes
    is_masked = False  # and the other player may be looking, so nothing must show which letter is meant
    has_dials = False  # its number keys step values, which LESS steps back
    shortcuts: "Keys" = ()  # pad keys, each with what stands for it on a keyboard

    # What the inputs remember while it is up.
    group = ""  # of letters, which a number key has opened
    loose_keys = ""  # that it has offered, but has drawn nothing to touch for
    focus = ""  # the keys of the region that the arrows have reached

    def __init__(self, desk: "Desk") -> None:
        self.desk = desk
        self.say = desk.say
        self.made_at = desk.now

    @property
    def drafting(self) -> bool:
        """Something has been chosen or typed, and not yet sent."""
        return False

    @property
    def takes_typing(self) -> bool:
        """A keyboard's letters are letters here, and not the keys A to D."""
        return self.spells

    @property
    def accents(self) -> str:
        """The accented letters that are offered in place of the letter just typed."""
        return ""

    @property
    def holds_a_letter(self) -> bool:
        """It waits for OK on a single letter. Another takes its place, unless a keyboard is typing on into a word."""
        return False

    def title(self) -> str:
        return ""

    def key(self, key: str) -> "Screen | bool":
        """Act on a key, and give the screen that it leads to, if another; or False if it means nothing now."""
        return False

    def draw(self, page: "Page") -> None:
        """Everything below the title."""

    def facts(self) -> "dict[str, Any]":
        """What the host's robot needs to know of it, since that reads no text."""
        return {}

    def labels(self, keys: "Keys") -> list[look.Choice]:
        return [look.Choice(cap, self.say(label)) for cap, label in keys]

    def footer(
        self, page: "Page", text: str | None, keys: "Keys" = (), style: int = look.NORMAL, left: int = MARGIN
    ) -> None:
        """The prompt, and the keys as hints or buttons from `left` on. Give None if the prompt's row is taken."""
        self.desk.input.footer(page, self, look.Footer(text, style, self._choices(keys), left))

    def footer_with_alphabet(
        self, page: "Page", text: str, keys: "Keys" = (), style: int = look.NORMAL, called: look.Called | None = None
    ) -> None:
        """For a screen that spells. It takes the page from 108 down, or only from 124 if it shows `called` letters."""
        self.desk.input.alphabet(page, self, look.Footer(text, style, self._choices(keys), MARGIN), called)

    def _choices(self, keys: "Keys") -> list[look.Choice]:
        return self.labels(keys if self.is_overlay else keys + ((HELP, "shared.help"),))
