"""Makes the files that `twinplay.content.artfile` reads: one of the shared type and pictures, and one for each game."""

import functools
import struct
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from twinplay.content import artfile
from twinplay.ui.render.cache import MOST_GLYPH_PIXELS
from twinplay.ui.render.colours import shades
from twinplay.ui.render.pictures import SIZES, TILE
from twinplay.ui.render.type import LATIN_CODES, SIZE_SHIFT, Style
from twinplay_host.content.art import drawings, glyphs
from twinplay_host.content.art.catalogue import ASCII, NAME, Catalogue, PictureEntry, read_catalogue
from twinplay_host.content.deflate import deflated
from twinplay_host.content.games import GAMES_FOLDER, AddedGame
from twinplay_host.errors import BadInput

_LARGEST_TILE = 8192  # pixels: the pad and the link wait while a tile is sent
_LARGEST_PACKED_TILE = 1500  # since it is unpacked whole. A larger one is stored plain.
_SLOTS_A_RECORD = 2

Masks = Callable[[int], dict[str, glyphs.Mask]]  # gives those of a size, by character


def build_art(root: Path, added: Iterable[AddedGame] = ()) -> dict[Path, "ArtFileBuilder"]:
    """Each art file of a checkout, by its path. Given `added` games that have art, only theirs."""
    own = {root / "content" / "art": root / "lib" / "twinplay" / "content" / "data"}
    own |= {path.parent: path.parents[1] for path in sorted((root / GAMES_FOLDER).glob(f"*/art/{NAME}"))}
    wanted = {game.source / "art": game.built for game in added} or own
    everything = read_catalogue(own | wanted)  # which also refuses a name that two of them use
    if sum(each.is_complete for each in everything.types.values()) != 1:
        raise BadInput(f'{NAME}: exactly one [[type]] must have characters = "all"')

    @functools.cache  # drawing type is slow, and a game with only pictures needs none
    def masks(size: int) -> dict[str, glyphs.Mask]:
        return glyphs.draw_type(everything.types[size], everything.signs) if size in everything.types else {}

    return {
        home / artfile.FILE_NAME: ArtFileBuilder(read_catalogue([folder]), everything, masks)
        for folder, home in wanted.items()
    }


class ArtFileBuilder:
    """The file for one catalogue. It may use the type and the fonts of `everything`."""

    def __init__(self, own: Catalogue, everything: Catalogue, masks: Masks) -> None:
        self.costs: Counter[str] = Counter()  # bytes of drive
        self._records: dict[int, bytes] = {}
        self._pixels = bytearray()
        self._offsets: dict[bytes, int] = {}
        self._add_type(own, everything, masks)
        for style, characters in own.ready.items():
            if lacking := set(characters) - set(masks(style.size)):
                raise BadInput(f"{NAME}: size {style.size} lacks {''.join(sorted(lacking))!r}, which are to be ready")
            self._add_ready(style, {character: masks(style.size)[character] for character in characters})
        fonts = list(dict.fromkeys(font for each in everything.types.values() for font in each.fonts))
        # A tile that a packed picture shares with a plain one is stored plain, so the plain ones go first.
        plain_first = sorted(own.pictures.values(), key=lambda picture: picture.packed)
        records = {picture: self._picture(picture, drawings.draw(picture, fonts)) for picture in plain_first}
        for picture in own.pictures.values():
            sizes, tiles = records[picture]
            before = self._records.pop(artfile.key_of(picture.name)) if picture.number else sizes
            self._name(picture.name, before + tiles)

    def data(self) -> bytes:
        slots = [(0, 0, 0)] * (len(self._records) * _SLOTS_A_RECORD + 1)
        body = bytearray(self._pixels)
        # Those put in first are found at the first try, so the rare characters go last.
        for key, record in sorted(self._records.items(), key=lambda item: not _is_common(item[0])):
            slot = key % len(slots) * artfile.SPREAD % len(slots)
            while slots[slot][0]:
                slot = (slot + 1) % len(slots)
            slots[slot] = (key, artfile.HEADER_BYTES + len(body), len(record))
            body += record
        body += b"".join(struct.pack("<III", *slot) for slot in slots)
        size = artfile.HEADER_BYTES + len(body)
        return struct.pack(artfile.HEADER, artfile.MAGIC, artfile.VERSION, len(slots), size) + body

    def _name(self, name: str, record: bytes) -> None:
        if artfile.key_of(name) in self._records:
            raise BadInput(f"{NAME}: {name!r} happens to share a key with another name: rename it")
        self._records[artfile.key_of(name)] = record

    def _add_type(self, own: Catalogue, everything: Catalogue, masks: Masks) -> None:
        complete = next(each for each in everything.types.values() if each.is_complete)
        if complete.size in own.types:
            self._name("all characters", complete.characters.encode())
            self._name("card corners", glyphs.corners())
        for size, type_ in own.types.items():
            known = masks(complete.size) | masks(size)
            if max(map(len, known.values())) * size > MOST_GLYPH_PIXELS:
                raise BadInput(f"size {size} is too tall for the widest characters of size {complete.size}")
            widths = [len(known.get(chr(code), known["?"])) for code in range(LATIN_CODES)]
            facts = [type_.baseline, set(ASCII) <= set(masks(size)), complete.size]
            has = np.packbits([chr(code) in masks(size) for code in range(LATIN_CODES)], bitorder="little")
            self._name(f"size {size}", bytes(widths + facts) + has.tobytes())
            for character, mask in masks(size).items():
                record = self._records[size << SIZE_SHIFT | ord(character)] = glyphs.record(mask)
                self.costs[f"masks of size {size}"] += len(record)

    def _add_ready(self, style: Style, masks: dict[str, glyphs.Mask]) -> None:
        words, pixels, starts = np.array(shades(style.ink, style.paper), "<u2"), b"", [0]
        for character in ASCII:
            if character in masks:
                pixels += words[masks[character].ravel()].tobytes()
            starts.append(len(pixels))
        offset = self._store(pixels, f"ready, size {style.size}, #{style.ink:06x} on #{style.paper:06x}")
        record = struct.pack(f"<{len(starts)}I", *(offset + start for start in starts))
        self._name(f"ready {style.size} {style.ink:x} {style.paper:x}", record)

    def _picture(self, picture: PictureEntry, colours: NDArray[np.uint32]) -> tuple[bytes, bytes]:
        """Its sizes and its tiles, as a record has them."""
        across, down = picture.size
        strips = -(-across // (_LARGEST_TILE // down))
        tile = picture.tile or (-(-across // strips), down)
        tile_across, tile_down = (tile, tile) if isinstance(tile, int) else tile
        if not 0 < tile_across * tile_down <= _LARGEST_TILE:
            raise BadInput(f"{NAME}: a tile of {picture.name} may have at most {_LARGEST_TILE} pixels")
        tiles = b""
        for x in range(0, across, tile_across):
            for y in range(0, down, tile_down):
                tiles += self._tile(colours[x : x + tile_across, y : y + tile_down], picture)
        return struct.pack(SIZES, across, down, tile_across, tile_down), tiles

    def _tile(self, colours: NDArray[np.uint32], picture: PictureEntry) -> bytes:
        if colours.min() == colours.max():
            return struct.pack(TILE, colours.min(), 0)
        data = _pixels(colours)
        if picture.packed and data not in self._offsets and colours.size <= _LARGEST_PACKED_TILE:
            data = min(data, deflated(data), key=len)
        return struct.pack(TILE, self._store(data, picture.name), len(data))

    def _store(self, data: bytes, owner: str) -> int:
        """Gives its offset in the file."""
        if data not in self._offsets:
            self._offsets[data] = artfile.HEADER_BYTES + len(self._pixels)
            self._pixels += data
            self.costs[owner] += len(data)
        return self._offsets[data]


def _is_common(key: int) -> bool:
    return key >= artfile.NAMED or key % (1 << SIZE_SHIFT) < 128


def _pixels(colours: NDArray[np.uint32]) -> bytes:
    return (colours >> 8 & 0xF800 | colours >> 5 & 0x07E0 | colours >> 3 & 0x001F).astype(">u2").tobytes()
