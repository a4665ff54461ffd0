"""Where the firmware's own data is: what the games share in `content/data`, and each game's in its own folder."""

import os

_CORE = __file__[: __file__.rfind("content")]
DATA_FOLDER = _CORE + "content/data"
GAMES_FOLDER = _CORE + "games"
MESSAGES_FILE = "messages.bin"


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def game_folder(name: str) -> str:
    return GAMES_FOLDER + "/" + name


def game_names() -> list[str]:
    """A folder counts as a game once its messages have been built."""
    return [name for name in sorted(os.listdir(GAMES_FOLDER)) if exists(game_folder(name) + "/" + MESSAGES_FILE)]
