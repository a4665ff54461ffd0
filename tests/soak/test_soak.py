"""A short soak, and proof that it can fail."""

import json

import pytest

from twinplay.games.hangman.screens.board import Board
from twinplay.link import frames
from twinplay.link.agreement import Agreement
from twinplay.link.hello import INVITING, MOVE
from twinplay.match.session import Session
from twinplay.store.family import Family
from twinplay.store.journal import Journal
from twinplay.store.spare import Spare
from twinplay.store.store import Store
from twinplay.ui.input.repeats import Repeats
from twinplay_host.soak.batch import Batch
from twinplay_host.soak.failures import DISAGREE, ENDED, LEAK, LOST, MISCOUNTED, MISFIT, TAKEN_UNASKED, TALLY, TWICE


def first_failure(drive):
    for seed in range(80):
        if failures := Batch(seed, drive).run(5).failures:
            return failures[0]
    return None


def test_a_short_soak_finds_no_failure(command):
    outcome = json.loads(command("soak", "--matches", 62, "--seed", 5, "--json").out)
    assert (outcome["matches"], outcome["failures"]) == (62, [])
    assert outcome["moves"] > 1500
    kinds = ("power", "unplug", "noise", "wipe", "swap", "torn_write", "torn_erase")
    assert all(outcome["faults"][kind] for kind in kinds)


def test_a_match_that_is_finished_during_a_long_visit_is_no_stall(tmp_path):
    outcome = Batch(601, tmp_path).run(5)
    assert outcome.failures == [] and outcome.faults["swap"]


@pytest.mark.parametrize("seed", [958, 1269])
def test_a_key_that_comes_with_an_invitation_does_not_accept_it(tmp_path, seed):
    assert Batch(seed, tmp_path).run(5).failures == []


def test_a_guest_that_loses_power_during_a_set_up_is_no_stall(tmp_path):
    outcome = Batch(12, tmp_path).run(5)
    assert outcome.failures == [] and outcome.faults["called_off"] and outcome.faults["torn_write"]


def test_the_soak_catches_a_move_acknowledged_before_it_is_saved(monkeypatch, tmp_path):
    append = Journal.append

    def append_late(journal, body):
        late, journal.late = getattr(journal, "late", None), body
        return append(journal, late) if late else True

    monkeypatch.setattr(Journal, "append", append_late)
    failure = first_failure(tmp_path)
    assert failure.kind == LOST and "started with" in failure.detail


def test_the_soak_catches_a_broken_checksum_and_its_script_replays_the_failure(monkeypatch, tmp_path, new_pair):
    is_sound = frames.is_sound
    monkeypatch.setattr(frames, "is_sound", lambda body: len(body) > 4 and (body[0] == MOVE or is_sound(body)))
    failure = first_failure(tmp_path)
    assert failure.kind == DISAGREE and "another history" in failure.detail
    batch = Batch(failure.seed, tmp_path)
    assert batch.run(failure.match).failures == [failure]
    replay = new_pair(seed=failure.seed).play(*failure.script.splitlines()[:-2])
    assert batch.table.sent("a").startswith(replay.table.sent("a"))


BREAKAGES = {
    "a stranger ends it": (ENDED, Agreement, "_decline", lambda it: it._session._save_ending(it.hello.match_id, 0)),
    "a stand-in ends the match": (ENDED, Session, "parting_result", property(lambda it: it.match.result)),
    "a tally is lost": (TALLY, Session, "_go_back", lambda session: None),
    "a result is counted twice": (MISCOUNTED, Family, "has_counted", lambda *_: False),
    "a result is not saved": (MISCOUNTED, Session, "count_the_match", lambda session: None),
    "the table does not outlast the power": (MISCOUNTED, Spare, "save_family", lambda *_: True),
    "a double press counts": (TWICE, Repeats, "counts", lambda *_: True),
    "a word list's bookmark is on the cable": (LEAK, Store, "keep_word_bookmark", Store.keep_bookmark),
}


@pytest.mark.parametrize(("kind", "owner", "method", "broken"), BREAKAGES.values(), ids=BREAKAGES)
def test_the_soak_catches_it_when(monkeypatch, tmp_path, kind, owner, method, broken):
    monkeypatch.setattr(owner, method, broken)
    monkeypatch.setattr("twinplay.report._tables", {})  # what broken code works out must not reach another test
    failure = first_failure(tmp_path)
    assert failure.kind == kind, failure.detail


def test_the_soak_catches_a_console_that_is_drawn_in_unasked(monkeypatch, tmp_path):
    take = Agreement.take_parcel

    def take_at_once(agreement, snapshot):
        take(agreement, snapshot)
        if agreement.invitation and not agreement.hello.flags & INVITING:
            agreement.answer_invitation(True)

    monkeypatch.setattr(Agreement, "take_parcel", take_at_once)
    assert first_failure(tmp_path).kind == TAKEN_UNASKED


def test_the_soak_catches_two_winners_with_no_dispute(monkeypatch, tmp_path):
    hear = Agreement.hear

    def hear_no_other_result(agreement, hello):
        match = agreement._session.match
        hello.won = hello.won and ((match and match.result) or hello.won)
        hear(agreement, hello)

    monkeypatch.setattr(Agreement, "hear", hear_no_other_result)
    failure = first_failure(tmp_path)
    assert failure.kind == DISAGREE and "different results" in failure.detail


def test_the_soak_catches_a_guess_that_is_rearranged(monkeypatch, tmp_path):
    key = Board.key

    def drop_letters_on_show(board, new):
        return (board.drafting and new.islower() and new.upper() in board._hand.rack) or key(board, new)

    monkeypatch.setattr(Board, "key", drop_letters_on_show)
    assert first_failure(tmp_path).kind == MISFIT


def test_the_script_of_a_batch_replays_it_byte_for_byte(tmp_path, new_pair):
    batch = Batch(3, tmp_path)
    batch.run(2)
    pair = new_pair(seed=3).play(*batch.lines)
    assert pair.table.sent("a") == batch.table.sent("a") and pair.table.memory("b") == batch.table.memory("b")


@pytest.mark.parametrize(
    ("seed", "matches"),
    [(863798890, 1), (1195161214, 1), (56706663, 4)],
    ids=["a long team name", "a win heard with a key", "a win undone by a dispute"],
)
def test_a_rare_case_passes(tmp_path, seed, matches):
    assert not Batch(seed, tmp_path).run(matches).failures
