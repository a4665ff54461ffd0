"""Plays a script's lines at a table, and lets time run after each as docs/develop/scripts.md describes."""

import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from twinplay_host.errors import BadInput, CheckFailed
from twinplay_host.script import faults, lobby
from twinplay_host.script.games import NotPlayed, robots
from twinplay_host.script.lines import (
    Action,
    Attempt,
    Fixture,
    Later,
    MoveLine,
    Presses,
    Rematch,
    SetUpLine,
    Start,
    Tear,
    TournamentLine,
    Try,
    parse,
)
from twinplay_host.script.look import look_at, other
from twinplay_host.script.robot import CABLED_MODES, OVERLAYS, ConsoleRobot, PowerLost
from twinplay_host.script.state import (
    are_strangers,
    awaits_its_seat,
    is_agreed,
    is_connected,
    is_left_behind,
    is_moving,
    is_playing,
    waits_for_mc,
)
from twinplay_host.tiers.interface import NAMES, POLL_US, Table

if TYPE_CHECKING:
    from twinplay.ui.input.events import Event

STALL_US = 60_000_000
CATCH_UP_US = 10_000_000  # given to consoles that have just been joined, before a move counts as not open
HEARING_US = 500_000  # after which each has heard what the other holds
AFTER_PRESS_US = 100_000


@dataclass(frozen=True)
class _MoveOnItsWay:
    console: str  # at which it was made
    moves_before: int  # of that console
    pressed_us: int


class ScriptPlayer:
    def __init__(self, table: Table, drive: Path, seed: int = 0) -> None:
        self.table = table
        self.robot = ConsoleRobot(table, drive)
        self.lag_ms: int | None = None
        self.presses: int | None = None  # that the last move took
        self.moves = 0  # that the robot has made
        self.mover = NAMES[0]  # the console at which it made the last
        self.last_refusal = ""  # why the latest `try` to fail did so
        self._rng = random.Random(f"{seed} junk")
        self._later: list[Later] = []
        self._lagging: _MoveOnItsWay | None = None
        self._mc_owes = self._has_just_moved = self._has_just_waited = False

    def start(self) -> None:
        """Power both consoles up and wait for their link."""
        for name in NAMES:
            self.table.switch_on(name)
        self._until(lambda: all(self.table.booted(name) for name in NAMES), "start")
        self._until(lambda: all(self.table.report(name)["linked"] for name in NAMES), "link up")
        self._catch_up()
        self._until_drawn()

    def look(self) -> dict[str, Any]:
        self._see_the_outcome()
        return {"lag_ms": self.lag_ms, "presses": self.presses, **{name: look_at(self.table, name) for name in NAMES}}

    def play(self, text: str) -> dict[str, Any] | None:
        """Carry out one line. Gives what a `look` line sees."""
        line = parse(text)
        if line is not None and not (isinstance(line, Action) and line.verb in ("look", "shot")):
            self._has_just_moved, self._has_just_waited = False, isinstance(line, Action) and line.verb == "wait"
        if isinstance(line, Presses):
            self._press(line.console, line.events)
        elif isinstance(line, Later):
            self._later.append(line)
        elif isinstance(line, Tear):
            faults.arm_tear(self.table, line)
        elif isinstance(line, Action):
            if line.verb == "look":
                return self.look()
            self._act(line)
        elif line is not None:
            self._attempt(line.move if isinstance(line, Try) else line, may_fail=isinstance(line, Try))
        return None

    def _attempt(self, move: Attempt, may_fail: bool) -> None:
        try:
            if not isinstance(move, MoveLine):
                self._set_up(move)
            else:
                if not may_fail:
                    self._catch_up()
                self._move(move)
        except PowerLost:
            pass
        except NotPlayed as refusal:
            if not may_fail:
                raise
            self.last_refusal = str(refusal)
            if isinstance(move, MoveLine):
                self._carry_out_later(self.table.now_us)

    def _act(self, action: Action) -> None:
        table, name = self.table, action.console or ""
        if action.verb == "wait":
            self._wait(round(action.number * 1000))
        elif action.verb == "again":
            self.robot.press_again(name)
            self._until_drawn()
        elif action.verb == "on":
            if not table.is_on(name):  # one that is on may be in its self-test, which would never end
                table.switch_on(name)
                self._until(lambda: table.booted(name) or not table.is_on(name), "start")
            self._until_drawn()
        elif action.verb == "shot":
            self._shot(Path(action.words[0]))
        elif action.verb == "tap":
            _with_its_folder(Path(action.words[0])).write_bytes(b"".join(table.sent(name) for name in NAMES))
        else:
            faults.carry_out(table, action, self._rng)

    def _press(self, name: str, events: "list[Event]") -> None:
        with suppress(PowerLost):  # a console that is off hears nothing
            for event in events:
                self.robot.sit_out_pause(name)
                while self.robot.would_repeat(name, event):
                    self.table.tick()
                    self._watch(helping=False)
                self.robot.press(name, event)
        self._wait(AFTER_PRESS_US)
        self._until_drawn()

    def _shot(self, path: Path) -> None:
        from twinplay_host.picture.consoles import draw_table  # Pillow is slow to load

        if any(self.table.is_on(name) and self.table.parts(name) is None for name in NAMES):
            raise BadInput("'shot' needs the drivers: leave out --fast")
        self._see_the_outcome()
        self._until_drawn()
        while not self._has_just_waited and any(is_moving(self.table, name) for name in NAMES):
            self._wait(AFTER_PRESS_US)
        draw_table(self.table).save(_with_its_folder(path), "PNG")

    def _set_up(self, setup: Start | TournamentLine) -> None:
        table, robot, (host, guest) = self.table, self.robot, NAMES
        if not table.is_on(host):
            raise NotPlayed(f"console {host} is off")
        if not table.booted(host):
            raise NotPlayed(f"console {host} is in its self-test")
        if isinstance(setup, TournamentLine):
            lobby.begin_tournament(robot, host, setup)
            self._until_drawn()
            return
        mode = setup.mode if isinstance(setup, SetUpLine) else robot.read(host).get("mode")
        if isinstance(setup, Fixture):  # the console chooses by whether it hears the other
            self._until(lambda: not table.is_on(host) or table.report(host)["linked"] == is_connected(table), "link up")
            mode = "linked" if is_connected(table) else "shared"
        if mode in CABLED_MODES and not is_connected(table):
            raise NotPlayed("a set-up for two consoles needs the link")
        self._catch_up()
        report = robot.read(host)
        left = None if report.get("stands_in") else report["match"]  # a stand-in's leaving ends nothing
        self.lag_ms, self.presses, self._lagging, self._mc_owes = None, None, None, False
        deadline_us = table.now_us + STALL_US
        while not self._begin(setup, mode in CABLED_MODES, deadline_us):
            self._check(deadline_us, "agree on the set-up")
        while left and is_connected(table) and is_playing(table, guest, left):
            self._check(deadline_us, "agree on the set-up")
            table.tick()
        self._settle(host)
        deadline_us = table.now_us + CATCH_UP_US
        while mode in CABLED_MODES and awaits_its_seat(table, guest) and table.now_us < deadline_us:
            self._tick()

    def _begin(self, setup: Start, cabled: bool, deadline_us: int) -> bool:
        """One attempt. The link may drop at the last key, or the guest may know the new id as an ended match's."""
        robot, (host, guest) = self.robot, NAMES
        if isinstance(setup, SetUpLine):
            lobby.set_up(robot, host, setup)
        elif isinstance(setup, Fixture):
            lobby.reach_the_standings(robot, host)
        else:
            robot.reach_the_end(host)
        robot.wait_until_calm(host)
        if cabled:
            self._until(lambda: robot.read(host)["linked"] or not self.table.is_on(guest), "link up", deadline_us)
            if not self.table.is_on(guest):
                raise NotPlayed(f"console {guest} lost its power, and a match on two consoles needs the link")
        before = robot.read(host)
        if before["view"] not in ("setup", "result", "standings"):
            return False
        robot.give(host, "#")
        after = robot.read(host)
        match = after["match"]
        if isinstance(setup, Rematch) and match == before["match"] and after["linked"] >= cabled:
            raise NotPlayed(f"refused: {after['alert']}")
        if match in (None, before["match"]) or after["side"] or after["joined"] == cabled:
            return False
        while cabled and robot.read(guest)["match"] != match:
            self._check(deadline_us, "agree on the set-up")
            if robot.read(host)["match"] != match:
                return False
            if robot.read(host)["view"] == "invitation":  # the guest has one of its own out
                robot.clear_the_way(host, "*")
            elif robot.read(guest)["view"] in ("invitation", "forget", *OVERLAYS) or robot.read(guest)["invited"]:
                robot.clear_the_way(guest, "#")
            self.table.tick()
        return True

    def _move(self, move: MoveLine) -> None:
        table, robot = self.table, self.robot
        try:
            console, player = robot.seat(move)
            report, last, presses = robot.prepare(move, console, player)
        except NotPlayed:
            if not self._catch_up():
                raise
            console, player = robot.seat(move)
            report, last, presses = robot.prepare(move, console, player)
        count, game = report["moves"][report["side"]], robots()[report["game"]]
        mc_follows = report["mode"] == "mc" and game.verbs[move.verb].mc_follows
        if mc_follows:
            robot.wait_until_calm(other(console))  # now, so that the wait is no part of the move's lag
        presses -= robot.presses
        robot.press(console, last)
        if table.is_on(console):
            robot.give(console, game.confirmation(table.report(console)))
        presses += robot.presses
        earlier = self.lag_ms, self._lagging, self._mc_owes
        self.lag_ms, self._lagging = None, _MoveOnItsWay(console, count, table.now_us)
        self._mc_owes = mc_follows
        self._carry_out_later(table.now_us)
        after = robot.read(console)
        if after["match"] == report["match"] and after["moves"][report["side"]] == count:
            self.lag_ms, self._lagging, self._mc_owes = earlier
            raise NotPlayed(f"refused: {after['alert']}")
        self.moves, self.mover, self.presses = self.moves + 1, console, presses
        self._settle(console)
        self._read_overtaken_results()
        self._has_just_moved = True

    def _read_overtaken_results(self) -> None:
        """A result stays up until it is read. Once the match has gone on, the robot reads it for that player."""
        for name in NAMES:
            with suppress(PowerLost):
                while self.table.booted(name) and is_left_behind(self.robot.read(name)):
                    self.robot.clear_the_way(name, "#")
                    self._tick()

    def _see_the_outcome(self) -> None:
        """A look straight after a move waits for any pause to end."""
        if self._has_just_moved:
            self._has_just_moved = False
            if any([self.robot.sit_out_pause(name) for name in NAMES]):
                self._until_drawn()  # the lights follow the pause's end

    def _carry_out_later(self, since_us: int) -> None:
        later, self._later = sorted(self._later, key=lambda line: line.delay_ms), []
        for line in later:
            self._wait(since_us + round(line.delay_ms * 1000) - self.table.now_us, helping=False)
            faults.carry_out(self.table, line.fault, self._rng)

    def _tick(self) -> None:
        self.table.tick()
        self._watch()

    def _watch(self, helping: bool = True) -> None:
        """Note when the last move has reached every console, and press the MC's key once it is called for."""
        table = self.table
        if helping and self._mc_owes:
            self._press_for_mc()
        if (move := self._lagging) and not self._mc_owes and is_agreed(table, move.console):
            report, self._lagging = table.report(move.console), None
            if report["match"] and report["moves"][report["side"]] > move.moves_before:
                self.lag_ms = round((table.now_us - move.pressed_us) / 1000)

    def _press_for_mc(self) -> None:
        reports = {name: self.table.report(name) for name in NAMES if self.table.booted(name)}
        waiting = {report["side"]: name for name, report in reports.items() if waits_for_mc(report)}
        if 0 in waiting and not self.table.busy(waiting[0]) and reports[waiting[0]]["view"] != "dispute":
            with suppress(PowerLost):
                self.robot.clear_the_way(waiting[0], "#")
        elif not waiting and len(reports) == len(NAMES):
            self._mc_owes = False

    def _settle(self, console: str) -> None:
        """Run until the match is the same wherever it can be, and the computer has had its turn."""
        table = self.table
        deadline_us = table.now_us + STALL_US
        self._watch()
        while table.is_on(console):
            report = table.report(console)
            if not report["match"] or (
                report["mode"] in CABLED_MODES and (not is_connected(table) or are_strangers(table))
            ):
                self._until_drawn()
                return
            if not (report["thinking"] or self._mc_owes) and is_agreed(table, console):
                return
            self._check(deadline_us, "agree")
            self._let_the_computer_move(console)
            self._tick()

    def _let_the_computer_move(self, console: str) -> None:
        """It waits until the last result has been read."""
        report = self.table.report(console) if self.table.booted(console) else {}
        if report.get("thinking") and report["reading"]:
            self.robot.clear_the_way(console, "#")

    def _catch_up(self) -> bool:
        """Give consoles that have just been joined or started time to agree. Says whether they needed any."""
        table, start_us = self.table, self.table.now_us
        while table.now_us - start_us < CATCH_UP_US and self._unsettled(start_us):
            for name in NAMES:
                self._let_the_computer_move(name)
            self._tick()
        return table.now_us > start_us

    def _unsettled(self, since_us: int) -> bool:
        table = self.table
        reports = [table.report(name) for name in NAMES if table.booted(name)]
        if any(report["view"] in ("dispute", "invitation", "newer") for report in reports):
            return False
        if any(report.get("thinking") for report in reports):
            return True
        if self.table.now_us - since_us > HEARING_US and are_strangers(table):
            return False
        cabled = [report for report in reports if report.get("mode") in CABLED_MODES and report["winner"] is None]
        return (
            is_connected(table)
            and bool(cabled)
            and (self._mc_owes or not all(is_agreed(table, name) for name in NAMES))
        )

    def _wait(self, microseconds: int, helping: bool = True) -> None:
        table = self.table
        end_us = table.now_us + microseconds
        watch_until_us = min(end_us, table.now_us + STALL_US)
        while (self._lagging or self._mc_owes) and table.now_us < watch_until_us:
            table.advance(min(POLL_US if is_connected(table) else 20 * POLL_US, end_us - table.now_us))
            self._watch(helping)
        table.advance(max(0, end_us - table.now_us))

    def _until_drawn(self) -> None:
        table = self.table
        self._until(
            lambda: all(table.drawn(name) and not table.busy(name) for name in NAMES if table.booted(name)), "draw"
        )

    def _until(self, done: Callable[[], bool], what: str, deadline_us: int | None = None) -> None:
        deadline_us = deadline_us or self.table.now_us + STALL_US
        while not done():
            self._check(deadline_us, what)
            self.table.tick()
            self._watch(helping=False)

    def _check(self, deadline_us: int, what: str) -> None:
        if self.table.now_us >= deadline_us:
            raise CheckFailed(f"stalled: the consoles did not {what} within {STALL_US // 1_000_000} s")


def _with_its_folder(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
