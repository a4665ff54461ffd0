"""Finds, among the installed packages, the Adafruit modules that some source imports, directly or in turn."""

import ast
import functools
from collections.abc import Iterable, Iterator
from importlib.machinery import PathFinder
from pathlib import Path

from twinplay_host.errors import BadInput

#: CircuitPython has these built in, and would never look at a copy on the drive.
BUILT_IN = ("adafruit_bus_device", "adafruit_pixelbuf")


def is_library(name: str) -> bool:
    """Whether a top-level module is one of Adafruit's drivers."""
    return (name.startswith("adafruit_") or name == "neopixel") and name not in BUILT_IN


def imported_libraries(sources: Iterable[bytes]) -> dict[str, bytes]:
    """Their source, by path below `lib/`. Nothing is imported to find them."""
    found: dict[str, bytes] = {}
    waiting = [name for source in sources for name in _imports(source, "")]
    while waiting:
        parts = waiting.pop().split(".")
        if not is_library(parts[0]):
            continue
        folder = _home_of(parts[0])
        for depth in range(1, len(parts) + 1):
            stem = "/".join(parts[:depth])
            for path in (f"{stem}/__init__.py", f"{stem}.py"):
                if path not in found and (folder / path).is_file() and _spelt_exactly(folder / path):
                    found[path] = (folder / path).read_bytes()
                    waiting += _imports(found[path], ".".join(path.split("/")[:-1]))
    return found


def _spelt_exactly(path: Path) -> bool:
    # On Windows and macOS, the class `Label` would otherwise be taken for the module `label`.
    return any(entry.name == path.name for entry in path.parent.iterdir())


def _home_of(name: str) -> Path:
    spec = PathFinder.find_spec(name)
    if spec is not None and spec.submodule_search_locations:
        return Path(next(iter(spec.submodule_search_locations))).parent
    if spec is not None and spec.origin:
        return Path(spec.origin).parent
    raise BadInput(f"the firmware imports {name}, which is not installed here. Install twinplay again with pip.")


@functools.cache
def _imports(source: bytes, package: str) -> tuple[str, ...]:
    """Dotted names that the board may import. `from a import b` gives `a.b`, whether or not `b` is a module."""
    if not package and b"adafruit_" not in source and b"neopixel" not in source:
        return ()
    return tuple(_walk(ast.parse(source), package))


def _walk(node: ast.AST, package: str) -> Iterator[str]:
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    match node:
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            children = node.orelse
        case ast.Try(body=[ast.ImportFrom(module="typing") | ast.Import(names=[ast.alias(name="typing")]), *_]):
            children = [*node.handlers, *node.finalbody]  # the board has no `typing`, so the rest is skipped
        case ast.Import():
            yield from (alias.name for alias in node.names)
        case ast.ImportFrom():
            parts = package.split(".")[: package.count(".") + 2 - node.level] if node.level else []
            yield from (".".join(filter(None, [*parts, node.module, alias.name])) for alias in node.names)
    for child in children:
        yield from _walk(child, package)
