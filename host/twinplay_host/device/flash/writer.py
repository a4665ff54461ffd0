"""Carries out a plan, with a progress bar where there is a terminal."""

import sys

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from twinplay_host.device.flash.plan import Plan
from twinplay_host.errors import CheckFailed
from twinplay_host.streams import printable, unfiltered


def carry_out(plan: Plan, command: str = "flash") -> None:
    terminal = Console(file=unfiltered(sys.stderr))
    columns = (BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False))
    with Progress(*columns, console=terminal, transient=True, disable=not terminal.is_terminal) as progress:
        task = progress.add_task("", total=len(plan.steps))
        for done, step in enumerate(plan.steps):
            progress.update(task, completed=done, description=printable(step.path))
            try:
                step.apply(plan.root)
            except (OSError, KeyboardInterrupt) as error:
                cause = error.strerror or error if isinstance(error, OSError) else "interrupted"
                raise CheckFailed(
                    f"{plan.root}: stopped at {step.path} ({cause}). Plug the board in and {command} again to finish."
                ) from error
