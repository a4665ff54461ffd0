"""Shows a workbook cell's value as its number format displays it."""

import calendar
import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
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

_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+\.?\d*)\]")
_DIGITS = ("0", "#", "?")
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)
# These follow the settings of the computer that shows them, so they are spelt out in a way that nobody can misread.
_LOCAL_DATES = {"mm-dd-yy": "d mmmm yyyy", "m/d/yy h:mm": "d mmmm yyyy h:mm"}
_DAY_ZERO = datetime.datetime(1899, 12, 30)


def displayed(value: object, number_format: str) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value)
    if isinstance(value, int | float):
        return _number(Decimal(f"{value:.15g}"), number_format)
    if isinstance(value, datetime.timedelta):
        value = _DAY_ZERO + value
    elif isinstance(value, datetime.time):
        value = datetime.datetime.combine(_DAY_ZERO, value)
    if isinstance(value, datetime.date):
        moment = value if isinstance(value, datetime.datetime) else datetime.datetime.combine(value, datetime.time())
        return _moment(moment, _sections(_LOCAL_DATES.get(number_format, number_format))[0])
    return str(value)


def displayed_serial(number: float, number_format: str, first_day: int) -> str:
    """A workbook stores a date or a time as a count of days, which only its format tells from a number."""
    if number_format == "General" and number.is_integer() and abs(number) < 1e15:
        return str(int(number))
    tokens = [token.lower() for token in _sections(number_format)[0]]
    if not any(re.fullmatch(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]", token) for token in tokens):
        return displayed(number, number_format)
    if number >= 1 and not any(re.fullmatch(r"\[(h+|m+|s+)\]", token) for token in tokens):
        number += first_day or number < 60  # Excel counts a 29 February 1900
    try:
        return displayed(_DAY_ZERO + datetime.timedelta(milliseconds=round(number * 86_400_000)), number_format)
    except (OverflowError, ValueError):
        return "#VALUE!"


def _sections(number_format: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if len(token) > 1 and token[0] in '"\\':
        return token[1:].removesuffix('"') if token[0] == '"' else token[1]
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "[_*" else token


def _general(number: Decimal) -> str:
    if number != number.to_integral_value():
        number = Context(prec=max(10, number.adjusted() + 1), rounding=ROUND_HALF_UP).plus(number)
    return f"{number.normalize():f}" if -10 < number.adjusted() < 21 else f"{number.normalize():E}"


def _section_for(number: Decimal, sections: list[list[str]]) -> tuple[list[str], str]:
    """The section that shows this number, and the sign to put before it."""
    sign = "-" if number < 0 else ""
    conditions = [_CONDITION.search("".join(section)) for section in sections]
    if any(conditions):
        for section, condition in zip(sections, conditions, strict=True):
            if not condition or "<=>"[int(number.compare(Decimal(condition[2]))) + 1] in condition[1]:
                return section, sign
        return ["General"], sign
    if number < 0 and len(sections) > 1 and "@" not in sections[1]:
        return sections[1], ""
    return sections[2 if number == 0 and len(sections) > 2 else 0], sign


def _number(number: Decimal, number_format: str) -> str:
    if not number.is_finite():
        return "#NUM!"
    tokens, sign = _section_for(number, _sections(number_format or "General"))
    number = abs(number) * 100 ** tokens.count("%")
    slots = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not slots:
        if "TRUE" in number_format and "FALSE" in number_format:  # how LibreOffice formats a boolean
            return str(bool(number))
        return sign + "".join(_general(number) if t.lower() in ("general", "@") else _literal(t) for t in tokens)
    if "/" in tokens[slots[0] :] and "?" in tokens:
        return sign + _fraction(number, tokens, slots[0])
    marker = next((index for index, token in enumerate(tokens) if token.lower() in ("e+", "e-")), None)
    if marker is not None:
        return sign + _scientific(number, tokens[:marker], tokens[marker], tokens[marker + 1 :])
    shown = _fixed(number, tokens)
    return sign + shown if re.search("[1-9]", shown) else shown


def _fixed(number: Decimal, tokens: list[str]) -> str:
    tokens = list(tokens)
    after_digits = max((index for index, token in enumerate(tokens) if token in _DIGITS), default=-1) + 1
    while tokens[after_digits : after_digits + 1] == [","]:  # each shows the number in thousands
        del tokens[after_digits]
        number /= 1000
    point = tokens.index(".") if "." in tokens else len(tokens)
    left, right = tokens[:point], tokens[point + 1 :]
    decimals = sum(token in _DIGITS for token in right)
    whole, _, part = f"{_WIDE.quantize(number, Decimal(1).scaleb(-decimals)):f}".partition(".")
    part = part.rstrip("0").ljust(right.count("0"), "0")
    digits = iter(part)
    tail = "".join(next(digits, "") if token in _DIGITS else _literal(token) for token in right)
    return _whole(whole.lstrip("0").zfill(left.count("0")), left) + ("." if point < len(tokens) else "") + tail


def _whole(digits: str, tokens: list[str]) -> str:
    """Fill the slots from the right; the first takes all that is left."""
    slots = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not slots:
        return "".join(map(_literal, tokens)) + digits
    if "," in tokens[slots[0] : slots[-1]]:
        grouped = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", digits)
        return "".join([*map(_literal, tokens[: slots[0]]), grouped, *map(_literal, tokens[slots[-1] + 1 :])])
    shown = list(map(_literal, tokens))
    for index in reversed(slots[1:]):
        digits, shown[index] = digits[:-1], digits[-1:]
    shown[slots[0]] = digits
    return "".join(shown)


def _scientific(number: Decimal, mantissa: list[str], marker: str, power: list[str]) -> str:
    before, _, after = "".join(token for token in mantissa if token in (*_DIGITS, ".")).partition(".")
    rounded = Context(prec=len(after) + max(1, len(before)), rounding=ROUND_HALF_UP).plus(number)
    exponent = rounded.adjusted() - rounded.adjusted() % max(1, len(before)) if number else 0
    sign = "-" if exponent < 0 else marker[1].strip("-")
    return (
        _fixed(number.scaleb(-exponent), mantissa)
        + marker[0]
        + sign
        + _whole(str(abs(exponent)).zfill(power.count("0")), power)
    )


def _fraction(number: Decimal, tokens: list[str], first: int) -> str:
    slash = tokens.index("/", first)
    end = slash + 1
    while end < len(tokens) and (tokens[end] in _DIGITS or tokens[end].isdigit()):
        end += 1
    below = "".join(tokens[slash + 1 : end])
    if below.isdigit() and int(below):
        denominator = int(below)
        numerator = int((number * denominator).to_integral_value(ROUND_HALF_UP))
    else:
        numerator, denominator = Fraction(number).limit_denominator(max(1, 10 ** len(below) - 1)).as_integer_ratio()
    shown = f"{numerator}/{denominator}"
    if any(token not in _DIGITS for token in tokens[first:slash]):  # a whole part stands before the fraction
        whole, rest = divmod(numerator, denominator)
        shown = f"{whole or ''} {rest}/{denominator}".strip() if rest else str(whole)
    return "".join([*map(_literal, tokens[:first]), shown, *map(_literal, tokens[end:])])


def _moment(moment: datetime.datetime, tokens: list[str]) -> str:
    codes = [token.lower() for token in tokens]
    if ".0" not in "".join(codes) and moment.microsecond >= 500_000 and moment.year < datetime.MAXYEAR:
        moment += datetime.timedelta(seconds=1)
    fields = [index for index, code in enumerate(codes) if re.fullmatch(r"\[?(y+|m+|d+|h+|s+)\]?", code)]
    units = "".join(codes[index].strip("[]")[0] for index in fields)
    twelve_hour = "am/pm" in codes or "a/p" in codes
    shown = list(map(_literal, tokens))
    for order, index in enumerate(fields):
        is_minute = units[order - 1 : order] == "h" or units[order + 1 : order + 2] == "s"
        shown[index] = _field(moment, codes[index], is_minute, twelve_hour)
    decimals = iter(f"{moment.microsecond:06}")
    for index, code in enumerate(codes):
        if code in ("am/pm", "a/p"):
            shown[index] = code.upper().split("/")[moment.hour >= 12]
        elif code == "0":
            shown[index] = next(decimals, "0")
    return "".join(shown)


def _field(moment: datetime.datetime, code: str, is_minute: bool, twelve_hour: bool) -> str:
    unit, width = code.strip("[]")[0], len(code.strip("[]"))
    if code.startswith("["):
        value = int((moment - _DAY_ZERO).total_seconds()) // {"h": 3600, "m": 60}.get(unit, 1)
    elif unit == "y":
        return str(moment.year) if width > 2 else f"{moment.year % 100:02}"
    elif unit in "md" and width > 2:
        name = calendar.month_name[moment.month] if unit == "m" else calendar.day_name[moment.weekday()]
        return name[: {3: 3, 5: 1}.get(width)]
    else:
        hour = (moment.hour % 12 or 12) if twelve_hour else moment.hour
        value = {"m": moment.minute if is_minute else moment.month, "d": moment.day, "h": hour, "s": moment.second}[
            unit
        ]
    return str(value).zfill(width)
