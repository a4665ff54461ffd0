"""Tries each of a game's messages in the part of the screen that its table names."""

from collections import defaultdict
from collections.abc import Callable

from twinplay.registry import installed
from twinplay.ui import lists, look, theme
from twinplay.ui.input import pad
from twinplay.ui.lists import Setting
from twinplay.ui.lobby.look import Pictured, menu
from twinplay.ui.look import Choice
from twinplay.ui.page import Page
from twinplay_host.content.text import read_catalogues

WIDEST_NAME = "MOHAMMAD"

#: By table: puts a text on a page, with as little room as that part of the screen ever has.
LAYOUTS: dict[str, Callable[[Page, str], object]] = {
    "title": lambda page, text: look.title_bar(page, text, scores=("9 - 9",)),
    "menu": lambda page, text: menu(page, [Pictured("A", text, "")] * len(installed())),
    "prompt": lambda page, text: look.prompt(page, text, look.ALERT),
    "key": lambda page, text: pad.hints(page, [Choice("#", text), Choice("*", "Back"), Choice("9", "More")]),
    "card": lambda page, text: lists.choices(page, "", [Choice("A", text)]),
    "label": lambda page, text: lists.rows(page, [Setting("1", text, "medium", 0)] * lists.MOST_ROWS),
    "value": lambda page, text: lists.rows(page, [Setting("1", "Names", text, 0)] * lists.MOST_ROWS),
    "heading": lambda page, text: look.notice(page, "", text),
    "remark": lambda page, text: look.match_won(page, heading="", score="", remark=text),
    "paragraph": lambda page, text: look.notice(page, "warning", "Heading", text),
    "help": lambda page, text: lists.choices(page, text, [Choice(cap, "Rules") for cap in "ABCD"]),
    "page": lambda page, text: lists.bullets(page, text.split("\n")),
}


def messages_that_do_not_fit(game: str, **gaps: object) -> list[str]:
    """Their names. Unless a gap is given, `{name}` and `{other}` hold a wide name, and any other holds 99."""
    values = defaultdict(lambda: 99, {"name": WIDEST_NAME, "other": WIDEST_NAME} | gaps)
    too_long = []
    for name, message in read_catalogues().items():
        tables = [message.table, "menu"] if name == f"{game}.title" else [message.table]
        if name.startswith(f"{game}.") and message.table in LAYOUTS:
            texts = [form.format_map(values) for form in message.texts]
            if not all(_fits(table, text) for table in tables for text in texts):
                too_long.append(name)
    return too_long


def _fits(table: str, text: str) -> bool:
    page = Page(theme.NIGHT)
    LAYOUTS[table](page, text)
    covers_the_key_hints = table == "page" and page.boxes[-1].area.bottom > theme.HINTS_TOP
    return not (page.clipped or covers_the_key_hints)
