"""The screen on which a console stops when a crash keeps coming back."""

import time

from adafruit_ticks import ticks_ms

from hw.hardware import Hardware
from hw.memory import open_journal
from hw.plain import PlainScreen
from twinplay.selftest.plain_page import GOLD, MARGIN, MIST, NIGHT, RED, SMALL, PlainPage, wrap
from twinplay.ui.scene import Scene

_CAUSE_LINES = 3


def offer_fresh_start(hardware: Hardware, why: str) -> None:
    """Returns once the player has chosen to try again, or has had the memory cleared."""
    hardware.pad.read()
    is_asking = False
    _take_over(hardware, _page(why, is_asking))
    while True:
        for key in hardware.pad.read():
            if key == "#" and is_asking:
                open_journal().read_through().rewrite([])  # which keeps the order of the pad's wires
                return
            if key == "A" and not is_asking:
                return
            is_asking = key == "B"
            hardware.screen.show(_page(why, is_asking))
        if hardware.usb.request() == "t":
            from hw.selftest import SelfTest

            SelfTest(hardware).run()
            _take_over(hardware, _page(why, is_asking))
        now_ms = ticks_ms()
        hardware.tend(now_ms, not now_ms & 0x400)
        hardware.screen.draw()
        time.sleep(0.002)


def _take_over(hardware: Hardware, page: PlainPage) -> None:
    hardware.screen = PlainScreen(hardware.panel)
    hardware.screen.show(page)
    hardware.show(Scene())


def _page(why: str, is_asking: bool) -> PlainPage:
    page = PlainPage()
    page.title("This console has stopped", paper=RED)
    if is_asking:
        page.line(40, "Start afresh?", GOLD)
        lines = wrap("A fresh start forgets this console's match and settings.")
    else:
        page.line(40, "This keeps happening:", GOLD)
        lines = wrap(why)
    for row, line in enumerate((lines + [""] * _CAUSE_LINES)[:_CAUSE_LINES]):
        page.line(66 + 22 * row, line)
    choices = (("#", "Yes, forget them"), ("*", "No")) if is_asking else (("A", "Try again"), ("B", "Fresh start"))
    for row, (key, action) in enumerate(choices):
        page.card(MARGIN, 142 + 36 * row, 36, 30, key, NIGHT, GOLD)
        page.line(147 + 36 * row, action, x=MARGIN + 48)
    page.line(220, "Still stuck? On a computer, run: twinplay flash", MIST, SMALL)
    return page
