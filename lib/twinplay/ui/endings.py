"""The screens that end a match."""

from micropython import const

from twinplay.ui import look
from twinplay.ui.look import confetti, match_won
from twinplay.ui.page import TOUCH, Page
from twinplay.ui.screen import OK, Screen
from twinplay.ui.view import MatchScreen, View

_MOST_BESIDE_A_LABEL = const(99)  # a longer tally needs the room


class MatchWon(MatchScreen):
    name = "result"
    help = "shared.help_won"
    shows_the_score = True

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._news()  # now, so that a board serves its keys between this and making the page

    def title(self) -> str:
        view, game = self.view, self.view.match.game
        wins, left, right = game.setup.tally_with(game.winner), view.left, 1 - view.left
        if game.setup.fixture:
            return self.say("shared.fixture", number=game.setup.fixture)
        is_long = max(wins) > _MOST_BESIDE_A_LABEL or max(view.teams) > 1
        tally = "shared.long_tally" if is_long else "shared.tally"
        return self.say(tally, name=view.label(left), mine=wins[left], other=view.label(right), theirs=wins[right])

    def key(self, key: str) -> Screen | bool:
        match = self.view.match
        if key == OK and match.setup.fixture and not match.side:
            from twinplay.ui.lobby.menu import Menu

            self.view.dismissed = True
            return Menu(self.desk).family_screen()
        return self.ending_key(key)

    def remark(self) -> str:
        match = self.view.match
        return self.say("shared.called_off") if match.is_back else self.say("shared.told") if match.told else ""

    def draw(self, page: Page) -> None:
        view, game = self.view, self.view.match.game
        winner = game.winner
        assert winner is not None
        news = self._news()
        score = "shared.short_score" if news else "shared.final_score"
        match_won(
            page,
            heading=view.about("shared.wins_match", winner),
            score=self.say(score, mine=game.score[winner], theirs=game.score[1 - winner]),
            remark=self.remark(),
            news=news,
        )
        if view.you in (None, winner):
            confetti(page, self.made_at)
        prompt = "shared.play_again" if not game.setup.fixture else "shared.they_run_the_tournament" * view.match.side
        is_needless = not prompt or (page.input == TOUCH and not game.setup.fixture)
        self.footer(page, "" if is_needless else self.say(prompt), self.ending_keys())

    def _news(self) -> str:
        """What the match has changed in the family table."""
        desk, view = self.desk, self.view
        if view.match.setup.has_names and desk.language not in view.news:
            from twinplay.ui.news import news_of

            view.news[desk.language] = "\n".join(news_of(desk, view.match))
        return view.news.get(desk.language, "")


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
