"""`--screen` changes one line of the owner's settings.toml."""

import pytest

from twinplay_host.device.flash.bundle import gather
from twinplay_host.device.flash.owners_files import OwnersFiles
from twinplay_host.device.flash.plan import make_plan
from twinplay_host.device.flash.settings import settings_with
from twinplay_host.device.flash.steps import Remove

LINE = b'TWINPLAY_SCREEN = "ili9341"'
MARK = b"\xef\xbb\xbf"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", b"@\n"),
        (b'A = "caf\xe9"', b'A = "caf\xe9"\n@\n'),
        (b"TWINPLAY_SCREEN_ROTATION = 180\r\n", b"TWINPLAY_SCREEN_ROTATION = 180\r\n@\r\n"),
        (b'A=1\r\n  TWINPLAY_SCREEN="st#7789"  # mine\r\nB=2', b"A=1\r\n  @  # mine\r\nB=2"),
        (b"TWINPLAY_SCREEN = st7789\r\nB = 2\r\n", b"@\r\nB = 2\r\n"),
        (b"TWINPLAY_SCREEN =\nB = 2\n", b"@\nB = 2\n"),
        (b"# TWINPLAY_SCREEN = 1\n", b"# TWINPLAY_SCREEN = 1\n@\n"),
        (b"A = 1\n[wifi]\nTWINPLAY_SCREEN = 1\n", b"A = 1\n@\n[wifi]\nTWINPLAY_SCREEN = 1\n"),
        (MARK, MARK + b"\n@\n"),
        (MARK + b"TWINPLAY_SCREEN = 1\n", MARK + b"\n@\n"),
    ],
)
def test_the_line_goes_where_circuitpython_reads_it_and_nothing_else_changes(tmp_path, before, after):
    (tmp_path / "settings.toml").write_bytes(before)
    assert settings_with(tmp_path, {"TWINPLAY_SCREEN": "ili9341"}) == after.replace(b"@", LINE)


def test_flashing_writes_it_once_and_a_later_flash_keeps_it(drive, flash):
    flash(drive, "--screen", "ILI9341")
    assert drive.files()["settings.toml"] == b'WIFI_PASSWORD = "secret"\n' + LINE + b"\n"
    for options in ([], ["--screen", "ili9341"]):
        assert "nothing to write" in flash(drive, *options).out


def test_the_kit_gets_both_of_its_settings(drive, flash):
    flash(drive, "--kit")
    assert drive.files()["settings.toml"].splitlines()[1:] == [LINE, b'TWINPLAY_PIXEL_ORDER = "RGB"']


def test_a_file_that_circuitpython_cannot_read_or_an_unknown_screen_is_refused(drive, refused):
    assert "st7789" in refused(drive, "--screen", "crt")
    drive.put("settings.toml", "A = 1".encode("utf-16"))
    assert "UTF-8" in refused(drive, "--screen", "st7789")


def test_the_settings_are_never_removed_to_make_room(drive):
    plan = make_plan(drive.root, gather(10).files, OwnersFiles({"settings.toml": LINE}), tight=True)
    assert Remove("settings.toml") not in plan.steps
