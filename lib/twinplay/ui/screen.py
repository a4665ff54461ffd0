"""What every screen has. A screen decides what is said and what a key does; a look decides where things go."""

from twinplay.ui import look

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from twinplay.ui.desk import Desk
    from twinplay.ui.page import Page

    Keys = tuple[tuple[str, str], ...]  # each a key's cap and the name of its label

OK, BACK, HELP = "#", "*", "0"
LETTER_KEYS = "ABCD"
NUMBER_KEYS = "123456789"
GO_BACK = (BACK, "shared.back")


class Screen:
    """One kind of thing that a console can show. The director makes it, hands it the keys, and has it draw."""

    name = ""  # for the host's robot
    help = "shared.help_menu"  # the message that the help key shows
    nudge = "shared.use_a_key"  # the message for a key that means nothing here
    game_id: int | None = None  # the game that it belongs to
    about: object = None  # it starts afresh when the same kind of screen is wanted about something else
    is_overlay = False  # it lies over whatever else is up, until it is closed
    page_number = 0  # if it has several pages to be read in turn
    is_secret = False  # what is shown or typed on it is for one player's eyes
    closed = False

    def __init__(self, desk: "Desk") -> None:
        self.desk = desk
        self.say = desk.say

    @property
    def drafting(self) -> bool:
        """Something has been chosen or typed, and not yet sent."""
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

    def prompt(self, page: "Page", text: str, style: int = look.NORMAL) -> None:
        if self.desk.alert:
            look.prompt(page, self.desk.alert, look.ALERT)
        else:
            look.prompt(page, text, style)

    def alert(self, page: "Page") -> None:
        """For a page that has no prompt."""
        if self.desk.alert:
            self.prompt(page, "")

    def labels(self, keys: "Keys") -> list[look.Choice]:
        return [look.Choice(cap, self.say(label)) for cap, label in keys]

    def footer(self, page: "Page", text: str | None, keys: "Keys" = (), style: int = look.NORMAL) -> None:
        """The prompt and the key hints. A layout that has taken the prompt's row gives None for its text."""
        if text is None:
            self.alert(page)
        else:
            self.prompt(page, text, style)
        look.key_hints(page, self.labels(keys if self.is_overlay else keys + ((HELP, "shared.help"),)))
