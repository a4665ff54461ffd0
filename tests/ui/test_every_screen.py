"""Every screen, with every input, in both prints and in every language."""

import functools
import itertools
import random
import re

import pytest
from every_screen import INPUTS, JOURNEYS, faults_of, start

from twinplay.content.language import installed
from twinplay.content.text import Messages
from twinplay.ui.page import Page, Viewing
from twinplay.ui.render.box import Text
from twinplay.ui.render.type import fits
from twinplay.ui.theme import BODY, CARD, INSIDE, NIGHT, SMALL
from twinplay_host import FIRMWARE
from twinplay_host.content.text import read_catalogues
from twinplay_host.soak.players import random_set_up, rest_of_the_match

PAD_KEY = re.compile(r"[#*]|\b[Pp]ress(es)?\b|\bpad\b|\b[Kk]eys?\b|\b[A1-9](-| to )[B-D2-9]\b|\b[A-D] or [A-D]\b")
HARDWARE = re.compile(r"cable|\bjack\b|flash|self-test|test it|\bplug|\blink", re.IGNORECASE)


def suit(pair, large_print=False, has_hardware=True):
    """Both consoles, even one that has just been wiped."""
    for name in filter(pair.table.booted, "ab"):
        core = pair.core(name)
        core.session.profile.large_print = large_print
        core.use_input(core.desk.input.NAME, has_hardware)
    pair.play("wait 10")


def tour(new_pair, folder, input_name, language="en", **manner):
    """The name, the console and the page of each screen, and then of its help."""
    for journey, steps in JOURNEYS.items():
        pair = start(journey, new_pair, folder, input_name=input_name, language=language)
        suit(pair, **manner)
        for name, console, lines in steps:
            suit(pair.play(lines, "wait 400"), **manner)
            core = pair.core(console)
            yield name, core, core.page()
            if not core.director.overlay:
                core.director.take("0")
                yield f"help on {name}", core, core.director.page()
                core.director.overlay = None


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("input_name", INPUTS)
@pytest.mark.parametrize("language", installed())
def test_no_text_is_cut_off_and_no_target_is_small_or_overlaps(new_pair, tmp_path, language, input_name, large_print):
    kinds, faults = set(), []
    for name, core, page in tour(new_pair, tmp_path, input_name, language, large_print=large_print):
        assert (page.input, page.large_print) == (input_name, large_print)
        faults += [f"{name}: {fault}" for fault in faults_of(page)]
        assert page.regions and all(label.strip() for label in page.labels()), name
        kinds |= {kind.__name__ for kind in type(core.director.top).__mro__}
    assert faults == []
    sources = "".join(path.read_text("utf-8") for path in (FIRMWARE / "lib" / "twinplay").rglob("*.py"))
    screens = set(re.findall(r"^class (\w+)\(\w*(?:Screen|Overlay|Won)\)", sources, re.MULTILINE))
    assert screens - kinds == {"MatchFull"}  # it takes 65,000 moves to reach


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("input_name", INPUTS)
def test_nor_is_any_in_random_play(new_pair, input_name, large_print):
    pair, rng = new_pair(input_name=input_name), random.Random(f"{input_name} {large_print}")
    suit(pair, large_print)

    @functools.cache
    def check(page):
        assert faults_of(page) == [], page.lines()

    pair.table.after_run = lambda name: check(pair.core(name).page())
    for language in installed():
        for name in "ab":
            pair.core(name).desk.choose_language(language)
        pair.play(random_set_up(rng))
        for line in itertools.islice(rest_of_the_match(pair.table, rng), 30):
            pair.play(line)
    assert check.cache_info().currsize > 200


@pytest.mark.parametrize("language", installed())
def test_every_nudge_and_refusal_fits_the_prompt(language):
    source = "".join(path.read_text() for path in (FIRMWARE / "lib").rglob("*.py"))
    names = re.findall(r'(?:nudge = |require\(.*, |\.tell\()"((?:shared|hangman|squares)\.\w+)"', source)
    messages, too_long = Messages(), set()
    messages.speak(language)
    for wordings in ((), ("touch",), ("keys", "touch"), ("browser",)):
        messages.prefer(wordings)
        too_long |= {text for name in names if not fits(text := messages.say(name, text="E"), SMALL, INSIDE, 20)}
    assert len(names) > 40 and too_long == set()


def test_the_check_finds_each_kind_of_fault():
    page = Page(NIGHT, None, Viewing("touch", False, {}))
    page.text(0, 0, 40, 20, "Far too long", BODY)
    page.region(0, 50, 31, 40, "1")
    page.region(30, 50, 40, 40, "2")
    page.text(100, 100, 80, 40, "OK", CARD, behind=NIGHT)
    assert [fault.rsplit(" ", 1)[-1][:6] for fault in faults_of(page)] == ["off", "small", "keys='", "button"]


def test_with_touch_nothing_names_a_key(new_pair, tmp_path):
    for name, _, page in tour(new_pair, tmp_path, "touch"):
        assert not PAD_KEY.search(" ".join(page.lines())), name
        assert "key" not in [getattr(box, "name", "") for box in page.boxes], name


def test_nor_does_any_message_that_touch_could_bring_up():
    messages, only_for_the_pad = read_catalogues(), ("finish_the_letter", "place_in_group", "muddled", "key_and_label")
    usual = [name for name in messages if "@" not in name and not name.endswith(only_for_the_pad)]
    said = {name: " ".join(messages.get(f"{name}@touch", messages[name]).forms) for name in usual}
    assert [name for name, text in said.items() if PAD_KEY.search(text) and "jokes" not in name] == []


@pytest.mark.parametrize("input_name", ["touch", "keys"])
def test_without_its_hardware_a_console_never_speaks_of_it(new_pair, tmp_path, input_name):
    for name, _, page in tour(new_pair, tmp_path, input_name, has_hardware=False):
        assert not HARDWARE.search(" ".join(page.lines())), name


@pytest.mark.parametrize("input_name", INPUTS)
def test_large_print_is_larger_and_has_hardly_any_small_type(new_pair, tmp_path, input_name):
    def sizes(large_print):
        pages = [page for _, _, page in tour(new_pair, tmp_path, input_name, large_print=large_print)]
        return [box.style.size for page in pages for box in page.boxes if isinstance(box, Text) for _ in box.text]

    usual, large = sizes(False), sizes(True)
    assert sum(large) / len(large) > 1.15 * sum(usual) / len(usual)
    assert large.count(15) < 0.05 * len(large)
