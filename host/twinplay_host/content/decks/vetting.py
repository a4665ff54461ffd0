"""Decides which drafts become questions, and gives the reason for each that does not."""

import re
from collections import defaultdict

from twinplay_host.content.decks.choices import arrange, refers_to_others
from twinplay_host.content.decks.distractors import draw_wrong_choices
from twinplay_host.content.decks.draft import Draft, Unusable
from twinplay_host.content.decks.extras import drop_emoji, fit_extras, on_lines
from twinplay_host.content.decks.pack import MOST_QUESTIONS
from twinplay_host.content.readers.lists import NOT_TEXT
from twinplay_host.content.readers.text import quoted, undrawable
from twinplay_host.content.readers.truths import Wording, initial_truth, truth_of
from twinplay_host.content.readers.xlsx import NO_SAVED_VALUE

LONGEST_QUESTION = 240
LONGEST_CHOICE = 75
FULL = f"a deck holds at most {MOST_QUESTIONS:,} questions, so this one is left out; split the file"

_MOST_OTHER_ANSWERS = 200
_OPEN_QUESTION = re.compile(
    r"¿?(what|which|who|where|how|qu[eé]|cu[aá]l|c[oó]mo|quel(le)?|comment"
    r"|was (ist|heißt|bedeutet)|wie|welche\w?|qual)\b.*\?$|(name|give|write|spell|translate) ",
    re.IGNORECASE,
)
_CELL_ERROR = re.compile(r"#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:5\d\d")
_PUNCTUATION = "'\".,;:()[] "
_DAMAGED = re.compile("\ufffd|[a-z]Ã[?\\s]|â€|[\x80-\x9f]")


def vet(drafts: list[Draft]) -> list[str]:
    """Give each draft its question or its fault. Those beyond a full deck are removed. Returns notes."""
    sound = [draft for draft in drafts if not draft.fault]
    wording = Wording((draft.text for draft in sound[:200]), {draft.answer for draft in sound})
    notes = fit_extras(sound)
    statements = _Statements([draft for draft in sound if draft.is_bare], wording)
    seen = _Seen()
    decorated, lacking = [], []
    count = 0
    for draft in drafts:
        if count == MOST_QUESTIONS:
            draft.fault = draft.fault or FULL
        if draft.fault:
            continue
        try:
            had_emoji = drop_emoji(draft)
            _vet_one(draft, statements, wording, seen)
        except Unusable as reason:
            draft.fault, draft.question = str(reason), None
            continue
        count += 1
        decorated += [draft] * had_emoji
        lacking += [draft] * (not draft.question)
    draw_wrong_choices(lacking, seen.other_answers)
    for draft in lacking:
        try:
            draft.question = None if draft.fault else arrange(draft, wording)
        except Unusable as reason:
            draft.fault = str(reason)
    return notes + [f"An emoji is dropped {on_lines(decorated)}."] * bool(decorated)


class _Statements:
    """Tells a statement from a question that asks for a word: F is false in one, and fluorine in the other."""

    def __init__(self, bare: list[Draft], wording: Wording) -> None:
        self._wording = wording
        answers = [draft.answer for draft in bare if draft.answer]
        truths = sum(truth_of(answer) is not None or initial_truth(answer) is not None for answer in answers)
        self._are_usual = truths * 4 > len(answers) * 3

    def spelt_out(self, draft: Draft) -> str | None:
        """The whole word for a statement's answer. None if it is no statement."""
        if truth_of(draft.answer) is None and initial_truth(draft.answer) is None:
            return None
        is_open = bool(_OPEN_QUESTION.match(draft.text))
        is_sentence = draft.text.endswith((".", "?", "!")) or draft.text.count(" ") > 2
        if truth_of(draft.answer) is not None:
            is_word = is_open or not (is_sentence or self._are_usual)  # the symbol for nobelium; the French for "yes"
            return None if is_word and draft.answer.lower() not in ("true", "false") else draft.answer
        truth = initial_truth(draft.answer)
        is_told = draft.text.endswith((".", "?", "!")) and draft.answer.upper() in "TFVYN" and "__" not in draft.text
        if truth is None or not (self._are_usual or (is_told and not is_open and not draft.text.endswith(".."))):
            return None
        return self._wording.pair_of(draft.answer)[not truth]


def _vet_one(draft: Draft, statements: _Statements, wording: Wording, seen: "_Seen") -> None:
    """A draft that still needs wrong choices is left without its question."""
    _check_cells(draft)
    if draft.text and not draft.text.strip(_PUNCTUATION):
        raise Unusable(f"the question {quoted(draft.text)} is only punctuation")
    _check_text("question", draft.text, LONGEST_QUESTION)
    _check_text("answer", draft.answer, LONGEST_CHOICE)
    if draft.is_bare:
        truth = statements.spelt_out(draft)
        if not truth:
            if refers_to_others(draft.answer) and " " in draft.answer:
                raise Unusable(f"the answer {quoted(draft.answer)} refers to choices that the row does not give")
            seen.add(draft, None)
            return
        draft.answer = truth
    draft.question = arrange(draft, wording)
    together = "".join(draft.question.choices)
    if len(together) > LONGEST_CHOICE or not (together.isascii() and together.isprintable()):
        for choice in draft.question.choices:
            _check_text("choice", choice, LONGEST_CHOICE)
    seen.add(draft, draft.question.choices)


def _check_cells(draft: Draft) -> None:
    cells = [draft.text, draft.answer, *draft.wrong]
    if "#" not in (together := "".join(cells)) and "Err:" not in together:
        return
    if NO_SAVED_VALUE in cells:
        raise Unusable("a formula has no saved value; open the workbook in a spreadsheet program and save it")
    if NOT_TEXT in cells:
        raise Unusable("the question or a choice is not one piece of text")
    errors = [cell for cell in cells if _CELL_ERROR.fullmatch(cell)]
    if len(set(errors)) == 1:  # several different ones make a question about spreadsheets
        raise Unusable(f"a cell holds the spreadsheet error {errors[0]}")


def _check_text(part: str, text: str, longest: int) -> None:
    if not text:
        raise Unusable(f"the {part} is missing")
    if len(text) > longest:
        raise Unusable(f"the {part} {quoted(text)} is too long: {len(text)} characters, where {longest} fit")
    if not text.isascii() and _DAMAGED.search(text):
        raise Unusable(f"the {part} {quoted(text)} is damaged: a character was lost when the file was saved")
    if missing := undrawable(text):
        raise Unusable(f"the font cannot draw {quoted(missing)} in the {part}")


class _Seen:
    """Spots repeats. "Which of these is a mammal?" is no repeat if its choices are about other animals."""

    def __init__(self) -> None:
        self._first: dict[str, Draft] = {}
        self._bare: set[str] = set()
        self._lines: dict[tuple[str, str | frozenset[str]], int] = {}  # by the text, and its answer or its choices
        self.other_answers: dict[str, set[str]] = defaultdict(set)

    def add(self, draft: Draft, choices: list[str] | None) -> None:
        text = draft.text.casefold().rstrip("?.! ")
        first = self._first.setdefault(text, draft)
        if first is draft:
            self._bare.update([text] * (choices is None))
            return
        if first.question:
            self._lines.update(dict.fromkeys(self._marks(text, first.answer, first.question.choices), first.line))
        if choices is None or text in self._bare:
            if len(self.other_answers[first.text]) < _MOST_OTHER_ANSWERS:
                self.other_answers[first.text].add(draft.answer)
            raise Unusable(f"a repeat of the question on line {first.line}")
        marks = self._marks(text, draft.answer, choices)
        if earlier := next(filter(None, map(self._lines.get, marks)), None):
            raise Unusable(f"a repeat of the question on line {earlier}")
        self._lines.update(dict.fromkeys(marks, draft.line))

    @staticmethod
    def _marks(text: str, answer: str, choices: list[str]) -> list[tuple[str, str | frozenset[str]]]:
        return [(text, answer.casefold()), (text, frozenset(map(str.casefold, choices)))]
