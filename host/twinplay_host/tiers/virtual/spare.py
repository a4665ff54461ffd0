"""The spare's file as it lies on the drive's flash: after its folder, and sharing sectors with other files."""

from collections.abc import Sequence

from twinplay.store.spare import BLOCK_BYTES, LARGEST_FILE_BYTES, new_file
from twinplay_host.tiers.virtual.flash import SECTOR_BYTES, Flash, Nvm

FOLDER = 0  # the sector that lists the drive's files
SECTOR_BLOCKS = SECTOR_BYTES // BLOCK_BYTES
_FIRST_BLOCK = SECTOR_BLOCKS + 2  # so that the file starts, and ends, in the middle of a sector
_OTHERS = bytes(range(256)) * (BLOCK_BYTES // 256)  # what each block of the folder and of the other files holds


class SpareOnFlash:
    def __init__(self, flash: Flash) -> None:
        self._flash = flash
        self.blocks: list[int] = []  # on the drive, of each of the file's; none if it is missing
        self.put(new_file())

    def put(self, data: bytes, blocks: Sequence[int] | None = None) -> None:
        """Replace the file at once, as a computer would. Without `blocks`, it lies in one piece."""
        data = data[:LARGEST_FILE_BYTES]
        self.blocks = list(blocks or range(_FIRST_BLOCK, _FIRST_BLOCK + -(-len(data) // BLOCK_BYTES)))
        drive = bytearray(_OTHERS * SECTOR_BLOCKS * (max(self.blocks, default=0) // SECTOR_BLOCKS + 1))
        for block, start in zip(self.blocks, range(0, len(data), BLOCK_BYTES), strict=True):
            piece = data[start : start + BLOCK_BYTES].ljust(BLOCK_BYTES, b"\0")
            drive[block * BLOCK_BYTES : (block + 1) * BLOCK_BYTES] = piece
        for sector in range(len(drive) // SECTOR_BYTES):
            self._flash.sectors[sector] = bytes(drive[sector * SECTOR_BYTES : (sector + 1) * SECTOR_BYTES])

    def read(self) -> bytes:
        return b"".join(map(self._block, self.blocks))

    def write(self, start: int, data: bytes, writer: Nvm) -> None:
        """Whole blocks, as CircuitPython writes them: each sector that they touch is erased, neighbours and all."""
        changed: dict[int, bytearray] = {}
        for at in range(0, len(data), BLOCK_BYTES):
            sector, index = divmod(self.blocks[(start + at) // BLOCK_BYTES], SECTOR_BLOCKS)
            image = changed.setdefault(sector, bytearray(self._flash.sectors[sector]))
            image[index * BLOCK_BYTES : (index + 1) * BLOCK_BYTES] = data[at : at + BLOCK_BYTES]
        for sector, image in changed.items():
            writer.rewrite_sector(sector, bytes(image))

    def rewrite_folder(self, writer: Nvm) -> None:
        writer.rewrite_sector(FOLDER, self._flash.sectors[FOLDER])

    @property
    def is_drive_whole(self) -> bool:
        """The folder and every other file are as they were."""
        count = SECTOR_BLOCKS * (max(self.blocks, default=0) // SECTOR_BLOCKS + 1)
        return all(self._block(block) == _OTHERS for block in set(range(count)) - set(self.blocks))

    def _block(self, block: int) -> bytes:
        sector, index = divmod(block, SECTOR_BLOCKS)
        return self._flash.sectors[sector][index * BLOCK_BYTES : (index + 1) * BLOCK_BYTES]


class OpenSpare:
    """What the core is handed where there is no `hw/`: a `twinplay.store.spare.SpareFile`."""

    def __init__(self, spare: SpareOnFlash, writer: Nvm) -> None:
        self._spare, self._writer = spare, writer

    def read(self) -> bytes:
        return self._spare.read()

    def flash_blocks(self) -> list[int]:
        return self._spare.blocks

    def overwrite(self, start: int, data: bytes) -> bool:
        self._spare.write(start, data, self._writer)
        return self.read()[start : start + len(data)] == data
