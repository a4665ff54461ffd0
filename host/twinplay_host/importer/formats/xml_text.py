"""Parses XML, with no entity expanded and a limit on its depth, into the same plain tree as JSON gives."""

import re
from collections.abc import Callable, Iterable, Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from twinplay_host.importer import limits
from twinplay_host.importer.findings import Refusal, Refuse
from twinplay_host.importer.formats.source import MEGABYTE, SourceFile
from twinplay_host.importer.formats.tree import XmlElement, tree_table
from twinplay_host.importer.table import SourceTable
from twinplay_host.importer.text import lowered, raised

_OPENING = re.compile(r"\s*+<(?:\?xml|!--|!DOCTYPE|(?!(?:div|p|b|span)\b)[\w:]++[^<>]*+>\s*+<)", re.IGNORECASE)
_LOOSE_AMPERSAND = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x\w+);)", re.DOTALL)
_WITHIN_THE_ROOT = 2  # open elements: the document, and its root
_FORMATTING: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(("b", "i", "u", "em", "strong", "code"), str),
    **{"sup": raised, "sub": lowered},
}


def claims(source: SourceFile) -> bool:
    return bool(_OPENING.match(source.top))


def read(source: SourceFile) -> list[SourceTable]:
    if re.search("<html|<!doctype html", source.top[:500], re.IGNORECASE):
        raise Refusal(Refuse.OTHER_PROGRAM, detail="a web page")
    return [tree_table(parse_xml(source.text), source)]


def xml_parser(
    start: Callable[[str, dict[str, str]], None], end: Callable[[str], None], text: Callable[[str], None]
) -> expat.XMLParserType:
    """`start` and `end` get a tag without its prefix."""
    depth = 0

    def opened(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > limits.DEEPEST_NESTING:
            raise Refusal(Refuse.TOO_DEEP, limit=limits.DEEPEST_NESTING)
        start(tag.rpartition(":")[2] if ":" in tag else tag, attributes)

    def closed(tag: str) -> None:
        nonlocal depth
        depth -= 1
        end(tag.rpartition(":")[2] if ":" in tag else tag)

    def declared(*_: object) -> None:
        raise Refusal(Refuse.XML_ENTITIES)

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = opened, closed, text
    parser.EntityDeclHandler = declared
    return parser


def elements_in(chunks: Iterable[bytes], *tags: str) -> Iterator[Element]:
    """Each element with one of these tags, whole; and each outside those, without its children. None is kept."""
    ready: list[Element] = []
    builder, depth, parts = TreeBuilder(), 0, 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, parts
        if not depth and tag not in tags:
            return ready.append(Element(tag, attributes))
        depth, parts = depth + 1, parts + 1
        builder.start(tag, attributes)

    def end(tag: str) -> None:
        nonlocal builder, depth, parts
        if depth:
            depth, element = depth - 1, builder.end(tag)
            if not depth:
                ready.append(element)
                builder, parts = TreeBuilder(), 0

    parser = xml_parser(start, end, lambda text: builder.data(text) if depth else None)
    for chunk in chunks:
        parser.Parse(chunk)
        if parts > limits.MOST_TREE_PARTS:
            raise Refusal(Refuse.TOO_MANY_PARTS, limit=limits.MOST_TREE_PARTS)
        yield from ready
        ready.clear()
    parser.Parse(b"", True)
    yield from ready


def parse_xml(text: str, take: Callable[[str, XmlElement], None] | None = None) -> XmlElement:
    """If there is a `take`, it gets each child of the root instead of the tree, so that a large file is not held."""
    if text.count("<") - text.count("</") > limits.MOST_TREE_PARTS:
        raise Refusal(Refuse.TOO_MANY_PARTS, limit=limits.MOST_TREE_PARTS)
    body = _LOOSE_AMPERSAND.sub(lambda match: match[1] or "&amp;", text.lstrip()) if "&" in text else text.lstrip()
    blank_lines = text.count("\n", 0, text.index("<"))
    open_elements = [XmlElement()]
    open_texts: list[list[str]] = [[]]

    def start(_: str, attributes: dict[str, str]) -> None:
        element = XmlElement(attributes)
        element.line = parser.CurrentLineNumber + blank_lines
        open_elements.append(element)
        open_texts.append([])

    def end(tag: str) -> None:
        element, own = open_elements.pop(), "".join(open_texts.pop()).strip()
        parent = open_elements[-1]
        if element and own:
            element.setdefault("text", own)
        if take and len(open_elements) == _WITHIN_THE_ROOT:
            take(tag, element)
        elif tag in _FORMATTING and "".join(open_texts[-1]).strip():  # in the middle of a sentence
            open_texts[-1].append(_FORMATTING[tag](own))
        elif isinstance(parent.get(tag), list):
            parent[tag].append(element or own)
        else:
            parent[tag] = [parent[tag], element or own] if tag in parent else element or own

    parser = xml_parser(start, end, lambda run: open_texts[-1].append(run))
    try:
        for position in range(0, len(body), MEGABYTE):
            parser.Parse(body[position : position + MEGABYTE])
        parser.Parse("", True)
    except expat.ExpatError as error:
        raise Refusal(Refuse.BAD_XML, error.lineno + blank_lines, expat.ErrorString(error.code)) from error
    return open_elements.pop()  # the parser and its handlers hold one another, and would hold the tree too
