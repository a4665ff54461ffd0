"""The games that this process knows: those in the firmware's own folder, and those added from anywhere else."""

import importlib.util
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from twinplay import registry
from twinplay.content import artfile, folders
from twinplay.ui.lobby.menu import GAME_KEYS
from twinplay_host import FIRMWARE
from twinplay_host.errors import BadInput

GAMES_FOLDER = "lib/twinplay/games"  # on a drive, and in the firmware
BUILT_IN_GAMES = ("hangman", "squares")


@dataclass(frozen=True)
class AddedGame:
    name: str
    source: Path  # the author's folder, which is only read
    built: Path  # a temporary folder with all that a console needs of it


added: dict[str, AddedGame] = {}


def game_folders() -> dict[str, Path]:
    """The source of each game, by name. The added ones come last."""
    own = {path.parent.name: path.parent for path in sorted((FIRMWARE / GAMES_FOLDER).glob("*/__init__.py"))}
    return own | {name: game.source for name, game in added.items()}


def register(game: AddedGame) -> None:
    """Its modules are imported from the author's folder, so that tracebacks and debuggers name the author's files."""
    sys.dont_write_bytecode = True  # or Python would put a __pycache__ there
    added[game.name], folders.added_folders[game.name] = game, str(game.built)
    forget_what_was_found()
    spec = importlib.util.spec_from_file_location(f"twinplay.games.{game.name}", game.source / "__init__.py")
    assert spec and spec.loader
    package = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    setattr(importlib.import_module("twinplay.games"), game.name, package)
    spec.loader.exec_module(package)


def unregister(game: AddedGame) -> None:
    del added[game.name], folders.added_folders[game.name]
    vars(sys.modules["twinplay.games"]).pop(game.name, None)
    for module in [name for name in sys.modules if f"{name}.".startswith(f"twinplay.games.{game.name}.")]:
        del sys.modules[module]
    forget_what_was_found()


def forget_what_was_found() -> None:
    importlib.invalidate_caches()
    registry.forget()
    artfile.forget()


def file_and_line(path: Path, name: str) -> str:
    """For an error message: the Python or TOML file, with the line that gives that name its value if there is one."""
    lines = enumerate(path.read_text("utf-8-sig", "replace").splitlines(), 1)
    numbers = [number for number, line in lines if re.match(rf"[^#\"']*\b{re.escape(name)}\b[^#\"']*=", line)]
    return f"{path}, line {numbers[-1]}" if numbers else str(path)


def require_room_in_the_menu() -> None:
    names: dict[int, str] = {}
    for name, folder in game_folders().items():
        game_id, where = (
            importlib.import_module(f"twinplay.games.{name}").ID,
            file_and_line(folder / "__init__.py", "ID"),
        )
        if game_id not in range(256):
            raise BadInput(f"{where}: ID must be a whole number from 0 to 255")
        if names.setdefault(game_id, name) != name:
            raise BadInput(f"{where}: the game {names[game_id]} has the ID {game_id} too. Each needs its own.")
        if len(names) > len(GAME_KEYS):
            raise BadInput(f"{folder}: the menu has room for {len(GAME_KEYS)} games, and this is one more")
