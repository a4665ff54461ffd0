"""The screen that changes a console's sound, brightness and drawing."""

from twinplay.store.profile import BRIGHTNESS_LEVELS
from twinplay.ui import lists
from twinplay.ui.help.overlay import Overlay
from twinplay.ui.lists import Setting
from twinplay.ui.screen import BACK, GO_BACK, HELP, OK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.ui.page import Page


class SettingsScreen(Overlay):
    name = "settings"
    heading = "shared.settings"
    nudge = "shared.press_a_row"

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
        self.desk.session.store.save_settings()
        return True

    def draw(self, page: "Page") -> None:
        say, profile = self.say, self.desk.session.profile
        settings = [
            Setting("1", say("shared.sound"), say("shared.on" if profile.sound else "shared.off")),
            Setting("2", say("shared.brightness"), profile.brightness),
            Setting("3", say("shared.drawing"), say("shared.gallows" if profile.gallows else "shared.snowman")),
        ]
        lists.rows(page, settings)
        self.footer(page, say(self.nudge), (GO_BACK,))
