"""Nothing is locked in: a packed file is read, and exported as a spreadsheet in which text stays text."""

import csv
import json
from pathlib import Path

import openpyxl
import pytest

from twinplay.content.deck import Question
from twinplay_host.cli import main
from twinplay_host.content.decks.pack import pack_deck
from twinplay_host.content.words.pack import pack_words
from twinplay_host.importer.quiz.reading import read_deck
from twinplay_host.importer.words.reading import read_words

FIRST_RELEASE = Path(__file__).parents[1] / "content" / "version-1"
RISKY = ["=1+1", "-5", "1/2", "007", "+44", "@home", "'tis", "1E5", "3 March", "TRUE", "12:30", "50%"]
QUESTIONS = [
    *(Question(f"{n}. =Which is {n}?", RISKY[n * 4 : n * 4 + 4], n, "-1", False, "easy", "=2") for n in range(3)),
    Question("Q4. Is caf&eacute; <b>bold</b>, or $x^2$?", ["A. Yes*", "B. No (ever)", "B"], 2, None, True, None, None),
    Question("Owls fly.", ["True", "False"], 0, "Birds", True, "hard", 'They "do", mostly.'),
]


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main([*map(str, arguments), "--json"])
    assert stop.value.code == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.xlsx"])
def test_a_packed_deck_is_exported_and_reads_back_the_same(save, tmp_path, capsys, name):
    run(capsys, "deck", save(pack_deck("Mine", QUESTIONS)), "--export", tmp_path / name)
    assert read_deck(tmp_path / name).questions == QUESTIONS


def test_no_exported_cell_could_be_taken_for_a_formula_a_number_or_a_date(save, tmp_path, capsys):
    for name in ("out.csv", "out.xlsx"):
        run(capsys, "deck", save(pack_deck("Mine", QUESTIONS)), "--export", tmp_path / name)
    cells = {cell for row in csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()) for cell in row}
    assert cells >= {f"'{text}" for text in RISKY} | {"Owls fly.", "Birds"}
    filled = [cell for row in openpyxl.load_workbook(tmp_path / "out.xlsx").active for cell in row if cell.value]
    assert {cell.data_type for cell in filled} == {"s"} and {cell.value for cell in filled} >= set(RISKY)


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_a_packed_word_list_is_exported_and_reads_back_the_same(save, tmp_path, capsys, name):
    hints = {"TRUE": "=1+1", "WORD": "", "SPELLING LIST": "007", "-ING": "a, b; c/d (e)", "'TIS": "&amp;"}
    shown = run(capsys, "words", save(pack_words(hints, hints)), "--export", tmp_path / name)
    read = read_words(tmp_path / name).hints
    assert read == hints and list(read) == shown["words"]


@pytest.mark.parametrize(
    ("command", "name", "part"), [("deck", "quiz.deck", "questions"), ("words", "solo.words", "words")]
)
def test_the_first_releases_files_are_exported_too(tmp_path, capsys, command, name, part):
    packed = run(capsys, command, FIRST_RELEASE / name, "--export", tmp_path / "out.csv")[part]
    assert packed and run(capsys, command, tmp_path / "out.csv")[part] == packed


def test_an_export_keeps_the_file_that_it_replaces(save, tmp_path, capsys):
    run(capsys, "deck", save(pack_deck("Mine", QUESTIONS)), "--export", save("my work", "out.csv"))
    assert (tmp_path / "out.old.csv").read_text() == "my work"


def test_a_damaged_or_mistaken_packed_file_says_so(refusal):
    assert refusal(pack_deck("Mine", QUESTIONS)[:-3], "damaged")
    assert refusal(pack_words(["OTTER"]), "a word list, not a deck")
