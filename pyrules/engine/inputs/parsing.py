"""Values as people type them. The page, links, the command line and the API all come here."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import isfinite
from numbers import Number

from ..errors import InputError, quoted

LONGEST_TEXT = 400
AMERICAN = {"armor": "armour", "defense": "defence"}

_PLAIN = str.maketrans(
    dict.fromkeys("\u2212\u2010\u2011\u2012\u2013\u2014", "-")
    | dict.fromkeys("\u2018\u2019\u2032\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u2033", '"')
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\u00ad", "")
    | {"\u00d7": "x"}
)
_YES_OR_NO = dict.fromkeys(("yes", "y", "true", "on", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "off", "0"), False
)


def is_blank(given: object) -> bool:
    return given is None or (isinstance(given, str) and not given.translate(_PLAIN).strip())


def cleaned(name: str, given: object, wanted: str) -> str:
    """Return text in lower case, with plain punctuation and single spaces."""
    if not isinstance(given, str):
        raise InputError(name, f"{quoted(given)} is not {wanted}.")
    if len(given) > LONGEST_TEXT:
        raise InputError(name, f"That is too long: {LONGEST_TEXT} characters at most.")
    return " ".join(given.translate(_PLAIN).lower().split())


def digits_value(digits: str) -> Fraction | None:
    """Return an unsigned number, with thousands separators and a decimal point or comma."""
    if digits.isdecimal():
        return Fraction(int(digits))
    found = re.fullmatch(r"((?!0)\d+(?:,\d{3})+|(?!0)\d{1,3}(?: \d{3})+|\d*)(?:[.,](\d*))?", digits)
    if not found or not (found[1] or found[2]):
        return None
    whole, part = found[1].replace(",", "").replace(" ", ""), found[2] or ""
    if len(part) == 3 and whole[:1] not in ("", "0") and digits[-4] == ",":
        return None  # "1 234,567" mixes two conventions
    return Fraction(int(whole + part), 10 ** len(part))


def split_sign(text: str) -> tuple[int, str]:
    if text[:1] in ("+", "-"):
        return -1 if text[0] == "-" else 1, text[1:].lstrip()
    return 1, text


def read_number(name: str, given: object, wanted: str = "a number", suffix: str = "") -> Fraction:
    if isinstance(given, int | Fraction) and not isinstance(given, bool):
        return Fraction(given)
    if isinstance(given, float) and isfinite(given):
        return Fraction(float.__repr__(given))
    text = str(given) if isinstance(given, Number) and not isinstance(given, bool) else given
    sign, digits = split_sign(cleaned(name, text, wanted).removesuffix(suffix).rstrip())
    value = digits_value(digits)
    if value is None:
        raise InputError(name, f"{quoted(given)} is not {wanted}.")
    return sign * value


def read_whole(name: str, given: object, least: int, most: int, suffix: str = "") -> int:
    """Return a whole number from `least` to `most`, or raise an InputError about `name`."""
    if isinstance(given, str) and len(given) < 10 and given.isdecimal():
        given = int(given)
    number = given if type(given) is int else read_number(name, given, "a whole number", suffix)
    if number.denominator != 1:
        raise InputError(name, f"{quoted(given)} is not a whole number.")
    if not least <= number <= most:
        raise InputError(name, f"It must be from {least:,} to {most:,}.")
    return int(number)


def yes_or_no(name: str, given: object) -> bool | None:
    """Return True or False, or None if what was given is neither."""
    if isinstance(given, int) and given in (0, 1):
        return bool(given)
    return _YES_OR_NO.get(cleaned(name, given, "")) if isinstance(given, str) else None


def matching_key(text: str) -> str:
    """Return a key that is the same however the words of a name are joined."""
    return text[:1] + text[1:].replace(" ", "").replace("_", "").replace("-", "")


def in_our_spelling(text: str) -> str:
    for american, ours in AMERICAN.items():
        text = text.replace(american, ours)
    return text


def find_name(name: str, given: object, known: Iterable[str], wanted: str) -> str | None:
    """Return the known name that was typed, in any case or spelling, or else None."""
    key = matching_key(cleaned(name, given, wanted))
    keys = key, in_our_spelling(key)
    return next((option for option in known if matching_key(option) in keys), None)


def read_name(name: str, given: object, known: Iterable[str], wanted: str) -> str:
    """Return the known name that was typed, or raise an InputError that suggests one."""
    options = tuple(known)
    if isinstance(given, str) and given in options:
        return given
    text = str(given) if type(given) is int and abs(given) < 10**9 else given
    found = find_name(name, text, options, wanted)
    if found is None:
        raise InputError(name, f"{quoted(given)} is not {wanted}. {_advice(str(text), options)}")
    return found


def _advice(given: str, options: tuple[str, ...]) -> str:
    from difflib import get_close_matches  # only a mistake pays for this import

    if len(options) <= 10:
        return f"Choose from: {', '.join(options)}." if options else "There are none."
    close = get_close_matches(given.lower(), options, cutoff=0.5)
    if close:
        return f"Did you mean {' or '.join(close)}?"
    return f"Try one such as {', '.join(options[:3])}."


def read_mapping(name: str, given: object) -> Mapping[object, object]:
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        raise InputError(name, f"It must map names to values, but it is {quoted(given)}.")
    return given


def read_named(name: str, given: object, known: Iterable[str], wanted: str) -> dict[str, object]:
    """Return a mapping whose keys are all known names, each given once."""
    options = tuple(known)
    named: dict[str, object] = {}
    for key, value in read_mapping(name, given).items():
        found = read_name(name, key, options, wanted)
        if found in named:
            raise InputError(name, f"{found} is given twice.")
        named[found] = value
    return named


def read_pairs(name: str, text: str, separator: str) -> dict[str, str]:
    """Return the names and values in text such as `head=3, chest=6`."""
    pairs: dict[str, str] = {}
    for pair in filter(str.strip, text.split(separator)):
        key, equals, value = pair.replace("=", ":", 1).partition(":")
        if not equals:
            raise InputError(name, f"{quoted(pair)} needs a name, a colon and a value.")
        if key.strip() in pairs:
            raise InputError(name, f"{quoted(key.strip())} is given twice.")
        pairs[key.strip()] = value
    return pairs


def read_names(name: str, given: object, known: Iterable[str], wanted: str) -> tuple[str, ...]:
    """Return several known names in their usual order, from a list or text with commas."""
    options = tuple(known)
    if not isinstance(given, list | tuple | set | frozenset):
        given = cleaned(name, given, f"a list of names, each {wanted}").replace(";", ",").split(",")
    chosen = {read_name(name, each, options, wanted) for each in given if not is_blank(each)}
    return tuple(option for option in options if option in chosen)


def _read_end(name: str, end: object, most: int) -> int:
    if most == 100 and isinstance(end, str) and end.strip() == "00":
        return 100
    return read_whole(name, end, 1, most)


def read_range(name: str, given: object, most: int) -> range:
    """Return the range for `9-10`, `87` or `[9, 10]`. On a d100, 00 is 100."""
    ends: object = given
    if isinstance(given, str):
        ends = cleaned(name, given, "a range").removesuffix("m").replace("to", "-").split("-")
    if not isinstance(ends, list | tuple):
        ends = [ends]
    if len(ends) not in (1, 2) or any(map(is_blank, ends)):
        raise InputError(name, f"{quoted(given)} is not a range such as 9-10.")
    low, high = _read_end(name, ends[0], most), _read_end(name, ends[-1], most)
    if low > high:
        raise InputError(name, f"{low}-{high} runs backwards.")
    return range(low, high + 1)


def check_precision(name: str, number: Fraction) -> None:
    if number.denominator > 10**100:
        raise InputError(name, "That has too many decimal places.")


def range_text(numbers: range) -> str:
    """Return a range as it is printed in a table, such as "9-10"."""
    if not numbers:
        return "none"
    return str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]}-{numbers[-1]}"
