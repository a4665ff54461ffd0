"""Turns a backup into what a drive is to be given."""

import re
import secrets
from pathlib import Path

from twinplay.store.spare import FILE_NAME as SPARE
from twinplay.store.spare import Copy, new_file
from twinplay_host.content.games import GAMES_FOLDER
from twinplay_host.device import pin_maps
from twinplay_host.device.backup.archive import LARGEST_BYTES, Backup, unpack
from twinplay_host.device.flash.bundle import Bundle, is_pin_map, pin_map_path
from twinplay_host.device.flash.games import added_game, is_self_contained, needs_its_source
from twinplay_host.device.flash.manifest import MANIFEST
from twinplay_host.device.flash.owners_files import OwnersFiles
from twinplay_host.device.flash.settings import SETTINGS, console_in, recorded_console
from twinplay_host.errors import BadInput
from twinplay_host.files import read_at_most

_CHIP_LINE = re.compile(rb"(?m)^CHIP[ \t]*=.*?(?=\r?$)")


def read_backup(path: Path) -> Backup:
    return unpack(read_at_most(path, LARGEST_BYTES, "a backup"), str(path))


def content_of(backup: Backup, root: Path, board: str, bundle: Bundle, chosen: str | None = None) -> OwnersFiles:
    """For the drive at `root`, of that board, which is about to be given that firmware. `chosen` is from --board."""
    has_games = set(map(added_game, bundle.files)) | {
        game.name for game in (root / GAMES_FOLDER).glob("*") if is_self_contained(root, game.name)
    }
    has_games -= {""}
    files = {path: data for path, data in backup.files.items() if added_game(path) not in has_games}
    if not files.get(SETTINGS, b"").strip():
        files.pop(SETTINGS, None)  # CircuitPython makes an empty one, which says nothing of this console
    known = chosen or recorded_console(root) or (board if (root / MANIFEST).exists() else None)
    notes = _fit_settings(files, board, known) + _fit_pin_map(files, backup.board, board)
    notes += map(needs_its_source, sorted(set(map(added_game, backup.others)) - has_games - {""}))
    if others := [path for path in backup.others if not added_game(path)]:
        notes.append(f"Left in the backup's folder `other`, to copy by hand: {', '.join(others)}")
    files[SPARE] = new_file(Copy(backup.journal, 1 + secrets.randbits(31), is_restore=True), backup.family)
    return OwnersFiles(files, notes=tuple(notes))


def _fit_settings(files: dict[str, bytes], board: str, known: str | None) -> list[str]:
    """Another kind of console's would choose the wrong pins. A blank board is taken to be of the backup's kind."""
    was = console_in(files.get(SETTINGS, b""))
    was = was if was in pin_maps.CONSOLES else None
    if known:
        fits = was == (known if known in pin_maps.CONSOLES else None)
    else:
        fits = was is None or board in pin_maps.CONSOLES[was]
    if fits or SETTINGS not in files:
        return []
    files[SETTINGS + ".old"] = files.pop(SETTINGS)
    return [f"The backup is of another kind of console, so its {SETTINGS} is kept as {SETTINGS}.old."]


def _fit_pin_map(files: dict[str, bytes], old_board: str, board: str) -> list[str]:
    """The edited map that was in force stays in force, if the new board has its pins. Gives the notes."""
    old_path, path = pin_map_path(old_board), pin_map_path(board)
    if old_board == board:
        return []
    source = files.get(old_path)
    # Any other map is one that nothing was wired to, and must not come into force now.
    for other in list(filter(is_pin_map, files)):
        files[other + ".old"] = files.pop(other)
    if source is None:
        return []
    source = _CHIP_LINE.sub(b'CHIP = "rp2350"', source)
    try:
        faults = pin_maps.read(Path(path), source).faults()
    except (BadInput, TypeError):
        faults = ["it is more than a list of pins"]
    if faults:
        return [f"Your edited pin map does not suit this board ({faults[0]}), so it is kept as {old_path}.old."]
    del files[old_path + ".old"]
    files[path] = source
    return [f"Your edited pin map {old_path} becomes {path}."]
