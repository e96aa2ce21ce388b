"""Numbers, shares, lengths and paper sizes."""

import re

from printmaze.job.data import Typed, keyword
from printmaze.job.values.base import ValueType, is_off, offering, unknown
from printmaze.units import INCH, MM, PAPERS

UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "pt": 1.0}
NUMBER = r"([-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+))"
UNIT = f"({'|'.join(UNITS)})"
BY = r"\s*[x×*]\s*"


def whole_match(pattern: str, text: str) -> re.Match[str] | None:
    """Long text matches nothing, so that no pattern can take long."""
    return re.fullmatch(pattern, text.strip().lower().replace("−", "-")) if len(text) < 50 else None


def decimal(digits: str) -> float:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", digits):
        raise ValueError(
            f"{digits} could be thousands or a decimal; write {digits.replace(',', '')} or use a point"
        )
    return float(digits.replace(",", "."))


def in_range(value: float, low: float, high: float, whole: bool = False, unit: str = "") -> float:
    nearest = min(max(round(value) if whole else value, low), high)
    if nearest != value:
        kind = "a whole number " if whole else ""
        raise ValueError(
            f"{value:,.10g}{unit} must be {kind}from {low:,.10g}{unit} to {high:,.10g}{unit}; "
            f"the nearest is {nearest:.10g}{unit}"
        )
    return nearest


def number(low: float, high: float, whole: bool = False) -> ValueType[float]:
    def parse(text: Typed) -> float:
        if not (match := whole_match(NUMBER, text)):
            raise ValueError(f"{text[:50]!r} is not a number; use one from {low:,.10g} to {high:,.10g}")
        digits = match[1]
        if whole and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):
            raise ValueError(f"{digits} could be thousands or a decimal; write {digits.replace('.', '')}")
        value = in_range(decimal(digits), low, high, whole)
        return int(value) if whole else float(value)

    return ValueType(parse, {"type": "integer" if whole else "number", "minimum": low, "maximum": high})


def length(least: float = 0, most: float = 200 * INCH) -> ValueType[float]:
    """A length in points."""

    def parse(text: Typed) -> float:
        match = whole_match(rf"{NUMBER}\s*{UNIT}?", text)
        if not match or (not match[2] and decimal(match[1]) != 0):
            amount = match[1] if match else "15"
            raise ValueError(f"a length needs a unit: mm, cm, in or pt, such as {amount}mm")
        unit = match[2] or "pt"
        scale = UNITS[unit]
        return scale * in_range(decimal(match[1]), round(least / scale, 3), round(most / scale, 3), unit=unit)

    return ValueType(parse, {"type": "string", "pattern": rf"^{NUMBER}\s*{UNIT}$"})


def share(most: float) -> ValueType[float]:
    def parse(text: Typed) -> float:
        match = whole_match(rf"{NUMBER}\s*(%?)", text)
        if match and match[2]:
            return in_range(decimal(match[1]), 0, most * 100, unit="%") / 100
        if (match and decimal(match[1]) == 0) or is_off(text):
            return 0.0
        raise ValueError(f"use a share with a percent sign, from 0% to {most:.0%}")

    return ValueType(parse, {"anyOf": [{"type": "string", "pattern": "%$"}, {"const": 0}]})


def _paper(text: Typed) -> tuple[float, float]:
    match = whole_match(rf"{NUMBER}\s*{UNIT}?{BY}{NUMBER}\s*{UNIT}", PAPERS.get(keyword(text), text))
    if not match:
        raise unknown(text, PAPERS, f"{', '.join(PAPERS)}, or a size with a unit, such as 6x9in")
    width, height = decimal(match[1]) * UNITS[match[2] or match[4]], decimal(match[3]) * UNITS[match[4]]
    if not (min(width, height) >= INCH and max(width, height) <= 200 * INCH):
        raise ValueError("each side of a page must be from 1in to 200in")
    return round(width, 4), round(height, 4)


PAPER = ValueType(_paper, offering(PAPERS, "string"))
