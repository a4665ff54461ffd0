"""The emulated Pico 2 itself, tried with small programs on real CircuitPython."""

import re
from zlib import crc32

import pytest

pytestmark = pytest.mark.slow


def said(rig, name, word):
    return [line.strip() for line in re.findall(rf"{word} (.*)", rig.printed(name))]


def test_circuitpython_reads_every_file_of_the_drive_image(running, tmp_path):
    files = {"a.py": b"", "Café decks/A long name, in parts.deck": bytes(range(256)) * 9}
    files |= {f"lib/many/module_number_{number}.mpy": bytes([number]) * 513 for number in range(20)}
    for path, content in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    rig = running(f"""
from binascii import crc32
for path in {list(files)}:
    print("sum", crc32(open(path, "rb").read()))
print("ready")""")
    assert said(rig, "a", "sum") == [str(crc32(content)) for content in files.values()]


def test_ids_differ_and_change_on_a_wipe_and_a_seed_repeats_a_run(running):
    program = 'import microcontroller, os\nprint("id", microcontroller.cpu.uid)\nprint("luck", os.urandom(8), "ready")'
    rig, again, other = running(program, "ab"), running(program, "ab"), running(program, "a", seed=1)
    assert (rig.now_us, rig.printed("b")) == (again.now_us, again.printed("b"))
    assert said(rig, "a", "luck") != said(other, "a", "luck")
    assert said(rig, "a", "id") == said(other, "a", "id")
    rig.switch_off("a")
    rig.wipe("a")
    rig.switch_on("a")
    rig.run_until_printed("a", "ready", 8_000_000)
    assert len({*said(rig, "a", "id"), *said(rig, "b", "id")}) == 3


@pytest.mark.parametrize("operation", ["program", "erase"])
def test_a_power_cut_tears_the_write_under_way(running, operation):
    rig = running("""
import microcontroller, time
print("ready")
time.sleep(0.05)
microcontroller.nvm[0:256] = bytes(256)
microcontroller.nvm[0:1] = b"x"
""")
    rig.run(1_000_000, [f"a {operation}"], quiet_us=200 if operation == "program" else 20_000)
    rig.switch_off("a")
    page = rig.memory("a")[:256]
    if operation == "program":
        assert page.startswith(bytes(100))
        assert page.endswith(b"\xff" * 100)
    else:
        assert len(set(page)) > 50


def test_a_stalled_pio_machine_says_so_again_after_its_flag_is_cleared(running):
    rig = running("""
import array, rp2pio, time
PULL = 0x80A0
machine = rp2pio.StateMachine(array.array("H", [PULL]), frequency=1_000_000)
time.sleep(0.001)
machine.clear_txstall()
time.sleep(0.001)
print("stalled", bool(machine.txstall), "ready")""")
    assert said(rig, "a", "stalled") == ["True ready"]


def test_the_watchdog_resets_a_hung_pico_and_its_memory_is_kept(running):
    rig = running("""
import microcontroller, time, watchdog
print("start", microcontroller.cpu.reset_reason, microcontroller.nvm[0], "ready")
microcontroller.nvm[0] = 7
microcontroller.watchdog.timeout = 1
microcontroller.watchdog.mode = watchdog.WatchDogMode.RESET
time.sleep(100)
""")
    assert rig.run_until_printed("a", "ready", 5_000_000)
    starts = [line.removeprefix("microcontroller.ResetReason.") for line in said(rig, "a", "start")]
    assert starts == ["POWER_ON 255 ready", "WATCHDOG 7 ready"]


def test_the_cable_is_paced_and_can_be_pulled_looped_and_made_noisy(running):
    rig = running(
        """
import board, busio, keypad, time
uart = busio.UART(board.GP0, board.GP1, baudrate=115200, timeout=0, receiver_buffer_size=1024)
events = keypad.KeyMatrix([board.GP10], [board.GP6], interval=0.002).events
print("ready")
while True:
    event = events.get()
    if event and event.pressed:
        uart.write(b"U" * 200)
    if uart.in_waiting:
        time.sleep(0.03)
        print("got", uart.read().count(b"U"))
    time.sleep(0.002)
""",
        "ab",
    )
    arrivals_us = []
    rig.on_event = lambda _, event: event.kind == "received" and arrivals_us.append(event.us)

    def heard(send=True):
        for pico in rig.picos.values():
            pico.printed.clear()
        rig.hold_key("a", "1" if send else None)
        rig.advance(10_000)
        rig.hold_key("a", None)
        rig.advance(100_000)
        return [sum(map(int, said(rig, name, "got"))) for name in "ab"]

    assert heard() == [0, 200]
    assert arrivals_us[-1] - arrivals_us[0] == pytest.approx(199 * 10e6 / 115_200, rel=0.001)
    rig.unplug("a")
    assert heard() == [0, 0]
    rig.loop_back()
    assert heard() == [200, 0]
    rig.plug()
    rig.set_noise(0.2)
    assert 130 < heard()[1] < 185
    rig.inject("b", b"UUU")
    assert heard(send=False) == [0, 3]
    assert rig.sent("a") == b"U" * 800


def test_the_buses_reach_the_virtual_chips(running):
    rig = running("""
import board, busio, digitalio, neopixel_write, pwmio, time
busio.I2C(board.GP5, board.GP4).deinit()
i2c = busio.I2C(board.GP5, board.GP4, frequency=400000)
i2c.try_lock()
for address in (0x70, 0x71):
    for data in (b"\\x21", b"\\x81", b"\\0\\xf7\\0" + bytes(14)):
        i2c.writeto(address, data)
pin = digitalio.DigitalInOut(board.GP22)
pin.switch_to_output()
neopixel_write.neopixel_write(pin, b"\\x12\\x34\\x56")
piezo = pwmio.PWMOut(board.GP14, frequency=1000, duty_cycle=0x8000)
backlight = pwmio.PWMOut(board.GP16, frequency=25000, duty_cycle=0x4000)
print("found", i2c.scan(), "ready")
time.sleep(100)
""")
    parts = rig.parts("a")
    assert said(rig, "a", "found") == ["[112, 113, 114] ready"]
    assert (parts.rack, parts.pixels[0]) == ("A   A   ", 0x341256)
    assert parts.tone_hz == 990  # CircuitPython rounds the divider, to 37 sixteenths
    assert parts.backlight == pytest.approx(0.25, rel=0.01)
