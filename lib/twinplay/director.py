"""Decides which screen is up, hands it the keys, and turns it into a page and a scene.

A board takes about 25 ms to import each module. So that it is back in its match sooner after power-on, the screens
outside a match are imported when they are first needed. `get_ready` imports what play may need.
"""

from micropython import const

from twinplay import registry
from twinplay.link.hello import INVITING
from twinplay.link.link import ALONE, LINKED, LOOPED, ONE_WAY, PEER_NEWER, PEER_OLDER
from twinplay.rules.move import Refused
from twinplay.ui import look, sound, theme
from twinplay.ui.desk import ALERT_MS
from twinplay.ui.input.choosing import keys_for, show_focus
from twinplay.ui.input.events import Touch, Typed
from twinplay.ui.page import Page, Viewing
from twinplay.ui.scene import Scene
from twinplay.ui.screen import HELP, Screen
from twinplay.ui.view import View, view_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from twinplay.ui.desk import Desk
    from twinplay.ui.input.events import Event

_IDLE_MS = const(120_000)
_BRIGHTNESS_PERCENT = (5, 15, 30, 50, 75, 100)  # dimmed, then each level of the setting
_TROUBLES = {  # by the link's status
    ALONE: "shared.no_link",
    LINKED: "shared.not_in_this_match",
    ONE_WAY: "shared.broken_one_way",
    LOOPED: "shared.looped",
    PEER_OLDER: "shared.update_the_other",
    PEER_NEWER: "shared.update_this_one",
}


def get_ready() -> "Iterator[object]":
    """Help, and what the end of a match needs: a module or two at each step, so that no key waits long."""
    from twinplay.ui import lists

    yield lists
    from twinplay.ui.help import overlay

    yield overlay
    from twinplay.ui.help import rule_book

    yield rule_book
    from twinplay.ui.help import settings

    yield settings
    from twinplay.ui.help import menu

    yield menu
    from twinplay.store import person

    yield person
    from twinplay.store import tournament

    yield tournament
    from twinplay.store import family

    yield family
    from twinplay.match import results

    yield results
    from twinplay.ui import news

    yield news


def _is_like(new: Screen, old: Screen) -> bool:
    """The old one then stays up, with whatever has been typed on it."""
    return type(new) is type(old) and new.about == old.about


def _is_help(event: "Event", page: Page | None) -> bool:
    return event in (HELP, Typed(HELP)) or bool(page and isinstance(event, Touch) and page.key_at(*event) == HELP)


class Director:
    def __init__(self, desk: "Desk") -> None:
        self._desk = desk
        self.due = 0  # when `follow` is next needed, if nothing happens meanwhile
        self.view: View | None = None  # of the match in hand
        self.screen = Screen(desk)
        self.overlay: Screen | None = None
        self.dims = True  # when it has been left alone
        self.dimmed = False
        self.screen_number = 0  # grows whenever the players are faced with something new
        self._last_showing: tuple[object, ...] = ()
        self._menu: Screen | None = None  # the menu or a set-up screen, when that is where the player is
        self._is_in_play = False  # one of the game's own screens is up
        self._active_at = 0
        self._news_ends = 0  # of the last alert that was news, which outlasts a change of screen
        if not desk.session.match:
            desk.play(sound.THEME)

    @property
    def top(self) -> Screen:
        return self.overlay or self.screen

    @property
    def _is_pausing(self) -> bool:
        return bool(self.view and self.view.pausing and self._is_in_play and not self.overlay)

    @property
    def _is_invited(self) -> bool:
        """An invitation waits until the last match's results have been read."""
        view = self.view
        return bool(self._desk.link.agreement.invitation) and not (view and view.match.over and view.reading)

    def follow(self, changed: bool) -> bool:
        """Keep up with the match, if it has changed, and with the time. Says whether the page is out of date."""
        desk, now = self._desk, self._desk.now
        if self.view and 0 < self.view.holds_until <= now:
            self.view.release()
            changed = True
        if 0 < desk.saves_family_at <= now:
            desk.save_family()
        if changed:
            self.refresh()
        if desk.alert and now >= desk.alert_ends:
            desk.alert, changed = "", True
        if desk.tune and now >= desk.tone_ends:
            desk.tune = desk.tune[2:]
            desk.tone_ends = now + (desk.tune[1] if desk.tune else 0)
        is_idle, view = now - self._active_at >= _IDLE_MS, self.view
        self.dimmed = is_idle and self.dims
        self.due = (now if is_idle else self._active_at) + _IDLE_MS
        of_the_view = (view.holds_until, view.light(is_idle or desk.is_still)) if view and not view.dismissed else ()
        for when in (desk.alert_ends, desk.tone_ends, desk.saves_family_at) + of_the_view:
            if now < when < self.due:
                self.due = when
        return changed

    def refresh(self) -> None:
        """Mark the moves that have been played, and put up the screen that the state of things calls for."""
        desk = self._desk
        self._follow_match()
        if self.overlay and self.overlay.closed:
            self.overlay = None
        played, view = desk.session.played, self.view
        while played and view:
            self._wake()
            view.cue(played.pop(0))
        if view and not view.pausing:
            view.score = list(view.match.game.score)
        screen = self._choose_screen()
        if screen is not self.screen and (screen is self._menu or not _is_like(screen, self.screen)):
            is_from_earlier = desk.alert_ends < desk.now + ALERT_MS
            if is_from_earlier and desk.alert_ends != self._news_ends:
                desk.alert = ""  # it was about the screen before
            self.screen = screen
        for source in (desk.link.agreement, view and view.match.keeper):
            if source and source.news:
                desk.tell(source.news)
                source.news, self._news_ends = "", desk.alert_ends
        top = self.overlay or self.screen
        showing = (top, top.name, top.page_number, self._is_pausing)
        if showing != self._last_showing:
            self._last_showing, self.screen_number = showing, self.screen_number + 1

    def take(self, event: "Event", page: Page | None = None) -> None:
        """Act on what a player has done. A touch, or something typed, needs the page that was on show."""
        desk, view, was_dimmed, was_pausing = self._desk, self.view, self.dimmed, self._is_pausing
        desk.alert = ""
        self._wake()
        if was_dimmed:
            self.screen_number += 1
            return
        desk.play(sound.CLICK)
        if view and view.holds_until and self._is_in_play and not self.overlay and not _is_help(event, page):
            view.release()
            if was_pausing:
                return
        try:
            for key in keys_for(event, self.top, page):
                self._hand_over(key)
        except Refused as refusal:
            desk.tell(*refusal.args)
        if desk.session.played:  # a move has been made, even if its screen stays up
            self.screen_number += 1

    def scene(self) -> Scene:
        desk, view, scene = self._desk, self.view, Scene()
        scene.brightness = _BRIGHTNESS_PERCENT[0 if self.dimmed else desk.session.profile.brightness]
        scene.chord = desk.tune[0] if desk.tune else ()
        if view and not view.dismissed:
            scene.rack, scene.bars, scene.pixels = view.rack, view.bars, view.pixels
        else:
            scene.rack = desk.say("shared.rack")
        return scene

    def page(self, earlier: Page | None = None) -> Page:
        desk, top = self._desk, self.top
        page = Page(
            theme.NIGHT, earlier, Viewing(desk.input.NAME, desk.session.profile.large_print, desk.input.caps(top))
        )
        page.made_at = None if desk.is_still else desk.now
        view = None if self._menu or self._is_invited else self.view
        top.draw(page)
        title, kind = page.banner or (top.title(), look.NORMAL)
        if kind != look.ALERT and self._is_link_troubled(view):
            title, kind = desk.say(_TROUBLES[desk.link.status]), look.ALERT
        if title:
            look.title_bar(page, title, kind, self._scores(view))
        show_focus(page, top)
        page.finish()
        return page

    def _scores(self, view: View | None) -> tuple[str, ...]:
        """The ways in which the title bar may give the score, the best first. Help has the battery there."""
        if self._desk.battery_bars and self.top.name == "help":
            return (self._desk.say("shared.battery", number=self._desk.battery_bars),)
        if not view or self.top.shows_the_score:
            return ()
        named, short = view.score_texts()
        return (named, short) if self._is_in_play else (short,)

    def _is_link_troubled(self, view: View | None) -> bool:
        """Outside a match, having no other console is no trouble."""
        status, agreement = self._desk.link.status, self._desk.link.agreement
        if not view:
            return status not in (LINKED, ALONE)
        match = view.match
        if not match.seating.needs_link:
            return False
        return status != LINKED or (agreement.apart and match.joined and not (match.over or agreement.asking))

    def _hand_over(self, key: str) -> None:
        screen = self.top
        if key == HELP and not self.overlay:
            from twinplay.ui.help.menu import Help

            self.overlay = Help(self._desk, screen)
            return
        answer = screen.key(key)
        if not answer:
            raise Refused(screen.nudge)
        if not isinstance(answer, Screen):
            self.overlay = None if screen.closed else self.overlay
        elif answer.is_overlay:
            self.overlay = answer
            self._menu = None if answer.outdates_the_menu else self._menu
        else:
            self._menu = answer

    def _wake(self) -> None:
        self.dimmed, self._active_at = False, self._desk.now

    def _follow_match(self) -> None:
        desk, match = self._desk, self._desk.session.match
        view = self.view
        if match is (view.match if view else None):
            if view and view.dismissed and type(view) is not View:  # so that the game's own can be unloaded
                self.view = View(desk, view.match)
                self.view.dismissed = True
            return
        self.view = self._menu = self.overlay = None
        self.screen, desk.alert, self._is_in_play = Screen(desk), "", False
        if match:
            self._unload_for(match.setup.game)
            self.view = view_of(desk, match)

    def _choose_screen(self) -> Screen:
        desk, view, agreement = self._desk, self.view, self._desk.link.agreement
        is_unsettled = view and (agreement.asking or not view.match.joined)
        if desk.session.journal.newer or self._is_invited or is_unsettled:
            from twinplay.ui.lobby import notices

            self._leave_play()
            notice = notices.choose(desk)
            if not _is_like(notice, self.screen):
                self.overlay = None
                self._wake()
                desk.play(sound.RING)
                if agreement.hello.flags & INVITING:
                    desk.alert = ""  # news of the last match would hide the question
            return notice
        if not view or view.dismissed:
            self._leave_play()
            if desk.must_ask_language:
                from twinplay.ui.help.languages import FirstLanguage

                return FirstLanguage(desk)
            if not self._menu:
                from twinplay.ui.lobby.menu import Menu

                self._menu = Menu(desk)
            return self._menu
        match = view.match
        if not self._is_in_play:
            if not match.game.serial and match.game.at_rest:
                desk.play(sound.THEME)
            self._unload_for(match.setup.game)
            self._is_in_play = True
        if match.halted or match.is_back:
            from twinplay.ui.endings import MatchFull, MatchWon

            return MatchWon(view) if match.over else MatchFull(view)
        screen: Screen = registry.module(match.setup.game, "screens").choose(view)
        return screen

    def _unload_for(self, game: int) -> None:
        self.screen, self._last_showing = Screen(self._desk), ()  # or they would keep their modules in the heap
        registry.unload_all_but(game)

    def _leave_play(self) -> None:
        if self._is_in_play:
            self._is_in_play, self.overlay = False, None
