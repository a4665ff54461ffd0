"""The folder that MicroPython imports from: the core compiled as for a board, its data, and the guest."""

import atexit
import functools
import shutil
import tempfile
from pathlib import Path

from twinplay_host import FIRMWARE
from twinplay_host.device.flash.bundle import compiled, files_in
from twinplay_host.device.flash.compiler import CIRCUITPYTHON_MAJOR, compile_module, why_not_compile
from twinplay_host.errors import BadInput

CORE = FIRMWARE / "lib" / "twinplay"
_DRIVE_PATH = "lib/twinplay"
_GUEST = Path(__file__).with_name("guest.py")


@functools.cache
def build_image(core: Path = CORE) -> Path:
    """Built once for each process, and removed when that ends."""
    if reason := why_not_compile(CIRCUITPYTHON_MAJOR):
        raise BadInput(f"the core cannot be run on MicroPython here: {reason}")
    files = {path.removeprefix("lib/"): data for path, data in compiled(files_in(core, _DRIVE_PATH)).items()}
    files["guest.mpy"] = compile_module(_GUEST.read_bytes(), _GUEST.name) or b""
    image = Path(tempfile.mkdtemp(prefix="twinplay-"))
    atexit.register(shutil.rmtree, image, ignore_errors=True)
    for path, data in files.items():
        (image / path).parent.mkdir(parents=True, exist_ok=True)
        (image / path).write_bytes(b"M" + data[1:] if path.endswith(".mpy") else data)  # CircuitPython's start with C
    return image
