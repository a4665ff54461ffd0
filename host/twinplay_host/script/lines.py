"""Reads one line of a script. docs/develop/scripts.md lists the lines."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, cast

from twinplay.store.tournament import FEWEST_ENTRANTS, MOST_ENTRANTS, MOST_LIVES
from twinplay.ui.input.events import BACKSPACE, ENTER, Touch, Typed
from twinplay.ui.lobby import form
from twinplay.ui.page import HEIGHT, WIDTH
from twinplay.ui.scene import KEYS
from twinplay_host.errors import BadInput
from twinplay_host.script.games import Options, Rows, Side, WordCount, names_in, require_distinct, robots
from twinplay_host.script.words import number, one_of, typed_sign, whole_number
from twinplay_host.tiers.interface import NAMES
from twinplay_host.tiers.local import STANDBY_CONSOLES

if TYPE_CHECKING:
    from twinplay.ui.input.events import Event

LONGEST_WAIT_MS = 7 * 24 * 3600 * 1000
MOST_WRITES = 1_000_000
#: The words that start a line, and those that follow a console's name, which a game may therefore not use.
OPENING_WORDS = (
    *NAMES, "rematch", "try", "in", "shot", "tap", "look", "plug", "loop", "unplug", "wait", "noise", "junk", "stale"
)  # fmt: skip
CONSOLE_VERBS = ("on", "off", "wipe", "again", "press", "touch", "type", "swap", "tear")
_COMMON_OPTIONS = {
    "mode": WordCount(),
    "level": WordCount(),
    "language": WordCount(),
    "names": WordCount(fewest=2, most=2),
    "teams": WordCount(fewest=2, most=2),
}
_ESCAPES = {"\\n": ENTER, "\\b": BACKSPACE, "\\\\": "\\"}
_HOW_MANY = ("nothing", "a value", "two values")


@dataclass
class SetUpLine:
    game: str
    mode: str
    rows: Rows

    @property
    def sides(self) -> list[Side]:
        return cast("list[Side]", self.rows[form.NAMES])


class Rematch:
    """Console a asks for another match like the last."""


@dataclass
class TournamentLine:
    """Console a begins a tournament, in place of any other."""

    names: list[str]
    game: str  # empty for each in turn
    lives: int | None  # or else as many as are proposed


class Fixture:
    """Console a starts its tournament's next match."""


@dataclass
class MoveLine:
    player: str
    verb: str
    argument: str = ""


@dataclass
class Try:
    move: "Attempt"


@dataclass
class Action:
    """Anything done to the table rather than in the game."""

    verb: str
    console: str | None = None
    number: float = 0
    words: list[str] = field(default_factory=list)


@dataclass
class Presses:
    """Keys of the pad, a touch, or typing, whatever they may mean."""

    console: str
    events: "list[Event]"


@dataclass
class Tear:
    """Cut the power `share` of the way through the console's `count`th write, or erase, from now."""

    console: str
    is_erase: bool
    share: float
    count: int


@dataclass
class Later:
    delay_ms: float
    fault: Action


Start = SetUpLine | Rematch | Fixture
Attempt = MoveLine | Start | TournamentLine
Line = Attempt | Try | Action | Presses | Tear | Later


def parse(text: str) -> Line | None:
    """None for a blank line or a comment."""
    text = text.strip()
    if not text or text.startswith("#"):
        return None
    head, *rest = text.split()
    head, after = head.lower(), text[len(head) :].strip()
    if game := next((name for name in robots() if name.lower() == head), None):
        return _set_up(game, after)
    if head == "rematch":
        _count(head, rest, 0, "nothing")
        return Rematch()
    if head == "tournament":
        return _tournament(rest)
    if head in NAMES:
        return _at_console(head, after)
    if head == "try":
        move = parse(after)
        if not isinstance(move, Attempt):
            raise BadInput("'try' must be followed by a move")
        return Try(move)
    if head == "in":
        fault = parse(" ".join(rest[1:]))
        if not (isinstance(fault, Action) and fault.verb in ("unplug", "off")):
            raise BadInput("'in' takes milliseconds, then 'unplug' or 'P off'")
        return Later(number(rest[0], "in", LONGEST_WAIT_MS), fault)
    if head in ("shot", "tap"):
        if not after:
            raise BadInput(f"'{head}' needs a file name")
        return Action(head, words=[after])
    return _at_table(head, rest)


def _tournament(words: list[str]) -> TournamentLine | Fixture:
    if [word.lower() for word in words] == ["next"]:
        return Fixture()
    names, options = (
        names_in(words[0]) if words else [],
        dict(zip(map(str.lower, words[1::2]), words[2::2], strict=False)),
    )
    require_distinct(names)
    if not FEWEST_ENTRANTS <= len(names) <= MOST_ENTRANTS or len(words) != 1 + 2 * len(options):
        entrants = f"{FEWEST_ENTRANTS} to {MOST_ENTRANTS} names joined by commas"
        raise BadInput(f"'tournament' takes 'next'; or {entrants}, and then if need be 'game NAME' and 'lives N'")
    for option in options:
        one_of(option, "tournament", ("game", "lives"))
    game = one_of(options["game"], "game", tuple(robots())) if "game" in options else ""
    lives = whole_number(options["lives"], "lives", 1, MOST_LIVES) if "lives" in options else None
    return TournamentLine(names, game, lives)


def _at_table(verb: str, rest: list[str]) -> Action:
    if verb in ("look", "plug", "loop") or (verb == "unplug" and not rest):
        _count(verb, rest, 0, "nothing")
        return Action(verb)
    if verb == "unplug":
        _count(verb, rest, 1, "one console, or nothing")
        return Action(verb, one_of(rest[0], verb, NAMES))
    if verb in ("wait", "noise"):
        _count(verb, rest, 1, "one number")
        return Action(verb, number=number(rest[0], verb, 1 if verb == "noise" else LONGEST_WAIT_MS))
    if verb in ("junk", "stale"):
        _count(verb, rest, 2, "a console and a number")
        return Action(verb, one_of(rest[0], verb, NAMES), whole_number(rest[1], verb, 1, 100_000))
    raise BadInput(f"'{verb[:40]}' is not a script line; a move starts with its player, a or b")


def _at_console(name: str, text: str) -> MoveLine | Action | Presses | Tear:
    if not text:
        raise BadInput(f"'{name}' must be followed by a move")
    verb, *rest = text.split()
    verb = verb.lower()
    if verb in ("on", "off", "wipe", "again"):
        _count(verb, rest, 0, "nothing")
        return Action(verb, name)
    if verb == "press":
        if not rest:
            raise BadInput("'press' needs at least one key")
        return Presses(name, [one_of(key, verb, tuple(KEYS.lower())).upper() for key in rest])
    if verb == "touch":
        _count(verb, rest, 2, "x and y on the page")
        return Presses(
            name, [Touch(whole_number(rest[0], "x", 0, WIDTH - 1), whole_number(rest[1], "y", 0, HEIGHT - 1))]
        )
    if verb == "type":
        if not rest:
            raise BadInput("'type' needs something to type")
        signs = re.findall(r"\\[nb\\]|.", unicodedata.normalize("NFC", text[len(verb) :].lstrip()))
        return Presses(name, [Typed(_ESCAPES.get(sign) or typed_sign(sign)) for sign in signs])
    if verb == "swap":
        _count(verb, rest, 1, "a standby console's number")
        return Action(verb, name, whole_number(rest[0], verb, 1, STANDBY_CONSOLES))
    if verb == "tear":
        if len(rest) not in (2, 3):
            raise BadInput("'tear' takes 'write' or 'erase', a share from 0 to 1, and if need be which of them, from 1")
        count = whole_number(rest[2], verb, 1, MOST_WRITES) if rest[2:] else 1
        is_erase = one_of(rest[0], verb, ("write", "erase")) == "erase"
        return Tear(name, is_erase=is_erase, share=number(rest[1], verb, 1), count=count)
    known = [robot.verbs[verb] for robot in robots().values() if verb in robot.verbs]
    if not known:
        raise BadInput(f"'{verb[:40]}' is not a move")
    if not any(each.takes(len(rest)) for each in known):
        raise BadInput(f"'{verb}' takes {known[0].wanted}")
    return MoveLine(name, verb, " ".join(rest))


def _set_up(game: str, text: str) -> SetUpLine:
    if text.count('"') % 2:
        raise BadInput("a double quote is not closed")
    words = re.findall(r'"[^"]*"|\S+', text)
    robot, options = robots()[game], Options()
    known = robot.options | _COMMON_OPTIONS
    while words:
        option = one_of(words.pop(0), game, tuple(known))
        fewest, most = known[option]
        size = most if len(words) >= most and words[most - 1].lower() not in known else fewest
        values, words = words[:size], words[size:]
        _count(option, values, size, _HOW_MANY[size])
        if option in options:
            raise BadInput(f"'{option}' is given twice")
        options[option] = [value.strip('"') for value in values]
    mode = one_of(options["mode"][0], "mode", robot.modes) if "mode" in options else robot.modes[0]
    return SetUpLine(game, mode, robot.rows(options, mode))


def _count(verb: str, words: list[str], count: int, what: str) -> None:
    if len(words) != count:
        raise BadInput(f"'{verb}' takes {what}")
