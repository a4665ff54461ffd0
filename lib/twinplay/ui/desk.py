"""What screens and views have at hand: the session, the link, the words, the time, the input and the sound."""

from twinplay import registry
from twinplay.content.language import ENGLISH, is_installed
from twinplay.ui.page import KEYBOARD, PAD, TOUCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from twinplay.content.text import Messages
    from twinplay.link.link import Link
    from twinplay.match.session import Session
    from twinplay.ui.look import Called, Footer
    from twinplay.ui.page import Page

    class Input(Protocol):
        """A module of `ui/input/`, which draws that input's hints."""

        NAME: str

        def caps(self, screen: Any) -> dict[str, str]: ...

        def footer(self, page: Page, screen: Any, footer: Footer) -> None: ...

        def alphabet(self, page: Page, screen: Any, footer: Footer, called: Called | None) -> None: ...


ALERT_MS = 4000
SHOW_KEY = "?"  # lifts the mask from a secret. No pad has it, so no slip in spelling a word can press it.
_WORDINGS = {PAD: (), TOUCH: (TOUCH,), KEYBOARD: (KEYBOARD, TOUCH)}  # of a message, in order, before its usual one


class Desk:
    """Times are milliseconds since power-on."""

    def __init__(self, session: "Session", link: "Link", messages: "Messages", input_: "Input", language: str) -> None:
        self.session = session
        self.link = link
        self.say = messages.say
        self._messages = messages
        self.now = 0
        self.alert = ""  # a nudge, a refusal or some news; it stands in for the prompt for a while
        self.alert_ends = 0
        self.tune: tuple[Any, ...] = ()  # what is left of it
        self.tone_ends = 0
        self.saves_family_at = 0  # unless 0: someone's settings have been changed, and are to be saved then
        self.wants_self_test = False
        self.battery_bars = 0  # from 1, which is low, to 4; 0 if there is no battery to be seen
        # Only the browser and the simulator change these.
        self.wants_stillness = False  # whatever the console's own setting says
        self.shares_display = False  # the other player can see this console's screen, so secrets are masked
        self.list_setter: int | None = None  # the player whom set-up proposes to set every word, from a class's list
        self.use(input_)
        known = [code for code in (session.profile.language, language) if is_installed(code)]
        self.must_ask_language = not (known or session.profile.last_setups)
        self.language = known[0] if known else ENGLISH  # the code of the one that it speaks
        messages.speak(self.language)

    def choose_language(self, code: str) -> None:
        self.language, self.must_ask_language, self.alert = code, False, ""
        self._messages.speak(code)
        if code != self.session.profile.language and not self.session.journal.newer:
            self.session.profile.language = code
            self.session.store.save_settings()

    def save_family(self) -> None:
        self.saves_family_at = 0
        self.session.store.save_family()

    def use(self, input_: "Input", has_hardware: bool = True) -> None:
        """Without hardware on show, as in a browser, nothing speaks of a cable, of flashing or of the self-test."""
        self.input, self.has_hardware = input_, has_hardware
        self._messages.prefer((() if has_hardware else ("browser",)) + _WORDINGS[input_.NAME])

    @property
    def is_still(self) -> bool:
        return self.wants_stillness or self.session.profile.reduced_motion

    @property
    def is_roomy(self) -> bool:
        """Rows must be tall, for a finger or for large print, so fewer fit."""
        return self.input.NAME == TOUCH or self.session.profile.large_print

    def title_of(self, game: int) -> str:
        return self._messages.title_of(registry.name_of(game))

    def rule_book_of(self, game: int) -> list[str]:
        """Its pages."""
        return self._messages.rule_book_of(registry.name_of(game))

    def tell(self, message: str, text: str = "") -> None:
        self.alert, self.alert_ends = self.say(message, text=text), self.now + ALERT_MS

    def play(self, tune: "tuple[Any, ...]") -> None:
        if self.session.profile.sound:
            self.tune, self.tone_ends = tune, self.now + tune[1]
