"""Gathers the games and their catalogues of messages, and packs them for `twinplay.content.text`."""

import importlib
import struct
import tomllib
from dataclasses import dataclass
from pathlib import Path

from twinplay.content.folders import MESSAGES_FILE
from twinplay.content.text import MAGIC, SHARED, SLOT, SLOT_BYTES, SLOTS, key_of
from twinplay.ui.lobby.menu import GAME_KEYS
from twinplay_host import FIRMWARE
from twinplay_host.errors import BadInput

GAMES_FOLDER = FIRMWARE / "lib" / "twinplay" / "games"
DATA_FOLDER = FIRMWARE / "lib" / "twinplay" / "content" / "data"
SHARED_CATALOGUE = FIRMWARE / "content" / "messages.toml"


@dataclass(frozen=True)
class Message:
    table: str  # names the part of the screen that it must fit
    forms: tuple[str, ...]


def game_folders() -> list[Path]:
    return sorted(path.parent for path in GAMES_FOLDER.glob("*/__init__.py"))


def read_catalogues() -> dict[str, Message]:
    paths = {SHARED: SHARED_CATALOGUE} | {folder.name: folder / "messages.toml" for folder in game_folders()}
    messages: dict[str, Message] = {}
    for owner, path in paths.items():
        try:
            tables = tomllib.loads(path.read_text("utf-8"))
        except (OSError, ValueError) as error:
            raise BadInput(f"{path}: {error}") from None
        for heading, table in tables.items():
            if not isinstance(table, dict):
                raise BadInput(
                    f"{path}: '{heading}' must be under a table that says where it is shown, such as [prompt]"
                )
            for name, entry in table.items():
                forms = tuple(entry) if isinstance(entry, list) else (entry,)
                if f"{owner}.{name}" in messages or not all(form and isinstance(form, str) for form in forms):
                    raise BadInput(f"{path}: '{name}' must be given once, as text or a list of texts")
                messages[f"{owner}.{name}"] = Message(heading, forms)
    return messages


def message_files(messages: dict[str, Message]) -> dict[Path, bytes]:
    """The shared messages, and each game's own, by the path of their file."""
    _require_distinct_keys(messages)
    homes = {SHARED: DATA_FOLDER} | {folder.name: folder for folder in game_folders()}
    return {
        home / MESSAGES_FILE: _pack({name: each for name, each in messages.items() if name.startswith(f"{owner}.")})
        for owner, home in homes.items()
    }


def _require_distinct_keys(messages: dict[str, Message]) -> None:
    names: dict[int, str] = {}
    for name, message in messages.items():
        # One key beyond the last form stays free, so that a reader can find where the forms end.
        for key in range(key_of(name), key_of(name) + len(message.forms) + 1):
            if names.setdefault(key, name) != name:
                raise BadInput(f"the messages {name} and {names[key]} happen to share a key: rename one")


def _pack(messages: dict[str, Message]) -> bytes:
    if sum(len(message.forms) for message in messages.values()) >= SLOTS:
        raise BadInput(f"a catalogue holds fewer than {SLOTS} messages")
    slots, texts = [bytes(SLOT_BYTES)] * SLOTS, b""
    for name, message in messages.items():
        for key, form in enumerate(message.forms, key_of(name)):
            slot, text = key, form.encode()
            while any(slots[slot % SLOTS]):
                slot += 1
            slots[slot % SLOTS] = struct.pack(SLOT, key, SLOT_BYTES * (1 + SLOTS) + len(texts), len(text))
            texts += text
    return MAGIC.ljust(SLOT_BYTES, b"\0") + b"".join(slots) + texts


def require_room_in_the_menu() -> None:
    names: dict[int, str] = {}
    for folder in game_folders():
        number = importlib.import_module(f"twinplay.games.{folder.name}").ID
        if number not in range(256) or names.setdefault(number, folder.name) != folder.name:
            raise BadInput(f"{folder}: its ID must be from 0 to 255, and no other game's")
    if len(names) > len(GAME_KEYS):
        raise BadInput(f"{GAMES_FOLDER}: the menu has room for {len(GAME_KEYS)} games")
