"""The screens that end a match."""

from twinplay.ui import look, win_look
from twinplay.ui.screen import OK
from twinplay.ui.view import MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.ui.page import Page

_MOST_BESIDE_A_LABEL = 99  # a longer tally needs the room


class MatchWon(MatchScreen):
    name = "result"
    help = "shared.help_won"

    def key(self, key: str) -> bool:
        return self.ending_key(key)

    def remark(self) -> str:
        match = self.view.match
        return self.say("shared.called_off") if match.is_back else self.say("shared.told") if match.told else ""

    def draw(self, page: "Page") -> None:
        view, game = self.view, self.view.match.game
        winner = game.winner
        assert winner is not None
        wins, left, right = game.setup.tally_with(winner), view.left, 1 - view.left
        win_look.match_won(
            page,
            view.about("shared.wins_match", winner),
            self.say("shared.final_score", mine=game.score[winner], theirs=game.score[1 - winner]),
            self.remark(),
            self.say(
                "shared.tally",
                max(wins) > _MOST_BESIDE_A_LABEL,
                name=view.label(left),
                mine=wins[left],
                other=view.label(right),
                theirs=wins[right],
            ),
            view.you in (None, winner),
        )
        self.footer(page, self.say("shared.play_again"), self.ending_keys())


class MatchFull(MatchScreen):
    """A log has as many moves as it can count."""

    name = "full"
    help = "shared.full"

    def key(self, key: str) -> bool:
        if key == OK:
            self.desk.session.leave()
        return key == OK

    def draw(self, page: "Page") -> None:
        look.notice(page, "warning", self.say("shared.full_heading"), self.say("shared.full"))
        self.footer(page, "", ((OK, "shared.end_match"),))
