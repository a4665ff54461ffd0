"""The time and memory that `twinplay deck --json` takes over very large files."""

import io
import json
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil

from twinplay_host.bench.figure import Figure, at_most
from twinplay_host.errors import CheckFailed
from twinplay_host.importer.export import TEMPLATE, spreadsheet
from twinplay_host.importer.limits import MOST_QUESTIONS

QUESTIONS = 60_000
HUGE_ROWS = 980_000
EMPTY_ROWS = 1_000_000
WHERE = "this computer"
_POLL_S = 0.01

_QUESTION = "Which of these goes best with the thing numbered N?"
_CHOICES = ("Amber N", "Beryl N", "Coral N", "Denim N")
_CELLS = "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in (_QUESTION, *_CHOICES))
_ANSWERS = "".join(f'<answer fraction="{100 * (text[0] == "B")}"><text>{text}</text></answer>' for text in _CHOICES)


def _repeated(each: str, count: int = QUESTIONS) -> str:
    return "".join(each.replace("N", str(number)) for number in range(100, 100 + count))


def _text(top: str, each: str, bottom: str = "", count: int = QUESTIONS) -> Callable[[Path], object]:
    return lambda path: path.write_text(top + _repeated(each, count) + bottom, "utf-8")


def _workbook(each: str, count: int) -> Callable[[Path], object]:
    """The template, with more rows under its examples."""

    def write(path: Path) -> None:
        template = io.BytesIO(spreadsheet(path.with_suffix(".xlsx"), TEMPLATE))
        with zipfile.ZipFile(template) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
            for name in old.namelist():
                part = old.read(name).decode()
                new.writestr(
                    name, part.replace("</sheetData>", _repeated(each, count * ("/sheet" in name)) + "</sheetData>")
                )

    return write


SHAPES = {
    "CSV with options and a key": _text("Question,A,B,C,D,Correct\n", f"{_QUESTION},{','.join(_CHOICES)},B\n"),
    "CSV with plain answers and no header": _text("", f"{_QUESTION},{_CHOICES[0]}\n"),
    "JSON Lines": _text("", json.dumps({"question": _QUESTION, "options": _CHOICES, "answer": _CHOICES[1]}) + "\n"),
    "Aiken": _text("", _QUESTION + "".join(f"\n{text[0]}. {text}" for text in _CHOICES) + "\nAnswer: B\n\n"),
    "Moodle XML": _text(
        "<quiz>",
        f'<question type="multichoice"><questiontext><text>{_QUESTION}</text></questiontext>{_ANSWERS}</question>\n',
        "</quiz>",
    ),
    "a workbook": _workbook(f"<row>{_CELLS}</row>", QUESTIONS),
}
_HUGE = _text("Question,Answer,Wrong 1,Wrong 2\n", "Which one is N?,Amber N,Beryl,Coral\n", count=HUGE_ROWS)
_STYLED = _workbook('<row r="N">' + "".join(f'<c r="{column}N" s="1"/>' for column in "ABCDEF") + "</row>", EMPTY_ROWS)


def _measured(write: Callable[[Path], object], expected: int) -> tuple[float, float]:
    """Seconds of processor time, and the most megabytes held."""
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder, "questions"), Path(folder, "result.json")
        write(source)
        command = [sys.executable, "-P", "-m", "twinplay_host", "deck", "--json", str(source)]
        seconds, most_bytes = 0.0, 0
        with result.open("wb") as output, psutil.Popen(command, stdout=output, stderr=subprocess.DEVNULL) as process:
            while process.poll() is None:
                try:
                    seconds, most_bytes = sum(process.cpu_times()[:2]), max(most_bytes, process.memory_info().rss)
                except psutil.NoSuchProcess:
                    break
                time.sleep(_POLL_S)
        if process.returncode or len(json.loads(result.read_bytes())["questions"]) < expected:
            raise CheckFailed(f"a generated file did not give its {expected:,} questions")
    return seconds, most_bytes / 1e6


def import_figures() -> Iterator[Figure]:
    for shape, write in SHAPES.items():
        seconds, megabytes = _measured(write, QUESTIONS)
        yield Figure(
            "import", f"{QUESTIONS:,} questions from {shape}, processor time", WHERE, seconds, "s", at_most(10)
        )
        yield Figure("import", f"{QUESTIONS:,} questions from {shape}, memory", WHERE, megabytes, "MB", at_most(250))
    for what, write, expected, limit_s in (
        (f"A CSV of {HUGE_ROWS:,} rows, as far as a full deck", _HUGE, MOST_QUESTIONS, 20),
        (f"A workbook with {EMPTY_ROWS:,} empty styled rows", _STYLED, 1, 10),
    ):
        seconds, megabytes = _measured(write, expected)
        yield Figure(
            "import", f"{what}, processor time", WHERE, seconds, "s", at_most(limit_s), note=f"{megabytes:.0f} MB"
        )
