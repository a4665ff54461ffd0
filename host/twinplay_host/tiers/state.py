"""`--state DIR`: each console's non-volatile memory and its spare, kept in files between runs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from twinplay.store.spare import LARGEST_FILE_BYTES
from twinplay_host.errors import BadInput
from twinplay_host.files import read_at_most, write_whole
from twinplay_host.tiers.interface import NAMES, Table
from twinplay_host.tiers.virtual.flash import SECTOR_BYTES

SPARE_SUFFIX = ".spare"


def read_memory(path: Path) -> bytes:
    """Empty if the file is."""
    image = read_at_most(path, 2 * SECTOR_BYTES, "a console's memory")
    if len(image) not in (0, SECTOR_BYTES):
        raise BadInput(f"{path}: a console's memory is {SECTOR_BYTES} bytes, and this is {len(image)}")
    return image


@contextmanager
def keep_memory(table: Table, folder: Path | None, names: tuple[str, ...] = NAMES) -> Iterator[Callable[[], None]]:
    """Load the memories of consoles that are off, and save them on the way out. Gives a function that saves now."""
    paths = {name: folder / f"{name}.nvm" for name in names} if folder else {}
    if folder and folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder}: --state needs a folder, and this is a file")
    kept: dict[Path, bytes] = {}
    for name, path in paths.items():
        # Without its memory a console is a new one, and so has no use for an old spare.
        if path.exists() and (image := read_memory(path)):
            table.load_memory(name, image)
            kept[path] = image
            if (spare := path.with_suffix(SPARE_SUFFIX)).exists():
                kept[spare] = read_at_most(spare, LARGEST_FILE_BYTES, "a console's spare")
                table.load_spare(name, kept[spare])

    def save() -> None:
        for name, path in paths.items():
            for file, data in ((path.with_suffix(SPARE_SUFFIX), table.spare(name)), (path, table.memory(name))):
                if data != kept.get(file):
                    file.parent.mkdir(parents=True, exist_ok=True)
                    write_whole(file, data)
                    kept[file] = data

    save()
    try:
        yield save
    finally:
        save()
