"""`twinplay deck`, as a user or another program runs it."""

import json

import openpyxl
import pytest

from twinplay_host.cli import main


@pytest.fixture
def deck(capsys):
    def deck(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["deck", *map(str, arguments)])
        return stop.value.code, *capsys.readouterr()

    return deck


def test_json_lists_what_is_used_and_what_is_skipped(deck, save):
    status, out, _ = deck("--json", save("Question,A,B,Correct\nLargest?,Mars,Jupiter,B\nSmallest?,Mars,Venus,Pluto"))
    assert status == 0
    assert json.loads(out) == {
        "questions": [
            {
                "text": "Largest?",
                "choices": ["Mars", "Jupiter"],
                "answer": 1,
                "category": None,
                "difficulty": None,
                "note": None,
            }
        ],
        "notes": [],
        "skipped": [{"line": 3, "reason": "the answer 'Pluto' is not one of the choices"}],
    }


def test_with_no_usable_question_the_status_is_2_and_the_reasons_are_still_given(deck, save):
    status, out, error = deck("--json", save("Question,Answer\nLost?,"))
    assert (status, json.loads(out)["skipped"][0]["line"]) == (2, 2)
    assert "sample.dat" in error and "line 2: the answer is missing" in error


def test_a_missing_file_is_named(deck, tmp_path):
    status, out, error = deck(tmp_path / "lost.csv")
    assert (status, out) == (2, "")
    assert "lost.csv" in error


def test_without_a_file_it_lists_the_built_in_deck(deck):
    assert len(json.loads(deck("--json")[1])["questions"]) >= 450


def test_the_preview_marks_the_true_answer_and_leaves_text_alone(deck, save):
    out = deck(save("Question,Answer\nIs [bold]this[/] :smile: plain?,yes"))[1]
    assert out.startswith("1. Is [bold]this[/] :smile: plain?\n   * A  Yes\n     B  No\n")


@pytest.mark.parametrize("name", ["new.xlsx", "new.csv", "new.TSV"])
def test_a_template_is_a_deck_and_never_overwrites(deck, tmp_path, name):
    path = tmp_path / name
    assert deck("--template", path)[0] == 0
    assert "3 questions, 0 skipped" in deck(path)[1]
    path.write_text("my work")
    assert deck("--template", path)[0] == 2
    assert path.read_text() == "my work"


def test_the_preview_marks_borrowed_choices(deck, save):
    out = deck(save("Peru,Lima\nChile,Santiago\nSpain,Madrid\nItaly,Rome"))[1]
    assert out.count("(borrowed)") == 12 and "Lima\n" in out and "4 of the 4 questions" in out


def test_what_was_read_is_saved_to_mend_and_reads_back_the_same(deck, save, tmp_path):
    rows = [
        "=1+1 is what?,=2,+3,@4,-5,A",
        "Lost and with a bell\x07 somewhere in the middle of it?,Ant,Bee,Cat,Dog,Eel",
        "Which?,Ant,Bee,Cat,A and C,D",
    ]
    out = tmp_path / "mend.xlsx"
    status, first, _ = deck("--json", "--save", out, save("\n".join(["Question,A,B,C,D,Correct", *rows])))
    sheet = openpyxl.load_workbook(out).active
    assert status == 0 and {cell.data_type for row in sheet for cell in row if cell.value} == {"s"}
    assert [cell.value for cell in sheet[3]][1:6] == ["Ant", "Bee", "Cat", "Dog", None]
    assert sheet[3][-1].value == "Skipped: the answer 'Eel' is not one of the choices"
    before, after = json.loads(first), json.loads(deck("--json", out)[1])
    assert [(each["text"], each["choices"][each["answer"]]) for each in after["questions"]] == [
        ("=1+1 is what?", "=2"),
        ("Which?", "A and C"),
    ]
    assert after["questions"][1] == before["questions"][1] and after["skipped"][0]["line"] == 3
    assert deck("--save", out, save(rows[0]))[0] == 2 and openpyxl.load_workbook(out).active.max_row == 4


@pytest.mark.parametrize(
    ("content", "status", "words"), [("Word\notter\nice cream\nR2D2", 0, ["OTTER", "ICE CREAM"]), ("\n\n\nR2D2", 2, [])]
)
def test_a_word_list_as_json(capsys, save, content, status, words):
    with pytest.raises(SystemExit) as stop:
        main(["words", "--json", str(save(content))])
    data = json.loads(capsys.readouterr().out)
    assert (stop.value.code, list(data), data["words"]) == (status, ["words", "skipped", "notes"], words)
    assert [skip["line"] for skip in data["skipped"]] == [4]


def test_a_file_with_no_key_is_saved_with_its_answers_to_fill_in(deck, save, tmp_path):
    status, out, error = deck("--save", tmp_path / "mend.xlsx", save("Sky?,Blue,Red,Tan\nSea?,Wet,Dry,Hot"))
    assert status == 2 and "nothing says which answer is true" in error and "mend.xlsx" in out
    row = openpyxl.load_workbook(tmp_path / "mend.xlsx").active[2]
    assert [cell.value for cell in row[:6]] == ["Sky?", "Blue", "Red", "Tan", None, None]
