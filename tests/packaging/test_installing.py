"""The project installed as a user would install it, and run far from the checkout. It needs a package index."""

import json
import os
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from twinplay_host.device.flash.export import export_firmware
from twinplay_host.web.site import build_site

ROOT = Path(__file__).parents[2]
SCRIPT = "hangman\na word PLANET\nb word BANANA\na call A\nlook\n"
BOOT_OUT = (
    "Adafruit CircuitPython 10.2.1 on 2026-05-01; Raspberry Pi Pico 2 with rp2350a\nBoard ID:raspberry_pi_pico2\n"
)

pytestmark = pytest.mark.slow


def run(folder, *command, script=""):
    hidden = ("PYTHONPATH", "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(command, cwd=folder, env=environment, input=script, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def built_wheel(folder):
    run(folder, sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT)
    [wheel] = folder.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if ".dist-info/" not in name} == {"twinplay_host"}
    assert not [name for name in names if "__pycache__" in name or "node_modules" in name]
    return wheel


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_sim_run_and_flash_work_from_an_empty_environment(origin, tmp_path):
    if origin == "git" and not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    package = built_wheel(tmp_path) if origin == "wheel" else f"git+{ROOT.as_uri()}"
    run(tmp_path, programs / "python", "-m", "pip", "install", package)

    [site_packages] = (tmp_path / "env").glob("[lL]ib/**/site-packages")
    assert not {"code", "safemode", "hw", "boards", "lib"} & {path.stem for path in site_packages.iterdir()}

    twinplay = programs / "twinplay"
    for tier in (["--fast"], []):
        assert json.loads(run(tmp_path, twinplay, "run", *tier, "-", script=SCRIPT))["a"]["rack"] == "_A_A_A"
        played = run(
            tmp_path, twinplay, "run", *tier, "--game", ROOT / "examples/nim", "-", script="nim\na take A 1\nlook"
        )
        assert json.loads(played)["b"]["turn"] == ["b"]
    if sys.platform == "linux":  # elsewhere there is always a display, and a window would open
        demonstration = run(tmp_path, twinplay, "sim").lower()
        assert "hangman" in demonstration
        assert "squares" in demonstration

    if origin == "wheel" and shutil.which("npm"):
        run(tmp_path, twinplay, "web", "--export", "site")
        assert files_in(tmp_path / "site").items() >= build_site().items()

    (tmp_path / "CIRCUITPY").mkdir()
    (tmp_path / "CIRCUITPY/boot_out.txt").write_text(BOOT_OUT)
    run(tmp_path, twinplay, "flash", "CIRCUITPY")
    flashed = files_in(tmp_path / "CIRCUITPY")
    assert {"code.py", "safemode.py", "lib/neopixel.mpy", "lib/twinplay/console.mpy"} <= set(flashed)
    assert not [path for path in flashed if "__pycache__" in path]
    if origin == "wheel":  # the git URL holds only what is committed
        export_firmware(tmp_path / "checkout")
        assert set(flashed) == {"boot_out.txt", *files_in(tmp_path / "checkout")}
