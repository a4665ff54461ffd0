"""`twinplay soak`: random matches under random faults."""

import json
import sys
from dataclasses import asdict
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from twinplay_host.authoring.adding import added_games
from twinplay_host.commands import options
from twinplay_host.errors import BadInput, CheckFailed
from twinplay_host.script.games import robots
from twinplay_host.soak.batch import Outcome
from twinplay_host.soak.many import run_soak
from twinplay_host.streams import unfiltered


def soak(
    matches: Annotated[int, typer.Option("--matches", metavar="N", min=1, help="How many matches to play.")] = 200,
    seed: options.Seed = 0,
    only: Annotated[str | None, typer.Option("--only", metavar="GAME", help="Play just this game.")] = None,
    as_json: options.Json = False,
    games: options.Games = None,
) -> None:
    """Play random matches under power cuts, pulled cables and noise, and check that nothing is lost."""
    errors = Console(file=unfiltered(sys.stderr))
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with added_games(games), Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        if only not in (None, *robots()):
            raise BadInput(f"there is no game '{only}'. The games are {', '.join(robots())}; --game FOLDER adds one.")
        task = bar.add_task("Matches", total=matches)
        outcome = run_soak(matches, seed, only, lambda done: bar.advance(task, done))
    if as_json:
        faults, failures = dict(sorted(outcome.faults.items())), [asdict(failure) for failure in outcome.failures]
        counts = {"matches": outcome.matches, "moves": outcome.moves, "results_counted": outcome.results_counted}
        print(json.dumps(counts | {"faults": faults, "failures": failures}))
    else:
        _print(outcome)
    if outcome.failures:
        raise CheckFailed(f"{len(outcome.failures)} of {outcome.matches} matches failed")


def _print(outcome: Outcome) -> None:
    print(f"{outcome.matches} matches and {outcome.moves} moves, simulated; {len(outcome.failures)} failures")
    print(f"{outcome.results_counted} results were counted once each in a family table")
    print("Faults:", ", ".join(f"{count} {kind}" for kind, count in outcome.faults.most_common()) or "none")
    for failure in outcome.failures:
        print(f"\n{failure.kind}: {failure.detail}")
        print(f"Check it again with: {failure.command}")
    if outcome.failures:
        print("\nThis script replays the first failure:\n\n" + outcome.failures[0].script)
