"""The board's Python reads accents as CPython does."""

from twinplay.content.library import SOLO_WORDS
from twinplay_host.bench.core_tour import touring
from twinplay_host.content.words.pack import pack_words


def test_a_hint_loses_its_accented_word_and_a_misfit_is_refused(tmp_path):
    (tmp_path / SOLO_WORDS).parent.mkdir()
    (tmp_path / SOLO_WORDS).write_bytes(pack_words(["CAFE"], {"CAFE": "Été: un CAFÉ, ça-fé"}))
    with touring("a", tmp_path) as tour:
        for line in ("hangman mode solo setter b", "a call A", "a press 1 2 A 2 C 3 C 3 B #"):
            tour.player.play(line)
        seen = tour.player.look()["a"]
    assert "Hint: Été: un ___, ___" in seen["screen"] and "That does not fit the rack" in seen["screen"]
    assert seen["misses"]["a"] == 0
