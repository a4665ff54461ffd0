"""A batch is what one seed decides: a few matches in a row at one table, written as a script as it goes."""

import os
import random
import shlex
import subprocess
import traceback
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from twinplay.ui.input.repeats import REPEAT_MS
from twinplay_host.content.games import added
from twinplay_host.errors import CheckFailed
from twinplay_host.script.games import robots
from twinplay_host.script.look import other
from twinplay_host.script.player import STALL_US, ScriptPlayer
from twinplay_host.script.robot import RESULTS
from twinplay_host.script.state import waits_for_mc
from twinplay_host.soak import visitors
from twinplay_host.soak.failures import CRASH, DISAGREE, LOST, MISFIT, STALL, TWICE, SoakFailed
from twinplay_host.soak.move_checks import MoveChecks
from twinplay_host.soak.players import MOST_LINES, open_moves, random_set_up
from twinplay_host.tiers.core import CoreUnit
from twinplay_host.tiers.crashes import firmware_traceback
from twinplay_host.tiers.interface import NAMES, Report
from twinplay_host.tiers.local import LocalTable

MATCHES_A_BATCH = 5  # enough to fill the journals, so that they are erased
FAULT_CHANCE = 0.12  # before each move
VISITORS_CHANCE = 0.5  # that a batch has a third and a fourth console
REMATCH_CHANCE = 0.4  # after a match, and again after each rematch that is called off
DOUBLE_PRESS_CHANCE = 0.1  # after each move
_FAULTS = {
    "power": 8,
    "unplug": 5,
    "one_way": 2,
    "noise": 3,
    "tear": 6,
    "wipe": 1,
    "junk": 2,
    "stale": 2,
    "loop": 1,
    "keys": 3,
    "swap": 4,
    "misfit": 5,
}
_SCREENS_TO_A_REMATCH = 3  # at most: the last answer, the last grid and the trophy
_WAITS_MS = (0, 0, 3, 10, 40, 300, 900, 2000)
_LONG_WAITS_MS = (66_000, 125_000)  # the tick counter wraps; the consoles dim


@dataclass
class Failure:
    kind: str
    seed: int
    match: int  # of the batch, from 1
    detail: str
    command: str  # that finds it again
    script: str  # that plays up to it


@dataclass
class Outcome:
    matches: int = 0
    moves: int = 0
    results_counted: int = 0  # in a family table, which was checked
    faults: Counter[str] = field(default_factory=Counter)
    failures: list[Failure] = field(default_factory=list)

    def add(self, other: "Outcome") -> None:
        self.matches += other.matches
        self.moves += other.moves
        self.results_counted += other.results_counted
        self.faults += other.faults
        self.failures += other.failures


def _command(*words: object) -> str:
    games = [word for game in added.values() for word in ("--game", game.source)]
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join([str(word) for word in ("twinplay", *words, *games)])


class Batch:
    def __init__(self, seed: int, drive: Path, only: str | None = None) -> None:
        """With `only`, every match is of that game."""
        self.seed, self._only = seed, only
        self.rng = random.Random(f"{seed} sitting")  # other words here would change what every seed plays
        self._has_visitors = self.rng.random() < VISITORS_CHANCE
        self._visited = False  # by another console, since this match began
        self.table = LocalTable(CoreUnit, drive, seed)
        self.player = ScriptPlayer(self.table, drive, seed)
        self.checks = MoveChecks(self.table)
        self.outcome = Outcome()
        self.lines = [f"# {_command('run', '--fast', '--seed', seed)} SCRIPT"]

    def run(self, matches: int) -> Outcome:
        outcome = self.outcome
        try:
            for _ in range(matches):
                outcome.matches += 1
                if outcome.matches == 1:  # so that a failure at power-on counts as the first match's
                    self.player.start()
                self._play_match()
            for name in NAMES:
                self.checks.check_cable(name)
        except SoakFailed as failure:
            self._fail(failure.kind, str(failure))
        except CheckFailed as stall:
            disputed = any(report["view"] == "dispute" for report in self._reports().values())
            self._fail(DISAGREE if disputed else STALL, str(stall))
        except Exception as error:
            self._fail(CRASH, firmware_traceback(error) or traceback.format_exc().strip())
        outcome.moves, outcome.results_counted = self.player.moves, self.checks.tables.matches_counted
        outcome.faults += Counter({f"torn_{what}": count for what, count in self.checks.cuts.items()})
        return outcome

    def _fail(self, kind: str, detail: str) -> None:
        script = "\n".join([*self.lines, "look", ""])
        match, only = self.outcome.matches, ("--only", self._only) if self._only else ()
        command = _command("soak", "--matches", match, "--seed", self.seed, *only)
        self.outcome.failures.append(Failure(kind, self.seed, match, detail=detail, command=command, script=script))

    def _do(self, *lines: str) -> None:
        for line in lines:
            self.lines.append(line)
            self.player.play(line)

    def _reports(self) -> dict[str, Report]:
        return {name: self.table.report(name) for name in NAMES if self.table.is_on(name)}

    def _reconnect(self) -> bool:
        """Plug the cable in and switch the consoles on. Says whether anything needed it."""
        lines = [f"{name} on" for name in NAMES if not self.table.is_on(name)] + ["plug"] * (not self.table.plugged)
        self._do(*lines)
        return bool(lines)

    def _begin(self) -> Report:
        while self._can_rematch() and self.rng.random() < REMATCH_CHANCE:
            if self.rng.random() < 0.5:
                self._call_off_a_rematch()
                continue
            self._do("try rematch")
            report = self._reports().get(NAMES[0], {})
            if not self._reconnect() and report["match"] and report["winner"] is None:
                return report
        line = random_set_up(self.rng, self._only)
        while True:  # a power cut that was set up earlier may interrupt a set-up
            self._reconnect()
            self._do("try " + line)
            if not self._reconnect() and self.table.report(NAMES[0])["match"]:
                return self.table.report(NAMES[0])

    def _can_rematch(self) -> bool:
        report = self._reports().get(NAMES[0], {})
        return report.get("winner") is not None and report["view"] in RESULTS and not self._visited

    def _call_off_a_rematch(self) -> None:
        """One console asks, and either thinks better of it. The checks see that the tally is kept."""
        rng, asker = self.rng, self.rng.choice(NAMES)
        self._reconnect()
        for _ in range(_SCREENS_TO_A_REMATCH):
            if self._reports().get(asker, {}).get("winner") is not None:
                self._do(f"{asker} press #")
        self._do(f"wait {rng.choice(_WAITS_MS)}")
        if rng.random() < 0.5:
            self._do(f"{rng.choice(NAMES)} tear write {rng.random():.3f}")
        name = rng.choice(NAMES)
        view = self._reports().get(name, {}).get("view")
        self._do(f"{name} press {'*' if view in ('inviting', 'invitation') else '0 C #'}", "wait 500")
        self._do(*(f"{each} off" for each in NAMES if rng.random() < 0.3))
        self._reconnect()
        self._do("wait 1000")
        self.outcome.faults["called_off"] += 1

    def _press_twice(self, name: str) -> None:
        """Repeat the OK of a move that has just been made."""
        unit, before = self.table.units[name], self.table.report(name)
        is_soon = self.table.now_us - unit.key_heard_us < 1000 * REPEAT_MS // 2
        if self._visited or not is_soon or self.table.busy(name) or before["thinking"] or before["alert"]:
            return
        self._do(f"{name} again")
        after, theirs = self._reports().get(name, before), 1 - before["side"]
        is_undisturbed = after["match"] == before["match"] and after["moves"][theirs] == before["moves"][theirs]
        if is_undisturbed and any(after[fact] != before[fact] for fact in ("view", "pausing", "moves")):
            raise SoakFailed(TWICE, f"a double press at console {name} answered its '{before['view']}' screen")
        self.outcome.faults["double_press"] += 1

    def _type_a_misfit(self, name: str, report: Report) -> bool:
        """Says whether there was one to type."""
        players = [player for player in report["turn"] if player in report["people"]]
        if not players or report["drafting"] or report["dimmed"] or report["pausing"] or self._visited:
            return False
        keys = robots()[report["game"]].random_misfit(report, players[0], self.rng)
        if keys:
            self._do(f"{name} press {' '.join(keys)}")
            after, side = self._reports().get(name), report["side"]
            if after and after["match"] == report["match"] and after["moves"][side] > report["moves"][side]:
                raise SoakFailed(MISFIT, f"console {name} played a move that it should have refused")
        return bool(keys)

    def _play_match(self) -> None:
        begun = self._begin()
        match, consoles = begun["match"], NAMES if begun["mode"] in ("linked", "mc") else NAMES[:1]
        moved_us, self._visited = self.table.now_us, False
        for _ in range(MOST_LINES):
            reports = {name: report for name, report in self._reports().items() if report["match"] == match}
            if bytes.fromhex(match) in self.checks.forfeited and self.table.is_on(NAMES[0]) and not reports:
                return
            if self._visited and (asked := visitors.answers(self.table, self.rng)):
                self._do(self.rng.choice(asked), "wait 300")
                if not self.table.plugged:
                    self._do("plug")  # a choice cannot be heard down a broken wire
                moved_us = self.table.now_us
                continue
            if self._visited and self._is_broken_up(bytes.fromhex(match), reports, len(consoles)):
                return
            is_won = any(report["winner"] is not None for report in reports.values())
            if is_won and len(reports) < len(consoles) and self.checks.lost_a_console(bytes.fromhex(match)):
                return  # a blank console takes no finished match
            if len(reports) == len(consoles) and all(report["winner"] is not None for report in reports.values()):
                self._do("wait 100")
                if not self._reconnect():
                    self._let_them_compare_results()
                    if visitors.answers(self.table, self.rng) and self._visited:
                        continue
                    for name in consoles:
                        self.checks.check_whole(name)
                    return
                continue
            moves = [move for name, report in reports.items() for move in open_moves(name, report, self.rng)]
            if moves:
                if self.rng.random() < FAULT_CHANCE:
                    made = self.player.moves
                    self._fault(reports)
                    moved_us = self.table.now_us if self.player.moves > made else moved_us  # as during a long visit
                made = self.player.moves
                self._do("try " + self.rng.choice(moves))
                if self.player.moves > made:
                    moved_us = self.table.now_us
                    if self.rng.random() < DOUBLE_PRESS_CHANCE and self.table.booted(self.player.mover):
                        self._press_twice(self.player.mover)
                    continue
            if not self.table.plugged or len(self._reports()) < len(NAMES):
                self._do(f"wait {self.rng.choice(_LONG_WAITS_MS if self.rng.random() < 0.01 else _WAITS_MS)}")
                self._reconnect()
                moved_us = self.table.now_us
            elif self.table.now_us - moved_us > STALL_US:
                if not reports:
                    raise SoakFailed(LOST, "the match is on neither console")
                raise CheckFailed("no move has been open for 60 s")
            elif mc := [name for name, report in reports.items() if waits_for_mc(report) and not report["side"]]:
                self._do(f"{mc[0]} press * * #")  # stray keys judged, so the robot does not know that the MC has a job
            elif unread := [name for name, report in reports.items() if report.get("thinking") and report["reading"]]:
                self._do(f"{unread[0]} press #")  # it has started on a result, which the computer waits for
            elif not moves:
                self._do("wait 100")
        raise CheckFailed(f"the match did not end in {MOST_LINES} lines; the last refusal: {self.player.last_refusal}")

    def _is_broken_up(self, match: bytes, reports: dict[str, Report], consoles: int) -> bool:
        """A visit has left these two without a match to finish. The checks have seen that it did so rightly."""
        if self.checks.meetings.was_given_up(match):
            return True
        is_apart = len({report["side"] for report in reports.values()}) < consoles
        return is_apart and all(map(self.table.is_on, NAMES))

    def _visit(self) -> None:
        self._visited = True
        for line in visitors.visit(self.table, self.rng):
            if line:
                self._do(line)
            else:
                self._check_told()

    def _let_them_compare_results(self) -> None:
        """After a visit, two consoles may have finished the match differently."""
        if self._visited:
            self._do("noise 0", f"wait {visitors.HEARING_MS}")
            self._check_told()

    def _check_told(self) -> None:
        units = [unit for unit in self.table.units.values() if isinstance(unit, CoreUnit)]
        if len(units) == len(NAMES) and self.table.plugged:
            self.checks.meetings.check_told(units[0].console, units[1].console)

    def _fault(self, reports: dict[str, Report]) -> None:
        rng, name = self.rng, self.rng.choice(NAMES)
        kind = rng.choices(list(_FAULTS), list(_FAULTS.values()))[0]
        soon = f"in {rng.choice((0, 0.3, 0.7, 1.2, rng.randint(2, 12), rng.randint(5, 90)))} " * (rng.random() < 0.8)
        if kind == "swap":
            if not self._has_visitors:
                return
            self._visit()
        elif kind == "misfit":
            if not any(
                [self._type_a_misfit(each, self.table.report(each)) for each in reports if self.table.is_on(each)]
            ):
                return
        elif kind == "power":
            self._do(*(f"{soon}{cut} off" for cut in (NAMES if rng.random() < 0.2 else (name,))))
        elif kind in ("unplug", "one_way"):
            self._do(f"{soon}unplug {name * (kind == 'one_way')}".strip())
        elif kind == "noise":
            self._do(f"noise {rng.choice((0, 0, 0, 0.002, 0.01, 0.05))}")
        elif kind == "tear":
            self._do(f"{name} tear {rng.choice(('write', 'erase'))} {rng.random():.3f} {rng.randint(1, 2)}")
        elif kind == "wipe":
            self._do(f"{name} off", "wait 1000")  # a swap takes time, in which the other console notices
            if other(name) not in reports or not self.table.is_on(other(name)):
                return  # with both memories gone, there would be nothing to take the match from
            self.checks.wiped(self.table.kits[name].console_id)
            self._do(f"{name} wipe")
        elif kind in ("junk", "stale"):
            self._do(f"{kind} {name} {rng.choice((1, 2, 7, 40, 300, 2000))}")
        elif kind == "loop":
            self._do("loop", f"wait {rng.choice(_WAITS_MS)}")
        elif reports.get(name, {}).get("mode") == "mc" and name == NAMES[0]:
            self._do(f"{name} press 7 #")
        else:
            # Without C nobody leaves the match, and with one OK at most nobody starts another.
            keys = rng.choices("0123456789ABD*", k=rng.randint(1, 5))
            self._do(f"{name} press {' '.join(keys)}" + " #" * (reports.get(name, {}).get("winner", 0) is None))
        self.outcome.faults[kind] += 1
