"""Folders that stand for drives, and the command run against them."""

import os
from dataclasses import dataclass
from pathlib import Path

import pytest

from twinplay_host.cli import main

HELLO = b'print("Hello World!")\n'


@dataclass
class Outcome:
    status: int
    out: str
    err: str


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
        places = [self.root, *self.root.rglob("*")]
        return self.files(), {place: (place.lstat().st_mtime_ns, place.lstat().st_ino) for place in places}

    def boot(self, version="10.2.1", board="raspberry_pi_pico2", chip="rp2350a"):
        banner = f"Adafruit CircuitPython {version} on 2026-05-01; Raspberry Pi Pico 2 with {chip}"
        self.put("boot_out.txt", f"{banner}\r\nBoard ID:{board}\r\nUID:E66\r\n".encode())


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
def flash(capsys):
    def run(*arguments, status=0):
        with pytest.raises(SystemExit) as stop:
            main(["flash", *map(str, arguments)])
        outcome = Outcome(stop.value.code or 0, *capsys.readouterr())
        assert outcome.status == status, outcome
        return outcome

    return run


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
def deck_file(tmp_path):
    def make(name, count, topic="sums"):
        rows = [f"In {topic} what is {n} plus {n * 7}?,is {n * 8},is {n * 8 + 1},is {n * 8 + 2}" for n in range(count)]
        path = tmp_path / name
        path.write_text("\n".join(["Question,Correct answer,Wrong 1,Wrong 2", *rows]))
        return path

    return make
