"""Who sits where. A mode means nothing else, so this is the only place that asks which one it is."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LINKED, SHARED, SOLO, MC = 0, 1, 2, 3
MODES = ("linked", "shared", "solo", "mc")
COMPUTER = 1  # the player that the computer is, when it plays

# By mode, then side: the players whose moves that console makes.
_PLAYERS = (((0,), (1,)), ((0, 1), ()), ((0, 1), ()), ((), (0, 1)))


class Seating:
    """A mode as one console sees it. Side 0 set the match up, and side 1 was invited."""

    def __init__(self, mode: int, side: int = 0) -> None:
        self.side = side
        self.needs_link = bool(_PLAYERS[mode][1])
        self.players: tuple[int, ...] = _PLAYERS[mode][side]
        self.has_computer = mode == SOLO
        self.has_mc = mode == MC
        self.is_mc = self.has_mc and not side
        self.people = self.players[:1] if self.has_computer else self.players  # the players who use this pad
        self.you = self.people[0] if len(self.people) == 1 else None  # the one who has it to themselves


def team_modes(package: "Any") -> tuple[int, ...]:
    """Those in which a side of that game may be a team."""
    modes: tuple[int, ...] = getattr(package, "TEAM_MODES", (SHARED, MC) if MC in package.MODES else ())
    return modes


def mode_for(people: int, modes: list[int], for_teams: tuple[int, ...]) -> int | None:
    """Which of those modes set-up proposes; None if none suits so many people."""
    for mode in (SOLO,) if people == 1 else (LINKED, SHARED) if people == 2 else (MC, LINKED, SHARED):
        if mode in modes and (people <= 2 or mode in for_teams):
            return mode
    return None
