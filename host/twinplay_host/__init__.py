"""The tools that run on a computer. Importing this package makes the console's core importable as `twinplay`."""

import sys
from pathlib import Path

_HERE = Path(__file__).resolve().parent

#: The folder that holds `code.py`, `hw/`, `boards/` and `lib/`: a checkout's root, or data inside the installed wheel.
FIRMWARE = _HERE / "firmware" if (_HERE / "firmware").is_dir() else _HERE.parents[1]

if str(FIRMWARE / "lib") not in sys.path:
    sys.path.append(str(FIRMWARE / "lib"))
