"""The screen that sets up a match."""

from twinplay.link.link import LINKED
from twinplay.rules.move import require
from twinplay.ui import lists
from twinplay.ui.lobby.form import NAMES, form_for
from twinplay.ui.lobby.names import Names
from twinplay.ui.screen import BACK, GO_BACK, NUMBER_KEYS, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from twinplay.rules.setup import Setup
    from twinplay.ui.desk import Desk
    from twinplay.ui.page import Page


class SettingUp(Screen):
    """A number key steps its row through the values."""

    name = "setup"
    help = "shared.help_setup"
    nudge = "shared.press_a_row"

    def __init__(self, desk: "Desk", setup: "Setup", as_before: bool, people: Screen) -> None:
        super().__init__(desk)
        self.game_id = setup.game
        self._people = people
        self._form = form_for(desk, setup, as_before)
        self._stepped: int | None = None  # the kind of row last changed

    def title(self) -> str:
        return self.say("shared.setup_title", name=self.desk.title_of(self._form.setup.game))

    def facts(self) -> "dict[str, Any]":
        return {"rows": [[row.kind, row.value] for row in self._form.rows()]}

    def key(self, key: str) -> Screen | bool:
        form = self._form
        if key == BACK:
            return self._people
        if key == OK:
            require(self.desk.link.status == LINKED or not form.seating.needs_link, "shared.plug_in_or_one")
            form.finish()
            self.desk.session.start(form.setup)
        elif key == "D" and self._stepped is not None:
            form.step(self._stepped, -1)
        else:
            kinds = [row.kind for row in form.rows()]
            if key not in NUMBER_KEYS[: len(kinds)]:
                return False
            kind, self._stepped = kinds[int(key) - 1], None
            if kind == NAMES:
                return Names(self.desk, form, 0, self)
            form.step(kind, 1)
            self._stepped = kind
        return True

    def draw(self, page: "Page") -> None:
        rows = self._form.rows()
        kinds = [row.kind for row in rows]
        entries = [lists.Setting(key, row.label, row.shown) for key, row in zip(NUMBER_KEYS, rows)]
        lists.rows(page, entries, kinds.index(self._stepped) if self._stepped in kinds else -1)
        prompt = self.say(self.nudge if self._stepped is None else "shared.step_again")
        if len(rows) < lists.MOST_ROWS:
            self.footer(page, prompt, ((OK, "shared.start"), GO_BACK))
        else:
            self.footer(page, None, ((OK, "shared.start"), GO_BACK, ("1-9", "shared.change")))
