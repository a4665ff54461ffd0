"""Standard output and error for a command: whatever a file, its name or a board says, it is printed as text."""

import contextlib
import json
import os
import re
import sys
from collections.abc import Iterator
from typing import Any, TextIO

# Control codes but the tab and the line's end, marks that reorder a line, and the bytes of a name that is not UTF-8.
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]|\r(?!\n)")


def printable(text: str) -> str:
    """Codes are spelt out as JSON spells them, so that JSON keeps its meaning."""
    return _CONTROL_CODES.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


class _Filtered:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        shown = printable(text)
        try:
            self.stream.write(shown)
        except UnicodeEncodeError:  # a legacy code page
            self.stream.write("".join(each if each.isascii() else json.dumps(each)[1:-1] for each in shown))
        return len(text)

    def isatty(self) -> bool:
        """So that no library tries to draw through the filter."""
        return False

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def unfiltered(stream: TextIO) -> TextIO:
    """For drawing on a terminal. Any of the user's text must then go through `printable`."""
    return stream.stream if isinstance(stream, _Filtered) else stream


@contextlib.contextmanager
def filtered_output() -> Iterator[None]:
    """What is printed to a stream that was closed from the start goes nowhere."""
    with contextlib.ExitStack() as stack:
        before = sys.stdout, sys.stderr
        sys.stdout, sys.stderr = (_Filtered(each or stack.enter_context(open(os.devnull, "w"))) for each in before)
        try:
            yield
        finally:
            sys.stdout, sys.stderr = before


def flush_output() -> None:
    """Output that cannot be delivered is dropped, or the interpreter would try again as it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
