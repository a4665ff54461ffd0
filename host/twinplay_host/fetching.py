"""Fetches packages into the user's cache on first use, at the versions and checksums that a lock file pins."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from twinplay_host.errors import BadInput

FETCH_SECONDS = 300


def cache_folder() -> Path:
    if chosen := os.environ.get("TWINPLAY_CACHE"):
        return Path(chosen).resolve()
    return user_cache_path("twinplay", appauthor=False)


def npm_packages(project: Path, name: str, what: str, remedy: str = "") -> Path:
    """The folder of all that `project/package-lock.json` pins. npm refuses a package whose checksum differs."""
    pinned = hashlib.sha256((project / "package-lock.json").read_bytes()).hexdigest()[:12]
    packages = cache_folder() / f"{name}-{pinned}" / "node_modules"  # by that name, packages find one another
    if not packages.is_dir():
        npm = shutil.which("npm")
        if not npm:
            how = "It comes with Node.js, from nodejs.org or your package manager."
            raise BadInput(f"there is no `npm` on the PATH to fetch {what}. Install npm. {how} {remedy}".strip())
        cache_folder().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="fetching-", dir=cache_folder()) as scratch:
            for file in ("package.json", "package-lock.json"):
                shutil.copy(project / file, scratch)
            _fetch(what, [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], scratch, remedy)
            packages.parent.mkdir(exist_ok=True)
            try:  # one rename, so that a fetch that is cut short leaves nothing, and two at once both succeed
                Path(scratch, "node_modules").replace(packages)
            except OSError:
                if not packages.exists():
                    raise
    return packages


def _fetch(what: str, command: list[str], folder: str, remedy: str) -> None:
    print(f"twinplay: fetching {what} into {cache_folder()}, this once", file=sys.stderr)
    try:
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=FETCH_SECONDS
        )
    except subprocess.TimeoutExpired as error:
        raise BadInput(f"fetching {what} took too long. Check the network. {remedy}".strip()) from error
    if done.returncode:
        lines = done.stderr.strip().splitlines() or ["no reason given"]
        cause = next((line for line in lines if "err" in line.lower()), lines[-1])
        raise BadInput(f"could not fetch {what} ({cause.strip()}). Check the network. {remedy}".strip())
