"""Cases that run in every browser at hand: Chromium through Playwright, and Firefox and WebKit through Selenium.

Playwright drives only its own builds of those two. So a `Tab` asks little of a browser, and each library does that.
A missing browser is skipped. On Debian, install firefox-esr, webkit2gtk-driver and xvfb, and conda-forge's geckodriver.
"""

import base64
import contextlib
import math
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from twinplay_host.web.chromium import headless_chromium, why_no_browser
from twinplay_host.web.server import serving

LAPTOP = (1366, 768)
PATIENCE_S = 120  # other tests may have the processors, and WebKit needs long to compile Pyodide
NEW_PRESS_S = 0.6  # after which neither a console nor a browser takes a press for the second of two
SAME_POINT = 48  # pixels
PROGRAMS = {"firefox": ("firefox", "geckodriver"), "webkit": ("WebKitWebDriver", "Xvfb")}

# The middle of the first such element that a click would reach.
LOCATE = """([selector, name]) => {
    for (const each of document.querySelectorAll(selector)) {
        if (name && (each.getAttribute("aria-label") ?? each.innerText).trim() !== name) continue;
        each.scrollIntoView({ block: "nearest" });
        const box = each.getBoundingClientRect();
        const point = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
        if (box.width && !each.matches(":disabled") && each.contains(document.elementFromPoint(...point))) return point;
    }
}"""
DOWNLOAD = """async () => {
    const bytes = probe.downloads.length && new Uint8Array(await probe.downloads.pop().arrayBuffer());
    return bytes && btoa([...bytes].map((byte) => String.fromCharCode(byte)).join(""));
}"""
GIVE_FILE = """([selector, name, base64]) => {
    const given = new DataTransfer();
    given.items.add(new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], name));
    const target = document.querySelector(selector);
    const drop = new DragEvent("drop", { dataTransfer: given, bubbles: true, cancelable: true });
    if (selector === "body") return void target.dispatchEvent(drop);
    target.files = given.files;
    target.dispatchEvent(new Event("change"));
}"""


def eventually(look, what=""):
    deadline = time.monotonic() + PATIENCE_S
    while not (found := look()):
        assert time.monotonic() < deadline, f"it never happened: {what}"
        time.sleep(0.05)
    return found


class Tab:
    """What a visitor does in one window."""

    def __init__(self):
        self.a, self.b = Console(self, "a"), Console(self, "b")
        self._last_point, self._last_key = (0, 0), ""

    def click_anew(self, point, key="", clicks=1):
        self.wait_out_repeat(key, math.dist(point, self._last_point) < SAME_POINT)
        self._last_point = point
        self.click(point, clicks)

    def wait_out_repeat(self, keys, is_same_point=False):
        """So that these are not taken for the second half of a double press."""
        if is_same_point or (keys and keys[0] == self._last_key):
            time.sleep(NEW_PRESS_S)
        self._last_key = keys[-1:]

    def wait(self, script, argument=None):
        return eventually(lambda: self.run(script, argument), argument or script)

    def has(self, selector):
        self.wait("(selector) => Boolean(document.querySelector(selector))", selector)

    def text(self, selector):
        """With a space between its lines."""
        parts = "(selector) => [...document.querySelector(selector).childNodes].map((part) => part.textContent)"
        return " ".join(self.run(parts, selector))

    def says(self, selector, text):
        deadline = time.monotonic() + PATIENCE_S
        while text not in (said := self.text(selector)) and time.monotonic() < deadline:
            time.sleep(0.05)
        assert text in said

    def locate(self, selector, name=""):
        return self.wait(LOCATE, [selector, name])

    def press(self, name, clicks=1):
        self.click_anew(self.locate("button", name), clicks=clicks)

    def linked(self):
        self.a.until(linked="true"), self.b.until(linked="true")
        return self

    def downloaded(self):
        return base64.b64decode(self.wait(DOWNLOAD))

    def give_file(self, selector, name, data):
        """To a file picker, or dropped on the `body`."""
        self.run(GIVE_FILE, [selector, name, base64.b64encode(data).decode()])

    def paste(self, text, name=""):
        """Into the boxes of "Your own quiz"."""
        self.press("Your own quiz")
        self.locate("#pasted")
        fill = """([selector, text]) => {
            Object.assign(document.querySelector(selector), { value: text }).dispatchEvent(new Event("input"));
        }"""
        self.run(fill, ["#pasted", text]), self.run(fill, ["#pasted-name", name])

    def read(self, text, name=""):
        self.paste(text, name)
        self.press("Read it")
        self.locate("#play-it")

    def play(self, text, name=""):
        self.read(text, name)
        self.press("Play it now")
        self.a.until(view="people", linked="true")

    def kept(self, section="#kept"):
        """The names in one of the open dialog's lists."""
        self.locate("#quiz [data-for=choosing] button")
        return self.run("(list) => [...document.querySelectorAll(`${list} li b`)].map((b) => b.textContent)", section)

    def start_hangman(self):
        """A linked round in which a is after BANANA, and has found its As. It is b's turn."""
        self.linked().a.keys("A", "2", "#")
        self.b.until(view="invitation").keys("#").until(view="typing").type("banana#").until(view="word set")
        self.a.type("planet#").until(view="board").type("a#").racks("_A_A_A")
        return self


class Console:
    def __init__(self, tab, name):
        self.tab, self.selector = tab, f"#console-{name}"

    def until(self, **facts):
        wanted = "".join(f'[data-{fact}="{value}"]' for fact, value in facts.items())
        self.tab.has(f"{self.selector}{wanted}:not([data-busy])")
        return self

    def says(self, text):
        self.tab.says(f"{self.selector} .lines", text)
        return self

    def racks(self, text):
        self.tab.has(f'{self.selector} .rack[aria-label="Letter rack: {text}"]')
        return self

    def keys(self, *strokes):
        """Each is clicked on the screen if that offers it, or else on the pad."""
        for keys in strokes:
            self.tab.click_anew(self.tab.locate(f'{self.selector} [data-keys="{keys}"]'), keys)
            self.until()
        return self

    def type(self, text):
        self.tab.wait_out_repeat(text)
        self.tab.has(f"{self.selector}.has-keyboard")
        self.tab.type(text)
        return self.until()


class PlaywrightTab(Tab):
    def __init__(self, page):
        super().__init__()
        self._page = page
        self.run, self.go, self.reload, self.close = page.evaluate, page.goto, page.reload, page.close
        self.type = page.keyboard.type

    def hover(self, point):
        self._page.mouse.move(*point)

    def click(self, point, clicks=1):
        self._page.mouse.click(*point, click_count=clicks, delay=30)

    def resize(self, width, height):
        self._page.set_viewport_size({"width": width, "height": height})


class SeleniumTab(Tab):
    def __init__(self, driver, handle):
        super().__init__()
        self._driver, self._handle = driver, handle

    @property
    def _here(self):
        if getattr(self._driver, "turned_to", None) != self._handle:
            self._driver.switch_to.window(self._handle)
            self._driver.turned_to = self._handle
        return self._driver

    def run(self, script, argument=None):
        return self._here.execute_script(f"return ({script})(arguments[0])", argument)

    def go(self, address):
        self._here.get(address)

    def reload(self):
        self._here.refresh()

    def close(self):
        self._here.close()

    def type(self, text):
        webdriver.ActionChains(self._here).send_keys(text).perform()

    def hover(self, point):
        self.click(point, 0)

    def click(self, point, clicks=1):
        actions = ActionBuilder(self._here, duration=0)
        actions.pointer_action.move_to_location(*point)
        for _ in range(clicks):
            actions.pointer_action.click().pause(0.05)
        actions.perform()

    def resize(self, width, height):
        self._here.set_window_size(width, height)


class PlaywrightVisit:
    def __init__(self, browser):
        self._context = browser.new_context(viewport=dict(zip(("width", "height"), LAPTOP, strict=True)))
        self.close = self._context.close

    def new_tab(self):
        return PlaywrightTab(self._context.new_page())

    def tabs(self):
        for page in self._context.pages[:1]:
            page.wait_for_timeout(1)  # Playwright hears of a new window only while it waits
        return [PlaywrightTab(page) for page in self._context.pages]


class SeleniumVisit:
    """The browser's first window stays blank, so that it outlasts the others."""

    def __init__(self, driver):
        self._driver, self._handles = driver, list(driver.window_handles)
        [self._blank] = self._handles

    def new_tab(self):
        self._turn_to_blank()
        self._driver.switch_to.new_window("window")
        self._driver.turned_to = None
        tab = SeleniumTab(self._driver, self._driver.current_window_handle)
        tab.resize(*LAPTOP)
        self.tabs()
        return tab

    def tabs(self):
        """Oldest first, which WebDriver does not promise."""
        now = self._driver.window_handles
        self._handles = [handle for handle in dict.fromkeys(self._handles + now) if handle in now]
        return [SeleniumTab(self._driver, handle) for handle in self._handles[1:]]

    def close(self):
        for tab in self.tabs():
            tab.close()
        self._turn_to_blank()

    def _turn_to_blank(self):
        self._driver.switch_to.window(self._blank)
        self._driver.turned_to = self._blank


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # so that it asks no other host for anything
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as driver:
        yield driver


@contextlib.contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a display of its own."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            environment = os.environ | {"DISPLAY": ":" + display.stdout.readline().strip(), "GDK_BACKEND": "x11"}
            # With no graphics card, compositing is slow. So is optimising WebAssembly that a test runs only briefly.
            environment |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            display.terminate()


@pytest.fixture(scope="module", params=["chromium", *(pytest.param(name, marks=pytest.mark.slow) for name in PROGRAMS)])
def start_visit(request):
    if request.param == "chromium":
        if reason := why_no_browser():
            pytest.skip(reason)
        with headless_chromium() as browser:
            yield lambda: PlaywrightVisit(browser)
        return
    if missing := [program for program in PROGRAMS[request.param] if not shutil.which(program)]:
        pytest.skip(f"there is no {' or '.join(missing)} on the PATH")
    with {"firefox": firefox, "webkit": webkit}[request.param]() as driver:
        yield lambda: SeleniumVisit(driver)


class Visitor:
    """Each site has a port of its own, and so storage of its own."""

    def __init__(self, visit, site, stack):
        self.tabs, self._visit, self._stack = visit.tabs, visit, stack
        page = site["index.html"].replace(b"<title>", b'<script src="probe.js"></script><title>')
        probe = (Path(__file__).parent / "probe.js").read_bytes()
        self._site = site | {"index.html": page, "probe.js": probe, "blank.html": b"<!doctype html>"}
        self.move_to_another_site()

    def move_to_another_site(self):
        self.address = self._stack.enter_context(serving(self._site)).url

    def open(self, path="?seed=1"):
        tab = self._visit.new_tab()
        tab.go(self.address + path)
        return tab

    def show_a_class(self, teacher):
        count = len(self.tabs())
        teacher.press("Show a class")
        board = eventually(lambda: self.tabs()[count:], "a class's window")[0]
        teacher.has("#console-b:is([data-state=board], .aside)")
        teacher.a.until(linked="true"), board.has("#console-b:is([data-linked=true], [data-state=secret])")
        return board


@pytest.fixture
def visitor(start_visit, site):
    """No test may leave an error in a window."""
    with contextlib.ExitStack() as stack:
        visit = start_visit()
        visitor = Visitor(visit, site, stack)
        try:
            yield visitor
            assert [fault for tab in visit.tabs() for fault in tab.run("() => window.probe?.faults ?? []")] == []
        finally:
            visit.close()
