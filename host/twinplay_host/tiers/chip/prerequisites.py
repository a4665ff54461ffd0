"""Finds Node and rp2350js, which is fetched into the user's cache on first use."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from twinplay_host.errors import BadInput
from twinplay_host.fetching import npm_packages

EMULATOR = Path(__file__).resolve().parent / "emulator"
OLDEST_NODE = 18


def find_node() -> str:
    remedy = f"Install Node.js {OLDEST_NODE} or later, from nodejs.org or your package manager; only --uf2 needs it."
    node = shutil.which("node")
    if not node:
        raise BadInput(f"the emulator runs on Node.js, and there is no `node` on the PATH. {remedy}")
    version = subprocess.run([node, "--version"], capture_output=True, text=True, check=False).stdout.strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        raise BadInput(f"{node} is too old for the emulator: its version is {version or 'unknown'}. {remedy}")
    return node


def find_rp2350js() -> Path:
    """The package's folder, at the version and checksum that `emulator/package-lock.json` pins."""
    remedy = "Or set TWINPLAY_RP2350JS to the folder of an installed rp2350js 2.0.1."
    if chosen := os.environ.get("TWINPLAY_RP2350JS"):
        if not (Path(chosen) / "dist" / "esm" / "rp2350.js").is_file():
            raise BadInput(f"TWINPLAY_RP2350JS is {chosen}, which is not the folder of the rp2350js package")
        return Path(chosen).resolve()
    return npm_packages(EMULATOR, "emulator", "rp2350js", remedy) / "rp2350js"
