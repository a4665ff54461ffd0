"""The browser version's figures, in headless Chromium on loopback. Every visit is a first visit, with two consoles."""

import statistics
from collections.abc import Iterator
from typing import TYPE_CHECKING

from twinplay.ui.input.repeats import REPEAT_MS
from twinplay_host.bench.figure import Figure, at_most, percentile
from twinplay_host.web.chromium import headless_chromium

if TYPE_CHECKING:
    from playwright.sync_api import Page

VISITS = 5
WHERE = "headless Chromium, on this computer"
PAUSE_MS = REPEAT_MS + 50  # between keys, so that none is taken for half of a double press
#: A console, the screen it must reach first, and keys that each change a screen.
TOUR = (
    ("a", "menu", "0b**b1**a2#"),
    ("b", "invitation", "#"),
    ("b", "typing", "banana#"),
    ("a", "typing", "planet#"),
    *((name, "board", letter + "#") for letter in "eastol" for name in "ab"),
)

# A picture counts as painted when the frame that holds it has been drawn: a task queued from that frame runs after it.
_STOPWATCH = """
window.painted = {};
addEventListener("keydown", (event) => {
  window.pressed = { at: event.timeStamp, on: document.querySelector(".has-keyboard").id };
  window.painted = {};
}, true);
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...given) {
  put.apply(this, given);
  const [id, painted] = [this.canvas.closest(".console").id, window.painted];
  requestAnimationFrame(() => setTimeout(() => { painted[id] ??= performance.now(); }));
};
"""


def measure() -> Iterator[Figure]:
    from twinplay_host.web.server import serving
    from twinplay_host.web.site import build_site

    starts_ms, keys_ms, downloads = [], list[float](), []
    with serving(build_site()) as server, headless_chromium() as browser:
        for _ in range(VISITS):
            server.bytes_sent = 0
            with browser.new_context(viewport={"width": 1366, "height": 768}) as visit:
                visit.add_init_script(_STOPWATCH)
                page = visit.new_page()
                page.goto(server.url + "?seed=0")
                page.wait_for_function("() => Object.keys(painted).length === 2", polling=50)
                starts_ms.append(page.evaluate("Math.max(...Object.values(painted))"))
                page.evaluate("navigator.serviceWorker.ready.then(() => null)")
                page.wait_for_selector("#console-a[data-linked=true]")
                downloads.append(server.bytes_sent)
                keys_ms += _time_keys(page)
    what, note = "Downloaded before the first move, compressed", "with all that is kept for offline play"
    yield Figure("browser", what, WHERE, max(downloads) / 1000, "kB", at_most(1500), note=note)
    what, note = "From navigation to both menus, median", f"{VISITS} visits; the worst took {max(starts_ms):,.0f} ms"
    yield Figure("browser", what, WHERE, statistics.median(starts_ms), "ms", at_most(1500), note=note)
    what = "A key until its screen is painted, median"
    note = f"{len(keys_ms)} keys; the 95th percentile is {percentile(keys_ms, 95):.0f} ms"
    yield Figure("browser", what, WHERE, statistics.median(keys_ms), "ms", at_most(50), note=note)


def _time_keys(page: "Page") -> Iterator[float]:
    for name, view, keys in TOUR:
        console = page.locator(f"#console-{name}[data-view={view}]")
        if view == "board":
            console.and_(page.locator(".has-keyboard")).wait_for()
        else:
            console.locator(".brow h2").click()
        for key in keys:
            page.wait_for_timeout(PAUSE_MS)
            page.keyboard.press(key)
            page.wait_for_function("() => painted[pressed.on]", polling=50)
            yield page.evaluate("painted[pressed.on] - pressed.at")
