"""The `twinplay` command. Each subcommand is the function of the same name in `commands/`.

Little is imported at the top, since a Ctrl-C that comes before `main` cannot be caught.
"""

import contextlib
import importlib
import os
import signal
import sys
from collections.abc import Iterator

from twinplay_host.errors import BadInput, CommandError

TYPE_CHECKING = False
if TYPE_CHECKING:
    import typer

COMMANDS = ("sim", "web", "run", "flash", "image", "backup", "restore", "doctor", "deck", "words", "soak", "bench")
INTERRUPTED = 130  # the exit status that shells give for Ctrl-C


def build_app(names: tuple[str, ...] = COMMANDS) -> "typer.Typer":
    from importlib import metadata

    import typer

    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

    def print_version(is_asked: bool) -> None:
        if is_asked:
            print(f"twinplay {metadata.version('twinplay')}")
            raise typer.Exit

    @app.callback(help="Hangman and Squares on two linked CircuitPython consoles.")
    def common(
        version: bool = typer.Option(
            False, "--version", callback=print_version, is_eager=True, help="Print it, and stop."
        ),
    ) -> None:
        """The options that come before a subcommand."""

    for name in names:
        app.command(name)(getattr(importlib.import_module(f"twinplay_host.commands.{name}"), name))
    return app


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    with _quiet_interrupt(), contextlib.ExitStack() as stack:
        from twinplay_host.streams import filtered_output

        is_help = not arguments or ("--help" in arguments and set(arguments) <= {*COMMANDS, "--help"})
        if not (is_help and sys.stdout):  # help repeats nothing of the user's, so it keeps its colours
            os.environ["_TYPER_FORCE_DISABLE_TERMINAL"] = "1"
            stack.enter_context(filtered_output())
        try:
            _run(arguments)
        except BrokenPipeError:
            sys.exit(1)
        except CommandError as error:
            _fail(str(error), error.exit_status)
        except OSError as error:
            prefix = f"{error.filename}: " if error.filename else ""
            _fail(f"{prefix}{error.strerror or error}", BadInput.exit_status)


def _run(arguments: list[str]) -> None:
    from twinplay_host.streams import flush_output

    for argument in arguments:
        if "\0" in argument:
            raise BadInput(f"{argument}: no name can hold a NUL character")
    # Loading only the command asked for keeps the start quick.
    asked = tuple(name for name in arguments[:1] if name in COMMANDS)
    try:
        build_app(asked or COMMANDS)(arguments, prog_name="twinplay")
    finally:
        flush_output()


def _fail(message: str, status: int) -> None:
    with contextlib.suppress(OSError):
        print(f"twinplay: {message}", file=sys.stderr)
    sys.exit(status)


@contextlib.contextmanager
def _quiet_interrupt() -> Iterator[None]:
    """A library that is interrupted while it loads may raise something else instead, so the signal itself is noted."""
    heard = []

    def interrupt(number: int, _frame: object) -> None:
        heard.append(number)
        raise KeyboardInterrupt

    before = None
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        with contextlib.suppress(ValueError):  # only the main thread hears signals
            before = signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception:
        if not heard:
            raise
        sys.exit(INTERRUPTED)
    finally:
        if before:
            signal.signal(signal.SIGINT, before)
