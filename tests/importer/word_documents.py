"""Writes small Word documents, with the XML that Word itself would."""

import io
import zipfile
from xml.sax.saxutils import escape

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)
LISTS = {"numbered": "decimal", "lettered": "lowerLetter", "bulleted": "bullet"}
NUMBERING = "".join(
    f'<w:abstractNum w:abstractNumId="{n}"><w:lvl w:ilvl="0"><w:numFmt w:val="{kind}"/></w:lvl></w:abstractNum>'
    f'<w:num w:numId="{n}"><w:abstractNumId w:val="{n}"/></w:num>'
    for n, kind in enumerate(LISTS.values(), 1)
)


def word_document(blocks):
    """A block is a table, as a list of rows; or a paragraph.

    A paragraph is text, or a tuple of runs that may start with the name of a list. A run is text, (style, text) or XML.
    """
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        body = "".join(table(block) if isinstance(block, list) else paragraph(block) for block in blocks)
        archive.writestr("word/document.xml", f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>")
        archive.writestr("word/numbering.xml", f"<w:numbering {NAMESPACES}>{NUMBERING}</w:numbering>")
    return data.getvalue()


def table(rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def paragraph(runs):
    runs, properties = [runs] if isinstance(runs, str) else list(runs), ""
    if runs[0] in LISTS:
        number = list(LISTS).index(runs.pop(0)) + 1
        properties = f'<w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="{number}"/></w:numPr></w:pPr>'
    return f"<w:p>{properties}{''.join(map(run, runs))}</w:p>"


def run(written):
    style, text = ("", written) if isinstance(written, str) else written
    return text if text.startswith("<m:") else f"<w:r><w:rPr>{style}</w:rPr><w:t>{escape(text)}</w:t></w:r>"
