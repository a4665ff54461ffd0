"""Finds CircuitPython's USB consoles, and opens one."""

import contextlib
import errno
import os
import time

import serial
from adafruit_board_toolkit import circuitpython_serial

from twinplay_host.errors import BadInput

PAUSE_S = 0.1


def find_ports() -> list[str]:
    ports = sorted(port.device for port in circuitpython_serial.repl_comports())
    if not ports:
        raise BadInput(
            "no CircuitPython board is on USB. Use a cable that carries data; a new board needs CircuitPython first "
            "(see docs/make/flashing.md). You can also name the port: twinplay doctor PORT"
        )
    return ports


def open_port(name: str) -> serial.Serial:
    port = serial.Serial(baudrate=115_200, timeout=PAUSE_S, write_timeout=1, exclusive=True)
    port.port, port.dtr = name, False
    try:
        port.open()
    except (OSError, ValueError) as error:
        raise BadInput(f"{name}: {why_not_opened(error)}") from error
    # Opening throws away what has come, so DTR rises only now: that is when a board repeats its notices.
    time.sleep(PAUSE_S)
    with contextlib.suppress(OSError):  # a pseudo-terminal has no such line
        port.dtr = True
    return port


def why_not_opened(error: Exception) -> str:
    number = getattr(error, "errno", None)
    if number == errno.EACCES:
        return "permission denied. On Linux, join the port's group (dialout or uucp), then log in again"
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return "another program has this port open. Close its serial console"
    return f"cannot be opened as a serial port: {os.strerror(number) if number else error}"
