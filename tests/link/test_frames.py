"""The frame reader, and frames that are sound but wrong."""

import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twinplay.games.hangman.rules import CALL, GUESS, OPEN, REPLY, RULE, WORD
from twinplay.games.squares.rules import PICK, THROW
from twinplay.link import hello
from twinplay.link.frames import FLAG, LONGEST_FRAME, Decoder, encode
from twinplay.match.match import restore
from twinplay.rules.move import JOIN, Move, Refused

payloads = st.one_of(st.binary(min_size=1, max_size=40), st.text("~}^]", min_size=1, max_size=40).map(str.encode))


@given(st.lists(st.tuples(st.binary(max_size=200), payloads), max_size=6), st.integers(1, 50))
def test_frames_come_through_junk_however_the_bytes_are_cut(parts, size):
    stream, decoder = b"".join(junk + encode(payload) for junk, payload in parts), Decoder()
    read = [each for at in range(0, len(stream), size) for each in decoder.feed(stream[at : at + size])]
    assert read == [payload for _, payload in parts]


def test_any_one_bit_flipped_or_byte_dropped_loses_the_frame():
    frame = encode(b"\x02 a move")
    for at in range(1, len(frame) - 1):
        for damaged in [b"", *(bytes([frame[at] ^ 1 << bit]) for bit in range(8))]:
            assert Decoder().feed(frame[:at] + damaged + frame[at + 1 :]) == []


def test_endless_junk_is_not_kept():
    decoder = Decoder()
    for _ in range(100):
        decoder.feed(b"\x00" * 50)
        assert len(decoder._rest) <= LONGEST_FRAME


def forge(pair, raw):
    """Send console b a move as if it were console a's next."""
    match = pair.core("a").session.match
    pair.table.inject("b", encode(bytes([hello.MOVE]) + match.mine.chain + struct.pack("<H", match.theirs.count) + raw))
    return pair.play("wait 20")


def test_a_forged_frame_is_taken_when_its_move_is_legal(hangman):
    assert forge(hangman, Move(CALL, 0, 0, b"Z").pack()).b.misses == {"a": 1, "b": 0}


@pytest.mark.parametrize(
    "illegal",
    [
        Move(CALL, 1, 0, b"Z"),
        Move(CALL, 0, 1, b"Z"),
        Move(CALL, 0, 255, b"Z"),
        Move(CALL, 0, 0, b"\xff"),
        Move(CALL, 0, 0, b"AB"),
        Move(GUESS, 0, 0, b"CAT"),
        Move(WORD, 0, 0, b"\x03"),
        Move(REPLY, 0, 0, b"\x01"),
        Move(OPEN, 0, 0, b"\x01PLANET"),
        Move(RULE, 0, 0, b"\x00"),
        Move(PICK, 0, 0, b"\x00"),
        Move(THROW, 0, 0),
        Move(JOIN, 0, 0),
    ],
)
def test_a_sound_frame_with_an_illegal_move_changes_nothing(hangman, illegal):
    before = hangman.memories()
    assert forge(hangman, illegal.pack()).memories() == before
    assert hangman.play("a call A").both.turn == ["b"]


def test_an_opened_word_must_fit_every_reply(hangman):
    hangman.play("a call Z; b call P; unplug a; a call B; plug; b call Q; unplug a")
    match = hangman.core("b").session.match
    match.apply(0, Move(GUESS, 0, 0, b"BANANA").pack())
    match.apply(1, Move(REPLY, 1, 0, b"\x01").pack())
    for word in (b"BANANA", b"PLANETS", b"PIQUED", b"PEPPER"):
        with pytest.raises(Refused):
            match.apply(0, Move(OPEN, 0, 0, b"\x01" + word).pack())
    assert match.apply(0, Move(OPEN, 0, 0, b"\x01PLANET").pack())


@pytest.mark.parametrize("start", ["hangman; a word CAT; b word DOG", "squares; a pick 1"])
def test_sound_frames_full_of_nonsense_change_nothing(pair, start):
    before = vars(pair.play(start).both)

    @settings(max_examples=150)
    @given(st.integers(0, 6), st.binary(max_size=30))
    def send(kind, rest):
        pair.table.inject("b", encode(bytes([kind]) + rest))
        pair.table.advance(5000)

    send()
    assert vars(pair.play("wait 1000").both) == before and pair.b.linked


@pytest.mark.parametrize("start", ["hangman; a word CAT; b word DOG; a call D", "squares; a pick 1; b answer A"])
def test_a_snapshot_with_any_byte_changed_is_refused_or_makes_a_match_that_can_be_drawn(pair, start):
    core = pair.play(start).core("b")
    snapshot, refused = pair.core("a").session.match.snapshot(), 0
    for at in range(len(snapshot)):
        for value in (0, 1, 9, 0x21, 0xFF):
            try:
                match = restore(snapshot[:at] + bytes([value]) + snapshot[at + 1 :], from_peer=True)
            except Refused:
                refused += 1
                continue
            core.session.adopt(match)
            core.step(0, "1", None)
            assert core.page().lines()[0]
    assert refused > len(snapshot)


@pytest.mark.parametrize(
    ("version", "advice"), [(1, "Update the other"), (2, "Update the other"), (4, "Update this console")]
)
def test_another_protocol_version_says_which_console_to_update(hangman, version, advice):
    before = hangman.play("a off").memories()
    for _ in range(5):
        hangman.table.inject("b", encode(bytes([hello.HELLO, version]) + b"idid and whatever comes next"))
        hangman.play("wait 200")
    assert advice in hangman.b.screen[0] and not hangman.b.linked
    assert hangman.memories() == before


def test_a_call_and_its_reply_are_small_frames(hangman):
    sent = len(hangman.table.sent("a"))
    frames = hangman.play("a call A").table.sent("a")[sent:].split(FLAG)
    assert {len(frame) for frame in frames if frame[:1] == bytes([hello.MOVE])} <= {14, 15, 16}
