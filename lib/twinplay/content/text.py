"""The console's words. Code names a message, and its text is read from disk when it is wanted."""

import struct
from binascii import crc32

from micropython import const

from twinplay.content.folders import DATA_FOLDER, MESSAGES_FILE, exists, game_folder, game_names
from twinplay.content.language import folder_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Say = Callable[..., str]  # `Messages.say`

MAGIC = b"TWTX"
VERSION = 2  # which is version 1 with plurals, and a hash table of any size
HEADER = "<4sBxH"  # magic, version, and the table's slots. The table follows, and then the texts.
_SLOTS_IN_VERSION_1 = const(1024)
SPREAD = 37  # times a key is its slot, so that a long list does not fill a run of them
SLOT = "<IHH"  # a message's key, where its text starts, and its length
SLOT_BYTES = 8
SHARED = "shared"  # a message's name starts with this, or with the name of its game
WORDING_MARK = "@"  # between a message's name and that of one of its other wordings
# A text with plurals starts with this, which also parts the rest: the gap that counts; then by turns a number and the
# wording for it; and last the wording for any other number.
PLURAL_MARK = "\f"
_TITLE = const("%s.title")  # every game has one
_RULE_BOOK = const("%s.rule_book")  # and one of these
_RECENT = const(45)  # texts kept at hand, since a screen says the same things at every key; and as many from before


def key_of(name: str) -> int:
    return (crc32(name.encode()) & 0xFFFFFF) + 1


class MessageFile:
    def __init__(self, folder: str) -> None:
        self._file = open(folder + "/" + MESSAGES_FILE, "rb")
        magic, version, slots = struct.unpack_from(HEADER, self._file.read(SLOT_BYTES) + bytes(SLOT_BYTES))
        if magic != MAGIC or not 0 < version <= VERSION:
            raise OSError("the messages are damaged: flash again")
        self._slots: int = slots or _SLOTS_IN_VERSION_1
        self._spread = SPREAD if slots else 1

    def __del__(self) -> None:
        self._file.close()

    def read(self, key: int) -> str | None:
        file, slot, found = self._file, key * self._spread, -1
        while found:
            file.seek(SLOT_BYTES * (1 + slot % self._slots))
            found, start, length = struct.unpack(SLOT, file.read(SLOT_BYTES))
            if found == key:
                file.seek(start)
                return file.read(length).decode()
            slot += 1
        return None


class Messages:
    def __init__(self) -> None:
        self._files = {name: MessageFile(game_folder(name)) for name in game_names()}
        self._files[SHARED] = MessageFile(DATA_FOLDER)
        self._recent: dict[int, str] = {}  # by key
        self._earlier: dict[int, str] = {}
        self._endings = [""]
        self._translation: MessageFile | None = None  # of the shared messages and the games', in one file

    def speak(self, code: str) -> None:
        """Whatever that language lacks is said in English."""
        is_translated = exists(folder_of(code) + "/" + MESSAGES_FILE)
        self._translation = MessageFile(folder_of(code)) if is_translated else None
        self._recent, self._earlier = {}, {}

    def prefer(self, wordings: tuple[str, ...]) -> None:
        """A message may have other wordings, such as one for touch. The first of these that it has is used."""
        self._endings = [WORDING_MARK + wording for wording in wordings] + [""]
        self._recent, self._earlier = {}, {}

    def say(self, message: str, form: int = 0, **gaps: object) -> str:
        """A message with its gaps filled; or its name, if there is no such message.

        Some are lists, such as the levels, and `form` chooses from the list. One beyond its end is empty.
        """
        key = key_of(message) + form
        text = self._recent.get(key)
        if not text:
            text = self._earlier.get(key) or self._read(message, form)
            if not text:
                return "" if form else message
            if len(self._recent) == _RECENT:
                self._recent, self._earlier = {}, self._recent
            self._recent[key] = text
        if not gaps:
            return text
        return (_for_the_number(text, gaps) if text.startswith(PLURAL_MARK) else text).format(**gaps)

    def title_of(self, game_name: str) -> str:
        return self.say(_TITLE % game_name)

    def rule_book_of(self, game_name: str) -> list[str]:
        pages: list[str] = []
        while page := self.say(_RULE_BOOK % game_name, len(pages)):
            pages.append(page)
        return pages

    def _read(self, message: str, form: int) -> str:
        english, translation = self._files.get(message.partition(".")[0]), self._translation
        for ending in self._endings:
            key = key_of(message + ending) + form
            found = (translation and translation.read(key)) or (english and english.read(key))
            if found:
                return found
        return ""


def _for_the_number(text: str, gaps: dict[str, object]) -> str:
    parts = text.split(PLURAL_MARK)
    for at in range(2, len(parts) - 1, 2):
        if parts[at] == str(gaps[parts[1]]):
            return parts[at + 1]
    return parts[-1]
