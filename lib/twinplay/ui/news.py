"""What the end of a match says of the family table: where it leaves its players, and anything worth a boast."""

from twinplay import registry
from twinplay.match.results import enter, sides_of
from twinplay.ui.render.type import width
from twinplay.ui.theme import INSIDE, SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.content.text import Say
    from twinplay.match.match import Match
    from twinplay.store.family import Family
    from twinplay.store.person import Person
    from twinplay.ui.desk import Desk


def news_of(desk: "Desk", match: "Match") -> list[str]:
    """At most two lines; none if nobody in the table has played."""
    family, say, winner = desk.session.store.copy_of_family(), desk.say, match.game.winner or 0
    before = family.bests() if match.game.feats.entries else {}
    is_new, sides = enter(family, match), sides_of(family, match)
    winners, losers = sides[winner], sides[1 - winner]
    if not (winners or losers):
        return []
    first = (winners or losers)[0]
    if match.seating.has_computer:
        return [say("shared.news_alone", name=first.name, wins=first.won_alone, count=first.played_alone)]
    lines = [_standing(say, winners or losers)]
    if is_new:
        lines.append(_record(say, family, match, before) or _boast(say, winners, losers))
    return [line for line in lines if line]


def _standing(say: "Say", side: "list[Person]") -> str:
    if len(side) == 1:
        return say("shared.news_won", name=side[0].name, wins=side[0].won, count=side[0].played)
    wins = ", ".join([say("shared.news_member", name=person.name, wins=person.won) for person in side])
    listed = say("shared.news_team", text=wins)
    return listed if width(listed, SMALL) <= INSIDE else say("shared.news_counted", count=len(side))


def _record(
    say: "Say", family: "Family", match: "Match", before: "dict[tuple[int, int], tuple[int, str, Person]]"
) -> str:
    """One that has changed hands, or a personal best that nobody had reached."""
    after = family.bests() if match.game.feats.entries else {}
    for kind, (title, _) in enumerate(getattr(registry.package(match.setup.game), "FEATS", ())):
        key = (kind, match.setup.game)
        if key in after:
            (amount, text, holder), (earlier, _, earlier_holder) = after[key], before.get(key, (0, "", None))
            if amount > earlier and (text or holder is not earlier_holder):
                return say("shared.news_record", text=say(title), name=holder.name)
    return ""


def _boast(say: "Say", winners: "list[Person]", losers: "list[Person]") -> str:
    if not winners:
        return ""
    best = max(winners, key=lambda person: person.streak)
    if best.streak > 1:
        return say("shared.news_streak", name=best.name, count=best.streak)
    if best.won == 1 and len(winners) == 1:
        return say("shared.news_first_win")
    if len(winners) == len(losers) == 1:
        mine, theirs = best.wins_against(losers[0]), losers[0].wins_against(best)
        return say("shared.news_against", name=best.name, mine=mine, other=losers[0].name, theirs=theirs)
    return ""
