"""Naming the players, each in turn: from the names that the console remembers, or by typing."""

from twinplay.rules.move import require
from twinplay.rules.setup import LONGEST_NAME
from twinplay.ui import lists
from twinplay.ui.input import alphabet
from twinplay.ui.input.speller import Speller, typing_prompt
from twinplay.ui.look import Choice
from twinplay.ui.screen import BACK, GO_BACK, NUMBER_KEYS, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.ui.desk import Desk
    from twinplay.ui.lobby.form import Form
    from twinplay.ui.page import Page


class Names(Screen):
    name = "names"
    help = "shared.help_names"

    def __init__(self, desk: "Desk", form: "Form", player: int, setup_screen: Screen) -> None:
        super().__init__(desk)
        self._form, self._player, self._setup_screen = form, player, setup_screen
        self.game_id = form.setup.game

    def title(self) -> str:
        seating = self._form.seating
        if seating.you is None:
            return self.say("shared.name_for_side", number=self._player + 1)
        if not self._player:
            return self.say("shared.your_name")
        return self.say("shared.computers_name" if seating.has_computer else "shared.opponents_name")

    def choose(self, name: str) -> Screen:
        names = self._form.setup.names
        require(not (name and self._player and name == names[0]), "shared.name_taken")
        if name and name == names[1 - self._player]:
            names[1] = ""
        names[self._player] = name
        self.desk.session.store.keep_name(name)
        return self._setup_screen if self._player else Names(self.desk, self._form, 1, self._setup_screen)

    def key(self, key: str) -> Screen | bool:
        known = self.desk.session.profile.names
        if key in NUMBER_KEYS[: len(known)]:
            return self.choose(known[int(key) - 1])
        if key in ("B", OK):
            return self.choose(self._form.setup.names[self._player] if key == OK else "")
        if key == "A":
            return Naming(self.desk, self)
        return key == BACK and self._setup_screen

    def draw(self, page: "Page") -> None:
        known = self.desk.session.profile.names
        rows = [Choice(key, name) for key, name in zip(NUMBER_KEYS, known)]
        lists.rows(page, rows + [Choice("A", self.say("shared.new_name"))])
        message = "shared.choose_name" if known else "shared.press_to_name"
        prompt = self.say(message) if len(known) + 1 < lists.MOST_ROWS else None
        self.footer(page, prompt, (("B", "shared.no_name"), GO_BACK))


class Naming(Screen):
    name = "naming"
    help = "shared.help_names"
    nudge = "shared.number_then_letter"

    def __init__(self, desk: "Desk", names: Names) -> None:
        super().__init__(desk)
        self._names, self._speller, self._typed = names, Speller(), ""
        self.game_id = names.game_id

    def title(self) -> str:
        return self._names.title()

    def key(self, key: str) -> Screen | bool:
        speller = self._speller
        if key == OK:
            require(not speller.group, "shared.finish_the_letter")
            return self._names.choose(self._typed)
        if key == BACK:
            if not (self._typed or speller.group):
                return self._names
            self._typed = speller.rub_out(self._typed)
            return True
        require(len(self._typed) < LONGEST_NAME, "shared.eight_at_most")
        letter = speller.key(key)
        self._typed += letter or ""
        return letter is not None

    def draw(self, page: "Page") -> None:
        typed, speller = self._typed, self._speller
        heading = "" if speller.group else self.say("shared.type_a_name")
        alphabet.typing(page, self.say, typed, LONGEST_NAME, heading=heading)
        if speller.group:
            speller.draw(page, self)
        else:
            prompt = self.say(typing_prompt(typed, LONGEST_NAME))
            self.footer(page, prompt, ((OK, "shared.done"), (BACK, "shared.rub_out")) if typed else (GO_BACK,))
