"""Reads and writes the user's own files, so that none is endless, half written or lost."""

import itertools
import os
import secrets
from pathlib import Path

from twinplay_host.errors import BadInput


def read_at_most(path: Path, most_bytes: int, what: str) -> bytes:
    with path.open("rb") as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise BadInput(f"{path}: this is too large to be {what}, which has at most {most_bytes:,} bytes")
    return data


def write_whole(path: Path, data: bytes) -> None:
    """Whenever this is stopped, the file holds what it held before, or all of `data`."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".twinplay-{secrets.token_hex(4)}.tmp")
    try:
        draft.write_bytes(data)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)


def write_keeping(path: Path, data: bytes) -> str:
    """As `write_whole`, but another file of that name is first kept. Gives a note that says where, if there was one."""
    if path.exists() and not path.is_file():
        raise BadInput(f"{path} is not an ordinary file. Give another name.")
    earlier = path.read_bytes() if path.exists() else b""
    if earlier in (b"", data):
        write_whole(path, data)
        return ""
    kept = unused_name(path.with_name(f"{path.stem}.old{path.suffix}"))
    write_whole(kept, earlier)
    write_whole(path, data)
    return f"The earlier {path.name} is kept as {kept.name}."


def unused_name(path: Path) -> Path:
    """That path, or the first that is free with 2, 3 and so on before its suffix."""
    names = (path.with_stem(f"{path.stem}{number}") for number in itertools.count(2))
    return next(name for name in itertools.chain([path], names) if not os.path.lexists(name))
