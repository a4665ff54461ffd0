"""Accepting an invitation on a console that has no room for its players."""

from twinplay.ui.lobby.people import Forgetting
from twinplay.ui.screen import Screen


class MakingRoom(Forgetting):
    """It lies over the invitation, and goes if that does."""

    is_overlay = True

    def __init__(self, invitation: Screen, names: list[str]) -> None:
        super().__init__(invitation, names, self._join, may_decline=True)
        self._is_left = False

    @property
    def closed(self) -> bool:  # type: ignore[override]
        return self._is_left or self.desk.link.agreement.invitation is not self.back.about

    def leave(self) -> bool:
        self._is_left = True
        return True

    def _join(self) -> bool:
        self.desk.link.agreement.answer_invitation(True)
        return True
