"""Power cuts: whatever was shown is there at power-on."""

import random

import pytest

from twinplay.match.match import MOST_MOVES
from twinplay.match.session import Session
from twinplay.store.journal import Journal
from twinplay.store.spare import Spare, new_file
from twinplay_host.soak.players import open_moves
from twinplay_host.tiers.virtual.flash import ERASE_US, JOURNAL, PROGRAM_US, REPROGRAM_US, Flash
from twinplay_host.tiers.virtual.spare import OpenSpare, SpareOnFlash

EVERY_MODE = [
    *(f"hangman rounds 1 misses 4 mode {mode} names ANA BEN" for mode in ("linked", "shared", "solo")),
    *(f"hangman rounds 1 misses 4 mode {mode} setter b" for mode in ("linked", "shared", "solo")),
    *(f"squares mode {mode}" for mode in ("linked", "shared", "solo", "mc teams 2 3")),
]
HANGMAN = [
    *("hangman rounds 2 misses 4", "a word QQ", "b word CAT", "a call C", "b call Z", "a guess CAT", "b accept"),
    *("b word OX", "a word MOON", "b call O", "a guess AX", "b call Q", "a call O", "b call N", "a call X"),
]
SQUARES = ["squares"] + [
    line
    for picker, square, wrongly in zip("ababababa", "152331789", (0, 0, 0, 1, 0, 0, 0, 1, 0), strict=True)
    for line in (f"{picker} pick {square}", f"{'ab'[picker == 'a']} answer right", f"{picker} {'dis' * wrongly}agree")
]


def read(kit, sectors):
    """What that console would start with, if its flash held those sectors."""
    flash = Flash(random.Random(0))
    file = SpareOnFlash(flash)
    flash.sectors = sectors
    journal = Journal(bytearray(flash.image), Spare(OpenSpare(file, None), kit.console_id))
    return holdings(Session(journal, kit.console_id, random.Random(0).randrange))


def holdings(session):
    match = session.match and (session.match.snapshot(), session.match.keeper.secret(0), session.match.keeper.secret(1))
    profile = session.profile
    return match, session.last_won, profile.pack_settings(), sorted(profile.history())


@pytest.fixture(params=[HANGMAN, SQUARES], ids=["hangman", "squares"])
def script(request):
    return request.param


def fill(pair, name, free_bytes):
    """Change a setting to and fro, until the journal has only about so much room."""
    journal = pair.play(f"{name} press 0 B 1 1").core(name).session.journal
    while journal.free > free_bytes + 20:
        pair.play(f"{name} press 1")
    journal.append(b"\xef" * (journal.free - free_bytes - 4))  # a kind of record that means nothing
    return pair.play(f"{name} press * *")


def instants_of(write):
    """One in each byte that is programmed, and twenty in an erase."""
    if not write.erases:
        return [PROGRAM_US * (at + 0.5) / len(write.data) for at in range(len(write.data))]
    used = range(len(write.data.rstrip(b"\xff")) + 1)
    programming = [ERASE_US + REPROGRAM_US * (at + 0.5) / len(write.data) for at in used]
    return [ERASE_US * step / 20 for step in range(20)] + programming


@pytest.mark.parametrize("set_up", EVERY_MODE)
def test_power_can_be_cut_at_every_byte_of_every_write_and_through_every_erase(pair, set_up):
    writes, rng = [], random.Random(0)
    for name, kit in pair.table.kits.items():
        fill(pair, name, 130)  # so that it is erased in the middle of a round
        kit.flash.on_write = lambda write, kit=kit: writes.append((kit, write, dict(kit.flash.sectors)))
    pair.play(set_up)
    while pair.a.winner is None:
        moves = [move for name in "ab" for move in open_moves(name, pair.table.report(name), rng)]
        pair.play("try " + rng.choice(moves) if moves else "wait 100")
    assert {write.sector == JOURNAL for _, write, _ in writes if write.erases} == {True, False}
    for kit, write, sectors in writes:
        before, after = (read(kit, sectors | {write.sector: data}) for data in (write.before, write.after))
        if write.sector == JOURNAL and (write.erases or write.offset < 10):
            assert before == after  # the spare holds it all by now
        for instant in instants_of(write):
            assert read(kit, sectors | {write.sector: write.torn(write.start_us + instant, rng)}) in (before, after)
    for name, kit in pair.table.kits.items():
        assert read(kit, kit.flash.sectors) == holdings(pair.core(name).session) and kit.spare.is_drive_whole


@pytest.mark.parametrize("which", [1, 2], ids=["the spare", "the journal"])
@pytest.mark.parametrize("share", [0.01, 0.5, 0.87, 0.99])
def test_a_cut_in_an_erase_leaves_a_lone_console_its_word_names_and_settings(pair, which, share):
    pair.play("unplug; a press 0 B 3 * *; hangman mode shared names ANA BEN; a word PLANET; b word BANANA; a call A")
    fill(pair, "a", 7).play(f"a tear erase {share} {which}; try b call P")
    assert not pair.a.on
    if which == 2:  # and again, while it is putting the journal back
        pair.play("a tear erase 0.5; a on; wait 100")
    pair.play("a on; try b call P; a guess BANANA")
    assert (pair.a.names, pair.a.score) == ({"a": "ANA", "b": "BEN"}, {"a": 1, "b": 0})
    assert "snowman" in pair.play("a press # 0 B").a.text


def test_a_match_ends_the_same_with_either_console_cut_in_the_middle_of_every_move(new_pair, script):
    wanted = vars(new_pair().play(*script).both) | {"question": None}
    for name, share in (("a", 0.5), ("b", 0.5), ("a", 0.99), ("b", 0.01)):
        pair = new_pair().play(script[0])
        for line in script[1:]:
            before = vars(pair.both)
            pair.play(f"{name} tear write {share}; try {line}; {name} on; wait 500")
            if vars(pair.both) == before:
                pair.play(line)
        assert vars(pair.both) | {"question": None} == wanted


@pytest.mark.parametrize("mode", ["linked", "shared", "solo"])
def test_hangman_resumes_with_its_secret_words(pair, mode):
    pair.play(f"hangman mode {mode}; a word PLANET; try b word BANANA; a call Q")
    before = vars(pair.a)
    pair.play("a off; b off; b on; a on; wait 1000")
    assert (pair.a.misses, pair.a.turn) == (before["misses"], before["turn"])
    if mode != "solo":
        assert pair.play("b guess PLANET").a.score == {"a": 0, "b": 1}


@pytest.mark.parametrize("mode", ["linked", "shared", "solo", "mc"])
def test_squares_resumes_at_the_same_question(pair, mode):
    before = pair.play(f"squares mode {mode}; a pick 5; try b answer A").a
    after = pair.play("a off; b off; unplug; a on").a
    assert (after.question, after.turn, after.screen[1:]) == (before.question, before.turn, before.screen[1:])


def test_a_move_made_with_the_cable_out_survives_a_power_cut_and_an_erase(hangman):
    hangman.play("unplug; a call A; a press 0 B" + " 1" * 600 + " * *; a off; a on; plug; wait 1000")
    assert hangman.table.kits["a"].flash.erases and hangman.a.rack == "_A_A_A"


def test_settings_and_the_last_set_up_survive_power_cuts_and_erases(pair):
    pair.play("hangman rounds 7 misses 5 mode shared; a press 0 B 1 2 3 * C #; a off; a on")
    for _ in range(2):
        assert "off" in pair.play("a press 0 B").a.text and "snowman" in pair.a.text and "Brightness  5" in pair.a.text
        assert [line.split()[-1] for line in pair.play("a press * * A #").a.screen[1:5]] == ["console", "1", "7", "5"]
        pair.play("a press 0 B" + " 1" * 600 + "; a off; a on")


def test_without_a_spare_play_goes_on_and_a_torn_erase_never_brings_back_an_older_state(pair):
    kit, writes, rng = pair.table.kits["a"], [], random.Random(0)
    kit.spare.put(b"")
    kit.flash.on_write = writes.append
    assert fill(pair, "a", 130).play(*SQUARES).a.winner == "a"
    [erase] = [write for write in writes if write.erases]
    kit.spare.put(new_file())
    torn = [erase.torn(erase.start_us + instant, rng) for instant in range(0, 6000, 30)]
    assert {read(kit, kit.flash.sectors | {JOURNAL: image})[0] for image in torn} == {None}


@pytest.mark.parametrize("mode", ["linked", "shared"])
def test_ordinary_matches_take_under_one_erase_each(pair, mode):
    for _ in range(6):
        pair.play(f"hangman mode {mode}")
        for opener, second in ("ab", "ba") * 2 + ("ab",):
            pair.play("a word JOURNEY; b word JOURNEY")
            for letter in "EATRIONSUL":
                pair.play(f"{opener} call {letter}; {second} call {letter}")
            pair.play(f"{opener} guess JOURNEY")
        assert pair.a.winner == "a"
    assert 2 <= pair.table.kits["a"].flash.erases < 6


def test_a_long_match_is_summed_up_so_that_power_on_replays_few_moves(pair):
    pair.play("squares").take("a", 1).take("b", 6).take("a", 2).take("b", 9)
    for player in "ab" * 18:
        before = vars(pair.take(player, 3, rightly=False).both)
    assert not pair.table.kits["a"].flash.erases
    assert vars(pair.play("a off; b off; a on; b on; wait 500").both) == before
    assert pair.core("a").session.moves_since_snapshot < 90 < sum(pair.table.report("a")["moves"]) / 2


@pytest.mark.parametrize("mode", ["linked", "solo"])
def test_a_match_that_runs_out_of_move_numbers_says_so_and_can_be_ended(pair, mode):
    pair.play(f"squares mode {mode}; wait 300")
    for name in "ab" if mode == "linked" else "a":  # as if twenty thousand questions had been played
        session = pair.core(name).session
        session.match.logs[0].count = MOST_MOVES - 1
        session.held = session.match.mine.count
        session.store.make_room()
    pair.play("a off; b off; a on; b on; wait 500; a press 5 #; wait 500; a off; a on; wait 500")
    assert pair.a.turn == [] and "must end here" in pair.a.says
    assert pair.play("a press #; wait 500").both.score is None


def test_all_that_outlasts_a_match_stays_within_its_share_of_the_journal(pair):
    session = (
        pair.play("hangman names ABCDEFGH BCDEFGHI; squares names CDEFGHIJ DEFGHIJK; a press 0 C #").core("a").session
    )
    for number in range(1, 200):
        session.profile.remember_ending(number.to_bytes(4), 0)
        session.profile.bookmarks.advance(number.to_bytes(4) + b"\0\0\1\0\0")
        session.profile.word_bookmarks.advance(number.to_bytes(4) + b"\0\0\1\0\0")
    session.profile.names = ["ÀÁÂÄÈÉÊË"] * 16
    session.store.make_room()
    assert 900 < session.journal.size - session.journal.free <= 1340
