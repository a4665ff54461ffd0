"""Finds CIRCUITPY drives, and reads what CircuitPython says of itself on one."""

import platform
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import psutil

from twinplay_host.device.pin_maps import is_rp2040_board
from twinplay_host.device.uf2 import OLDEST_VERSION
from twinplay_host.errors import RP2040_UPGRADE, BadInput

BOOT_OUT = "boot_out.txt"
BOOTLOADER_INFO = "INFO_UF2.TXT"
_OLDEST = ".".join(map(str, OLDEST_VERSION))
DOWNLOADS = "https://circuitpython.org/downloads"
#: As Linux, macOS and Windows name them. Other mounts are not opened, because a network share can hang.
_FAT_TYPES = ("vfat", "msdos", "fat", "fat12", "fat16", "fat32", "exfat", "lifs")
#: A FAT drive as it is seen from inside WSL, ChromeOS's Linux or a FUSE driver.
_RELAYED_TYPES = ("9p", "drvfs", "fuseblk")
_BANNER = re.compile(r"Adafruit CircuitPython ((\d{1,4})\.(\d{1,4})[\w.+-]*) on ", re.ASCII)
_CHIP = re.compile(r"; .* with (\w+)", re.ASCII)
_BOARD_ID = re.compile(r"^Board ID: ?([\w.-]{1,80})\s*$", re.ASCII | re.MULTILINE)
_UID = re.compile(r"^UID: ?((?:[0-9A-F]{2}){1,32})\s*$", re.MULTILINE)


@dataclass(frozen=True)
class Drive:
    root: Path
    board: str
    version: str
    chip: str  # such as "rp2350a"; "" if it is not given
    uid: str  # the chip's unique id in hexadecimal, which is also its USB serial number; "" if it is not given


@dataclass(frozen=True)
class Mount:
    root: Path
    kind: str
    read_only: bool = False


def mounts() -> list[Mount]:
    return [
        Mount(Path(partition.mountpoint), partition.fstype.lower(), bool({"ro", "readonly"} & options))
        for partition in psutil.disk_partitions(all=True)
        for options in [set(partition.opts.split(","))]
    ]


def system_warnings() -> list[str]:
    release = platform.mac_ver()[0]
    version = tuple(int(number) for number in re.findall(r"\d+", release)[:2])
    if (14,) <= version < (14, 4):
        return [
            f"Warning: macOS {release} holds back writes to small drives, which can damage them. Update macOS, or use "
            "twinplay image; or else eject the drive, and wait for it to go before you unplug the board."
        ]
    if (14, 4) <= version < (15, 2):
        return [f"Warning: macOS {release} writes to small drives very slowly. Let it finish, or use twinplay image."]
    return []


def find_drives(among: Iterable[Mount]) -> list[Path]:
    """Boards that run CircuitPython or wait in their bootloader. A drive may have been renamed."""
    found = []
    for mount in among:
        try:
            if mount.kind in _FAT_TYPES + _RELAYED_TYPES and _is_board(mount.root):
                found.append(mount.root)
        except OSError:  # a card reader with no card, or another user's mount
            continue
    if not found:
        raise BadInput(
            "no CIRCUITPY drive is mounted. Plug the board in with a USB cable that carries data, and open its drive "
            f"once in the file manager; or name the folder: twinplay flash DRIVE. A new board needs {DOWNLOADS} first."
        )
    return sorted(set(found))


def _is_board(root: Path) -> bool:
    return (root / BOOT_OUT).is_file() or (root / BOOTLOADER_INFO).is_file() or root.name.startswith("CIRCUITPY")


def identify(root: Path) -> Drive:
    if not root.is_dir():
        raise BadInput(f"{root} is not a folder. Name the CIRCUITPY drive, or give no name to have it found.")
    if not (root / BOOT_OUT).is_file():
        raise BadInput(_not_circuitpython(root))
    text = _head(root / BOOT_OUT)
    banner, board = _BANNER.search(text), _BOARD_ID.search(text)
    if banner and (int(banner[2]), int(banner[3])) < OLDEST_VERSION:
        page = f"https://circuitpython.org/board/{board[1]}/" if board else DOWNLOADS
        raise BadInput(
            f"{root} runs CircuitPython {banner[1]}, and Twinplay needs {_OLDEST} or later. Get its UF2 file from "
            f"{page} and copy it to the drive that appears when you hold BOOTSEL while plugging the board in."
        )
    if not banner or not board:
        raise BadInput(
            f"{root / BOOT_OUT} does not give a CircuitPython version and board, so this is not known to be a "
            "CircuitPython drive. Unplug the board and plug it in again, which rewrites that file."
        )
    chip, uid = _CHIP.search(text), _UID.search(text)
    return Drive(
        root, board=board[1], version=banner[1], chip=chip[1].lower() if chip else "", uid=uid[1] if uid else ""
    )


def require_rp2350(drive: Drive) -> None:
    if drive.chip.startswith("rp2040") or is_rp2040_board(drive.board):
        raise BadInput(f"{drive.root} is a {drive.board}, which has an RP2040. {RP2040_UPGRADE}")
    if drive.chip and not drive.chip.startswith("rp2350"):
        raise BadInput(
            f"{drive.root} is a {drive.board}, whose chip is a {drive.chip.upper()}. Twinplay needs an RP2350, such as "
            "the Pico 2, and no pin map suits another chip."
        )


def _not_circuitpython(root: Path) -> str:
    if (root / BOOTLOADER_INFO).is_file():
        if re.search(r"^Board-ID: RPI-RP2\s*$", _head(root / BOOTLOADER_INFO), re.MULTILINE):
            return f"{root} is an RP2040 board in its bootloader. {RP2040_UPGRADE}"
        return (
            f"{root} is a board in its bootloader, so it needs CircuitPython first. Get the UF2 file of {_OLDEST} or "
            f"later for your board from {DOWNLOADS}, copy it to this drive, wait for CIRCUITPY, and flash again."
        )
    return (
        f"{root} is not a CircuitPython drive: it has no {BOOT_OUT}. Name the CIRCUITPY drive (plug the board in "
        "again if this is it), or use --export to write to an ordinary folder."
    )


def _head(path: Path) -> str:
    with path.open("rb") as file:
        return file.read(4096).decode(errors="replace")
