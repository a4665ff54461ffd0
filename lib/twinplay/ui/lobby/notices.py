"""Screens that must be answered before play can start or go on."""

from twinplay import registry
from twinplay.link.hello import GUEST, INVITING, KEEP
from twinplay.rules.seating import Seating
from twinplay.rules.setup import name_on
from twinplay.ui import lists, look
from twinplay.ui.lobby.form import form_for
from twinplay.ui.lobby.look import PLAIN_EMBLEM
from twinplay.ui.screen import BACK, GO_BACK, OK, Screen
from twinplay.ui.view import team_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.rules.setup import Setup
    from twinplay.ui.desk import Desk
    from twinplay.ui.page import Page


def choose(desk: "Desk") -> Screen:
    agreement = desk.link.agreement
    if desk.session.journal.newer:
        return NewerJournal(desk)
    if agreement.invitation:
        return Invitation(desk, agreement.invitation)
    return Dispute(desk) if agreement.asking else Inviting(desk)


class Inviting(Screen):
    name = "inviting"
    help = "shared.help_inviting"
    nudge = "shared.press_ok_there"

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self.game_id = desk.session.match.setup.game if desk.session.match else None

    def title(self) -> str:
        return self.say("shared.inviting")

    def key(self, key: str) -> bool:
        session = self.desk.session
        if key == BACK and session.match:
            session.leave()
        return key == BACK

    def draw(self, page: "Page") -> None:
        look.notice(page, "cable", self.say("shared.waiting_to_join"), self.say(self.nudge))
        self.footer(page, "", ((BACK, "shared.cancel"),))


class Invitation(Screen):
    """To a new match, or to take the empty seat of one in play."""

    name = "invitation"
    help = "shared.help_invitation"
    nudge = "shared.press_to_join"

    def __init__(self, desk: "Desk", setup: "Setup") -> None:
        super().__init__(desk)
        self.about = self._setup = setup
        self.game_id = setup.game
        self._is_new = bool(desk.link.agreement.hello.flags & INVITING)
        self._names = [[name for name in map(name_on, team) if name] for team in desk.link.agreement.cards]
        sides = [setup.names[at] or team_name(self.say, self._names[at], setup.teams[at]) for at in (0, 1)]
        theirs = int(bool(desk.link.agreement.hello.flags & GUEST))
        # Who is to play at this console, and who at the other. With an MC, both sides are at one.
        self._here, self._there = ("", "") if Seating(setup.mode).has_mc else (sides[1 - theirs], sides[theirs])

    def title(self) -> str:
        if not self._is_new:
            return self.say("shared.match_in_play")
        return self.say("shared.invited_by_name" if self._here else "shared.invited", name=self._here)

    def key(self, key: str) -> Screen | bool:
        if key == OK and any(self._names) and not self._setup.is_rematch:
            from twinplay.ui.lobby.joining import MakingRoom

            asking = MakingRoom(self, self._names[0] + self._names[1])
            if asking.is_needed:
                return asking
        if key in (OK, BACK):
            self.desk.link.agreement.answer_invitation(key == OK)
        return key in (OK, BACK)

    def draw(self, page: "Page") -> None:
        setup, session = self._setup, self.desk.session
        emblem = registry.package(setup.game).EMBLEMS[session.profile.gallows]
        text = form_for(self.desk, setup.copy_for(0), True).summary() if self._is_new else self.say("shared.take_over")
        look.notice(page, emblem or PLAIN_EMBLEM, self.desk.title_of(setup.game), text)
        keys = ((OK, "shared.join"), (BACK, "shared.no"))
        if session.match and not session.match.over:
            self.footer(page, self.say("shared.joining_ends_yours"), keys, look.ALERT)
        else:
            question = "shared.will_you_play_with" if self._here and self._there else "shared.will_you_play"
            self.footer(page, self.say(question, name=self._there), keys)


class Dispute(Screen):
    name = "dispute"
    help = "shared.help_dispute"
    nudge = "shared.a_or_b"

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        agreement = desk.link.agreement
        self.about = (agreement.hello.console_id, agreement.hello.match_id)
        self._keeps: bool | None = None

    @property
    def drafting(self) -> bool:
        return self._keeps is not None

    def title(self) -> str:
        return self.say("shared.two_matches" if self.desk.link.agreement.apart else "shared.two_histories")

    def key(self, key: str) -> bool:
        if key in "AB":
            self._keeps = key == "A"
        elif self._keeps is None or key not in (OK, BACK):
            return False
        else:
            if key == OK:
                self.desk.link.agreement.choose(self._keeps)
            self._keeps = None
        return True

    def draw(self, page: "Page") -> None:
        say, agreement = self.say, self.desk.link.agreement
        apart, keeps = agreement.apart, self._keeps
        if keeps is None and agreement.choice:
            keeps = agreement.choice == KEEP
        if apart:
            paragraph, keys = "shared.matches_differ", (("A", "shared.keep_my_match"), ("B", "shared.join_their_match"))
        else:
            paragraph, keys = "shared.histories_differ", (("A", "shared.keep_ours"), ("B", "shared.take_theirs"))
        lists.choices(page, say(paragraph), self.labels(keys), chosen=-1 if keeps is None else 0 if keeps else 1)
        if self.drafting:
            question = "shared.end_your_own" if apart and not keeps else "shared.sure"
            self.footer(page, say(question), ((OK, "shared.ok"), GO_BACK), look.CONFIRM)
        else:
            self.footer(
                page, say("shared.they_keep_theirs" if agreement.hello.flags & KEEP else "shared.which_goes_on")
            )


class NewerJournal(Screen):
    name = "newer"
    help = "shared.help_newer"
    nudge = "shared.off_or_erase"
    _erasing = False

    @property
    def drafting(self) -> bool:
        return self._erasing

    def title(self) -> str:
        return self.say("shared.update_this_one")

    def key(self, key: str) -> bool:
        if key == OK and self._erasing:
            self.desk.session.store.make_room()
        elif key in ("A", BACK):
            self._erasing = key == "A"
        else:
            return False
        return True

    def draw(self, page: "Page") -> None:
        look.notice(page, "warning", self.say("shared.newer_heading"), self.say("shared.newer"))
        if self._erasing:
            self.footer(page, self.say("shared.erase_all"), ((OK, "shared.erase"), GO_BACK), look.CONFIRM)
        else:
            self.footer(page, self.say("shared.nothing_changed"), (("A", "shared.erase"),))
