"""Builds the image of a CIRCUITPY drive from a folder: FAT12 with long names, the same bytes every time."""

import re
import struct
from pathlib import Path

from twinplay.store.spare import FILE_NAME as SPARE
from twinplay_host.errors import BadInput

SECTOR_BYTES = 512
_MOST_CLUSTERS = 4084  # any more, and it would be FAT16
_ROOT_ENTRIES = 512
_ENTRY_BYTES = 32
_FIRST_CLUSTER = 2
_MEDIA, _LAST_CLUSTER = 0xF8, 0xFFF
_LABEL = b"CIRCUITPY  "
_VOLUME, _FOLDER, _FILE, _LONG_NAME = 0x08, 0x10, 0x20, 0x0F
_LOWER_CASE = 0x18
_NEW_YEAR_2020 = 40 << 9 | 1 << 5 | 1
_LONG_PART_BYTES = 26
_FITS_SHORT_NAME = re.compile(r"([a-z0-9_-]{1,8})(?:\.([a-z0-9_-]{1,3}))?")


def drive_image(folder: Path, size: int, used_only: bool = False) -> bytes:
    """With `used_only`, the image stops where the free clusters begin. The spare is always in the same place."""
    volume = _Volume(size)
    root = _entry(_LABEL, _VOLUME) + volume.add_all(folder, 0)
    if len(root) > _ROOT_ENTRIES * _ENTRY_BYTES:
        raise BadInput("there are too many files in the top folder of the drive")
    image = _boot_sector(volume) + volume.table() + root.ljust(_ROOT_ENTRIES * _ENTRY_BYTES, b"\0") + volume.data
    return image if used_only else image.ljust(size, b"\xff")


class _Volume:
    def __init__(self, size: int) -> None:
        self.sectors = size // SECTOR_BYTES
        self.cluster_sectors = 1 << (self.sectors // _MOST_CLUSTERS).bit_length()  # as CircuitPython has
        self.table_sectors = -(-self.sectors // self.cluster_sectors * 3 // (2 * SECTOR_BYTES))
        data_sectors = self.sectors - 1 - self.table_sectors - _ROOT_ENTRIES * _ENTRY_BYTES // SECTOR_BYTES
        self._clusters, self._cluster_bytes = data_sectors // self.cluster_sectors, self.cluster_sectors * SECTOR_BYTES
        self.data = bytearray()
        self._next_clusters = [0xF00 | _MEDIA, _LAST_CLUSTER]

    def add_all(self, folder: Path, cluster: int) -> bytes:
        """Store what the folder at that cluster holds, and return its directory entries."""
        entries = b""
        for number, path in enumerate(sorted(folder.iterdir(), key=lambda path: (path.name != SPARE, path)), 1):
            if path.is_dir():
                entries += _named_entry(path.name, number, _FOLDER, self._add_folder(path, cluster), 0)
            else:
                content = path.read_bytes()
                entries += _named_entry(path.name, number, _FILE, self._add(content), len(content))
        return entries

    def _add_folder(self, folder: Path, parent: int) -> int:
        size = 2 * _ENTRY_BYTES + sum(len(_named_entry(path.name, 1, 0, 0, 0)) for path in folder.iterdir())
        cluster = self._add(bytes(size))
        dots = _entry(b".".ljust(11), _FOLDER, cluster) + _entry(b"..".ljust(11), _FOLDER, parent)
        start = (cluster - _FIRST_CLUSTER) * self._cluster_bytes
        self.data[start : start + size] = dots + self.add_all(folder, cluster)
        return cluster

    def _add(self, content: bytes) -> int:
        if not content:
            return 0
        first, count = len(self._next_clusters), -(-len(content) // self._cluster_bytes)
        if first - _FIRST_CLUSTER + count > self._clusters:
            size = f"{self.sectors * SECTOR_BYTES / (1 << 20):.2g}"
            raise BadInput(f"the firmware, decks and word lists do not fit a drive of {size} MiB. Use a shorter deck.")
        self._next_clusters += [*range(first + 1, first + count), _LAST_CLUSTER]
        self.data += content.ljust(count * self._cluster_bytes, b"\0")
        return first

    def table(self) -> bytes:
        packed = sum(cluster << 12 * index for index, cluster in enumerate(self._next_clusters))
        return packed.to_bytes(self.table_sectors * SECTOR_BYTES, "little")


def _boot_sector(volume: _Volume) -> bytes:
    layout = struct.pack("<HBHB", SECTOR_BYTES, volume.cluster_sectors, 1, 1)  # one boot sector, and one table
    layout += struct.pack("<HHBH", _ROOT_ENTRIES, volume.sectors, _MEDIA, volume.table_sectors)
    geometry = struct.pack("<HHII", 63, 255, 0, 0)
    identity = struct.pack("<BBBI11s8s", 0x80, 0, 0x29, 1, _LABEL, b"FAT12   ")
    return (b"\xeb\xfe\x90MSDOS5.0" + layout + geometry + identity).ljust(SECTOR_BYTES - 2, b"\0") + b"\x55\xaa"


def _entry(short_name: bytes, attributes: int, cluster: int = 0, size: int = 0, case: int = 0) -> bytes:
    return struct.pack("<11sBB11xHHI", short_name, attributes, case, _NEW_YEAR_2020, cluster, size)


def _named_entry(name: str, number: int, attributes: int, cluster: int, size: int) -> bytes:
    """`number` is the file's position in its folder, which makes a short name for it if it needs one."""
    if fits := _FITS_SHORT_NAME.fullmatch(name):
        return _entry(f"{fits[1]:8}{fits[2] or '':3}".upper().encode(), attributes, cluster, size, _LOWER_CASE)
    short_name = f"F~{number}".ljust(11).encode()
    checksum = 0
    for byte in short_name:
        checksum = ((checksum >> 1 | checksum << 7) + byte) & 0xFF
    text = name.encode("utf-16-le")
    count = -(-len(text) // _LONG_PART_BYTES)
    text = (text + b"\0\0").ljust(count * _LONG_PART_BYTES, b"\xff")
    entries = b""
    for index in range(count, 0, -1):
        part = text[(index - 1) * _LONG_PART_BYTES : index * _LONG_PART_BYTES]
        order = index | 0x40 if index == count else index
        entries += struct.pack("<B10sBxB12s2x4s", order, part[:10], _LONG_NAME, checksum, part[10:22], part[22:])
    return entries + _entry(short_name, attributes, cluster, size)
