"""Which copy a console starts from: its journal, its spare, or a restore."""

import pytest

from twinplay.store.spare import MARK, Copy, new_file

FULL_JOURNAL = "a press 0 B" + " 1" * 600 + " * *"


def restarted(pair, memory=None, spare=None):
    pair.play("unplug; a off")
    if memory is not None:
        pair.table.load_memory("a", memory)
    if spare is not None:
        pair.table.load_spare("a", spare)
    return pair.play("a on").a


@pytest.fixture
def saved(pair):
    """A match on one console, which its spare holds too."""
    return pair.play("hangman mode shared; a word PLANET; b word BANANA; a call Q", FULL_JOURNAL)


def test_the_spare_stands_in_for_a_journal_that_is_not_whole(saved):
    assert restarted(saved, memory=bytes(4096)).misses == {"a": 1, "b": 0}


def test_an_earlier_spare_does_not_undo_later_moves(saved):
    earlier = saved.table.spare("a")
    saved.play("b call Z", FULL_JOURNAL, "a call X")
    assert restarted(saved, spare=earlier).misses == {"a": 2, "b": 1}


def test_another_consoles_spare_is_not_taken(saved):
    saved.play("unplug; b off").table.load_spare("b", saved.table.spare("a"))
    assert saved.play("b on").b.score is None


def test_a_wiped_console_has_no_spare_of_the_match(saved):
    assert saved.play("a off; a wipe; a on").a.score is None


def test_a_restore_is_taken_once_by_any_console_whatever_it_held(saved, new_pair):
    restore = new_file(Copy(saved.table.memory("a"), 77, is_restore=True))
    other = new_pair().play("a off; a wipe; a on; squares mode solo")
    assert restarted(other, spare=restore).misses == {"a": 1, "b": 0}
    other.play("b call Z")
    assert restarted(other).misses == restarted(other, spare=restore).misses == {"a": 1, "b": 1}
    assert restarted(other.play(FULL_JOURNAL)).misses == {"a": 1, "b": 1}


@pytest.mark.parametrize("which", [1, 2])
def test_a_restore_that_is_cut_short_is_taken_at_the_next_start(saved, new_pair, which):
    other = new_pair().play("squares mode solo; a off")
    other.table.load_spare("a", new_file(Copy(saved.table.memory("a"), 77, is_restore=True)))
    other.play(f"a tear erase 0.5 {which}; a on; wait 200")
    assert not other.a.on and other.play("a on").a.misses == {"a": 1, "b": 0}


@pytest.mark.parametrize(
    ("blocks", "is_used"),
    [
        (range(13, 77), True),
        ([*range(9, 30), *range(45, 88)], True),
        ([block for block in range(8, 136) if block // 4 % 2], False),
    ],
    ids=["in one piece", "in two", "in many"],
)
def test_only_a_sector_that_is_wholly_the_spares_is_ever_erased(pair, blocks, is_used):
    kit, erased = pair.table.kits["a"], set()
    kit.spare.put(new_file(), blocks)
    kit.flash.on_write = lambda write: write.sector >= 0 and erased.add(write.sector)
    pair.play(FULL_JOURNAL)
    assert bool(erased) == is_used and kit.spare.read().startswith(MARK)
    assert all(set(range(8 * sector, 8 * sector + 8)) <= set(blocks) for sector in erased)
