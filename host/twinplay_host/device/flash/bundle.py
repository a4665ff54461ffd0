"""Gathers the files that make a console: the firmware, its data and the drivers that it imports."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from twinplay_host import FIRMWARE
from twinplay_host.content.games import GAMES_FOLDER, added
from twinplay_host.device.flash.compiler import compile_module, why_not_compile
from twinplay_host.device.flash.games import is_declaration
from twinplay_host.device.flash.libraries import imported_libraries
from twinplay_host.errors import BadInput

ENTRY = "code.py"
SCRIPTS = (ENTRY, "boot.py", "safemode.py")  # CircuitPython runs these by name, and only as source
README = "README.txt"
FOLDERS = ("boards", "hw", "lib/twinplay")
_README_SOURCE = Path(__file__).with_name("drive_readme.txt")
_CLUTTER_SUFFIXES = (".pyc", ".pyi", ".mpy", ".typed", ".orig", ".swp", "~")
_FOR_THE_HOST = re.compile(
    rf"{GAMES_FOLDER}/[^/]+/(robot\.py|messages\.toml|(art|tests|venv)/.*|test_\w*\.py|conftest\.py|.*\.md)"
)


@dataclass(frozen=True)
class Bundle:
    files: dict[str, bytes]  # by path on the drive
    compiled: bool
    notes: tuple[str, ...] = ()


def pin_map_path(board: str) -> str:
    return f"boards/{board}.py"


def is_pin_map(path: str) -> bool:
    return path.startswith("boards/") and path.endswith(".py") and not path.startswith("boards/_")


def gather(major_version: int, source: bool = False) -> Bundle:
    files = sources(FIRMWARE)
    reason = None if source else why_not_compile(major_version)
    if not (source or reason):
        return Bundle(compiled(files), compiled=True)
    notes = (f"Installing source, which starts more slowly: {reason}.",) if reason else ()
    return Bundle(files, compiled=False, notes=notes)


def sources(root: Path = FIRMWARE) -> dict[str, bytes]:
    """All that a console needs, as it was written, by path on the drive."""
    if not (root / ENTRY).is_file():
        raise BadInput(f"{root / ENTRY} is missing, so there is no firmware to flash. Install twinplay again.")
    files = {name: (root / name).read_bytes() for name in SCRIPTS if (root / name).is_file()}
    files[README] = _README_SOURCE.read_bytes()
    for folder in FOLDERS:
        files |= files_in(root / folder, folder)
    for game in added.values():
        files |= files_in(game.built, f"{GAMES_FOLDER}/{game.name}")
    libraries = imported_libraries(data for path, data in files.items() if path.endswith(".py"))
    return files | {f"lib/{path}": data for path, data in sorted(libraries.items())}


def files_in(folder: Path, drive_path: str) -> dict[str, bytes]:
    """What belongs on a board, of a folder that is at `drive_path` on the drive."""
    paths = {f"{drive_path}/{path.relative_to(folder).as_posix()}": path for path in sorted(folder.rglob("*"))}
    return {name: path.read_bytes() for name, path in paths.items() if path.is_file() and _is_for_the_board(name)}


def compiled(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same files, with an `.mpy` instead of each module."""
    return dict(_compile(path, data) for path, data in files.items())


def _compile(path: str, data: bytes) -> tuple[str, bytes]:
    is_module = path.endswith(".py") and not (path in SCRIPTS or path.startswith("boards/") or is_declaration(path))
    bytecode = compile_module(data, path) if is_module else None
    return (path, data) if bytecode is None else (path.removesuffix(".py") + ".mpy", bytecode)


def _is_for_the_board(path: str) -> bool:
    hidden = any(part[0] == "." or part == "__pycache__" for part in path.split("/"))
    return not (hidden or path.endswith(_CLUTTER_SUFFIXES) or _FOR_THE_HOST.fullmatch(path))
