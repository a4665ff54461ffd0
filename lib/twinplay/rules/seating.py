"""Who sits where. A mode means nothing else, so this is the only place that asks which one it is."""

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


def allows_teams(modes: tuple[int, ...]) -> bool:
    return MC in modes


def mode_for(people: int, linked: bool) -> int:
    """The mode that set-up proposes."""
    if people == 1:
        return SOLO
    if not linked:
        return SHARED
    return LINKED if people == 2 else MC
