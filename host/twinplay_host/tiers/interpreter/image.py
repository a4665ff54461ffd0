"""The folder that MicroPython imports from: the core compiled as for a board, its data, and the guest."""

import atexit
import functools
import shutil
import tempfile
from pathlib import Path

from twinplay_host import FIRMWARE
from twinplay_host.content.games import GAMES_FOLDER, AddedGame, added
from twinplay_host.device.flash.bundle import compiled, files_in
from twinplay_host.device.flash.compiler import CIRCUITPYTHON_MAJOR, compile_module, why_not_compile
from twinplay_host.errors import BadInput

CORE = FIRMWARE / "lib" / "twinplay"
_GUEST = Path(__file__).with_name("guest.py")


def build_image(core: Path = CORE) -> Path:
    """Built once for each process and set of games, and removed when that process ends."""
    return _build(core, tuple(added.values()))


@functools.cache
def _build(core: Path, games: tuple[AddedGame, ...]) -> Path:
    if reason := why_not_compile(CIRCUITPYTHON_MAJOR):
        raise BadInput(f"the core cannot be run on MicroPython here: {reason}")
    files = files_in(core, "lib/twinplay")
    for game in games:
        files |= files_in(game.built, f"{GAMES_FOLDER}/{game.name}")
    files = {path.removeprefix("lib/"): data for path, data in compiled(files).items()}
    files["guest.mpy"] = compile_module(_GUEST.read_bytes(), _GUEST.name) or b""
    image = Path(tempfile.mkdtemp(prefix="twinplay-"))
    atexit.register(shutil.rmtree, image, ignore_errors=True)
    for path, data in files.items():
        (image / path).parent.mkdir(parents=True, exist_ok=True)
        (image / path).write_bytes(b"M" + data[1:] if path.endswith(".mpy") else data)  # CircuitPython's start with C
    return image
