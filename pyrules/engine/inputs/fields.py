"""The everyday kinds of input."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import floor
from typing import Any, Unpack

from ..errors import InputError, quoted
from ..numbers import decimal, exact_decimal
from ..words import uncapitalised
from . import parsing
from .field import Field, Options, Tables, Value
from .units import LENGTH, WEIGHT, Dimension, find_other_system, read_measure


class Measured(Field[Value]):
    dimension: Dimension
    unit: str

    def exact(self, given: object) -> Fraction:
        read = _read_measure_once if isinstance(given, str) else _read_measure
        return read(self, given)

    def in_unit(self, amount: int | Fraction, unit: str) -> Fraction:
        """Convert an amount from the game's unit to another, at the game's own rate."""
        return amount * self.dimension.sizes[self.unit] / self.dimension.sizes[unit]


def _read_measure(field: Measured[Any], given: object) -> Fraction:
    return read_measure(field.name, given, field.dimension, field.unit)


_read_measure_once = lru_cache(256)(_read_measure)  # a group reads the same texts again and again


class Length(Measured[int]):
    """This input is a length in any unit, rounded down to a whole number of the game's."""

    metavar = "LENGTH"

    def __init__(
        self,
        name: str,
        label: str,
        help_line: str,
        unit: str,
        *,
        step: int = 1,
        most: int = 100_000,
        dimension: Dimension = LENGTH,
        **options: Unpack[Options[int]],
    ) -> None:
        super().__init__(name, label, help_line, **options)
        self.unit, self.dimension, self.most = unit, dimension.offering(unit), most
        self.step = step

    def read(self, given: object, tables: Tables) -> int:
        length = floor(self.exact(given))
        if not 0 <= length <= self.most:
            raise InputError(self.name, f"It must be from 0 to {self.most:,} {self.unit}.")
        return length

    def shown(self, value: int) -> str:
        return f"{value} {self.unit}"

    def write_as_given(self, given: object) -> str:
        """Return a valid length in standard form if it is in the other system, or else ""."""
        if not (isinstance(given, str) and (unit := find_other_system(given, self.unit))):
            return ""
        exact = self.exact(given)
        text = f"{decimal(self.in_unit(exact, unit))} {unit}"
        # A link carries this text, so its rounding must not change the length.
        return text if floor(self.exact(text)) == floor(exact) else ""


class Weight(Measured[Fraction]):
    """This input is a weight in any unit, converted exactly to the game's."""

    metavar, most = "WEIGHT", 1_000_000

    def __init__(
        self, name: str, label: str, help_line: str, unit: str, **options: Unpack[Options[Fraction]]
    ) -> None:
        super().__init__(name, label, help_line, **options)
        self.unit, self.dimension = unit, WEIGHT.offering(unit)

    def read(self, given: object, tables: Tables) -> Fraction:
        weight = self.exact(given)
        if not 0 < weight <= self.most:
            raise InputError(self.name, f"It must be above 0, up to {self.most:,} {self.unit}.")
        parsing.check_precision(self.name, weight)
        return weight

    def written(self, value: Fraction) -> dict[str, str]:
        # Kilograms turned into pounds have no last digit, so they are written as kilograms.
        for unit in (self.unit, "kg"):
            if digits := exact_decimal(self.in_unit(value, unit)):
                return {self.name: f"{digits} {unit}"}
        return {self.name: f"{decimal(value, 30)} {self.unit}"}

    def shown(self, value: Fraction) -> str:
        return f"{decimal(value)} {self.unit}"

    def _usual_phrase(self, value: Fraction) -> str:
        return self.shown(value)


class Whole(Field[int]):
    """This input is a whole number within its limits."""

    metavar = "NUMBER"

    def __init__(
        self,
        name: str,
        label: str,
        help_line: str,
        limits: tuple[int, int],
        suffix: str = "",  # that may be typed after it
        **options: Unpack[Options[int]],
    ) -> None:
        super().__init__(name, label, help_line, **options)
        self.limits, self.suffix = limits, suffix

    def read(self, given: object, tables: Tables) -> int:
        return parsing.read_whole(self.name, given, *self.limits, self.suffix)


class Percent(Whole):
    """This input is a score that a d100 is rolled against. It may be over 100."""

    def __init__(
        self, name: str, label: str, help_line: str, **options: Unpack[Options[int]]
    ) -> None:
        super().__init__(name, label, help_line, (0, 999), "%", **options)


class Flag(Field[bool]):
    """This input is yes or no. It is no unless it has another default."""

    metavar, default = "yes|no", False

    def read(self, given: object, tables: Tables) -> bool:
        answer = parsing.yes_or_no(self.name, given)
        if answer is None:
            raise InputError(self.name, f"{quoted(given)} is not yes or no.")
        return answer

    def shown(self, value: bool) -> str:
        return "yes" if value else "no"

    def _usual_phrase(self, value: bool) -> str:
        return self.label if value else f"Not {uncapitalised(self.label)}"


class Choice(Field[str]):
    """This input is one of some names, each of which has a label."""

    metavar = "NAME"

    def __init__(
        self,
        name: str,
        label: str,
        help_line: str,
        choices: Mapping[str, str],
        synonyms: Mapping[str, str] | None = None,  # other names that may be typed for them
        **options: Unpack[Options[str]],
    ) -> None:
        super().__init__(name, label, help_line, **options)
        self.choices, self.synonyms = choices, synonyms or {}
        if self.default is not None and self.default not in choices:
            raise ValueError(f"The default of {name} is not one of its choices.")

    def read(self, given: object, tables: Tables) -> str:
        if isinstance(given, str) and self.synonyms:
            given = self.synonyms.get(parsing.cleaned(self.name, given, ""), given)
        return parsing.read_name(self.name, given, self.choices, "one of the choices")

    def written(self, value: str) -> dict[str, str]:
        return {self.name: value}

    def shown(self, value: str) -> str:
        return self.choices[value]

    def _usual_phrase(self, value: str) -> str:
        return self.shown(value)
