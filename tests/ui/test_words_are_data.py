"""No shown text steers the code, and none is written in it."""

import ast
import random
import re

import pytest

from twinplay.content import text
from twinplay_host import FIRMWARE
from twinplay_host.content.text import Message, message_files, read_catalogues
from twinplay_host.errors import BadInput
from twinplay_host.soak.players import open_moves

MESSAGES = read_catalogues()
SET_UPS = [
    "hangman rounds 1 misses 4 5 names JO KIM",
    "hangman rounds 1 misses 4 mode shared first b",
    "hangman rounds 1 misses 4 mode solo level hard",
    "hangman rounds 1 misses 4 setter b",
    "squares questions easy hard topic Animals",
    "squares mode shared x b",
    "squares mode solo",
    "squares mode mc teams 2 3",
]


def scrambled(form):
    """Other letters in another order, with the same gaps."""
    pieces = re.split(r"(\{\w+\})", form)
    return "".join(piece if piece[:1] == "{" else piece.swapcase()[::-1] for piece in reversed(pieces))


def moves_of(pair, set_up):
    rng = random.Random(0)
    pair.play(set_up)
    while pair.a.winner is None:
        pair.play(
            "try " + rng.choice([move for name in "ab" for move in open_moves(name, pair.table.report(name), rng)])
        )
    return pair.play("rematch").memories(), pair.a.screen


@pytest.mark.parametrize("set_up", SET_UPS)
def test_every_mode_gives_the_same_moves_with_a_scrambled_catalogue(new_pair, monkeypatch, tmp_path, set_up):
    journals, screen = moves_of(new_pair(), set_up)
    other = {name: Message(each.table, tuple(map(scrambled, each.forms))) for name, each in MESSAGES.items()}
    for path, data in message_files(other).items():
        (tmp_path / path.parent.name).mkdir()
        (tmp_path / path.parent.name / path.name).write_bytes(data)
    monkeypatch.setattr(text, "DATA_FOLDER", str(tmp_path / "data"))
    monkeypatch.setattr(text, "game_folder", lambda name: str(tmp_path / name))
    other_journals, other_screen = moves_of(new_pair(), set_up)
    assert other_journals == journals and other_screen != screen


def strings_in_the_core():
    for path in [*(FIRMWARE / "lib" / "twinplay").rglob("*.py"), *(FIRMWARE / "hw").glob("*.py")]:
        if path.name != "robot.py" and "selftest" not in path.parts:
            tree = ast.parse(path.read_bytes())
            said = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}  # docstrings
            for node in ast.walk(tree):
                if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in said:
                    yield path, node.value


def test_every_message_that_is_named_exists_and_every_one_is_named():
    owners = "|".join({name.partition(".")[0] for name in MESSAGES})
    named = {value for _, value in strings_in_the_core() if re.fullmatch(rf"({owners})\.\w+", value)}
    found_by_game = {name for name in MESSAGES if name.endswith((".title", ".rule_book"))}
    assert named | found_by_game == {name for name in MESSAGES if "@" not in name}


def test_no_screen_has_a_sentence_in_its_code():
    screens = [each for each in strings_in_the_core() if {"ui", "games", "director.py"} & set(each[0].parts)]
    assert len(screens) > 300 and [each for each in screens if re.search(r"\b[A-Z][a-z]+ [a-z]+\b", each[1])] == []


def test_too_many_messages_are_refused():
    with pytest.raises(BadInput, match="past 65,535 bytes"):
        message_files({"shared.many": Message("key", ("x",) * 3000)})
