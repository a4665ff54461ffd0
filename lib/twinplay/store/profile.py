"""What a console remembers from match to match: settings, set-ups, names, ended matches and bookmarks in decks."""

from micropython import const

from twinplay.rules.packing import entry_at
from twinplay.rules.setup import Setup
from twinplay.store import records

BRIGHTNESS_LEVELS = 5
ID_BYTES = 4
BOOKMARK_BYTES = 9  # the name of a pile of questions or words (4), how many are drawn (3, big-endian), its shuffle (2)
# A place in a deck is a bookmark and then 16 bits, which say which of the next questions have been drawn out of turn.
PLACE_BYTES = 11
LEFT = 0  # the result of a match that nobody won
STOOD_DOWN = 0xFF  # instead of a result: this console only stood in, and the match goes on without it
KEPT_ENDINGS = 70
_KEPT_BOOKMARKS = const(36)
_KEPT_WORD_BOOKMARKS = const(12)
_ENDING_BYTES = ID_BYTES + 1


def drawn_at(bookmark: bytes) -> int:
    return int.from_bytes(bookmark[4:7], "big")


def moved_to(bookmark: bytes, drawn: int) -> bytes:
    return bookmark[:4] + (drawn & 0xFFFFFF).to_bytes(3, "big") + bookmark[7:]


def taken_ahead(place: bytes) -> int:
    """A bit for each that has been drawn out of turn. The lowest is for the next of the pile."""
    return int.from_bytes(place[BOOKMARK_BYTES:], "big")


def _merged(known: bytes, heard: bytes) -> bytes:
    """All that either has drawn; or if they are of two shuffles, whichever is further on."""
    behind, ahead = min(known, heard), max(known, heard)
    drawn, taken = drawn_at(ahead), taken_ahead(ahead)
    if behind[7:BOOKMARK_BYTES] == ahead[7:BOOKMARK_BYTES]:
        taken |= taken_ahead(behind) >> drawn - drawn_at(behind)
    while taken & 1:
        drawn, taken = drawn + 1, taken >> 1
    return moved_to(ahead[:BOOKMARK_BYTES], drawn) + taken.to_bytes(2, "big")


class Bookmarks:
    """How far the drawing has got in each of the latest few piles. Each entry has `size` bytes."""

    def __init__(self, most: int, size: int) -> None:
        self.packed = b""
        self._most, self._size = most, size

    def of(self, pile: bytes) -> bytes:
        at = entry_at(self.packed, pile, self._size)
        return b"" if at < 0 else self.packed[at : at + self._size]

    def advance(self, bookmark: bytes) -> bool:
        """Take in a bookmark or a place, and say whether it was news."""
        if len(bookmark) not in (BOOKMARK_BYTES, self._size) or not any(bookmark):
            return False
        known = self.of(bookmark[:4])
        merged = known if bookmark == known else _merged(known, bookmark)[: self._size]
        if merged > known:
            self.forget(bookmark[:4])
            self.packed = merged + self.packed[: self._size * (self._most - 1)]
        return merged > known

    def forget(self, pile: bytes) -> None:
        at = entry_at(self.packed, pile, self._size)
        if at >= 0:
            self.packed = self.packed[:at] + self.packed[at + self._size :]


class Profile:
    """Each list has the latest first."""

    def __init__(self) -> None:
        self.sound = True
        self.brightness = 4  # from 1
        self.gallows = True
        self.large_print = False
        self.reduced_motion = False
        self.language = ""  # its code, once one has been chosen on the console itself
        self.last_setups: dict[int, bytes] = {}  # by game; empty on a console that has never played
        self.names: list[str] = []  # of the people in the family table
        self.endings = b""  # the id and result of each linked match that this console is done with
        self.bookmarks = Bookmarks(_KEPT_BOOKMARKS, PLACE_BYTES)  # in decks: the other console is told of these
        # These are never told: a bookmark gives away a word, and its shuffle the words to come.
        self.word_bookmarks = Bookmarks(_KEPT_WORD_BOOKMARKS, BOOKMARK_BYTES)

    def remember_setup(self, played: Setup, you: int | None) -> None:
        """It is kept as this console would set it up, so that names and allowances stay with their players."""
        setup = played.copy_for(you or 0)
        setup.first = played.first
        if not (setup.fixture and setup.game in self.last_setups):
            self.last_setups[setup.game] = setup.pack()

    def remember_ending(self, match_id: bytes, result: int) -> None:
        at, ending = entry_at(self.endings, match_id, _ENDING_BYTES), match_id + bytes((result,))
        if at < 0:
            self.endings = ending + self.endings[: _ENDING_BYTES * (KEPT_ENDINGS - 1)]
        else:
            self.endings = self.endings[:at] + ending + self.endings[at + _ENDING_BYTES :]

    def result_of(self, match_id: bytes) -> int | None:
        """None unless this console is done with that match."""
        at = entry_at(self.endings, match_id, _ENDING_BYTES)
        return None if at < 0 else self.endings[at + ID_BYTES]

    def pack_settings(self) -> bytes:
        switches = bytes((self.sound, self.brightness, self.gallows, self.large_print, self.reduced_motion))
        return switches + self.language.encode()

    def history(self) -> list[bytes]:
        """All but the settings, as records of the journal."""
        return [records.SETUP + setup for setup in self.last_setups.values()] + [
            records.ENDINGS + self.endings,
            records.PLACES + self.bookmarks.packed,
            records.WORD_BOOKMARKS + self.word_bookmarks.packed,
            records.NAMES + " ".join(self.names).encode(),
        ]
