"""Each console with parts of its own, on the emulated chip, from the one file that `twinplay image` makes."""

import struct

import pytest

from twinplay.ui.input.events import Touch, Typed
from twinplay_host.script.hands import next_event
from twinplay_host.tiers.chip.picos import ChipTable
from twinplay_host.tiers.interface import FREE_HEAP_BYTES

pytestmark = pytest.mark.slow

UF2_BLOCK = struct.Struct("<12xI16x256s224x")  # an address, and what goes there


def until_drawn(table):
    end_us = table.now_us + 10_000_000
    while not (table.booted("a") and table.drawn("a") and not table.report("a")["wary"]):
        assert table.now_us < end_us, table.printed("a")
        table.advance(200_000)


@pytest.mark.parametrize(
    ("board", "kind"), [("waveshare_touch_2_8", Touch), ("picocalc", Typed), ("twinplay_kit", Touch)]
)
def test_it_boots_and_takes_a_move_through_its_own_input(uf2, command, tmp_path, close_later, board, kind):
    command("image", tmp_path / "one.uf2", "--uf2", uf2, "--board", board, "--language", "en")
    table = close_later(ChipTable(uf2, tmp_path / "no drive", board=board))
    pages = {address - 0x10000000: data for address, data in UF2_BLOCK.iter_unpack((tmp_path / "one.uf2").read_bytes())}
    drive = b"".join(pages.get(offset, b"\xff" * 256) for offset in range(0x100000, max(pages) + 1, 256))
    table.emulator.request("writeFlash", name="a", offset=0x100000, data=drive)
    table.switch_on("a")
    until_drawn(table)
    table.advance(3_500_000)  # for the tune to end
    used = []
    for _ in range(4):
        table.advance(50_000)
        used.append(table.used_heap("a"))
    assert len(set(used)) < len(used), "every idle pass allocates"  # a heartbeat may

    if board == "twinplay_kit":  # whose pad is its own input
        for event in (Touch(265, 120), Touch(80, 100)):
            table.press("a", event)
            until_drawn(table)
        assert table.report("a")["game"] == "hangman"
    else:
        for keys in ("5", "A", "e#"):
            while keys:
                event, keys = next_event(keys, table.report("a"))
                assert isinstance(event, kind)
                table.press("a", event)
                until_drawn(table)
        report = table.report("a")
        assert "E" in report["rack"] or sum(report["misses"]) == 1
        assert any(table.parts("a").screen().getpixel((0, 0))) and table.parts("a").backlight
        table.type("a", "t")
        assert table.run_until_printed("a", "Ask:", 5_000_000)
        table.advance(2_000_000)
        for _ in range(3):
            table.press("a", Touch(24, 52) if kind is Touch else Typed("q"))
        assert table.run_until_printed("a", '"done"', 1_000_000)
        table.advance(4_000_000)
        assert table.report("a")["rack"] == report["rack"]
    assert table.free_heap("a") > FREE_HEAP_BYTES
    assert "Traceback" not in table.printed("a") and "Twinplay:" not in table.printed("a")
