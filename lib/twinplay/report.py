"""What a console is showing, as plain data, for the host's robot. It holds nothing that the screen keeps secret."""

from binascii import hexlify

from twinplay import registry
from twinplay.link.link import LINKED
from twinplay.rules.seating import MODES
from twinplay.ui.scene import TURNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from twinplay.console import Console


def report(console: "Console") -> "dict[str, Any]":
    """Players are 0 and 1, as in the rules."""
    director = console.director
    top, view = director.top, director.view
    facts: dict[str, Any] = {
        "linked": console.link.status == LINKED,
        "apart": console.link.agreement.apart,
        "fetching": console.link.agreement.wants_snapshot,
        "view": top.name,
        "screen_number": director.screen_number,
        "ignored_key": console.repeats.ignored_key(director.screen_number, console.now),
        "drafting": top.drafting,
        "alert": console.desk.alert,
        "dimmed": director.dimmed,
        "turning": TURNING in console.scene().rack,
        "pausing": bool(view and view.pausing),
        "match": None,
    }
    facts.update(top.facts())
    if not view:
        return facts
    match = view.match
    game, setup = match.game, match.setup
    facts.update(
        match=hexlify(match.id).decode(),
        game=registry.name_of(setup.game),
        mode=MODES[setup.mode],
        side=match.side,
        people=list(match.seating.people),
        joined=match.joined,
        stands_in=match.stands_in,
        serial=game.serial,
        moves=[log.count for log in match.logs],
        waiting=bool(match.keeper.wanted) and not match.told,
        thinking=console.thinking,
        reading=view.reading,
        turn=match.turn(),
        score=list(game.score),
        winner=game.winner,
        names=setup.names,
        tally=setup.tally_with(game.winner),
        phase="move",
    )
    own = registry.module(setup.game, "report")
    if own:
        facts.update(own.facts(view))
    return facts
