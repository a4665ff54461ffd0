"""Refuses a game's folder that could not be played, naming the file, the line and the cause."""

import ast
import importlib
import keyword
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from twinplay.content.artfile import art, key_of
from twinplay.content.text import SHARED
from twinplay.rules.seating import MODES, SOLO
from twinplay.rules.setup import MOST_WINS
from twinplay_host.content.games import AddedGame, file_and_line, game_folders
from twinplay_host.content.text import CATALOGUE
from twinplay_host.device.flash.compiler import CIRCUITPYTHON_MAJOR, compile_module, why_not_compile
from twinplay_host.errors import BadInput, CommandError
from twinplay_host.script.games import robots
from twinplay_host.script.lines import CONSOLE_VERBS, OPENING_WORDS

_NEEDED_FILES = ("__init__.py", "rules.py", "screens.py", "robot.py", CATALOGUE)
#: What each part must define.
_PARTS = {
    "rules": "Rules", "screens": "choose", "robot": "Robot", "keeper": "Keeper",
    "computer": "think", "form": "Form", "view": "View", "report": "facts",
}  # fmt: skip


def _are(values: Any, kind: type) -> bool:
    return isinstance(values, tuple | list) and all(isinstance(value, kind) for value in values)


#: What `__init__.py` must declare: a test of each value, and the words for it.
_DECLARATIONS: dict[str, tuple[Callable[[Any], bool], str]] = {
    "ID": (lambda value: isinstance(value, int), "a whole number from 0 to 255"),
    "MODES": (
        lambda value: _are(value, int) and bool(value) and set(value) <= set(range(len(MODES))),
        "a tuple of one or more of LINKED, SHARED, SOLO and MC",
    ),
    "PARTS": (
        lambda value: _are(value, str) and {"rules", "screens"} <= set(value),
        'a tuple with "rules" and "screens"',
    ),
    "EMBLEMS": (lambda value: _are(value, str) and len(value) == 2, 'the names of two pictures, or ("", "")'),
    "WINS": (lambda value: isinstance(value, int) and 1 <= value <= MOST_WINS, f"a whole number from 1 to {MOST_WINS}"),
    "OWN": (lambda value: isinstance(value, bytes), 'bytes, such as b""'),
    "OPTIONS": (lambda value: isinstance(value, bytes), 'bytes, such as b""'),
}


def check_folder(folder: Path) -> None:
    name = folder.name
    if not folder.is_dir():
        raise BadInput(
            f"{folder}: --game needs a game's folder, and {'this is a file' if folder.exists() else 'there is none'}"
        )
    for file in _NEEDED_FILES:
        if not ((folder / file).is_file() or (folder / Path(file).stem / "__init__.py").is_file()):
            raise BadInput(
                f"{folder}: this is not a whole game, since it has no {file}. See docs/develop/adding-a-game.md."
            )
    if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name):
        cause = "must be one that Python can import: letters A to Z, digits and _, with no digit first"
    elif name.lower() in map(str.lower, game_folders()):
        cause = "is already another game's"
    elif name.lower() in (SHARED, *OPENING_WORDS):
        cause = "already has a meaning in messages or scripts"
    else:
        return
    raise BadInput(f"{folder}: a game is named after its folder, and the name '{name}' {cause}. Rename the folder.")


def check_syntax(game: AddedGame) -> None:
    """By this computer's Python, and then by the board's, which lacks some syntax."""
    has_compiler = why_not_compile(CIRCUITPYTHON_MAJOR) is None
    for copy in sorted(game.built.rglob("*.py")):
        path = game.source / copy.relative_to(game.built)
        with errors_located_in(path):
            ast.parse(copy.read_bytes(), path)
        if has_compiler:
            compile_module(copy.read_bytes(), str(path))


def check_declarations(game: AddedGame) -> None:
    package, path = importlib.import_module(f"twinplay.games.{game.name}"), game.source / "__init__.py"
    for name, (is_sound, wanted) in _DECLARATIONS.items():
        if not is_sound(getattr(package, name, None)):
            raise BadInput(f"{file_and_line(path, name)}: {name} must be declared, as {wanted}")
    if SOLO in package.MODES and "computer" not in package.PARTS:
        raise BadInput(f'{file_and_line(path, "MODES")}: SOLO needs "computer" among the PARTS')


def check_parts(game: AddedGame) -> None:
    package, path = importlib.import_module(f"twinplay.games.{game.name}"), game.source / "__init__.py"
    for part in (*package.PARTS, "robot"):
        if not ((game.source / f"{part}.py").is_file() or (game.source / part / "__init__.py").is_file()):
            raise BadInput(f"{file_and_line(path, 'PARTS')}: PARTS names '{part}', and there is no {part}.py")
        module = importlib.import_module(f"{package.__name__}.{part}")
        if part in _PARTS and not hasattr(module, _PARTS[part]):
            raise BadInput(f"{module.__file__}: it must define {_PARTS[part]}")
    for emblem in filter(None, package.EMBLEMS):
        if not art().find(key_of(emblem)):
            raise BadInput(f"{file_and_line(path, 'EMBLEMS')}: no art.toml has a picture called '{emblem}'")
    verbs = getattr(robots()[game.name], "verbs", None)
    if not verbs or not all(verb.split() == [verb.lower()] and verb not in CONSOLE_VERBS for verb in verbs):
        where = file_and_line(game.source / "robot.py", "verbs")
        raise BadInput(
            f"{where}: Robot needs verbs, each one word in lower case and none of {', '.join(CONSOLE_VERBS)}"
        )


@contextmanager
def errors_located_in(source: Path) -> Iterator[None]:
    """An exception from the author's code becomes BadInput, at the last line of that file or folder which ran."""
    try:
        yield
    except CommandError:
        raise
    except SyntaxError as error:
        raise BadInput(
            f"{error.filename or source}, line {error.lineno or 1}: {type(error).__name__}: {error.msg}"
        ) from error
    except Exception as error:
        frames = [
            frame for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename).is_relative_to(source)
        ]
        where = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else source
        raise BadInput(f"{where}: {type(error).__name__}: {error}") from error
