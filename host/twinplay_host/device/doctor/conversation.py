"""Holds an examination over a console's serial port."""

import contextlib
import time
from collections.abc import Callable

import serial

from twinplay_host.device.doctor.examination import LEAVE_TEST, Examination
from twinplay_host.device.port import open_port

#: Longer than a start from source, and than the self-test's wait for a key.
PATIENCE_S = 15.0
AFTER_STOPPING_S = 1.0  # after the console has said why it has stopped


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
        if time.monotonic() - marked_s > (AFTER_STOPPING_S if examination.stopped else patience_s):
            return
