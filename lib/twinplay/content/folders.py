"""Where the firmware's own data is: what the games share in `content/data`, and each game's in its own folder."""

import os

_CORE = __file__[: __file__.rfind("content")]
DATA_FOLDER = _CORE + "content/data"
GAMES_FOLDER = _CORE + "games"
MESSAGES_FILE = "messages.bin"

#: The folders of games that lie elsewhere, by name. Only a computer has any.
added_folders: dict[str, str] = {}


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def game_folder(name: str) -> str:
    return added_folders.get(name) or GAMES_FOLDER + "/" + name


def game_names() -> list[str]:
    """A folder counts as a game once its messages have been built."""
    names = sorted(set(os.listdir(GAMES_FOLDER) + list(added_folders)))
    return [name for name in names if exists(game_folder(name) + "/" + MESSAGES_FILE)]
