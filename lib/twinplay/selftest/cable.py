"""Tests the link in rounds of two seconds, against a console that is in its self-test or in a game.

A game ignores our frames, so its match is safe. To learn whether it hears us, we send it a few bytes that are no
frame: it drops them, and for the next second its hellos say that the wire is noisy.
"""

from twinplay.link.frames import FLAG, Decoder, encode
from twinplay.link.hello import HELLO, HELLO_BYTES, NOISY, PROTOCOL_VERSION, Hello
from twinplay.selftest.results import FAIL, OK, UNTESTED, Result

PROBE = b"T"  # a kind of payload that the game never uses; then the sender's id, and whether it hears anyone
PROBE_MS = 100
PROD_AT_MS = 600
ROUND_MS = 2000
DAMAGE_ALLOWED = 2  # a round can begin in mid-frame, and the other console may prod this one
SILENT = "silent"


class CableTest:
    def __init__(self, console_id: int, tx: str, rx: str) -> None:
        self._id = console_id.to_bytes(4, "big")
        self._tx, self._rx = tx, rx
        self._crossing = f"TX ({tx}) to the other console's RX, RX ({rx}) to its TX, and GND"
        self._decoder = Decoder()
        self.result = Result("link", UNTESTED, "listening")
        self.rounds = 0
        self._begin(0)

    def _begin(self, now_ms: int) -> None:
        self._began_ms = self._probe_ms = now_ms
        self._decoder.damaged = self._bytes = 0
        self._hears_self = self._hears_other = self._is_heard = False
        self._game_was_calm = self._prodded = self._other_version = False

    def step(self, now_ms: int, received: bytes | None) -> bytes:
        """Time counts from the start of the test. Returns the bytes to send."""
        if received:
            self._bytes += len(received)
            for payload in self._decoder.feed(received):
                self._take(payload)
        if now_ms - self._began_ms >= ROUND_MS:
            self.result = self._judge()
            self.rounds += 1
            self._begin(now_ms)
        if self._game_was_calm and not self._prodded and PROD_AT_MS <= now_ms - self._began_ms < 2 * PROD_AT_MS:
            self._prodded = True
            return FLAG + PROBE + FLAG
        if now_ms < self._probe_ms:
            return b""
        self._probe_ms = now_ms + PROBE_MS
        return encode(PROBE + self._id + bytes((self._hears_other,)))

    def heard_on_tx_pin(self) -> None:
        """After a silent round, the other console's bytes were found on the wrong pin."""
        self.result = Result(
            "link", FAIL, "TX and RX swapped: bytes arrive on TX", self._crossing + "; on a kit, the other jack"
        )

    def _take(self, payload: bytes) -> None:
        if payload[:5] == PROBE + self._id:
            self._hears_self = True
            return
        self._hears_other = True
        if payload[:1] == PROBE:
            self._is_heard = self._is_heard or payload[5:] == b"\1"
        elif payload[0] == HELLO:
            if len(payload) != HELLO_BYTES or payload[1] != PROTOCOL_VERSION:
                self._other_version = True
            elif not Hello(payload).flags & NOISY:
                self._game_was_calm = True
            elif self._prodded:
                self._is_heard = True

    def _judge(self) -> Result:
        if not self._bytes:
            check = f"the other console is on; TX ({self._tx}), RX ({self._rx}), GND; on a kit, try the other jack"
            return Result("link", FAIL, SILENT, check)
        if self._decoder.damaged > DAMAGE_ALLOWED or not (self._hears_self or self._hears_other):
            return Result("link", FAIL, "garbled", f"the cable's GND, and the 10k pull-up on RX ({self._rx})")
        if self._hears_self:
            return Result("link", FAIL, "looped back", f"TX ({self._tx}) must not touch this console's RX ({self._rx})")
        if self._other_version:
            return Result("link", FAIL, "another release", "flash both consoles together")
        if not self._is_heard:
            return Result("link", FAIL, "one way: it does not hear us", f"TX ({self._tx}) to the other console's RX")
        return Result("link", OK, "good")
