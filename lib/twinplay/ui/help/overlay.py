"""What the screens behind the help key have in common."""

from twinplay.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.ui.desk import Desk


class Overlay(Screen):
    is_overlay = True
    heading = ""  # the name of its title

    def __init__(self, desk: "Desk", under: Screen) -> None:
        super().__init__(desk)
        self.under = under  # the screen that it was opened from

    def title(self) -> str:
        return self.say(self.heading)
