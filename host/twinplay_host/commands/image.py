"""`twinplay image`: one file that turns a new board into a console."""

from pathlib import Path
from typing import Annotated

import typer

from twinplay_host.authoring.adding import added_games
from twinplay_host.commands import options
from twinplay_host.commands.asking import deck_options
from twinplay_host.commands.flash import print_notes
from twinplay_host.device.backup.restoring import read_backup
from twinplay_host.device.flash.preflight import Request
from twinplay_host.device.flash.settings import chosen_settings
from twinplay_host.device.one_file import make_image
from twinplay_host.device.uf2 import MAGIC, read_uf2
from twinplay_host.errors import BadInput
from twinplay_host.files import write_keeping


def image(
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The UF2 file to write.")],
    uf2: Annotated[Path, typer.Option("--uf2", metavar="FILE", help="CircuitPython for your board.")],
    source: options.Source = False,
    board: Annotated[
        str | None, typer.Option("--board", metavar="NAME", help="The console, such as picocalc. FILE must suit it.")
    ] = None,
    deck: options.Deck = None,
    columns: options.Columns = "",
    as_typed: options.AsTyped = None,
    words: options.Words = None,
    solo_words: options.SoloWords = None,
    language: options.Language = "",
    screen: options.Screen = None,
    kit: options.Kit = False,
    restore: Annotated[
        Path | None, typer.Option("--restore", metavar="BACKUP", help="Include what twinplay backup saved.")
    ] = None,
    games: options.Games = None,
) -> None:
    """Join CircuitPython and a ready drive into one file, to drag onto a board."""
    circuitpython = read_uf2(uf2)
    _require_replaceable(out, uf2)
    settings = chosen_settings(screen, kit, language)
    request = Request(
        source=source,
        board=board,
        deck=deck,
        deck_options=deck_options(deck, columns, as_typed, language),
        words=words,
        solo_words=solo_words,
        settings=settings,
    )
    with added_games(games):
        made = make_image(circuitpython, request, read_backup(restore) if restore else None)
    kept = write_keeping(out, made.data)
    print(f"{out}: Twinplay and CircuitPython {circuitpython.version}, for {made.board}")
    print_notes([*made.notes, *filter(None, [kept])])
    print("Warning: it replaces the whole CIRCUITPY drive, with any decks, words, settings.toml and files of your own.")
    if restore:
        print(f"The console's match, family table and players' settings become those of {restore}.")
    else:
        print("A console's match and its players' settings are kept. To keep the drive too, use twinplay flash.")
        print("Its family table is kept only if its drive came from such a file too. If not, use --restore.")
    if board == "picocalc":
        print("Warning: take its cells out first. The Pico's own USB socket bypasses their charger.")
    print("Next: hold BOOTSEL (or BOOT) while you plug the board in, and copy this file to the drive that appears.")


def _require_replaceable(out: Path, uf2: Path) -> None:
    if not out.is_file():
        return
    if out.samefile(uf2):
        raise BadInput(f"{out} is the CircuitPython file itself. Give OUT another name.")
    with out.open("rb") as file:
        if file.read(len(MAGIC)) not in (MAGIC, b""):
            raise BadInput(f"{out} is not a UF2 file, and would be lost. Give OUT another name.")
