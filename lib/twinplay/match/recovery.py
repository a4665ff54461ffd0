"""Reads the journal back into a session at power-on."""

from twinplay.games import version_1
from twinplay.match.match import restore, split_snapshot
from twinplay.match.piles import pile_name
from twinplay.rules.move import Refused
from twinplay.rules.packing import field, fields
from twinplay.rules.seating import Seating
from twinplay.rules.setup import Setup
from twinplay.store import records
from twinplay.store.profile import BRIGHTNESS_LEVELS, ID_BYTES, LEFT, STOOD_DOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from twinplay.match.session import Session

_PILES_A_WORD_LIST = 3


def recover(session: "Session") -> None:
    profile, bodies = session.profile, session.journal.records()
    if session.journal.image.version == 1:
        bodies = version_1.upgraded(bodies)
    snapshot, moves, is_linked = b"", bytearray(), False
    for body in bodies:
        try:
            if body[0] < records.FIRST_OTHER:
                moves.extend(field(body))
            elif body[:1] == records.MATCH:
                raw, rest = split_snapshot(body[1:])
                setup = Setup(raw[0], raw)
                seating = Seating(setup.mode, rest[0])
                profile.note_setup(setup, seating.you)
                earlier_id = snapshot[:ID_BYTES] if is_linked else b""
                if earlier_id and earlier_id != body[1 : 1 + ID_BYTES] and profile.result_of(earlier_id) is None:
                    profile.note_ended(earlier_id, LEFT)  # version 1 wrote no record of that
                if not setup.is_rematch:
                    session.last_won = b""
                snapshot, moves, is_linked = body[1:], bytearray(), seating.needs_link
            elif body[:1] == records.END:
                match_id, result = body[1 : 1 + ID_BYTES], (body + bytes((LEFT,)))[1 + ID_BYTES]
                is_in_hand = match_id == snapshot[:ID_BYTES]
                if is_linked or not is_in_hand:
                    profile.note_ended(match_id, result)
                if is_in_hand and result in (LEFT, STOOD_DOWN):
                    snapshot = b""
            else:
                _read_other(session, body[:1], body[1:])
        except (Refused, ValueError, IndexError):
            pass  # a record with a good checksum and no sense in it; the rest may still be read
    if session.journal.image.version in (1, 2):
        _hide_word_places(session)
    if snapshot:
        _replay(session, snapshot, bytes(moves))
    if session.journal.is_restoring:
        session.make_room()


def _read_other(session: "Session", kind: bytes, data: bytes) -> None:
    profile = session.profile
    if kind == records.SECRET:
        session.secrets[data[0]] = kind + data
    elif kind == records.PLACE:
        profile.places.note(data)
    elif kind == records.WORD_PLACE:
        profile.word_places.note(data)
    elif kind == records.LAST_WON:
        session.last_won = data
    elif kind == records.SETTINGS:
        sound, brightness, gallows = data
        profile.sound, profile.gallows = bool(sound), bool(gallows)
        profile.brightness = min(max(brightness, 1), BRIGHTNESS_LEVELS)
    elif kind == records.SETUP:
        profile.last_setups[data[0]] = data
    elif kind == records.NAMES:
        profile.names = data.decode().split()
    elif kind == records.ENDINGS:
        profile.endings = data
    elif kind == records.PLACES:
        profile.places.packed = data
    elif kind == records.WORD_PLACES:
        profile.word_places.packed = data


def _hide_word_places(session: "Session") -> None:
    """Versions 1 and 2 kept them among the places that the other console is told of."""
    profile, library = session.profile, session.library
    for words in (library.childrens_words(), library.solo_words()):
        for number in range(_PILES_A_WORD_LIST):
            pile = pile_name(words.checksum, number)
            if not profile.word_places.of(pile):
                profile.word_places.note(profile.places.of(pile))
            profile.places.forget(pile)


def _replay(session: "Session", snapshot: bytes, moves: bytes) -> None:
    try:
        session.match = match = restore(snapshot)
        for body in fields(moves):
            match.apply(body[0] // records.SIDE_BIT, bytes((body[0] & ~records.SIDE_BIT,)) + body[1:])
            session.unsummed += 1
    except Refused:
        session.make_room()  # keep what made sense, so that later moves do not follow one that did not
    if session.match:
        session.held = match.mine.oldest
        result = session.profile.result_of(match.id)
        if result and not match.over:
            match.tell(result)
