"""A match of each game, played by the robot and printed, for a computer with neither a display nor a terminal."""

import random
from collections.abc import Iterable, Iterator
from pathlib import Path

from twinplay_host.errors import CheckFailed
from twinplay_host.script.games import robots
from twinplay_host.script.player import ScriptPlayer
from twinplay_host.script.robot import CABLED_MODES
from twinplay_host.sim.printout import side_by_side
from twinplay_host.soak.players import rest_of_the_match
from twinplay_host.tiers.interface import NAMES, Table

#: Script lines. Both screens are printed after each row of them.
MATCHES = {
    "hangman": """
        hangman rounds 1 misses 6 first a; a word ROCKET; b word PENGUIN
        a call N; b call A; a call S; b call E
        a call E; b call T; a call G; b guess BASKET
        a guess PENGUIN
    """,
    "squares": """
        squares x a; a pick 5; b answer wrong
        a disagree
        b pick 1; a answer right; b agree; a pick 3; b answer right; a agree
        b pick 7; a answer wrong; b agree
        a pick 7; b answer right; a agree
        b pick 5; a answer right; b disagree; a pick 1; b answer wrong; a disagree
        b pick 2; a answer right; b agree; a pick 9; b answer right; a agree
        a press #; b press #; wait 500
    """,
}


def play_demonstration(table: Table, drive: Path) -> None:
    player = ScriptPlayer(table, drive)
    player.start()
    for game in robots():
        print(f"\n=== {game.capitalize()} ===")
        for lines in _scenes(table, game):
            print()
            for line in map(str.strip, lines):
                print(f"> {line}", flush=True)
                player.play(line)
            print(side_by_side({name: table.screen_text(name) for name in NAMES}))
        look = player.look()
        winner, score = look["a"]["winner"], look["a"]["score"]
        if winner is None or (table.report("a")["mode"] in CABLED_MODES and winner != look["b"]["winner"]):
            raise CheckFailed(f"the demonstration match of {game} did not end with one winner")
        print(f"\n{game.capitalize()}: player {winner} wins the match, {max(score.values())} to {min(score.values())}.")


def _scenes(table: Table, game: str) -> Iterator[Iterable[str]]:
    """Groups of script lines. An added game is played at random."""
    if game in MATCHES:
        yield from (row.split(";") for row in MATCHES[game].strip().splitlines())
    else:
        robot = robots()[game]
        yield [f"{game} {robot.bench_options(robot.modes[0])}"]
        yield rest_of_the_match(table, random.Random(0))
