"""The browser loses nothing."""

import json
from pathlib import Path

from twinplay.store.journal import JournalImage
from twinplay_host.content.install import content_files
from twinplay_host.device.backup.archive import Backup, pack, unpack

PLANETS = "Question,Answer,Wrong 1\nWhich planet is red?,Mars,Venus"
RIVERS = "Question,Answer,Wrong 1\nWhich river is in Egypt?,Nile,Seine"
LAY_STORAGE = """(text) => new Promise((resolve) => {
    const bytes = (base64) => Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
    const { version, stores } = JSON.parse(text, (_, value) => (value?.base64 ? bytes(value.base64) : value));
    const request = indexedDB.open("twinplay /", version);
    request.onupgradeneeded = () => {
        for (const [name, entries] of Object.entries(stores)) {
            const store = request.result.createObjectStore(name);
            for (const [key, value] of Object.entries(entries)) store.put(value, key);
        }
    };
    request.onsuccess = () => resolve(request.result.close());
})"""
LOSE_CONNECTIONS = "() => { for (const connection of probe.connections) connection.close(); }"
REFUSE_CONNECTIONS = """() => {
    probe.open = IDBFactory.prototype.open;
    IDBFactory.prototype.open = () => { throw new DOMException("Connection lost", "UnknownError"); };
}"""


def test_a_double_click_removes_one_quiz_and_that_can_be_undone_even_after_a_reload(visitor):
    tab = visitor.open().linked()
    tab.play(PLANETS, "Planets"), tab.play(RIVERS, "Rivers")
    tab.press("Your own quiz")
    tab.press("Remove Rivers", clicks=2)
    tab.press("Undo removing Rivers", clicks=2)
    tab.press("Remove Rivers", clicks=2)
    tab.locate("button", "Undo removing Rivers")
    tab.reload()
    tab.linked().press("Your own quiz")
    assert (tab.kept(), tab.kept("#removed")) == (["Planets"], ["Rivers"])
    tab.press("Undo removing Rivers")
    tab.locate("button", "Play Rivers"), tab.press("Close")
    tab.linked().a.click("B", "2").says("Rivers")


def test_the_family_table_outlasts_a_reload(visitor):
    tab = visitor.open().linked()
    tab.a.click("6", "1", "A").type("ana\n").says("Face").click("1", "#").says("ANA")
    tab.reload()
    tab.linked().a.click("6", "1", "1", "A").says("Face  10")  # which the names in the journal would not bring back


def test_nothing_pasted_is_lost_by_closing_reloading_or_playing_another(visitor):
    tab = visitor.open().linked()
    tab.read(PLANETS, "Planets"), tab.press("Close")
    tab.read(RIVERS, "Rivers"), tab.press("Save it for a console"), tab.press("Close")
    tab.play("otter\nbadger", "Week 1"), tab.play("comet\nmeteor", "Week 2")
    tab.play("comet\nmeteor\nplanet", "Week 2")
    tab.paste("1. A question that is half"), tab.press("Close")
    tab.reload()
    tab.linked().press("Your own quiz")
    assert (tab.kept(), tab.kept("#removed")) == (["Week 2", "Week 1", "Rivers", "Planets"], ["Week 2"])
    assert tab.run("() => document.querySelector('#pasted').value") == ""
    tab.press("Bring back what I pasted last")
    assert tab.run("() => document.querySelector('#pasted').value") == "1. A question that is half"
    tab.press("Play Planets")
    tab.a.until(view="people", linked="true").click("1").says("Planets")


def test_long_names_are_shown_apart(visitor):
    tab = visitor.open().linked()
    names = ["Year 7 Chemistry revision A", "Year 7 Chemical revision A"]
    names += [f"{'The very long name ' * 3}{season}{' of a quiz' * 4}" for season in ("Autumn", "Spring")]
    for name in names:
        tab.read(PLANETS, name), tab.press("Close")
    tab.press("Your own quiz")
    assert len(set(tab.kept())) == len(names)


def test_a_lost_connection_is_opened_again_and_what_was_missed_is_saved(visitor):
    tab = visitor.open().start_hangman()
    assert tab.run("() => probe.askedToPersist || !navigator.storage")
    tab.run(LOSE_CONNECTIONS)
    tab.b.type("p#").racks("P_____")
    assert tab.text("#notice-text") == ""

    tab.run(REFUSE_CONNECTIONS), tab.run(LOSE_CONNECTIONS)
    tab.a.type("n#").racks("_ANANA")
    tab.says("#notice-text", "will not let Twinplay save")
    tab.run("() => { IDBFactory.prototype.open = probe.open; }")
    tab.has("#notice:not(.shown)")
    tab.reload()
    tab.a.racks("_ANANA"), tab.b.racks("P_____")


def test_a_backup_carries_everything_to_another_browser_and_keeps_what_it_replaces(visitor):
    first = visitor.open().linked()
    first.play(PLANETS, "Planets")
    first.a.click("*").until(view="menu")
    first.start_hangman().read("otter\nbadger", "Week 1"), first.press("Close")
    first.press("Backup"), first.press("Save a backup")
    file = first.downloaded()
    backup = unpack(file, "backup.zip")
    assert (
        sorted(backup.files) == ["decks/planets.deck", "decks/proposed.txt"] and JournalImage(backup.journal).is_whole
    )
    first.close()

    visitor.move_to_another_site()
    second = visitor.open().linked()
    second.play(RIVERS, "Planets")
    second.a.click("1", "#", "5", "#").says("Egypt")
    second.press("Backup")
    second.give_file("#backup-picker", "torn.zip", file[:-30])
    second.says("#backup-failure", "torn.zip is not a Twinplay backup")
    second.give_file("#backup-picker", "mine.zip", file)
    second.says("#backup-news", "mine.zip is restored"), second.press("Close")
    second.linked().a.racks("_A_A_A")
    second.b.type("p#").racks("P_____")
    second.press("Your own quiz")
    assert (sorted(second.kept()), second.kept("#removed")) == (["Planets", "Week 1"], ["Planets"])

    second.reload()
    second.linked().press("Backup")
    second.click(second.locate("#earlier button"))
    second.a.says("Egypt")


def test_a_consoles_backup_can_be_dropped_on_the_page(visitor, tmp_path):
    (tmp_path / "Rivers.csv").write_text(RIVERS)
    files = content_files(tmp_path, deck=tmp_path / "Rivers.csv").files | {"settings.toml": b"", "decks/bad.deck": b""}
    tab = visitor.open().linked()
    tab.give_file("body", "console.zip", pack(Backup("raspberry_pi_pico2", b"\xff" * 4096, files)))
    tab.says("#backup-news", "cannot use decks/bad.deck, settings.toml"), tab.press("Close")
    tab.linked().a.click("B", "2").says("Rivers")


def test_what_version_1_of_the_storage_holds_opens_whole(visitor):
    """The fixture is all that release 2.0.0 had stored, with a word list, a quiz and a match in play."""
    stored = (Path(__file__).parent / "storage_1.json").read_text()
    assert json.loads(stored)["version"] == 1
    tab = visitor.open("blank.html")
    tab.run(LAY_STORAGE, stored)
    tab.go(visitor.address + "?pad")
    tab.linked().a.racks("_A_A_A")
    tab.b.type("p#").racks("P_____")
    tab.press("Your own quiz")
    assert tab.kept() == ["Planets", "Week 1"]


def test_a_reload_in_a_narrow_window_keeps_both_consoles_of_a_match(visitor):
    tab = visitor.open().start_hangman()
    tab.resize(500, 800)
    tab.reload()
    tab.linked().has("#console-b.has-keyboard")
    tab.b.click("p", "#").racks("P_____"), tab.has("#console-a.has-keyboard")
    tab.a.click("n", "#").racks("_ANANA"), tab.has("#console-b.has-keyboard")
    assert tab.run("() => document.querySelector('#console-b canvas').clientWidth") > 300
    tab.a.click("0", "C", "#").until(view="menu")
    tab.wait("() => !document.querySelector('#console-b').clientWidth")


def test_mute_is_remembered_and_reaches_the_one_class_window(visitor):
    teacher = visitor.open().linked()
    board = visitor.show_a_class(teacher)
    teacher.press("Sound")
    board.has("#sound[aria-checked=false]")
    teacher.close()

    teacher = visitor.open()
    teacher.b.until(state="board"), teacher.has("#sound[aria-checked=false]")
    teacher.press("Bring it back here")
    teacher.linked().press("Show a class")
    teacher.says("#notice-text", "already open")
    board.b.until(linked="true").click("A").until(view="people")
    teacher.a.click("A").until(view="people")
    assert len(visitor.tabs()) == 2
    assert [tab.run("() => probe.tones") for tab in (teacher, board)] == [0, 0]
    board.reload()
    board.has("#sound[aria-checked=false]")
