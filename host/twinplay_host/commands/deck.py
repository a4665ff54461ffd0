"""`twinplay deck`: check a question file and show how it was read."""

import json
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from twinplay.content.deck import DeckError
from twinplay.content.library import Library
from twinplay_host.commands.options import Json
from twinplay_host.content.decks.importer import Imported, NoDeck, collector_paused, import_deck
from twinplay_host.content.decks.names import shown_name
from twinplay_host.content.decks.pack import pack_deck, questions_in
from twinplay_host.content.decks.template import save_drafts, write_template
from twinplay_host.errors import BadInput, CheckFailed

_PIECES_AT_ONCE = 1000


@collector_paused()
def deck(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A spreadsheet, JSON, XML or text. Default: the built-in deck."),
    ] = None,
    as_json: Json = False,
    template: Annotated[
        Path | None, typer.Option("--template", metavar="FILE", help="Write a spreadsheet to fill in (.xlsx or .csv).")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option("--save", metavar="OUT.xlsx", help="Write what was read, and what was skipped, to mend."),
    ] = None,
) -> None:
    """Check a question file and show how it was read."""
    if save is not None and file is None:
        raise BadInput("--save needs a file to read")
    if template is not None:
        if file is not None:
            raise BadInput("give either a file to check or --template, not both")
        write_template(template)
        told = f"Wrote {template}. Replace its examples, then check it with: twinplay deck {template}"
        print(json.dumps({"template": str(template)}) if as_json else told)
        return
    try:
        name, imported = (shown_name(file), import_deck(file)) if file else _built_in()
    except NoDeck as refusal:
        if save is None or not (drafts := refusal.drafts()):
            raise
        save_drafts(save, drafts)
        raise BadInput(f"{refusal}. Its rows are in {save}, to mend") from refusal
    if save is not None:
        save_drafts(save, imported.drafts)
        imported.notes.append(f"Wrote {save}. Mend the rows whose Status is 'Skipped', then check it in the same way.")
    imported.drafts.clear()
    _show(_as_json(imported) if as_json else (line + "\n" for line in _preview(name, imported)))
    if file:
        imported.require_questions(file)


def _built_in() -> tuple[str, Imported]:
    try:
        built_in = Library("").built_in()
        return built_in.name, Imported(questions_in(built_in))
    except DeckError as error:
        raise CheckFailed(f"{error}: the built-in deck is damaged; install Twinplay again") from error


def _as_json(imported: Imported) -> Iterator[str]:
    """In pieces, so that a large deck is never held twice."""
    yield '{"questions": ['
    for index, question in enumerate(imported.questions):
        fields = question._asdict() | ({"borrowed": True} if index in imported.borrowed else {})
        del fields["fixed"]
        yield json.dumps(fields) + ", " * (index + 1 < len(imported.questions))
    skipped = [{"line": skip.line, "reason": skip.reason} for skip in imported.skipped]
    yield f'], "skipped": {json.dumps(skipped)}, "notes": {json.dumps(imported.notes)}}}\n'


def _preview(name: str, imported: Imported) -> Iterator[str]:
    for number, question in enumerate(imported.questions, 1):
        about = ", ".join(filter(None, (question.category, question.difficulty)))
        yield f"{number}. {question.text}" + f"  [{about}]" * bool(about)
        for place, choice in enumerate(question.choices):
            is_true = place == question.answer
            borrowed = "  (borrowed)" if number - 1 in imported.borrowed and not is_true else ""
            yield f"   {'*' if is_true else ' '} {'ABCD'[place]}  {choice}{borrowed}"
        if question.note:
            yield f"     Note: {question.note}"
        yield ""
    for skip in imported.skipped:
        yield f"Skipped line {skip.line}: {skip.reason}"
    yield from imported.notes
    count = len(imported.questions)
    summary = f"{name}: {count} question{'' if count == 1 else 's'}, {imported.count_of_skipped} skipped."
    if count:
        size = len(pack_deck(name, imported.questions))
        summary += f" {size / 1024:.1f} KiB on a console. * marks the true answer."
    yield summary


def _show(pieces: Iterable[str]) -> None:
    rest = iter(pieces)
    while some := list(islice(rest, _PIECES_AT_ONCE)):
        print("".join(some), end="")
