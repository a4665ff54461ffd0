"""`twinplay bench`: latency, memory and start-up figures, each held to its target."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from twinplay_host.authoring.adding import added_games
from twinplay_host.bench import chip_rows, host_rows
from twinplay_host.bench.figure import as_json, as_table
from twinplay_host.commands import options
from twinplay_host.errors import BadInput, CheckFailed
from twinplay_host.streams import unfiltered
from twinplay_host.tiers.board.parts.panel import SCREEN_MODELS, ST7789
from twinplay_host.tiers.crashes import crashes_reported
from twinplay_host.tiers.interface import DEFAULT_BOARD
from twinplay_host.web.chromium import why_no_browser

_ROWS = f"{', '.join(host_rows.ROWS)}; with --uf2: {', '.join(chip_rows.ROWS)}"


def bench(
    uf2: Annotated[
        Path | None, typer.Option("--uf2", metavar="FILE", help="Measure on emulated Pico 2s with this UF2.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option("--only", metavar="NAME", help=f"Just this row; may be repeated. {_ROWS}.")
    ] = None,
    board: options.Board = DEFAULT_BOARD,
    json_wanted: options.Json = False,
    screen: options.Screen = None,
    games: options.Games = None,
) -> None:
    """Measure latency, memory and start-up. The exit status is 1 if a target is missed."""
    asked = [name.strip().lower() for names in only or () for name in names.split(",")]
    for name in asked:
        if name not in (*host_rows.ROWS, *chip_rows.ROWS):
            raise BadInput(f"there is no row {name!r}. The rows are {_ROWS}")
        if name in chip_rows.ROWS and not uf2:
            raise BadInput(f"the row {name!r} is measured on emulated Pico 2s: give --uf2 FILE")
    rows = set(asked or (chip_rows.ROWS if uf2 else host_rows.ROWS))
    if "core-heap" in rows:
        from twinplay_host.tiers.interpreter.machine import MISSING  # wasmtime is slow to load

        if MISSING and rows == {"core-heap"}:
            raise BadInput(f"the row 'core-heap' {MISSING}")
        if MISSING:
            print(f"twinplay: the row 'core-heap' is left out, because it {MISSING}", file=sys.stderr)
            rows.remove("core-heap")
    if "browser" in rows and not asked and (reason := why_no_browser()):
        print(f"twinplay: the row 'browser' is left out, because {reason}", file=sys.stderr)
        rows.remove("browser")
    on_chip = rows.intersection(chip_rows.ROWS)
    status = "Measuring. This takes up to half an hour." if on_chip else "Measuring."
    with added_games(games), crashes_reported(), Console(file=unfiltered(sys.stderr)).status(status):
        figures = (
            chip_rows.measure(uf2, board, on_chip, SCREEN_MODELS[screen or ST7789.chip]) if uf2 and on_chip else []
        )
        figures += host_rows.measure(rows - on_chip)
    if json_wanted:
        print(json.dumps(as_json(figures), indent=2))
    else:
        output = unfiltered(sys.stdout)
        Console(file=output, width=None if output.isatty() else 160).print(as_table(figures))
    if missed := list(dict.fromkeys(figure.row for figure in figures if figure.met is False)):
        raise CheckFailed(f"a target was missed in: {', '.join(missed)}")
