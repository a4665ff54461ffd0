"""The screen that sets up a match."""

from twinplay.link.link import LINKED
from twinplay.rules.move import require
from twinplay.ui import lists
from twinplay.ui.lobby.form import NAMES
from twinplay.ui.lobby.line_up import Side
from twinplay.ui.screen import BACK, GO_BACK, LESS, NUMBER_KEYS, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from twinplay.ui.lobby.form import Form
    from twinplay.ui.page import Page


class SettingUp(Screen):
    """A number key steps its row through the values."""

    name = "setup"
    help = "shared.help_setup"
    nudge = "shared.press_a_row"
    has_dials = True
    more_key = "C"

    def __init__(self, back: Screen, form: "Form") -> None:
        super().__init__(back.desk)
        self.game_id = form.setup.game
        self._back, self._form = back, form
        self._stepped: int | None = None  # the kind of row last changed
        self._by = 1  # which way the next row's key steps it
        self._kinds: list[int] = []  # of the rows as they were drawn, since making them takes a while

    def title(self) -> str:
        return self.say("shared.setup_title", name=self.desk.title_of(self._form.setup.game))

    def facts(self) -> "dict[str, Any]":
        return {"rows": [[row.kind, row.value] for row in self._form.rows()]}

    def key(self, key: str) -> Screen | bool:
        form, by = self._form, self._by
        self._by = -1 if key == LESS else 1
        if key == BACK:
            return self._back
        if key == OK:
            require(self.desk.link.status == LINKED or not form.seating.needs_link, "shared.plug_in_or_one")
            form.finish()
            self.desk.session.start(form.setup)
        elif key == "D" and self._stepped is not None:
            self._step(self._stepped, -1)
        elif key != LESS:
            kinds = self._kinds or [row.kind for row in form.rows()]
            if key == self.more_key and len(kinds) > self._rows_a_page():
                self.page_number = 1 - self.page_number
                return True
            if key not in NUMBER_KEYS[: len(kinds)]:
                return False
            kind, self._stepped = kinds[int(key) - 1], None
            self.page_number = (int(key) - 1) // self._rows_a_page()
            if kind == NAMES:
                return Side(self, form, 0)
            self._step(kind, by)
        return True

    def _step(self, kind: int, by: int) -> None:
        self._form.step(kind, by)
        self._stepped, self._kinds = kind, []

    def draw(self, page: "Page") -> None:
        rows, most = self._form.rows(), self._rows_a_page()
        self._kinds, has_pages = [row.kind for row in rows], len(rows) > most
        shown = list(zip(NUMBER_KEYS, rows))[most * (has_pages and self.page_number) :][:most]
        kinds = [row.kind for _, row in shown]
        entries = [lists.Setting(key, row.label, row.shown, 0) for key, row in shown]
        lists.rows(page, entries, kinds.index(self._stepped) if self._stepped in kinds else -1)
        keys = ((OK, "shared.start"), GO_BACK)
        if has_pages:
            self.footer(page, "", keys + ((self.more_key, "shared.more"),))
        elif len(rows) < lists.MOST_ROWS:
            self.footer(page, self.say(self.nudge if self._stepped is None else "shared.step_again"), keys)
        else:
            self.footer(page, None, keys + (("1-9", "shared.change"),))

    def _rows_a_page(self) -> int:
        return lists.MOST_ROOMY_ROWS if self.desk.is_roomy else lists.MOST_ROWS
