"""The conversation on the cable: heartbeats, moves sent until they are held, and parcels on request."""

import struct

from micropython import const

from twinplay.link import hello
from twinplay.link.agreement import Agreement
from twinplay.link.frames import Decoder, encode
from twinplay.link.hello import Hello
from twinplay.link.parcel import SNAPSHOT, Fetch, pieces
from twinplay.rules.move import Refused
from twinplay.store.profile import PLACE_BYTES, STOOD_DOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from twinplay.match.session import Session

_HEARTBEAT_MS = const(200)
_NOISY_HEARTBEAT_MS = const(15)
_RESEND_MS = const(10)
_CALM_RESEND_MS = const(50)  # on a clean wire: a board takes 25 ms to reply, and repeats would only slow it
_SILENCE_MS = const(700)  # without a hello, after which the other console counts as gone
_ONE_WAY_MS = const(450)  # for which a console just found must not hear this one, before the cable gets the blame
_CALM_MS = const(1000)  # without damage, after which the wire counts as clean
_BOOKMARK_MS = const(2000)  # in a match; outside one, bookmarks go with every heartbeat
_BOOKMARKS_BYTES = 3 * PLACE_BYTES  # in a frame
_TOLD_BYTES = (
    4 * _BOOKMARKS_BYTES
)  # only the latest are told, so that two full lists cannot push each other out for ever
_MOVES_A_BURST = const(3)
_MOST_UNANSWERED = const(50)  # requests, after which the other console seems not to have what is asked for

ALONE, LINKED, ONE_WAY, LOOPED, PEER_OLDER, PEER_NEWER = 0, 1, 2, 3, 4, 5


class Link:
    """Times are milliseconds since power-on."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._id = struct.pack(">I", session.console_id)
        self.agreement = Agreement(session, self._id)
        self.status = ALONE
        self.due = 0
        self._decoder = Decoder()
        self._hears = False  # a console that speaks this version has been heard lately
        self._heard_at = self._found_at = self._calm_at = 0
        self._moves_at = 0  # when moves were last sent
        self._hello_at = self._want_at = self._bookmark_at = 0  # when each is next to be sent
        self._said: tuple[Any, ...] = ()  # what the last hello sent was made from
        self._hello = self._routine = b""  # that hello, and one heard that would change nothing if heard again
        self._routine_revision = 0
        self._sent = 0  # how far into this console's log the last burst went
        self._fetch: Fetch | None = None
        self._request = b""
        self._told, self._told_from = b"", 0  # the bookmarks last told, and where in them the next frame starts

    def receive(self, data: bytes, now: int) -> None:
        damaged = self._decoder.damaged
        for payload in self._decoder.feed(data):
            kind = payload[0]
            if kind == hello.HELLO:
                self._take_hello(payload, now)
            elif not self._hears:
                pass
            elif kind == hello.MOVE:
                self._take_move(payload, now)
            elif kind == hello.WANT:
                self._request = payload
            elif kind == hello.PIECE and self._fetch:
                self._take_piece(self._fetch, payload)
            elif kind == hello.BOOKMARK:
                for start in range(1, len(payload), PLACE_BYTES):
                    self._session.store.keep_bookmark(payload[start : start + PLACE_BYTES])
        if self._decoder.damaged != damaged:
            self._calm_at = now + _CALM_MS

    def watch(self, now: int) -> None:
        if now - self._heard_at >= _SILENCE_MS and (self._hears or self.status != ALONE):
            self._lose(ALONE)

    def transmit(self, now: int) -> bytes:
        """The bytes to send now. Sets `due`, the time by which to come back."""
        self.due = now + _HEARTBEAT_MS
        out = self._moves(now)
        if out:
            self.due = now + 1  # the hello follows a step later, so that it does not hold the move up
        else:
            out = self._heartbeat(now)
        if self._hears:
            out += self._parcels(now)
            self.due = min(self.due, self._heard_at + _SILENCE_MS)
        return out

    def _lose(self, status: int) -> None:
        self.status, self._hears, self._fetch, self._routine = status, False, None, b""
        self.agreement.reset()

    def _take_hello(self, payload: bytes, now: int) -> None:
        if len(payload) < 6 or (payload[1] == hello.PROTOCOL_VERSION and len(payload) != hello.HELLO_BYTES):
            return
        self._heard_at = now
        if payload == self._routine and self._routine_revision == self._session.store.revision:
            return
        self._routine = b""
        if payload[1] != hello.PROTOCOL_VERSION:
            self._lose(PEER_NEWER if payload[1] > hello.PROTOCOL_VERSION else PEER_OLDER)
            return
        heard = Hello(payload)
        if heard.console_id == self._id:
            self._lose(LOOPED)
            return
        if heard.flags & hello.HEARS:
            self.status = LINKED
        elif not self._hears:
            self.status, self._found_at = ALONE, now  # it has had no time to hear this one yet
        elif self.status == LINKED or now - self._found_at >= _ONE_WAY_MS:
            self._hello_at = now if self.status == LINKED else self._hello_at
            self.status = ONE_WAY
        if heard.console_id != self.agreement.hello.console_id or not self._hears:
            self._told = b""
        self._hears, same = True, self.agreement.same
        self.agreement.hear(heard)
        if self.agreement.same and not same:
            self._hello_at = now  # it holds its moves back until it has heard as much
        if self.status == LINKED and self.agreement.same and not heard.flags & hello.AHEAD:
            self._routine, self._routine_revision = payload, self._session.store.revision

    def _take_move(self, payload: bytes, now: int) -> None:
        session = self._session
        match = session.match
        self._hello_at = min(self._hello_at, now)  # a repeat means that the last acknowledgement was lost
        if not (match and self.agreement.same and len(payload) > 7 and payload[1:5] == match.theirs.chain):
            return
        held = payload[5] | payload[6] << 8
        if held <= match.mine.count:
            try:
                session.apply(1 - match.side, payload[7:])
            except Refused:
                return
            session.held = held

    def _take_piece(self, fetch: Fetch, payload: bytes) -> None:
        contents = fetch.take(payload)
        if contents and fetch.subject == self._subject_wanted():
            if fetch.subject == SNAPSHOT:
                self.agreement.take_parcel(contents)
            elif self._session.match:
                self._session.match.keeper.take_parcel(contents)
                self._session.store.revision += 1

    def _moves(self, now: int) -> bytes:
        match, held = self._session.match, self._session.held
        if not (match and self.agreement.same and match.mine.oldest <= held < match.mine.count):
            return b""
        mine = match.mine
        end = min(mine.count, held + _MOVES_A_BURST)
        out = b""
        resend_ms = _RESEND_MS if self._is_noisy(now) else _CALM_RESEND_MS
        is_late = now >= self._moves_at + resend_ms
        if is_late or end != self._sent:
            acknowledged = struct.pack("<H", match.theirs.count)
            for count in range(held if is_late else max(held, self._sent), end):
                move = mine.recent[count - mine.oldest]
                out += encode(bytes((hello.MOVE,)) + mine.chain_at(count) + acknowledged + move)
            self._sent, self._moves_at = end, now
        self.due = min(self.due, self._moves_at + resend_ms)
        return out

    def _is_noisy(self, now: int) -> bool:
        return now < self._calm_at or bool(self._hears and self.agreement.hello.flags & hello.NOISY)

    def _heartbeat(self, now: int) -> bytes:
        flags = self.agreement.flags | self.agreement.choice
        flags |= hello.HEARS * self._hears | hello.NOISY * (now < self._calm_at)
        said = (self._session.store.revision, flags, self.agreement.hello.match_id)
        out = b""
        if now >= self._hello_at or said != self._said:
            if said != self._said:
                self._said, self._hello = said, encode(self._compose_hello(flags).pack())
            out, self._hello_at = self._hello, now + (_NOISY_HEARTBEAT_MS if self._is_noisy(now) else _HEARTBEAT_MS)
            if self.status == LINKED:
                out += self._bookmarks(now)
        self.due = min(self.due, self._hello_at)
        return out

    def _bookmarks(self, now: int) -> bytes:
        """How far this console has got in its decks: at once on a change, and then round and round."""
        bookmarks, match = self._session.profile.bookmarks.packed, self._session.match
        if bookmarks is not self._told:
            self._told, self._told_from = bookmarks, 0
        elif now < self._bookmark_at:
            return b""
        start, end = self._told_from, self._told_from + _BOOKMARKS_BYTES
        self._told_from = end if end < min(len(bookmarks), _TOLD_BYTES) else 0
        self._bookmark_at = now + (_BOOKMARK_MS if match and match.joined else _HEARTBEAT_MS)
        return encode(bytes((hello.BOOKMARK,)) + bookmarks[start:end]) if bookmarks else b""

    def _compose_hello(self, flags: int) -> Hello:
        ours, match, theirs = Hello(), self._session.match, self.agreement.hello.match_id
        ours.console_id = self._id
        result = self._session.profile.result_of(theirs)
        if result == STOOD_DOWN:
            result, flags = None, flags | hello.DECLINES  # which is no news for the match's own players
        if result is not None or flags & hello.DECLINES:
            ours.ended_id, ours.result = theirs, result or 0
        if match and match.seating.needs_link:
            flags |= hello.GUEST * match.side | hello.INVITING * (not match.joined)
            ours.match_id, ours.won = match.id, match.result
            ours.made, ours.made_chain = match.mine.count, match.mine.chain
            ours.held, ours.held_chain = match.theirs.count, match.theirs.chain
        ours.flags = flags
        return ours

    def _subject_wanted(self) -> int:
        if self.agreement.wants_snapshot:
            return SNAPSHOT
        match = self._session.match
        return match.keeper.wanted if match and self.agreement.same else 0

    def _parcels(self, now: int) -> bytes:
        out, request, self._request = b"", self._request, b""
        match = self._session.match
        if len(request) > 2 and match and match.seating.needs_link:
            contents = self.agreement.parcel() if request[1] == SNAPSHOT else match.keeper.parcel(request[1])
            if contents:
                out = pieces(request, contents)
        subject = self._subject_wanted()
        if not subject:
            self._fetch = None
            return out
        if not self._fetch or self._fetch.subject != subject:
            self._fetch = Fetch(subject)
        if now >= self._want_at:
            self._want_at = now + (_RESEND_MS if self._fetch.unanswered < _MOST_UNANSWERED else _HEARTBEAT_MS)
            out += self._fetch.request()
        self.due = min(self.due, self._want_at)
        return out
