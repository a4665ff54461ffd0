"""`twinplay web`: the consoles in a browser."""

import errno
import os
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from twinplay_host.authoring.adding import added_games
from twinplay_host.commands import options
from twinplay_host.errors import BadInput
from twinplay_host.web.export import export_site
from twinplay_host.web.server import SiteServer
from twinplay_host.web.site import FRONT_PAGE, Files, build_site

USUAL_PORT = 8946  # a browser keeps matches and decks by address, so the port must be the same from day to day


def web(
    port: Annotated[
        int | None,
        typer.Option("--port", metavar="N", min=0, max=65535, help=f"Default: {USUAL_PORT}. 0 is any free port."),
    ] = None,
    export: Annotated[
        Path | None, typer.Option("--export", metavar="DIR", help="Write a static site there, and serve nothing.")
    ] = None,
    opens: Annotated[bool, typer.Option("--open/--no-open", help="Open the page in a browser.")] = True,
    games: options.Games = None,
) -> None:
    """Play in a browser, show a class, or load a quiz."""
    if export is not None and port is not None:
        raise BadInput("give either --port or --export, not both")
    with added_games(games):
        site = build_site()
    if export is not None:
        export_site(site, export)
        print(f"Wrote {export / FRONT_PAGE} and {len(site) - 1} more files. Copy the folder to any web host.")
        return
    with _listen(site, port) as server:
        print(f"Twinplay is at {server.url}\nPress Ctrl-C to stop.", flush=True)
        if opens and _has_desktop():
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()


def _listen(site: Files, port: int | None) -> SiteServer:
    try:
        return SiteServer(site, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            raise BadInput(f"port {port or USUAL_PORT}: {error.strerror}. Choose another with --port.") from error
    print(f"twinplay: port {USUAL_PORT} is in use. What was saved there will not show here.", file=sys.stderr)
    return SiteServer(site)


def _has_desktop() -> bool:
    """Without one, Python would start a text browser in this terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
