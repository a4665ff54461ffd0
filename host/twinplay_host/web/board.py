"""Runs on MicroPython in a browser, not on the host. Like `hw/`, it joins the core to its screen and keys."""

import json
import struct
from binascii import crc32, hexlify, unhexlify

from twinplay.console import TICKS_MASK, Console
from twinplay.content.language import ENGLISH, is_installed
from twinplay.content.library import Library
from twinplay.games import hangman
from twinplay.registry import installed
from twinplay.report import report
from twinplay.ui.input.events import Touch, Typed
from twinplay.ui.lobby.menu import GAME_KEYS
from twinplay.ui.page import FRAME_MS, PAD
from twinplay.ui.render.painter import Painter
from twinplay.ui.scene import segments_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from twinplay.ui.input.events import Event
    from twinplay.ui.page import Page
    from twinplay.ui.render.box import Box

DRIVE = "/drive"
SECTOR_BYTES = 4096
IDLE, WAITING, TO_MOVE, IN_USE = range(4)  # how much a console wants the keyboard

_AWAITING_MS = 20
_MOST_KEYS_OUT = 20  # of any screen, back to the menu


class Xorshift:
    """xorshift32, which gives the same numbers on every Python."""

    def __init__(self, seed: int) -> None:
        self._state = (seed * 0x9E3779B1 + 1) & 0xFFFFFFFF or 1

    def randrange(self, limit: int) -> int:
        state = self._state
        state ^= state << 13 & 0xFFFFFFFF
        state ^= state >> 17
        self._state = state = state ^ (state << 5 & 0xFFFFFFFF)
        return state * limit >> 32


class BrowserMemory:
    """`microcontroller.nvm`, and after it the family table. The page saves both before it shows or sends anything."""

    def __init__(self, saved: bytes) -> None:
        self.image = bytearray(saved[:SECTOR_BYTES] if len(saved) >= SECTOR_BYTES else b"\xff" * SECTOR_BYTES)
        self.family = saved[SECTOR_BYTES:]
        self.changed = False

    def save_family(self, image: bytes) -> bool:
        self.family, self.changed = image, True
        return True

    def __len__(self) -> int:
        return SECTOR_BYTES

    def __getitem__(self, span: slice) -> bytes:
        return bytes(self.image[span])

    def __setitem__(self, span: slice, data: bytes) -> None:
        self.image[span] = data
        self.changed = True


class PanelRecorder:
    """Writes down what the painter sends. A record is a window and a length, then that many bytes of pixels."""

    def __init__(self) -> None:
        self.file: Any = None

    def window(self, x: int, y: int, width: int, height: int) -> None:
        self.file.write(struct.pack(">HHHHI", x, y, width, height, 0))

    def write(self, pixels: "Any") -> None:
        data = bytes(pixels)
        self.file.write(struct.pack(">HHHHI", 0, 0, 0, 0, len(data)))
        self.file.write(data)


class BrowserConsole:
    def __init__(
        self, name: str, seed: int, memory_hex: str, faces_class: bool = False, language: str = ENGLISH
    ) -> None:
        """It speaks the page's language, unless another has been chosen in its own settings."""
        self._memory, self._panel = BrowserMemory(unhexlify(memory_hex)), PanelRecorder()
        self._page_language, random = language, Xorshift(seed).randrange
        self._console = Console(
            crc32(name.encode()), self._memory, Library(DRIVE), random, 0, language=language, family_home=self._memory
        )
        self._console.desk.must_ask_language = False
        self._console.desk.shares_display, self._console.director.dims = True, False
        self._faces_class = faces_class
        self._first_setup = self._console.session.profile.last_setups.get(hangman.ID)
        self._painter = Painter(self._panel)
        self._page: Page | None = None
        self._boxes: list[Box] = []  # that were last painted
        self._lights: dict[str, Any] = {}

    def step(self, order_json: str) -> str:
        """Takes an Order and gives a Result, as `page/types.d.ts` has them."""
        order, console = json.loads(order_json), self._console
        now_ms = order["now"] & TICKS_MASK
        self._suit_the_visitor(order["controls"], order["still"])
        self._follow_language(order.get("language", self._page_language))
        sent = console.step(now_ms, "", unhexlify(order.get("received", ""))) or b""
        for event in self._events(order):
            if self._faces_class and self._is_secret() and not order.get("isPrivate"):
                break
            console.desk.list_setter = self._list_setter()
            sent += console.step(now_ms, [event], None, made_up="game" in order) or b""
            console.desk.list_setter = None  # or it would change how an invitation describes the other's set-up
        result: dict[str, Any] = {"sent": hexlify(sent).decode(), "waitMs": console.due - console.now}
        if console.desk.wants_self_test:
            console.desk.wants_self_test, result["wantsSelfTest"] = False, True
        if self._memory.changed:
            self._memory.changed, result["memory"] = (
                False,
                hexlify(bytes(self._memory.image) + self._memory.family).decode(),
            )
        lights = self._read_lights()
        if lights != self._lights:
            self._lights = result["lights"] = lights
        if console.awaiting:
            result["waitMs"] = min(result["waitMs"], _AWAITING_MS)
        else:
            self._show(console.page(), result)
        return json.dumps(result)

    def _suit_the_visitor(self, controls: str, is_still: bool) -> None:
        """The hardware is on show only with the pad."""
        desk = self._console.desk
        if (desk.input.NAME, desk.has_hardware, desk.wants_stillness) != (controls, controls == PAD, is_still):
            desk.wants_stillness = is_still
            self._console.use_input(controls, has_hardware=controls == PAD)

    def _follow_language(self, code: str) -> None:
        if code != self._page_language:
            self._page_language = code
            self._console.desk.choose_language(code if is_installed(code) else ENGLISH)
            self._console.refresh()

    def _is_secret(self) -> bool:
        """A secret word is being set, or the MC's card has an answer that is not yet uncovered."""
        director = self._console.director
        if director.view and director.view.match.seating.is_mc:
            return bool(report(self._console)["phase"] == "uncover")
        return director.screen.is_secret

    def _list_setter(self) -> int | None:
        """A word list is proposed until a match has been set up. The teacher sets its words, and never the class."""
        session = self._console.session
        if session.profile.last_setups.get(hangman.ID) is self._first_setup and session.library.has_solo_words():
            return int(self._faces_class)
        return None

    def _events(self, order: "dict[str, Any]") -> "Iterator[Event]":
        if "game" in order:
            yield from self._keys_to(order["game"])
        elif "at" in order:
            yield Touch(*order["at"])
        elif "typed" in order:
            yield Typed(order["typed"])
        elif "key" in order:
            yield order["key"]

    def _keys_to(self, game: str) -> "Iterator[str]":
        """From wherever the console is, as a player would: leave the match, go back to the menu, choose the game."""
        for _ in range(_MOST_KEYS_OUT):
            facts = report(self._console)
            view = facts["view"]
            if view == "menu":
                yield GAME_KEYS[[name for _, name in installed()].index(game)]
                return
            if not facts["match"] or facts["winner"] is not None:
                yield "#" if facts.get("reading") and view in ("answer", "game won") else "*"
            else:
                yield {"help": "C", "leave": "#"}.get(view, "0")

    def _read_lights(self) -> "dict[str, Any]":
        scene = self._console.scene()
        rack = {"rack": scene.rack, "masks": list(segments_of(scene.rack))}
        return rack | {"bars": list(scene.bars), "pixels": list(scene.pixels), "chord": list(scene.chord)}

    def _show(self, page: "Page", result: "dict[str, Any]") -> None:
        now = self._console.now
        if page is not self._page:
            self._page, result["page"] = page, self._describe(page)
        if page.boxes_at(now) is not self._boxes:
            self._boxes, result["isPainted"] = page.boxes_at(now), True
            with open("/painted", "wb") as self._panel.file:
                self._painter.show(self._boxes)
                self._painter.finish()
        if now < page.rests_at:
            result["waitMs"] = min(result["waitMs"], (page.rests_at - now - 1) % FRAME_MS + 1)

    def _describe(self, page: "Page") -> "dict[str, Any]":
        facts, view = report(self._console), self._console.director.view
        return {
            "lines": page.lines(),
            "regions": [list(region) + [label] for region, label in zip(page.regions, page.labels())],
            "view": facts["view"],
            "linked": facts["linked"],
            "inMatch": bool(facts["match"]) and facts["winner"] is None,
            "needsPartner": bool(view and view.match.seating.needs_link and not view.dismissed),
            "isSecret": self._is_secret(),
            "urge": _urge(facts),
        }


def _urge(facts: "dict[str, Any]") -> int:
    view = facts["view"]
    if (
        view in ("help", "rules", "settings", "leave", "invitation", "dispute", "stars", "forget")
        or facts["drafting"]
        or facts["invited"]
    ):
        return IN_USE
    if view == "menu":
        return IDLE
    if not facts["match"] or facts["in_lobby"]:
        return TO_MOVE
    if facts["winner"] is not None:
        return TO_MOVE if facts["reading"] else IDLE
    if facts["phase"] == "uncover" and facts["mode"] == "mc":
        return WAITING if facts["people"] else TO_MOVE
    has_move = facts["joined"] and any(player in facts["people"] for player in facts["turn"])
    return TO_MOVE if has_move else WAITING
