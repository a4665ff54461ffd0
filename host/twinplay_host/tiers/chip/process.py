"""The Node process that holds the two emulated Picos. `emulator/table.mjs` lists what can be asked of it."""

import base64
import contextlib
import json
import os
import subprocess
import tempfile
from typing import Any

from twinplay_host.errors import CheckFailed
from twinplay_host.tiers.chip.prerequisites import EMULATOR, find_node, find_rp2350js


class EmulatorProcess:
    def __init__(self, **setup: Any) -> None:
        node, library = find_node(), find_rp2350js()
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (kept until `close`)
        self._process = subprocess.Popen(
            [node, str(EMULATOR / "serve.mjs")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env={**os.environ, "TWINPLAY_RP2350JS": str(library)},
        )
        self.request("setUp", **setup)

    def request(self, request: str, **details: Any) -> Any:
        """Bytes among the details travel as base64."""
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        line = json.dumps({"request": request, **details}, default=lambda data: base64.b64encode(data).decode())
        with contextlib.suppress(OSError):  # a process that has gone gives no answer either
            requests.write(line.encode() + b"\n")
            requests.flush()
        answer = answers.readline()
        if not answer:
            status = self._process.wait()
            self._errors.seek(0)
            causes = [line for line in self._errors.read().decode(errors="replace").splitlines() if "Error" in line]
            raise CheckFailed(f"the emulator stopped: {causes[-1].strip() if causes else f'exit status {status}'}")
        return json.loads(answer)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for stream in (self._process.stdin, self._process.stdout, self._errors):
            with contextlib.suppress(OSError):
                if stream:
                    stream.close()
