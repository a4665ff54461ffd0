"""Compares the other console's hello with what this one holds, and decides what is to be done about a difference."""

from twinplay.link.hello import AHEAD, DECLINES, GUEST, INVITING, KEEP, SPLIT, TAKE, Hello
from twinplay.match.match import NO_ID, Match, restore, setup_in
from twinplay.rules.move import Refused
from twinplay.store.profile import ID_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.match.session import Session
    from twinplay.rules.setup import Setup

_HELLOS_TO_DISPUTE = 2  # one alone may be stale


class Agreement:
    def __init__(self, session: "Session", console_id: bytes) -> None:
        self._session = session
        self._console_id = console_id
        self.hello = Hello()  # the latest heard
        self.notice = ""  # the name of a message for the players; whoever shows it clears it
        self.reset()

    def reset(self) -> None:
        """Nothing is known of the other console."""
        self.same = False  # it holds this match, with a history that fits
        self.apart = False  # it is no part of this match
        self.flags = 0  # what this console's hellos say of that
        self.wants_snapshot = False
        self.invitation: Setup | None = None
        self.choice = 0  # KEEP or TAKE
        self._offered = b""
        self._declined = False
        self._compared = -1  # the session's `changes` at the last hello
        self._differences = 0
        self._session.behind = False

    @property
    def disputed(self) -> bool:
        """The consoles hold different matches, or different histories of one, and the players must choose."""
        return self._differences >= _HELLOS_TO_DISPUTE and self._compared == self._session.changes

    @property
    def asking(self) -> bool:
        """A console that has chosen to keep its own match goes on with it, whatever the other chooses."""
        return self.disputed and not (self.apart and self.choice == KEEP)

    def hear(self, hello: Hello) -> None:
        session, last = self._session, self.hello
        if hello.console_id != last.console_id or hello.match_id != last.match_id:
            self.reset()  # what was chosen or declined was about another console or match
        elif self._compared != session.changes:
            self._differences = self.choice = 0  # those were about the match that was here before
        self.hello = hello
        self.same = self.apart = self.wants_snapshot = session.behind = False
        self.flags = DECLINES * self._declined
        self._hear_ending(hello)
        match, differs = session.match, False
        if hello.won:
            self.invitation = None
        if not match or match.id != hello.match_id:
            self.apart = True
            differs = self._compare_matches(hello)
        elif match.over and hello.won and hello.won != match.result:
            differs = True  # whichever sides they have, and however little of their histories can be compared
        elif match.told or bool(hello.flags & GUEST) == bool(match.side):
            self.apart = True  # one of these two stood in for the other
        else:
            differs = self._compare_histories(match, hello) and not (match.over and hello.won)
        self._compared = session.changes
        self._differences = min(self._differences + 1, _HELLOS_TO_DISPUTE) if differs else 0
        if self.disputed:
            self._follow_choices(hello)
        else:
            self.choice = 0

    def answer_invitation(self, accepted: bool) -> None:
        offered, self._offered, self.invitation = self._offered, b"", None
        if accepted:
            self._adopt(offered)
        else:
            self._decline()

    def choose(self, keep: bool) -> None:
        self.choice = KEEP if keep else TAKE

    def take_snapshot(self, snapshot: bytes) -> None:
        session = self._session
        if snapshot[:ID_BYTES] != self.hello.match_id or session.changes != self._compared:
            return  # asked for before something changed, there or here
        self.wants_snapshot = False
        try:
            setup = setup_in(snapshot)
        except Refused:
            self.notice = "shared.game_missing"
            self._decline()
            return
        is_blank = not session.profile.last_setups
        if self.same or self.disputed or (is_blank and not self.hello.flags & INVITING):
            self._adopt(snapshot)
        else:
            self.invitation, self._offered = setup, snapshot

    def _decline(self) -> None:
        # Not saved as an ending: this console is none of that match's players, and another may yet join it.
        self._declined, self.flags = True, DECLINES

    def _hear_ending(self, hello: Hello) -> None:
        session = self._session
        match = session.match
        if not match or match.id != hello.ended_id or match.over or (hello.flags & DECLINES and match.joined):
            return
        if hello.result and match.joined:
            session.conclude(hello.result)
        else:
            self.notice = "shared.said_no" if hello.flags & DECLINES else "shared.they_left"
            session.drop()

    def _adopt(self, snapshot: bytes) -> None:
        match = self._session.match
        own = match if match and snapshot.startswith(match.id) else None  # this console's copy of the same match
        try:
            offered = restore(snapshot, from_peer=True, as_side=own.side if own else None)
        except Refused:
            return
        if not own:
            if offered.over:
                return
            offered.stands_in = offered.joined
        else:
            gains = [offered.logs[side].count - own.logs[side].count for side in (0, 1)]
            if not self.disputed and (min(gains) < 0 or not any(gains)):
                return  # a stale snapshot
            if own.over and self.hello.won and not offered.over:
                offered.tell(self.hello.won)  # the other console was only told its result
            offered.stands_in = own.stands_in
        self._session.adopt(offered)
        self.reset()

    def _compare_histories(self, match: Match, hello: Hello) -> bool:
        mine, theirs = match.mine, match.theirs
        ahead = hello.made < theirs.count or hello.held < mine.oldest
        has_less = hello.made > theirs.count or hello.held > mine.count
        # For each log, the console that holds more of it can tell whether the other holds its beginning.
        if (
            mine.chain_at(hello.held)[:2] not in (b"", hello.held_chain)
            or theirs.chain_at(hello.made)[:2] not in (b"", hello.made_chain)
            or (has_less and (ahead or match.over))  # nothing follows a win
        ):
            self.flags = SPLIT
            return True
        if hello.flags & SPLIT:
            return True
        self.same = True
        self.flags = AHEAD if ahead else 0
        self.wants_snapshot = bool(hello.flags & AHEAD)
        self._session.behind = hello.held > mine.count
        self._session.held = min(hello.held, mine.count)
        return False

    def _compare_matches(self, hello: Hello) -> bool:
        session = self._session
        match = session.match
        is_done_with = self._declined or hello.won or session.profile.result_of(hello.match_id) is not None
        if hello.match_id == NO_ID or is_done_with or session.journal.newer:
            return False
        if hello.flags & INVITING:
            if match and not match.joined and self._console_id > hello.console_id:
                return False  # of two invitations at once, only one is shown
        elif match and not match.over:
            self.invitation = None
            return match.joined and match.seating.needs_link
        self.wants_snapshot = not self.invitation
        return False

    def _follow_choices(self, hello: Hello) -> None:
        theirs = hello.flags & (KEEP | TAKE)
        if theirs == self.choice == TAKE or (theirs == self.choice == KEEP and not self.apart):
            self.choice = KEEP if self._console_id > hello.console_id else TAKE
        elif theirs == TAKE:
            self.choice = KEEP
        # Either player may choose between two histories of their match. Giving up a match is for its own players.
        self.wants_snapshot = theirs == KEEP and (self.choice == TAKE if self.apart else self.choice != KEEP)
