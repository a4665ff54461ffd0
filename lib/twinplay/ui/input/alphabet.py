"""Layouts for typing on the pad: a word's tiles, the alphabet as the pad has it, and one group's big keys."""

from twinplay.ui.look import Rect, key_cap, write
from twinplay.ui.page import CENTRE, HEIGHT, LEFT, WIDTH, Page, reusable
from twinplay.ui.render.type import Style, width
from twinplay.ui.screen import LETTER_KEYS
from twinplay.ui.theme import BLUE, CAP, CARD, INSIDE, LARGE, LIT, MARGIN, NIGHT, SMALL, TILE, VIOLET, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.content.text import Say

GROUPS = ("ABC", "DEF", "GHI", "JKL", "MNO", "PQRS", "TUV", "WXYZ")  # on keys 2 to 9
HIDDEN = "_"
TILE_HEIGHT = 28
BIG_KEYS_TOP = 173

# The picture of the pad, which content/art/pad.svg draws.
_PAD_WIDTH, _PAD_HEIGHT = 218, 98
_KEY_LEFTS = (0, 77, 139, 218)
_KEY_HEIGHT, _KEY_PITCH = 28, 35
_LETTER_WIDTH = 15
_LETTER_LEFTS = bytes((
    90, 105, 120, 155, 177, 199, 15, 35, 55, 90, 105, 120, 155, 177, 199,
    13, 28, 43, 58, 90, 105, 120, 154, 172, 187, 202,
))  # fmt: skip


@reusable
def tiles(
    page: Page,
    y: int,
    text: str,
    *,
    cursor: int = -1,
    lit: str = "",
    pencil: str = "",
    frame: int = NIGHT,
    left: int = MARGIN,
) -> None:
    """A word across the screen. The letter `lit` is white, and a HIDDEN tile is blank or has its letter of `pencil`."""
    pitch = min(34, (MARGIN + INSIDE + 2 - left) // max(1, len(text)))
    wide = pitch - (3 if pitch > 30 else 1)
    x = (left + MARGIN + INSIDE - pitch * len(text) + pitch - wide) // 2
    if frame != NIGHT:
        page.fill(x - 3, y - 3, pitch * (len(text) - 1) + wide + 6, TILE_HEIGHT + 6, frame, behind=NIGHT)
    page.caption(x, y + 6, pencil or text)
    plain = TILE if wide > 25 else LIT
    for place, letter in enumerate(pencil or text):
        if place == cursor:
            page.text(x, y, wide, TILE_HEIGHT, "?", Style(plain.size, NIGHT, WHITE), CENTRE, says="")
        elif letter == HIDDEN:
            page.fill(x, y, wide, TILE_HEIGHT, VIOLET)
        elif letter != " ":
            style = Style(plain.size, NIGHT, WHITE) if letter == lit else plain
            if text[place] == HIDDEN:
                style = Style(plain.size, WHITE, VIOLET)
            room = max(wide, width(letter, style)) if letter == "W" else wide
            page.text(x, y, room, TILE_HEIGHT, letter, style, CENTRE, says="")
        x += pitch


@reusable
def pad(page: Page, say: "Say", x: int, y: int, *, key_one: str = "", hits: str = "", missed: str = "") -> None:
    """The nine number keys and their letters, with a mark over each letter that has been called."""
    page.picture(x, y, _PAD_WIDTH, _PAD_HEIGHT, "pad")
    style = CARD if width(key_one, CARD) <= 55 else Style(SMALL.size, WHITE, BLUE)
    says = key_one and say("shared.key_and_label", key=1, text=key_one)
    page.text(x + 13, y + 2, 57, 24, key_one, style, CENTRE, says=says)
    for letter in hits + missed:
        row = 0 if letter <= "F" else 1 if letter <= "O" else 2
        _mark(page, x + _LETTER_LEFTS[ord(letter) - ord("A")], y + row * _KEY_PITCH, letter, letter in hits)
    if hits or missed:
        message = "shared.hits_and_misses" if hits and missed else "shared.hits" if hits else "shared.misses"
        page.caption(x, y + _PAD_HEIGHT - 8, say(message, text=hits, other=missed))
    page.later(_annotate_pad, say, x, y, key_one)


def _annotate_pad(page: Page, say: "Say", x: int, y: int, key_one: str) -> None:
    for key in range(0 if key_one else 1, 9):
        top, left, number = y + key // 3 * _KEY_PITCH, _KEY_LEFTS[key % 3], str(key + 1)
        page.region(x + left, top, _KEY_LEFTS[key % 3 + 1] - left, _KEY_HEIGHT, number)
        if key:
            page.caption(x + left, top + 6, say("shared.key_and_label", key=number, text=GROUPS[key - 1]))
            for letter, letter_key in zip(GROUPS[key - 1], LETTER_KEYS):
                left = _LETTER_LEFTS[ord(letter) - ord("A")]
                page.region(x + left, top, _LETTER_WIDTH, _KEY_HEIGHT, number + letter_key)


def _mark(page: Page, x: int, y: int, letter: str, hit: bool) -> None:
    page.picture(x, y, _LETTER_WIDTH, _KEY_HEIGHT, ("hit" if hit else "miss") + letter)


def big_keys(page: Page, say: "Say", letters: str, hits: str = "", missed: str = "") -> None:
    """Instead of the prompt and the hints: what each of A to D would type."""
    page.fill(0, BIG_KEYS_TOP, WIDTH, HEIGHT - BIG_KEYS_TOP, NIGHT)
    x = MARGIN
    for cap, letter in zip(LETTER_KEYS, letters):
        key_cap(page, x + 19, BIG_KEYS_TOP + 2, cap)
        if letter in hits or letter in missed:
            page.fill(x, 195, 56, 40, BLUE, behind=NIGHT)
            _mark(page, x + 20, 201, letter, letter in hits)
        elif letter == " ":
            page.fill(x, 195, 56, 40, LIT.paper, behind=NIGHT)
            write(page, Rect(x + 2, 205, 52, 20), say("shared.space"), LIT)
        else:
            page.text(x, 195, 56, 40, letter, TILE, CENTRE, behind=NIGHT)
        page.region(x, BIG_KEYS_TOP, 56, 64, cap)
        x += 61
    page.text(252 + key_cap(page, 252, 206, "*") + 3, 206, 43, CAP, say("shared.back"), SMALL, LEFT)
    page.region(252, 195, 64, 40, "*")


def typing(page: Page, say: "Say", text: str, places: int, *, heading: str, key_one: str = "") -> None:
    """Typing a name or a secret word. Any heading stands where the big keys will come."""
    tiles(page, 34, text + HIDDEN * (places - len(text)), cursor=len(text))
    pad(page, say, (WIDTH - _PAD_WIDTH) // 2, 69, key_one=key_one)
    if heading:
        write(page, Rect(MARGIN, BIG_KEYS_TOP - 2, INSIDE, 28), heading, LARGE)
