"""One console's core. It is stepped with the time, what players do and the bytes received, and gives bytes to send."""

from micropython import const

from twinplay.content.language import ENGLISH
from twinplay.content.text import Messages
from twinplay.director import Director
from twinplay.link.link import LINKED, Link
from twinplay.match.session import Session
from twinplay.rules.move import JOIN
from twinplay.rules.seating import COMPUTER
from twinplay.store.journal import Journal
from twinplay.store.spare import Spare
from twinplay.ui.desk import Desk
from twinplay.ui.input.choosing import input_named
from twinplay.ui.input.repeats import REPEAT_MS, Repeats
from twinplay.ui.page import PAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from twinplay.content.library import Library
    from twinplay.store.spare import SpareFile
    from twinplay.store.store import FamilyHome
    from twinplay.ui.input.events import Event
    from twinplay.ui.page import Page
    from twinplay.ui.scene import Scene

TICKS_MASK = (1 << 29) - 1  # supervisor.ticks_ms wraps here
_REPLY_MS = const(80)  # after which a reply is no longer imminent
_PAINTING_MS = const(60)  # between the computer's looks at whether a page is whole


class Console:
    """`scene` and `page` only read, and keep what they made until it is out of date."""

    def __init__(
        self,
        console_id: int,
        memory: "Any",
        library: "Library",
        random: "Callable[[int], int]",
        now_ms: int,
        spare_file: "SpareFile | None" = None,
        input_name: str = PAD,
        language: str = ENGLISH,
        family_home: "FamilyHome | None" = None,
    ) -> None:
        """It speaks `language` until its players choose another. Given "", a new console asks them to.

        The family table is kept in the spare, unless it is given another home.
        """
        spare = Spare(spare_file, console_id) if spare_file else None
        self.session = Session(Journal(memory, spare), console_id, random, library, family_home or spare)
        self.link = Link(self.session)
        self.desk = Desk(self.session, self.link, Messages(), input_named(input_name), language)
        self.director = Director(self.desk)
        self.repeats = Repeats()
        self.now = 0  # milliseconds since power-on; unlike the ticks, it does not wrap
        # If set, this takes the bytes that a step would give, a few milliseconds sooner: before the screen is chosen.
        self.outlet: Callable[[bytes], object] | None = None
        self.has_put_off_a_move = False  # until the next step
        self.is_painting = False  # a board sets this, and the computer waits to think until the page is whole
        self._ticks = now_ms
        self._idle_until = 0  # a step with no key or byte has nothing to do before then
        self._acted_on: tuple[Any, ...] = ()
        self._acted_at = 0
        self._was_pressed = False  # in the last step
        self._changed = True  # since the screen was chosen
        self._scene: Scene | None = None
        self._page: Page | None = None
        self._page_is_old = False
        self._act()
        self._show()

    @property
    def due(self) -> int:
        """When something next changes by itself, if only that a repeated key would count again."""
        return self.repeats.ends if self.now < self.repeats.ends < self._idle_until else self._idle_until

    @property
    def awaiting(self) -> bool:
        """The other console is about to reply, and a page made now would only hold that up."""
        view = self.director.view
        return self.now < self._acted_at + _REPLY_MS and self.link.status == LINKED and bool(view and view.awaiting)

    @property
    def thinking(self) -> bool:
        match = self.session.match
        return bool(match and match.computer and match.computer.due is not None)

    def step(
        self, now_ms: int, events: "Sequence[Event]", received: bytes | None, made_up: bool = False
    ) -> bytes | None:
        """Events that are `made_up` on a player's behalf are never taken for a double press."""
        now = self.now = self.now + (now_ms - self._ticks & TICKS_MASK)
        self._ticks = now_ms
        if now < self._idle_until and not events and not received:
            return None
        link, director = self.link, self.director
        self.desk.now = now
        if self._was_pressed:  # that step may have been slow, and kept the second half of a double press waiting
            self.repeats.ends = now + REPEAT_MS
        self._was_pressed = bool(events)
        if received:
            invitation = link.agreement.invitation
            link.receive(received, now)
            if link.agreement.invitation and not invitation:
                events = ()  # they were meant for the screen before, and must not answer what nobody has seen
        link.watch(now)
        if self.has_put_off_a_move or self._facts() != self._acted_on:
            self._act()
        for event in events:
            if self._changed:
                self._show()
            page = None if isinstance(event, str) else self.page()
            if made_up or self.repeats.counts(
                event, page, director.screen_number, now, bool(page and director.top.spells)
            ):
                director.take(event, page)
                self._act()
        computer_due = self._let_computer_think()
        if self.outlet and self._has_only_heard_a_move():  # the lights come first, and the next step acknowledges it
            self._show()
            self._idle_until = now
            return None
        to_send = link.transmit(now)
        if to_send and self.outlet:
            self.outlet(to_send)
            to_send = b""
        if self._changed or now >= director.due:
            self._show()
        self._idle_until = now + 1 if events else min(link.due, director.due, computer_due or link.due)
        if self.has_put_off_a_move:
            self._idle_until = now
        return to_send or None

    def refresh(self) -> None:
        """Have the next step make the page anew, after a change to the desk from outside."""
        self._changed, self._idle_until = True, 0

    def use_input(self, name: str, has_hardware: bool = True) -> None:
        """Draw that input's hints from now on. Every input works, whichever's hints are drawn."""
        self.desk.use(input_named(name), has_hardware)
        self.refresh()

    def scene(self) -> "Scene":
        if self._scene is None:
            self._scene = self.director.scene()
        return self._scene

    def page(self) -> "Page":
        if self._page is None or self._page_is_old:
            self._page, self._page_is_old = self.director.page(self._page), False
        return self._page

    def _has_only_heard_a_move(self) -> bool:
        session = self.session
        return bool(session.played and session.match and session.held == session.match.mine.count)

    def _facts(self) -> "tuple[Any, ...]":
        agreement, session = self.link.agreement, self.session
        return (
            session.store.revision,
            session.behind,
            self.link.status,
            agreement.apart,
            agreement.disputed and agreement.hello.flags,
            agreement.choice,
            agreement.invitation,
            agreement.news,
        )

    def _act(self) -> None:
        """Make the moves that the console owes by itself."""
        session, link, match = self.session, self.link, self.session.match
        was_put_off, self.has_put_off_a_move = self.has_put_off_a_move, False
        if match:
            if not match.joined and match.side:
                session.play(JOIN, 0)
            while match.joined and not (session.behind or link.agreement.asking or match.halted):
                if self.outlet and match.keeper.owes_a_slow_move and (not was_put_off or match.keeper.prepare()):
                    self.has_put_off_a_move = True
                    break
                owed = match.keeper.owed_move()
                if not owed:
                    break
                session.play(*owed)
            if match.computer:
                match.computer.follow(COMPUTER in match.turn(), self.now)
        self._acted_on, self._acted_at, self._changed = self._facts(), self.now, True

    def _let_computer_think(self) -> int | None:
        """Gives the time at which it is next to think, if it has a move to make."""
        match, view = self.session.match, self.director.view
        if not (match and match.computer):
            return None
        computer = match.computer
        if self.is_painting and computer.due is not None:
            return max(computer.due, self.now + _PAINTING_MS)
        if computer.due is not None and self.now >= computer.due and not self._changed:
            move = computer.think(self.now, must_wait=bool(view and view.reading))
            if move:
                self.session.play(*move)
                self._act()
        return computer.due

    def _show(self) -> None:
        """Bring the screen, the lights and the sound in line with the match and the time."""
        if self.director.follow(self._changed):
            self._page_is_old = True
        self._changed, self._scene = False, None
