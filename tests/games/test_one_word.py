"""The one-word game, and the words that the computer sets."""

import itertools

import pytest

from twinplay_host.content.install import install_content
from twinplay_host.script.robot import NotPlayed
from twinplay_host.tiers.board.unit import BoardUnit

SPELLINGS = {"NECESSARY": "One collar, two sleeves", "ICE CREAM": "Cold and sweet", "RHYTHM": "", "OTTER": "It swims"}


@pytest.fixture
def install_words(tmp_path):
    def install(words):
        source = tmp_path / "spellings.csv"
        source.write_text("Word,Hint\n" + "".join(f'{word},"{hint}"\n' for word, hint in words.items()))
        install_content(tmp_path / "drive", solo_words=source)
        return tmp_path / "drive"

    return install


@pytest.mark.parametrize(("setter", "guesser"), ["ab", "ba"])
def test_one_side_sets_every_word_and_the_other_has_every_turn(pair, setter, guesser):
    assert pair.play(f"hangman setter {setter} misses 4").both.turn == [setter]
    pair.play(f"{setter} word Jack-o'-Lantern; {guesser} call A; {guesser} call Z")
    assert pair.a.rack == pair.b.rack == "_A__-_'-_A_____" and pair.both.turn == [guesser]
    pair.play(f"{guesser} guess JACK-O'-LANTERN")
    assert (pair.both.score[guesser], pair.both.turn) == (1, [setter])
    pair.play(f"{setter} word QZXJ QZXJ", *(f"{guesser} call {letter}" for letter in "ABCD"))
    assert pair.both.score == {"a": 1, "b": 1} and pair.a.rack == pair.b.rack == "QZXJ QZXJ"  # and no ruling


def test_sixteen_places_are_the_most_and_the_word_stays_secret_through_a_power_cut(pair):
    with pytest.raises(NotPlayed, match="1 to 16"):
        pair.play("hangman setter a; a word ABCDEFGHIJKLMNOPQ")
    pair.play("a word ABCDEFGHIJKLMNOP; a off; b off; a on; b on; b call P")
    assert pair.b.rack == "_" * 15 + "P" and "BCD" not in pair.a.text + pair.b.text
    assert b"BCD" not in pair.table.sent("a") + pair.table.memory("b")


def test_the_rack_scrolls_through_a_long_word(new_pair):
    pair, racks = new_pair(unit=BoardUnit).play("hangman setter a; a word O'CLOCK TEA; b call C; b call A"), []
    for _ in range(25):
        racks.append(pair.play("wait 200").table.parts("b").rack)
        assert pair.b.rack == "_'C__C_ __A"
    assert set(racks) == {"_'C__C_ ", "'C__C_ _", "C__C_ __", "__C_ __A"}


def test_a_teacher_picks_from_the_list_and_the_hint_reaches_a_console_without_it(new_pair, install_words, tmp_path):
    pair = new_pair(install_words(SPELLINGS), drives={"b": tmp_path}).play("hangman setter a rounds 9")
    for word in SPELLINGS:  # in the order of the list
        pair.play("a press D 1 #; wait 500; b off; b on; a off; a on; wait 1000")
        assert SPELLINGS[word] in pair.b.says and ("Hint" in pair.b.text) == bool(SPELLINGS[word])
        assert pair.play(f"b guess {word}; a press #").both.turn == ["a"]


def test_alone_a_child_just_guesses(new_pair, install_words):
    pair = new_pair(install_words({"ICE CREAM": "Cold and sweet"})).play("hangman mode solo setter b")
    assert (pair.a.turn, pair.a.rack) == (["a"], "___ _____") and "Cold and sweet" in pair.a.text
    assert pair.play("a guess ICE CREAM").a.rack == "ICE CREAM" and "win the round" in pair.a.says
    assert (pair.play("a call E").a.rack, pair.a.score) == ("__E __E__", {"a": 1, "b": 0})


@pytest.mark.parametrize("seed", range(4))
def test_no_word_comes_again_until_the_list_is_used_up_and_never_twice_running(new_pair, install_words, seed):
    pair, words = new_pair(install_words(SPELLINGS), seed=seed), []
    for _ in range(4 * len(SPELLINGS)):
        pair.play("hangman mode solo setter b rounds 1 misses 4", *(f"a call {letter}" for letter in "QZXJ"))
        words.append(pair.a.rack)
        pair.play("a off; a on")
    assert all(set(words[start : start + 4]) == set(SPELLINGS) for start in range(0, len(words), 4))
    assert all(first != second for first, second in itertools.pairwise(words))


def test_the_boxed_game_uses_those_of_the_list_that_fit_it(new_pair, install_words):
    pair, words = new_pair(install_words(SPELLINGS)), set()
    for _ in range(2):
        pair.play("hangman mode solo rounds 1 misses 4 level easy; a word CAT")
        words.add(len(pair.a.rack))
    assert words == {len("OTTER"), len("RHYTHM")}
