"""Neither a hint nor the cable gives a word away."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twinplay.content.hints import LONGEST_HINT, safe_hint
from twinplay.content.library import SOLO_WORDS, Library
from twinplay.link.frames import Decoder
from twinplay.link.hello import HELLO
from twinplay_host.content.install import install_content
from twinplay_host.content.words.pack import pack_words
from twinplay_host.importer.packed import entries_in
from twinplay_host.importer.text import fold_accents, undrawable
from twinplay_host.importer.words.reading import read_words

HINTS = [
    ("BEGIN", "Start at the beginning.", "Start at the ___ning."),
    ("QUICK", "She ran quickly.", "She ran ___ly."),
    ("HAPPY", "Not UNHAPPY", "Not UN___"),
    ("CAFE", "A CAFÉ sells tea", "A ___ sells tea"),
    ("STRASSE", "Die Straße ist lang", "Die ___ ist lang"),
    ("ICE CREAM", "An ice-cream or an icecream", "An ___ or an ___"),
    ("O'CLOCK", "Ten oclock", "Ten ___"),
    ("SUNFLOWER", "A sun flower", "A ___"),
    ("CAT", "Spelt c-a-t", "Spelt ___"),
    ("OTTER", "Otter!", ""),
    ("OTTER", "It swims", "It swims"),
]
FONT = [sign for sign in map(chr, range(32, 0x2800)) if not undrawable(sign)]


def letters(text):
    return re.sub("[^A-Z]", "", fold_accents(text).upper())


@pytest.mark.parametrize(("word", "hint", "shown"), HINTS)
def test_a_hint_loses_its_word_on_import(tmp_path, word, hint, shown):
    (tmp_path / "list.csv").write_text(f'Word,Hint\n{word},"{hint}"\nZEBRA,It has stripes\n', encoding="utf-8")
    assert read_words(tmp_path / "list.csv").hints[word] == shown


@pytest.mark.parametrize(("word", "hint", "shown"), HINTS)
@pytest.mark.parametrize("start", ["hangman setter b mode solo", "hangman setter a; a press D 1 #; wait 500"])
def test_a_hint_that_was_packed_whole_loses_its_word_in_play(new_pair, tmp_path, word, hint, shown, start):
    (tmp_path / SOLO_WORDS).parent.mkdir()
    (tmp_path / SOLO_WORDS).write_bytes(pack_words([word], {word: hint}))
    pair = new_pair().play(start)
    assert (f"Hint: {shown}" in pair.a.says) if shown else ("Hint" not in pair.a.says)
    assert "solo" in start or shown in pair.b.says


def test_the_console_reads_every_letter_of_its_font_as_the_importer_does():
    for sign in filter(letters, FONT):
        assert safe_hint(f"1 {sign} 2", letters(sign)) == "1 ___ 2", sign


@given(st.text("AB -", min_size=1, max_size=4).filter(letters), st.text("aábBÆ -_.", max_size=90))
def test_no_hint_holds_its_word_or_outgrows_the_screen(word, hint):
    shown = safe_hint(hint, word)
    assert letters(word) not in letters(shown) and len(shown) <= LONGEST_HINT
    assert safe_hint(shown, word) == shown


def test_no_built_in_hint_holds_its_word():
    assert not [word for word, hint in entries_in(Library("").childrens_words()).items() if word in letters(hint)]


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "list.txt").write_text("\n".join(["badger", "beaver", "ferret", "rabbit", "walrus", "weasel"]))
    install_content(tmp_path / "drive", solo_words=tmp_path / "list.txt")
    return tmp_path / "drive"


def test_the_cable_carries_the_same_bytes_whichever_word_is_picked(new_pair, drive):
    pairs = [
        new_pair(drive).play(f"hangman setter a; a press D {row} #; wait 9000; a off; a on; b call Z; wait 9000")
        for row in (1, 4)
    ]
    assert pairs[0].b.rack == "______" and pairs[0].table.sent("a") == pairs[1].table.sent("a")


@pytest.mark.parametrize("start", ["hangman mode solo setter b", "hangman mode solo; a word CAT"])
@pytest.mark.parametrize("has_list", [False, True])
def test_the_cable_says_nothing_of_the_computers_words(new_pair, drive, tmp_path, start, has_list):
    pair = new_pair(drive if has_list else tmp_path).play(start, "wait 9000; a off; a on; wait 9000", start)
    assert {frame[0] for frame in Decoder().feed(pair.table.sent("a"))} == {HELLO}
