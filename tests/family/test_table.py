"""What is counted, where it is kept, and what the screens say of it."""

import pytest

from twinplay.match.match import MOST_MOVES
from twinplay.store.family import Family
from twinplay.store.spare import LARGEST_IMAGE_BYTES, SECTOR_BYTES, copies_in
from twinplay.store.tournament import Tournament

MATCH = "hangman rounds 1 names ANA BEN"
ONCE = {"ANA": (1, 1), "BEN": (1, 0)}


def test_the_end_of_a_match_says_what_it_changed(pair, win):
    assert "ANA has won 1 of 1 A record for ANA! Longest word" in win(pair.play(MATCH), "a", "PLANET").b.says
    assert "ANA has won 2 of 2 2 in a row for ANA!" in win(pair.play("rematch"), "a").b.says
    assert "BEN has won 1 of 3 A first win!" in win(pair.play("rematch"), "b").b.says
    assert "In all: ANA 3, BEN 1" in win(pair.play("rematch"), "a").b.says


def test_a_persons_page_and_the_records(pair, win):
    win(win(win(pair.play(MATCH), "a", "PLANET").play("rematch"), "a").play("rematch"), "b", "MOON")
    assert pair.play("b press * 6 1").b.screen[2:4] == ["1  ANA  2  3  0", "2  BEN  1  3  1"]
    assert "Won 2 of 3 In a row: 0 now, 2 at best Found PLANET" in pair.play("b press 1").b.says
    assert "BEN  2  1" in pair.play("b press C").b.screen
    assert "Longest streak: ANA 2 wins in a row Longest word: ANA Found PLANET" in pair.play("b press * * 2").b.says


def test_bluffs_are_credited_to_the_members_concerned_through_power_cuts(pair):
    pair.play("squares mode mc names ANA,ZOE BEN,TOM")
    for square in (1, 2, 3, 1, 2, 3):  # b believes every bluff, and a none
        picker = pair.a.turn[0]
        answerer, judgement = ("b", "disagree") if picker == "a" else ("a", "agree")
        if square == 3 and picker == "b":  # a winning square must be earned
            pair.take("b", 9)
            picker, answerer, judgement = "a", "b", "disagree"
        pair.play(f"{picker} pick {square}; {answerer} answer wrong; {picker} {judgement}")
        for name in "ab":
            pair.core(name).session.store.make_room()
        pair.play("a off; b off; a on; b on; wait 1000")
    for name in "ab":
        people = pair.core(name).session.family_so_far().people
        feats = {person.name: {kind: n for (kind, _), (n, _) in person.feats.entries.items()} for person in people}
        assert feats == {"ANA": {0: 1, 1: 2}, "ZOE": {0: 1, 1: 2}, "BEN": {}, "TOM": {}}


def test_a_rejected_word_is_no_record(pair):
    pair.play(MATCH, "a word CAT; b word QQQQQQQQ; a guess QQQQQQQQ; a reject")
    assert pair.a.winner == "a" and "Longest" not in pair.a.says


def test_a_teams_result_counts_for_each_named_member_and_not_for_its_name(pair, win, table):
    win(pair.play("hangman rounds 1 teams 3 2 names ANA,ZOE KIDS"), "a")
    assert table(pair.a) == table(pair.b) == {"ANA": (1, 1), "ZOE": (1, 1)}


def test_play_against_the_computer_is_kept_apart(pair, table):
    pair.play("hangman rounds 1 misses 4 mode solo setter b names ANA HAL")
    for letter in "QXZJVKWF":
        pair.play(f"try a call {letter}")
    assert "0 of 1 won" in pair.play("wait 2000").a.says and table(pair.a) == {"ANA": (0, 0)} and pair.b.records == {}
    assert "Against the computer: 0 of 1" in pair.play("a off; a on; a press * 6 1 1").a.says


def test_a_match_that_is_left_or_cannot_go_on_does_not_count(pair, win, table):
    win(pair.play("hangman rounds 2 names ANA BEN"), "a").play(
        "wait 2000; b press 0 C #; wait 500; squares names ANA BEN"
    )
    pair.core("a").session.match.logs[0].count = MOST_MOVES
    assert table(pair.play("unplug; hangman mode shared").a) == table(pair.b) == {"ANA": (0, 0), "BEN": (0, 0)}


def test_a_console_that_was_off_at_the_end_counts_it_when_it_is_told(pair, table):
    pair.play(MATCH, "a word CAT; b word QQ; a guess QQ; b off; a accept; hangman mode shared; b on; wait 1000")
    assert table(pair.a) == table(pair.b) == table(pair.play("squares").b) == ONCE


def test_a_match_that_comes_back_when_its_rematch_is_called_off_counts_once(pair, win, table):
    win(pair.play(MATCH), "a").play("rematch; a press 0 C #; wait 500; a off; b off; a on; b on; wait 500")
    assert pair.a.winner == "a" and table(pair.a) == table(pair.b) == table(pair.play("squares").b) == ONCE


def test_the_same_seed_in_a_later_run_gives_matches_that_count(new_pair, win, table):
    memories, spares = {}, {}
    for _ in range(3):
        pair = new_pair(memories=memories, spares=spares)
        win(win(pair.play(MATCH + " mode shared"), "a").play("rematch"), "a")
        memories, spares = pair.memories(), {"a": pair.table.spare("a")}
    assert table(pair.a) == {"ANA": (6, 6), "BEN": (6, 0)}


@pytest.mark.parametrize("name", "ab")
@pytest.mark.parametrize(
    "tear", [f"{what} {share} {n}" for what in ("erase", "write") for n in (1, 2) for share in (0.1, 0.9)]
)
def test_a_cut_while_it_is_saved_counts_it_once(pair, win, table, name, tear):
    win(pair.play(MATCH), "a").play(f"wait 2000; {name} tear {tear}; try squares; wait 500")
    assert not pair.look(name).on
    assert table(pair.play(f"{name} on; wait 1000").look(name)) == table(pair.play("squares").look(name)) == ONCE
    assert pair.table.kits[name].spare.is_drive_whole


@pytest.mark.parametrize("which", [0, 1])
def test_either_copy_will_do_and_the_good_one_is_overwritten_last(pair, win, table, which):
    win(pair.play(MATCH + " mode shared"), "a").play("hangman mode shared; a off")
    data = pair.table.spare("a")
    start = [copy.start for copy in copies_in(data) if copy.is_family][which]
    pair.table.load_spare("a", data[:start] + bytes(SECTOR_BYTES) + data[start + SECTOR_BYTES :])
    assert not pair.play("a on; a tear erase 0.5; try hangman mode shared names ANA ZOE").a.on
    assert table(pair.play("a on").a) == ONCE


def test_the_journal_holds_a_teams_members_as_numbers(full):
    before = full.core("a").session.journal.free
    full.play("hangman names AA,BB,CC,DD,EE,FF,GG,HH II,JJ,KK,LL,MM,NN,OO,PP")
    assert 0 < before - full.core("a").session.journal.free < 100


def test_the_fullest_table_fits_its_sector():
    family = Family(b"")
    for number in range(60):
        person = family.welcome(family.card_for("É" * 6 + "ÀÁÂÄÈÊËÌ"[number % 8] + "ÀÁÂÄÈÊËÌ"[number // 8]))
        person.handicaps = dict.fromkeys(range(4), 1)
    for person in family.people:
        person.finish(True, [other for other in family.people if other is not person])
        for kind in range(12):
            person.feats.credit((kind, 0), 16, "É" * 16 * (kind < 2))
    family.counted, family.tournament = bytes(16), Tournament(bytes(range(1, 9)), bytes(4), 2, True)
    family.tournament.results = bytes(30)
    assert (len(family.people), len(family.visitors)) == (16, 32) and len(family.pack()) <= LARGEST_IMAGE_BYTES
    assert Family(family.pack()).pack() == family.pack()


def test_large_print_has_room_for_a_new_record(pair, win):
    assert "A record for ANA!" in win(pair.play("a press 0 B 4 * *", MATCH), "a", "PLANET").a.says
