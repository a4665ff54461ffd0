"""Writes the word file that `twinplay.content.words` reads."""

import re
import struct
from base64 import b64decode
from binascii import crc32
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, pairwise

from twinplay.content import words as layout
from twinplay.content.words import WordList

MOST_IN_ORDER = 0x10000  # a longer list is a dictionary, not a lesson
LENGTHS = range(1, layout.LONGEST_WORD + 1)
ENTRY = re.compile(f"[A-Z '-]{{1,{layout.LONGEST_ENTRY}}}")
BOXED_WORD = re.compile(f"[A-Z]{{1,{layout.LONGEST_WORD}}}")


def pack_words(words: Iterable[str], hints: Mapping[str, str] | None = None, keeps_order: bool = False) -> bytes:
    """Each word is up to sixteen of A to Z, space, hyphen and apostrophe. `hints` is by word."""
    hints = hints or {}
    entries = list(dict.fromkeys(words))
    boxed = sorted(filter(BOXED_WORD.fullmatch, entries), key=lambda word: (len(word), word))
    by_length = [[word for word in boxed if len(word) == length] for length in LENGTHS]
    longer = sorted(set(entries).difference(boxed))
    recorded = boxed + longer if any(map(hints.get, boxed)) else longer
    order = _order_table(entries, boxed + longer) if keeps_order and len(entries) <= MOST_IN_ORDER else b""

    body = _indexed_blocks(by_length)
    records = [f"{word}\n{hints.get(word, '')}".encode() for word in recorded]
    offsets = list(accumulate(map(len, records), initial=layout.INDEX_AT + len(body)))
    body += b"".join(records) + order + struct.pack(f"<{len(offsets)}I", *offsets)
    body = struct.pack(layout.TOTALS, layout.INDEX_AT + len(body), len(entries), len(records)) + body
    version = layout.VERSION if order else layout.UNORDERED_VERSION
    header = struct.pack(layout.HEADER.removesuffix("I"), layout.MAGIC, version, *map(len, by_length))
    return header + struct.pack("<I", crc32(header + body)) + body


def words_in(word_list: WordList) -> list[str]:
    """Those that fit the boxed game."""
    words = []
    for length in LENGTHS:
        letters = word_list.read(length, 0, word_list.count(length)).decode("ascii")
        words += [letters[start : start + length] for start in range(0, len(letters), length)]
    return words


def _order_table(as_given: list[str], as_stored: list[str]) -> bytes:
    """The stored number of each entry as it was given. Empty if the two orders are the same."""
    number_of = {word: number for number, word in enumerate(as_stored)}
    return b"" if as_given == as_stored else struct.pack(f"<{len(as_given)}H", *map(number_of.get, as_given))


def _indexed_blocks(by_length: Sequence[Sequence[str]]) -> bytes:
    size = layout.BLOCK_WORDS
    blocks = [words[start : start + size] for words in by_length for start in range(0, len(words), size)]
    tails = list(map(_packed_tails, blocks))
    offsets = accumulate(map(len, tails), initial=layout.INDEX_AT + layout.INDEX_ROW_BYTES * len(blocks))
    index = [
        struct.pack(layout.INDEX_ROW, block[0].encode(), offset, len(packed))
        for block, packed, offset in zip(blocks, tails, offsets, strict=False)
    ]
    return b"".join(index + tails)


def _packed_tails(block: Sequence[str]) -> bytes:
    tails = "".join(_tail(before, word) + " " for before, word in pairwise(block)).encode()
    for code, ending in layout.ENDINGS:
        tails = tails.replace(ending, code)
    return b64decode(tails + b"/" * (-len(tails) % 4))


def _tail(before: str, word: str) -> str:
    return next(word[index:] for index, letter in enumerate(before) if letter != word[index])
