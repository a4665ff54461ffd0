"""Reads `vocabulary.toml`. Words come back as `text.plain` gives them: small letters, with no accents."""

import re
import tomllib
from functools import cache
from pathlib import Path

from twinplay_host.importer.text import plain

#: Each language's lists, as they are written.
LANGUAGES: dict[str, dict[str, str]] = tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text("utf-8"))
PLURALS = frozenset(
    word for lists in LANGUAGES.values() for each in lists.values() for word in plain(each).partition("|")[2].split()
)
_WORD = re.compile(r"[^\W_]+")


@cache
def words(*names: str) -> frozenset[str]:
    """The words of these lists, in every language."""
    written = " ".join(lists.get(name, "") for lists in LANGUAGES.values() for name in names)
    return frozenset(plain(written).split()) - {"|"}


def any_of(*names: str) -> str:
    """A regular expression for any of those words, in plain text."""
    return f"(?:{'|'.join(sorted(map(re.escape, words(*names)), key=lambda word: (-len(word), word)))})"


def numbered(name: str) -> dict[str, int]:
    """For a list that counts, such as "first second third": the index of each word in its own language."""
    counting = (plain(lists.get(name, "")).split() for lists in LANGUAGES.values())
    return {word: index for each in counting for index, word in enumerate(each)}


def words_of(text: str) -> list[str]:
    return _WORD.findall(plain(text))


def mentions(text: str, *names: str) -> bool:
    return not words(*names).isdisjoint(words_of(text))
