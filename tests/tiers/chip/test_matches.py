"""Whole matches on two emulated Pico 2s, held against the simulator line by line."""

import shutil
import zlib
from contextlib import closing

import pytest

from twinplay_host import FIRMWARE
from twinplay_host.authoring.adding import added_games
from twinplay_host.bench.people import spare_of_a_large_family
from twinplay_host.script.player import ScriptPlayer
from twinplay_host.tiers.board.unit import BoardUnit
from twinplay_host.tiers.chip.picos import ChipTable
from twinplay_host.tiers.local import LocalTable

pytestmark = pytest.mark.slow

HANGMAN = """
hangman rounds 1 misses 4; a word CAT; b word DOG; look; a call O; look; b call E; look
unplug; a call Z; wait 1200; plug; wait 1000; look
in 3 a off; b call A; a on; wait 1000; look
a call D; b guess BAT; look; a call G; look
"""
SQUARES = """
squares; a pick 1; b answer right; a agree; look
b pick 2; unplug; a answer wrong; wait 1200; plug; wait 1000; b agree; look
a pick 3; b answer right; in 3 b off; a agree; b on; wait 1000; look
b pick 1; a answer right; b disagree; look; a pick 2; b answer right; a agree; look
b pick 5; a answer right; b agree; look; a pick 3; b answer wrong; a disagree; look
"""
LANGUAGES = """
a press 0 B 6 4 * *; b press 0 B 3 6 2 * *; squares; a pick 1; look; b answer right; a agree; look
hangman rounds 1 misses 4 language de names ZOË JÖRG; a word GRÖßE; b word BÄR; look; a call Ä; b call S; look
in 3 b off; a call Ü; b on; wait 1000; look; b call O; look; a guess BÄR; look
"""
QUICK_HANGMAN = "tournament next; a word OX; b word OX; a guess OX"
QUICK_SQUARES = "tournament next; a pick 1; b answer right; a agree; b pick 2; a answer wrong; b agree"
LAST_SQUARE = "a pick 3; b answer wrong; a disagree"
TOURNAMENT = f"""
tournament AL,JO,MO,VI,ED lives 1; look; {QUICK_HANGMAN}; look
a off; a on; wait 1000; {QUICK_SQUARES}; b off; b on; wait 1000; {LAST_SQUARE}; look
{QUICK_HANGMAN}; {QUICK_SQUARES}; {LAST_SQUARE}; try tournament next; look; a press # 1; look; a press * 2; look
"""
FIELDS = ("on", "linked", "up", "records", "turn", "score", "winner", "rack", "misses", "grid")


# Both tiers get the same luck, and so the same stars, questions and jokes.
SAME_LUCK = """
import sys
import random

class Luck:
    state = 1

    def randrange(self, count):
        self.state = self.state * 75 % 65537
        return self.state % count

sys.modules["random"] = Luck()
try:
    random.randrange = sys.modules["random"].randrange  # the simulator's modules are not in sys.modules
except AttributeError:
    pass
from hw.start import start
start()
"""


def at_rest(table, name):
    while not table.drawn(name) or table.moving(name) or table.report(name).get("pausing"):
        table.advance(50_000)
    return table.parts(name)


def shown(table, drive, script):
    """At each `look`, its fields, and the chips' own rack, bars and pixels."""
    with closing(table):
        player = ScriptPlayer(table, drive)
        player.start()
        lines = script.replace("\n", ";").split(";")

        def play(line):
            for name in "ab" if line.strip() == "look" else "":
                at_rest(table, name)
            return player.play(line)

        return [
            {
                name: {field: seen[name][field] for field in FIELDS}
                | {"lit": (table.parts(name).rack, table.parts(name).bars)}
                | {"screen": zlib.crc32(at_rest(table, name).screen().tobytes()), "text": table.screen_text(name)}
                for name in "ab"
            }
            for seen in map(play, lines)
            if seen
        ]


@pytest.mark.parametrize("source", [False, True], ids=["compiled", "source"])
@pytest.mark.parametrize(
    "script", [HANGMAN, SQUARES, LANGUAGES, TOURNAMENT], ids=["hangman", "squares", "languages", "tournament"]
)
def test_a_match_with_a_power_cut_and_an_unplug_has_the_simulators_pixels(uf2, tmp_path, script, source):
    (tmp_path / "code.py").write_text(SAME_LUCK)
    simulator = LocalTable(BoardUnit, tmp_path)
    ids = {name: simulator.kits[name].console_id for name in "ab"}  # a match's id, and so its stars, come from these
    simulated = shown(simulator, tmp_path, script)
    assert simulated[-1]["b"]["winner"] == "a"
    chips = ChipTable(uf2, tmp_path, source=source)
    for name, pico in chips.picos.items():
        pico.unique_id = ids[name].to_bytes(8)
    for number, (emulated, wanted) in enumerate(zip(shown(chips, tmp_path, script), simulated, strict=True)):
        for name in "ab":
            assert emulated[name] == wanted[name], f"look {number}, console {name}"


def test_source_plays_the_other_modes_too(uf2, tmp_path):
    with closing(ChipTable(uf2, tmp_path, source=True)) as table:
        player = ScriptPlayer(table, tmp_path)
        player.start()

        def play(script):
            return [player.play(line) for line in f"{script}; look".split(";")][-1]["a"]

        assert play("squares mode mc; a pick 5; b answer right; a agree")["grid"] == "....X...."
        assert play("b off; squares mode shared; a pick 1; b answer right; a agree")["grid"] == "X........"
        assert play("squares mode solo; a pick 9; a agree")["question"]
        assert play("hangman mode shared; a word CAT; b word DOG; a call Z")["misses"] == {"a": 1, "b": 0}
        assert play("hangman mode solo level hard; a word CAT; a call E")["turn"] == ["a"]
        assert "Traceback" not in table.printed("a") + table.printed("b")


def test_a_game_that_brings_many_names_can_be_played_after_the_others(uf2, tmp_path):
    """CircuitPython's table of names then grows by 13 KB, in one piece."""
    game = shutil.copytree(FIRMWARE / "examples" / "nim", tmp_path / "nim")
    with (game / "rules.py").open("a") as rules:
        for part in range(10):
            rules.write(f"def part{part}(thing): return {', '.join(f'thing.n{part}_{each}' for each in range(40))}\n")
    drive = tmp_path / "drive"
    with added_games([game]), closing(ChipTable(uf2, drive)) as table:
        player = ScriptPlayer(table, drive)
        player.start()
        script = "b off; hangman mode solo; a word CAT; a call E; squares mode solo; a pick 1; a agree; nim mode solo"
        for line in script.split(";"):
            player.play(line)
        table.raise_any_crash()
        assert table.report("a")["game"] == "nim"


def test_an_evening_of_changing_games_leaves_gaps_enough_to_save_in(uf2, tmp_path):
    """Each change unloads and loads code, and each result and full journal needs several pieces of 4 KB."""
    with closing(ChipTable(uf2, tmp_path)) as table:
        table.load_spare("a", spare_of_a_large_family())
        player = ScriptPlayer(table, tmp_path)
        player.start()
        table.switch_off("b")
        player.play("wait 1000")
        for _ in range(2):
            player.play("a press 6 3 1 2 3 4 5 # #")
            for _ in range(4):
                for line in f"{QUICK_HANGMAN}; {QUICK_SQUARES}; {LAST_SQUARE}".split(";"):
                    player.play("try " + line)
            player.play("a press # # # D # * *")
        table.raise_any_crash()
        assert sum(record["played"] for record in table.report("a")["records"].values()) >= 32 + 2 * 16


def test_asking_a_console_changes_nothing_that_it_does(uf2, tmp_path):
    with closing(ChipTable(uf2, tmp_path)) as table:
        ScriptPlayer(table, tmp_path).start()
        table.press("a", "A")

        def state():
            return table.now_us, table.memory("a"), table.sent("a"), table.printed("a"), table.used_heap("a")

        before = state()
        assert table.report("a")["view"] != "menu"
        assert 64_000 < table.free_heap("a") < 433_000
        assert state() == before
