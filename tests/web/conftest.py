"""The site in a real browser, used as a visitor would."""

import shutil

import pytest

from twinplay_host.web.chromium import headless_chromium, why_no_browser
from twinplay_host.web.server import serving
from twinplay_host.web.site import build_site

LAPTOP = {"width": 1366, "height": 700}
PATIENCE_MS = 45_000  # other tests may have the processors


class Seen:
    """One console on a page."""

    def __init__(self, page, name):
        self.page, self.selector = page, f"#console-{name}"
        self.root = page.locator(self.selector)

    def wait_out_repeat(self, keys):
        """So that the console does not take these for the second half of a double press."""
        if keys == getattr(self.page, "last_keys", ""):
            self.page.wait_for_timeout(350)
        self.page.last_keys = keys

    def until(self, **facts):
        """Wait for a state, a view or the link."""
        wanted = "".join(f'[data-{fact}="{value}"]' for fact, value in facts.items())
        self.page.wait_for_selector(f"{self.selector}{wanted}:not([data-busy])", state="attached")
        return self

    def says(self, text):
        self.root.locator(".lines", has_text=text).wait_for(state="attached")
        return self

    def racks(self, text):
        self.root.locator(f'.rack[aria-label="Letter rack: {text}"]').wait_for(state="attached")
        return self

    def has_keyboard(self):
        self.page.wait_for_selector(f"{self.selector}.has-keyboard", state="attached")
        return self

    def click(self, *strokes):
        """Each on the console's screen if that offers it, or else on the pad."""
        for keys in strokes:
            self.wait_out_repeat(keys)
            self.page.mouse.click(*self.point_of(keys))
            self.until()
        return self

    def point_of(self, keys):
        return self.root.evaluate(
            """(root, keys) => {
                for (const spot of root.querySelectorAll(`[data-keys="${keys}"]`)) {
                    const box = spot.getBoundingClientRect();
                    for (const part of [0.5, 0.1]) {
                        const point = [box.x + box.width * part, box.y + box.height / 2];
                        if (document.elementFromPoint(...point) === spot) return point;
                    }
                    if (spot.tagName === "BUTTON") return [box.x + box.width / 2, box.y + box.height / 2];
                }
            }""",
            keys,
        )

    def type(self, text):
        self.has_keyboard()
        for letter in text:
            self.wait_out_repeat("#" if letter == "\n" else letter.upper())
            self.page.keyboard.type(letter)
        return self


class Window:
    def __init__(self, page):
        self.page, self.a, self.b = page, Seen(page, "a"), Seen(page, "b")

    def linked(self):
        self.a.until(linked="true"), self.b.until(linked="true")
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()

    def flip(self, name):
        self.page.get_by_role("switch", name=name).click()

    def open_board(self):
        with self.page.expect_popup() as popup:
            self.press("Show a class")
        board = Window(popup.value)
        self.b.until(state="board"), board.b.until(linked="true"), self.a.until(linked="true")
        return board

    def start_hangman(self):
        """A linked round in which a is after BANANA, and has found its As. It is b's turn."""
        self.linked().a.click("A", "2", "#")
        self.b.until(view="invitation").click("#").until(view="typing")
        self.a.until(view="typing")
        self.b.click("2B").type("anana\n").until(view="word set")
        self.a.type("planet\n").until(view="board").type("a\n").racks("_A_A_A")
        return self


@pytest.fixture(scope="session")
def site():
    if not shutil.which("npm"):
        pytest.skip("there is no npm to fetch the browser's runtimes")
    return build_site()


# Playwright keeps an event loop running, so it must be gone before other folders' tests run.
@pytest.fixture(scope="module")
def browser():
    if reason := why_no_browser():
        pytest.skip(reason)
    with headless_chromium() as started:
        yield started


@pytest.fixture
def server(site):
    with serving(dict(site)) as started:
        yield started


@pytest.fixture
def visit(browser, server):
    """Opens a window; the first call's options are the browser's. No test may raise an error or ask another host."""
    contexts, faults = [], []

    def open_window(path="?seed=1", script="", **options):
        if not contexts:
            context = browser.new_context(**{"viewport": LAPTOP, **options})
            context.set_default_timeout(PATIENCE_MS)
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("request", lambda sent: server.url in sent.url or faults.append(sent.url))
            context.add_init_script(script)
            contexts.append(context)
        page = contexts[0].new_page()
        page.goto(server.url + path)
        return Window(page)

    yield open_window
    for context in contexts:
        context.close()
    assert faults == []
