"""The games that an owner has added to a drive."""

import re
from collections.abc import Mapping
from pathlib import Path

from twinplay.content.folders import MESSAGES_FILE
from twinplay.ui.lobby.menu import GAME_KEYS
from twinplay_host.content.games import BUILT_IN_GAMES, GAMES_FOLDER
from twinplay_host.errors import BadInput

_ID = re.compile(rb"^ID\b[^=\n]*=\s*(0x[0-9A-Fa-f]+|\d+)\b", re.MULTILINE)


def added_game(path: str) -> str:
    """The added game that this file of a drive belongs to, if any."""
    name, _, inside = path.removeprefix(GAMES_FOLDER + "/").partition("/")
    return name if path.startswith(GAMES_FOLDER + "/") and inside and name not in BUILT_IN_GAMES else ""


def is_declaration(path: str) -> bool:
    """An added game's `__init__.py`. It is never compiled, so that a later flash can read its ID."""
    return bool(added_game(path)) and path == f"{GAMES_FOLDER}/{added_game(path)}/__init__.py"


def require_room_on_the_drive(root: Path, files: Mapping[str, bytes]) -> None:
    """The games among these files and those that stay on the drive must all fit the menu, each with its own ID."""
    coming = {added_game(path): _id_in(data) for path, data in files.items() if is_declaration(path)}
    staying = [
        folder
        for folder in sorted((root / GAMES_FOLDER).glob("*"))
        if coming and folder.name not in (*BUILT_IN_GAMES, *coming) and is_self_contained(root, folder.name)
    ]
    for folder in staying:
        game_id = _id_in(path.read_bytes()) if (path := folder / "__init__.py").is_file() else None
        if clashing := [name for name, other_id in coming.items() if other_id == game_id and game_id is not None]:
            raise BadInput(
                f"{folder}: this game has the ID {game_id}, as {clashing[0]} has. Delete it, or change an ID."
            )
    if staying and len(BUILT_IN_GAMES) + len(coming) + len(staying) > len(GAME_KEYS):
        names = " or ".join(folder.name for folder in staying)
        raise BadInput(
            f"{root / GAMES_FOLDER}: the menu has room for {len(GAME_KEYS)} games. Delete {names} there first."
        )


def _id_in(declaration: bytes) -> int | None:
    found = _ID.search(declaration)
    return int(found[1], 0) if found else None


def is_self_contained(root: Path, game: str) -> bool:
    """Release 1.0 rewrote a game together with the rest of its firmware, so such a game runs with no other."""
    return (root / GAMES_FOLDER / game / MESSAGES_FILE).is_file()


def needs_its_source(game: str) -> str:
    return (
        f"The game {game} was built into release 1.0's firmware, and cannot run without it. To keep that game and any "
        "match of it, add it again from its source, as docs/develop/adding-a-game.md says."
    )
