"""A number as a spreadsheet shows it under a format code, such as `0.0%` or `d mmm yyyy`.

A workbook does not say which language it was shown in, so this follows English.
"""

import operator
import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import lru_cache

DAY_ZERO = datetime(1899, 12, 30)
#: Excel counts a 29 February 1900 and others do not, so they disagree on earlier dates.
_FIRST_SURE_DAY = datetime(1900, 3, 1)
_LONGEST_CODE = 255
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^]]*]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.I | re.S
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?[0-9.]+)]")
_TESTS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    ">=": operator.ge,
    "<>": operator.ne,
}
_TIME_UNIT = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)]", re.I)
#: The number of any language but English, as in [$-407], or its name, as in [$-de-DE].
_OTHER_LANGUAGE = re.compile(r"\[\$[^]-]*-(?!([0-9a-f]*09|f[48]00|en\b.*|x-sys.*)])", re.I)
_SLOTS = ("0", "#", "?")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_SECONDS = {"h": 3600, "m": 60, "s": 1}

Tokens = Sequence[str]


def formatted(number: float, code: str, day_zero: datetime = DAY_ZERO) -> str:
    """Raises ValueError or ArithmeticError if it cannot say what a spreadsheet would show."""
    tokens, is_signed = _section(_sections(code), number)
    if any(map(_TIME_UNIT.fullmatch, tokens)):
        return _moment(number, tokens, day_zero).strip()
    # Spreadsheets keep fifteen digits, so that 2.675 rounds up.
    text = _amount(Decimal(f"{abs(number):.15g}"), tokens).strip()
    return f"-{text}" if is_signed and number < 0 and re.search("[1-9]", text) else text


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    if len(code) > _LONGEST_CODE:
        raise ValueError(code)
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return [each for each in sections[:3] if "@" not in each] or [["General"]]


def _section(sections: Sequence[Tokens], number: float) -> tuple[Tokens, bool]:
    """The part of a code that a number takes, and whether a minus goes before it."""
    usual = {1: [], 2: [(">=", "0")], 3: [(">", "0"), ("<", "0")]}[len(sections)]
    for index, tokens in enumerate(sections):
        own = [(found[1], found[2]) for found in map(_CONDITION.fullmatch, tokens) if found]
        tests = own or usual[index : index + 1]
        if all(_TESTS[sign](number, float(bound)) for sign, bound in tests):
            has_conditions = any(_CONDITION.fullmatch(t) for each in sections for t in each)
            for_negatives = any(sign in ("<", "<=") and float(n) <= 0 for sign, n in tests)
            return tokens, not (for_negatives or (index == 1 and not has_conditions))
    raise ValueError(number)


def _literal(token: str) -> str:
    if token[0] == "[":
        if re.match(r"\[(dbnum|natnum)", token, re.I):  # the digits of another script
            raise ValueError(token)
        return token[2:-1].partition("-")[0] if token[1] == "$" else ""
    if token[0] in "_*":  # padding
        return ""
    if token.lower() in ("b", "e", "g"):  # the years of other calendars
        raise ValueError(token)
    return token[1:-1] if token[0] == '"' else token.removeprefix("\\")


def _amount(value: Decimal, tokens: Tokens) -> str:
    value *= 100 ** tokens.count("%")
    slots = [at for at, token in enumerate(tokens) if token in _SLOTS]
    if not slots:
        general = f"{float(value):.15g}"
        return "".join(general if t.lower() == "general" else _literal(t) for t in tokens)
    if "/" in tokens and tokens.index("/") - 1 in slots:
        return _fraction(value, tokens, slots[0])
    for at, token in enumerate(tokens):
        if token.lower() in ("e+", "e-"):
            step = sum(each in _SLOTS for each in _split(tokens[:at], ".")[0]) or 1
            places = sum(each in _SLOTS for each in _split(tokens[:at], ".")[1])
            power = value.adjusted() // step * step if value else 0
            power += step * (_rounded(value.scaleb(-power), places) >= 10**step)
            sign = "-" if power < 0 else token[1].strip("-")
            exponent = _decimal(Decimal(abs(power)), tokens[at + 1 :])
            return _decimal(value.scaleb(-power), tokens[:at]) + token[0] + sign + exponent
    return _decimal(value, tokens)


def _split(tokens: Tokens, mark: str) -> tuple[Tokens, Tokens]:
    at = tokens.index(mark) if mark in tokens else len(tokens)
    return tokens[:at], tokens[at + 1 :]


def _rounded(value: Decimal, places: int) -> Decimal:
    return value.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)


def _decimal(value: Decimal, tokens: Tokens) -> str:
    outline = "".join("0" if t in _SLOTS else t if t in (",", ".") else " " for t in tokens)
    # A comma between digits groups thousands, and one after them divides by a thousand.
    value /= 1000 ** sum(map(len, re.findall(r"(?<=0),+(?![0,])", outline)))
    commas = {at for found in re.finditer("(?<=0),+", outline) for at in range(*found.span())}
    before, after = _split([t for at, t in enumerate(tokens) if at not in commas], ".")
    places = sum(token in _SLOTS for token in after)
    whole, _, part = f"{_rounded(value, places):.{places}f}".partition(".")
    slots = [at for at, token in enumerate(before) if token in _SLOTS]
    whole = whole.lstrip("0").zfill(sum(before[at] == "0" for at in slots))
    if "0,0" in outline:
        whole = re.sub(r"(?<=.)(?=(...)+$)", ",", whole)
    shown = ["" if token in _SLOTS else _literal(token) for token in before]
    for at in reversed(slots[1:]):
        whole, shown[at] = whole[:-1], whole[-1:]
    shown.insert(slots[0] if slots else len(shown), whole)
    digits = iter(part.rstrip("0"))
    tail = (next(digits, t.strip("#?")) if t in _SLOTS else _literal(t) for t in after)
    return "".join((*shown, "." * ("." in tokens), *tail))


def _fraction(value: Decimal, tokens: Tokens, first: int) -> str:
    before, after = _split(tokens, "/")
    length = next((at for at, t in enumerate(after) if t not in "0123456789#?"), len(after))
    below = "".join(after[:length])
    if below.isdigit() and int(below):
        top, bottom = int(_rounded(value * int(below), 0)), int(below)
    else:
        top, bottom = Fraction(value).limit_denominator(10**length - 1).as_integer_ratio()
    text = f"{top}/{bottom}"
    if any(token not in _SLOTS for token in before[first:]):  # the whole number stands apart
        whole, top = divmod(top, bottom)
        text = f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)
    return "".join((*map(_literal, before[:first]), text, *map(_literal, after[length:])))


def _moment(days: float, tokens: Tokens, day_zero: datetime) -> str:
    units = [token.lower() if _TIME_UNIT.fullmatch(token) else "" for token in tokens]
    has_names = any(unit[:3] in ("mmm", "ddd") for unit in units)
    if days < 0 or (has_names and any(map(_OTHER_LANGUAGE.match, tokens))):
        raise ValueError(days)
    places = tokens.count("0")
    seconds = _rounded(Decimal(f"{days * 86400:.15g}"), places)
    when = day_zero + timedelta(seconds=int(seconds))
    decimals = iter(f"{seconds:.{places}f}".partition(".")[2])
    is_twelve_hour = any(token.lower() in ("am/pm", "a/p") for token in tokens)
    hour = (when.hour - 1) % 12 + 1 if is_twelve_hour else when.hour
    numbers = {"y": when.year % 100, "m": when.month, "d": when.day, "h": hour, "s": when.second}
    month, day = _MONTHS.split()[when.month - 1], _DAYS.split()[when.weekday()]
    names = {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": day[:3], "dddd": day}
    names |= {"yyy": str(when.year), "yyyy": str(when.year)}
    shown = []
    for at, (token, unit) in enumerate(zip(tokens, units, strict=True)):
        if token.lower() in ("am/pm", "a/p"):
            shown.append(token.split("/")[when.hour // 12])
        elif not unit:
            shown.append(next(decimals) if token == "0" else _literal(token))
        elif unit[0] == "[":
            shown.append(str(int(seconds) // _SECONDS[unit[1]]).zfill(len(unit) - 2))
        else:
            is_minute = unit[0] == "m" and (
                "".join(units[:at]).endswith(("h", "h]")) or "".join(units[at + 1 :])[:1] == "s"
            )
            if unit[0] in "ymd" and not is_minute and when < _FIRST_SURE_DAY:
                raise ValueError(days)
            number = when.minute if is_minute else numbers[unit[0]]
            shown.append(names.get(unit) or str(number).zfill(2 if unit == "y" else len(unit)))
    return "".join(shown)
