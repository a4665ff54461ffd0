"""The UART to the other console."""

import busio
from microcontroller import Pin
from micropython import const

_BAUD = const(115_200)
_BUFFER_BYTES = const(1024)
_MOST_READ_BYTES = const(256)  # a backlog is taken in over several steps, so that none of them is long


class Uart:
    def __init__(self, tx: Pin, rx: Pin) -> None:
        self.tx_pin, self._rx_pin = tx, rx
        self.open()

    def open(self) -> None:
        self._uart = busio.UART(
            self.tx_pin, self._rx_pin, baudrate=_BAUD, timeout=0, receiver_buffer_size=_BUFFER_BYTES
        )

    def close(self) -> None:
        self._uart.deinit()

    def read(self) -> bytes | None:
        # Even an empty read would allocate its buffer.
        waiting = self._uart.in_waiting
        return self._uart.read(min(waiting, _MOST_READ_BYTES)) if waiting else None

    def write(self, data: bytes) -> None:
        self._uart.write(data)
