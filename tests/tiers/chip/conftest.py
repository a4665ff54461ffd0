import pytest

from twinplay_host.device.uf2 import read_uf2
from twinplay_host.tiers.chip.rig import Rig

WAIT_FOR_USB = "import supervisor\nwhile not supervisor.runtime.serial_connected: pass\n"


@pytest.fixture
def running(uf2, tmp_path, close_later):
    """Boot a program on the named Picos, and run until it prints "ready"."""

    def run(program, names="a", seed=0):
        (tmp_path / "code.py").write_text(WAIT_FOR_USB + program)
        rig = close_later(Rig(read_uf2(uf2), "raspberry_pi_pico2", seed))
        rig.load_drive(tmp_path)
        for name in names:
            rig.switch_on(name)
        assert rig.run_until_printed(names[-1], "ready", 8_000_000), rig.printed(names[-1])
        return rig

    return run
