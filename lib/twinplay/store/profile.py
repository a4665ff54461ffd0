"""What a console remembers from match to match: settings, set-ups, names, ended matches and places in decks."""

from twinplay.rules.setup import Setup
from twinplay.store import records

BRIGHTNESS_LEVELS = 5
ID_BYTES = 4
PLACE_BYTES = 9  # names a pile of questions or words (4), how many have been drawn (3, big-endian), its shuffle (2)
LEFT = 0  # the result of a match that nobody won
STOOD_DOWN = 0xFF  # in place of a result: this console only stood in, and the match goes on without it
KEPT_ENDINGS = 70
KEPT_NAMES = 8
_KEPT_PLACES = 36
_KEPT_WORD_PLACES = 12
_ENDING_BYTES = ID_BYTES + 1


def _entry(entries: bytes, start: bytes, size: int) -> int:
    """Where the entry that starts so is, or -1. Entries lie end to end, as they do in the journal."""
    at = entries.find(start)
    while at > 0 and at % size:
        at = entries.find(start, at + 1)
    return at


class Places:
    """How far the drawing has got in each of the latest few piles."""

    def __init__(self, most: int) -> None:
        self.packed = b""
        self._most = most

    def of(self, pile: bytes) -> bytes:
        at = _entry(self.packed, pile, PLACE_BYTES)
        return b"" if at < 0 else self.packed[at : at + PLACE_BYTES]

    def note(self, place: bytes) -> bool:
        """Keep whichever of two places in a pile is further on, and say whether it is this one."""
        is_further = len(place) == PLACE_BYTES and any(place) and place > self.of(place[:4])
        if is_further:
            self.forget(place[:4])
            self.packed = place + self.packed[: PLACE_BYTES * (self._most - 1)]
        return is_further

    def forget(self, pile: bytes) -> None:
        at = _entry(self.packed, pile, PLACE_BYTES)
        if at >= 0:
            self.packed = self.packed[:at] + self.packed[at + PLACE_BYTES :]


class Profile:
    """Each list has the latest first."""

    def __init__(self) -> None:
        self.sound = True
        self.brightness = 4  # from 1
        self.gallows = True
        self.last_setups: dict[int, bytes] = {}  # by game; empty on a console that has never played
        self.names: list[str] = []
        self.endings = b""  # the id and result of each linked match that this console is done with
        self.places = Places(_KEPT_PLACES)  # in decks: the other console is told of these
        self.word_places = Places(_KEPT_WORD_PLACES)  # never told: one gives away a word, and its shuffle the next

    def note_setup(self, played: Setup, you: int | None) -> None:
        """It is kept as this console would set it up, so that names and allowances stay with their players."""
        setup = played.copy_for(you or 0)
        setup.first = played.first
        self.last_setups[setup.game] = setup.pack()
        self.note_name(setup.names[1])
        self.note_name(setup.names[0])

    def note_name(self, name: str) -> None:
        if name:
            self.names = [name] + [other for other in self.names if other != name][: KEPT_NAMES - 1]

    def note_ended(self, match_id: bytes, result: int) -> None:
        at, ending = _entry(self.endings, match_id, _ENDING_BYTES), match_id + bytes((result,))
        if at < 0:
            self.endings = ending + self.endings[: _ENDING_BYTES * (KEPT_ENDINGS - 1)]
        else:
            self.endings = self.endings[:at] + ending + self.endings[at + _ENDING_BYTES :]

    def result_of(self, match_id: bytes) -> int | None:
        """None unless this console is done with that match."""
        at = _entry(self.endings, match_id, _ENDING_BYTES)
        return None if at < 0 else self.endings[at + ID_BYTES]

    def pack_settings(self) -> bytes:
        return bytes((self.sound, self.brightness, self.gallows))

    def history(self) -> list[bytes]:
        """All but the settings, as records of the journal."""
        return [records.SETUP + setup for setup in self.last_setups.values()] + [
            records.ENDINGS + self.endings,
            records.PLACES + self.places.packed,
            records.WORD_PLACES + self.word_places.packed,
            records.NAMES + " ".join(self.names).encode(),
        ]
