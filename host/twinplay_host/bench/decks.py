"""Made-up decks that strain a console: very many questions, and questions as long as the importer allows."""

import csv
import random
import string
import tempfile
from pathlib import Path

from twinplay_host.content.install import install_content
from twinplay_host.errors import CheckFailed

LONGEST_TEXT = 240
LONGEST_CHOICE = 60
CHOICES = 4


def install_deck(drive: Path, count: int, long_every: int = 1) -> None:
    """One question in `long_every` is as long as can be. No star favours their topic, so each looks its furthest."""
    rng = random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "bench.csv"
        with source.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(
                ["category", "question", "correct answer", *(f"wrong answer {number}" for number in (1, 2, 3))]
            )
            for index in range(count):
                text, choice = (24, 5) if index % long_every else (LONGEST_TEXT, LONGEST_CHOICE)
                writer.writerow(["Knots", _words(rng, text - 1) + "?", *(_words(rng, choice) for _ in range(CHOICES))])
        notes = install_content(drive, deck=source)
    if any("skip" in note.lower() for note in notes):
        raise CheckFailed(f"the benchmark's deck was not imported whole: {notes[0]}")


def is_longest(text: str, choices: list[str]) -> bool:
    return len(text) == LONGEST_TEXT and [len(choice) for choice in choices] == [LONGEST_CHOICE] * CHOICES


def _words(rng: random.Random, length: int) -> str:
    text = ""
    while len(text) < length:
        text += "".join(rng.choices(string.ascii_lowercase, k=rng.randint(3, 8))) + " "
    return (text[: length - 1] + rng.choice(string.ascii_lowercase)).capitalize()
