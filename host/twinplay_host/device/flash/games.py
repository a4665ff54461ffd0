"""The games that an owner has added to a drive."""

from pathlib import Path

from twinplay.content.folders import MESSAGES_FILE

GAMES_FOLDER = "lib/twinplay/games"
_BUILT_IN_GAMES = ("hangman", "squares")


def added_game(path: str) -> str:
    """The added game that this file of a drive belongs to, if any."""
    name, _, inside = path.removeprefix(GAMES_FOLDER + "/").partition("/")
    return name if path.startswith(GAMES_FOLDER + "/") and inside and name not in _BUILT_IN_GAMES else ""


def is_self_contained(root: Path, game: str) -> bool:
    """Release 1.0 rewrote a game together with the rest of its firmware, so such a game runs with no other."""
    return (root / GAMES_FOLDER / game / MESSAGES_FILE).is_file()


def needs_its_source(game: str) -> str:
    return (
        f"The game {game} was built into release 1.0's firmware, and cannot run without it. To keep that game and any "
        "match of it, add it again from its source, as docs/adding-a-game.md says."
    )
