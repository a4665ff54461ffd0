"""What a console is showing, as plain data, for the host's robot. It holds nothing that the screen keeps secret."""

from binascii import hexlify

from micropython import const

from twinplay import registry
from twinplay.link.link import LINKED
from twinplay.rules.seating import MODES
from twinplay.ui.page import PAD
from twinplay.ui.scene import TURNING
from twinplay.ui.view import view_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from twinplay.console import Console
    from twinplay.ui.page import Page
    from twinplay.ui.view import View

_MOST_TABLES = const(2)
_tables: dict[object, dict[str, dict[str, int]]] = {}  # the latest, since a robot asks two consoles at every step


def _records(console: "Console") -> dict[str, dict[str, int]]:
    session, match = console.session, console.session.match
    in_hand = (match.id, match.setup.pack(), match.game.winner) if match and match.over else None
    made_of = (session.store.family_image or tuple(session.profile.names), in_hand)
    if made_of not in _tables:
        if len(_tables) == _MOST_TABLES:
            _tables.clear()
        people = session.family_so_far().people if made_of[0] else []
        _tables[made_of] = {person.name: {"played": person.played, "won": person.won} for person in people}
    return _tables[made_of]


def _members(view: "View", player: int) -> list[str]:
    """Of that side, the people who have names."""
    return [name for name in [view.person(player, member) for member in range(view.teams[player])] if name]


def report(console: "Console", page: "Page | None" = None) -> "dict[str, Any]":
    """Players are 0 and 1, as in the rules. In the middle of a step no page can be made, so one must be given."""
    director = console.director
    top, view = director.top, director.view
    facts: dict[str, Any] = {
        "linked": console.link.status == LINKED,
        "apart": console.link.agreement.apart,
        "fetching": console.link.agreement.wants_snapshot,
        "view": top.name,
        "screen_number": director.screen_number,
        "wary": console.repeats.is_wary(director.screen_number, console.now),
        "input": console.desk.input.NAME,
        "speaks": console.desk.language,
        "alphabet": top.language,
        "accented": top.accented,
        "drafting": top.drafting or bool(top.group and top.spells),
        "alert": console.desk.alert,
        "dimmed": director.dimmed,
        "turning": TURNING in console.scene().rack,
        "pausing": bool(view and view.pausing),
        "holding": bool(view and view.holds_until),
        "invited": bool(console.link.agreement.invitation),
        "records": _records(console),
        "match": None,
    }
    if facts["input"] != PAD:
        regions = [list(region) for region in (page or console.page()).regions]
        facts.update(regions=regions, more_key=top.more_key, shortcuts=dict(top.shortcuts))
    facts.update(top.facts())
    if not view:
        return facts
    match = view.match
    game, setup, turn = match.game, match.setup, match.turn()
    facts.update(
        match=hexlify(match.id).decode(),
        game=registry.name_of(setup.game),
        mode=MODES[setup.mode],
        side=match.side,
        people=list(match.seating.people),
        joined=match.joined,
        stands_in=console.session.stands_in,
        serial=game.serial,
        moves=[log.count for log in match.logs],
        waiting=console.has_put_off_a_move or (bool(match.keeper.wanted) and not match.told),
        thinking=console.thinking,
        reading=view.reading,
        in_lobby=view.dismissed,
        overtaken=view.is_overtaken,
        turn=turn,
        score=list(game.score),
        winner=game.winner,
        language=setup.language,
        names=setup.names,
        members=[_members(view, player) for player in (0, 1)],
        up=(view.person(turn[0], game.member(turn[0])) or None) if len(turn) == 1 else None,
        tally=setup.tally_with(game.winner),
        phase="move",
    )
    own = registry.module(setup.game, "report")
    if own:
        facts.update(own.facts(view_of(console.desk, match) if view.dismissed else view))
    if view.dismissed:  # the lights have gone back to the menu's
        facts.update(rack=None, misses=None, grid=None)
    return facts
