"""Counts the room that files and plans take on a FAT drive, which hands it out in whole clusters."""

import os
import shutil
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from twinplay_host.device.flash.plan import Plan
from twinplay_host.device.flash.steps import Remove, SetAside, Write

PICO_CLUSTER_BYTES = 1024
_ENTRY_BYTES = 32
_NAME_CHARACTERS_PER_ENTRY = 13
_MIB = 1024 * 1024


@dataclass(frozen=True)
class Room:
    free_bytes: int
    cluster_bytes: int


def room_on(root: Path) -> Room:
    usage = shutil.disk_usage(root)
    if sys.platform != "win32":
        return Room(usage.free, os.statvfs(root).f_frsize)
    # The sizes that CircuitPython chooses when it formats its drive.
    sizes = ((2 * _MIB, 512), (8 * _MIB, 1024), (32 * _MIB, 2048))
    return Room(usage.free, next((cluster for limit, cluster in sizes if usage.total < limit), 4096))


def footprint(sizes: Mapping[str, int], cluster_bytes: int = PICO_CLUSTER_BYTES) -> int:
    """Bytes that files of these paths and sizes take on an empty drive, with their folders."""
    return sum(_rounded(size, cluster_bytes) for size in sizes.values()) + _folder_bytes(sizes, cluster_bytes)


def peak_bytes(plan: Plan, cluster_bytes: int) -> int:
    """The most room that the plan needs at any moment, beyond what is in use now."""
    held: dict[str, int] = {}

    def size_of(path: str) -> int:
        if path not in held:
            file = plan.root / path
            held[path] = _rounded(file.stat().st_size, cluster_bytes) if file.is_file() else 0
        return held[path]

    # Folders grow with their new names. That is counted from the first write, since removing needs no room.
    new_names = [step.path for step in plan.steps if isinstance(step, Write) and not (plan.root / step.path).exists()]
    folder_bytes = _folder_bytes([*new_names, *plan.kept.values()], cluster_bytes)
    used = peak = 0
    for step in plan.steps:
        match step:
            case Write(path, data):
                size = _rounded(len(data), cluster_bytes)
                peak = max(peak, used + size + folder_bytes)  # the old file stays until the new one is whole
                used += size - size_of(path)
                held[path] = size
            case Remove(path):
                used -= size_of(path)
                held[path] = 0
            case SetAside(path):
                held[path] = 0
    return peak


def _folder_bytes(paths: Iterable[str], cluster_bytes: int) -> int:
    members = {member for path in paths for member in (PurePosixPath(path), *PurePosixPath(path).parents)}
    entries: Counter[PurePosixPath] = Counter()
    for member in members:
        if len(member.parts) > 1:  # the root's own table has a fixed offset, outside the clusters
            entries[member.parent] += 1 + -(-len(member.name) // _NAME_CHARACTERS_PER_ENTRY)
    return sum(_rounded((count + 2) * _ENTRY_BYTES, cluster_bytes) for count in entries.values())  # with . and ..


def _rounded(size: int, cluster_bytes: int) -> int:
    return -(-size // cluster_bytes) * cluster_bytes
