"""The screen ends up showing the page, whatever it showed before, and only what differs is sent."""

import random
import struct
from functools import cache

import numpy as np
import pytest

from twinplay.content.artfile import art, key_of
from twinplay.ui.page import CENTRE, LEFT, RIGHT, Page
from twinplay.ui.render.box import Fill, Picture
from twinplay.ui.render.cache import PixelCache
from twinplay.ui.render.painter import Painter
from twinplay.ui.render.pixels import PixelWriter
from twinplay.ui.render.type import Style
from twinplay.ui.theme import BODY, CARD, LARGE, NIGHT, SMALL
from twinplay_host.picture.page import Canvas, render

STYLES = (BODY, CARD, LARGE, SMALL, Style(20, 0x00FF00, 0x800000))
TEXTS = ("", "A", "Zoë Ω ☃\t", "the rain in Spain stays mainly in the plain, they all say", "W" * 30, "one\ntwo")
PICTURES = (("gallows", 9), ("gallows", 12), ("snowman", 27), ("key", 1), ("key", 10))


@cache
def size_of(name):
    return struct.unpack_from("<HH", art().find(key_of(name)))


def random_call(rng):
    """On a coarse grid, so that boxes often coincide."""
    x, y, width, height = (
        rng.choice(each) for each in ((0, 3, 8, 50, 200), (0, 20, 24, 130), (9, 40, 120), (20, 31, 100))
    )
    behind = rng.choice((None, NIGHT))
    match rng.randrange(3):
        case 0:
            return "fill", x, y, width, height, rng.choice((0xFF0000, NIGHT, CARD.paper)), behind
        case 1:
            align = rng.choice((LEFT, CENTRE, RIGHT))
            return "text", x, y, width, height, rng.choice(TEXTS), rng.choice(STYLES), align, behind
    name, number = rng.choice(PICTURES)
    return "picture", x, y, *size_of(name), name, "", number


def page_of(calls):
    page = Page(NIGHT)
    for method, *arguments in calls:
        getattr(page, method)(*arguments)
    return page


def painted_plainly(page):
    """Every box whole, in order, each by a fresh writer."""
    canvas = Canvas()
    for box in page.boxes:
        writer = PixelWriter(canvas, PixelCache())
        if isinstance(box, Picture):
            list(writer.picture(box, box.area, None, page.paper))
        elif isinstance(box, Fill):
            writer.fill(box.area, box.paper, box.behind)
        else:
            writer.fill(box.area, box.style.paper, box.behind)
            list(writer.text(box, has_paper=True))
    return canvas.picture()


class Screen(Canvas):
    def __init__(self, *calls):
        super().__init__()
        self.windows = []
        self.painter = Painter(self)
        self.painter.cache.keep_small_letters(BODY)
        self.paint(page_of(calls))

    def window(self, *area):
        super().window(*area)
        self.windows.append(area)

    def paint(self, page):
        self.windows, self.pixels_written = [], 0
        self.painter.show(page.boxes)
        self.painter.finish()


def test_letters_that_are_kept_for_good_outlast_copies_that_were_loaded_before():
    cache = PixelCache()
    font = cache.font(BODY)
    cache.load_small_letters(font)
    cache.keep_small_letters(BODY)
    for colour in range(100):
        cache.run(colour)
    assert all(font.kept.get(code) for code in b"abcdefghijklmnopqrstuvwxyz")


@pytest.mark.parametrize("seed", range(4))
def test_the_latest_page_is_shown_however_earlier_ones_were_interrupted(seed):
    rng, screen, calls = random.Random(seed), Screen(), []
    for _ in range(100):
        for _ in range(rng.choice((1, 1, 2, 6))):
            at = rng.randrange(len(calls) + 1)
            calls[at : at + (len(calls) > rng.randrange(12))] = [random_call(rng)] * rng.choice((0, 1, 1, 1))
        if rng.random() < 0.1:
            rng.shuffle(calls)
        page = page_of(calls)
        if rng.random() < 0.3:
            screen.painter.show(page.boxes)
            for _ in range(rng.randrange(20)):
                next(screen.painter.steps, None)
        else:
            screen.paint(page)
            assert screen.picture() == painted_plainly(page)


def test_only_the_box_that_differs_is_sent():
    title, card = ("text", 0, 0, 320, 20, "Title", BODY), ("fill", 0, 30, 320, 200, CARD.paper, NIGHT)
    screen = Screen(title, card, ("text", 20, 50, 100, 20, "Your turn", CARD))
    screen.paint(page_of([title, card, ("text", 20, 50, 100, 20, "Ben's turn", CARD)]))
    assert screen.windows[0] == (20, 50, 100, 20) and screen.pixels_written < 2 * 100 * 20


def test_only_the_tiles_that_a_drawing_gains_are_sent():
    width, height = size_of("gallows")
    screen = Screen(("picture", 0, 0, width, height, "gallows", "", 9))
    screen.paint(page_of([("picture", 0, 0, width, height, "gallows", "", 10)]))
    assert 0 < screen.pixels_written < width * height * 2 / 3


def test_large_boxes_are_not_painted_under():
    screen = Screen(("fill", 10, 10, 300, 100, CARD.paper), ("text", 20, 120, 200, 60, TEXTS[3], BODY))
    assert screen.pixels_written == 320 * 240


def test_a_glyph_is_the_same_whether_it_is_stored_ready_or_coloured_from_its_mask():
    text, unready = (
        "".join(map(chr, range(33, 127))) * 2,
        BODY._replace(ink=BODY.ink - 1),
    )  # one bit that no panel shows
    ready, masked = (np.asarray(render(page_of([("text", 0, 0, 320, 240, text, s)])), int) for s in (BODY, unready))
    assert len(np.unique(ready)) > 8
    assert abs(ready - masked).max() <= 8  # one step of a colour


@pytest.mark.parametrize("text", ["W" * 99, "a few more words than can fit", "Ẩ" * 99, "a\nb\nc\nd"])
@pytest.mark.parametrize("width", [5, 14, 70])
def test_text_that_does_not_fit_is_reported_and_stays_in_its_box(text, width):
    page = page_of([("text", 100, 100, width, 45, text, BODY._replace(paper=0))])
    assert page.clipped == [text]
    outside = np.array(render(page))
    outside[100:145, 100 : 100 + width] = outside[0, 0]
    assert (outside == outside[0, 0]).all()
