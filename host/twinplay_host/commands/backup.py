"""`twinplay backup`: all that a console has stored, into one file."""

from pathlib import Path
from typing import Annotated

import typer

from twinplay.store.family import Family
from twinplay.store.journal import JournalImage
from twinplay.store.spare import FILE_NAME as SPARE
from twinplay_host.commands import options
from twinplay_host.device import drives
from twinplay_host.device.backup.archive import Backup, pack
from twinplay_host.device.backup.memory import port_of, read_over_usb
from twinplay_host.device.backup.taking import Stored, read_spare, take_backup
from twinplay_host.device.flash.games import added_game, needs_its_source
from twinplay_host.errors import BadInput
from twinplay_host.files import write_keeping
from twinplay_host.tiers.state import SPARE_SUFFIX, read_memory

NO_PORT = "Use a cable that carries data, or name the board's serial port with --port."


def backup(
    drive: Annotated[Path, typer.Argument(metavar="DRIVE", help="The console's CIRCUITPY drive.")],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup to write, which is a ZIP archive.")],
    memory: Annotated[
        Path | None, typer.Option("--memory", metavar="IMAGE", help="Take the journal from this file, not over USB.")
    ] = None,
    port: options.Port = None,
) -> None:
    """Save a console's match, family table, settings, pin map, decks, word lists and added games in one file."""
    found = drives.identify(drive)
    require_elsewhere(file, drive)
    if memory and port:
        raise BadInput("give --memory or --port, not both")
    if memory:
        beside = memory.with_suffix(SPARE_SUFFIX)  # as `--state` keeps it
        stored = Stored(read_memory(memory), read_spare(beside if beside.is_file() else drive / SPARE))
    elif name := port or port_of(found):
        stored = read_over_usb(name, found)
    else:
        raise BadInput(f"{drive}: this console's match is read over USB, and its board is not there. {NO_PORT}")
    taken = take_backup(found, stored)
    kept = write_keeping(file, pack(taken))
    print(f"{file}: a backup of {drive}, a {found.board}")
    for line in filter(None, [*contents(taken), kept]):
        print(f"  {line}")
    for game in sorted(set(map(added_game, taken.others)) - {""}):
        print(f"  {needs_its_source(game)}")
    print("It holds any secret word that is in play. To put it on a console: twinplay restore FILE DRIVE")


def require_elsewhere(file: Path, drive: Path) -> None:
    if file.resolve().is_relative_to(drive.resolve()):
        raise BadInput(f"{file} is on the console's own drive. Keep a backup on the computer.")


def contents(taken: Backup) -> list[str]:
    journal = "the match, names and players' settings" if JournalImage(taken.journal).begun else "an empty journal"
    games = sorted(set(map(added_game, taken.files)) - {""})
    files = [path for path in taken.files if not added_game(path)]
    others = [f"{len(taken.others)} more of your files"] if taken.others else []
    people = [f"the family table, of {len(Family(taken.family).people)} people"] if taken.family else []
    return [journal, *people, *files, *(f"the game {game}" for game in games), *others]
