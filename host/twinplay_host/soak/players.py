"""Random players: the script lines of random set-ups and moves, which each game's robot makes up."""

import random
from collections.abc import Iterator

from twinplay_host.errors import CheckFailed
from twinplay_host.script.games import robots
from twinplay_host.script.look import player_names
from twinplay_host.tiers.interface import NAMES, Report, Table

MOST_LINES = 20_000  # for one match


def random_set_up(rng: random.Random, only: str | None = None) -> str:
    game = only or rng.choice(list(robots()))
    return f"{game} {robots()[game].random_set_up(rng)}"


def open_moves(console: str, report: Report, rng: random.Random) -> list[str]:
    """A random move for each player who can make one at that console."""
    if not report["match"] or report["waiting"]:
        return []
    names, game = player_names(console, report), robots()[report["game"]]
    seated = [player for player in report["turn"] if player in report["people"]]
    return [f"{names[player]} {game.random_move(report, player, rng)}" for player in seated]


def rest_of_the_match(table: Table, rng: random.Random) -> Iterator[str]:
    """Lines that finish the match at console a. Each must be played before the next is asked for."""
    begun = table.report(NAMES[0])
    for _ in range(MOST_LINES):
        reports = {name: table.report(name) for name in NAMES if table.is_on(name)}
        reports = {name: report for name, report in reports.items() if report["match"] == begun["match"]}
        if all(report["winner"] is not None for report in reports.values()):
            return
        moves = [move for name, report in reports.items() for move in open_moves(name, report, rng)]
        yield "try " + rng.choice(moves) if moves else "wait 100"
    raise CheckFailed(f"a match of {begun['game']} did not end in {MOST_LINES} lines")
