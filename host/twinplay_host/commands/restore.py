"""`twinplay restore`: put a backup on a console."""

import os
from pathlib import Path
from typing import Annotated

import typer

from twinplay.store.journal import JournalImage
from twinplay.store.spare import FILE_NAME as SPARE
from twinplay_host.commands import options
from twinplay_host.commands.backup import NO_PORT, require_elsewhere
from twinplay_host.commands.flash import print_kept, print_notes
from twinplay_host.device import drives
from twinplay_host.device.backup.archive import pack
from twinplay_host.device.backup.memory import port_of, read_over_usb
from twinplay_host.device.backup.restoring import content_of, read_backup
from twinplay_host.device.backup.taking import Stored, read_spare, take_backup
from twinplay_host.device.flash.bundle import Bundle
from twinplay_host.device.flash.manifest import MANIFEST, read_manifest
from twinplay_host.device.flash.plan import is_unfinished
from twinplay_host.device.flash.preflight import Request, firmware_for, job_for
from twinplay_host.device.flash.writer import carry_out
from twinplay_host.errors import BadInput
from twinplay_host.files import unused_name, write_whole

REPLACED = "before-restore.zip"
_READS_A_RESTORE = ("lib/twinplay/store/spare.mpy", "lib/twinplay/store/spare.py")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="What twinplay backup wrote.")],
    drive: Annotated[Path, typer.Argument(metavar="DRIVE", help="The console's CIRCUITPY drive.")],
    port: options.Port = None,
) -> None:
    """Put a backup on a console, and the firmware too if it needs it. What it replaces is saved first."""
    backup, found = read_backup(file), drives.identify(drive)
    drives.require_rp2350(found)
    require_elsewhere(file, drive)
    bundle = Bundle({}, compiled=True) if _has_firmware(drive) else firmware_for(found, Request())
    job = job_for(found, bundle, content_of(backup, drive, found.board, bundle), Request())
    print(f"{drive}: {job.board}, CircuitPython {found.version}", flush=True)
    _save_what_is_there(found, port, file.parent)
    print_notes(job.notes)
    print_kept(job.plan)
    carry_out(job.plan, "restore")
    print(f"  Restored {file}{', and flashed the firmware' if bundle.files else ''}.")
    print("Next: eject the drive, unplug the console and plug it in again. It starts in the backup's match.")


def _has_firmware(root: Path) -> bool:
    """One that is there is left alone, with whatever its owner has done to it."""
    return not is_unfinished(root) and any(path in read_manifest(root).files for path in _READS_A_RESTORE)


def _save_what_is_there(drive: drives.Drive, port: str | None, folder: Path) -> None:
    # A mere folder has no console behind it, and its spare is then all that there is.
    stored = Stored(b"", read_spare(drive.root / SPARE), drive.uid)
    if name := port or port_of(drive):
        stored = read_over_usb(name, drive)
    elif os.path.ismount(drive.root) and (drive.root / MANIFEST).exists():
        raise BadInput(f"{drive.root}: its own match is first saved over USB, and its board is not there. {NO_PORT}")
    replaced = take_backup(drive, stored)
    if JournalImage(replaced.journal).version or replaced.family or any(replaced.files.values()):
        path = unused_name(folder / REPLACED)
        write_whole(path, pack(replaced))
        print(f"  What it held is saved in {path}.", flush=True)
