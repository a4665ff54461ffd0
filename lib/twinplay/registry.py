"""Finds the games by their folders. The shared layers reach a game only through here, by its id.

A board's heap has room for one game's code, with either its screens or the lobby's. The rest is unloaded.
"""

import sys

from twinplay.content.folders import game_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

LOBBY = "twinplay.ui.lobby."
_ON_SHOW = ("screens", "look", "view", "form")  # a game's modules
#: A board sets this to its `gc.collect`. Where it is None there is room for everything, and nothing is unloaded.
after_unloading: "Callable[[], object] | None" = None
_names: dict[int, str] = {}  # by id
_modules: "dict[tuple[int, str], Any]" = {}  # since one is asked for at every key


def installed() -> list[tuple[int, str]]:
    """Each game's id and name, in the menu's order."""
    if not _names:
        _names.update({_imported(name).ID: name for name in game_names()})
    return sorted(_names.items())


def forget() -> None:
    """A game has been added or taken away, so the folders must be looked through again."""
    _names.clear()
    _modules.clear()


def name_of(game: int) -> str:
    """Empty if this console has no game with that id."""
    if not _names:
        installed()
    return _names.get(game, "")


def package(game: int) -> "Any":
    """The game's `__init__.py`, which declares what it has."""
    return _imported(name_of(game))


def module(game: int, name: str) -> "Any":
    """That module of the game, which is imported when it is first asked for; or None if the game does without it."""
    if (game, name) not in _modules:
        _modules[game, name] = _imported(name_of(game) + "." + name) if name in package(game).PARTS else None
    return _modules[game, name]


def unload_screens() -> None:
    """Of every game. Its other modules stay, since the match in hand may be made of their classes."""
    own = ["twinplay.games.%s.%s" % (name, part) for _, name in installed() for part in _ON_SHOW]
    unload("twinplay.ui.endings", *own)


def unload_all_but(game: int) -> None:
    """The modules of every other game, and the lobby's."""
    unload(LOBBY, *["twinplay.games.%s." % name for other, name in installed() if other != game])


def unload(*starts: str) -> None:
    """Forget the modules whose names start so. Whichever is wanted again is imported again."""
    if not after_unloading or sys.implementation.name == "cpython":  # where simulated boards share their modules
        return
    loaded = [name for start in starts for name in sys.modules if name.startswith(start)]
    for name in sorted(loaded, reverse=True):  # each before the package that it is in
        parent, _, own = name.rpartition(".")
        del sys.modules[name]
        if hasattr(sys.modules[parent], own):
            delattr(sys.modules[parent], own)
    if loaded:
        _modules.clear()
        after_unloading()


def _imported(name: str) -> "Any":
    name = "twinplay.games." + name
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]
