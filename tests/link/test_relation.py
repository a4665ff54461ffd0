"""What two consoles are to each other, from what each holds."""

import re

import pytest

from twinplay.link import relation
from twinplay.link.hello import GUEST, INVITING, Hello
from twinplay.link.relation import Meeting, relation_of
from twinplay.match.match import Match
from twinplay.rules.move import JOIN, Move
from twinplay.rules.seating import SOLO
from twinplay.rules.setup import Setup
from twinplay_host import FIRMWARE

WORD = 1


def match(name=b"ours", side=0, joined=True, words=(), winner=None, mode=0):
    """Of Hangman. Each word is the player who sets it, and its length."""
    setup = Setup(0)
    setup.mode = mode
    made = Match(name, setup, side)
    if joined and not made.joined:
        made.apply(1, Move(JOIN, 0, 0).pack())
    for player, length in words:
        made.apply(player, Move(WORD, player, 0, bytes((length,))).pack())
    made.game.winner = winner
    return made


def hello(held=None, ended=None, console_id=b"\0\0\0\1"):
    said = Hello()
    said.console_id, said.ended_id = console_id, ended or said.ended_id
    if held:
        said.flags, said.match_id, said.won = GUEST * held.side | INVITING * (not held.joined), held.id, held.result
        said.made, said.made_chain = held.mine.count, held.mine.chain[:2]
        said.held, said.held_chain = held.theirs.count, held.theirs.chain[:2]
    return said


MEETINGS = {
    "ended there": (match(), hello(ended=b"ours")),
    "two results": (match(winner=0), hello(match(side=1, winner=1))),
    "one seat": (match(), hello(match())),
    "one result": (match(words=[(0, 3)], winner=0), hello(match(side=1, words=[(0, 4)], winner=0))),
    "two histories": (match(words=[(0, 3)]), hello(match(side=1, words=[(0, 4)]))),
    "we are behind": (match(), hello(match(side=1, words=[(0, 3)]))),
    "they are behind": (match(words=[(1, 3)]), hello(match(side=1))),
    "in step": (match(words=[(0, 3)]), hello(match(side=1))),
    "strangers": (match(), hello(match(b"else", winner=0))),
    "both inviting": (match(joined=False), hello(match(b"else", joined=False))),
    "invited": (match(joined=False), hello(match(b"else", joined=False), console_id=b"\xff" * 4)),
    "empty seat": (None, hello(match(b"else"))),
    "two matches": (match(), hello(match(b"else"))),
    "busy": (match(mode=SOLO), hello(match(b"else"))),
}


@pytest.mark.parametrize("name", MEETINGS)
def test_each_relation_comes_about(name):
    assert relation_of(Meeting(b"\0\0\0\2", *MEETINGS[name], refuses_theirs=False)).name == name


def test_a_match_that_was_declined_is_not_offered_again():
    assert relation_of(Meeting(b"\0\0\0\2", *MEETINGS["invited"], refuses_theirs=True)) is relation.STRANGERS


def test_the_manual_has_the_same_rows_in_the_same_order():
    (page,) = (FIRMWARE / "docs").rglob("link.md")
    table = page.read_text("utf-8").partition("| Relation |")[2].partition("\n\n")[0]
    rows = [name.lower() for name in re.findall(r"^\| ([\w ]+) \|", table, re.MULTILINE)]
    assert rows == [each.name for each, _ in relation._TABLE] + [relation.BUSY.name] == list(MEETINGS)
