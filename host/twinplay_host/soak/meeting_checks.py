"""The soak's checks on consoles that meet: who may end a match, who may take one, and who must be told."""

from dataclasses import dataclass, field

from twinplay.console import Console
from twinplay.link.hello import TAKE
from twinplay.match.match import Match
from twinplay.store.profile import LEFT, STOOD_DOWN
from twinplay_host.soak.failures import DISAGREE, ENDED, NEEDLESS_DISPUTE, TAKEN_UNASKED, TALLY, UNTOLD, SoakFailed

_SAY_THAT_IT_ENDS = ("leave", "invitation", "full")


@dataclass
class ConsoleHistory:
    """What is known of one console."""

    console: Console | None = None
    match: Match | None = None
    screen: str = ""  # after its last step
    has_played: bool = False
    chose_to_take: bool = False  # in the dispute that it is in
    in_doubt: bool = False  # its last step was cut short, so it may or may not have been saved
    gave_up: dict[bytes, bool] = field(default_factory=dict)  # whether each had been won
    stood_in: set[bytes] = field(default_factory=set)  # matches that were in play when it first held them
    was_heard_in: set[bytes] = field(default_factory=set)  # matches in which it knows that a move of its own is held
    stood_down: set[bytes] = field(default_factory=set)  # matches that it has left without ending them
    owed_tally: list[int] | None = None  # of the won match that it holds, or that its rematch follows


class MeetingChecks:
    """Consoles are known by their ids."""

    def __init__(self) -> None:
        self.holders: dict[bytes, set[int]] = {}  # of each match, ever
        self._histories: dict[int, ConsoleHistory] = {}
        self._given_up: set[bytes] = set()  # by one of their own players
        self._in_play: set[bytes] = set()  # matches that the console that set them up has seen joined

    def was_given_up(self, match_id: bytes) -> bool:
        return match_id in self._given_up

    def after_step(self, name: str, console: Console, pressed: bool) -> None:
        history = self._histories.setdefault(console.session.console_id, ConsoleHistory())
        match, screen = console.session.match, console.director.top.name
        console_id = console.session.console_id
        if match and match.id in self._in_play and console_id not in self.holders[match.id]:
            history.stood_in.add(match.id)
        self._check_tally(f"console {name}", history, match)
        if console is not history.console:
            self._restarted(history, console)
        elif match is not history.match:
            self._check_change(f"console {name}", history, match, history.screen if pressed else "")
        if match:
            self.holders.setdefault(match.id, set()).add(console_id)
            if console.session.held:
                history.was_heard_in.add(match.id)
            if match.joined and not match.side:
                self._in_play.add(match.id)
            if console.director.screen.name == "dispute" and not (match.seating.needs_link and match.joined):
                raise SoakFailed(NEEDLESS_DISPUTE, f"console {name} is in a dispute, and shares its match with nobody")
        is_taking = console.link.agreement.choice == TAKE
        history.chose_to_take = is_taking and (history.chose_to_take or (pressed and history.screen == "dispute"))
        history.console, history.match, history.screen = console, match, screen
        history.has_played = history.has_played or match is not None

    def after_cut(self, console_id: int, in_a_step: bool) -> None:
        history = self._histories.setdefault(console_id, ConsoleHistory())
        history.in_doubt = history.in_doubt or in_a_step

    def check_told(self, first: Console, second: Console) -> None:
        """These two have been joined for long enough to have heard each other."""
        for teller, hearer in ((first, second), (second, first)):
            gave_up, match = self._histories[teller.session.console_id].gave_up, hearer.session.match
            if match and match.id in gave_up and not match.over:
                raise SoakFailed(UNTOLD, "a console plays on in a match that the other is done with")
        one, another = first.session.match, second.session.match
        if one and another and one.id == another.id and one.over and another.over:
            is_asking = first.director.screen.name == second.director.screen.name == "dispute"
            if one.game.score != another.game.score and not is_asking:
                raise SoakFailed(DISAGREE, "the consoles name different results, and neither disputes it")

    def _check_tally(self, who: str, history: ConsoleHistory, match: Match | None) -> None:
        """Only a new set-up, or another match, replaces a tally."""
        if history.match and match and history.match.id == match.id and history.match.over and not match.over:
            history.owed_tally = None  # its win was never saved, or its players have chosen another history
        if history.owed_tally and not match:
            raise SoakFailed(TALLY, f"{who} has lost its tally")
        if match and match.over:
            tally = match.setup.tally_with(match.game.winner)
            if match.is_back and history.owed_tally and tally != history.owed_tally:
                raise SoakFailed(TALLY, f"{who} had a tally of {history.owed_tally}, and now has {tally}")
            history.owed_tally = tally
        elif not (match and any(match.setup.tally)):
            history.owed_tally = None

    def _restarted(self, history: ConsoleHistory, console: Console) -> None:
        if history.in_doubt:
            known = console.session.profile.result_of
            history.gave_up = {match: won for match, won in history.gave_up.items() if known(match) is not None}
            history.stood_down = {match for match in history.stood_down if known(match) is not None}
            history.has_played = bool(console.session.profile.last_setups)
        history.in_doubt = False

    def _check_change(self, who: str, history: ConsoleHistory, new: Match | None, answered: str) -> None:
        old = history.match
        if old and new and old.id == new.id:
            return
        if old:
            self._check_ending(who, history, old, answered)
        if new and new.is_back:
            return
        if new and new.id in self.holders and new.seating.needs_link and answered not in ("setup", "result"):
            if new.over or new.id in history.gave_up or new.id in history.stood_down:
                raise SoakFailed(TAKEN_UNASKED, f"{who} took a match that is finished, or that it had left")
            if history.has_played and answered != "invitation" and not history.chose_to_take:
                raise SoakFailed(TAKEN_UNASKED, f"{who} has played before, and was drawn into a match")

    def _check_ending(self, who: str, history: ConsoleHistory, old: Match, answered: str) -> None:
        assert history.console
        is_own_choice = answered in _SAY_THAT_IT_ENDS or history.chose_to_take
        # It may have caught up with the match's end in the very step in which its player asked for a rematch.
        result = history.console.session.profile.result_of(old.id)
        is_won = old.over or bool(answered and result not in (None, LEFT, STOOD_DOWN))
        if old.joined and not (is_won or is_own_choice):
            if old.id not in self._given_up:
                raise SoakFailed(ENDED, f"{who} dropped a match that none of its players had left")
            results = [other.gave_up[old.id] for other in self._histories.values() if old.id in other.gave_up]
            if results and all(results):
                raise SoakFailed(UNTOLD, f"{who} dropped a match that had been won, without its result")
        was_unheard = old.side and result == STOOD_DOWN and old.id not in history.was_heard_in
        if is_own_choice and (old.id in history.stood_in or was_unheard) and not is_won:
            history.stood_down.add(old.id)  # which ends the match for nobody else
            return
        if old.seating.needs_link:
            history.gave_up[old.id] = is_won
        self._given_up.add(old.id)
