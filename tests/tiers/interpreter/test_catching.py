"""The tier can fail: it catches what would stop a board."""

import pytest

from twinplay_host.bench.core_tour import touring
from twinplay_host.errors import BadInput
from twinplay_host.tiers.interpreter.machine import GuestFailed


def open_set_up(tour):
    for key in "A1#":
        tour.table.press("a", key)


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("import dataclasses", "no module named 'dataclasses'"),
        ("'help'.ljust(8)", "no attribute 'ljust'"),
        ("HOARD = bytearray(200_000)", "out of heap"),
        ("bytearray(1_000_000)", "MemoryError"),
    ],
)
def test_a_fault_in_a_game_is_caught_when_the_game_is_chosen(code, complaint, core_with, tmp_path):
    with touring("a", tmp_path, core=core_with("games/hangman/form.py", code)) as tour:
        with pytest.raises(GuestFailed, match=complaint):
            open_set_up(tour)
        with pytest.raises(GuestFailed, match="has stopped"):
            tour.table.screen_text("a")


def test_syntax_that_the_board_lacks_is_refused_with_its_file(core_with, tmp_path):
    core = core_with("ui/lobby/setup.py", "match RULES:\n    case (): pass")
    with pytest.raises(BadInput, match=r"ui/lobby/setup\.py is not Python"), touring("a", tmp_path, core=core):
        pass


def test_too_small_a_heap_is_caught(tmp_path):
    with pytest.raises(GuestFailed, match=r"out of heap.*20,000"), touring("a", tmp_path, heap_bytes=20_000):
        pass


def test_a_traceback_names_the_file_the_line_and_the_function(core_with, tmp_path):
    core = core_with("games/hangman/form.py", "def planted_fault():\n    return 1 // 0\nplanted_fault()")
    line = len((core / "games/hangman/form.py").read_text().splitlines()) - 1
    with touring("a", tmp_path, core=core) as tour, pytest.raises(GuestFailed) as failure:
        open_set_up(tour)
    assert f'File "lib/twinplay/games/hangman/form.py", line {line}, in planted_fault' in str(failure.value)
