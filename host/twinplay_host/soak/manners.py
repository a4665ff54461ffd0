"""The ledger's rules for consoles that meet: who may end a match, who may take one, and who must be told."""

from dataclasses import dataclass, field

from twinplay.console import Console
from twinplay.link.hello import TAKE
from twinplay.match.match import Match
from twinplay_host.soak.failures import DRAWN_IN, ENDED, QUARREL, UNTOLD, Broken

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


class Manners:
    """Consoles are known by their ids."""

    def __init__(self) -> None:
        self.holders: dict[bytes, set[int]] = {}  # of each match, ever
        self._pasts: dict[int, Past] = {}
        self._given_up: set[bytes] = set()  # by one of their own players

    def was_given_up(self, match_id: bytes) -> bool:
        return match_id in self._given_up

    def after_step(self, name: str, console: Console, pressed: bool) -> None:
        past = self._pasts.setdefault(console.session.console_id, Past())
        match, screen = console.session.match, console.director.top.name
        if console is not past.console:
            self._restarted(past, console)
        elif match is not past.match:
            self._check_change(f"console {name}", past, match, past.screen if pressed else "")
        if match:
            self.holders.setdefault(match.id, set()).add(console.session.console_id)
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

    def _restarted(self, past: Past, console: Console) -> None:
        if past.in_doubt:
            known = console.session.profile.result_of
            past.gave_up = {match: won for match, won in past.gave_up.items() if known(match) is not None}
            past.has_played = bool(console.session.profile.last_setups)
        past.in_doubt = False

    def _check_change(self, who: str, past: Past, new: Match | None, answered: str) -> None:
        old = past.match
        if old and new and old.id == new.id:
            return
        if old:
            self._check_ending(who, past, old, answered)
        if new and new.id in self.holders and new.seating.needs_link and answered not in ("setup", "result"):
            if new.over or new.id in past.gave_up:
                raise Broken(DRAWN_IN, f"{who} took a match that is finished, or that it had left")
            if past.has_played and answered != "invitation" and not past.chose_to_take:
                raise Broken(DRAWN_IN, f"{who} has played before, and was drawn into a match")

    def _check_ending(self, who: str, past: Past, old: Match, answered: str) -> None:
        assert past.console
        is_own_choice = answered in _SAY_THAT_IT_ENDS or past.chose_to_take
        # It may have caught up with the match's end in the very step in which its player asked for a rematch.
        is_won = old.over or bool(answered and past.console.session.profile.result_of(old.id))
        if old.joined and not (is_won or is_own_choice):
            if old.id not in self._given_up:
                raise Broken(ENDED, f"{who} dropped a match that none of its players had left")
            results = [other.gave_up[old.id] for other in self._pasts.values() if old.id in other.gave_up]
            if results and all(results):
                raise Broken(UNTOLD, f"{who} dropped a match that had been won, without its result")
        if old.seating.needs_link:
            past.gave_up[old.id] = is_won
        self._given_up.add(old.id)
