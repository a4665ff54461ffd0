"""The second half of a double press never answers a new screen, and quick presses on one screen all count."""

import pytest

from twinplay.console import TICKS_MASK
from twinplay.ui.scene import KEYS
from twinplay_host.tiers.board.unit import BoardUnit

WON = "hangman rounds 1; a word OX; b word AX; a guess AX; wait 2000"
SQUARES_WON = "squares mode shared; " + "; ".join(
    f"{picker} pick {square}; {opponent} answer {'wrong' if bluff else 'right'}; {picker} agree"
    for picker, opponent, square, *bluff in ["ab1", "ba4", "ab2", "ba5", "ab3", "ba1!", "ab2", "ba9", "ab3"]
)
PLACES = {
    "menu": "wait 1",
    "set-up": "a press A 2",
    "solo set-up": "a press A 1",
    "names": "a press A 2 7",
    "rules": "a press 0 A",
    "a misspelt word": "hangman; a press 7 B 7 B",
    "its warning": "hangman; a press 7 B 7 B #",
    "hand-over": "hangman mode shared; a press # 2 A",
    "two rulings": "hangman mode shared; a word QQ; b word ZZ; a guess ZZ; wait 2000",
    "a round's last board": "hangman; a word OX; b word AX; a guess AX",
    "the trophy": WON,
    "the last answer": SQUARES_WON + "; wait 2000",
    "leaving": "squares; a press 0 C",
    "an invitation under help": "squares mode solo; b press A 2 #; wait 500; a press 0",
    "asleep": "a press A 2; wait 121000",
}


def press(pair, keys, gap_ms):
    for key in keys:
        pair.table.press("a", key)
        pair.table.advance(1000 * gap_ms)
    return pair


def outcome(pair):
    pair.play("wait 5000")
    return pair.a.screen, pair.b.screen, pair.memories()


@pytest.mark.parametrize("place", PLACES)
def test_a_double_press_that_leaves_a_screen_does_what_one_press_does(new_pair, place):
    tried = 0
    for key in KEYS if place != "the last answer" else "#":
        once = new_pair().play(PLACES[place])
        once.table.advance(400_000)
        before = once.table.report("a")["screen_number"]
        if press(once, key, 150).table.report("a")["screen_number"] != before:
            twice = new_pair().play(PLACES[place])
            twice.table.advance(400_000)
            assert outcome(press(twice, 2 * key, 150)) == outcome(once), key
            tried += 1
    assert tried


@pytest.mark.parametrize(("keys", "gap_ms"), [("##", 20), ("##", 280), ("#####", 200)])
def test_a_misspelt_word_is_not_locked_in(pair, keys, gap_ms):
    assert "Check your spelling" in press(pair.play(PLACES["a misspelt word"]), keys, gap_ms).a.text


def test_a_second_press_counts_after_a_moment_and_another_key_at_once(new_pair):
    assert press(new_pair().play(PLACES["a misspelt word"]), "##", 330).a.turn == ["b"]
    assert "QQ_" in press(new_pair().play(PLACES["a misspelt word"]), "#*", 10).a.text


def test_quick_presses_on_one_screen_lose_nothing(pair):
    press(pair, "A2333", 10)
    assert "Rounds to win  6" in pair.a.text
    press(pair.play("hangman"), "2A2A2A2A2A**", 10)
    assert "AAA_" in pair.a.text


def test_a_press_that_waited_through_a_slow_step_is_still_a_repeat(pair):
    unit = pair.play(PLACES["a misspelt word"]).table.units["a"]
    for late_ms in (0, 600):
        unit.console.step(unit.ticks_ms + late_ms & TICKS_MASK, "#", None)
    assert "Check your spelling" in "\n".join(unit.screen_text())


@pytest.mark.parametrize("unit", [None, BoardUnit])
def test_a_scripts_presses_wait_it_out(new_pair, unit):
    assert new_pair(unit=unit).play("hangman; a press 7 B 7 B # #").a.turn == ["b"]


def test_the_robots_waiting_is_no_part_of_the_lag(pair):
    pair.play("hangman; a word QQ")
    assert pair.player.lag_ms < 30
    pair.play("squares mode mc")
    for player, square in ("a1", "b2", "a3"):
        assert pair.take(player, square).player.lag_ms < 60
