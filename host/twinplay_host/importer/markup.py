"""Entities, tags, backslashes and TeX. They are markup where the format or the whole file shows that they are."""

import html
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html.entities import html5

from twinplay_host.importer.findings import Noted, Remark
from twinplay_host.importer.text import EQUATION, PICTURE, lowered, raised
from twinplay_host.importer.vocabulary import mentions

# `html.unescape` alone would also rewrite "salt&pepper&notes", which has no semicolon.
_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]\w{1,31});")
_ENTITY_IN_A_WORD = re.compile(r"\w&(?!amp;|lt;|gt;)#?\w+;|&(?!amp;|lt;|gt;)#?\w+;\w")
_ESCAPED_SIGN = re.compile(r"\w&|;\w|[A-Z]\w* &amp; \w|\d &[lg]t; \d")
_UNESCAPED_SIGN = re.compile(r"&(?!#?\w+;)|[<>]")

_MEDIA = re.compile(r"<(?:img|svg|video|audio|object|iframe)\b[^<>]*>", re.IGNORECASE)
_UNSEEN = re.compile(r"<!--[^<>]*-->|<style\b[^<>]*>[^<]*</style>|\[sound:[^\[\]]*\]", re.IGNORECASE)
_SCRIPT = re.compile(r"<su([pb])\b[^<>]*>([^<>]*)</su[pb]>", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:p|div|br|hr|li|ul|ol|tr|td|th|table|tbody|h[1-6]|pre|blockquote)(?:\s[^<>]*)?/?>", re.I)
_INLINE = re.compile(r"</?(?:b|i|u|s|a|em|strong|span|font|code|tt|small|big|mark|su[pb]|o:p)(?:\s[^<>]*)?>", re.I)
TAGGED = re.compile(
    r"<(b|i|u|em|strong|span|font|code|div|p|su[pb])\b[^<>]*>[^<>]+</\1>|[\w.?]<[bh]r\b[^<>]*>\w|<img src|\[sound:",
    re.IGNORECASE,
)

_ESCAPE = re.compile(r"""((?:\\x[89a-fA-F][0-9a-fA-F]){2,})|\\u([0-9a-fA-F]{4})|\\(['"])""")

# As in Pandoc, no space is inside a dollar sign and no digit follows the second. So "$5 or $6" is money.
_TEX = re.compile(r"(?<![\w$])\$\$?(?=\S)([^$\n]{1,300})(?<=\S)\$\$?(?![\w$])|\\[(\[](.{1,300}?)\\[)\]]")
_TEX_SIGNS = {
    **{"times": "×", "div": "÷", "cdot": "·", "pm": "±", "infty": "∞", "approx": "≈", "degree": "°", "to": "→"},
    **{"le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", "lt": "<", "gt": ">", "%": "%"},
    **{"ldots": "…", "dots": "…", "left": "", "right": "", "!": "", ",": " ", ";": " ", " ": " ", "quad": " "},
    **{name: name for name in ("sin", "cos", "tan", "log", "ln")},
    **{unicodedata.name(letter).split()[-1].lower(): letter for letter in "αβγδεθμπρσφω"},
}
_TEX_STEPS: tuple[tuple[str, Callable[[re.Match[str]], str]], ...] = (
    (r"\^\{?\\circ\}?", lambda _: "°"),
    (r"\\([A-Za-z]+|.)", lambda match: _TEX_SIGNS.get(match[1], match[0])),
    (r"\\(?:text|mathrm|mathbf|textbf)\{([^{}]*)\}", lambda match: match[1]),
    (r"\^(?:\{([^{}]+)\}|(\w))", lambda match: raised(match[1] or match[2])),
    (r"_(?:\{([^{}]+)\}|(\w))", lambda match: lowered(match[1] or match[2])),
    (r"\\sqrt\{([^{}]+)\}", lambda match: f"√{_bracketed(match[1])}"),
    (r"(\d?)\\[dt]?frac\{([^{}]+)\}\{([^{}]+)\}(?=( ?[\w(\\])?)", lambda match: _fraction(*match.groups())),
)


def without_entities(text: str) -> str:
    def decoded(match: re.Match[str]) -> str:
        name = match[1]
        return html.unescape(match[0]) if name[0] == "#" else html5.get(f"{name};", match[0])

    return _ENTITY.sub(decoded, text) if "&" in text else text


def without_tags(text: str) -> str:
    """A text of nothing but tags is about them, and stays."""
    if "<" not in text and "[sound:" not in text:
        return text
    bare = _UNSEEN.sub("", _MEDIA.sub(PICTURE, text))
    bare = _SCRIPT.sub(lambda match: (raised if match[1] in "pP" else lowered)(match[2]), bare)
    bare = _INLINE.sub("", _BREAK.sub(" ", bare))
    return bare if bare.strip() or "</" in text else text


def from_html(text: str) -> str:
    return without_entities(without_tags(text))


def _without_backslashes(text: str) -> str:
    def decoded(match: re.Match[str]) -> str:
        if match[1]:
            return bytes.fromhex(match[1].replace("\\x", "")).decode(errors="replace")
        return match[3] or chr(int(match[2], 16))

    return _ESCAPE.sub(decoded, text)


def _without_tex(text: str) -> str:
    def on_one_line(match: re.Match[str]) -> str:
        formula = (match[1] or match[2]).strip()
        for pattern, replacement in _TEX_STEPS:
            formula = re.sub(pattern, replacement, formula)
        return EQUATION if re.search(r"[\\{}]", formula) else formula

    return _TEX.sub(on_one_line, text)


def _bracketed(term: str) -> str:
    return term if re.fullmatch(r"[\d.]+|\w", term) else f"({term})"


def _fraction(whole: str, above: str, below: str, factor_after: str | None) -> str:
    fraction = f"{_bracketed(above)}/{_bracketed(below)}"
    return f"{whole} {f'({fraction})' if factor_after else fraction}".strip()


def _are_entities_escapes(using: Sequence[str], rows: Sequence[str]) -> bool:
    """Either one stands inside a word, as in "caf&eacute;", or no & or < is ever written without one."""
    if any(map(_ENTITY_IN_A_WORD.search, using)):
        return True
    return sum(bool(_ESCAPED_SIGN.search(row)) for row in using) > 1 and not any(map(_UNESCAPED_SIGN.search, rows))


def _are_backslashes_escapes(using: Sequence[str], rows: Sequence[str]) -> bool:
    """A question about programming has other backslashes too, or quotes that have none."""
    rest = [_ESCAPE.sub("", row) for row in rows if "\\" in row]
    is_in_a_word = any(re.search(r"""\w\\[xu'"]|\\["']\w""", row) for row in using)
    return is_in_a_word and not any("\\" in row or '"' in row for row in rest)


def _is_tex(using: Sequence[str], _rows: Sequence[str]) -> bool:
    formulas = [match[1] or match[2] for row in using for match in _TEX.finditer(row)]
    return any(re.search(r"[\\^=+]", formula) for formula in formulas) or len(using) > 1


@dataclass(frozen=True)
class Markup:
    name: str
    pattern: re.Pattern[str]
    decode: Callable[[str], str]
    is_habit: Callable[[Sequence[str], Sequence[str]], bool]  # given the rows that seem to use it, and all the rows


TEX = Markup("TeX", _TEX, _without_tex, _is_tex)
EVERY_MARKUP = (
    Markup("backslash escapes", _ESCAPE, _without_backslashes, _are_backslashes_escapes),
    Markup("HTML tags", TAGGED, without_tags, lambda using, rows: len(using) * 2 > len(rows) > 1),
    Markup("HTML entities", _ENTITY, without_entities, _are_entities_escapes),
    TEX,
)


def markup_in_use(
    rows: Sequence[str], lines: Sequence[int], candidates: Sequence[Markup], as_typed: bool | None
) -> tuple[list[Markup], list[Remark]]:
    """Which to decode. Each row is its cells joined by line feeds. `as_typed` is the user's wish, if there is one."""
    used, remarks = [], []
    suspects = [] if as_typed else [index for index, row in enumerate(rows) if re.search(r"[&<$\\\[]", row)]
    for markup in candidates:
        found = [index for index in suspects if markup.pattern.search(rows[index])]
        if not found:
            continue
        using = [rows[index] for index in found if not _is_about(markup, rows[index])]
        is_used = as_typed is False or (len(using) * 2 > len(found) and markup.is_habit(using, rows))
        if is_used:
            used.append(markup)
        cause = Noted.DECODED if is_used else Noted.KEPT_AS_TYPED
        remarks.append(Remark(cause, markup.name, lines=[lines[index] for index in found]))
    return used, remarks


def _is_about(markup: Markup, row: str) -> bool:
    """Whether the markup is the row's very subject."""
    return any(map(_ENTITY.fullmatch, row.split("\n"))) or mentions(markup.decode(row), "about_markup")
