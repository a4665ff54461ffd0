"""The self-test's two screens: the one that asks for keys, and the one with the findings."""

from twinplay.selftest.keys import KeyTest
from twinplay.selftest.plain_page import GOLD, GREEN, MARGIN, MIST, NIGHT, PANEL, RED, SMALL, WHITE, PlainPage, wrap
from twinplay.selftest.results import ABSENT, FAIL, OK, UNTESTED, Result
from twinplay.ui.scene import KEYS

ADVICE_MS = 7000  # for each piece of advice in turn
_ADVICE_LINES = 5
_PARTS = ("rack", "bar", "link", "pad")
_VERDICTS = ((FAIL, "FAULT", RED), (UNTESTED, "untested", PANEL), (OK, "ok", GREEN), (ABSENT, "absent", PANEL))
_SWATCHES = (("BLACK", WHITE, 0x000000), ("WHITE", 0, WHITE), ("RED", WHITE, 0xFF0000), ("BLUE", WHITE, 0x0000FF))


def asking(keys: KeyTest, is_inverted: bool, is_bgr: bool) -> PlainPage:
    page, answered = PlainPage(), len(keys.lesson.answers)
    page.title("Self-test", "New wire order" if keys.lesson.order else f"{answered} of 16 keys")
    page.card(20, 38, 110, 24, "Press", WHITE, NIGHT)
    page.card(39, 66, 72, 72, keys.asked, NIGHT, GOLD, 6)
    for number, key in enumerate(KEYS):
        ink, paper = (NIGHT, GOLD) if key == keys.asked else (WHITE, GREEN) if number < answered else (MIST, PANEL)
        page.card(154 + 40 * (number % 4), 33 + 27 * (number // 4), 36, 24, key, ink, paper)
    if keys.refused:
        page.line(144, f"That was not the {keys.asked} key.", GOLD)
    elif keys.lesson.order:
        page.line(144, "to remember this order.", GOLD)
    elif keys.has_restarted and not answered:
        page.line(144, "Mixed up. Start again.", GOLD)
    else:
        page.line(144, "Dead key? Press the rest.", MIST)
    _colours(page, is_inverted, is_bgr)
    return page


def findings(results: list[Result], asked: str, pixels: str, now_ms: int, is_inverted: bool, is_bgr: bool) -> PlainPage:
    """`asked` is the key that would take the test of the pad further, and `pixels` the colour that they should be."""
    page = PlainPage()
    faults = [result for result in results if result.status == FAIL]
    count = "No faults" if not faults else "1 fault" if len(faults) == 1 else f"{len(faults)} faults"
    page.title("Self-test", count, RED if faults else PANEL if asked else GREEN)
    for position, part in enumerate(_PARTS):
        statuses = [result.status for result in results if result.part.split()[0] == part] + [ABSENT]
        _, word, paper = next(verdict for verdict in _VERDICTS if verdict[0] in statuses)
        _chip(page, position, _capital(part), word, paper)
    _chip(page, len(_PARTS), "Grid", pixels or "absent", PANEL)
    turns = [turn for result in results for turn in _advice(result, asked)]
    lines = turns[now_ms // ADVICE_MS % len(turns)] if turns else wrap("Judge the lights, the notes and these colours.")
    for row in range(_ADVICE_LINES):
        page.line(68 + 20 * row, lines[row] if row < len(lines) else "", WHITE if row or not turns else GOLD)
    _colours(page, is_inverted, is_bgr)
    return page


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _chip(page: PlainPage, position: int, name: str, word: str, paper: int) -> None:
    x = MARGIN + 61 * position
    page.card(x, 31, 56, 22, name, WHITE, paper)
    page.card(x, 53, 56, 12, word, WHITE, NIGHT, SMALL)


def _advice(result: Result, asked: str) -> list[list[str]]:
    """As many turns as it needs, each under the same heading."""
    heading, _, rest = result.detail.partition(": ")
    if result.status == FAIL:
        lines = wrap("Check " + result.check)
    elif result.part == "pad" and asked:
        lines = wrap(f"To test it, press {asked} next.")
    elif result.part == "pad" and rest:
        lines = wrap("In settings.toml, this line says the same:") + [rest]
    else:
        return []
    title = wrap("A setting is wrong" if result.part == "settings" else f"{_capital(result.part)}: {heading}")[:2]
    room = _ADVICE_LINES - len(title)
    return [title + lines[first : first + room] for first in range(0, len(lines), room)]


def _colours(page: PlainPage, is_inverted: bool, is_bgr: bool) -> None:
    for position, (name, ink, paper) in enumerate(_SWATCHES):
        page.card(MARGIN + 76 * position, 172, 72, 22, name, ink, paper)
    page.line(197, f"BLACK looks white?  Set TWINPLAY_INVERT = {0 if is_inverted else 1}", WHITE, SMALL)
    page.line(209, f"RED looks blue?     Set TWINPLAY_BGR = {0 if is_bgr else 1}", WHITE, SMALL)
    page.line(224, "To leave, press any key 3 times.", GOLD, SMALL)
