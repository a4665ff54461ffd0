"""Reads a deck file, one question at a time. docs/develop/formats.md gives the layout."""

import struct
from binascii import crc32
from collections import namedtuple

from micropython import const

try:
    from zlib import decompress
except ImportError:  # a browser's MicroPython has it under another name
    from twinplay.content.inflate import decompress  # type: ignore[assignment]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

MAGIC = b"TWDK"
VERSION = 3  # in which the questions are deflated, a group to a record
PLAIN_VERSION = 2
GROUP = 12  # questions
BETWEEN_QUESTIONS = b"\xff"  # of a group. Neither UTF-8 nor a byte of flags is ever that.
_BARE_DEFLATE = const(-15)
HEADER = "<4sBBHII54s"  # magic, version, bytes of name, count, checksum, file size, name; then its CRC
HEADER_BYTES = 74
OFFSET_BYTES = 4
_CRC_BYTES = const(4)
LONGEST_RECORD = 4096
PAGE_NUMBERS = 128  # of the dealing table, in one record
_ANSWER_BITS = const(0x03)
FIXED_BIT = 0x04
NOTE_BIT = 0x08
DIFFICULTY_SHIFT = 4  # the bits from here up hold 0 for none, or 1 + the difficulty's number
DIFFICULTIES = ("easy", "medium", "hard")
MEDIUM = 1

Question = namedtuple("Question", ("text", "choices", "answer", "category", "fixed", "difficulty", "note"))


class DeckError(Exception):
    """The file is missing, damaged, or not a deck that this release reads."""


def _is_sealed(data: bytes, seed: int) -> bool:
    return bool(crc32(data[:-_CRC_BYTES], seed) == struct.unpack("<I", data[-_CRC_BYTES:])[0])


class Deck:
    """Holds the header and two pages of the dealing table. Its file stays open only within `with deck:`."""

    def __init__(self, path: str) -> None:
        self.path = path
        try:
            with open(path, "rb") as file:
                header = file.read(HEADER_BYTES)
                self._size = file.seek(0, 2)
        except OSError:
            header = b""
        if len(header) != HEADER_BYTES or not _is_sealed(header, 0):
            raise DeckError(path)
        magic, version, name_bytes, count, checksum, size, name = struct.unpack(HEADER, header[:-_CRC_BYTES])
        if magic != MAGIC or not 0 < version <= VERSION or size != self._size or not count:
            raise DeckError(path)
        self.name: str = name[:name_bytes].decode()
        self.count: int = count
        self.checksum: int = checksum
        self._seed = checksum
        self._has_table, self._is_grouped = version > 1, version > PLAIN_VERSION
        self._topics_record = (count + GROUP - 1) // GROUP if self._is_grouped else count
        self._pages: dict[int, bytes] = {}
        self._file: BinaryIO | None = None

    def __enter__(self) -> None:
        """A board takes longer to open a file than to read several records."""
        try:
            self._file = open(self.path, "rb")
        except OSError:
            raise DeckError(self.path) from None

    def __exit__(self, *_: object) -> None:
        assert self._file
        self._file.close()
        self._file = None

    def question(self, index: int) -> Question:
        if not 0 <= index < self.count:
            raise DeckError(self.path)
        if self._is_grouped:
            # CircuitPython starts its result at the size of what it is given, and is slow to enlarge it.
            packed = self._record(index // GROUP)[GROUP:]
            record = decompress(packed + packed, _BARE_DEFLATE).split(BETWEEN_QUESTIONS)[index % GROUP]
        else:
            record = self._record(index)
        flags, lines = record[0], record[1:].decode().split("\n")
        note = lines.pop() if flags & NOTE_BIT else None
        difficulty = ((None,) + DIFFICULTIES)[flags >> DIFFICULTY_SHIFT]
        fixed = bool(flags & FIXED_BIT)
        return Question(lines[1], lines[2:], flags & _ANSWER_BITS, lines[0] or None, fixed, difficulty, note)

    def category_of(self, index: int, topics: list[str]) -> str:
        """Sooner than `question` gives it, from what `topics` has given."""
        if not self._is_grouped:
            record = self._record(index)
            return record[1 : record.find(b"\n", 1)].decode()
        topic = self._record(index // GROUP)[index % GROUP]
        return topics[topic - 1] if topic else ""

    def topics(self) -> list[str]:
        """The categories that a match can keep to. Topic 1 is the first of them, and topic 0 is the whole deck."""
        return self._record(self._topics_record).decode().split("\n")[:-1] if self._has_table else []

    def count_of(self, difficulty: int, topic: int = 0) -> int:
        """A question with no difficulty counts as medium."""
        if not self._has_table:
            return self.count if difficulty == MEDIUM and not topic else 0
        return self._number(1 + 6 * topic + difficulty) if topic <= self._number(0) else 0

    def index_of(self, difficulty: int, topic: int, n: int) -> int:
        """The index of the n-th question of this difficulty and topic, from 0 and in the file's order."""
        if not 0 <= n < self.count_of(difficulty, topic):
            raise DeckError(self.path)
        if not self._has_table:
            return n
        # Each topic has three counts and three starts. Then come the list by difficulty, and the list by topic.
        first = 1 + 6 * (self._number(0) + 1) + (self.count if topic else 0)
        return self._number(first + self._number(4 + 6 * topic + difficulty) + n)

    def _number(self, position: int) -> int:
        page, position = divmod(position, PAGE_NUMBERS)
        if page not in self._pages:
            self._pages = {0: self._pages[0]} if 0 in self._pages else {}  # the first is wanted for every question
            self._pages[page] = self._record(self._topics_record + 1 + page)
        return int(struct.unpack_from("<H", self._pages[page], 2 * position)[0])

    def _record(self, index: int) -> bytes:
        file = self._file
        if not file:
            with self:
                return self._record(index)
        try:
            file.seek(HEADER_BYTES + OFFSET_BYTES * index)
            bounds = file.read(2 * OFFSET_BYTES)
            if len(bounds) == 2 * OFFSET_BYTES:
                start, end = struct.unpack("<II", bounds)
                if end <= self._size and _CRC_BYTES <= end - start <= LONGEST_RECORD:
                    file.seek(start)
                    record = file.read(end - start)
                    # The seed ties a record to its deck and its position, so a damaged index cannot serve another.
                    if len(record) == end - start and _is_sealed(record, self._seed ^ index):
                        return record[:-_CRC_BYTES]
        except OSError:
            pass
        raise DeckError(self.path)
