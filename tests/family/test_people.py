"""The people whom a console knows, and choosing who is playing."""

import random

import pytest

from twinplay.store.spare import new_file


@pytest.fixture
def family(pair):
    """ANA, BEN, ZOE and TOM are 1 to 4. ANA has twelve misses and easy questions, and BEN six and hard ones."""
    pair.play("hangman names ANA,BEN ZOE,TOM; a press 0 C #; wait 500")
    pair.play("a press 6 1 1 A 2 3 # *", "a press 2 A 2 2 2 2 3 3 3 # * * *")
    return pair.play("a off; a on; wait 1000")


def test_six_presses_start_a_fair_match(family):
    family.play("a press A 2 1 # #; wait 300; b press #; a word CAT; b word DOG")
    assert family.b.names == {"a": "BEN", "b": "ANA"} and family.table.report("b")["miss_limits"] == [6, 12]
    assert family.b.up == "ANA"  # who is taken to be the younger


def test_each_has_their_own_questions_and_a_guest_has_the_usual(family):
    assert [line.split()[-1] for line in family.play("a press B 1 2 #").a.screen if "Questions" in line] == [
        "easy",
        "hard",
    ]
    assert [line.split()[-1] for line in family.play("a press * * B #").a.screen if "Questions" in line] == [
        "easy",
        "mixed",
    ]


def test_those_chosen_join_each_side_by_turns_and_a_team_has_their_mean(family):
    family.play("a press A 1 3 2 4 B # #; wait 300; b press #")
    assert family.b.names == {"a": "ANA,BEN", "b": "ZOE,TOM"} and family.table.report("a")["miss_limits"] == [10, 11]


def test_with_two_consoles_the_last_chosen_for_squares_is_the_mc(family):
    assert "MC" in family.play("a press B 1 2 3").a.text
    family.play("a press # #; wait 300; b press #")
    assert (family.table.report("b")["mode"], family.b.names) == ("mc", {"a": "ANA", "b": "BEN"})


def test_the_boxed_rules_are_what_is_first_proposed(pair):
    pair.play("a press A B A 4 B # # A 5 A # # # #; wait 300; b press #")
    setup = pair.core("b").session.match.setup
    assert (pair.b.names, setup.wins, [list(own) for own in setup.own]) == ({"a": "H", "b": "J"}, 3, [[11, 0]] * 2)


def test_the_other_console_meets_a_newcomer_with_their_face_and_handicaps(family):
    family.play("b off; b wipe; b on; wait 1000; a press A 2 1 # #; wait 500; b press #; wait 300")
    here, there = (family.core(name).session.store.copy_of_family() for name in "ab")
    assert [person.card() for person in there.people] == [here.named(name).card() for name in ("BEN", "ANA")]


def test_consoles_that_met_people_in_another_order_match_them_by_name(pair, win, table):
    pair.play("unplug; wait 1000; b press 6 1 A 8 A 6 C 6 A # # * *; plug; wait 1000")  # TOM
    win(pair.play("hangman rounds 1 names ANA TOM"), "b")
    assert table(pair.a) == table(pair.b) == {"ANA": (1, 0), "TOM": (1, 1)}


def test_a_renamed_person_keeps_their_results_and_their_place_in_the_last_set_up(pair, win, table):
    win(pair.play("hangman rounds 1 mode shared names ANA BEN"), "a").play("wait 2000; a press * 6 1 1 A A")
    assert "Someone has that name" in pair.play("a press * * * 2 B 3 B 6 B #").a.text
    pair.play("a press 2 A # #; a off; a on; a press * A # #")
    assert table(pair.a) == {"BENA": (1, 1), "BEN": (1, 0)} and pair.a.names == {"a": "BENA", "b": "BEN"}


def test_a_removed_person_stays_removed_and_a_newcomer_inherits_nothing(pair, win, table):
    win(pair.play("hangman rounds 1 mode shared names ANA BEN"), "a").play("wait 2000; a press * 6 1 1 A B")
    assert "Remove ANA?" in pair.a.text and "ANA" in pair.play("a press *").a.records
    pair.play("a press B #; a press A 5 A # #; a off; a on; rematch")
    assert table(pair.a) == {"BEN": (1, 0), "J": (0, 0)} and pair.a.names == {"a": None, "b": "BEN"}


def test_a_full_console_drops_nobody_by_itself_and_still_calls_everyone_by_name(full, win, table):
    before = table(full.a)
    full.play("hangman rounds 1 names ZOE,AA TOM,BB; a off; b off; a on; b on; wait 1000; a word CAT")
    assert full.a.up == full.b.up == "TOM"
    full.play("b word OX; a guess OX")
    assert table(full.a) == table(full.b) == before | {"AA": (1, 1), "BB": (1, 0)}


def test_a_full_console_asks_whom_to_forget(full):
    assert "No room for J" in full.play("a press A A 5 A #").a.text
    assert "Forget BB" in full.play("a press 2").a.text and "BB" in full.a.records
    full.play("a press # # 1 # #; wait 500; b press #")
    assert "No room for J" in full.b.text and "AA" not in full.b.text  # who is about to play
    full.play("b press 2 #; wait 300")
    assert [set(full.a.records) ^ set(full.b.records), len(full.b.records)] == [{"BB", "CC"}, 16]
    assert full.b.names == {"a": "J", "b": "AA"}


def test_a_newcomer_keeps_the_place_that_was_made_even_if_the_invitation_is_then_declined(full):
    full.play("a press A A 5 A # 1 # # A 5 B # 1 # # # #; wait 500; b press # 1 #")
    assert "No room for K" in full.b.text
    full.play("b press * *; wait 500; b off; b on")
    assert len(full.b.records) == 16 and "J" in full.b.records


@pytest.mark.parametrize("choosing", ["A 1 2", "6 3 1 2", "A B B B # 7 1 # 2"], ids=["who", "tournament", "sides"])
def test_nobody_who_has_been_chosen_is_offered_to_be_forgotten(full, choosing):
    text = full.play(f"a press {choosing} A 5 A #").a.text
    assert "No room for J" in text and "AA" not in text and "BB" not in text and "CC" in text


def test_a_table_has_no_visitors_so_someone_must_be_chosen(full):
    assert "Choose whom to forget" in full.play("a press 6 1 A 5 A # #").a.text


def test_a_visitor_whose_name_is_typed_twice_plays_once(full):
    assert "J v AA" in full.play("a press A A 5 A # # A 5 A # 1").a.text


def test_a_visitor_on_one_side_is_refused_for_the_other_before_anyone_is_forgotten(full):
    full.play("a press A 1 2 # 7 A 5 A # # # A 5 A #")
    assert "other side" in full.a.text and full.view("a") == "naming"


def test_someone_forgotten_in_set_up_is_no_longer_chosen_and_the_opponent_is_never_offered(full):
    assert "BB" not in full.play("a press A 1 2 # 7 A 5 A #").a.text
    full.play("a press 1 # # # # *")
    assert full.view("a") == "who" and "AA" not in full.a.text and "BB" in full.a.screen[-2]


def test_one_who_takes_the_name_of_their_last_opponent_does_not_play_themselves(pair):
    pair.play("hangman mode shared names A B; a press 0 C #; a press 6 1 1 A B # 1 A A * 2 A # # * * *")
    assert pair.play("a press A # #").a.names == {"a": "A", "b": None}


def test_a_place_in_the_table_does_not_bring_a_visitors_last_match(full, win, table):
    win(full.play("hangman rounds 1 mode shared names J K"), "a").play("wait 2000; a press * 6 1 A 5 A # 1 # #")
    assert table(full.a)["J"] == (0, 0)


def test_the_offer_of_the_hosts_empty_seat_names_the_guest(family):
    family.play("hangman names ANA BEN; a word CAT; a off; a wipe; unplug; a on; wait 1000")
    family.play("a press A 1 # 0 C #; plug; wait 1500")
    assert "Will you play with BEN?" in family.a.text


def test_making_room_for_an_invitation_leaves_no_page_of_the_one_who_was_forgotten(full):
    full.play("b press 6 1 1; a press A A 5 A # 9 # # A 5 B # 8 # # # #; wait 500; b press # 1 # * *; wait 500")
    assert full.view("b") == "menu" and "AA" not in full.b.records


def test_a_change_to_a_person_is_saved_without_done(family):
    family.play("a press 6 1 1 A 3; wait 2000; a off; a on; wait 1000")
    assert "medium" in family.play("a press 6 1 1 A").a.text


def test_naming_the_computer_changes_nothing_else_and_names_no_person(pair):
    before = pair.play("a press A 1 2 6 6").a.screen
    assert pair.play("a press 8 # #").a.screen[:8] == before[:8]
    assert "Misses: A" in pair.play("a press 8 # 2 A #").a.text
    assert "Misses: Opponent" in pair.play("a press 1").a.text


def test_an_invitation_says_who_is_to_sit_at_that_console(family):
    assert "BEN, you are invited!" in family.play("a press A 1 2 # #; wait 500").b.text


@pytest.mark.parametrize("seed", range(4))
def test_no_keys_crash_a_full_console_or_leave_a_tournament_with_a_stranger(full, seed):
    rng = random.Random(seed)
    habits = [
        "1",
        "2",
        "3",
        "#",
        "# #",
        "*",
        "* * * *",
        "6 3 1 2 3",
        "6 1 1 A B",
        "A 5 A # 1 #",
        "A 8 B # 2 #",
        "0 C #",
    ]
    for _ in range(150):
        name = rng.choice("aab")
        family = full.play(f"{name} press {rng.choice(habits)}").core(name).session.store.copy_of_family()
        assert not family.tournament or all(map(family.numbered, family.tournament.entrants))


def test_that_question_goes_when_the_invitation_does(full):
    full.play("a press A A 5 A # # 1 # #; wait 500; b press #")
    assert full.view("b") == "forget" and full.play("a press *; wait 500").view("b") == "menu"


def test_names_outlast_a_new_drive(family):
    family.play("hangman names ZOE,TOM ANA; a off").table.load_spare("a", new_file())
    assert list(family.play("a on; wait 1000").a.records) == ["ANA", "BEN", "ZOE", "TOM"]
    assert family.play("a word CAT; b word DOG; a call E").a.up == "ANA"


def test_a_console_with_no_spare_plays_on_and_says_that_the_table_is_not_saved(pair, win):
    pair.table.load_spare("a", b"")
    win(pair.play("hangman rounds 1 mode shared names ANA BEN"), "a")
    assert "could not be saved" in pair.play("wait 2000; a press * 6").a.text
