"""A visit from a third and a fourth console: lines that swap them in at any moment, and answer whatever is asked."""

import random
from collections.abc import Iterator

from twinplay_host.soak.players import open_moves, random_set_up
from twinplay_host.tiers.interface import NAMES
from twinplay_host.tiers.local import STANDBY_CONSOLES, LocalTable

_WAITS_MS = (0, 5, 30, 150, 400, 900)
_ANSWERS = {"invitation": ("#", "*"), "dispute": ("A #", "B #"), "inviting": ("*",)}
HEARING_MS = 1500
_APART_CHANCE = 0.15
_RECONNECT = (*(f"{each} on" for each in NAMES), "noise 0", "plug", f"wait {HEARING_MS}", "")
_MOST_MOVES = 200  # with a stand-in


def answers(table: LocalTable, rng: random.Random) -> list[str]:
    """A line for each console that is asking its players something."""
    views = {name: table.report(name)["view"] for name in NAMES if table.is_on(name)}
    return [f"{name} press {rng.choice(_ANSWERS[view])}" for name, view in views.items() if view in _ANSWERS]


def visit(table: LocalTable, rng: random.Random) -> Iterator[str]:
    """Ends with the first two back at the table. An empty line means that the consoles have heard each other."""
    if rng.random() < _APART_CHANCE:
        yield from _play_on_apart(table, rng)
        return
    swaps = []
    for step in range(rng.randint(2, 14)):
        name, chance = rng.choice(NAMES), rng.random() if step else 0
        if chance < 0.25:
            swaps.append(f"{name} swap {rng.randint(1, STANDBY_CONSOLES)}")
            yield from (swaps[-1], *[f"{name} on"] * (rng.random() < 0.9))
        elif chance < 0.45:
            yield from _RECONNECT
        elif chance < 0.53:
            yield "try " + random_set_up(rng)
        elif chance < 0.58:
            yield f"{name} press {rng.choice(('0 C #', 'A 2 #', 'A 1 #', '#'))}"
        elif chance < 0.65:
            yield rng.choice((f"{name} off", "unplug"))
        elif (asked := answers(table, rng)) and chance < 0.9:
            yield rng.choice(asked)
        else:
            yield from _moves(table, rng, rng.choice((1, 3, 30)))
        yield f"wait {rng.choice(_WAITS_MS)}"
    yield from reversed(swaps)


def _play_on_apart(table: LocalTable, rng: random.Random) -> Iterator[str]:
    """Each of the first two goes on with a stand-in for the other, who may play to the end or soon leave."""
    for swaps in (("b swap 1",), ("a swap 2", "b swap 1")):
        yield from (*swaps, *_RECONNECT)
        for name in NAMES:
            if table.is_on(name) and table.report(name)["view"] == "invitation":
                yield from (f"{name} press #", *_RECONNECT)
        if rng.random() < 0.7:
            yield from _moves(table, rng, _MOST_MOVES)
        else:
            yield from (f"{swaps[0][0]} press 0 C #", *_RECONNECT)
    yield from ("a swap 2", *_RECONNECT)


def _moves(table: LocalTable, rng: random.Random, most: int) -> Iterator[str]:
    for _ in range(most):
        moves = [move for name in NAMES if table.is_on(name) for move in open_moves(name, table.report(name), rng)]
        if not moves or answers(table, rng):
            return
        yield "try " + rng.choice(moves)
