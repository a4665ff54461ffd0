"""Plays a move by finding the way through one console's screens with its input. It reads no shown text."""

from pathlib import Path
from typing import TYPE_CHECKING

from twinplay.ui.input.repeats import is_repeat
from twinplay.ui.page import PAD, TOUCH
from twinplay_host.script.games import NotPlayed, robots
from twinplay_host.script.hands import idle_event, next_event, pad_presses
from twinplay_host.script.lines import MoveLine
from twinplay_host.script.look import other, player_names
from twinplay_host.tiers.interface import NAMES, Report, Table

if TYPE_CHECKING:
    from twinplay.ui.input.events import Event

CABLED_MODES = ("linked", "mc")
OVERLAYS = ("help", "rules", "settings", "languages", "leave", "word list", "stars")
RESULTS = ("answer", "game won", "result")  # screens that wait for OK
_PAUSE_STEP_US = 100_000
MOST_PRESSES = 500  # to reach a screen


class PowerLost(Exception):
    """The console went off while the robot was pressing its keys."""


class ConsoleRobot:
    def __init__(self, table: Table, drive: Path) -> None:
        self.table = table
        self.drive = drive
        self.presses = 0  # of any input
        self._last: dict[str, Event] = {}  # by console

    def press(self, console: str, event: "Event") -> None:
        self.wait_out_repeat(console, event)
        if not self.table.is_on(console):
            raise PowerLost
        self.table.press(console, event)
        self._last[console] = event
        self.presses += 1

    def give(self, console: str, keys: str) -> None:
        """Hand the screen those keys, through the console's input."""
        if keys:
            self.press(console, self.give_all_but_the_last(console, keys))

    def give_all_but_the_last(self, console: str, keys: str) -> "Event":
        """Gives back the event that would finish them."""
        report = self.read(console)
        if report["input"] == PAD:  # which needs no look at the screen in between
            presses = pad_presses(keys, report["alphabet"], report["accented"])
            for press in presses[:-1]:
                self.press(console, press)
            return presses[-1]
        for _ in range(MOST_PRESSES):
            event, keys = next_event(keys, self.read(console))
            if not keys:
                return event
            self.press(console, event)
        raise NotPlayed(f"no page of console {console}'s screen has a button for that")

    def give_unless_it_waits(self, console: str, keys: str) -> bool:
        """If the first would be a double press, it only waits, since the screen may change meanwhile."""
        report = self.read(console)
        first = next_event(keys, report)[0] if keys else idle_event(report["input"])
        if self.wait_out_repeat(console, first):
            return False
        if keys:
            self.give(console, keys)
        else:
            self.press(console, first)
        return True

    def press_again(self, console: str) -> None:
        """The last press once more, without waiting, as in a double press."""
        if console in self._last and self.table.booted(console):
            self.table.press(console, self._last[console])

    def would_repeat(self, console: str, event: "Event") -> bool:
        """The console might take it for the second half of a double press, or is too busy to say."""
        if not is_repeat(event, self._last.get(console)) or not self.table.booted(console):
            return False
        return bool(self.table.busy(console) or self.table.report(console)["wary"])

    def wait_out_repeat(self, console: str, event: "Event") -> bool:
        """Says whether it had to wait, in which time the screen may have changed."""
        has_waited = False
        while self.would_repeat(console, event):
            self.table.tick()
            has_waited = True
        return has_waited

    def wait_until_calm(self, console: str) -> None:
        """Until nothing could be taken for a double press."""
        if console in self._last:
            self.wait_out_repeat(console, self._last[console])

    def read(self, console: str) -> Report:
        while self.table.is_on(console) and self.table.busy(console):
            self.table.tick()
        if not self.table.is_on(console):
            raise PowerLost
        return self.table.report(console)

    def sit_out_pause(self, console: str) -> bool:
        """Says whether there was one."""
        start_us = self.table.now_us
        while self.table.booted(console) and self.table.report(console)["pausing"]:
            self.table.advance(_PAUSE_STEP_US)
        return self.table.now_us > start_us

    def seat(self, move: MoveLine) -> tuple[str, int]:
        """The console at which this move is open, and the player's number there."""
        reason = f"there is no match in which {move.player} can {move.verb}"
        alone = self.table.booted(NAMES[0]) and self.table.report(NAMES[0]).get("mode") in ("shared", "solo")
        for console in NAMES[:1] if alone else (other(move.player), move.player):
            if not self.table.booted(console):
                reason = f"console {console} is off" if console == move.player else reason
                continue
            report = self.table.report(console)
            if not report["match"]:
                continue
            player = player_names(console, report).index(move.player)
            verb = robots()[report["game"]].verbs.get(move.verb)
            if player in report["people"]:
                if verb and player in report["turn"] and report["phase"] == verb.phase:
                    return console, player
                reason = f"'{move.verb}' is not open to {move.player} now"
            elif report["mode"] == "solo" and console == NAMES[0]:
                reason = f"{move.player} is the computer, which moves by itself"
        raise NotPlayed(reason)

    def prepare(self, move: MoveLine, console: str, player: int) -> "tuple[Report, Event, int]":
        """Make all of the move but the event that sends it. Gives the report, that event, and the presses so far."""
        report = self.read(console)
        game = robots()[report["game"]]
        verb = game.verbs[move.verb]
        if not verb.takes(len(move.argument.split())):  # the line suits another game's verb of that name
            raise NotPlayed(f"'{move.verb}' takes {verb.wanted}")
        keys = game.keys(move.verb, move.argument, report, player, self.drive)
        before = self._reach(console, verb.screen, player)
        presses_before = self.presses
        last = self.give_all_but_the_last(console, keys + "#")
        self.wait_out_repeat(console, last)
        report = self.read(console)
        if (report["match"], report.get("serial"), report["view"]) != (before["match"], before["serial"], verb.screen):
            raise NotPlayed("the match moved on while it was being typed")
        if verb.drafts and not report["drafting"] and (report["input"] == PAD or self.presses > presses_before):
            raise NotPlayed(f"refused: {report['alert']}")
        return report, last, self.presses - presses_before

    def reach_the_end(self, console: str) -> Report:
        """Get to the screen that offers a rematch."""
        if self.read(console).get("winner") is None:
            raise NotPlayed(f"console {console} holds no match that has been won")
        return self._reach(console, "result", 0)

    def _reach(self, console: str, view: str, player: int) -> Report:
        """Get to a clean screen of that kind."""
        for _ in range(MOST_PRESSES):
            report = self.read(console)
            showing = report["view"]
            if not report["match"]:
                break
            if needs_a_nudge(report):
                key = ""
            elif report["drafting"] or showing in OVERLAYS:
                key = "*"
            elif not (key := robots()[report["game"]].detour(report, player)):
                if showing == view:
                    return report
                if showing not in RESULTS or (showing == "result" and report["winner"] is not None):
                    break
                key = "#"
            self.give_unless_it_waits(console, key)
        raise NotPlayed(f"console {console} is showing its '{showing}' screen")

    def clear_the_way(self, console: str, key: str) -> None:
        """Press a key on the screen that lies under any help, dimming or half-made move, unless it is too soon."""
        report = self.read(console)
        if needs_a_nudge(report):
            event = idle_event(report["input"])
        else:
            event = next_event("*" if report["drafting"] or report["view"] in OVERLAYS else key, report)[0]
        if not self.would_repeat(console, event):
            self.press(console, event)


def needs_a_nudge(report: Report) -> bool:
    """The next press would only wake the console, or end a pause. A board that lingers has no buttons to touch."""
    is_held = report["pausing"] or (report["holding"] and report["input"] == TOUCH)
    return bool(report["dimmed"] or (is_held and report["view"] not in (*OVERLAYS, "dispute", "invitation")))
