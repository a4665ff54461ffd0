"""The record, on the drive, of the files that flashing put there.

It is JSON: `format`; `files`, with the first 16 hex digits of each file's SHA-256; `pending`, the same for a flash
under way; and `seal`, a digest of the rest. Flashing removes or overwrites only a file that it vouches for.
"""

import hashlib
import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from twinplay_host.device.flash.bundle import FOLDERS, README, SCRIPTS
from twinplay_host.device.flash.libraries import is_library
from twinplay_host.errors import BadInput

MANIFEST = "twinplay.json"
FORMAT = 1
_LARGEST_BYTES = 256 * 1024
# No leading or trailing dot, backslash, colon or tilde: each is a way to name some other file on Windows.
_PLAIN_NAME = re.compile(r"\w([\w.-]{0,98}\w)?", re.ASCII)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def is_twinplay_path(path: str) -> bool:
    return path in (*SCRIPTS, README) or path.startswith(tuple(f"{folder}/" for folder in FOLDERS))


def may_be_listed(path: str) -> bool:
    """Whatever a manifest says, only these folders can hold a file that flashing may remove."""
    parts = path.split("/")
    if len(parts) > 8 or not all(_PLAIN_NAME.fullmatch(part) for part in parts):
        return False
    return is_twinplay_path(path) or (parts[0] == "lib" and len(parts) > 1 and is_library(parts[1].split(".")[0]))


@dataclass(frozen=True)
class Manifest:
    files: dict[str, str] = field(default_factory=dict)  # the digest of each file that has been written
    pending: dict[str, str] = field(default_factory=dict)  # and of each that an unfinished flash set out to write
    damaged: bool = False

    def vouches_for(self, path: str, data: bytes) -> bool:
        return digest(data) in (self.files.get(path), self.pending.get(path))

    def encode(self) -> bytes:
        fields = {"format": FORMAT, "files": self.files, "pending": self.pending}
        seal = digest(json.dumps(fields, sort_keys=True).encode())
        return json.dumps(fields | {"seal": seal}, indent=0, sort_keys=True).encode() + b"\n"


def read_manifest(root: Path) -> Manifest:
    """A missing or damaged manifest vouches for nothing."""
    path = root / MANIFEST
    if not path.exists():
        return Manifest()
    try:
        with path.open("rb") as file:
            fields = json.loads(file.read(_LARGEST_BYTES))
        if fields["format"] > FORMAT:
            raise BadInput(
                f"{path} comes from a newer release of Twinplay. Upgrade this one, or delete that file to go back."
            )
        if fields.pop("seal") != digest(json.dumps(fields, sort_keys=True).encode()):
            return Manifest(damaged=True)
        return Manifest(_allowed_entries(fields["files"]), _allowed_entries(fields["pending"]))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, IsADirectoryError):
        return Manifest(damaged=True)


def _allowed_entries(entries: dict[str, str]) -> dict[str, str]:
    return {path: value for path, value in entries.items() if may_be_listed(path)}
