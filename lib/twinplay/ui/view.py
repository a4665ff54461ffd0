"""A match as the people at one console see it: who is called what, the lights and the sounds."""

from micropython import const

from twinplay import registry
from twinplay.link.link import LINKED
from twinplay.rules.move import Move, require
from twinplay.rules.setup import name_on
from twinplay.ui import sound
from twinplay.ui.scene import BAR_LENGTH, DARK_BARS, DARK_PIXELS, GREEN
from twinplay.ui.screen import BACK, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.content.text import Say
    from twinplay.match.match import Match
    from twinplay.ui.desk import Desk
    from twinplay.ui.screen import Keys

YOU, THEY, NAMED, TEAM = 0, 1, 2, 3  # the forms of a message about a player. The last may be left out.
LONG_AGO = -60_000  # any motion that began then is over
_LONGEST_PAIR = const(9)  # letters, in two names that are both to be given


def team_name(say: "Say", members: list[str], size: int) -> str:
    """For a team that has no name of its own; empty if it is all guests."""
    if len(members) == size == 2 and len(members[0] + members[1]) <= _LONGEST_PAIR:
        return say("shared.pair", name=members[0], other=members[1])
    return say("shared.and_others", name=members[0]) if members else ""


class View:
    """A game may bring its own kind. This one shows the score on the bars."""

    def __init__(self, desk: "Desk", match: "Match") -> None:
        self.desk = desk
        self.match = match
        self.people, self.you = match.seating.people, match.seating.you
        self.left = self.you or 0  # the player who comes first in the score and on the bars
        self.score = list(match.game.score)  # as shown: it waits for a pause to end
        self.dismissed = False  # the match is over, and the players have gone to the menu
        self.holds_until = 0  # unless 0: the page is held back, and moves on by itself at that time
        self.pausing = False  # meanwhile, a key does nothing but end the wait
        self.released_at = LONG_AGO  # when the last hold ended
        self.rack, self.bars = "", DARK_BARS
        self.pixels: tuple[int, ...] = DARK_PIXELS
        self.news: dict[str, str] = {}  # for the match's end, by language. It is slow to work out.
        self.teams = match.setup.teams
        self._members: list[list[str]] = [[], []]  # the names in each team that has several
        if max(self.teams) > 1 and any(match.setup.members):
            self._members = [[name_on(card) for card in team] for team in desk.session.cards()]
        self._score_texts = (-1, -1, ""), ("", "")

    @property
    def title(self) -> str:
        return self.desk.title_of(self.match.setup.game)

    @property
    def awaiting(self) -> bool:
        """The other console's keeper owes a reply."""
        return False

    @property
    def reading(self) -> bool:
        """The players have yet to say that they have read a result. The computer waits, as does a rematch."""
        return False

    @property
    def is_overtaken(self) -> bool:
        """The result on show is still being read, although the other console has gone on with the match."""
        return False

    def hold(self, milliseconds: int, pausing: bool) -> None:
        self.holds_until, self.pausing = self.desk.now + milliseconds, pausing

    def release(self) -> None:
        self.holds_until, self.pausing, self.released_at = 0, False, self.desk.now

    def cue(self, move: Move) -> None:
        """Start the sounds and effects for a move that has just been played."""
        self.desk.play(sound.WIN if self.match.game.winner in self.people else sound.HIT)

    def light(self, is_still: bool) -> int:
        """Set the rack, bars and pixels. Gives the time at which they next change by themselves, or 0."""
        self.rack, self.bars = self.title.upper(), self.score_bars()
        return 0

    def score_bars(self) -> bytes:
        lit = [self.score[player] * BAR_LENGTH // self.match.setup.wins for player in (self.left, 1 - self.left)]
        return b"".join([bytes((GREEN,)) * count + bytes(BAR_LENGTH - count) for count in lit])

    def name(self, player: int) -> str:
        """Of that side. Empty for one who is just "you" or "they"."""
        match, say, size = self.match, self.desk.say, self.teams[player]
        given = match.setup.names[player]
        if size > 1 and not given:
            given = team_name(say, [name for name in self._members[player] if name], size)
        return given or self.unnamed(player)

    def unnamed(self, player: int) -> str:
        """What a side with no name is called."""
        if self.you is None:
            return self.desk.say("shared.team" if self.teams[player] > 1 else "shared.player", number=player + 1)
        return self.desk.say("shared.computer") if self.match.computer and player != self.you else ""

    def label(self, player: int) -> str:
        return self.name(player) or self.desk.say("shared.you" if player == self.you else "shared.them")

    def person(self, player: int, member: int) -> str:
        """That member's own name; empty for a guest, or the computer."""
        if self.teams[player] > 1:
            return self._members[player][member] if member < len(self._members[player]) else ""
        return "" if self.match.computer and player != self.you else self.match.setup.names[player]

    def member_name(self, player: int, member: int) -> str:
        """Empty for one who is just "you" or "they"."""
        if self.teams[player] == 1:
            return self.name(player)
        say, members, side = self.desk.say, self._members, self.name(player)
        if any(members[player]):
            guests_before = self.teams[0] - len(members[0]) if player and members[0] else 0
            number = max(guests_before + member + 1 - len(members[player]), 1)
            return self.person(player, member) or say("shared.numbered_guest", number=number)
        if side:
            faces_a_player = self.name(1 - player) == say("shared.player", number=2 - player)  # who is not one of these
            form = bool(self.match.setup.names[player]) or faces_a_player
            return say("shared.member", form, name=side, number=member + 1)
        return say("shared.player", number=member + 1) if player == self.you else ""

    def about(self, message: str, player: int, text: str = "") -> str:
        """A message about a side, in the form that suits what they are called here."""
        name, say = self.name(player), self.desk.say
        if self.teams[player] > 1 and name != self.unnamed(player):  # which may be a plural
            the_team = say("shared.the_team", name=name)
            return say(message, TEAM, name=name, text=text) or say(message, NAMED, name=the_team, text=text)
        return say(message, NAMED if name else YOU if player == self.you else THEY, name=name, text=text)

    def about_member(self, message: str, player: int, member: int, text: str = "") -> str:
        """A message about one of that side's members."""
        name = self.member_name(player, member)
        return self.desk.say(message, NAMED if name else YOU if player == self.you else THEY, name=name, text=text)

    def about_mover(self, message: str, player: int, text: str = "") -> str:
        """A message about whoever is to make that side's next move."""
        return self.about_member(message, player, self.match.game.member(player), text)

    def score_texts(self) -> tuple[str, str]:
        """With the players' names, and without."""
        say, left, right = self.desk.say, self.left, 1 - self.left
        mine, theirs = self.score[left], self.score[right]
        made_of = (mine, theirs, self.desk.language)
        if self._score_texts[0] != made_of:  # every page has them
            named = say("shared.score", name=self.label(left), mine=mine, theirs=theirs, other=self.label(right))
            self._score_texts = made_of, (named, say("shared.short_score", mine=mine, theirs=theirs))
        return self._score_texts[1]


def view_of(desk: "Desk", match: "Match") -> View:
    own = registry.module(match.setup.game, "view")
    view: View = (own.View if own else View)(desk, match)
    return view


class MatchScreen(Screen):
    def __init__(self, view: View) -> None:
        super().__init__(view.desk)
        self.view = view
        self.game_id = view.match.setup.game

    def title(self) -> str:
        return self.view.title

    def ending_keys(self) -> "Keys":
        match, menu = self.view.match, (BACK, "shared.menu")
        seating = match.seating
        if match.setup.fixture:
            return (menu,) if match.side else ((OK, "shared.standings"), menu)
        return (menu,) if seating.has_mc and not seating.is_mc else ((OK, "shared.rematch"), menu)

    def ending_key(self, key: str) -> bool:
        """The keys of a screen that ends a match."""
        match = self.view.match
        if key == BACK:
            self.view.dismissed = True
        elif key == OK:
            require(not match.setup.fixture, "shared.they_run_the_tournament")
            require(self.desk.link.status == LINKED or not match.seating.needs_link, "shared.plug_together")
            require(match.seating.is_mc or not match.seating.has_mc, "shared.mc_starts_rematch")
            require(match.keeper.can_deal or not match.side, "shared.they_have_the_deck")
            setup = match.setup.copy_for(0)
            setup.tally = setup.tally_with(match.game.winner)
            self.desk.session.start(setup.copy_for(match.side))
        return key in (BACK, OK)
