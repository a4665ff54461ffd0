"""The two ways a command fails, each with its exit status."""

RP2040_UPGRADE = (
    "From release 2.0, Twinplay needs an RP2350, such as the Pico 2, which has the same pins as the Pico. To move a "
    "console, run twinplay backup DRIVE FILE on the old board, and then twinplay restore FILE DRIVE on the new one."
)


class CommandError(Exception):
    """Shown as a message on standard error, without the host's own traceback."""

    exit_status = 1


class CheckFailed(CommandError):
    """A check failed, or the consoles stalled."""


class BadInput(CommandError):
    """The message names the file, the line and the cause."""

    exit_status = 2
