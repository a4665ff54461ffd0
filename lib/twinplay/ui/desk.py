"""What screens and views have at hand: the session, the link, the words, the time, a note and the piezo."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.content.text import Messages
    from twinplay.link.link import Link
    from twinplay.match.session import Session

NOTE_MS = 4000
SHOW_KEY = "?"  # lifts the mask from a secret. No pad has it, so no slip in spelling a word can press it.


class Desk:
    """Times are milliseconds since power-on."""

    def __init__(self, session: "Session", link: "Link", messages: "Messages") -> None:
        self.session = session
        self.link = link
        self.say = messages.say
        self.now = 0
        self.note = ""  # a hint, a refusal or some news; it stands in for the prompt for a while
        self.note_ends = 0
        self.tune: tuple[int, ...] = ()  # what is left of it
        self.tone_ends = 0
        self.wants_self_test = False
        # Only the browser and the simulator change these two.
        self.shares_display = False  # the other player can see this console's screen, so secrets are masked
        self.list_setter: int | None = None  # the player whom set-up proposes to set every word, from a class's list

    def tell(self, message: str, text: str = "") -> None:
        self.note, self.note_ends = self.say(message, text=text), self.now + NOTE_MS

    def play(self, tune: tuple[int, ...]) -> None:
        if self.session.profile.sound:
            self.tune, self.tone_ends = tune, self.now + tune[1]
