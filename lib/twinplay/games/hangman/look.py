"""Layouts of Hangman's screens."""

from collections import namedtuple

from twinplay.ui.input.alphabet import HIDDEN, TILE_HEIGHT, pad, tiles
from twinplay.ui.look import Choice, Rect, card, write
from twinplay.ui.page import CENTRE, RIGHT, Page, reusable
from twinplay.ui.render.type import width
from twinplay.ui.theme import BLUE, BODY, GOLD, GREEN, INSIDE, LARGE, MARGIN, NIGHT, RED, SMALL, STAGE_TOP, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from twinplay.content.text import Say
    from twinplay.games.hangman.rules import Hand

#: A word once it is open. Its state is one of those below.
OpenWord = namedtuple("OpenWord", ("label", "letters", "state"))

PLAIN, DOUBTED, REJECTED, FOUND = range(4)
_FRAMES = (NIGHT, WHITE, RED, GREEN)  # around a word's tiles, by its state
_DRAWING_WIDTH, _DRAWING_HEIGHT = 90, 96
_TALLY_TOP = 158
_METER_WIDTH = 44


def rack(page: Page, letters: str, lit: str) -> None:
    tiles(page, STAGE_TOP, letters, lit=lit)


def guess(page: Page, under: str, typed: str) -> None:
    """`typed` is the rack with a guess filled in so far."""
    tiles(page, STAGE_TOP, under, cursor=typed.find(HIDDEN), pencil=typed)


def search(page: Page, say: "Say", hand: "Hand", limit: int, *, drawing: str, key_one: str) -> None:
    """Under the rack: the letters called, the drawing, the misses and the wrong guesses."""
    pad(page, say, MARGIN - 1, 60, key_one=key_one, hits=hand.hits, missed=hand.missed)
    page.picture(226, 61, _DRAWING_WIDTH, _DRAWING_HEIGHT, drawing)
    misses, misses_text = hand.misses, say("hangman.misses", number=hand.misses, count=limit)
    room = width(misses_text, SMALL)
    x = MARGIN + INSIDE - room - _METER_WIDTH - 4
    page.text(x + _METER_WIDTH + 4, _TALLY_TOP, room, 15, misses_text, SMALL)
    page.fill(x, _TALLY_TOP + 5, _METER_WIDTH, 6, BLUE)
    page.fill(x, _TALLY_TOP + 5, _METER_WIDTH * min(misses, limit) // limit, 6, RED if misses >= limit - 1 else GOLD)
    listed = ""  # the latest guesses that there is room for
    for word in reversed(hand.guesses):
        longer = say("hangman.one_more_guess", text=word, other=listed) if listed else word
        if width(longer, SMALL) > x - 22:
            break
        listed = longer
    if listed:
        page.picture(MARGIN, _TALLY_TOP + 2, 12, 12, "cross", "✗")
        page.text(MARGIN + 14, _TALLY_TOP, x - 22, 15, listed, SMALL)


@reusable
def opponent(page: Page, say: "Say", *, name: str, rack: str, missed: str, misses: int, limit: int) -> None:
    """One line on how the other player's search is going."""
    page.fill(MARGIN, 174, INSIDE, 22, BLUE, behind=NIGHT)
    page.fill(MARGIN + 2, 176, INSIDE - 4, 18, NIGHT, behind=BLUE)
    found = say("hangman.their_rack", name=name, text=rack.replace(HIDDEN, " _ ").replace("  ", " "))
    tally = say("hangman.their_letters_and_misses", text=missed, number=misses, count=limit)
    if width(found, SMALL) + width(tally, SMALL) > INSIDE - 41:
        tally = say("hangman.their_misses", number=misses, count=limit)
    x = MARGIN + INSIDE - 7 - width(tally, SMALL)
    page.text(MARGIN + 7, 177, x - 28, 16, found, SMALL, says=say("hangman.their_rack_read", name=name, text=rack))
    page.picture(x - 14, 179, 12, 12, "cross", "✗")
    page.text(x, 177, MARGIN + INSIDE - 7 - x, 16, tally, SMALL, RIGHT)


def hint(page: Page, text: str) -> None:
    write(page, Rect(MARGIN, 170, INSIDE, 30), text, BODY)


def warning(page: Page, heading: str, letters: str, paragraph: str) -> None:
    write(page, Rect(MARGIN, 42, INSIDE, 30), heading, LARGE)
    tiles(page, 82, letters, frame=RED)
    write(page, Rect(MARGIN, 116, INSIDE, 80), paragraph, BODY)


def _words(page: Page, y: int, words: "Sequence[OpenWord]", left: int = MARGIN) -> None:
    for label, letters, state in words:
        page.text(left, y, MARGIN + INSIDE - left, 15, label, SMALL, CENTRE)
        tiles(page, y + 17, letters, frame=_FRAMES[state], left=left)
        y += TILE_HEIGHT + 20


def ruling(page: Page, heading: str, words: "Sequence[OpenWord]", entries: "Sequence[Choice]", chosen: int) -> None:
    write(page, Rect(MARGIN, STAGE_TOP, INSIDE, 36), heading, LARGE)
    _words(page, 66 if len(words) > 1 else 90, words)
    for index, entry in enumerate(entries):
        card(page, Rect(MARGIN + index * 157, 166, 151, 28), entry, lit=index == chosen)


def result(page: Page, heading: str, reason: str, words: "Sequence[OpenWord]", drawing: str) -> None:
    """The drawing stands beside two words, or above one, which may need the whole width."""
    beside = MARGIN + _DRAWING_WIDTH + 5
    if len(words) > 1:
        write(page, Rect(MARGIN, STAGE_TOP + 4, INSIDE, 30), heading, LARGE)
        write(page, Rect(MARGIN, STAGE_TOP + 34, INSIDE, 20), reason, BODY)
        page.picture(MARGIN, 95, _DRAWING_WIDTH, _DRAWING_HEIGHT, drawing)
        _words(page, 92, words, beside)
    else:
        page.picture(MARGIN, STAGE_TOP + 6, _DRAWING_WIDTH, _DRAWING_HEIGHT, drawing)
        write(page, Rect(beside, STAGE_TOP + 4, MARGIN + INSIDE - beside, 58), heading, LARGE)
        write(page, Rect(beside, STAGE_TOP + 62, MARGIN + INSIDE - beside, 40), reason, BODY)
        _words(page, 140, words)
