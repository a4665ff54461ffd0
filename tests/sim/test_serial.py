"""`twinplay sim --serial`, on pseudo-terminals."""

import os
import random
import select
import threading

import pytest

from twinplay_host.errors import BadInput
from twinplay_host.sim import lead
from twinplay_host.tiers.board.unit import BoardUnit


@pytest.fixture
def null_modem(open_pty):
    """The names of two serial ports that are wired to each other."""
    tty = pytest.importorskip("tty")
    (left, left_port), (right, right_port) = open_pty(), open_pty()
    for end, port in ((left, left_port), (right, right_port)):
        tty.setraw(port)
        os.set_blocking(end.fileno(), False)
    done = threading.Event()

    def carry():
        while not done.is_set():
            for end in select.select([left, right], [], [], 0.05)[0]:
                (right if end is left else left).write(end.read(4096) or b"")

    carrier = threading.Thread(target=carry)
    carrier.start()
    yield os.ttyname(left_port.fileno()), os.ttyname(right_port.fileno())
    done.set()
    carrier.join()


def test_two_processes_play_a_match_though_one_is_killed_in_the_middle(null_modem, simulate, tmp_path):
    ann = simulate("--serial", null_modem[0], "--seed", 0)
    bob = simulate("--serial", null_modem[1], "--seed", 0, "--state", tmp_path)
    ann.expect("Linked")
    ann.send("A 2 3333333 #")
    bob.expect("invited")
    bob.send("# cab #")
    ann.expect("secret word")
    ann.send("dog #")
    ann.expect("Your turn")
    ann.send("2 A #")
    bob.expect("Your turn")

    bob.kill()
    bob.wait()
    ann.expect("No link")
    bob = simulate("--serial", null_modem[1], "--state", tmp_path)
    bob.expect("Your turn")
    bob.send("1 dog #")
    bob.expect("You win the match")
    ann.expect("They win the match")

    ann.send("what?")
    assert ann.finish()[::2] == (0, "twinplay: skipped 'what?': the keys are 0-9, *, #, A-D and letters\n")


def test_a_port_that_vanishes_is_named(open_pty, simulate):
    far_end, port = open_pty()
    name = os.ttyname(port.fileno())
    simulator = simulate("--serial", name)
    simulator.expect("Hangman")
    far_end.close()
    simulator.wait(60)
    status, _, errors = simulator.finish()
    assert status == 1
    assert errors.startswith(f"twinplay: {name}: the port has gone.") and errors.count("\n") == 1


def test_a_port_in_use_is_refused(open_pty):
    name = os.ttyname(open_pty()[1].fileno())
    with lead.open_port(name), pytest.raises(BadInput, match="another program has this port open"):
        lead.open_port(name)


def test_a_port_that_nobody_reads_and_that_brings_junk_stops_nothing(open_pty, tmp_path):
    far_end, near_end = open_pty()
    with lead.open_port(os.ttyname(near_end.fileno())) as port:
        os.set_blocking(far_end.fileno(), False)
        os.set_blocking(near_end.fileno(), False)
        while near_end.write(b"x"):
            pass
        table = lead.LeadTable(BoardUnit, tmp_path, seed=0, board="raspberry_pi_pico2", port=port, own_id=7)
        junk = random.Random(0)
        table.switch_on("a")
        for _ in range(200):
            far_end.write(junk.randbytes(1000))
            table.advance(20_000)
        table.press("a", "A")
        table.advance(100_000)
        assert table.sent("a")
        assert table.report("a")["view"] == "people"
        table.close()


def test_a_console_keeps_its_id_only_with_its_memory(tmp_path):
    assert lead.console_id(tmp_path / "ann") == lead.console_id(tmp_path / "ann") != lead.console_id(tmp_path / "bob")
    assert lead.console_id(None) != lead.console_id(None)
