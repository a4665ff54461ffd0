"""Whatever a game keeps its state in, the soak compares the contents, as they were when it looked."""

from array import array
from collections import deque
from types import SimpleNamespace

import pytest

from twinplay_host.soak.state import state_of


class Slotted:
    __slots__ = ("__hidden", "unset")

    def __init__(self, value):
        self.__hidden = value


def in_a_circle(value):
    cell = SimpleNamespace(value=value, nothing=float("nan"), method=Slotted(0).__init__, marker=object())
    cell.neighbours = [cell]
    return cell


HOLDERS = [
    lambda value: bytearray([value]),
    lambda value: memoryview(bytes([value])),
    lambda value: array("H", [value]),
    lambda value: deque([value]),
    lambda value: {value, 9},
    lambda value: {(0, 1): [value], "key": {value: None}},
    lambda value: {Slotted(value)},
    in_a_circle,
]


@pytest.mark.parametrize("holding", HOLDERS)
def test_two_states_are_equal_only_if_their_contents_are(holding):
    one, same, other = (state_of(SimpleNamespace(cells=holding(value))) for value in (1, 1, 2))
    assert one == same != other


def test_a_later_change_does_not_reach_the_copy_and_a_restored_game_may_use_other_types():
    game = SimpleNamespace(cells=bytearray(2), marks={"x": 1, "o": 2}, last="a round")
    before = state_of(game, ["last"])
    game.cells[0] = game.marks["x"] = 5
    assert before == state_of(SimpleNamespace(cells=[0, 0], marks={"o": 2, "x": 1}))
