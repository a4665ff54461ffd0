"""Where the menu's Family leads. The heap holds the table's screens or the tournament's, but not both."""

from twinplay import registry
from twinplay.ui.lobby import look
from twinplay.ui.screen import BACK, GO_BACK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.ui.page import Page

TOURNAMENT_KEY = "3"


def opening_screen(menu: Screen) -> Screen:
    hub = Hub(menu)
    return hub.tournament_screen() if menu.desk.session.store.family.tournament else hub


class Hub(Screen):
    name = "family"
    help = "shared.help_family"

    def __init__(self, menu: Screen) -> None:
        super().__init__(menu.desk)
        self._menu = menu

    def title(self) -> str:
        return self.say("shared.family")

    def key(self, key: str) -> Screen | bool:
        if key not in "12":
            return self.tournament_screen() if key == TOURNAMENT_KEY else key == BACK and self._menu
        registry.unload(registry.LOBBY + "family.tournament", registry.LOBBY + "line_up")
        from twinplay.ui.lobby.family.table import Records, Table

        return Table(self) if key == "1" else Records(self)

    def tournament_screen(self) -> Screen:
        registry.unload(registry.LOBBY + "family.table")
        from twinplay.ui.lobby.family.tournament import first_screen

        return first_screen(self)

    def draw(self, page: "Page") -> None:
        say, store = self.say, self.desk.session.store
        entries = (
            look.Pictured("1", say("shared.table"), "podium"),
            look.Pictured("2", say("shared.records"), look.PLAIN_EMBLEM),
            look.Pictured(TOURNAMENT_KEY, say("shared.tournament"), "trophy"),
        )
        look.emblems(page, 56, entries)
        known = say(
            "shared.people_known" if store.family.people else "shared.nobody_yet", count=len(store.family.people)
        )
        self.footer(page, say("shared.table_unsaved") if store.is_family_unsaved else known, (GO_BACK,))
