"""The changes that flashing makes to a drive, each small enough that a pulled cable leaves it done or not done."""

import contextlib
import os
import sys
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from twinplay_host.errors import CheckFailed

SCRATCH = ".twinplay-7c1e52a9.tmp"  # a name that no owner would choose, since whatever has it is removed


@dataclass(frozen=True)
class Write:
    path: str
    data: bytes

    def __str__(self) -> str:
        return f"write  {self.path}"

    def apply(self, root: Path) -> None:
        # FAT has no journal and computers reorder their writes, so a file gets its name only once its bytes are safe.
        scratch, target = root / SCRATCH, root / self.path
        scratch.unlink(missing_ok=True)
        with scratch.open("xb") as file:
            file.write(self.data)
            file.flush()
            _sync(file.fileno())
        target.parent.mkdir(parents=True, exist_ok=True)
        os.replace(scratch, target)
        if sys.platform == "win32":  # which syncs the entries that lead to a file along with the file
            with target.open("r+b") as renamed:
                _sync(renamed.fileno())
        _sync_folders(root, SCRATCH, self.path)
        if _read_from_device(target) != self.data:
            raise CheckFailed(
                f"{target} did not read back as written. Try another cable or port, and flash again. "
                "If it happens again, the drive is damaged: see 'Erasing the drive' in docs/make/flashing.md."
            )


@dataclass(frozen=True)
class Remove:
    path: str

    def __str__(self) -> str:
        return f"remove {self.path}"

    def apply(self, root: Path) -> None:
        (root / self.path).unlink(missing_ok=True)
        _sync_folders(root, self.path)
        for folder in PurePosixPath(self.path).parents[:-2]:  # a top-level folder, such as lib, stays
            with contextlib.suppress(OSError):
                (root / folder).rmdir()


@dataclass(frozen=True)
class SetAside:
    """Keeps something of the owner's under another name."""

    path: str
    new_path: str

    def __str__(self) -> str:
        return f"keep   {self.path} as {self.new_path}"

    def apply(self, root: Path) -> None:
        (root / self.path).rename(root / self.new_path)
        _sync_folders(root, self.new_path, tidy=False)


Step = Write | Remove | SetAside


def _sync_folders(root: Path, *paths: str, tidy: bool = True) -> None:
    """Remove the `._` twins that macOS gives new files and folders, and push the folders' entries to the device."""
    folders = set()
    for path in paths:
        for entry in (PurePosixPath(path), *PurePosixPath(path).parents[:-1]):
            folders.add(root / entry.parent)
            if tidy:
                (root / entry.parent / f"._{entry.name}").unlink(missing_ok=True)
    if sys.platform == "win32":  # it cannot open a folder
        return
    for folder in sorted(folders, reverse=True):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            with contextlib.suppress(OSError):  # some file systems cannot sync a folder
                _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # whose fsync stops short of the device
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _read_from_device(path: Path) -> bytes:
    """On Linux this bypasses the computer's cache. On macOS and Windows it may not."""
    with path.open("rb") as file:
        if sys.platform == "linux":
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        elif sys.platform == "darwin":
            import fcntl

            fcntl.fcntl(file.fileno(), fcntl.F_NOCACHE, 1)
        return file.read()
