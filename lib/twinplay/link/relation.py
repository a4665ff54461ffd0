"""What two consoles are to each other, worked out from what this one holds and what the other's hello says.

docs/develop/link.md has the same table. Nothing here changes anything: `agreement.py` acts on the answer.
"""

from collections import namedtuple

from twinplay.link.hello import DECLINES, GUEST, INVITING, SPLIT, Hello
from twinplay.match.match import NO_ID, Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from twinplay.match.log import Log

#: same: they hold one match, with histories that fit.  apart: the other console is no part of this one's match.
#: disputed: the players must choose between what they hold.  offered: the other's match can be joined.
Relation = namedtuple("Relation", ("name", "same", "apart", "disputed", "offered"))


def _relation(
    name: str, same: bool = False, apart: bool = False, disputed: bool = False, offered: bool = False
) -> Relation:
    return Relation(name, same, apart, disputed, offered)


ENDED_THERE = _relation("ended there")
TWO_RESULTS = _relation("two results", disputed=True)
ONE_SEAT = _relation("one seat", apart=True)
ONE_RESULT = _relation("one result")
TWO_HISTORIES = _relation("two histories", disputed=True)
WE_BEHIND = _relation("we are behind", same=True)
THEY_BEHIND = _relation("they are behind", same=True)
IN_STEP = _relation("in step", same=True)
STRANGERS = _relation("strangers", apart=True)
BOTH_INVITING = _relation("both inviting", apart=True)
INVITED = _relation("invited", apart=True, offered=True)
EMPTY_SEAT = _relation("empty seat", apart=True, offered=True)
TWO_MATCHES = _relation("two matches", apart=True, disputed=True)
BUSY = _relation("busy", apart=True)


class Meeting:
    """The facts that the table asks about."""

    def __init__(self, console_id: bytes, match: Match | None, hello: Hello, refuses_theirs: bool) -> None:
        """`refuses_theirs`: this console has declined the other's match, or is done with it, or can save nothing."""
        self.we_play = bool(match and not match.over)
        self.we_invite = bool(match and not match.joined)
        self.we_need_them = bool(match and match.joined and match.seating.needs_link)
        self.our_id_is_higher = console_id > hello.console_id
        self.they_invite = bool(hello.flags & INVITING)
        self.they_offer_a_match = hello.match_id != NO_ID and not hello.won and not refuses_theirs
        # To decline a match ends it only if nobody has joined it.
        is_named = bool(match and match.id == hello.ended_id)
        self.they_ended_ours = self.we_play and is_named and (self.we_invite or not hello.flags & DECLINES)
        self.share_a_match = self.we_see_a_split = False
        if match and match.id == hello.match_id:
            self._compare(match, hello)

    def _compare(self, match: Match, hello: Hello) -> None:
        self.share_a_match = True
        self.both_finished = match.over and bool(hello.won)
        self.results_differ = self.both_finished and hello.won != match.result
        self.share_a_seat = match.told or bool(hello.flags & GUEST) == bool(match.side)
        self.we_lost_moves = hello.held > match.mine.count
        self.they_lost_moves = hello.made < match.theirs.count or hello.held < match.mine.oldest
        they_hold_more = self.we_lost_moves or hello.made > match.theirs.count
        self.we_see_a_split = (
            _is_another_beginning(match.mine, hello.held, hello.held_chain)
            or _is_another_beginning(match.theirs, hello.made, hello.made_chain)
            or (they_hold_more and (self.they_lost_moves or match.over))  # nothing follows a win
        )
        self.histories_differ = self.we_see_a_split or bool(hello.flags & SPLIT)


def _is_another_beginning(log: "Log", count: int, chain: bytes) -> bool:
    """Only the console that holds more of a log can tell."""
    return log.chain_at(count)[:2] not in (b"", chain)


# The first row that holds is the answer.
_TABLE: "tuple[tuple[Relation, Callable[[Meeting], bool]], ...]" = (
    (ENDED_THERE,   lambda it: it.they_ended_ours),
    (TWO_RESULTS,   lambda it: it.share_a_match and it.results_differ),
    (ONE_SEAT,      lambda it: it.share_a_match and it.share_a_seat),
    (ONE_RESULT,    lambda it: it.share_a_match and it.histories_differ and it.both_finished),
    (TWO_HISTORIES, lambda it: it.share_a_match and it.histories_differ),
    (WE_BEHIND,     lambda it: it.share_a_match and it.we_lost_moves),
    (THEY_BEHIND,   lambda it: it.share_a_match and it.they_lost_moves),
    (IN_STEP,       lambda it: it.share_a_match),
    (STRANGERS,     lambda it: not it.they_offer_a_match),
    (BOTH_INVITING, lambda it: it.they_invite and it.we_invite and it.our_id_is_higher),
    (INVITED,       lambda it: it.they_invite),
    (EMPTY_SEAT,    lambda it: not it.we_play),
    (TWO_MATCHES,   lambda it: it.we_need_them),
)  # fmt: skip


def relation_of(meeting: Meeting) -> Relation:
    for relation, holds in _TABLE:
        if holds(meeting):
            return relation
    return BUSY
