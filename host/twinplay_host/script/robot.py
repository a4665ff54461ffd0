"""Plays a move by finding the way through one console's screens and pressing keys. It reads no shown text."""

from pathlib import Path

from twinplay.ui.lobby.menu import GAME_KEYS
from twinplay_host.errors import CheckFailed
from twinplay_host.script.games import LETTER_PRESSES, NotPlayed, robots
from twinplay_host.script.lines import MoveLine, SetUpLine
from twinplay_host.script.look import other, player_names
from twinplay_host.tiers.interface import NAMES, Report, Table

OVERLAYS = ("help", "rules", "settings", "leave", "word list")
RESULTS = ("answer", "result")  # screens that wait for OK
_CHOOSING_US = 1_000_000  # for the other console to follow a choice of match
_IDLE_KEY = "C"  # ends a pause, and means nothing on the screens that follow one
_PAUSE_STEP_US = 100_000
_MOST_PRESSES = 500  # to reach a screen


class PowerLost(Exception):
    """The console went off while the robot was pressing its keys."""


class ConsoleRobot:
    def __init__(self, table: Table, drive: Path) -> None:
        self.table = table
        self.drive = drive
        self._last_keys: dict[str, str] = {}  # by console

    def press(self, console: str, keys: str) -> None:
        for key in keys:
            self.wait_out_repeat(console, key)
            if not self.table.is_on(console):
                raise PowerLost
            self.table.press(console, key)
            self._last_keys[console] = key

    def press_again(self, console: str) -> None:
        """The last key once more, without waiting, as in a double press."""
        if console in self._last_keys and self.table.booted(console):
            self.table.press(console, self._last_keys[console])

    def would_repeat(self, console: str, key: str) -> bool:
        """The console would take that key for the second half of a double press, or is too busy to say."""
        if key != self._last_keys.get(console) or not self.table.booted(console):
            return False
        return self.table.busy(console) or self.table.report(console)["ignored_key"] == key

    def wait_out_repeat(self, console: str, key: str) -> bool:
        """Says whether it had to wait, in which time the screen may have changed."""
        has_waited = False
        while self.would_repeat(console, key):
            self.table.tick()
            has_waited = True
        return has_waited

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

    def prepare(self, move: MoveLine, console: str, player: int) -> Report:
        """Press every key of the move but the OK that sends it."""
        report = self.read(console)
        game = robots()[report["game"]]
        verb = game.verbs[move.verb]
        if not verb.takes(len(move.argument.split())):  # the line suits another game's verb of that name
            raise NotPlayed(f"'{move.verb}' takes {verb.wanted}")
        keys = game.keys(move.verb, move.argument, report, player, self.drive)
        before = self._reach(console, verb.screen, player)
        self.press(console, keys)
        self.wait_out_repeat(console, "#")
        report = self.read(console)
        if (report["match"], report.get("serial"), report["view"]) != (before["match"], before["serial"], verb.screen):
            raise NotPlayed("the match moved on while it was being typed")
        if verb.drafts and not report["drafting"]:
            raise NotPlayed(f"refused: {report['alert']}")
        return report

    def reach_the_end(self, console: str) -> Report:
        """Get to the screen that offers a rematch."""
        if self.read(console).get("winner") is None:
            raise NotPlayed(f"console {console} holds no match that has been won")
        return self._reach(console, "result", 0)

    def _reach(self, console: str, view: str, player: int) -> Report:
        """Get to a clean screen of that kind."""
        for _ in range(_MOST_PRESSES):
            report = self.read(console)
            showing = report["view"]
            if not report["match"]:
                break
            if report["dimmed"] or report["drafting"] or showing in OVERLAYS:
                key = "*"
            elif report["pausing"] and showing not in ("dispute", "invitation"):
                key = _IDLE_KEY
            elif not (key := robots()[report["game"]].detour(report, player)):
                if showing == view:
                    return report
                if showing not in RESULTS or (showing == "result" and report["winner"] is not None):
                    break
                key = "#"
            if not self.wait_out_repeat(console, key):
                self.press(console, key)
        raise NotPlayed(f"console {console} is showing its '{showing}' screen")

    def clear_the_way(self, console: str, key: str) -> None:
        """Press a key on the screen that lies under any help, dimming or half-made move, unless it is too soon."""
        report = self.read(console)
        key = "*" if report["dimmed"] or report["drafting"] or report["view"] in OVERLAYS else key
        if not self.would_repeat(console, key):
            self.press(console, key)

    def set_up(self, setup: SetUpLine, console: str) -> None:
        """Leave any match and fill in the set-up, all but its last OK."""
        robots()[setup.game].check(setup.rows, self.drive)
        chosen, to_name = False, list[str]()
        for _ in range(_MOST_PRESSES):
            report = self.read(console)
            view, playing = report["view"], report["match"] and report["winner"] is None
            if report["dimmed"]:
                keys = "*"
            elif report["pausing"] and view not in (*OVERLAYS, "dispute", "invitation"):
                keys = _IDLE_KEY
            elif view == "newer":
                raise NotPlayed(f"console {console} holds a journal from a newer release")
            elif view == "dispute" and not playing:
                self.press(console, "A#")
                self.table.advance(_CHOOSING_US)
                continue
            elif view == "setup" and chosen:
                keys, to_name = _row_to_change(report, setup), list(setup.names)
                if not keys:
                    return
            elif view == "names" and to_name:
                name = to_name[0]
                keys = "A" + "".join(LETTER_PRESSES[letter] for letter in name) + "#" if name else "B"
            elif view == "menu":
                keys, chosen = GAME_KEYS[list(robots()).index(setup.game)], True
            elif view == "people" and chosen:
                keys = _people_key(setup)
            elif playing and view in ("help", "leave"):
                keys = "C" if view == "help" else "#"
            elif playing and view not in OVERLAYS:
                keys = "0"
            else:
                keys = "#" if view == "answer" else "*"
            if self.wait_out_repeat(console, keys[0]):
                continue
            self.press(console, keys)
            if view == "names":
                to_name = to_name[1:]
        raise CheckFailed("the robot could not reach the end of set-up")


def _people_key(setup: SetUpLine) -> str:
    """Key 2 proposes a linked or a shared match, as the cable allows, so it serves only a game that has both."""
    if setup.mode != "solo" and {"linked", "shared"} <= set(robots()[setup.game].modes):
        return "2"
    return {"solo": "1", "linked": "2", "mc": "3", "shared": "A"}[setup.mode]


def _row_to_change(report: Report, setup: SetUpLine) -> str:
    kinds, values = zip(*report["rows"], strict=True)
    for kind, wanted in setup.rows.items():
        if kind in kinds and values[kinds.index(kind)] != wanted:
            return str(kinds.index(kind) + 1)
    return ""
