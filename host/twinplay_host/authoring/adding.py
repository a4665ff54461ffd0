"""`--game FOLDER`: builds a game's messages and art in a temporary folder, and makes the game known to every tier."""

import codecs
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from twinplay.content.folders import MESSAGES_FILE
from twinplay_host import FIRMWARE
from twinplay_host.authoring import checks
from twinplay_host.content import games
from twinplay_host.content.games import GAMES_FOLDER, AddedGame
from twinplay_host.content.text import message_files, read_catalogues
from twinplay_host.device.flash.bundle import files_in
from twinplay_host.errors import BadInput
from twinplay_host.script.games import robots


@contextmanager
def added_games(folders: Iterable[str | Path] | None) -> Iterator[None]:
    """Within this, consoles, scripts, the flasher and the site have those games too. A faulty one raises BadInput."""
    with ExitStack() as stack:
        stack.callback(robots.cache_clear)
        stack.callback(setattr, sys, "dont_write_bytecode", sys.dont_write_bytecode)
        for source in dict.fromkeys(Path(os.path.abspath(folder)) for folder in folders or ()):
            checks.check_folder(source)
            built = stack.enter_context(TemporaryDirectory(prefix="twinplay-", ignore_cleanup_errors=True))
            game = AddedGame(source.name, source, Path(built))
            _copy_what_a_console_needs(game)
            checks.check_syntax(game)
            stack.callback(games.unregister, game)
            with checks.errors_located_in(source):
                games.register(game)
                checks.check_declarations(game)
                games.require_room_in_the_menu()
                _build_messages(game)
                _build_art(game)
                games.forget_what_was_found()
                robots.cache_clear()
                checks.check_parts(game)
        yield


def _copy_what_a_console_needs(game: AddedGame) -> None:
    drive_path = f"{GAMES_FOLDER}/{game.name}"
    for path, data in files_in(game.source, drive_path).items():
        copy = game.built / Path(path).relative_to(drive_path)
        copy.parent.mkdir(parents=True, exist_ok=True)
        # Some editors put that mark first, and the board's Python would take it for part of a name.
        copy.write_bytes(data.removeprefix(codecs.BOM_UTF8) if copy.suffix == ".py" else data)


def _build_messages(game: AddedGame) -> None:
    path = game.built / MESSAGES_FILE
    path.write_bytes(message_files(read_catalogues())[path])


def _build_art(game: AddedGame) -> None:
    """With that of the games added before it, so that no two have a picture of the same name."""
    if not (game.source / "art").is_dir():
        return
    try:
        from twinplay_host.content.art.build import build_art
    except ModuleNotFoundError as error:
        raise BadInput(f"{game.source / 'art'}: building it needs {error.name}: pip install 'twinplay[art]'") from error
    with_art = [each for each in games.added.values() if (each.source / "art").is_dir()]
    for path, builder in build_art(FIRMWARE, with_art).items():
        path.write_bytes(builder.data())
