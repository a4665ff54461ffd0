"""The word file: what is packed reads back and is found, in any version."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twinplay.content.library import SOLO_WORDS, Library
from twinplay.content.words import WordList
from twinplay_host.content.words.pack import pack_words, words_in
from twinplay_host.importer.packed import entries_in

VERSION_1 = Path(__file__).parent / "version-1" / "solo.words"  # BOXED, as release 1.0 packed it
BOXED = ["OX", *("Z" + vowel + last for vowel in "AEIOU" for last in "BCDFGHJKLMNPQRS"), "ZORBLAT", "ELEPHANT"]
LONG = ["DINOSAURS", "ICE CREAM", "JACK-O'-LANTERN", "YO-YO"]


@pytest.fixture
def library_with(tmp_path):
    def library_with(packed):
        (tmp_path / SOLO_WORDS).parent.mkdir(exist_ok=True)
        (tmp_path / SOLO_WORDS).write_bytes(packed)
        return Library(str(tmp_path))

    return library_with


def fitting(words, rack, called):
    return [word.decode() for found in words.fitting(rack, called) for word in found]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.sets(st.text("DEGINRS", min_size=1, max_size=8), min_size=80, max_size=300), st.text("DEGINRS", max_size=9))
def test_any_words_read_back_and_no_other_is_found(tmp_path_factory, words, other):
    """The letters are those of the endings that have codes of their own."""
    path = tmp_path_factory.getbasetemp() / "any.words"
    path.write_bytes(pack_words(words))
    packed = WordList(str(path))
    assert words_in(packed) == sorted(sorted(words), key=len)
    assert all(map(packed.has, words))
    assert packed.has(other) == (other in words)


@pytest.mark.parametrize("packed", [VERSION_1.read_bytes(), pack_words(BOXED)], ids=["version 1", "version 2"])
def test_either_version_opens_whole(library_with, packed):
    library = library_with(packed)
    words = library.solo_words()
    assert library.has_solo_words() and words.checksum
    assert words.entries == words.boxed == len(BOXED)
    assert [words.entry(index) for index in range(words.entries)] == [(word, "") for word in BOXED]
    assert words.read(3, 30, 40) == "".join(BOXED[31:71]).encode()
    assert (words.read(3, 74, 9), words.read(3, 75, 9), words.read(9, 0, 9)) == (b"ZUS", b"", b"")
    assert fitting(words, "Z_S", "ZSA") == ["ZES", "ZIS", "ZOS", "ZUS"]
    assert all(map(library.is_spelt, BOXED))
    assert not any(map(words.has, ["", "AAA", "ZAA", "ZZZ", "ZORBLATS", "ZORB LAT"]))


@pytest.mark.parametrize("hints", [{}, {"YO-YO": "Up and down"}, {"OX": "√" * 60, "DINOSAURS": "Extinct"}])
def test_long_entries_follow_the_boxed_words_and_keep_their_hints(library_with, hints):
    library = library_with(pack_words(LONG + BOXED, hints))
    words = library.solo_words()
    assert list(entries_in(words).items()) == [(word, hints.get(word, "")) for word in BOXED + LONG]
    assert words_in(library.boxed_words()) == BOXED
    assert all(map(library.is_spelt, LONG))
    assert not any(map(words.has, ["DINOSAURSS", "ICE CREA", "A A", "ZZZZZZZZZ"]))


def test_a_list_that_keeps_its_order_is_read_back_in_it_and_can_still_be_searched(library_with):
    hints = {word: "" for word in (LONG + BOXED)[::-1]} | {"OX": "Pulls a cart"}
    words = library_with(pack_words(hints, hints, keeps_order=True)).solo_words()
    assert list(entries_in(words).items()) == list(hints.items())
    assert all(map(words.has, hints)) and words.hint_of("OX") == "Pulls a cart"


def test_the_boxed_game_takes_the_childrens_words_if_no_entry_fits_it(library_with):
    library = library_with(pack_words(LONG))
    assert list(entries_in(library.solo_words())) == LONG
    assert library.boxed_words().path == library.childrens_words().path


def test_damage_is_noticed_and_never_stops_a_search(save):
    packed = pack_words(LONG + BOXED, {"YO-YO": "Up and down"}, keeps_order=True)
    for at in range(len(packed)):
        for damaged in (packed[:at], packed[:at] + bytes([packed[at] ^ 0x90]) + packed[at + 1 :]):
            words = WordList(str(save(damaged)))
            assert not words.is_sound()
            assert not any(map(words.has, ["QZXJQZXJ", "QZX", "QZXJ QZXJ"]))


@pytest.mark.parametrize(("rack", "called"), [("___", ""), ("__A__E__", "EASR"), ("S____S", "SEZ"), ("_" * 12, "E")])
def test_a_scan_passes_over_no_word_that_fits(rack, called):
    words = Library("no drive").spelling_words()
    pattern = re.compile(rack.replace("_", f"[^_{called}]"))
    assert fitting(words, rack, called) == list(filter(pattern.fullmatch, words_in(words)))
