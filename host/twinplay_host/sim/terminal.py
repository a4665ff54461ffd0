"""The simulator in a terminal of 80 x 24. Dimming is not shown."""

import os
import sys

from rich import box
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.panel import Panel
from rich.table import Table as Grid
from rich.text import Text

from twinplay.ui.scene import BAR_LENGTH
from twinplay_host.picture import lights
from twinplay_host.sim import keys
from twinplay_host.sim.cells import COLUMNS, ROWS, screen_rows
from twinplay_host.sim.keyboard import keyboard
from twinplay_host.sim.live import LiveTable
from twinplay_host.streams import printable, unfiltered
from twinplay_host.tiers.interface import Parts

CASE_WIDTH = COLUMNS + 2
LIGHT_ROWS = 3
HEIGHT = 24
FRAMES_A_DRAWING = 4  # text is slower to draw than pixels


def terminal_present() -> bool:
    both = all(stream is not None and unfiltered(stream).isatty() for stream in (sys.stdin, sys.stdout))
    return both and os.environ.get("TERM") not in ("dumb", "unknown")


def play_in_terminal(live: LiveTable, title: str) -> None:
    console = Console(file=unfiltered(sys.stdout), highlight=False)
    drawn: object = None
    with keyboard() as read_keystrokes, Live(console=console, screen=True, auto_refresh=False) as display:
        while not live.over:
            for _ in range(FRAMES_A_DRAWING):
                for keystroke in read_keystrokes():
                    live.stroke(keystroke)
                live.run_frame()
            showing = (live.showing(), console.size)
            if showing != drawn:
                drawn = showing
                display.update(table_view(live, title, *console.size), refresh=True)


def table_view(live: LiveTable, title: str, width: int, height: int) -> RenderableType:
    """A terminal too narrow for both consoles shows the one that the keyboard plays."""
    if width < CASE_WIDTH or height < ROWS + LIGHT_ROWS + 2:
        return Text(f"Make this terminal larger: {2 * CASE_WIDTH} x {HEIGHT} shows it all. Ctrl-C quits.")
    names = live.names if width >= 2 * CASE_WIDTH else (live.focus,)
    grid = Grid.grid()
    grid.add_row(*(_console_view(live, name) for name in names))
    pad, table = keys.key_help(live.names)
    key_help = [
        Text("  ").join(Text.assemble((key, "bold reverse"), " ", meaning) for key, meaning in row)
        for row in (pad, [*table, ("Ctrl-C", "quit")])
    ]
    return Group(grid, *key_help, Text(printable(title), "dim"))


def _console_view(live: LiveTable, name: str) -> Panel:
    table, focused = live.table, name == live.focus
    parts = table.parts(name)
    if parts and (page := live.page(name)):
        rows = [*screen_rows(page), *_light_rows(parts)]
    else:
        power_key = next(key for key, console in keys.POWER_KEYS.items() if console == name).upper()
        state = "starting..." if table.is_on(name) else f"off: {power_key} switches it on"
        rows = [Text("\n" * (ROWS // 2) + state, "dim", justify="center")]
    return Panel(
        Group(*rows),
        box.HEAVY if focused else box.ROUNDED,
        title=f"Console {name.upper()}" + " (keyboard)" * (focused and len(live.names) > 1),
        border_style="yellow" if focused else "dim",
        width=CASE_WIDTH,
        height=max(len(rows), ROWS + LIGHT_ROWS) + 2,
        padding=0,
        subtitle=Text("cable in") if table.plugged else Text("cable OUT", "bold red"),
    )


def _light_rows(parts: Parts) -> list[Text]:
    """The rack and the bar, with the pixels to their right."""
    rack, bar = Text(), Text()
    for character in parts.rack or "":
        rack.append(f" {character} ", f"bold {lights.SEGMENT_LIT} on {lights.SEGMENT_DARK}")
    for index, colour in enumerate(parts.bars or b""):
        bar.append(" " * (index == BAR_LENGTH))
        bar.append("■" if colour else "·", lights.BAR_COLOURS[colour] if colour else "dim")
    rows = [rack, bar, Text("♪" if parts.tone_hz else "")]
    for row in rows:
        row.truncate(COLUMNS - 7, pad=True)
    for index, shone in enumerate(parts.pixels or ()):
        rows[index // 3].append(
            " ●" if shone else " ·", "rgb({},{},{})".format(*lights.seen_colour(shone)) if shone else "dim"
        )
    return rows
