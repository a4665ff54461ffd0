"""How the robot gives a screen its keys with each input. Letters are in lower case, as a screen is handed them."""

from functools import cache
from typing import TYPE_CHECKING

from twinplay.content.language import ENGLISH, forms_of, plain
from twinplay.ui.input.events import BACKSPACE, ENTER, Touch, Typed
from twinplay.ui.input.pad import groups_in
from twinplay.ui.page import PAD, TOUCH
from twinplay.ui.screen import BACK, LETTER_KEYS, OK, SIGNS, key_for, letter_of
from twinplay_host.script.games import NotPlayed
from twinplay_host.tiers.interface import Report

if TYPE_CHECKING:
    from twinplay.ui.input.events import Event

_TYPED = {OK: ENTER, BACK: BACKSPACE}


def keys_of(text: str) -> str:
    """Capitals, as a screen is handed them."""
    return "".join(map(key_for, text))


def pad_presses(keys: str, code: str = ENGLISH, accented: str = "") -> str:
    """On a screen with that language's alphabet, which offers those accents."""
    pairs = _pairs(code)
    return "".join(pairs.get(key) or _with_accent(key, pairs, accented) for key in keys)


@cache
def _pairs(code: str) -> dict[str, str]:
    return {
        key_for(letter): str(number) + key
        for number, group in enumerate((SIGNS, *groups_in(code)), 1)
        for letter, key in zip(group, LETTER_KEYS, strict=False)
    }


def _with_accent(key: str, pairs: dict[str, str], accented: str) -> str:
    if key.isascii():
        return key
    letter = plain(key)[:1]
    forms, last = forms_of(letter, accented), len(LETTER_KEYS) - 1
    if key not in forms:
        raise NotPlayed(f"refused: this console cannot type {key} here")
    place = forms.index(key)
    is_among_the_rest = len(forms) > len(LETTER_KEYS) and place >= last
    return pairs[letter.lower()] + (
        LETTER_KEYS[last] + LETTER_KEYS[place - last] if is_among_the_rest else LETTER_KEYS[place]
    )


def idle_event(input_name: str) -> "Event":
    """One that ends a pause or wakes a console, and means nothing on the screens that follow."""
    return "C" if input_name == PAD else Touch(0, 0) if input_name == TOUCH else Typed(".")


def next_event(keys: str, report: Report) -> "tuple[Event, str]":
    """What to do next on the screen in the report, and the keys that will then be left."""
    if report["input"] == PAD:
        presses = pad_presses(keys, report["alphabet"], report["accented"])
        return presses[0], presses[1:]
    centres = {offered: Touch(x + wide // 2, y + high // 2) for x, y, wide, high, offered in report["regions"]}
    key = keys[0]
    if keys[:2] in centres and key == BACK:
        return centres[keys[:2]], keys[2:]
    given = key + OK if keys[1:2] == OK and key + OK in centres else key  # a choice that needs no confirming
    if report["input"] != TOUCH:
        sign = report["shortcuts"].get(key) or _TYPED.get(key, key)
        return Typed(sign), keys[1 if letter_of(key) else len(given) :]
    if given in centres:
        return centres[given], keys[len(given) :]
    if key in report["accented"]:  # its plain letter comes first, and then it is on offer
        return centres[plain(key)[:1].lower()], BACK + keys
    if report["more_key"] in centres:
        return centres[report["more_key"]], keys
    raise NotPlayed(f"refused: the '{report['view']}' screen has no button for that")
