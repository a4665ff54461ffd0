"""Writes the word file that `twinplay.content.words` reads."""

import re
import struct
from base64 import b64decode
from binascii import crc32
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, pairwise

from twinplay.content import words as layout
from twinplay.content.words import WordList

LENGTHS = range(1, layout.LONGEST_WORD + 1)
ENTRY = re.compile(f"[A-Z '-]{{1,{layout.LONGEST_ENTRY}}}")
BOXED_WORD = re.compile(f"[A-Z]{{1,{layout.LONGEST_WORD}}}")


def pack_words(words: Iterable[str], hints: Mapping[str, str] | None = None) -> bytes:
    """Each word is up to sixteen of A to Z, space, hyphen and apostrophe. `hints` is by word."""
    hints = hints or {}
    entries = set(words)
    boxed = sorted(filter(BOXED_WORD.fullmatch, entries))
    by_length = [[word for word in boxed if len(word) == length] for length in LENGTHS]
    recorded = sorted(entries.difference(boxed))
    if any(map(hints.get, boxed)):
        recorded = sorted(boxed, key=len) + recorded

    body = _indexed_blocks(by_length)
    records = [f"{word}\n{hints.get(word, '')}".encode() for word in recorded]
    places = list(accumulate(map(len, records), initial=layout.INDEX_AT + len(body)))
    body += b"".join(records) + struct.pack(f"<{len(places)}I", *places)
    body = struct.pack(layout.TOTALS, layout.INDEX_AT + len(body), len(entries), len(records)) + body
    header = struct.pack(layout.HEADER.removesuffix("I"), layout.MAGIC, layout.UNORDERED_VERSION, *map(len, by_length))
    return header + struct.pack("<I", crc32(header + body)) + body


def words_in(word_list: WordList) -> list[str]:
    """Those that fit the boxed game."""
    words = []
    for length in LENGTHS:
        letters = word_list.read(length, 0, word_list.count(length)).decode("ascii")
        words += [letters[start : start + length] for start in range(0, len(letters), length)]
    return words


def _indexed_blocks(by_length: Sequence[Sequence[str]]) -> bytes:
    size = layout.BLOCK_WORDS
    blocks = [words[start : start + size] for words in by_length for start in range(0, len(words), size)]
    tails = list(map(_packed_tails, blocks))
    places = accumulate(map(len, tails), initial=layout.INDEX_AT + layout.INDEX_ROW_BYTES * len(blocks))
    index = [
        struct.pack(layout.INDEX_ROW, block[0].encode(), place, len(packed))
        for block, packed, place in zip(blocks, tails, places, strict=False)
    ]
    return b"".join(index + tails)


def _packed_tails(block: Sequence[str]) -> bytes:
    tails = "".join(_tail(before, word) + " " for before, word in pairwise(block)).encode()
    for code, ending in layout.ENDINGS:
        tails = tails.replace(ending, code)
    return b64decode(tails + b"/" * (-len(tails) % 4))


def _tail(before: str, word: str) -> str:
    return next(word[place:] for place, letter in enumerate(before) if letter != word[place])
