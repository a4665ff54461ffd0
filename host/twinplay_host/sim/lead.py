"""A table with one console on it, whose cable leads to a serial port of this computer."""

import os
import secrets
import socket
import uuid
import zlib
from pathlib import Path

import serial
from serial.tools.list_ports import comports

from twinplay_host.device.port import why_not_opened
from twinplay_host.errors import BadInput, CheckFailed
from twinplay_host.tiers.interface import NAMES, MakeUnit
from twinplay_host.tiers.local import LocalTable
from twinplay_host.tiers.virtual.wire import BAUD, BUFFER_BYTES

NEAR, FAR = NAMES
MOST_LATE_US = 100_000
WRITE_TIMEOUT_S = 0.1  # not 0: pyserial then spins for ever on a full port
_MADE_UP_NODE = 1 << 40  # set by `uuid.getnode` when it found no network address and drew one at random


def open_port(name: str) -> serial.Serial:
    try:
        return serial.Serial(name, BAUD, timeout=0, write_timeout=WRITE_TIMEOUT_S, exclusive=True)
    except (OSError, ValueError) as error:
        found = ", ".join(sorted(port.device for port in comports())) or "none"
        raise BadInput(f"{name}: {why_not_opened(error)}. Serial ports found: {found}") from error


def console_id(state: Path | None) -> int:
    """Two simulators must not share an id, and a console whose memory is kept must keep its own."""
    if state is None:
        return secrets.randbits(32)
    node = uuid.getnode()
    return zlib.crc32(os.fsencode(f"{socket.gethostname()} {0 if node & _MADE_UP_NODE else node} {state.resolve()}"))


class LeadTable(LocalTable):
    """The far console stays off. Its end of the virtual cable is the USB-serial lead, so the cable's switch works."""

    def __init__(
        self, make_unit: MakeUnit, drive: Path, *, seed: int, board: str, port: serial.Serial, own_id: int
    ) -> None:
        super().__init__(make_unit, drive, seed, board)
        self.kits[NEAR].console_id = own_id
        self._port = port
        self._end = self.kits[FAR].port
        self._end.power(True, self.now_us)
        self._heard_until_us = 0

    def advance(self, microseconds: int) -> None:
        super().advance(microseconds)
        try:
            self._exchange()
        except OSError as error:
            raise CheckFailed(
                f"{self._port.port}: the port has gone. Plug the lead in and start again; --state keeps a match."
            ) from error

    def _exchange(self) -> None:
        if leaving := self._end.read(self.now_us):
            try:
                self._port.write(leaving)
            except serial.SerialTimeoutException:
                self._port.reset_output_buffer()  # nobody is reading, and a wire does not wait
        arrived = self._port.read(4 * BUFFER_BYTES)
        # On a computer too slow to keep pace, lose bytes as a full buffer would, not fall ever further behind.
        if arrived and self._heard_until_us - self.now_us < MOST_LATE_US:
            self._heard_until_us = self._end.write(arrived[-BUFFER_BYTES:], self.now_us)
