"""What flashing does differently on Windows and macOS."""

import os
import platform
from types import SimpleNamespace

import pytest

from twinplay_host.device.flash import steps


def test_windows_is_made_to_flush_after_the_rename(tmp_path, monkeypatch):
    named_at_each_sync = []
    monkeypatch.setattr(steps, "sys", SimpleNamespace(platform="win32"))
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
