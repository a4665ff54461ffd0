"""The ledger's rules for consoles that meet: who may end a match, who may take one, and who must be told."""

from dataclasses import dataclass, field

from twinplay.console import Console
from twinplay.link.hello import TAKE
from twinplay.match.match import Match
from twinplay.store.profile import LEFT, STOOD_DOWN
from twinplay_host.soak.failures import DISAGREE, DRAWN_IN, ENDED, QUARREL, TALLY, UNTOLD, Broken

_SAY_THAT_IT_ENDS = ("leave", "invitation", "full")


@dataclass
class Past:
    """What is known of one console."""

    console: Console | None = None
    match: Match | None = None
    screen: str = ""  # after its last step
    has_played: bool = False
    chose_to_take: bool = False  # in the dispute that it is in
    in_doubt: bool = False  # its last step was cut short, so it may or may not have been saved
    gave_up: dict[bytes, bool] = field(default_factory=dict)  # whether each had been won
    stood_in: set[bytes] = field(default_factory=set)  # matches that were in play when it first held them
    stood_down: set[bytes] = field(default_factory=set)  # those of them that it has left
    owed_tally: list[int] | None = None  # of the won match that it holds, or that its rematch follows


class Manners:
    """Consoles are known by their ids."""

    def __init__(self) -> None:
        self.holders: dict[bytes, set[int]] = {}  # of each match, ever
        self._pasts: dict[int, Past] = {}
        self._given_up: set[bytes] = set()  # by one of their own players
        self._in_play: set[bytes] = set()  # matches that the console that set them up has seen joined

    def was_given_up(self, match_id: bytes) -> bool:
        return match_id in self._given_up

    def after_step(self, name: str, console: Console, pressed: bool) -> None:
        past = self._pasts.setdefault(console.session.console_id, Past())
        match, screen = console.session.match, console.director.top.name
        console_id = console.session.console_id
        if match and match.id in self._in_play and console_id not in self.holders[match.id]:
            past.stood_in.add(match.id)
        self._check_tally(f"console {name}", past, match)
        if console is not past.console:
            self._restarted(past, console)
        elif match is not past.match:
            self._check_change(f"console {name}", past, match, past.screen if pressed else "")
        if match:
            self.holders.setdefault(match.id, set()).add(console_id)
            if match.joined and not match.side:
                self._in_play.add(match.id)
            if console.director.screen.name == "dispute" and not (match.seating.needs_link and match.joined):
                raise Broken(QUARREL, f"console {name} is in a dispute, and shares its match with nobody")
        is_taking = console.link.agreement.choice == TAKE
        past.chose_to_take = is_taking and (past.chose_to_take or (pressed and past.screen == "dispute"))
        past.console, past.match, past.screen = console, match, screen
        past.has_played = past.has_played or match is not None

    def after_cut(self, console_id: int, in_a_step: bool) -> None:
        past = self._pasts.setdefault(console_id, Past())
        past.in_doubt = past.in_doubt or in_a_step

    def check_told(self, first: Console, second: Console) -> None:
        """These two have been joined for long enough to have heard each other."""
        for teller, hearer in ((first, second), (second, first)):
            gave_up, match = self._pasts[teller.session.console_id].gave_up, hearer.session.match
            if match and match.id in gave_up and not match.over:
                raise Broken(UNTOLD, "a console plays on in a match that the other is done with")
        one, another = first.session.match, second.session.match
        if one and another and one.id == another.id and one.over and another.over:
            is_asking = first.director.screen.name == second.director.screen.name == "dispute"
            if one.game.score != another.game.score and not is_asking:
                raise Broken(DISAGREE, "the consoles name different results, and neither disputes it")

    def _check_tally(self, who: str, past: Past, match: Match | None) -> None:
        """Only a new set-up, or another match, takes a tally's place."""
        if past.in_doubt and past.match and match and past.match.id == match.id:
            past.owed_tally = past.owed_tally if match.over == past.match.over else None  # its win was never saved
        if past.owed_tally and not match:
            raise Broken(TALLY, f"{who} has lost its tally")
        if match and match.over:
            tally = match.setup.tally_with(match.game.winner)
            if match.is_back and past.owed_tally and tally != past.owed_tally:
                raise Broken(TALLY, f"{who} had a tally of {past.owed_tally}, and now has {tally}")
            past.owed_tally = tally
        elif not (match and any(match.setup.tally)):
            past.owed_tally = None

    def _restarted(self, past: Past, console: Console) -> None:
        if past.in_doubt:
            known = console.session.profile.result_of
            past.gave_up = {match: won for match, won in past.gave_up.items() if known(match) is not None}
            past.stood_down = {match for match in past.stood_down if known(match) is not None}
            past.has_played = bool(console.session.profile.last_setups)
        past.in_doubt = False

    def _check_change(self, who: str, past: Past, new: Match | None, answered: str) -> None:
        old = past.match
        if old and new and old.id == new.id:
            return
        if old:
            self._check_ending(who, past, old, answered)
        if new and new.is_back:
            return
        if new and new.id in self.holders and new.seating.needs_link and answered not in ("setup", "result"):
            if new.over or new.id in past.gave_up or new.id in past.stood_down:
                raise Broken(DRAWN_IN, f"{who} took a match that is finished, or that it had left")
            if past.has_played and answered != "invitation" and not past.chose_to_take:
                raise Broken(DRAWN_IN, f"{who} has played before, and was drawn into a match")

    def _check_ending(self, who: str, past: Past, old: Match, answered: str) -> None:
        assert past.console
        is_own_choice = answered in _SAY_THAT_IT_ENDS or past.chose_to_take
        # It may have caught up with the match's end in the very step in which its player asked for a rematch.
        result = past.console.session.profile.result_of(old.id)
        is_won = old.over or bool(answered and result not in (None, LEFT, STOOD_DOWN))
        if old.joined and not (is_won or is_own_choice):
            if old.id not in self._given_up:
                raise Broken(ENDED, f"{who} dropped a match that none of its players had left")
            results = [other.gave_up[old.id] for other in self._pasts.values() if old.id in other.gave_up]
            if results and all(results):
                raise Broken(UNTOLD, f"{who} dropped a match that had been won, without its result")
        if is_own_choice and old.id in past.stood_in and not is_won:
            past.stood_down.add(old.id)  # which ends the match for nobody else
            return
        if old.seating.needs_link:
            past.gave_up[old.id] = is_won
        self._given_up.add(old.id)
