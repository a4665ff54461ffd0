"""What flashing does differently on Windows and macOS."""

import os
import platform
import sys
from types import SimpleNamespace

import pytest

from twinplay_host.device.flash import steps


@pytest.mark.parametrize("system", sorted({"win32", sys.platform}))
def test_each_file_is_on_the_device_before_it_is_named_and_before_the_next_is_begun(tmp_path, monkeypatch, system):
    named_at_each_sync = []
    monkeypatch.setattr(steps, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(os, "fsync", lambda _: named_at_each_sync.append(os.listdir(tmp_path)))
    steps.Write("code.py", b"pass").apply(tmp_path)
    assert named_at_each_sync == [[steps.SCRATCH], ["code.py"]]


@pytest.mark.parametrize(
    ("release", "warning"), [("14.0", "damage"), ("14.3.1", "damage"), ("14.4", "slowly"), ("15.2", ""), ("13.6", "")]
)
def test_a_macos_that_mishandles_small_drives_is_warned_of(drive, flash, monkeypatch, release, warning):
    monkeypatch.setattr(platform, "mac_ver", lambda: (release, ("", "", ""), "arm64"))
    said = flash(drive, "--dry-run").out
    assert ("macOS" in said) == bool(warning) and warning in said
