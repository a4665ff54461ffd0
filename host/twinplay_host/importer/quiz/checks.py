"""Decides which drafts become questions, and gives each that does not its true reason."""

import re
from collections.abc import Sequence

from twinplay_host.importer import limits, vocabulary
from twinplay_host.importer.findings import Fault, Flaw, Noted, Remark
from twinplay_host.importer.quiz.borrowing import borrow_wrong_choices
from twinplay_host.importer.quiz.choices import arrange, points_at_others
from twinplay_host.importer.quiz.drafts import Draft
from twinplay_host.importer.quiz.extras import CELL_ERROR
from twinplay_host.importer.text import EQUATION, STRUCTURE, UNSAVED_FORMULA, plain, undrawable
from twinplay_host.importer.truths import TruthWords, truth_of, truth_or_initial

_WANTS_A_WORD = re.compile(rf"¿?{vocabulary.any_of('asking')}\b.*\?$|(name|give|write|spell|translate) |.*__")
_DAMAGED = re.compile("\ufffd|[a-z]Ã[?\\s]|â€|[\x80-\x9f]")
_FLAW_OF_SIGN = {EQUATION: Flaw.MATHEMATICS, STRUCTURE: Flaw.NOT_TEXT, UNSAVED_FORMULA: Flaw.UNSAVED_FORMULA}
_TRUTH = vocabulary.any_of("true_false", "yes_no")
_PLACEHOLDER = re.compile(rf"_+|\?\?+|tb[acd]|n/a|answers? (will|may) vary\.?|\(?{_TRUTH} ?(/|or) ?{_TRUTH}\)?")
_LABEL_ALONE = re.compile(r"\(?[A-Ea-e][).]?|\(?[A-Ea-e]\) .+")


def make_questions(drafts: Sequence[Draft]) -> list[Remark]:
    """Gives each draft its question, or its fault."""
    sound = [draft for draft in drafts if not draft.fault]
    truth_words = TruthWords((draft.text for draft in sound[:200]), {draft.answer for draft in sound})
    bare = [draft for draft in sound if draft.is_bare and draft.answer]
    remarks = _read_ones_as_true(bare)
    are_statements = sum(truth_or_initial(draft.answer) is not None for draft in bare) * 4 > len(bare) * 3
    are_keys = len(bare) < len(sound) or all(_LABEL_ALONE.fullmatch(draft.answer) for draft in bare)
    repeats = _RepeatFinder()
    lacking: list[Draft] = []
    count = 0
    for draft in sound:
        if count == limits.MOST_QUESTIONS:
            draft.fault = Fault(Flaw.DECK_FULL, limit=count)
            continue
        is_lacking = draft.is_bare and not _is_statement(draft, are_statements)
        draft.fault = _fault_in_text(draft) or (_fault_of_bare(draft, are_keys) if is_lacking else None)
        if not draft.fault and not is_lacking:
            if draft.is_bare:
                draft.answer = truth_words.pair_of(draft.answer)[not truth_or_initial(draft.answer)]
            _arrange(draft, truth_words)
        draft.fault = draft.fault or repeats.fault_of(draft)
        if draft.fault:
            draft.question = None
            continue
        count += 1
        if is_lacking:
            lacking.append(draft)
    borrow_wrong_choices(lacking, repeats.with_other_answers)
    for draft in lacking:
        if not draft.fault:
            _arrange(draft, truth_words)
    return remarks + _remarks_on_choices([draft for draft in sound if draft.question])


def _read_ones_as_true(bare: Sequence[Draft]) -> list[Remark]:
    are_statements = not any(
        _WANTS_A_WORD.match(plain(draft.text)) or draft.text.count(" ") < 2 for draft in bare[:200]
    )
    if (
        {draft.answer for draft in bare} != {"0", "1"}
        or not are_statements
        or any(re.search(r"\d ?[-+*/x×÷] ?\d", draft.text) for draft in bare)
    ):
        return []
    for draft in bare:
        draft.answer = "T" if draft.answer == "1" else "F"
    return [Remark(Noted.ONE_IS_TRUE)]


def _is_statement(draft: Draft, are_usual: bool) -> bool:
    """Rather than a question that asks for a word: F is false in one, and fluorine in the other."""
    if truth_or_initial(draft.answer) is None:
        return False
    wants_a_word = _WANTS_A_WORD.match(plain(draft.text))
    is_sentence = draft.text.endswith((".", "?", "!")) and not draft.text.endswith("..")
    if truth_of(draft.answer) is None:
        return are_usual or (is_sentence and not wants_a_word and draft.answer.upper() in "TFVYN")
    is_word = wants_a_word or not (is_sentence or are_usual or draft.text.count(" ") > 2)  # the French for "yes"
    return not is_word or (draft.answer.lower() in ("true", "false") and draft.text.count(" ") > 0)


def _fault_of_bare(draft: Draft, are_keys: bool) -> Fault | None:
    if _PLACEHOLDER.fullmatch(plain(draft.answer)):
        return Fault(Flaw.MISSING)
    if (are_keys and _LABEL_ALONE.fullmatch(draft.answer)) or (points_at_others(draft.answer) and " " in draft.text):
        return Fault(Flaw.KEY_WITHOUT_CHOICES, draft.answer)
    return None


def _arrange(draft: Draft, truth_words: TruthWords) -> None:
    arranged = arrange(draft, truth_words)
    if isinstance(arranged, Fault):
        draft.fault = arranged
        return
    together = "".join(arranged.choices)
    if len(together) > limits.LONGEST_CHOICE or undrawable(together) or not together.isascii():
        faults = (_fault_in("choice", choice, limits.LONGEST_CHOICE) for choice in arranged.choices)
        draft.fault = next(filter(None, faults), None)
    draft.question = None if draft.fault else arranged


def _fault_in_text(draft: Draft) -> Fault | None:
    errors = {
        text for text in (draft.text, draft.answer, *draft.wrong) if text[:1] in "#E" and CELL_ERROR.fullmatch(text)
    }
    if len(errors) == 1:  # several different ones make a question about spreadsheets
        return Fault(Flaw.CELL_ERROR, errors.pop())
    question = draft.text if draft.text.strip("'\".,;:()[] ") else ""
    return _fault_in("question", question, limits.LONGEST_QUESTION) or _fault_in(
        "answer", draft.answer, limits.LONGEST_CHOICE
    )


def _fault_in(part: str, text: str, longest: int) -> Fault | None:
    if not text:
        return Fault(Flaw.MISSING, part=part)
    missing = undrawable(text)
    for sign in missing:
        if sign in _FLAW_OF_SIGN:
            return Fault(_FLAW_OF_SIGN[sign], part=part)
    if len(text) > longest:
        return Fault(Flaw.TOO_LONG, text, part, count=len(text), limit=longest)
    if not text.isascii() and _DAMAGED.search(text):
        return Fault(Flaw.DAMAGED, text, part)
    return Fault(Flaw.UNDRAWABLE, missing, part) if missing else None


def _remarks_on_choices(used: Sequence[Draft]) -> list[Remark]:
    cut, moved = [], []
    for draft in used:
        shown = draft.question.choices if draft.question else []
        if len(set(draft.wrong)) >= limits.MOST_CHOICES:
            cut.append(draft.line)
        elif draft.question and draft.question.fixed and set(shown) == set(draft.choices) and shown != draft.choices:
            moved.append(draft.line)
    remarks = [Remark(Noted.CHOICES_CUT, limit=limits.MOST_CHOICES, lines=cut), Remark(Noted.CHOICE_MOVED, lines=moved)]
    borrowed = Remark(Noted.BORROWED, count=sum(draft.is_borrowed for draft in used), limit=len(used))
    return [remark for remark in [*remarks, borrowed] if remark.lines or remark.count]


class _RepeatFinder:
    """ "Which of these is a mammal?" is no repeat if its answer and its choices are about other animals."""

    def __init__(self) -> None:
        self.with_other_answers: list[Draft] = []  # of those with no choices
        self._first: dict[str, Draft] = {}
        self._later: dict[tuple[str, str | frozenset[str]], Draft] = {}  # by the text, and its answer or its choices

    def fault_of(self, draft: Draft) -> Fault | None:
        text = draft.text.casefold().rstrip("?.! ")
        earlier = first = self._first.setdefault(text, draft)
        if first is draft:
            return None
        if first.question and draft.question:
            self._later |= dict.fromkeys(self._traits(text, first), first)
            known = [self._later[trait] for trait in self._traits(text, draft) if trait in self._later]
            if not known:
                self._later |= dict.fromkeys(self._traits(text, draft), draft)
                return None
            earlier = known[0]
        if earlier.answer.casefold() == draft.answer.casefold():
            return Fault(Flaw.REPEAT, lines=[earlier.line])
        self.with_other_answers.append(draft)
        return Fault(Flaw.REPEAT_WITH_OTHER_ANSWER, lines=[earlier.line])

    @staticmethod
    def _traits(text: str, draft: Draft) -> list[tuple[str, str | frozenset[str]]]:
        choices = frozenset(map(str.casefold, [draft.answer, *draft.wrong]))
        return [(text, draft.answer.casefold()), (text, choices)]
