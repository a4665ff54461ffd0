"""Behind the help key: help for the screen in hand, the rules, the settings, and leaving the match."""

from twinplay.games import installed
from twinplay.rules.move import require
from twinplay.store.profile import BRIGHTNESS_LEVELS
from twinplay.ui import list_look, look
from twinplay.ui.screen import BACK, GO_BACK, HELP, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.ui.desk import Desk
    from twinplay.ui.page import Page


class Overlay(Screen):
    is_overlay = True
    heading = ""  # the name of its title

    def __init__(self, desk: "Desk", under: Screen) -> None:
        super().__init__(desk)
        self.under = under  # the screen that it was opened from

    def title(self) -> str:
        return self.say(self.heading)


class Help(Overlay):
    name = "help"
    heading = "shared.help"

    def _in_match(self) -> bool:
        match = self.desk.session.match
        return bool(match and not match.over)

    def key(self, key: str) -> Screen | bool:
        desk = self.desk
        if key == "A":
            return Rules(desk, self, [name for game, name in installed() if self.under.game_id in (None, game)])
        if key == "B":
            require(not desk.session.journal.newer, "shared.update_first")
            return Settings(desk, self)
        if key == "C" and self._in_match():
            return Leave(desk, self)
        self.closed, desk.wants_self_test = key in (BACK, HELP, OK, "D"), key == "D"
        return self.closed

    def draw(self, page: "Page") -> None:
        leave = (("C", "shared.leave"),) if self._in_match() else ()
        keys = (("A", "shared.rules"), ("B", "shared.settings")) + leave + (("D", "shared.self_test"),)
        list_look.choices(page, self.say(self.under.help), self.labels(keys))
        self.footer(page, "", (GO_BACK,))


class Rules(Overlay):
    name = "rules"

    def __init__(self, desk: "Desk", under: Screen, games: list[str]) -> None:
        super().__init__(desk, under)
        self._games = games  # still to be read

    def title(self) -> str:
        pages = 1
        while self._text(pages):
            pages += 1
        game = self.say(self._games[0] + ".title")
        return self.say("shared.rules_title", name=game, number=self.page_number + 1, count=pages)

    def key(self, key: str) -> Screen | bool:
        if key != OK or self._is_last():
            return key in (OK, BACK, HELP) and self.under
        self.page_number += 1
        if not self._text(self.page_number):
            self._games, self.page_number = self._games[1:], 0
        return True

    def draw(self, page: "Page") -> None:
        list_look.reading(page, self._text(self.page_number))
        self.footer(page, None, ((OK, "shared.done"),) if self._is_last() else ((OK, "shared.next_page"), GO_BACK))

    def _text(self, page: int) -> str:
        return self.say(self._games[0] + ".rule_book", page)

    def _is_last(self) -> bool:
        return len(self._games) == 1 and not self._text(self.page_number + 1)


class Settings(Overlay):
    name = "settings"
    heading = "shared.settings"
    hint = "shared.press_a_row"

    def key(self, key: str) -> Screen | bool:
        profile = self.desk.session.profile
        if key == "1":
            profile.sound = not profile.sound
        elif key == "2":
            profile.brightness = profile.brightness % BRIGHTNESS_LEVELS + 1
        elif key == "3":
            profile.gallows = not profile.gallows
        else:
            return key in (OK, BACK, HELP) and self.under
        self.desk.session.save_settings()
        return True

    def draw(self, page: "Page") -> None:
        say, profile = self.say, self.desk.session.profile
        rows: list[tuple[str, str, str | int]] = [
            ("1", say("shared.sound"), say("shared.off_on", profile.sound)),
            ("2", say("shared.brightness"), profile.brightness),
            ("3", say("shared.drawing"), say("shared.drawings", profile.gallows)),
        ]
        list_look.rows(page, rows)
        self.footer(page, say(self.hint), (GO_BACK,))


class Leave(Overlay):
    name = "leave"
    heading = "shared.leave"

    def key(self, key: str) -> bool:
        session = self.desk.session
        if key == OK and session.match:
            session.leave()
        self.closed = key in (OK, BACK, HELP)
        return self.closed

    def draw(self, page: "Page") -> None:
        match = self.desk.session.match
        warning = self.say("shared.leave_warning", bool(match and match.stands_in))
        look.notice(page, "door", self.say("shared.leave_heading"), warning)
        self.footer(page, "", ((OK, "shared.leave"), (BACK, "shared.play_on")))
