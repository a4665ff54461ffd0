"""The menu, and the children's games."""

from micropython import const

from twinplay import registry
from twinplay.link.link import LINKED
from twinplay.rules import seating
from twinplay.rules.setup import Setup
from twinplay.ui.lobby import look
from twinplay.ui.page import PAD, TOUCH
from twinplay.ui.screen import BACK, GO_BACK, LETTER_KEYS, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.ui.desk import Desk
    from twinplay.ui.page import Page
    from twinplay.ui.screen import Keys

GAME_KEYS = "ABC1"
CHILDREN_KEY, FAMILY_KEY = "5", "6"
_SELF_TEST_KEY = const("D")
_STRAY_KEYS = const(2)  # so many different ones, on a console that has never played, suggest a muddled pad


class Menu(Screen):
    name = "menu"
    nudge = "shared.choose_a_game"

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        registry.unload_screens()
        library = desk.session.library
        library.decks()
        if library.damaged:
            desk.tell("shared.damaged_deck", library.damaged[0][:16])
        self._games = registry.installed()[: len(GAME_KEYS)]
        self._strays = ""  # keys that have meant nothing here
        self._spreadsheets = library.spreadsheets()
        if self._spreadsheets:
            self.help = "shared.help_spreadsheet"

    def key(self, key: str) -> Screen | bool:
        if key in GAME_KEYS[: len(self._games)]:
            return self._set_up(self._games[GAME_KEYS.index(key)][0])
        if key == FAMILY_KEY:
            return self.family_screen()
        if key == CHILDREN_KEY:
            return Children(self.desk, self)
        if key == _SELF_TEST_KEY and self.desk.has_hardware:
            self.desk.wants_self_test = True
            return True
        if key not in BACK + OK + self._strays:  # anyone may press those two once too often
            self._strays += key
        return False

    def family_screen(self) -> Screen:
        self.desk.session.count_the_match()
        registry.unload(registry.LOBBY + "players", registry.LOBBY + "setup")
        registry.unload_screens()
        from twinplay.ui.lobby.family.hub import opening_screen

        return opening_screen(self)

    def _set_up(self, game: int) -> Screen:
        self.desk.session.count_the_match()
        registry.unload(registry.LOBBY + "family")
        registry.unload_screens()
        from twinplay.ui.lobby.players import first_question

        return first_question(self, game)

    def draw(self, page: "Page") -> None:
        say, desk, is_new = self.say, self.desk, not self.desk.session.journal.begun
        entries = [
            look.Pictured(key, desk.title_of(game), _emblem(desk, game))
            for key, (game, _) in zip(GAME_KEYS, self._games)
        ]
        keys: Keys = ()
        if len(entries) < look.MOST_EMBLEMS:
            entries.append(look.Pictured(CHILDREN_KEY, say("shared.children"), "children"))
        else:
            keys = ((CHILDREN_KEY, "shared.children"),)
        store, is_crowded = desk.session.store, bool(keys)
        has_tournament = bool(store.family_image and store.family.tournament)
        keys += ((FAMILY_KEY, "shared.tournament" if has_tournament else "shared.family"),)
        prompt, remark = "" if page.input == TOUCH else say(self.nudge), ""  # its buttons leave no room
        if desk.has_hardware:
            keys += ((_SELF_TEST_KEY, "shared.just_built" if is_new and not is_crowded else "shared.self_test"),)
            remark = say("shared.linked" if desk.link.status == LINKED else "shared.not_linked")
            if is_new and desk.alert and page.input == PAD and len(self._strays) >= _STRAY_KEYS:
                remark = say("shared.muddled")
            elif self._spreadsheets:
                remark, prompt = say("shared.not_a_deck", text=self._spreadsheets[0][:24]), say("shared.make_a_deck")
        look.menu(page, entries, remark)
        if desk.battery_bars:
            from twinplay.ui.lobby.battery import draw_battery

            draw_battery(page, desk.battery_bars, say("shared.battery", number=desk.battery_bars))
        self.footer(page, prompt, keys)


def _emblem(desk: "Desk", game: int) -> str:
    return str(registry.package(game).EMBLEMS[desk.session.profile.gallows])


class Children(Screen):
    """Each starts at once, against the easy computer, with nothing to set up or to spell."""

    name = "children"
    help = "shared.help_children"
    nudge = "shared.choose_a_game"

    def __init__(self, desk: "Desk", menu: Screen) -> None:
        super().__init__(desk)
        self._menu = menu
        games = [game for game, _ in registry.installed() if hasattr(registry.package(game), "FOR_CHILDREN")]
        self._games = games[: look.MOST_EMBLEMS]

    def title(self) -> str:
        return self.say("shared.childrens_games")

    def key(self, key: str) -> Screen | bool:
        if key not in LETTER_KEYS[: len(self._games)]:
            return key == BACK and self._menu
        setup = Setup(self._games[LETTER_KEYS.index(key)])
        setup.mode, setup.level, setup.language = seating.SOLO, 0, self.desk.language
        setup.own = [bytearray(own) for own in registry.package(setup.game).FOR_CHILDREN]
        self.desk.session.start(setup)
        return True

    def draw(self, page: "Page") -> None:
        desk = self.desk
        entries = [
            look.Pictured(key, desk.title_of(game), _emblem(desk, game)) for key, game in zip(LETTER_KEYS, self._games)
        ]
        look.emblems(page, 56, entries)
        self.footer(page, self.say("shared.you_against_easy"), (GO_BACK,))
