"""Reports an exception in the firmware, or in a game, with its traceback."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from twinplay_host.errors import CheckFailed, CommandError


class FirmwareCrash(CheckFailed):
    """The firmware or a game raised an exception, or a watchdog ran out."""

    def __init__(self, details: str) -> None:
        super().__init__(f"the firmware or a game crashed:\n{details}")


def firmware_traceback(error: BaseException) -> str:
    """From where the host called the firmware or a game's robot. Empty if the error came from neither."""
    frames = error.__traceback__
    while frames and not frames.tb_frame.f_globals.get("__name__", "").startswith(("twinplay.", "hw.")):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip() if frames else ""


@contextmanager
def crashes_reported() -> Iterator[None]:
    try:
        yield
    except CommandError:
        raise
    except Exception as error:
        if details := firmware_traceback(error):
            raise FirmwareCrash(details) from error
        raise
