"""Folders that stand for drives, and the command run against them."""

import errno
import functools
import itertools
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from twinplay_host.device.uf2 import read_uf2
from twinplay_host.tiers.chip.rig import Rig

HELLO = b'print("Hello World!")\n'


@dataclass
class FakeDrive:
    root: Path

    def __str__(self):
        return str(self.root)

    def __truediv__(self, path):
        return self.root / path

    def put(self, path, data=b"mine"):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(data)

    def link(self, path, folder):
        try:
            (self.root / path).symlink_to(folder, target_is_directory=True)
        except (OSError, NotImplementedError):
            pytest.skip("symbolic links cannot be made here")

    def files(self):
        return {
            path.relative_to(self.root).as_posix(): path.read_bytes() for path in self.root.rglob("*") if path.is_file()
        }

    def state(self):
        """Changes if anything is written, even the same bytes or a file that is removed again."""
        entries = [self.root, *self.root.rglob("*")]
        return self.files(), {entry: (entry.lstat().st_mtime_ns, entry.lstat().st_ino) for entry in entries}

    def boot(self, version="10.2.1", board="raspberry_pi_pico2", chip="rp2350a", uid="E66138528B2C4F21"):
        banner = f"Adafruit CircuitPython {version} on 2026-05-01; Raspberry Pi Pico 2 with {chip}"
        self.put("boot_out.txt", f"{banner}\r\nBoard ID:{board}\r\nUID:{uid}\r\n".encode())


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def new_drive(tmp_path):
    """Makes a drive as CircuitPython formats it."""

    def make(name="CIRCUITPY"):
        drive = FakeDrive(tmp_path / name)
        (drive / "lib").mkdir(parents=True)
        drive.boot()
        drive.put("code.py", HELLO)
        drive.put("settings.toml", b'WIFI_PASSWORD = "secret"\n')
        return drive

    return make


@pytest.fixture
def drive(new_drive):
    return new_drive()


@pytest.fixture
def flash(command):
    return functools.partial(command, "flash")


@pytest.fixture
def refused(flash):
    """Runs the command, checks that it is refused and leaves the drive as it was, and gives the message."""

    def run(drive, *arguments):
        before = drive.state()
        outcome = flash(drive, *arguments, status=2)
        assert drive.state() == before
        return outcome.err

    return run


@pytest.fixture
def twinplay(command):
    """Runs any command, and gives all that it said."""
    return lambda *arguments, status=0: command(*arguments, status=status).said


@pytest.fixture
def rig(uf2, close_later):
    return close_later(Rig(read_uf2(uf2), "raspberry_pi_pico2"))


@pytest.fixture
def stop_at_each_write(command, monkeypatch, tmp_path):
    """Runs a command again and again from the same start, pulling the cable at each change to a folder in turn."""

    def run(folder, *arguments):
        start = shutil.copytree(folder, tmp_path / "start")
        for allowed in itertools.count():
            changes = itertools.count()

            def change(act, path, *rest, allowed=allowed, changes=changes, **options):
                is_a_change = Path(path).is_relative_to(folder) and os.path.lexists(path)
                if is_a_change and next(changes) == allowed:
                    raise OSError(errno.EIO, "Input/output error")
                return act(path, *rest, **options)

            with monkeypatch.context() as patch:
                for name in ("replace", "rename", "unlink"):
                    patch.setattr(os, name, functools.partial(change, getattr(os, name)))
                outcome = command(*arguments, status=None)
            if not outcome.status:
                assert allowed > 1
                return
            yield
            shutil.rmtree(folder)
            shutil.copytree(start, folder)

    return run


@pytest.fixture
def deck_file(save):
    def make(name, count, topic="sums"):
        rows = [f"In {topic} what is {n} plus {n * 7}?,is {n * 8},is {n * 8 + 1},is {n * 8 + 2}" for n in range(count)]
        return save("\n".join(["Question,Correct answer,Wrong 1,Wrong 2", *rows]), name)

    return make
