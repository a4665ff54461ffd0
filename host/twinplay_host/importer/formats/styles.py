"""Turns the styles of a workbook or a document into marks that have plain names, and joins styled runs of text."""

import colorsys
import re
from collections.abc import Sequence
from dataclasses import dataclass

from twinplay_host.importer.table import UNMARKED, Cell
from twinplay_host.importer.text import lowered, raised

_HUES = {"red": 15, "orange": 40, "yellow": 68, "green": 170, "blue": 255, "purple": 335}  # where each ends, in degrees


@dataclass(frozen=True)
class TextStyle:
    marks: frozenset[str] = UNMARKED
    position: str = ""  # "superscript" or "subscript"

    def run(self, text: str) -> Cell:
        shift = {"superscript": raised, "subscript": lowered}.get(self.position)
        return Cell(shift(text) if shift else text, self.marks)


def colour_marks(colour: str) -> set[str]:
    """The name of a colour in hex, so that two greens are one mark. Black and white are no mark."""
    if not (match := re.search(r"[0-9A-Fa-f]{6}$", colour)):
        return set()
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(match[0])))
    if saturation < 0.15:
        return {"grey"} if 0.3 < lightness < 0.97 else set()
    return {next((name for name, end in _HUES.items() if hue * 360 < end), "red")}


def joined(runs: Sequence[Cell]) -> Cell:
    """One cell, with the marks that most of its text has."""
    text = "".join(run.text for run in runs)
    if len({run.marks for run in runs}) < 2:
        return Cell(text, runs[0].marks if runs else UNMARKED)
    marks = {mark for run in runs for mark in run.marks}
    usual = frozenset(mark for mark in marks if len(marked_text(runs, mark).strip()) * 2 > len(text.strip()))
    return Cell(text, usual, runs=runs)


def marked_text(runs: Sequence[Cell], mark: str) -> str:
    return "".join(run.text for run in runs if mark in run.marks)
