"""Imports point one way: host, code.py, hw, lib/twinplay. Inside that, only `games` knows a game by name."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CORE, HOST = ROOT / "lib" / "twinplay", ROOT / "host" / "twinplay_host"
ON_THE_BOARD = [path for path in CORE.rglob("*.py") if path.name != "robot.py"]
# No hardware, and no clock.
PLAIN = {"array", "binascii", "collections", "io", "json", "os", "re", "struct", "sys"}
REGISTRY = {"twinplay", "twinplay.games"}
MAY_IMPORT = {
    "rules": set(),
    "content": set(),
    "store": {"rules"},
    "match": {"rules", "store", "content"},
    "link": {"rules", "store", "match"},
    "ui": {"rules", "store", "content", "match", "link"},
}


def imports(path, for_types=False):
    """What a file imports on the board, where imports for type checking are not run."""

    def walk(node):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." * node.level + node.module
        elif for_types or not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            for child in ast.iter_child_nodes(node):
                yield from walk(child)

    return set(walk(ast.parse(path.read_bytes())))


def faults(path, layer):
    for name in imports(path) - REGISTRY:
        top, *inner = name.split(".")
        if top == "twinplay":
            if layer in MAY_IMPORT and inner[0] not in MAY_IMPORT[layer] | {layer}:
                yield name
        elif top not in PLAIN or layer == "rules":
            yield name


def test_the_core_imports_no_hardware_and_only_towards_the_rules():
    found = {path: list(faults(path, path.relative_to(CORE).parts[0])) for path in ON_THE_BOARD}
    assert len(found) > 30 and {path: names for path, names in found.items() if names} == {}


def test_no_shared_layer_names_a_game_and_only_the_seating_asks_for_the_mode():
    shared = [path for layer in ("match", "link", "store", "ui") for path in (CORE / layer).glob("*.py")]
    shared += ROOT.glob("hw/*.py")
    assert [path for path in shared if re.search("hangman|squares", path.read_text("utf-8"), re.IGNORECASE)] == []
    asking = [path.name for path in ON_THE_BOARD if re.search(r"mode (==|!=|in \()", path.read_text("utf-8"))]
    assert asking == ["seating.py"]


def test_no_two_modules_of_the_ui_need_each_other_even_for_types():
    modules = {f"twinplay.ui.{path.stem}": path for path in (CORE / "ui").glob("*.py")}
    needs = {name: imports(path, for_types=True) & set(modules) for name, path in modules.items()}
    assert len(list(TopologicalSorter(needs).static_order())) == len(modules)


@pytest.mark.parametrize(("lower", "upper"), [("script", "sim"), ("content/decks", "content.words"), ("tiers", "sim")])
def test_the_host_has_no_upward_import(lower, upper):
    names = {name for path in (HOST / lower).rglob("*.py") for name in imports(path)}
    assert names and not [name for name in names if f"{name}.".startswith(f"twinplay_host.{upper}.")]


def test_the_firmware_never_imports_the_host_and_pin_maps_import_nothing():
    for path in (ROOT / "code.py", ROOT / "safemode.py", *ROOT.glob("hw/**/*.py")):
        assert not {name.split(".")[0] for name in imports(path)} & {"twinplay_host", "code"}, path
    assert [imports(path) for path in ROOT.glob("boards/*.py") if imports(path)] == []


@pytest.mark.parametrize(
    "line",
    ["import time", "from twinplay.ui import look", "def f():\n    import busio", "import twinplay.games.hangman"],
)
def test_the_check_catches_a_wrong_import(tmp_path, line):
    (tmp_path / "wrong.py").write_text(line)
    assert list(faults(tmp_path / "wrong.py", "link"))
