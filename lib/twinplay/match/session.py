"""The match that this console holds. Every change goes through here, and is saved before anyone can see it."""

import struct
from binascii import crc32

from twinplay.content.library import Library
from twinplay.match.match import NO_ID, Match, restore
from twinplay.match.recovery import recover
from twinplay.rules.move import Move, Refused, require
from twinplay.rules.setup import Setup
from twinplay.store import records
from twinplay.store.journal import Journal
from twinplay.store.profile import LEFT, Profile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_MOVES_A_SNAPSHOT = 80  # so that power-on has few to replay


class Session:
    def __init__(
        self, journal: Journal, console_id: int, random: "Callable[[int], int]", library: Library | None = None
    ) -> None:
        self.journal = journal
        self.library = library or Library("")
        self.console_id = console_id
        self.random = random
        self.profile = Profile()
        self.match: Match | None = None
        self.last_won = b""  # in a rematch: a snapshot of the match before, to go back to with its tally
        self.held = 0  # how many of this console's moves the other is known to hold
        self.behind = False  # the other console holds more of the match, so no move may be made here
        self.replacing = False  # this console has just been taken into a match that it knew nothing of
        self.revision = 0  # grows with everything that is saved
        self.changes = 0  # grows when the match is another
        self.played: list[Move] = []  # since the console last looked
        self.secrets = [b"", b""]
        self.unsummed = 0  # moves saved since the last snapshot
        recover(self)
        self._go_back()
        self._seat()

    def start(self, setup: Setup) -> None:
        match_id = NO_ID
        in_hand = self.match.id if self.match else NO_ID
        while match_id in (NO_ID, in_hand) or self.profile.result_of(match_id) is not None:
            match_id = struct.pack("<I", crc32(struct.pack("<II", self.console_id, self.random(1 << 29))))
        self._hold(Match(match_id, setup, 0))

    def adopt(self, match: Match) -> None:
        """Take the other console's copy of a match in place of whatever is here."""
        self.replacing = not self.match or self.match.id != match.id
        if match.told or (match.over and self.profile.result_of(match.id) is not None):
            self._note_end(match.id, match.result)
        self._hold(match)

    def leave(self) -> None:
        """Any console that holds the match will drop it on meeting this one, unless this one only stood in."""
        assert self.match
        self._end(self.match.parting_result)

    def drop(self) -> None:
        """The match has been left at another console."""
        self._end(LEFT)

    def conclude(self, result: int) -> None:
        """The other console saw the match won, and has gone on to another."""
        assert self.match
        self.match.tell(result)
        self._note_end(self.match.id, result)

    def play(self, kind: int, player: int, data: bytes = b"") -> None:
        """Make a move at this console, or raise Refused."""
        match = self.match
        assert match
        require(not self.behind, "shared.catching_up")
        self.apply(match.side, Move(kind, player, match.game.serial, data).pack())

    def apply(self, side: int, raw: bytes) -> None:
        assert self.match
        was_at_rest = self.match.game.at_rest
        move = self.match.apply(side, raw)
        self._save(bytes((raw[0] | side * records.SIDE_BIT,)) + raw[1:])
        if move:
            self.played.append(move)
        self.unsummed += 1
        if self.unsummed >= _MOVES_A_SNAPSHOT and move and was_at_rest:  # when a snapshot is smallest
            self._save(records.MATCH + self._summary())

    def hear_place(self, place: bytes) -> None:
        """This console or the other has got that far in a pile of questions."""
        if not self.journal.newer and self.profile.places.note(place):
            self._save(records.PLACE + place)

    def keep_word_place(self, place: bytes) -> None:
        if self.profile.word_places.note(place):
            self._save(records.WORD_PLACE + place)

    def keep_secret(self, player: int, secret: bytes) -> None:
        self.secrets[player] = self._secret_label(player) + secret
        self._save(self.secrets[player])

    def secret(self, player: int) -> bytes:
        """That player's secret for this round; empty if this console does not have it."""
        label = self._secret_label(player)
        return self.secrets[player][len(label) :] if self.secrets[player].startswith(label) else b""

    def keep_name(self, name: str) -> None:
        if name and name not in self.profile.names:
            self.profile.note_name(name)
            self._save(records.NAMES + " ".join(self.profile.names).encode())

    def save_settings(self) -> None:
        self._save(records.SETTINGS + self.profile.pack_settings())

    def make_room(self) -> None:
        """Erase the journal and write down only what holds now."""
        bodies = [records.SETTINGS + self.profile.pack_settings()]
        if self.match:
            bodies += [secret for secret in self.secrets if secret]
            bodies.append(records.MATCH + self._summary())
        if self.last_won:
            bodies.append(records.LAST_WON + self.last_won)
        self.journal.rewrite(bodies + self.profile.history())
        self.revision += 1

    def _summary(self) -> bytes:
        assert self.match
        mine, self.unsummed = self.match.mine, 0
        return self.match.snapshot(max(0, mine.count - max(self.held, mine.oldest)))

    def _secret_label(self, player: int) -> bytes:
        assert self.match
        return records.SECRET + bytes((player, self.match.game.serial)) + self.match.id

    def _save(self, body: bytes) -> None:
        self.revision += 1
        if not self.journal.append(body):
            self.make_room()

    def _hold(self, match: Match) -> None:
        old = self.match
        if old and old.id != match.id:
            if old.over and match.setup.is_rematch:
                self.last_won = self._summary()
                self._save(records.LAST_WON + self.last_won)
            self._let_go(old.parting_result, must_save=False)
        if not match.setup.is_rematch:
            self.last_won = b""
        self.changes += 1
        self.match, self.held, self.behind = match, match.mine.count, False
        self.profile.note_setup(match.setup, match.seating.you)
        self._save(records.MATCH + self._summary())
        self._seat()

    def _end(self, result: int) -> None:
        self._let_go(result, must_save=True)
        self._go_back()
        self._seat()

    def _go_back(self) -> None:
        """With no match in hand after a rematch, take up the one before. Power-on does too, so nothing is saved."""
        if self.match or not self.last_won:
            return
        try:
            match = restore(self.last_won)
        except Refused:
            return  # its game is no longer on this console
        result = self.profile.result_of(match.id)
        if result and not match.over:
            match.tell(result)
        self.match, self.held, match.is_back = match, match.mine.oldest, True

    def _seat(self) -> None:
        if self.match:
            self.match.seat(self, self.library)

    def _let_go(self, result: int, must_save: bool) -> None:
        """A match that this console played alone needs no record of its end if another follows."""
        match, self.match, self.behind = self.match, None, False
        assert match
        self.changes += 1
        self.played.clear()
        if match.seating.needs_link:
            self._note_end(match.id, result)
        elif must_save:
            self._save(records.END + match.id)

    def _note_end(self, match_id: bytes, result: int) -> None:
        self.profile.note_ended(match_id, result)
        self._save(records.END + match_id + bytes((result,)))
