"""What the doctor concludes, and its wording for the troubles that are not the self-test's to report."""

import re
from dataclasses import dataclass

from twinplay.selftest.results import FAIL

WARNING = "warning"
FIRMWARE = "firmware"


@dataclass(frozen=True)
class Finding:
    part: str
    status: str  # one of the self-test's, or WARNING
    detail: str
    check: str = ""  # the self-test's: the wires to look at
    advice: str = ""


_FLASH_AGAIN = "Run `twinplay flash` again."
_POWER = "Try a thicker USB cable or a stronger supply, and look for a short between 5 V or 3V3 and ground."
_REPORT = "If you have not edited the firmware, run `twinplay flash` again; if it comes back, please report it."

UNFINISHED = Finding(FIRMWARE, FAIL, "a flash was cut short", advice=f"{_FLASH_AGAIN} Nothing of yours is lost.")
SILENCE = Finding(
    FIRMWARE,
    FAIL,
    "nothing came from this port",
    advice="Check that it is the console's port and that no editor or terminal has it open. Unplug the board and plug "
    "it in again. If the board's LED does not wink, run `twinplay flash`.",
)
OTHER_PROGRAM = Finding(FIRMWARE, FAIL, "the board is not running Twinplay", advice="Run `twinplay flash`.")
CUT_SHORT = Finding(
    FIRMWARE, FAIL, "the self-test began but did not finish", advice=f"The console may have restarted. {_POWER}"
)
PORT_LOST = Finding(
    "usb", FAIL, "the port went away", advice=f"If the cable was not pulled, the board reset itself. {_POWER}"
)
OTHER_RELEASE = Finding(
    FIRMWARE, FAIL, "the self-test is from another release", advice="Upgrade twinplay, then run `twinplay flash`."
)

# Python's names are the same in every language of CircuitPython; the English words serve where no name was given.
_TRACEBACK_ADVICE = (
    (r"^ValueError.*\.mpy", f"The modules were not compiled for this version of CircuitPython. {_FLASH_AGAIN}"),
    (r"^ImportError|\[Errno 2\]|No such file", f"A file is missing from the drive. {_FLASH_AGAIN}"),
    ("^MemoryError", "The board ran out of memory. Source needs more than compiled modules: flash without --source."),
    ("^(Syntax|Indentation)Error", "That file was edited or is damaged. Mend the line, or run `twinplay flash` again."),
    (r" in use|^ValueError: (GP|GPIO|A|D)\d", "Two parts are on one pin. Look at your board's file in boards/."),
    ("^KeyboardInterrupt", "Ctrl-C stopped it. Unplug the board and plug it in again."),
)
_SAFE_MODE_ADVICE = (
    ("BROWNOUT|Power dipped", _POWER),
    ("USER|You pressed", "Unplug the board and plug it in again, without touching its buttons."),
    ("NO_CIRCUITPY|CIRCUITPY drive", "See 'Erasing the drive' in docs/make/flashing.md."),
    (r"SAFE_?MODE_PY|safemode\.py", f"Unplug the board and plug it in again. {_FLASH_AGAIN}"),
)


def from_traceback(lines: list[str]) -> Finding:
    """The last line names the exception, and those before it the frames."""
    frames = [line.strip() for line in lines[:-1] if '"' in line]
    advice = next((advice for sign, advice in _TRACEBACK_ADVICE if re.search(sign, lines[-1])), _REPORT)
    return Finding(FIRMWARE, FAIL, f"crashed with {lines[-1]}" + (f" ({frames[-1]})" if frames else ""), advice=advice)


def from_safe_mode(reason: str, name: str = "") -> Finding:
    """`name` is that of a `supervisor.SafeModeReason`."""
    fallback = f"Unplug the board and plug it in again. {_REPORT}"
    advice = next((advice for sign, advice in _SAFE_MODE_ADVICE if re.search(sign, f"{name} {reason}")), fallback)
    reason = reason or name
    return Finding(FIRMWARE, FAIL, "CircuitPython is in safe mode" + (f": {reason}" if reason else ""), advice=advice)


def from_notice(notice: str) -> Finding:
    """A notice is what the firmware says by itself, after "Twinplay:"."""
    if "flashing did not finish" in notice:
        return UNFINISHED
    advice = _POWER if "brown-out" in notice else _REPORT if notice.startswith(("restarted", "stopped")) else ""
    return Finding(FIRMWARE, FAIL if notice.startswith("stopped") else WARNING, notice, advice=advice)
