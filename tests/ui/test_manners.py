"""Hints, help, dimming, hand-overs and effects."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twinplay.ui.scene import KEYS

PLACES = [
    "wait 1",
    "a press A",
    "a press B 4",
    "a press A 2 #",
    "hangman",
    "hangman; a word OX",
    "hangman mode shared",
    "hangman; a word OX; b word QQ",
    "hangman; a word OX; b word QQ; a call Z",
    "hangman; a word OX; b word QQ; a call Q",
    "hangman rounds 1; a word OX; b word AX; a guess AX",
    "hangman setter a",
    "hangman setter b",
    "hangman setter b mode solo",
    "a press A 2 7",
    "a press A 2 7 A",
    "squares",
    "squares x b",
    "squares; a pick 1",
    "squares x b; b pick 1",
    "squares; a pick 1; b answer A",
    "squares mode mc teams 16 16; a pick 1",
    "squares mode solo",
]


@pytest.mark.parametrize("place", PLACES)
def test_every_key_does_something_or_brings_up_a_hint_and_changes_nothing(new_pair, place):
    memories = new_pair().play(place).memories()
    for key in KEYS:
        pair = new_pair(memories=memories).play(place if "press" in place and "#" not in place else "wait 1")
        before, saved = pair.a.screen, pair.memories()
        after, core = pair.play("a press " + key).a.screen, pair.core("a")
        assert not core.page().clipped
        if core.desk.alert:
            assert pair.memories() == saved and pair.play("wait 4100").a.screen == before
        else:
            assert after != before or core.desk.wants_self_test or core.director.top.name in ("grid", "ruling"), key


@pytest.mark.parametrize("place", PLACES)
def test_help_and_rules_open_from_anywhere_and_lose_nothing(pair, place):
    before = pair.play(place).a
    core = pair.core("a")
    assert core.desk.say(core.director.screen.help) in pair.play("a press 0").a.says
    assert "rules 1/" in pair.play("a press A").a.text
    assert pair.play("a press # * B * *").a == before


@settings(max_examples=25)
@given(
    st.sampled_from(PLACES),
    st.lists(st.tuples(st.sampled_from(KEYS + "####"), st.sampled_from(KEYS + "####")), min_size=30),
)
def test_both_players_mashing_keys_at_once_is_harmless(new_pair, place, presses):
    pair = new_pair().play(place)
    for keys in presses:
        for name, key in zip("ab", keys, strict=True):
            pair.table.units[name].key(key, True, pair.table.now_us)
        pair.table.advance(10_000)
        for name in "ab":
            assert not pair.core(name).page().clipped
    reports = [pair.play("wait 1000").table.report(name) for name in "ab"]
    if reports[0]["match"] and reports[0]["match"] == reports[1]["match"]:
        assert reports[0]["moves"] == reports[1]["moves"] and pair.both.score


@pytest.mark.parametrize(
    ("keys", "proposal"),
    [("A 1", "computer"), ("A 2", "Two consoles"), ("B 3", "I am the MC"), ("B 8", "4 against 3")],
)
def test_set_up_asks_how_many_are_playing_and_proposes_the_mode(pair, keys, proposal):
    assert proposal in pair.play("a press " + keys).a.text


def test_a_console_with_no_peer_offers_shared_and_solo_play_at_once(pair):
    assert "No link: play on one" in pair.play("b off; a off; a on").a.text
    assert "Player 1, take the console" in pair.play("a press A 2 #").a.says


def test_a_set_up_for_two_consoles_is_refused_without_the_link(pair):
    assert "No link" in pair.play("a press A 2; unplug; wait 1000; a press #").a.text and pair.a.score is None


def test_saying_no_to_an_invitation_keeps_ones_own_match(pair):
    pair.play("b press B 1 #; a press A 2 #; wait 300")
    assert "Joining ends your own match" in pair.b.text
    assert pair.play("b press *; wait 300").b.grid == "........." and "said no" in pair.a.text


def test_a_shared_console_guards_each_word_and_every_key_sounds_alike(pair):
    pair.play("hangman mode shared; a press #")
    tones = set()
    for key in "7A5C2A6B3B8A1*8A":
        pair.table.press("a", key)
        tones.add(pair.core("a").scene().chord)
    assert len(tones) == 1 and "PLANET" in pair.a.text
    assert "Player 2, take the console" in pair.play("a press #").a.text
    for line in ("a press # *", "a press 0", "b word BANANA", "a call B", "b call P", "wait 3000", "a off; a on"):
        assert "PLANET" not in pair.play(line).a.text + pair.core("a").scene().rack and "BANANA" not in pair.a.text


def test_an_idle_console_dims_and_the_key_that_wakes_it_does_nothing_else(hangman):
    before, bright = hangman.play("wait 5000").a.screen, hangman.core("a").scene().brightness
    assert hangman.play("wait 120000").core("a").scene().brightness < bright / 4
    assert hangman.play("a press 1").a.screen == before and hangman.core("a").scene().brightness == bright
    assert hangman.play("a call A").core("b").scene().brightness == bright


def scenes(pair, name, seconds):
    for _ in range(seconds * 50):
        yield pair.core(name).scene()
        pair.table.advance(20_000)


def test_a_new_letter_shows_at_once_and_then_turns_over(hangman):
    racks = [scene.rack for scene in scenes(hangman.play("a call N"), "a", 1)]
    assert [rack for rack, _ in itertools.groupby(racks)] == ["__N_N_", "__|_|_", "__N_N_"]


def luminance(pixel):
    return 0.2126 * (pixel >> 16) + 0.7152 * (pixel >> 8 & 255) + 0.0722 * (pixel & 255)


def flashes(frames, square):
    levels = [level for level, _ in itertools.groupby(luminance(frame[square]) for frame in frames)]
    return sum(left < level > right for left, level, right in zip(levels, levels[1:], levels[2:], strict=False))


def test_the_pixels_tell_x_from_o_without_hue_and_nothing_flashes_fast(pair):
    pair.play("squares").take("a", 1).take("b", 4).take("a", 2).take("b", 5).play("a pick 3")
    frames = [scene.pixels for scene in scenes(pair, "a", 6)]
    assert all(luminance(frame[0]) > 4 * luminance(frame[3]) for frame in frames)
    assert flashes(frames, 0) == 0 and 2 <= flashes(frames, 2) <= 18 and 1 <= flashes(frames, 3) <= 18
    frames = [scene.pixels for scene in scenes(pair.play("b answer right; a agree; wait 1300"), "a", 6)]
    brightest = [at for at, _ in itertools.groupby(max(range(3), key=frame.__getitem__) for frame in frames)]
    assert all((second - first) % 3 == 1 for first, second in itertools.pairwise(brightest)) and len(brightest) > 9
    assert max(flashes(frames, square) for square in range(9)) <= 18


@pytest.mark.parametrize(
    "lines",
    [
        "hangman names WWWWWWWW MMMMMMMM; a press 0 C # A 1 2 # 5 6",
        "tournament WWWWWWWW,MMMMMMMM,A,B,C,D game hangman; tournament next; a word OX; b word OX; a guess OX"
        + "; a press # * 1; a press 1; a press C; a press * * 2",
        "hangman rounds 1 names WWWWWWWW,A MMMMMMMM,B; a word OX; b word OX; a call Z; b guess OX",
        "squares mode shared names WWWWWWWW MMMMMMMM; a pick 1; a press 0 C # B 1 2 #",
        "hangman setter a; a word WWWWWWWWWWWWWWWW; b guess MMMMMMMMMMMMMMMM",
        "hangman misses 12 names MOHAMMAD MARGARET; a word OWOWOWOW; b word OX"
        + "".join(f"; a call {letter}; b call {letter}" for letter in "WMQGHDNABCK"),
    ],
)
def test_the_widest_names_and_words_are_never_cut_off(pair, lines):
    for line in lines.split(";"):
        pair.play(line)
        assert [pair.core(name).page().clipped for name in "ab"] == [[], []], line


def test_an_invitation_has_its_own_games_rules_and_no_old_news(pair):
    assert "Squares rules" in pair.play("a press B 2 # 0 A; wait 300").a.text
    assert "Will you play?" in pair.play("b press *; wait 300; b press A 2 #; wait 300").a.text
