"""An input that is a multiplier, or the name of one in a table."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Unpack, cast

from ..errors import InputError
from ..frozen import Frozen
from ..inputs import parsing
from ..inputs.field import Field, Options, Tables
from ..numbers import decimal, exact_decimal
from .tables import Table

MOST_TIMES = 100


class Option(Frozen):
    """An option is one multiplier. It has no name if it was given as a number."""

    name: str
    times: Fraction
    group: str = ""
    stand_in: bool = False
    common: bool = False  # a list of options opens on these


def read_factor(name: str, given: object) -> Fraction:
    """Return a multiplier such as `1.5` or `x2`, or raise an InputError about `name`."""
    if isinstance(given, str):
        given = parsing.cleaned(name, given, "a multiplier").strip("x ")
    times = parsing.read_number(name, given, "a multiplier")
    if not 0 <= times <= MOST_TIMES:
        raise InputError(name, f"A multiplier must be from 0 to {MOST_TIMES}.")
    parsing.check_precision(name, times)
    return times


def factor_text(times: Fraction) -> str:
    """Return a multiplier as text that reads back to the same number."""
    return exact_decimal(times) or decimal(times, 30)


def looks_like_factor(text: str) -> bool:
    """Return whether the text is meant as a number, and not as a name."""
    return not any(char.isalpha() and char not in "xX" for char in text)


class Multiplier(Field[Option]):
    """This input is a multiplier, or the name of one in a table."""

    metavar = "NAME|NUMBER"

    def __init__(
        self,
        name: str,
        label: str,
        help_line: str,
        table: Table[Mapping[str, Option]],
        **options: Unpack[Options[Option]],
    ) -> None:
        super().__init__(name, label, help_line, **options)
        self.table = table

    def _named(self, tables: Tables) -> Mapping[str, Option]:
        return cast("Mapping[str, Option]", tables[self.table.name])

    def options(self, tables: Tables) -> tuple[Option, ...]:
        return tuple(self._named(tables).values())

    def read(self, given: object, tables: Tables) -> Option:
        if not isinstance(given, str) or looks_like_factor(given[: parsing.LONGEST_TEXT]):
            return Option("", read_factor(self.name, given))
        named = self._named(tables)
        return named[parsing.read_name(self.name, given, named, f"a known {self.label.lower()}")]

    def written(self, value: Option) -> dict[str, str]:
        return {self.name: value.name or factor_text(value.times)}

    def shown(self, value: Option) -> str:
        return f"{value.name} ×{decimal(value.times, 4)}".strip()
