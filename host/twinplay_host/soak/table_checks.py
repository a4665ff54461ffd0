"""Keeps its own count of the matches that each console has seen won, and holds the family table against it."""

from collections import Counter, defaultdict

from twinplay.store.profile import STOOD_DOWN, Profile
from twinplay_host.soak.failures import MISCOUNTED, SoakFailed
from twinplay_host.tiers.interface import Report

#: The names of those who played a match, and of those who won it.
Result = tuple[list[str], list[str]]


class TableChecks:
    """It goes by what consoles report and by the endings that they remember, and knows them by their ids."""

    def __init__(self) -> None:
        self._results: dict[int, dict[str, Result]] = defaultdict(dict)  # by console, then by match
        self._latest: dict[int, Report] = {}
        self.matches_counted = 0

    def check(self, name: str, console_id: int, report: Report, profile: Profile) -> None:
        results, earlier = self._results[console_id], self._latest.get(console_id, report)
        self._latest[console_id] = report
        if earlier["match"] not in (None, report["match"]) and earlier["winner"] is None:
            result = profile.result_of(bytes.fromhex(earlier["match"]))
            if result and result != STOOD_DOWN:  # it heard of the win in the very step in which it went on
                self._note(results, earlier | {"winner": (result - 1) % 2})
        if report["match"] and report["mode"] != "solo":
            self._note(results, report)
        played = Counter(person for players, _ in results.values() for person in players)
        won = Counter(person for _, winners in results.values() for person in winners)
        for person in sorted(played.keys() | report["records"].keys()):
            expected, found = {"played": played[person], "won": won[person]}, report["records"].get(person)
            if found != expected:
                raise SoakFailed(MISCOUNTED, f"console {name} has {found} for {person}, and has shown {expected}")

    def _note(self, results: dict[str, Result], report: Report) -> None:
        """A win that was never saved, or that has given way to another history, is taken back."""
        sides = report["members"]
        if report["winner"] is None or not any(sides):
            results.pop(report["match"], None)
        else:
            self.matches_counted += report["match"] not in results
            results[report["match"]] = (sides[0] + sides[1], sides[report["winner"]])
