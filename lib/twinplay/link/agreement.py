"""Acts on what the two consoles are to each other: fetches what is lacking, or has the players asked."""

from micropython import const

from twinplay.link import relation
from twinplay.link.hello import AHEAD, DECLINES, INVITING, KEEP, SPLIT, TAKE, Hello
from twinplay.link.relation import Meeting, relation_of
from twinplay.match.match import restore, setup_in
from twinplay.rules.move import Refused, require
from twinplay.rules.packing import field
from twinplay.rules.setup import name_on
from twinplay.store.profile import ID_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.match.session import Session
    from twinplay.rules.setup import Setup

_HELLOS_TO_DISPUTE = const(2)  # one alone may be stale


def _split_parcel(parcel: bytes) -> tuple[list[list[bytes]], bytes]:
    require(len(parcel) > 2)
    cards, at = [], 2
    for _ in range(parcel[0] + parcel[1]):
        require(at < len(parcel))
        cards.append(parcel[at + 1 : at + 1 + parcel[at]])
        name_on(cards[-1])  # which refuses one that makes no sense
        at += 1 + parcel[at]
    return [cards[: parcel[0]], cards[parcel[0] :]], parcel[at:]


class Agreement:
    def __init__(self, session: "Session", console_id: bytes) -> None:
        self._session = session
        self._console_id = console_id
        self.hello = Hello()  # the latest heard
        self.news = ""  # the name of a message for the players; whoever shows it clears it
        self.reset()

    def reset(self) -> None:
        """Nothing is known of the other console."""
        self.same = False  # the other console holds this match, with a history that fits
        self.apart = False  # it is no part of this match
        self.flags = 0  # what this console's hellos say of that
        self.wants_snapshot = False
        self.invitation: Setup | None = None
        self.cards: list[list[bytes]] = [[], []]  # of the people in the last snapshot that came, by player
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
        meeting = self._meeting()
        found = relation_of(meeting)
        if found is relation.ENDED_THERE:
            self._end_as_told(hello)
            meeting = self._meeting()
            found = relation_of(meeting)
        self.same, self.apart, self._compared = found.same, found.apart, session.changes
        if hello.won or found in (relation.BUSY, relation.TWO_MATCHES):
            self.invitation = None
        if found in (relation.TWO_HISTORIES, relation.ONE_RESULT) and meeting.we_see_a_split:
            self.flags = SPLIT
        else:
            self.flags = AHEAD if found is relation.THEY_BEHIND else DECLINES if self._declined else 0
        session.behind = found is relation.WE_BEHIND
        if found.same:
            assert session.match
            session.hear_of_held(min(hello.held, session.match.mine.count))
            self.wants_snapshot = bool(hello.flags & AHEAD)
        else:
            self.wants_snapshot = found.offered and not self.invitation
        self._differences = min(self._differences + 1, _HELLOS_TO_DISPUTE) if found.disputed else 0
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

    def parcel(self) -> bytes:
        """How many members each player has, their cards, and a snapshot of the match in hand."""
        assert self._session.match
        first, second = self._session.cards()
        cards = b"".join([field(card) for card in first + second])
        return bytes((len(first), len(second))) + cards + self._session.match.snapshot()

    def take_parcel(self, parcel: bytes) -> None:
        session = self._session
        try:
            cards, snapshot = _split_parcel(parcel)
        except Refused:
            return
        if snapshot[:ID_BYTES] != self.hello.match_id or session.changes != self._compared:
            return  # asked for before something changed, there or here
        self.wants_snapshot = False
        try:
            setup = setup_in(snapshot)
        except Refused:
            self.news = "shared.game_missing"
            self._decline()
            return
        if len(cards[0]) > setup.teams[0] or len(cards[1]) > setup.teams[1]:
            return
        self.cards = cards
        is_blank = not session.profile.last_setups
        if self.same or self.disputed or (is_blank and not self.hello.flags & INVITING):
            self._adopt(snapshot)
        else:
            self.invitation, self._offered = setup, snapshot

    def _decline(self) -> None:
        # Not saved as an ending: this console is none of that match's players, and another may yet join it.
        self._declined, self.flags = True, DECLINES

    def _meeting(self) -> Meeting:
        session, hello = self._session, self.hello
        is_done_with = session.profile.result_of(hello.match_id) is not None
        return Meeting(self._console_id, session.match, hello, self._declined or is_done_with or session.journal.newer)

    def _end_as_told(self, hello: Hello) -> None:
        session = self._session
        assert session.match
        if hello.result and session.match.joined:
            session.conclude(hello.result)
        else:
            self.news = "shared.said_no" if hello.flags & DECLINES else "shared.they_left"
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
        self._session.adopt(offered, self.cards)
        self.reset()

    def _follow_choices(self, hello: Hello) -> None:
        theirs = hello.flags & (KEEP | TAKE)
        if theirs == self.choice == TAKE or (theirs == self.choice == KEEP and not self.apart):
            self.choice = KEEP if self._console_id > hello.console_id else TAKE
        elif theirs == TAKE:
            self.choice = KEEP
        # Either player may choose between two histories of their match. Giving up a match is for its own players.
        self.wants_snapshot = theirs == KEEP and (self.choice == TAKE if self.apart else self.choice != KEEP)
