"""An evening's tournament. Everyone has a life or two, a lost match costs one, and the last one left is the champion.

So it needs no tie-break and no bye, however many take part. People are known by their numbers.
"""

from twinplay.rules.packing import field, fields

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 8
MOST_LIVES = 2


class Tournament:
    def __init__(self, entrants: bytes, games: bytes, lives: int, is_quick: bool) -> None:
        self.entrants = entrants
        self.games = games  # their ids. They take turns.
        self.lives = lives
        self.is_quick = is_quick  # one round wins a match
        self.results = b""  # each match's winner and then its loser

    @property
    def fixture(self) -> int:
        """The number of the next match, from 1."""
        return len(self.results) // 2 + 1

    @property
    def game(self) -> int:
        """Of the next match."""
        return self.games[(self.fixture - 1) % len(self.games)]

    @property
    def champion(self) -> int:
        """0 while there is still a match to be played."""
        left = self._left_in()
        return left[0] if len(left) == 1 else 0

    def wins(self, entrant: int) -> int:
        return len([match for match in self._matches() if match[0] == entrant])

    def lives_left(self, entrant: int) -> int:
        return self.lives - len([match for match in self._matches() if match[1] == entrant])

    def next_pair(self) -> list[int]:
        """Whoever has played least and waited longest meets, of those whom they have met least, the next in line."""
        line = sorted(self._left_in(), key=self._place_in_line)
        if len(line) < 2:
            return []
        meetings = [match[0] + match[1] - line[0] for match in self._matches() if line[0] in match]
        return [line[0], min(line[1:], key=meetings.count)]

    def standings(self) -> list[int]:
        """Those still in, by their wins and lives; then the others, the last to go out first."""

        def rank(entrant: int) -> tuple[int, int, int, int]:
            lives = self.lives_left(entrant)
            lasted = len(self.results) if lives else self._last_played(entrant)
            return -lasted, -self.wins(entrant), -lives, list(self.entrants).index(entrant)

        return sorted(self.entrants, key=rank)

    def pack(self) -> bytes:
        parts = (self.entrants, self.games, bytes((self.lives, self.is_quick)), self.results)
        return b"".join([field(part) for part in parts])

    def _matches(self) -> list[tuple[int, int]]:
        return [(self.results[at], self.results[at + 1]) for at in range(0, len(self.results), 2)]

    def _left_in(self) -> list[int]:
        return [entrant for entrant in self.entrants if self.lives_left(entrant)]

    def _last_played(self, entrant: int) -> int:
        return self.results.rfind(bytes((entrant,))) // 2

    def _place_in_line(self, entrant: int) -> tuple[int, int, int]:
        played = list(self.results).count(entrant)
        return played, self._last_played(entrant), list(self.entrants).index(entrant)


def unpack_tournament(record: bytes) -> Tournament:
    entrants, games, (lives, is_quick), results = fields(record)
    tournament = Tournament(entrants, games, lives, bool(is_quick))
    tournament.results = results
    return tournament
