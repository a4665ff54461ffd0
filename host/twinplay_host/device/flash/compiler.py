"""Compiles modules to `.mpy` with MicroPython's compiler, in the cases where CircuitPython is known to load them."""

import ast
import functools
import subprocess
import tempfile
from importlib import metadata
from pathlib import Path

from twinplay_host.errors import BadInput

#: The release whose output equals that of CircuitPython 10.2's own compiler, but for the first byte.
MPY_CROSS_RELEASE = "1.29.0"
#: CircuitPython keeps one `.mpy` format for a whole major version.
CIRCUITPYTHON_MAJOR = 10
_MICROPYTHON_HEADER = b"M\x06"
_CIRCUITPYTHON_HEADER = b"C\x06"
_ASYNC_NODES = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)


def major_of(version: str) -> int:
    return int(version.partition(".")[0])


def why_not_compile(major_version: int) -> str | None:
    """None if modules compiled on this computer will load on that major version of CircuitPython."""
    if major_version != CIRCUITPYTHON_MAJOR:
        return f"compiled modules are known to load only on CircuitPython {CIRCUITPYTHON_MAJOR}.x"
    try:
        release = metadata.version("mpy-cross")
    except metadata.PackageNotFoundError:
        return "the compiler, mpy-cross, is not installed (it is not made for every kind of computer)"
    if release.split(".post")[0] != MPY_CROSS_RELEASE:
        return f"mpy-cross {release} is installed, and only {MPY_CROSS_RELEASE} is known to suit CircuitPython"
    try:
        if _run_compiler(b"", "empty.py").stdout.startswith(_MICROPYTHON_HEADER):
            return None
    except OSError:
        pass
    return "the compiler, mpy-cross, does not run on this computer"


@functools.cache
def compile_module(source: bytes, name: str) -> bytes | None:
    """The `.mpy` of a module, or None if it must stay source. Tracebacks will call it `name`."""
    result = _run_compiler(source, name)
    if result.returncode or not result.stdout.startswith(_MICROPYTHON_HEADER):
        complaint = ": ".join(result.stderr.decode(errors="replace").rpartition('"in.py", ')[2].strip().splitlines())
        raise BadInput(f"{name} is not Python that the board can run: {complaint}")
    if _is_async(source):  # the two compilers disagree about `await`
        return None
    return _CIRCUITPYTHON_HEADER + result.stdout[len(_MICROPYTHON_HEADER) :]


def _is_async(source: bytes) -> bool:
    if b"async" not in source and b"await" not in source:
        return False
    return any(isinstance(node, _ASYNC_NODES) for node in ast.walk(ast.parse(source)))


def _run_compiler(source: bytes, name: str) -> subprocess.CompletedProcess[bytes]:
    import mpy_cross  # absent on computers that it has no build for

    # Files, not pipes: on Windows the compiler's standard streams are in text mode, which would damage the bytecode.
    with tempfile.TemporaryDirectory(prefix="twinplay-") as folder:
        Path(folder, "in.py").write_bytes(source)
        process = mpy_cross.run("-s", name, "-o", "out.mpy", "in.py", cwd=folder, stderr=subprocess.PIPE)
        _, errors = process.communicate()
        output = Path(folder, "out.mpy").read_bytes() if process.returncode == 0 else b""
    return subprocess.CompletedProcess(name, process.returncode, output, errors)
