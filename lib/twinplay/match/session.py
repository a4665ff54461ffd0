"""The match that this console holds. Every change goes through here, and is saved before anyone can see it."""

import struct
from binascii import crc32

from micropython import const

from twinplay.content.library import Library
from twinplay.match.keeper import Resources
from twinplay.match.match import NO_ID, Match, restore
from twinplay.rules.move import Move, Refused, require
from twinplay.rules.packing import fields
from twinplay.rules.setup import Setup, name_on
from twinplay.store import records
from twinplay.store.journal import Journal
from twinplay.store.profile import LEFT, STOOD_DOWN
from twinplay.store.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from twinplay.store.family import Family
    from twinplay.store.store import FamilyHome

_MOVES_A_SNAPSHOT = const(80)  # so that power-on has few to replay


class Session:
    def __init__(
        self,
        journal: Journal,
        console_id: int,
        random: "Callable[[int], int]",
        library: Library | None = None,
        home: "FamilyHome | None" = None,
    ) -> None:
        from twinplay.match.recovery import Recovery  # which a board unloads after power-on

        self.store = Store(journal, self._match_records, home)
        self.journal, self.profile = journal, self.store.profile
        self.library = library or Library("")
        self.console_id = console_id
        self.random = random
        self.match: Match | None = None
        self.held = 0  # how many of this console's moves the other is known to hold
        self.behind = False  # the other console holds more of the match, so no move may be made here
        self.changes = 0  # grows when the match is another
        self.played: list[Move] = []  # since the console last looked
        self.moves_since_snapshot = 0
        found = Recovery(self.store, self.library)
        self.last_won = found.last_won  # in a rematch: a snapshot of the match before, to go back to with its tally
        if found.snapshot:
            self._replay(found.snapshot, bytes(found.moves))
        if journal.is_restoring:
            self.store.make_room()
        journal.image.data = b""  # it has been read, and the heap can use its 4 KB
        self._go_back()
        self._seat()

    @property
    def stands_in(self) -> bool:
        """The match may be another's: this console took an empty seat, or cannot tell that its yes was heard."""
        match = self.match
        return bool(match and (match.stands_in or (match.side and not (self.held or match.theirs.count))))

    @property
    def parting_result(self) -> int:
        """What this console remembers of the match, and tells others, if it goes on to something else."""
        assert self.match
        return STOOD_DOWN if self.stands_in and not self.match.over else self.match.result

    def start(self, setup: Setup) -> None:
        match_id = NO_ID
        in_hand = self.match.id if self.match else NO_ID
        family = self.store.family if setup.has_names else None
        if family:
            family.refresh(setup)
            self.store.save_family()
        while match_id in (NO_ID, in_hand) or self._is_done_with(match_id, family):
            match_id = struct.pack("<I", crc32(struct.pack("<II", self.console_id, self.random(1 << 29))))
        self._hold(Match(match_id, setup, 0))

    def adopt(self, match: Match, cards: "Sequence[Sequence[bytes]]" = ((), ())) -> None:
        """Take the other console's copy of a match instead of whatever is here. People are matched by name."""
        is_newcomer, store = not self.match or self.match.id != match.id, self.store
        if is_newcomer:
            self.count_the_match()
        for player, team in enumerate(cards):
            match.setup.members[player] = bytes(
                [store.family.welcome(card).number if name_on(card) else 0 for card in team]
            )
        if any(cards):
            store.save_family()
        if match.told or (match.over and self.profile.result_of(match.id) is not None):
            self._save_ending(match.id, match.result)
        self._hold(match)
        match.keeper.is_newcomer = is_newcomer

    def leave(self) -> None:
        """Any console that holds the match will drop it on meeting this one, unless this one only stood in."""
        self._end(self.parting_result)

    def hear_of_held(self, count: int) -> None:
        """The other console holds so many of this one's moves. If that makes the seat this one's, it is saved."""
        stood_in, self.held = self.stands_in, count
        if stood_in and not self.stands_in:
            self.store.save(records.MATCH + self._snapshot())

    def drop(self) -> None:
        """The match has been left at another console."""
        self._end(LEFT)

    def conclude(self, result: int) -> None:
        """The other console saw the match won, and has gone on to another."""
        assert self.match
        self.match.tell(result)
        self._save_ending(self.match.id, result)

    def cards(self) -> list[list[bytes]]:
        """Of the members of each side of the match in hand."""
        match = self.match
        assert match
        if match.cards is None:
            family = self.store.copy_of_family() if match.setup.has_names else None
            teams = [family.members_of(match.setup, player) if family else [] for player in (0, 1)]
            match.cards = [[person.card() if person else b"" for person in team] for team in teams]
        return match.cards

    def family_so_far(self) -> "Family":
        """A copy of the family table that has the match in hand too, if that is over."""
        from twinplay.match.results import enter

        family = self.store.copy_of_family()
        if self.match:
            enter(family, self.match)
        return family

    def count_the_match(self) -> None:
        """Save the result of the match in hand, if it has one, in the family table."""
        if self.match and self.match.over and self.match.setup.has_names:
            from twinplay.match.results import enter

            if enter(self.store.family, self.match):
                self.store.save_family()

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
        self.store.save(bytes((raw[0] | side * records.SIDE_BIT,)) + raw[1:])
        if move:
            self.played.append(move)
        self.moves_since_snapshot += 1
        if self.moves_since_snapshot >= _MOVES_A_SNAPSHOT and move and was_at_rest:  # when a snapshot is smallest
            self.store.save(records.MATCH + self._snapshot())

    def _is_done_with(self, match_id: bytes, family: "Family | None") -> bool:
        return self.profile.result_of(match_id) is not None or bool(family and family.has_counted(match_id))

    def _replay(self, snapshot: bytes, moves: bytes) -> None:
        try:
            self.match = restore(snapshot)
            for body in fields(moves):
                self.match.apply(body[0] // records.SIDE_BIT, bytes((body[0] & ~records.SIDE_BIT,)) + body[1:])
                self.moves_since_snapshot += 1
        except Refused:
            self.store.make_room()  # keep what made sense, so that later moves do not follow one that did not
        if self.match:
            self._resume(self.match)

    def _resume(self, match: Match) -> None:
        self.match, self.held = match, match.mine.oldest
        result = self.profile.result_of(match.id)
        if result and not match.over:
            match.tell(result)

    def _match_records(self) -> list[bytes]:
        kept = []
        if self.match:
            kept = [secret for secret in self.store.secrets if secret] + [records.MATCH + self._snapshot()]
        return kept + [records.LAST_WON + self.last_won] if self.last_won else kept

    def _snapshot(self) -> bytes:
        assert self.match
        mine, self.moves_since_snapshot = self.match.mine, 0
        return self.match.snapshot(unheld=max(0, mine.count - max(self.held, mine.oldest)))

    def _hold(self, match: Match) -> None:
        old = self.match
        if old and old.id != match.id:
            if old.over and match.setup.is_rematch:
                self.last_won = self._snapshot()
                self.store.save(records.LAST_WON + self.last_won)
            self._let_go(self.parting_result, must_save=False)
        if not match.setup.is_rematch:
            self.last_won = b""
        self.changes += 1
        self.match, self.held, self.behind = match, match.mine.count, False
        self.profile.remember_setup(match.setup, match.seating.you)
        self.store.save(records.MATCH + self._snapshot())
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
        match.is_back = True
        self._resume(match)

    def _seat(self) -> None:
        self.store.put_family_away()
        if self.match:
            self.match.seat(Resources(self.store, self.library, self.random))

    def _let_go(self, result: int, must_save: bool) -> None:
        """A match that this console played alone needs no record of its end if another follows."""
        self.count_the_match()
        match, self.match, self.behind = self.match, None, False
        assert match
        self.changes += 1
        self.played.clear()
        if match.seating.needs_link:
            self._save_ending(match.id, result)
        elif must_save:
            self.store.save(records.END + match.id)

    def _save_ending(self, match_id: bytes, result: int) -> None:
        self.profile.remember_ending(match_id, result)
        self.store.save(records.END + match_id + bytes((result,)))
