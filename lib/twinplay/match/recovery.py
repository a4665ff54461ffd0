"""Reads the journal back at power-on."""

from micropython import const

from twinplay.match.match import split_snapshot
from twinplay.match.piles import pile_name
from twinplay.rules.move import Refused
from twinplay.rules.packing import field
from twinplay.rules.seating import Seating
from twinplay.rules.setup import Setup
from twinplay.store import records
from twinplay.store.profile import BOOKMARK_BYTES, ID_BYTES, LEFT, STOOD_DOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.content.library import Library
    from twinplay.store.store import Store

_PILES_A_WORD_LIST = const(3)
_NAMES_KEPT = const(16)


class Recovery:
    """Fills the store, and finds the match that was in hand."""

    def __init__(self, store: "Store", library: "Library") -> None:
        self.snapshot = b""  # empty if there was none
        self.moves = bytearray()  # the records that follow the snapshot, each after its length
        self.last_won = b""  # in a rematch, a snapshot of the match before
        self._store, self._profile = store, store.profile
        self._is_linked = False
        version, bodies = store.journal.image.version, store.journal.records()
        self._has_names_in_setups = version in (1, 2)  # which remembered the latest names, whoever had typed them
        if version == 1:
            from twinplay.store.version_1 import upgraded  # late, since importing it would slow every power-on

            bodies = upgraded(bodies)
        for body in bodies:
            try:
                self._read(body)
            except (Refused, ValueError, IndexError):
                pass  # a record with a good checksum and no sense in it; the rest may still be read
        if version in (1, 2):
            self._hide_word_bookmarks(library)

    def _read(self, body: bytes) -> None:
        kind, data = body[:1], body[1:]
        if body[0] < records.FIRST_OTHER:
            self.moves.extend(field(body))
        elif kind == records.MATCH:
            self._read_snapshot(data)
        elif kind == records.END:
            self._read_ending(data[:ID_BYTES], (data + bytes((LEFT,)))[ID_BYTES])
        elif kind == records.LAST_WON:
            self.last_won = data
        else:
            self._store.read(kind, data)

    def _read_snapshot(self, snapshot: bytes) -> None:
        packed_setup, rest = split_snapshot(snapshot)
        setup = Setup(packed_setup[0], packed_setup)
        seating = Seating(setup.mode, side=rest[0])
        self._profile.remember_setup(setup, seating.you)
        if self._has_names_in_setups and not any(setup.members):
            names = [name for name in setup.names if name]
            self._profile.names = (names + [name for name in self._profile.names if name not in names])[:_NAMES_KEPT]
        earlier_id = self.snapshot[:ID_BYTES] if self._is_linked else b""
        if earlier_id and earlier_id != snapshot[:ID_BYTES] and self._profile.result_of(earlier_id) is None:
            self._profile.remember_ending(earlier_id, LEFT)  # version 1 wrote no record of that
        if not setup.is_rematch:
            self.last_won = b""
        self.snapshot, self.moves, self._is_linked = snapshot, bytearray(), seating.needs_link

    def _read_ending(self, match_id: bytes, result: int) -> None:
        is_in_hand = match_id == self.snapshot[:ID_BYTES]
        if self._is_linked or not is_in_hand:
            self._profile.remember_ending(match_id, result)
        if is_in_hand and result in (LEFT, STOOD_DOWN):
            self.snapshot = b""

    def _hide_word_bookmarks(self, library: "Library") -> None:
        """Versions 1 and 2 kept them among the bookmarks that the other console is told of."""
        told, hidden = self._profile.bookmarks, self._profile.word_bookmarks
        for words in (library.childrens_words(), library.solo_words()):
            for number in range(_PILES_A_WORD_LIST):
                pile = pile_name(words.checksum, number)
                if not hidden.of(pile):
                    hidden.advance(told.of(pile)[:BOOKMARK_BYTES])
                told.forget(pile)
