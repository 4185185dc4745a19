"""Lengths and weights in any common unit, converted exactly."""

import re
from collections.abc import Mapping
from fractions import Fraction

from ..errors import InputError, quoted
from ..frozen import Frozen, replace
from .parsing import cleaned, digits_value, read_number, split_sign


class Dimension(Frozen):
    noun: str
    sizes: Mapping[str, Fraction]
    usual: tuple[str, ...]  # the units that a form offers
    examples: str

    def offering(self, unit: str) -> "Dimension":
        if unit not in self.sizes:
            raise ValueError(f"A {self.noun} is in one of {', '.join(self.sizes)}, not {unit}.")
        return self if unit in self.usual else replace(self, usual=(unit, *self.usual))


_FOOT = Fraction(3048, 10_000)
_POUND = Fraction(45_359_237, 100_000_000)


def _imperial(foot: Fraction) -> dict[str, Fraction]:
    return {"ft": foot, "in": foot / 12, "yd": foot * 3, "mi": foot * 5280}


LENGTH = Dimension(
    "length",
    _imperial(_FOOT)
    | {"m": Fraction(1), "cm": Fraction(1, 100), "mm": Fraction(1, 1000), "km": Fraction(1000)},
    ("ft", "m"),
    "35 ft or 10.5 m",
)
WEIGHT = Dimension(
    "weight",
    {"lb": _POUND, "oz": _POUND / 16, "st": _POUND * 14, "kg": Fraction(1), "g": Fraction(1, 1000)},
    ("lb", "kg"),
    "250 lb or 113 kg",
)

_SPELLINGS = {
    spelling: unit
    for unit, spellings in {
        "ft": "' foot feet",
        "in": "\" '' ins inch inches",
        "yd": "yds yard yards",
        "mi": "mile miles",
        "m": "metre metres meter meters",
        "cm": "centimetre centimetres centimeter centimeters",
        "mm": "millimetre millimetres millimeter millimeters",
        "km": "kilometre kilometres kilometer kilometers",
        "lb": "lbs pound pounds",
        "oz": "ounce ounces",
        "st": "stone stones",
        "kg": "kgs kilo kilos kilogram kilograms",
        "g": "gram grams",
    }.items()
    for spelling in (unit, *spellings.split())
}
_METRIC_LENGTHS = ("m", "cm", "mm", "km")
_UNIT_PATTERN = r"([a-z]+(?:\.(?!\d))?|''|['\"])"
# People leave the second unit unsaid in 5'10 and in 12 st 4.
_IMPLIED_AFTER = {"ft": "in", "st": "lb"}


def lengths_with_foot(metres: Fraction) -> Dimension:
    """Return the lengths of a game in which a foot is that many metres."""
    return replace(LENGTH, sizes={**LENGTH.sizes, **_imperial(metres)})


def is_unit(word: str) -> bool:
    return word.lower() in _SPELLINGS


def find_other_system(length: str, unit: str) -> str:
    """Return "m" or "ft" if a length is not written in the same system as `unit`, or else ""."""
    found = re.search(_UNIT_PATTERN, cleaned("length", length, "a length"))
    is_metric = (_SPELLINGS[found[0].rstrip(".")] if found else unit) in _METRIC_LENGTHS
    if is_metric == (unit in _METRIC_LENGTHS):
        return ""
    return "m" if is_metric else "ft"


def read_measure(name: str, given: object, dimension: Dimension, unit: str) -> Fraction:
    """Return an amount in `unit`, which is also what a bare number is in."""
    wanted = f"a {dimension.noun}, such as {dimension.examples}"
    if not isinstance(given, str) or given.isdecimal():
        return read_number(name, given, wanted)
    sign, text = split_sign(cleaned(name, given, wanted))
    pieces = re.split(_UNIT_PATTERN, text)
    amounts, units = pieces[::2], [_SPELLINGS.get(word.rstrip("."), "") for word in pieces[1::2]]
    if not units:
        units = [unit]
    elif amounts[-1].strip():
        units.append(_IMPLIED_AFTER.get(units[-1], ""))
    total, last_size = Fraction(0), None
    for digits, written in zip(amounts, units, strict=False):
        amount, size = digits_value(digits.strip()), dimension.sizes.get(written)
        if amount is not None and written and size is None:
            other = LENGTH if dimension is WEIGHT else WEIGHT
            raise InputError(name, f"{quoted(given)} is a {other.noun}, not a {dimension.noun}.")
        if amount is None or size is None or (last_size is not None and size >= last_size):
            raise InputError(name, f"{quoted(given)} is not {wanted}.")
        total, last_size = total + amount * size, size
    return sign * total / dimension.sizes[unit]
