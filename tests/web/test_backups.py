"""The browser's backup. This is the code that Pyodide runs."""

import base64
import json

from twinplay_host.device.backup.archive import Backup, pack, unpack
from twinplay_host.web.backups import LIST_NAMES, SECOND_JOURNAL, make_backup, open_backup
from twinplay_host.web.reader import read

QUIZ = "Question,Answer,Wrong 1\nWhich planet is red?,Mars,Venus"


def addition(name, text):
    reading = json.loads(read(name + ".txt", text.encode(), {}))
    return reading | {"files": [[path, base64.b64decode(data)] for path, data in reading["files"].items()]}


def test_a_browser_that_has_never_played_gives_its_lists_back_with_their_names_and_its_proposal():
    drive = [addition("Zoo", QUIZ), addition("Week 1", "otter\nfox"), addition("Birds", QUIZ)]
    kept = {"memories": {"a": "", "b": ""}, "drive": drive, "shelf": [addition("Week 2", "comet")]}
    file = base64.b64decode(json.loads(make_backup(kept))["file"])
    backup = unpack(file, "mine")
    assert sorted(backup.files) == ["decks/birds.deck", "decks/proposed.txt", "decks/zoo.deck", "words/solo.words"]

    opened = json.loads(open_backup("mine", file))
    assert [(each["name"], each["count"]) for each in opened["drive"]] == [("Zoo", 1), ("Week 1", 2), ("Birds", 1)]
    assert [each["name"] for each in opened["shelf"]] == ["Week 2"]
    assert (opened["memories"], opened["unused"]) == (dict.fromkeys("ab", "ff" * 4096), [])


def test_each_consoles_family_table_goes_with_its_journal(pair):
    pair.play("hangman names ANA BEN; hangman mode solo names ZOE HAL")
    tables = {name: pair.core(name).session.store.family_image for name in "ab"}
    memories = {name: (pair.table.memory(name) + tables[name]).hex() for name in "ab"}
    file = base64.b64decode(json.loads(make_backup({"memories": memories, "drive": [], "shelf": []}))["file"])
    assert unpack(file, "mine").family == tables["a"] != tables["b"]
    assert json.loads(open_backup("mine", file))["memories"] == memories


def test_damaged_extras_are_passed_over():
    files = dict(addition("Week 1", "otter")["files"])
    others = {LIST_NAMES: b"[1", SECOND_JOURNAL: b"short", "browser/shelf/1/decks/x.deck": b"TWDK"}
    opened = json.loads(open_backup("mine", pack(Backup("", b"\xff" * 4096, files, others))))
    assert ([each["name"] for each in opened["drive"]], opened["shelf"]) == (["Word list"], [])
    assert list(opened["memories"]) == ["a"]
