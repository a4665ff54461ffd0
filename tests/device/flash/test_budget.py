"""The firmware leaves room on a Pico 2's drive."""

import pytest

from twinplay_host.device.fat import drive_image
from twinplay_host.device.flash.export import export_firmware

DRIVE_BYTES = 3 << 20
FOR_THE_OWNER_BYTES = 500 << 10


@pytest.mark.parametrize("source", [False, True], ids=["compiled", "source"])
def test_a_flash_leaves_500_kib_for_the_owner(tmp_path, source):
    export_firmware(tmp_path, source=source)
    assert DRIVE_BYTES - len(drive_image(tmp_path, DRIVE_BYTES, used_only=True)) >= FOR_THE_OWNER_BYTES
