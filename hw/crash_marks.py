"""Counts crashes in the journal, where CircuitPython refuses the scratch register. Any other record ends a count."""

from hw.memory import open_journal
from twinplay.store.journal import CRASH_MARK


class CrashMarks:
    def __init__(self) -> None:
        self._journal = open_journal()
        self.count = self.cause = 0
        for body in self._journal.records():
            self.count, self.cause = body[1:] if body[0] == CRASH_MARK and len(body) == 3 else (0, 0)

    def save(self, count: int, cause: int) -> bool:
        """Says whether there was room."""
        journal = self._journal
        if not (journal.begun or journal.newer):
            journal.rewrite([])
        return journal.append(bytes((CRASH_MARK, count, cause)))
