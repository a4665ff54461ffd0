"""Tells a double press from two presses: the second half of one must not answer the screen that the first put up."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.ui.page import Page

REPEAT_MS = 300
_WOBBLE_PIXELS = 16  # between the two halves of a double tap


class Repeats:
    """Screens are known by the director's numbers. A repeat that does not count still starts the time anew."""

    def __init__(self) -> None:
        self.ends = 0  # until then, the last press can be repeated
        self._keys = ""  # of the last press that counted, or what it typed
        self._spot: tuple[int, int] | None = None  # where it was, if it was a touch
        self._screen = 0

    def ignored_key(self, screen: int, now: int) -> str:
        """The key that would not count if it were pressed now, if there is one."""
        return self._keys if now < self.ends and screen != self._screen and not self._spot else ""

    def key_counts(self, key: str, screen: int, now: int) -> bool:
        """Take note of a key, of the pad or of a keyboard."""
        counts = key != self.ignored_key(screen, now)
        if counts:
            self._keys, self._spot, self._screen = key, None, screen
        self.ends = now + REPEAT_MS
        return counts

    def touch_counts(self, x: int, y: int, page: "Page", screen: int, now: int) -> bool:
        """Take note of a touch. Another button that has come up under the finger is as good as a new screen."""
        spot, counts = self._spot, True
        if spot and now < self.ends and max(abs(x - spot[0]), abs(y - spot[1])) <= _WOBBLE_PIXELS:
            counts = screen == self._screen and page.key_at(spot[0], spot[1]) == self._keys
        if counts:
            self._keys, self._spot, self._screen = page.key_at(x, y), (x, y), screen
        self.ends = now + REPEAT_MS
        return counts
