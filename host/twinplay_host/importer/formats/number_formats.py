"""Shows a workbook's number, date or time as its format displays it. With a rarer format, a number is shown plainly."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal, localcontext
from fractions import Fraction

#: The formats that a workbook names by number alone.
BUILT_IN_FORMATS = {
    **dict(enumerate(["0", "0.00", "#,##0", "#,##0.00"], 1)),
    **dict(enumerate(['"$"#,##0_);("$"#,##0)'] * 2 + ['"$"#,##0.00_);("$"#,##0.00)'] * 2, 5)),
    **dict(enumerate(["0%", "0.00%", "0.00E+00", "# ?/?", "# ??/??", "mm-dd-yy", "d-mmm-yy", "d-mmm", "mmm-yy"], 9)),
    **dict(enumerate(["h:mm AM/PM", "h:mm:ss AM/PM", "h:mm", "h:mm:ss", "m/d/yy h:mm"], 18)),
    **dict(enumerate(["#,##0_);(#,##0)"] * 2 + ["#,##0.00_);(#,##0.00)"] * 2, 37)),
    **dict(enumerate(["#,##0", '"$"#,##0', "#,##0.00", '"$"#,##0.00', "mm:ss", "[h]:mm:ss", "mmss.0", "##0.0E+0"], 41)),
}
DAYS_BEFORE_1904 = 1462

_TIME_CODE = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]", re.IGNORECASE)
_DIGITS = re.compile(r"general|@|([#0]+ +)?[?#0]+/[?#\d]+|\.?[#0][#0,]*(\.[#0]*)?(e[+-]0+)?", re.IGNORECASE)
_TOKEN = re.compile(rf'"[^"]*"|\\[^ ]|[_*].|\[[^\]]*\]|am/pm|{_DIGITS.pattern}|{_TIME_CODE.pattern}|.', re.IGNORECASE)
# These follow the settings of the computer that shows them, so they are spelt out in a way that nobody can misread.
_LOCAL_DATES = {"mm-dd-yy": "d mmmm yyyy", "m/d/yy h:mm": "d mmmm yyyy h:mm"}
_DAY_ZERO = datetime(1899, 12, 30)
_NAMES = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}


def days_of(written: str) -> float:
    """A workbook keeps a date as a count of days, which only its format tells from a number. A few spell it out."""
    return (datetime.fromisoformat(written).replace(tzinfo=None) - _DAY_ZERO) / timedelta(days=1)


def displayed(value: float, number_format: str, first_day: int = 0) -> str:
    if number_format == "General" and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    number, sections = Decimal(f"{value:.15g}"), _LOCAL_DATES.get(number_format, number_format).split(";")
    if "TRUE" in number_format and "FALSE" in number_format:  # how LibreOffice formats a boolean
        return str(bool(value))
    has_own_sign = value < 0 and len(sections) > 1 and "@" not in sections[1]
    tokens = [match[0] for match in _TOKEN.finditer(sections[has_own_sign].replace("\\ ", " "))]
    try:
        if any(map(_TIME_CODE.fullmatch, tokens)):
            return _moment(value, [*map(str.lower, tokens)], [*map(_literal, tokens)], first_day)
        codes = [token for token in tokens if _DIGITS.fullmatch(token)]
        if len(codes) != 1 or codes[0].endswith(",") or re.search(r"\[[<>=]|\d,+(?![#0])", number_format):
            return _general(number)
        digits = _digits(abs(number) * 100 ** tokens.count("%"), codes[0].upper())
    except (ArithmeticError, ValueError):
        return "#VALUE!"
    sign = "-" if value < 0 and not has_own_sign and re.search("[1-9]", digits) else ""
    return sign + "".join(digits if token == codes[0] else _literal(token) for token in tokens).strip()


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency, and its country
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "[_*" else token.strip('"').removeprefix("\\")


def _general(number: Decimal) -> str:
    number = Context(prec=max(10, number.adjusted() + 1), rounding=ROUND_HALF_UP).normalize(number)
    return f"{number:f}" if -10 < number.adjusted() < 21 else f"{number:E}"


def _digits(number: Decimal, code: str) -> str:
    if code in ("GENERAL", "@"):
        return _general(number)
    if below := code.partition("/")[2]:
        parts = int(below) if below.isdigit() and int(below) else 0
        parts = parts or Fraction(number).limit_denominator(10 ** len(below) - 1).denominator
        whole, rest = divmod(round(number * parts), parts) if " " in code else (0, round(number * parts))
        return f"{whole or ''} {rest}/{parts}".strip() if rest else str(whole)
    before, _, after = code.partition("E")[0].partition(".")
    if "E" in code:
        return f"{float(number):.{len(after)}E}"
    with localcontext(rounding=ROUND_HALF_UP):
        units, _, decimals = f"{number:{',' * (',' in before)}.{len(after)}f}".partition(".")
    return f"{units.zfill(before.count('0'))}.{decimals.rstrip('0').ljust(after.count('0'), '0')}".rstrip(".")


def _moment(days: float, codes: list[str], shown: list[str], first_day: int) -> str:
    """`shown` has the text of each code that is no part of a date or time."""
    fields = [index for index, code in enumerate(codes) if _TIME_CODE.fullmatch(code)]
    units = "".join(codes[index].strip("[]")[0] for index in fields)
    decimals = next((len(code) - 1 for code in codes if code.startswith(".0")), 0)
    seconds = round(days * 86_400, decimals)
    moment = _DAY_ZERO + timedelta(first_day or days < 60, seconds)  # Excel counts a 29 February 1900
    for index, code in enumerate(codes):
        if code in _NAMES:
            shown[index] = moment.strftime(_NAMES[code])
        elif code.startswith(".0"):
            shown[index] = f".{moment.microsecond:06}"[: len(code)]
        elif index in fields and code.startswith("["):
            shown[index] = str(int(seconds) // {"h": 3600, "m": 60, "s": 1}[code[1]]).zfill(len(code) - 2)
        elif index in fields:
            order = fields.index(index)
            is_minute = units[order - 1 : order] == "h" or units[order + 1 : order + 2] == "s"
            letter = {"m": "M" if is_minute else "m", "h": "I" if "am/pm" in codes else "H", "s": "S", "y": "Y"}
            shown[index] = moment.strftime("%" + letter.get(code[0], "d")).lstrip("0").zfill(min(2, len(code)))
    return "".join(shown)
