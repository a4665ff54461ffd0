"""Records every move that a console shows, and fails when one is later lost, changed or doubled."""

from dataclasses import dataclass

from twinplay.console import Console
from twinplay.content.library import Library
from twinplay.link.frames import Decoder
from twinplay.link.hello import BOOKMARK
from twinplay.match.match import Match
from twinplay.match.piles import pile_name
from twinplay.registry import name_of
from twinplay.rules.move import unpack_move
from twinplay_host.script.games import robots
from twinplay_host.soak.failures import CRASH, DISAGREE, DOUBLED, LEAK, LOST, SoakFailed
from twinplay_host.soak.meeting_checks import MeetingChecks
from twinplay_host.soak.state import state_of
from twinplay_host.soak.table_checks import TableChecks
from twinplay_host.tiers.core import CoreUnit
from twinplay_host.tiers.local import LocalTable
from twinplay_host.tiers.virtual.flash import FlashWrite

_WORD_PILES = 3


@dataclass(frozen=True)
class Shown:
    """What a console's match came to at the end of one step."""

    at_us: int
    match_id: bytes
    side: int
    cabled: bool
    counts: tuple[int, int]
    chains: tuple[bytes, bytes]
    state: dict[str, object]  # of the rules; empty if no other console should have the same


class MoveChecks:
    """Consoles are known by their ids, since they may be swapped."""

    def __init__(self, table: LocalTable) -> None:
        self.table = table
        self.meetings, self.tables = MeetingChecks(), TableChecks()
        self.shown: dict[int, Shown] = {}  # the latest, for each console
        self.cuts = {"write": 0, "erase": 0}
        self.forfeited: set[bytes] = set()  # matches that went with a console that was replaced
        self._chains: dict[tuple[bytes, int], dict[int, bytes]] = {}  # by match and side, then by count
        self._seated: dict[tuple[bytes, int], set[int]] = {}  # the consoles that have held each side, less the wiped
        self._not_yet_shown: dict[int, Shown] = {}  # worked out, but the step that shows it has not ended
        self._revisions: dict[int, tuple[Console, int]] = {}
        self._worked_us: dict[int, int] = {}
        self._pages: dict[int, object] = {}
        self._replaced: set[bytes] = set()
        self._forked: set[bytes] = set()  # matches that have rightly shown two histories, which no wipe undoes
        table.after_run, table.after_cut = self._after_run, self._after_cut

    def had_stand_in(self, match_id: bytes) -> bool:
        """Two consoles have held one side of that match, so it may rightly have two histories."""
        return match_id in self._forked or any(len(self._seated.get((match_id, side), ())) > 1 for side in (0, 1))

    def lost_a_console(self, match_id: bytes) -> bool:
        return match_id in self._replaced

    def wiped(self, console_id: int) -> None:
        """A replaced console takes with it the moves that only it held."""
        gone = self.shown.pop(console_id, None)
        if gone is None:
            return
        self._replaced.add(gone.match_id)
        self._seated[gone.match_id, gone.side].discard(console_id)
        if not gone.cabled:
            self.forfeited.add(gone.match_id)
        held = max(
            (kept.counts[gone.side] for kept in self.shown.values() if kept.match_id == gone.match_id), default=0
        )
        chains = self._chains[gone.match_id, gone.side]
        for count in [count for count in chains if count > held]:
            del chains[count]

    def check_whole(self, name: str) -> None:
        """That console holds every move of its match that any has shown."""
        console_id = self.table.kits[name].console_id
        self._record_shown(name, console_id)
        shown = self.shown[console_id]
        for side, count in enumerate(shown.counts):
            most = max(self._chains[shown.match_id, side], default=0)
            if count < most and not self.had_stand_in(shown.match_id):
                raise SoakFailed(
                    LOST, f"console {name} ends with {count} of side {side}'s moves, and {most} were shown"
                )

    def check_cable(self, name: str) -> None:
        """Nothing that the console has sent names a bookmark in a word list, which would give its words away."""
        kit = self.table.kits[name]
        sent, checksum = self.table.sent(name), Library(str(kit.drive)).solo_words().checksum
        for pile in (pile_name(checksum, number) for number in range(_WORD_PILES)):
            if pile in sent and any(frame[0] == BOOKMARK and pile in frame for frame in Decoder().feed(sent)):
                raise SoakFailed(LEAK, f"console {name} told its bookmark in the word list")

    def _after_run(self, name: str) -> None:
        unit = self.table.units[name]
        assert isinstance(unit, CoreUnit)
        console, console_id = unit.console, unit.kit.console_id
        self._record_shown(name, console_id)
        self._worked_us[console_id] = unit.worked_us
        self._check_page(console_id, console)
        self.meetings.after_step(name, console, unit.key_heard_us == self.table.now_us)
        earlier = self._revisions.get(console_id)
        if earlier == (console, console.session.store.revision):
            return
        self._revisions[console_id] = (console, console.session.store.revision)
        if earlier and earlier[0] is not console:
            self._check_restart(name, console)
        self.tables.check(name, console_id, unit.report(), console.session.profile)
        match = console.session.match
        if match is None:
            self.shown.pop(console_id, None)
            return
        first, second = match.logs
        self._seated.setdefault((match.id, match.side), set()).add(console_id)
        self._check_own_moves(name, match)
        not_compared = (*robots()[name_of(match.setup.game)].not_compared, "members")  # each console numbers its own
        self._not_yet_shown[console_id] = Shown(
            at_us=unit.worked_us,
            match_id=match.id,
            side=match.side,
            cabled=match.seating.needs_link,
            counts=(first.count, second.count),
            chains=(first.chain, second.chain),
            state=state_of(match.game, not_compared) if match.seating.needs_link and not match.told else {},
        )

    def _check_page(self, console_id: int, console: Console) -> None:
        """Each screen is drawn as it comes up. Drawing it again for every key would double the soak's time."""
        if console.director.top is not self._pages.get(console_id):
            self._pages[console_id] = console.director.top
            if clipped := console.page().clipped:
                raise SoakFailed(CRASH, f"'{clipped[0]}' does not fit the screen")

    def _check_own_moves(self, name: str, match: Match) -> None:
        recent, game = match.mine.recent, robots()[name_of(match.setup.game)]
        if not recent:
            return
        kind = unpack_move(recent[-1]).kind
        if kind in game.once_only and recent[-1] in recent[:-1]:
            raise SoakFailed(DOUBLED, f"console {name} logged one move twice")
        if kind in game.losses and match.id not in self._replaced and not self.had_stand_in(match.id):
            raise SoakFailed(LOST, f"console {name} lost its secret")

    def _check_restart(self, name: str, console: Console) -> None:
        session = console.session
        before, match = self.shown.get(session.console_id), session.match
        if before and not (match and match.id == before.match_id):
            # A set-up or an ending may have been saved in the instant before it would have been shown.
            if not (match or session.profile.result_of(before.match_id) is not None or not before.cabled):
                raise SoakFailed(LOST, f"console {name} started without its match")
        elif before and match and not self.had_stand_in(match.id):
            has_fewer = any(log.count < count for log, count in zip(match.logs, before.counts, strict=True))
            if has_fewer:
                raise SoakFailed(LOST, f"console {name} had shown {before.counts} moves, and started with fewer")

    def _record_shown(self, name: str, console_id: int) -> None:
        shown = self._not_yet_shown.get(console_id)
        if shown is None or shown.at_us > self.table.now_us:
            return
        self.shown[console_id] = self._not_yet_shown.pop(console_id)
        for side, (count, chain) in enumerate(zip(shown.counts, shown.chains, strict=True)):
            known = self._chains.setdefault((shown.match_id, side), {}).setdefault(count, chain)
            if known == chain:
                continue
            if not self.had_stand_in(shown.match_id):
                raise SoakFailed(DISAGREE, f"console {name} shows another history of side {side}'s first {count} moves")
            self._forked.add(shown.match_id)
        for peer in self.shown.values():
            if peer.chains == shown.chains and peer.state and shown.state and peer.state != shown.state:
                names = sorted(
                    name for name in peer.state | shown.state if peer.state.get(name) != shown.state.get(name)
                )
                raise SoakFailed(
                    DISAGREE, f"the consoles hold the same moves, and their rules differ in: {', '.join(names)}"
                )

    def _after_cut(self, name: str, torn: FlashWrite | None) -> None:
        console_id = self.table.kits[name].console_id
        self._record_shown(name, console_id)
        self._not_yet_shown.pop(console_id, None)
        if torn:
            self.cuts["erase" if torn.erases else "write"] += 1
        self.meetings.after_cut(console_id, self._worked_us.get(console_id, 0) > self.table.now_us)
        if torn and not self.table.kits[name].spare.is_drive_whole:
            raise SoakFailed(LOST, f"a power cut damaged the drive of console {name}")
