"""Reads the catalogues of messages, and packs them for `twinplay.content.text`."""

import struct
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from twinplay.content.folders import MESSAGES_FILE, game_folder
from twinplay.content.language import ENGLISH
from twinplay.content.text import (
    HEADER,
    MAGIC,
    PLURAL_MARK,
    SHARED,
    SLOT,
    SLOT_BYTES,
    SPREAD,
    VERSION,
    WORDING_MARK,
    key_of,
)
from twinplay_host import FIRMWARE
from twinplay_host.content.games import file_and_line, game_folders
from twinplay_host.content.languages import CONTENT
from twinplay_host.errors import BadInput

DATA_FOLDER = FIRMWARE / "lib" / "twinplay" / "content" / "data"
CATALOGUE = "messages.toml"
SHARED_CATALOGUE = CONTENT / ENGLISH / CATALOGUE
WORDINGS = ("touch", "keys", "browser")  # a table such as [prompt.touch] words some messages of [prompt] anew
_NO_BREAK_SPACE = "\u00a0"  # a console knows by itself where French allows no break
_SLOTS_A_TEXT = 3  # so that a console seldom reads more than one or two
_SLOTS_A_TRANSLATED_TEXT = 2  # since three languages must fit the drive too
_LARGEST_FILE_BYTES = 0xFFFF  # offsets have 16 bits


@dataclass(frozen=True)
class Message:
    table: str  # names the part of the screen that it must fit
    forms: tuple[str, ...]

    @property
    def texts(self) -> list[str]:
        """Every form, in each of its plurals."""
        return [text for form in self.forms for text in _plurals_of(form)]


def _plurals_of(form: str) -> list[str]:
    parts = form.split(PLURAL_MARK)
    return [*parts[3:-1:2], parts[-1]]


def read_catalogues() -> dict[str, Message]:
    """The shared messages and every game's, by their full names."""
    messages = read_catalogue(SHARED, SHARED_CATALOGUE)
    for name, folder in game_folders().items():
        messages |= read_catalogue(name, folder / CATALOGUE)
        for needed in ("title", "rule_book"):
            if f"{name}.{needed}" not in messages:
                raise BadInput(f"{folder / CATALOGUE}: every game needs a message called '{needed}'")
    return messages


def read_catalogue(owner: str, path: Path, is_translation: bool = False) -> dict[str, Message]:
    try:
        tables = tomllib.loads(path.read_text("utf-8-sig").replace(_NO_BREAK_SPACE, " "))
    except ValueError as error:
        raise BadInput(f"{path}: {error}") from None
    messages: dict[str, Message] = {}
    for heading, table in tables.items():
        if not isinstance(table, dict):
            cause = "must be under a table that says where it is shown, such as [prompt]"
            raise BadInput(f"{file_and_line(path, heading)}: '{heading}' {cause}")
        for name, entry in _with_wordings(path, table, is_translation).items():
            forms = tuple(_with_plurals(path, name, form) for form in (entry if isinstance(entry, list) else [entry]))
            if f"{owner}.{name}" in messages or not (forms and all(form and isinstance(form, str) for form in forms)):
                raise BadInput(f"{file_and_line(path, name)}: '{name}' must be given once, as text or a list of texts")
            messages[f"{owner}.{name}"] = Message(heading, forms)
    return messages


def _with_plurals(path: Path, name: str, form: Any) -> Any:
    """A table such as { by = "wins", 1 = "One win", other = "{wins} wins" } becomes one text."""
    if not isinstance(form, dict):
        return form
    numbered = {number: text for number, text in form.items() if number not in ("by", "other")}
    parts = [form.get("by"), *(part for pair in numbered.items() for part in pair), form.get("other")]
    if not (all(part and isinstance(part, str) for part in parts) and all(map(str.isdecimal, numbered))):
        cause = "has plurals, so it needs `by` to name a gap, a text for each number, and one for `other`"
        raise BadInput(f"{file_and_line(path, name)}: '{name}' {cause}")
    return PLURAL_MARK + PLURAL_MARK.join(map(str, parts))


def _with_wordings(path: Path, table: dict[str, object], is_translation: bool) -> dict[str, object]:
    entries = {name: entry for name, entry in table.items() if not (name in WORDINGS and isinstance(entry, dict))}
    for wording in WORDINGS:
        reworded = table.get(wording)
        for name, entry in reworded.items() if isinstance(reworded, dict) else ():
            if name not in entries and not is_translation:
                raise BadInput(f"{file_and_line(path, name)}: '{name}' has a wording for {wording}, but no usual one")
            entries[name + WORDING_MARK + wording] = entry
    return entries


def message_files(messages: dict[str, Message]) -> dict[Path, bytes]:
    """The shared messages, and each game's own, by the path of their file."""
    require_distinct_keys(messages)
    homes = {SHARED: DATA_FOLDER} | {name: Path(game_folder(name)) for name in game_folders()}
    return {
        home / MESSAGES_FILE: pack({name: each for name, each in messages.items() if name.startswith(f"{owner}.")})
        for owner, home in homes.items()
    }


def require_distinct_keys(messages: dict[str, Message]) -> None:
    names: dict[int, str] = {}
    for name, message in messages.items():
        # One key beyond the last form stays free, so that a reader can find where the forms end.
        for key in range(key_of(name), key_of(name) + len(message.forms) + 1):
            if names.setdefault(key, name) != name:
                raise BadInput(f"the messages {name} and {names[key]} happen to share a key: rename one")


def pack(messages: dict[str, Message], is_translation: bool = False) -> bytes:
    slots_a_text = _SLOTS_A_TRANSLATED_TEXT if is_translation else _SLOTS_A_TEXT
    count = slots_a_text * sum(len(message.forms) for message in messages.values()) + 1
    slots, texts = [bytes(SLOT_BYTES)] * count, b""
    for name, message in messages.items():
        for key, form in enumerate(message.forms, key_of(name)):
            slot, text, start = key * SPREAD, form.encode(), SLOT_BYTES * (1 + count) + len(texts)
            while any(slots[slot % count]):
                slot += 1
            if start + len(text) > _LARGEST_FILE_BYTES:
                raise BadInput(f"the message {name} takes its catalogue past {_LARGEST_FILE_BYTES:,} bytes")
            slots[slot % count] = struct.pack(SLOT, key, start, len(text))
            texts += text
    return struct.pack(HEADER, MAGIC, VERSION, count) + b"".join(slots) + texts
