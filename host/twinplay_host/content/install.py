"""Makes the files that put a user's deck and words on a drive."""

from pathlib import Path
from typing import NamedTuple

from twinplay.content import library
from twinplay.content.deck import Deck, DeckError
from twinplay.content.folders import DATA_FOLDER
from twinplay.content.words import WordList
from twinplay_host.content.decks.importer import import_deck
from twinplay_host.content.decks.names import drive_path, shown_name
from twinplay_host.content.decks.pack import pack_deck
from twinplay_host.content.words.importer import import_words, read_words
from twinplay_host.content.words.pack import pack_words, words_in
from twinplay_host.errors import BadInput


class Content(NamedTuple):
    files: dict[str, bytes]  # by path from the drive's root, with forward slashes
    notes: list[str]  # for the user: what was left out, and why


def content_files(
    drive: Path, deck: Path | None = None, words: Path | None = None, solo_words: Path | None = None
) -> Content:
    """What `install_content` would write. The drive is only read, for the words and names that it holds."""
    content = Content({}, [])
    if deck is not None:
        imported = import_deck(deck)
        imported.require_questions(deck)
        path = drive_path(deck.stem)
        content.files[path] = pack_deck(shown_name(deck, _other_names(drive, path)), imported.questions)
        content.files[library.PROPOSAL] = library.PROPOSAL_VERSION + Path(path).name.encode() + b"\n"
        content.notes.extend(f"{deck}, line {skip.line}: skipped: {skip.reason}" for skip in imported.skipped)
        content.notes.extend(f"{deck}: {note}" for note in imported.notes)
    if words is not None:
        added = import_words(words)
        content.notes.extend(added.notes)
        earlier = WordList(str(drive / library.ADDED_WORDS))
        if earlier.is_sound():
            added.words.update(words_in(earlier))
        elif (drive / library.ADDED_WORDS).exists():
            content.notes.append(
                f"{drive / library.ADDED_WORDS}: the words added earlier are damaged, and are replaced"
            )
        content.files[library.ADDED_WORDS] = pack_words(added.words)
    if solo_words is not None:
        solo = read_words(solo_words)
        solo.require_words(solo_words)
        content.notes.extend(solo.messages(solo_words))
        content.files[library.SOLO_WORDS] = pack_words(solo.hints, solo.hints)
    return content


def install_content(
    drive: Path, deck: Path | None = None, words: Path | None = None, solo_words: Path | None = None
) -> list[str]:
    """Write into a folder as on a drive, and return the notes. Bad input writes nothing."""
    files, notes = content_files(drive, deck, words, solo_words)
    for path, data in files.items():
        (drive / path).parent.mkdir(parents=True, exist_ok=True)
        (drive / path).write_bytes(data)
    return notes


def files_of_deck(drive: Path, name: str) -> list[str]:
    """The paths to delete to take a deck off. `name` is the one on the screen, or that of the file it came from."""
    installed = _installed(drive)
    wanted = (drive_path(name), drive_path(Path(name).stem))
    found = [path for path in installed if path.lower() == wanted[0]]
    found = found or [
        path for path, shown in installed.items() if name.casefold() in (shown.casefold(), Path(path).stem)
    ]
    found = found or [path for path in installed if path.lower() == wanted[1]]
    if not found:
        raise BadInput(f"{drive}: no added deck is called '{name}'; it has: {', '.join(installed.values()) or 'none'}")
    if len(found) > 1:
        raise BadInput(
            f"{drive}: '{name}' could mean {' or '.join(Path(path).stem for path in found)}; give one of those"
        )
    proposal = drive / library.PROPOSAL
    if proposal.is_file() and proposal.read_bytes().split()[1:] == [Path(found[0]).name.lower().encode()]:
        found.append(library.PROPOSAL)
    return found


def _installed(drive: Path) -> dict[str, str]:
    """The name that each added deck shows, by its path."""
    return {
        f"{library.DECK_FOLDER}/{path.name}": _name_of(path)
        for path in sorted((drive / library.DECK_FOLDER).glob("[!.]*"))
        if path.suffix.lower() == library.DECK_SUFFIX
    }


def _other_names(drive: Path, own_path: str) -> dict[str, str]:
    others = {Path(path).stem: name for path, name in _installed(drive).items() if path.lower() != own_path}
    return others | {"": _name_of(Path(DATA_FOLDER, library.BUILT_IN_DECK))}


def _name_of(path: Path) -> str:
    try:
        return Deck(str(path)).name
    except DeckError:
        return path.stem
