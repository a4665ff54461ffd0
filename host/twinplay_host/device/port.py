"""Finds CircuitPython's USB consoles, and holds an examination over one."""

import contextlib
import errno
import os
import time
from collections.abc import Callable

import serial
from adafruit_board_toolkit import circuitpython_serial

from twinplay_host.device.doctor.examination import LEAVE_TEST, Examination
from twinplay_host.errors import BadInput

#: Longer than a start from source, and than the self-test's wait for a key.
PATIENCE_S = 15.0
LAST_WORDS_S = 1.0  # after the console has said why it has stopped
PAUSE_S = 0.1


def find_ports() -> list[str]:
    ports = sorted(port.device for port in circuitpython_serial.repl_comports())
    if not ports:
        raise BadInput(
            "no CircuitPython board is on USB. Use a cable that carries data; a new board needs CircuitPython first "
            "(see docs/flashing.md). You can also name the port: twinplay doctor PORT"
        )
    return ports


def examine(name: str, on_news: Callable[[Examination], None], patience_s: float = PATIENCE_S) -> Examination:
    examination, port_lost = Examination(), False
    with open_port(name) as port:
        try:
            _converse(port, examination, on_news, patience_s)
        except OSError:  # pyserial's errors are of this kind
            port_lost = True
        finally:
            if examination.testing:
                with contextlib.suppress(OSError):
                    port.write(LEAVE_TEST)
    examination.conclude(port_lost)
    return examination


def _converse(
    port: serial.Serial, examination: Examination, on_news: Callable[[Examination], None], patience_s: float
) -> None:
    mark, marked_s = (0, False), time.monotonic()
    while not examination.finished:
        if data := examination.to_send():
            with contextlib.suppress(serial.SerialTimeoutException):  # a program that never reads may still talk
                port.write(data)
        if data := port.read(port.in_waiting or 1):
            examination.hear(data)
            on_news(examination)
        else:
            examination.pause()
        if mark != (examination.progress, examination.stopped):
            mark, marked_s = (examination.progress, examination.stopped), time.monotonic()
        if time.monotonic() - marked_s > (LAST_WORDS_S if examination.stopped else patience_s):
            return


def open_port(name: str) -> serial.Serial:
    port = serial.Serial(baudrate=115_200, timeout=PAUSE_S, write_timeout=1, exclusive=True)
    port.port, port.dtr = name, False
    try:
        port.open()
    except (OSError, ValueError) as error:
        raise BadInput(f"{name}: {_why_not_opened(error)}") from error
    # Opening throws away what has come, so DTR rises only now: that is when a board repeats its notices.
    time.sleep(PAUSE_S)
    with contextlib.suppress(OSError):  # a pseudo-terminal has no such line
        port.dtr = True
    return port


def _why_not_opened(error: Exception) -> str:
    number = getattr(error, "errno", None)
    if number == errno.EACCES:
        return "permission denied. On Linux, join the port's group (dialout or uucp), then log in again."
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return "another program has this port open. Close its serial console."
    return f"cannot be opened as a serial port: {os.strerror(number) if number else error}"
