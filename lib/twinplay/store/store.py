"""A console's profile, secrets and family table, and where they are saved. Each change is saved as it is made."""

from twinplay.store import records
from twinplay.store.profile import BOOKMARK_BYTES, BRIGHTNESS_LEVELS, Profile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from twinplay.store.family import Family
    from twinplay.store.journal import Journal

    class FamilyHome(Protocol):
        """Where the family table is kept: on a board, the spare."""

        family: bytes

        def save_family(self, image: bytes) -> bool: ...


class Store:
    def __init__(
        self, journal: "Journal", match_records: "Callable[[], list[bytes]]", home: "FamilyHome | None"
    ) -> None:
        """`match_records` gives what a full journal must keep of the match in hand."""
        self.journal = journal
        self.profile = Profile()
        self.secrets = [b"", b""]  # each player's latest record of one
        self.revision = 0  # grows whenever the console knows something new
        self.family_image = home.family if home else b""
        self.is_family_unsaved = False  # the drive would not take it, so it lasts only until the power goes
        self._match_records, self._home = match_records, home
        self._family: Family | None = None

    @property
    def family(self) -> "Family":
        """The table, to be changed and then saved. It is held unpacked only outside a match, for the heap's sake."""
        self._family = self._family or self.copy_of_family()
        return self._family

    def copy_of_family(self) -> "Family":
        from twinplay.store.family import Family  # late, since importing it would slow every power-on

        return Family(self.family_image, self.profile.names)

    def save_family(self) -> None:
        """The journal keeps the people's names too, so that those outlast a new drive."""
        if not self._family:
            return
        image, names = self._family.pack(), [person.name for person in self._family.people]
        if image != self.family_image and not self.journal.newer:
            self.family_image = image
            self.is_family_unsaved = not (self._home and self._home.save_family(image))
            self.revision += 1
            if names != self.profile.names:
                self.profile.names = names
                self.save(records.NAMES + " ".join(names).encode())

    def put_family_away(self) -> None:
        self._family = None

    def save(self, record: bytes) -> None:
        self.revision += 1
        if not self.journal.append(record):
            self.make_room()

    def make_room(self) -> None:
        """Erase the journal and write down only what holds now."""
        settings = records.SETTINGS + self.profile.pack_settings()
        self.journal.rewrite([settings] + self._match_records() + self.profile.history())
        self.revision += 1

    def save_settings(self) -> None:
        self.save(records.SETTINGS + self.profile.pack_settings())

    def keep_bookmark(self, bookmark: bytes) -> None:
        """This console or the other has got that far in a pile of questions."""
        if not self.journal.newer and self.profile.bookmarks.advance(bookmark):
            self.save(records.BOOKMARK + bookmark)

    def keep_word_bookmark(self, bookmark: bytes) -> None:
        if self.profile.word_bookmarks.advance(bookmark):
            self.save(records.WORD_BOOKMARK + bookmark)

    def keep_secret(self, player: int, label: bytes, secret: bytes) -> None:
        """The label names the match and the round. It replaces that player's secret of any other."""
        self.secrets[player] = records.SECRET + bytes((player,)) + label + secret
        self.save(self.secrets[player])

    def secret(self, player: int, label: bytes) -> bytes:
        """Empty if this console does not have it."""
        start = records.SECRET + bytes((player,)) + label
        return self.secrets[player][len(start) :] if self.secrets[player].startswith(start) else b""

    def read(self, kind: bytes, data: bytes) -> None:
        """Take in a record at power-on. One of a kind that is not the store's is passed over."""
        profile = self.profile
        if kind == records.SECRET:
            self.secrets[data[0]] = kind + data
        elif kind == records.BOOKMARK:
            profile.bookmarks.advance(data)
        elif kind == records.WORD_BOOKMARK:
            profile.word_bookmarks.advance(data)
        elif kind == records.SETTINGS:
            sound, brightness, gallows, large_print, reduced_motion = (data + b"\0\0")[:5]  # version 2 has three
            profile.sound, profile.gallows = bool(sound), bool(gallows)
            profile.large_print, profile.reduced_motion = bool(large_print), bool(reduced_motion)
            profile.language = data[5:].decode()
            profile.brightness = min(max(brightness, 1), BRIGHTNESS_LEVELS)
        elif kind == records.SETUP:
            profile.last_setups[data[0]] = data
        elif kind == records.NAMES:
            profile.names = data.decode().split()
        elif kind == records.ENDINGS:
            profile.endings = data
        elif kind == records.BOOKMARKS:  # from before any question was drawn out of turn
            starts = range(0, len(data), BOOKMARK_BYTES)
            profile.bookmarks.packed = b"".join([data[at : at + BOOKMARK_BYTES] + b"\0\0" for at in starts])
        elif kind == records.PLACES:
            profile.bookmarks.packed = data
        elif kind == records.WORD_BOOKMARKS:
            profile.word_bookmarks.packed = data
