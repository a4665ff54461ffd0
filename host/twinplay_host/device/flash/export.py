"""Writes what flashing would write into an ordinary folder, to be copied by hand or booted in an emulator."""

from pathlib import Path

from twinplay_host import FIRMWARE
from twinplay_host.device.flash.bundle import Bundle, gather
from twinplay_host.device.flash.compiler import major_of
from twinplay_host.device.flash.owners_files import OwnersFiles
from twinplay_host.device.flash.plan import Plan, make_plan
from twinplay_host.errors import BadInput


def export_firmware(folder: Path, version: str = "10.2.1", source: bool = False) -> None:
    """Every board's pin map is written, and the firmware picks its own."""
    plan = plan_export(folder, gather(major_of(version), source), OwnersFiles())
    folder.mkdir(parents=True, exist_ok=True)
    plan.apply()


def plan_export(folder: Path, bundle: Bundle, content: OwnersFiles) -> Plan:
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file. Export to a new or empty folder.")
    if folder.resolve().is_relative_to(FIRMWARE / "lib") or folder.resolve() == FIRMWARE:
        raise BadInput(f"{folder} holds the firmware's own source. Export to a new or empty folder.")
    plan = make_plan(folder, bundle.files, content)
    if in_the_way := [path for path in plan.kept if path not in content.copied]:
        raise BadInput(f"{folder} already holds another {in_the_way[0]}. Export to a new or empty folder.")
    return plan
