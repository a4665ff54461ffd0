"""The games, a package each. The other layers reach one only through here. docs/adding-a-game.md lists its parts."""

import sys

from twinplay.content.folders import game_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_names: dict[int, str] = {}  # by id


def installed() -> list[tuple[int, str]]:
    """Each game's id and name, in the menu's order."""
    if not _names:
        _names.update({_module(name).ID: name for name in game_names()})
    return sorted(_names.items())


def name_of(game: int) -> str:
    """Empty if this console has no game with that id."""
    if not _names:
        installed()
    return _names.get(game, "")


def package(game: int) -> "Any":
    return _module(name_of(game))


def part(game: int, name: str) -> "Any":
    """That module of the game, which is imported when it is first asked for; or None if the game does without it."""
    return _module(name_of(game) + "." + name) if name in package(game).PARTS else None


def _module(name: str) -> "Any":
    name = "twinplay.games." + name
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]
