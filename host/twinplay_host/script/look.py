"""What `look` prints for one console: its report in the script's names, with the lights as the chips show them."""

from typing import Any

from twinplay.ui.page import TOUCH
from twinplay.ui.scene import BAR_LENGTH, RACK_LENGTH
from twinplay_host.tiers.board.parts.ht16k33 import as_segments_show
from twinplay_host.tiers.interface import NAMES, Parts, Report, Table


def other(name: str) -> str:
    return NAMES[name == NAMES[0]]


def player_names(console: str, report: Report) -> tuple[str, str]:
    """The script's names for players 0 and 1 of that console's match."""
    if report["mode"] == "mc":
        return NAMES
    return (other(console), console) if report["side"] else (console, other(console))


def lights(report: Report, parts: Parts | None) -> dict[str, Any]:
    """`rack`, `misses` and `grid`, decoded from the chips wherever the console has that part."""
    shown = {field: report.get(field) for field in ("rack", "misses", "grid")}
    if parts is None:
        return shown
    if shown["rack"] is not None and parts.rack is not None:
        meant = as_segments_show(shown["rack"])  # they show that a letter has an accent, but not which
        is_shown = parts.rack in meant if len(meant) > RACK_LENGTH else parts.rack.rstrip() == meant
        shown["rack"] = shown["rack"] if is_shown else parts.rack.rstrip()
    if shown["misses"] is not None and parts.bars is not None:
        lit = [BAR_LENGTH - bar.count(0) for bar in (parts.bars[:BAR_LENGTH], parts.bars[BAR_LENGTH:])]
        by_player = zip(lit[::-1] if report["left_bar"] else lit, report["miss_limits"], strict=True)
        shown["misses"] = [-(-segments * limit // BAR_LENGTH) for segments, limit in by_player]
    if shown["grid"] is not None and parts.pixels is not None and not report["pausing"]:
        shown["grid"] = "".join(_mark(pixel >> 16, pixel & 0xFF) for pixel in parts.pixels)
    return shown


def _mark(red: int, blue: int) -> str:
    return "X" if red > blue else "O" if blue > red else "."


def look_at(table: Table, name: str) -> dict[str, Any]:
    if not table.is_on(name):
        return {"on": False}
    # In the self-test, or restarting after it, the console has no game to report on.
    report: Report = table.report(name) if table.booted(name) else {"linked": False, "match": None}
    seen = {
        "on": True,
        "linked": report["linked"],
        "screen": [line.strip() for line in table.screen_text(name) if line.strip()],
        "buttons": [region[:4] for region in report["regions"]] if report.get("input") == TOUCH else None,
        "turn": [],
        "score": None,
        "names": None,
        "tally": None,
        "winner": None,
        "up": report.get("up"),
        "records": report.get("records"),
        **lights(report, table.parts(name)),
        "question": report.get("question"),
    }
    if report["match"]:
        names = player_names(name, report)
        seen["turn"] = sorted(names[player] for player in report["turn"])
        sides = [",".join(members) or name for members, name in zip(report["members"], report["names"], strict=True)]
        given = [side or None for side in sides] if any(sides) else None
        pairs = {"score": report["score"], "tally": report["tally"], "names": given, "misses": seen["misses"]}
        seen |= {field: dict(sorted(zip(names, pair, strict=True))) for field, pair in pairs.items() if pair}
        seen["winner"] = None if report["winner"] is None else names[report["winner"]]
    return seen
