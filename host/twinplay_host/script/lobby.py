"""Finds the way from any screen, through the menu, to the last OK of a set-up or of a tournament's next match."""

from collections.abc import Callable

from twinplay.ui.lobby.family.hub import TOURNAMENT_KEY
from twinplay.ui.lobby.family.tournament import END_KEY
from twinplay.ui.lobby.form import LANGUAGE, NAMES
from twinplay.ui.lobby.line_up import GUEST_KEY, TEAM_KEY
from twinplay.ui.lobby.menu import FAMILY_KEY, GAME_KEYS
from twinplay.ui.lobby.people import NEW_KEY
from twinplay_host.errors import CheckFailed
from twinplay_host.script.games import NotPlayed, Side, robots
from twinplay_host.script.hands import keys_of
from twinplay_host.script.lines import SetUpLine, TournamentLine
from twinplay_host.script.robot import CABLED_MODES, MOST_PRESSES, OVERLAYS, RESULTS, ConsoleRobot, needs_a_nudge
from twinplay_host.tiers.interface import NAMES as CONSOLES
from twinplay_host.tiers.interface import Report

_CHOOSING_US = 1_000_000  # for the other console to follow a choice of match

#: Gives the keys for the screen in a report: ARRIVED at the end of the way, and LOST on a screen that is not on it.
Route = Callable[[Report], str | None]
ARRIVED, LOST = "", None


def set_up(robot: ConsoleRobot, console: str, setup: SetUpLine) -> None:
    """Leave any match and fill in the set-up, all but its last OK."""
    setup.rows.setdefault(LANGUAGE, robot.read(console)["speaks"])
    robots()[setup.game].check(setup.rows, robot.drive)

    def route(report: Report) -> str | None:
        view = report["view"]
        if view == "setup" and setup.mode in CABLED_MODES and not all(map(robot.table.is_on, CONSOLES)):
            raise NotPlayed("the other console lost its power, and a match on two consoles needs the link")
        if view == "setup":
            return _row_to_change(report, setup)
        if view == "people":
            return _how_many(setup, report["ways"])
        if view == "who":  # guests will do, since the set-up's own rows see to the rest
            return GUEST_KEY if report["chosen"] < (1 if setup.mode == "solo" else 2) else "#"
        if view == "names":
            return _next_on_side(report, setup.sides[report["player"]])
        return keys_of(setup.sides[1].name) + "#" if view == "naming" else _meet(view)

    _follow(robot, console, GAME_KEYS[list(robots()).index(setup.game)], route)


def begin_tournament(robot: ConsoleRobot, console: str, line: TournamentLine) -> None:
    is_planned = False

    def route(report: Report) -> str | None:
        nonlocal is_planned
        view = report["view"]
        if view == "standings":
            return ARRIVED if is_planned else "#" if report["drafting"] else END_KEY
        if view == "entrants":
            return _new(line.names[len(report["chosen"])]) if len(report["chosen"]) < len(line.names) else "#"
        if view == "planning":
            is_planned, (games, _, lives) = True, report["plan"]
            return "1" if line.game and games != [line.game] else "3" if line.lives not in (None, lives) else "#"
        if view == "forget":
            raise NotPlayed(f"console {console} has no room for everyone in the tournament")
        return {"family": TOURNAMENT_KEY, "champion": "#"}.get(view) or _meet(view)

    _follow(robot, console, FAMILY_KEY, route)


def reach_the_standings(robot: ConsoleRobot, console: str) -> None:
    """If the tournament is over, its champion is left on show."""

    def route(report: Report) -> str | None:
        if report["view"] == "family":
            raise NotPlayed(f"console {console} has no tournament")
        if report["view"] == "champion":
            raise NotPlayed(f"the tournament is over, and {report['champion']} is its champion")
        return ARRIVED if report["view"] == "standings" else LOST

    _follow(robot, console, FAMILY_KEY, route)


def _follow(robot: ConsoleRobot, console: str, menu_key: str, route: Route) -> None:
    """The way always starts at the menu, so that nothing is left over from a screen that was half filled in."""
    is_on_the_way = False
    for _ in range(MOST_PRESSES):
        report = robot.read(console)
        view, is_playing = report["view"], report["match"] and report["winner"] is None
        if needs_a_nudge(report):
            robot.give_unless_it_waits(console, "")
        elif view == "newer":
            raise NotPlayed(f"console {console} holds a journal from a newer release")
        elif view == "dispute" and not is_playing:
            robot.give(console, "A#")
            robot.table.advance(_CHOOSING_US)
        elif view == "menu":
            is_on_the_way = robot.give_unless_it_waits(console, menu_key)
        elif (keys := route(report) if is_on_the_way else LOST) == ARRIVED:
            return
        else:
            robot.give_unless_it_waits(console, keys or _towards_the_menu(report, is_playing))
    raise CheckFailed("the robot could not reach the end of set-up")


def _towards_the_menu(report: Report, is_playing: bool) -> str:
    view = report["view"]
    if view == "first language":
        return "1"
    if is_playing and view in ("help", "leave"):
        return "C" if view == "help" else "#"
    if is_playing and view not in (*OVERLAYS, "forget"):
        return "0"
    return "#" if view in ("person", "champion") or (report.get("reading") and view in RESULTS) else "*"


def _meet(view: str) -> str | None:
    """A new person keeps the usual handicaps, and a console that is full forgets nobody."""
    return "#" if view in ("person", "forget") else LOST


def _new(name: str) -> str:
    """Typing a name that the console knows chooses that person."""
    return NEW_KEY + keys_of(name) + "#"


def _next_on_side(report: Report, side: Side) -> str:
    wanted, count = side.members + [""] * (side.size - len(side.members)), len(report["chosen"])
    if count < len(wanted):
        return _new(wanted[count]) if wanted[count] else GUEST_KEY
    return TEAM_KEY + keys_of(side.name) + "#" if side.size > 1 and report["team_name"] != side.name else "#"


def _how_many(setup: SetUpLine, ways: list[str]) -> str:
    """The nearest that is on offer. Set-up's first row sees to the rest."""
    wanted = {"solo": "1", "mc": "3"}.get(setup.mode, "2")
    return wanted if wanted in ways or not ways else ways[-1]


def _row_to_change(report: Report, setup: SetUpLine) -> str:
    kinds, values = zip(*report["rows"], strict=True)
    for kind, wanted in setup.rows.items():
        if kind in kinds and values[kinds.index(kind)] != (list(map(list, setup.sides)) if kind == NAMES else wanted):
            return str(kinds.index(kind) + 1)
    return ARRIVED
