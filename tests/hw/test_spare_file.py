"""The spare's file, through `hw/`, on a virtual drive that can be torn."""

import pytest

from twinplay.store.spare import FILE_BYTES, copies_in, new_file
from twinplay_host.tiers.virtual.spare import FOLDER

SAVE = "0B1**"  # a new console's first save begins its journal, and so writes its spare
IN_PIECES = [block for block in range(8, 136) if block // 4 % 2]


@pytest.fixture
def erased(bench):
    """The sectors of the drive that are erased."""
    sectors = []
    bench.table.kits["a"].flash.on_write = lambda write: write.sector >= 0 and sectors.append(write.sector)
    return sectors


def test_neither_a_save_nor_a_restart_rewrites_the_folder(bench, erased):
    bench.boot()
    bench.press(SAVE)
    assert bench.self_test()["spare"]["status"] == "ok"
    bench.ask("q")
    bench.until(lambda: bench.unit.drawn)
    assert len(erased) == len(copies_in(bench.table.spare("a"))) == 1 and FOLDER not in erased


@pytest.mark.parametrize(
    ("data", "blocks", "cause"),
    [(b"", None, "missing"), (b"mine" * 8192, None, "another file has its name"), (new_file(), IN_PIECES, "pieces")],
    ids=["missing", "somebody else's", "in pieces"],
)
def test_with_a_computer_a_spare_that_cannot_be_used_is_left_alone_and_reported(bench, erased, data, blocks, cause):
    bench.table.kits["a"].spare.put(data, blocks)
    bench.boot()
    bench.press(SAVE)
    result = bench.self_test()["spare"]
    assert result["status"] == "fail" and cause in result["detail"]
    assert erased == [] and bench.table.spare("a") == data


@pytest.mark.parametrize(("data", "blocks"), [(b"", None), (new_file(), IN_PIECES)], ids=["missing", "in pieces"])
def test_without_a_computer_the_console_makes_itself_a_spare(bench, data, blocks):
    bench.table.kits["a"].spare.put(data, blocks)
    bench.boot(has_computer=False)
    bench.press(SAVE)
    assert len(bench.table.spare("a")) == len(data) + FILE_BYTES and len(copies_in(bench.table.spare("a"))) == 1


def test_before_boot_py_has_run_a_console_on_a_computer_plays_without_writing_to_the_drive(bench, erased):
    bench.write("boot.py", "")
    bench.boot()
    bench.press(SAVE)
    assert erased == [] and "switched off and on" in bench.self_test()["spare"]["detail"]
