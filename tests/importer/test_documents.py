"""Word documents, and workbooks in which a style marks the answer."""

import runpy
from pathlib import Path

import pytest
from openpyxl.styles import Font, PatternFill

from twinplay_host.importer.words.reading import read_words

word_document = runpy.run_path(Path(__file__).with_name("word_documents.py"))["word_document"]

QUIZ = [("Which moos?", ["Hen", "Cow", "Cat"], 1), ("The coldest season is", ["Winter", "Spring", "Summer"], 0)]
QUIZ += [("Which is a tree?", ["Moss", "Fern", "Oak"], 2)]
BOLD, RAISED = "<w:b/>", '<w:vertAlign w:val="superscript"/>'


def listed(style, kind="lettered"):
    for text, choices, true in QUIZ:
        yield ("numbered", (BOLD, text))
        yield from ((kind, (style * (at == true), choice)) for at, choice in enumerate(choices))


def typed(paragraphs_of):
    for number, (text, choices, true) in enumerate(QUIZ, 1):
        yield f"{number}. {text}"
        yield from paragraphs_of([(BOLD * (at == true), f"{'abc'[at]}) {each}") for at, each in enumerate(choices)])


DOCUMENTS = {
    "bold": ["Science quiz", "Name: ________", *listed(BOLD)],
    "highlighted": [*listed('<w:highlight w:val="yellow"/>', "bulleted")],
    "coloured": [*listed('<w:color w:val="00B050"/>')],
    "typed letters": [*typed(lambda runs: [(run,) for run in runs])],
    "choices on one line": [*typed(lambda runs: [tuple(part for run in runs for part in (run, "  "))])],
    "choices in a small table": [*typed(lambda runs: [[[(runs[0],), (runs[1],)], [(runs[2],), ""]]])],
    "answers in a list": [*listed(""), "Answers", *(("numbered", "ABC"[true]) for _, _, true in QUIZ)],
    "answers in a table": [*listed(""), "Answer key", [[str(n), "abc"[each[2]]] for n, each in enumerate(QUIZ, 1)]],
    "a table": [
        "Science quiz",
        [
            ["Question", "A", "B", "C"],
            *(
                [text, *(((BOLD * (at == true), each),) for at, each in enumerate(choices))]
                for text, choices, true in QUIZ
            ),
        ],
    ],
}


@pytest.mark.parametrize("way", DOCUMENTS)
def test_a_word_document(read, way):
    deck = read(word_document(DOCUMENTS[way]))
    assert ([question[:3] for question in deck.questions], deck.skipped) == (QUIZ, {})


def test_a_document_with_no_mark_is_asked_about(read):
    assert read(word_document([*listed("")])).doubt


def test_what_is_struck_out_is_no_part_of_an_answer(read):
    assert read(word_document(["Q: Is ice hot?", ("A: ", ("<w:strike/>", "Yes "), "No")])).answers == ["No"]


def test_a_power_stays_raised_and_an_equation_is_never_dropped_in_silence(read):
    fraction = "<m:oMath><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num></m:f></m:oMath>"
    deck = read(word_document([("Q: Is 5", (RAISED, "2"), " odd?"), "A: Yes", ("Q: Is ", fraction, " odd?"), "A: No"]))
    assert deck.texts == ["Is 5² odd?"] and "equation" in deck.skipped[3]


@pytest.mark.parametrize(
    "blocks",
    [
        [((BOLD, "Tricky"),), ("bulleted", "knee"), ("bulleted", "wrist"), ("bulleted", "answer")],
        ["Week 3 spellings", [["Word", "Sentence"], ["knee", "It bends."], ["wrist", ""], ["answer", "Say it."]]],
    ],
)
def test_a_word_list_in_a_document_keeps_its_order(save, blocks):
    assert list(read_words(save(word_document(blocks))).hints) == ["KNEE", "WRIST", "ANSWER"]


def styled(workbook, style_of):
    book = workbook(["Question", "A", "B", "C"], *([text, *choices] for text, choices, _ in QUIZ))
    for row, (_, _, true) in zip(book.active.iter_rows(min_row=2, min_col=2), QUIZ, strict=True):
        for at, cell in enumerate(row):
            for name, style in style_of(at, true).items():
                setattr(cell, name, style)
    return book


@pytest.mark.parametrize(
    "style_of",
    [
        lambda at, true: {"font": Font(color="FF0000")} if at == true else {},
        lambda at, true: {"fill": PatternFill("solid", fgColor="C6EFCE" if at == true else "FFC7CE")},
        lambda at, true: (
            {"fill": PatternFill("solid", fgColor=["00FF00", "92D050", "00B050"][at])} if at == true else {}
        ),
    ],
)
def test_a_colour_marks_the_answer_in_a_workbook(read, workbook, style_of):
    deck = read(styled(workbook, style_of))
    assert [question[:3] for question in deck.questions] == QUIZ and "marked" in deck.notes[0]


def test_a_column_that_is_bold_all_the_way_down_marks_nothing(read, workbook):
    assert read(styled(workbook, lambda at, _: {"font": Font(bold=at == 0)})).doubt
