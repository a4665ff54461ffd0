"""Accepting an invitation on a console that has no room for its players."""

from twinplay.rules.setup import name_on
from twinplay.ui.lobby.people import Forgetting
from twinplay.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.store.person import Person


class MakingRoom(Forgetting):
    """It lies over the invitation, and goes if that does."""

    is_overlay = True
    outdates_the_menu = True  # whose screens may be about someone who is then forgotten

    def __init__(self, invitation: Screen, names: list[str]) -> None:
        super().__init__(invitation, names, self._join, may_decline=True)
        self._is_left = False

    @property
    def closed(self) -> bool:  # type: ignore[override]
        return self._is_left or self.desk.link.agreement.invitation is not self.back.about

    def forget(self, person: "Person") -> None:
        """A newcomer has the place at once, so that it is not given up for nothing if the invitation then goes."""
        self.desk.session.count_the_match()  # while everyone who played it is still known
        super().forget(person)
        first, second = self.desk.link.agreement.cards
        for card in first + second:
            if name_on(card) and self.family.room:
                self.family.welcome(card)

    def leave(self) -> bool:
        self._is_left = True
        return True

    def _join(self) -> bool:
        self.desk.link.agreement.answer_invitation(True)
        return True
