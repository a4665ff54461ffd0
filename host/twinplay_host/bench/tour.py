"""The fixed sample that the chip's figures are taken from: each game in every mode, with help and settings opened.

It has the heaviest pages in it: the menu, a late Hangman board, the Squares board and the longest question.
"""

import itertools
import random
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from twinplay_host.bench.decks import is_longest
from twinplay_host.bench.observer import ObservedTable, TimedPress
from twinplay_host.bench.people import spare_of_a_large_family
from twinplay_host.bench.players import random_moves
from twinplay_host.content.games import BUILT_IN_GAMES
from twinplay_host.errors import CheckFailed, CommandError
from twinplay_host.script.games import robots
from twinplay_host.script.player import ScriptPlayer
from twinplay_host.soak.players import rest_of_the_match
from twinplay_host.tiers.board.parts.panel import ScreenModel
from twinplay_host.tiers.interface import NAMES

MODES = ("linked", "shared", "solo", "mc")
HELP_RULES_AND_SETTINGS = "0A*B**"
#: From a match: the table, a person's page, the records, and a tournament of five at Squares.
TO_A_TOURNAMENT = "0C#611C**2*312345#11##"
#: From the last answer of its first match; and on by the standings to another set-up, when the heap is fullest.
TO_THE_TROPHY, TO_ANOTHER_SET_UP = "##", "#**B1234#1"
SHORT_MATCH_MOVES = 6
UNTIL_THE_TROPHY_MS = 1600  # whose celebration is then watched to its end

#: Words of the greatest length, hits and misses on both sides, and a round won by a call.
_LONG_ROUND = (
    *("a word ELEPHANT", "b word MOUNTAIN"),
    *(f"{player} call {letter}" for player, letter in zip(itertools.cycle("ab"), "EESAOONRRLTSLTUIDNAUCPICM")),
)
#: A wrong guess, a round that ends in a hanging, and a ruling on a word that is not listed.
_SHORT_ROUND = (
    *("a word CAT", "b word ZQX", "a guess OWL"),
    *(f"{player} call {letter}" for player, letter in zip(itertools.cycle("ba"), "EEOIAO")),
    "a accept",
)
#: The shortest match: who picks which square, and whether the picker then judges rightly.
_SQUARES = tuple(
    line
    for picker, square, right in (
        *(("a", 1, True), ("b", 2, False), ("a", 3, True)),
        *(("b", 1, False), ("a", 2, True), ("b", 5, True), ("a", 3, True)),
    )
    for line in (
        f"{picker} pick {square}",
        f"{'b' if picker == 'a' else 'a'} answer right",
        f"{picker} {'agree' if right else 'disagree'}",
    )
)
ONE_GAME_OF_SQUARES = _SQUARES[:9]


@dataclass
class ChipTour:
    """One mode, played on one pair of consoles without a restart."""

    mode: str
    table: ObservedTable
    player: ScriptPlayer
    watches_idling: bool
    calls: list[TimedPress] = field(default_factory=list)  # OK on each call
    longest_questions: int = 0

    def play_hangman(self) -> None:
        if self.mode == "linked":
            self._match("hangman rounds 1 names AL JO", _LONG_ROUND, pauses=(26, len(_LONG_ROUND)))
        elif self.mode == "shared":
            self._match("hangman rounds 1 misses 4 mode shared names AL,MO JO", _SHORT_ROUND, pauses=(7,))
        elif self.mode == "solo":
            moves = itertools.islice(self._random_moves(), SHORT_MATCH_MOVES)
            self._match("hangman rounds 1 misses 6 mode solo level hard", moves, pauses=(3,))

    def play_squares(self) -> None:
        setup = f"squares mode {self.mode}" + {"solo": " level hard", "mc": " teams 2 3 names AL,MO JO,VI"}.get(
            self.mode, ""
        )
        moves = _SQUARES if self.mode == "shared" else itertools.islice(self._random_moves(), SHORT_MATCH_MOVES)
        self._match(setup, moves, pauses=())
        while not self.longest_questions:  # the deal is random
            self._match(setup, itertools.islice(self._random_moves(), 3), pauses=())

    def play_added_games(self) -> None:
        for game, robot in robots().items():
            if game not in BUILT_IN_GAMES and self.mode in robot.modes:
                moves = itertools.islice(rest_of_the_match(self.table, random.Random(0)), SHORT_MATCH_MOVES)
                self._match(f"{game} {robot.bench_options(self.mode)} mode {self.mode}", moves, pauses=(3,))

    def visit_the_family(self) -> None:
        if self.mode != "solo":
            return
        self._play("hangman mode solo")
        self.table.activity = "the family's screens"
        self.player.robot.give("a", TO_A_TOURNAMENT)
        self.table.in_play = True
        for line in (*ONE_GAME_OF_SQUARES, f"wait {UNTIL_THE_TROPHY_MS}"):
            self._play(line)
        self.table.activity = "the end of a tournament's match"
        self.player.robot.give("a", TO_THE_TROPHY)
        self.table.in_play = False
        self.player.robot.give("a", TO_ANOTHER_SET_UP)
        if self.table.report("a")["view"] != "setup":
            raise CheckFailed("the keys did not lead through a tournament's match")

    def warm_up(self) -> None:
        """Start a match of each game, since the names in a game's code stay in the heap from then on."""
        for setup in ("squares mode solo", "hangman mode solo"):
            self._play(setup)

    def _random_moves(self) -> Iterable[str]:
        return random_moves(self.player, self.table, random.Random(0))

    def _match(self, setup: str, moves: Iterable[str], pauses: tuple[int, ...]) -> None:
        """Pause after that many moves, and at the first question of the greatest length."""
        self._play(setup)
        self.table.in_play = True
        for count, line in enumerate(moves, 1):
            self._play(line)
            if setup.startswith("hangman ") and " call " in line:
                self.calls.append(next(press for press in reversed(self.table.presses) if press.key == "#"))
            question = self.table.report("a").get("question") if setup.startswith("squares ") else None
            longest = question is not None and is_longest(question["text"], question["choices"])
            if count in pauses or (longest and not self.longest_questions):
                self._pause()
            self.longest_questions += longest
        if self.mode == "linked" and self.table.report("a")["winner"] is not None:
            self._play(f"wait {UNTIL_THE_TROPHY_MS}")
        self.table.in_play = False

    def _play(self, line: str) -> None:
        self.table.activity = f"{self.mode}: {line}"
        self.player.play(line)
        self.table.settle()

    def _pause(self) -> None:
        table, activity = self.table, self.table.activity
        if self.watches_idling:
            table.watch_idling()
        table.activity = f"{activity}, then help"
        self.player.robot.give("a", HELP_RULES_AND_SETTINGS)
        table.activity = activity


def take_tour(uf2: Path, drive: Path, *, board: str, screen: ScreenModel, mode: str, rows: set[str]) -> ChipTour:
    """Leaves out whatever those rows of the table do not need."""
    with closing(ObservedTable(uf2, drive, board, screen=screen, reads_heap="heap" in rows)) as table:
        tour = ChipTour(mode, table, ScriptPlayer(table, drive), watches_idling="idle" in rows)
        for name in NAMES:
            table.load_spare(name, spare_of_a_large_family())
        tour.player.start()
        if mode in ("shared", "solo"):
            table.switch_off("b")
        table.settle()
        games = [tour.play_hangman]
        if not rows <= {"call", "screen", "motion"}:
            games += [tour.play_squares, tour.play_added_games, tour.visit_the_family]
        for play in [tour.warm_up, *games] if "heap" in rows else games:
            try:
                play()
            except CommandError as error:
                raise CheckFailed(f"{table.activity}: {error}") from error
        table.raise_any_crash()
        return tour
