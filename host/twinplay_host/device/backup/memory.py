"""Reads a console's memory and spare over USB, with CircuitPython's own REPL, so that any release may be running.

The spare is on the drive too, but a computer may show that as it was before the console last wrote to it.
"""

import contextlib
import re
import time
from binascii import crc32

import serial
from adafruit_board_toolkit import circuitpython_serial

from twinplay.store.spare import BLOCK_BYTES, FILE_NAME, LARGEST_FILE_BYTES
from twinplay_host.device.backup.taking import Stored
from twinplay_host.device.drives import Drive
from twinplay_host.device.port import open_port
from twinplay_host.errors import BadInput, CheckFailed

PATIENCE_S = 30.0
_PROMPT_S = 0.5

_INTERRUPT, _RAW_REPL, _FRIENDLY_REPL, _RUN = b"\x03", b"\r\x01", b"\x02", b"\x04"
_RAW_PROMPT = re.compile(rb"\r\n>\Z")  # its banner may be in any language
_PROGRAM = (
    b"import microcontroller as m,binascii as b\n"
    b"d=m.nvm[0:len(m.nvm)]\n"
    b"c=b.crc32(d)\n"
    b"print('<'+'memory',b.hexlify(m.cpu.uid).decode(),b.hexlify(d).decode(),end=' ')\n"
    b"try:\n"
    b" with open('/%s','rb') as f:\n"
    b"  for _ in range(%d):\n"
    b"   d=f.read(%d).rstrip(b'\\xff')\n"
    b"   c=b.crc32(d,c)\n"
    b"   print(b.hexlify(d).decode(),end=',')\n"
    b"except OSError:pass\n"
    b"print('',c,'>')\n"
) % (FILE_NAME.encode(), LARGEST_FILE_BYTES // BLOCK_BYTES, BLOCK_BYTES)
_ANSWER = re.compile(rb"<memory ([0-9a-f]+) ((?:[0-9a-f]{2})+) ((?:(?:[0-9a-f]{2})*,)*) (\d+) >")
_WINDOW_TITLE = re.compile(rb"\x1b\].*?\x1b\\")  # CircuitPython sends one whenever its state changes


def port_of(drive: Drive) -> str | None:
    """The USB console of the board that has this drive."""
    ports = circuitpython_serial.repl_comports() if drive.uid else []
    return next((str(port.device) for port in ports if (port.serial_number or "").upper() == drive.uid), None)


def read_over_usb(name: str, drive: Drive) -> Stored:
    """The console stops for a moment, and then starts again in its match."""
    with open_port(name) as port:
        try:
            _enter_raw_repl(port)
            port.write(_PROGRAM + _RUN)
            answer = _await(port, _ANSWER, PATIENCE_S)
        except OSError as error:  # pyserial's errors are of this kind
            raise CheckFailed(f"{name}: the console was lost ({error}). Plug it in, and try again.") from error
        finally:
            with contextlib.suppress(OSError):
                port.write(_FRIENDLY_REPL + _RUN)
                port.flush()
    memory, *blocks = map(bytes.fromhex, (answer[2] + b"," + answer[3]).decode().split(",")) if answer else [b""]
    if not answer or crc32(b"".join([memory, *blocks])) != int(answer[4]):
        raise CheckFailed(f"{name}: the console's memory did not arrive whole. Try another cable or port.")
    if drive.uid and answer[1].decode().upper() != drive.uid:
        raise BadInput(f"{name} is another board than the one whose drive is {drive.root}")
    return Stored(memory, b"".join(block.ljust(BLOCK_BYTES, b"\xff") for block in blocks), drive.uid)


def _enter_raw_repl(port: serial.Serial) -> None:
    end_s = time.monotonic() + PATIENCE_S
    while time.monotonic() < end_s:  # the console may still be starting
        port.write(_INTERRUPT)
        _await(port, _RAW_PROMPT, _PROMPT_S)
        port.write(_RAW_REPL)
        if _await(port, _RAW_PROMPT, _PROMPT_S):
            return
    raise CheckFailed(f"{port.port}: CircuitPython does not answer. Plug the board in again, and try again.")


def _await(port: serial.Serial, wanted: re.Pattern[bytes], patience_s: float) -> re.Match[bytes] | None:
    """What is wanted, once the board has said it and then paused."""
    heard, end_s = b"", time.monotonic() + patience_s
    while time.monotonic() < end_s:
        more = port.read(port.in_waiting or 1)
        heard += more
        if not more and (found := wanted.search(_WINDOW_TITLE.sub(b"", heard))):
            return found
    return None
