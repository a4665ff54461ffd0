"""The menu, and the question of how many are playing."""

from twinplay import registry
from twinplay.link.link import LINKED
from twinplay.rules.move import Refused
from twinplay.rules.seating import SHARED, Seating, allows_teams, mode_for
from twinplay.rules.setup import Setup, unpack_setup
from twinplay.ui.lobby import look
from twinplay.ui.lobby.setup import SettingUp
from twinplay.ui.screen import BACK, GO_BACK, NUMBER_KEYS, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.ui.desk import Desk
    from twinplay.ui.page import Page

GAME_KEYS = "ABC1"


class Menu(Screen):
    name = "menu"
    nudge = "shared.choose_a_game"

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        library = desk.session.library
        library.decks()
        if library.damaged:
            desk.tell("shared.damaged_deck", library.damaged[0][:16])
        self._games = registry.installed()[: len(GAME_KEYS)]
        self._spreadsheets = library.spreadsheets()
        if self._spreadsheets:
            self.help = "shared.help_spreadsheet"

    def key(self, key: str) -> Screen | bool:
        if key in GAME_KEYS[: len(self._games)]:
            return People(self.desk, self._games[GAME_KEYS.index(key)][0], self)
        self.desk.wants_self_test = key == "D"
        return key == "D"

    def draw(self, page: "Page") -> None:
        say, session = self.say, self.desk.session
        entries = [
            look.Pictured(key, self.desk.title_of(game), registry.package(game).EMBLEMS[session.profile.gallows])
            for key, (game, _) in zip(GAME_KEYS, self._games)
        ]
        prompt = say(self.nudge)
        if self.desk.alert and not session.journal.begun:  # a new console has had a key that means nothing
            remark = say("shared.muddled")
        elif self._spreadsheets:
            remark, prompt = say("shared.not_a_deck", text=self._spreadsheets[0][:24]), say("shared.make_a_deck")
        else:
            remark = say("shared.linked" if self.desk.link.status == LINKED else "shared.not_linked")
        look.menu(page, entries, remark)
        self.footer(page, prompt, (("D", "shared.self_test" if session.journal.begun else "shared.just_built"),))


class People(Screen):
    name = "people"
    help = "shared.help_people"
    nudge = "shared.press_how_many"

    def __init__(self, desk: "Desk", game: int, menu: Screen) -> None:
        super().__init__(desk)
        self.game_id = self._game = game
        self._menu = menu
        self._has_teams = allows_teams(registry.package(game).MODES)

    def title(self) -> str:
        return self.desk.title_of(self._game)

    def key(self, key: str) -> Screen | bool:
        if key == BACK:
            return self._menu
        setup = self._last_setup()
        had_computer = Seating(setup.mode).has_computer
        if key in NUMBER_KEYS[: 9 if self._has_teams else 2]:
            setup.mode = mode_for(int(key), self.desk.link.status == LINKED)
            players = max(2, int(key) - Seating(setup.mode).has_mc)
            setup.teams = [(players + 1) // 2, players // 2]
        elif key == "A":
            setup.mode, setup.teams = SHARED, [1, 1]
        elif key != OK:
            return False
        if Seating(setup.mode).has_computer != had_computer:  # the opponent is another, and starts level
            setup.names[1], setup.own[1] = "", bytearray(setup.own[0])
        if setup.mode not in registry.package(self._game).MODES:
            raise Refused("shared.not_that_way")
        return SettingUp(self.desk, setup, key == OK, self)

    def draw(self, page: "Page") -> None:
        say, linked = self.say, self.desk.link.status == LINKED
        ways = [look.Pictured("1", say("shared.way_solo"), "people_solo")]
        if linked:
            ways.append(look.Pictured("2", say("shared.way_linked"), "people_linked"))
        ways.append(look.Pictured("A" if linked else "2", say("shared.way_shared"), "people_shared"))
        if self._has_teams:
            ways.append(look.Pictured("3-9", say("shared.way_mc" if linked else "shared.way_teams"), "people_teams"))
        look.people(page, say("shared.how_many"), ways)
        has_played = self._game in self.desk.session.profile.last_setups
        self.footer(page, "", ((OK, "shared.as_before"), GO_BACK) if has_played else (GO_BACK,))

    def _last_setup(self) -> Setup:
        try:
            setup = unpack_setup(self.desk.session.profile.last_setups.get(self._game, b""))
        except Refused:
            return Setup(self._game)
        setup.tally = [0, 0]
        return setup
