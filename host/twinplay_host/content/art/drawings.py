"""Rasterises SVG drawings."""

import html
import io
import xml.etree.ElementTree as ET
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image

from twinplay_host.content.art.catalogue import PictureEntry
from twinplay_host.errors import BadInput

ET.register_namespace("", "http://www.w3.org/2000/svg")


def parse(path: Path, value: str | None = None) -> ET.Element:
    text = path.read_text(encoding="utf-8")
    try:
        return ET.fromstring(text if value is None else text.replace("{}", html.escape(value)))
    except ET.ParseError as error:
        raise BadInput(f"{path}: {error}") from error


def rasterise(root: ET.Element, size: tuple[int, int], folder: Path, fonts: Iterable[Path] = ()) -> Image.Image:
    if "viewBox" not in root.attrib:
        root.set("viewBox", f"0 0 {root.get('width', size[0])} {root.get('height', size[1])}")
    root.attrib |= {"width": str(size[0]), "height": str(size[1])}
    text = ET.tostring(root, "unicode")
    font_files = [str(font) for font in fonts] if "<text" in text else None
    png = resvg_py.svg_to_bytes(text, skip_system_fonts=True, resources_dir=str(folder), font_files=font_files)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def draw(picture: PictureEntry, fonts: Iterable[Path]) -> NDArray[np.uint32]:
    """0xRRGGBB for each pixel, column by column, with only the bits that a panel keeps."""
    root = parse(picture.file, picture.value)
    if unknown := set(picture.show) - {element.get("id") for element in root.iter()}:
        raise BadInput(f"{picture.file}: nothing has the id {min(unknown)!r}, which {picture.name} is to show")
    for element in root.iter():
        if "optional" in element.get("class", "").split() and element.get("id") not in picture.show:
            element.set("display", "none")
    if picture.view:
        root.set("viewBox", " ".join(map(str, picture.view)))
    try:
        drawing = rasterise(root, picture.size, picture.file.parent, fonts)
    except ValueError as error:
        raise BadInput(f"{picture.file}: {error}") from error
    flat = Image.alpha_composite(Image.new("RGBA", picture.size, f"#{picture.paper:06x}"), drawing)
    channels = np.asarray(flat, np.uint32)
    return ((channels[..., 0] << 16 | channels[..., 1] << 8 | channels[..., 2]).T & 0xF8FCF8).astype(np.uint32)
