"""The screens that end a match."""

from twinplay.ui import look
from twinplay.ui.look import PICTURE_HEIGHT, PICTURE_WIDTH, Rect, write
from twinplay.ui.page import CENTRE, Page
from twinplay.ui.screen import OK
from twinplay.ui.theme import BODY, CARD, INSIDE, LARGE, MARGIN, NIGHT, SMALL, STAGE_TOP
from twinplay.ui.view import MatchScreen

_MOST_BESIDE_A_LABEL = 99  # a longer tally needs the room


class MatchWon(MatchScreen):
    name = "result"
    help = "shared.help_won"

    def key(self, key: str) -> bool:
        return self.ending_key(key)

    def remark(self) -> str:
        match = self.view.match
        return self.say("shared.called_off") if match.is_back else self.say("shared.told") if match.told else ""

    def draw(self, page: Page) -> None:
        view, game = self.view, self.view.match.game
        winner = game.winner
        assert winner is not None
        wins, left, right = game.setup.tally_with(winner), view.left, 1 - view.left
        tally = "shared.long_tally" if max(wins) > _MOST_BESIDE_A_LABEL else "shared.tally"
        match_won(
            page,
            heading=view.about("shared.wins_match", winner),
            score=self.say("shared.final_score", mine=game.score[winner], theirs=game.score[1 - winner]),
            remark=self.remark(),
            tally=self.say(tally, name=view.label(left), mine=wins[left], other=view.label(right), theirs=wins[right]),
            has_confetti=view.you in (None, winner),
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

    def draw(self, page: Page) -> None:
        look.notice(page, "warning", self.say("shared.full_heading"), self.say("shared.full"))
        self.footer(page, "", ((OK, "shared.end_match"),))


def match_won(page: Page, *, heading: str, score: str, remark: str, tally: str, has_confetti: bool) -> None:
    page.picture(112, STAGE_TOP + 1, PICTURE_WIDTH, PICTURE_HEIGHT, "trophy")
    for x in (14, 210) if has_confetti else ():
        page.picture(x, STAGE_TOP + 1, PICTURE_WIDTH, PICTURE_HEIGHT, "confetti")
    y = 104 if remark else 110
    write(page, Rect(MARGIN, y, INSIDE, 28), heading, LARGE)
    write(page, Rect(MARGIN, y + 28, INSIDE, 20), score, BODY)
    if remark:
        page.text(MARGIN, 152, INSIDE, 15, remark, SMALL, CENTRE)
    write(page, Rect(MARGIN, 171, INSIDE, 24), tally, CARD, CENTRE, behind=NIGHT)
