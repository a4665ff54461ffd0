"""Shares out the stage between a question, its star and its choices, over as few pages as will hold them."""

from collections import namedtuple

from micropython import const

from twinplay.ui.look import CARD_INSET, Rect
from twinplay.ui.render.type import Style, fits, width, wrap
from twinplay.ui.theme import BIG_BODY, BODY, CAP, FINGER, INSIDE, LARGE, MARGIN, STAGE_HEIGHT, STAGE_TOP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

#: Whether its cards are to be touched, and whether its print is large.
Room = namedtuple("Room", ("is_touched", "large_print"))

PORTRAIT = 80
JOKE_HEIGHT = 17
FACE_WIDTH, FACE_HEIGHT = 42, 52
_HALF = const(151)  # the width of a card that has another beside it
_GAP = const(2)
_BREATHING_ROOM = const(5)  # above the prompt, when there is any to spare
_MOST_EXTRA = const(24)  # of a card's height, beyond its text
_SHORT = const(72)  # characters: a longer question is never tried in large type


class Paging:
    def __init__(self, text: str, choices: "Sequence[str]", room: Room, joke: str = "") -> None:
        """The star's joke stands above the question, if there is room for it too on one page, in small print."""
        self.choices, self.room = choices, room
        self.texts = [text]  # the part of the question on each of the first pages
        self.style = body = BIG_BODY if room.large_print else BODY
        self.face = 0  # the width of the star's picture
        self.text_height = 0
        self.cards: list[Rect] = []  # for each choice
        self.page_of: list[int] = []  # the page that each is on
        abreast, heights = _card_rows(choices, body, room)
        needed = sum(heights) + _GAP * len(heights)
        length = width(text, body)
        may_joke = joke and not room.large_print
        self.joke = joke if may_joke and self._fit(text, length, STAGE_HEIGHT - JOKE_HEIGHT - needed) else ""
        self.top = STAGE_TOP + (JOKE_HEIGHT if self.joke else 0)  # of the question
        if self.joke or self._fit(text, length, STAGE_HEIGHT - needed):
            self._lay_cards(0, abreast, heights, STAGE_TOP + STAGE_HEIGHT - self.top - needed - self.text_height)
        else:
            if not self._fit(text, length, STAGE_HEIGHT):
                lines, each = wrap(text, body, INSIDE), STAGE_HEIGHT // body.size
                self.texts = ["\n".join(lines[at : at + each]) for at in range(0, len(lines), each)]
            self.text_height = STAGE_HEIGHT
            self._lay_cards(len(self.texts), abreast, heights, max(0, STAGE_HEIGHT - needed))
        self.pages = self.page_of[-1] + 1

    def _fit(self, text: str, length: int, room: int) -> bool:
        """Take the largest star and type that `room` has the height for. `length` is the text's, on one line."""
        wide, body = INSIDE - PORTRAIT - MARGIN, self.style
        lines = min(4 if len(text) > 40 else 3, room // LARGE.size)
        could_be_large = room >= PORTRAIT and len(text) <= _SHORT and length * 30 // body.size <= wide * lines
        if could_be_large and fits(text, LARGE, wide, lines * LARGE.size):
            self.face, self.style, self.text_height = PORTRAIT, LARGE, max(PORTRAIT, lines * LARGE.size)
            return True
        for face, high in ((PORTRAIT, PORTRAIT), (FACE_WIDTH, FACE_HEIGHT), (0, 0)):
            wide = INSIDE - (face and face + MARGIN)
            if high <= room and length <= (wide + body.size // 2) * (room // body.size):  # wrapping is slow
                high = max(high, _height(text, length, body, wide))
                if high <= room:
                    self.face, self.text_height = face, high
                    return True
        return False

    def _lay_cards(self, number: int, abreast: int, heights: list[int], spare: int) -> None:
        """Spare height goes to the cards first, and then to the question."""
        spare = max(0, spare - _BREATHING_ROOM)
        extra = min(spare // len(heights), _MOST_EXTRA)
        gap, wide, y = _GAP + min(extra // 3, 3), INSIDE if abreast == 1 else _HALF, self.top
        if not number:
            self.text_height += spare - extra * len(heights)
            y += self.text_height
        for row, high in enumerate(heights):
            pitch = high + extra + _GAP
            if y + pitch > STAGE_TOP + STAGE_HEIGHT:
                number, y = number + 1, STAGE_TOP
            for column in range(min(abreast, len(self.choices) - row * abreast)):
                self.cards.append(Rect(MARGIN + column * (INSIDE - _HALF), y + gap, wide, pitch - gap))
                self.page_of.append(number)
            y += pitch


def _card_rows(choices: "Sequence[str]", style: Style, room: Room) -> tuple[int, list[int]]:
    """How many cards stand abreast, and the least height of each row."""
    trim = 2 * CARD_INSET + (0 if room.is_touched else CAP + 3)  # the part of a card's width that is not text
    least = FINGER - _GAP if room.is_touched else style.size
    half, pairs = _HALF - trim, (len(choices) + 1) // 2
    lengths = [width(choice, style) for choice in choices]
    if max(lengths) <= half:
        return 2, [least] * pairs
    heights = [_height(choice, length, style, INSIDE - trim) for choice, length in zip(choices, lengths)]
    heights = [min(max(high, least), STAGE_HEIGHT - _GAP) for high in heights]
    if (
        any(room)
        and pairs * 2 * style.size < sum(heights)
        and all([_takes_two_lines(each, style, half) for each in choices])
    ):
        return 2, [2 * style.size] * pairs
    return 1, heights


def _takes_two_lines(text: str, style: Style, room: int) -> bool:
    """Or one, with no word broken."""
    lines = wrap(text, style, room)
    return len(lines) <= 2 and " ".join(lines) == text


def _height(text: str, length: int, style: Style, room: int) -> int:
    size: int = style.size
    return size * (1 if length <= room else len(wrap(text, style, room)))
