"""Tells an obscenity or a slur from a school word."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path

_LISTS = tomllib.loads(Path(__file__).with_name("rude.toml").read_text("utf-8"))
_SCHOOL_PHRASES = re.compile(rf"\b({_LISTS['school_phrases']})\b")
_RUDE_BEGINNING = re.compile(_LISTS["rude_beginnings"])


def is_rude(text: str) -> bool:
    """Whether a word, phrase or hint holds one as a whole word. SCUNTHORPE does not."""
    words = _SCHOOL_PHRASES.sub("", " ".join(_words(text))).split()
    phrases = {" ".join(words[start : start + count]) for start in range(len(words)) for count in (1, 2, 3)}
    return any(map(_RUDE_BEGINNING.match, words)) or not _rude_phrases().isdisjoint(phrases)


@cache
def _rude_phrases() -> set[str]:
    published = (files("better_profanity") / "profanity_wordlist.txt").read_text("utf-8").splitlines()
    rude = {" ".join(_words(line)) for line in published if re.fullmatch("[a-z -]+", line)}
    rude = rude.union(_LISTS["also_rude"].split()).difference(_LISTS["school_words"].split())
    return rude | {phrase + "s" for phrase in rude if not phrase.endswith("s")}


def _words(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())
