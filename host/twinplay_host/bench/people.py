"""The family table that the benches play with: as full as a console's can be."""

import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from twinplay_host.script.player import ScriptPlayer
from twinplay_host.tiers.core import CoreUnit
from twinplay_host.tiers.local import LocalTable

#: The first few are short, since the robot types those.
PEOPLE = ("AL", "JO", "MO", "VI", "ED", *(f"{letter}ANDREW" for letter in "ABCDEFGHIJK"))


@cache
def spare_of_a_large_family() -> bytes:
    """Sixteen people, each of whom has won and lost against half of the others."""
    with tempfile.TemporaryDirectory() as drive, closing(LocalTable(CoreUnit, Path(drive))) as table:
        player = ScriptPlayer(table, Path(drive))
        player.start()
        player.play(f"hangman rounds 1 mode shared names {','.join(PEOPLE[:8])} {','.join(PEOPLE[8:])}")
        words = ("a word ELEPHANT", "b word ELEPHANT")
        for line in (*words, "a guess ELEPHANT", "rematch", *words, "a call Z", "b guess ELEPHANT", "rematch"):
            player.play(line)
        return table.spare("a")
