"""What a script's player needs to know of how things stand at a table. Nothing here lets any time pass."""

from twinplay_host.script.games import robots
from twinplay_host.script.look import lights
from twinplay_host.script.robot import CABLED_MODES, RESULTS
from twinplay_host.tiers.interface import NAMES, Report, Table


def is_connected(table: Table) -> bool:
    return table.plugged and all(table.is_on(name) for name in NAMES)


def are_strangers(table: Table) -> bool:
    """The consoles have heard each other, and neither is going to take the other's match by itself."""
    reports = [table.report(name) for name in NAMES if table.booted(name)]
    is_asking = any(report["view"] in ("dispute", "invitation") for report in reports)
    return is_asking or all(report["apart"] and not report["fetching"] for report in reports)


def is_agreed(table: Table, console: str) -> bool:
    """Whether every console in that console's match is on, holds all of it, and shows it on its lights."""
    if not table.booted(console) or table.busy(console):
        return False
    report = table.report(console)
    cabled = not report["match"] or report["mode"] in CABLED_MODES
    for name in NAMES if cabled else (console,):
        if not table.booted(name) or table.busy(name):
            return False
        seen = report if name == console else table.report(name)
        # Two histories of a match that end alike, as a stand-in can leave, are never brought together.
        are_over = seen.get("winner") is not None and seen["score"] == report.get("score")
        if seen["match"] != report["match"] or (seen.get("moves") != report.get("moves") and not are_over):
            return False
        if seen["match"] and (seen["waiting"] or not seen["joined"]):
            return False
        if (parts := table.parts(name)) and lights(seen, parts) != lights(seen, None):
            return False
    return True


def awaits_its_seat(table: Table, guest: str) -> bool:
    """It has accepted an invitation, and has yet to hear and to save that its answer arrived."""
    if not (is_connected(table) and table.booted(guest)):
        return False
    return table.busy(guest) or bool(table.report(guest).get("stands_in"))


def is_playing(table: Table, name: str, match: str) -> bool:
    report = table.report(name) if table.booted(name) else {}
    return report.get("match") == match and report["mode"] in CABLED_MODES and report["winner"] is None


def is_moving(table: Table, name: str) -> bool:
    return table.booted(name) and (table.moving(name) or table.report(name)["turning"])


def is_left_behind(report: Report) -> bool:
    return bool(report.get("overtaken") and report["view"] in RESULTS)


def waits_for_mc(report: Report) -> bool:
    return bool(report["match"] and report["mode"] == "mc" and report["phase"] == robots()[report["game"]].mc_phase)
