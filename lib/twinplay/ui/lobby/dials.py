"""A screen of a few rows, each with a value that its number key steps."""

from twinplay.ui.screen import LESS, NUMBER_KEYS, Screen

_STEP_BACK_KEY = "D"


class DialScreen(Screen):
    nudge = "shared.press_a_row"
    has_dials = True
    row = -1  # the one last changed
    _by = 1  # which way the next row's key steps it

    def step(self, row: int, by: int) -> None:
        raise NotImplementedError

    def turn_a_dial(self, key: str, rows: int) -> bool:
        """Says whether the key is one for the dials."""
        by, self._by = self._by, -1 if key == LESS else 1
        if key in NUMBER_KEYS[:rows]:
            self.row = int(key) - 1
            self.step(self.row, by)
        elif key == _STEP_BACK_KEY and self.row >= 0:
            self.step(self.row, -1)
        else:
            return key == LESS
        return True
