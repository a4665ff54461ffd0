"""Enters a finished match in the family table.

A console saves that only when its players move on from the match. Until then the journal has the match, and the table
that is shown is the saved one plus that. The table names its latest matches, so a power cut cannot count one twice.
"""

from twinplay.rules.setup import LARGEST_TEAM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.match.match import Match
    from twinplay.store.family import Family
    from twinplay.store.person import Person


def sides_of(family: "Family", match: "Match") -> "list[list[Person]]":
    """By player, those who have a place in the table."""
    sides = [family.members_of(match.setup, player) for player in (0, 1)]
    return [[person for person in side if person and person in family.people] for side in sides]


def enter(family: "Family", match: "Match") -> bool:
    """Says whether the table has changed."""
    winner, sides = match.game.winner, sides_of(family, match)
    is_named = any(sides) or any(match.setup.members)  # a visitor's match is noted, so a later place does not gain it
    if winner is None or not is_named or not family.note_as_counted(match.id):
        return False
    if match.seating.has_computer:
        for person in sides[0]:
            person.finish_alone(winner == 0)
        return True
    for player in (0, 1):
        for person in sides[player]:
            person.finish(winner == player, sides[1 - player])
    _enter_feats(family, match)
    if match.setup.fixture and not match.side and all(sides):
        _enter_fixture(family, match.setup.fixture, sides[winner][0], sides[1 - winner][0])
    return True


def _enter_feats(family: "Family", match: "Match") -> None:
    teams = [family.members_of(match.setup, player) for player in (0, 1)]
    for (kind, owner), (amount, text) in match.game.feats.entries.items():
        player, member = divmod(owner, LARGEST_TEAM)
        person = teams[player][member] if player < len(teams) and member < len(teams[player]) else None
        if person and person in family.people:
            person.feats.credit((kind, match.setup.game), amount, text)


def _enter_fixture(family: "Family", fixture: int, winner: "Person", loser: "Person") -> None:
    tournament, pair = family.tournament, [winner.number, loser.number]
    if tournament and tournament.fixture == fixture and sorted(tournament.next_pair()) == sorted(pair):
        tournament.results += bytes(pair)
        winner.titles += tournament.champion == winner.number
