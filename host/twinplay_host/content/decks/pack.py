"""Writes the deck file that `twinplay.content.deck` reads."""

import struct
from binascii import crc32
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate, chain, pairwise

from twinplay.content import deck as layout
from twinplay.content.deck import Question
from twinplay_host.errors import BadInput

MOST_TOPICS = 255
_SEAL_BYTES = 4
_LEVELS = len(layout.DIFFICULTIES)


def pack_deck(name: str, questions: Sequence[Question], deflate: Callable[[bytes], bytes] | None = None) -> bytes:
    """With `deflate` it takes little over half the room, but the consoles of earlier releases cannot read it."""
    bodies = [_body(question) for question in questions]
    checksum, dealing = crc32(b"\0".join(bodies)), _dealing_records(bodies)
    contents = (_groups(bodies, dealing[0].split(b"\n")[:-1], deflate) if deflate else bodies) + dealing
    records = [_sealed(body, checksum ^ index) for index, body in enumerate(contents)]
    first = layout.HEADER_BYTES + layout.OFFSET_BYTES * (len(records) + 1)
    offsets = list(accumulate(map(len, records), initial=first))
    title, version = name.encode(), layout.VERSION if deflate else layout.PLAIN_VERSION
    header = struct.pack(layout.HEADER, layout.MAGIC, version, len(title), len(bodies), checksum, offsets[-1], title)
    return b"".join([_sealed(header, 0), struct.pack(f"<{len(offsets)}I", *offsets), *records])


def questions_that_fit(packed: bytes, room_bytes: int) -> int:
    """How many of a packed deck's questions, from the first on, make a file of at most `room_bytes`."""
    _, version, _, count, *_ = struct.unpack_from(layout.HEADER, packed)
    if version > layout.PLAIN_VERSION:  # a built-in deck, which is taken whole or not at all
        return count if len(packed) <= room_bytes else 0
    offsets = struct.unpack_from(f"<{count + 1}I", packed, layout.HEADER_BYTES)
    bodies = [packed[start : end - _SEAL_BYTES] for start, end in pairwise(offsets)]

    def size(kept: int) -> int:
        records = bodies[:kept] + (_dealing_records(bodies[:kept]) if version > 1 else [])
        each_bytes = layout.OFFSET_BYTES + _SEAL_BYTES
        return layout.HEADER_BYTES + layout.OFFSET_BYTES + sum(map(len, records)) + each_bytes * len(records)

    return bisect_right(range(1, count + 1), room_bytes, key=size)


def _body(question: Question) -> bytes:
    flags = question.answer | (layout.FIXED_BIT if question.fixed else 0)
    lines = [question.category or "", question.text, *question.choices]
    if question.difficulty:
        flags |= (1 + layout.DIFFICULTIES.index(question.difficulty)) << layout.DIFFICULTY_SHIFT
    if question.note:
        flags |= layout.NOTE_BIT
        lines.append(question.note)
    return bytes([flags]) + "\n".join(lines).encode()


def _category(body: bytes) -> bytes:
    return body[1:].partition(b"\n")[0]


def _groups(bodies: Sequence[bytes], topics: list[bytes], deflate: Callable[[bytes], bytes]) -> list[bytes]:
    """Each starts with its questions' topics, which can then be read without unpacking it."""
    numbers, records = {topic: number for number, topic in enumerate(topics, 1)}, []
    for start in range(0, len(bodies), layout.GROUP):
        group = bodies[start : start + layout.GROUP]
        text = layout.BETWEEN_QUESTIONS.join(group)
        if len(text) > layout.LONGEST_RECORD:
            raise BadInput(f"questions {start + 1} to {start + len(group)} are too long for a built-in deck")
        head = bytes(numbers.get(_category(body), 0) for body in group).ljust(layout.GROUP, b"\0")
        records.append(head + deflate(text))
    return records


def _dealing_records(bodies: Sequence[bytes]) -> list[bytes]:
    """The topics' names, then the pages of the table that finds the questions of each level and topic."""
    categories = list(map(_category, bodies))
    topics = _topics(categories)
    whole_deck: list[list[int]] = [[] for _ in range(_LEVELS)]
    by_topic: dict[bytes, list[list[int]]] = {topic: [[] for _ in range(_LEVELS)] for topic in topics}
    for index, (body, category) in enumerate(zip(bodies, categories, strict=True)):
        difficulty = body[0] >> layout.DIFFICULTY_SHIFT
        level = difficulty - 1 if difficulty else layout.MEDIUM
        whole_deck[level].append(index)
        if category in by_topic:
            by_topic[category][level].append(index)

    numbers = [len(topics), *_counts_and_starts(whole_deck, 0)]
    listed: list[int] = []
    for levels in by_topic.values():
        numbers += _counts_and_starts(levels, len(listed))
        listed += chain(*levels)
    numbers += chain(*whole_deck, listed)
    table, page_bytes = struct.pack(f"<{len(numbers)}H", *numbers), 2 * layout.PAGE_NUMBERS
    pages = [table[start : start + page_bytes] for start in range(0, len(table), page_bytes)]
    return [b"".join(topic + b"\n" for topic in topics), *pages]


def _counts_and_starts(levels: Sequence[Sequence[int]], start: int) -> list[int]:
    counts = list(map(len, levels))
    return [*counts, *accumulate(counts[:-1], initial=start)]


def _topics(categories: Sequence[bytes]) -> list[bytes]:
    """The largest categories, as many as one record can name, in the order of the alphabet."""
    largest = [name for name, _ in Counter(filter(None, categories)).most_common(MOST_TOPICS)]
    ends = list(accumulate(len(name) + 1 for name in largest))
    named = largest[: bisect_right(ends, layout.LONGEST_RECORD - _SEAL_BYTES)]
    return sorted(named, key=lambda name: name.decode().casefold())


def _sealed(data: bytes, seed: int) -> bytes:
    return data + struct.pack("<I", crc32(data, seed))
