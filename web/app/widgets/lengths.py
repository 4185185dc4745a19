"""Lengths in the unit that the form shows, which all of a game's share."""

from fractions import Fraction
from functools import cache
from math import ceil
from typing import TypeGuard

from pyrules.engine import Field, Length, decimal, rounded


def shares_unit(field: Field[object]) -> TypeGuard[Length]:
    """A length that is saved with a character keeps a unit of its own."""
    return isinstance(field, Length) and field.belongs != "character"


@cache
def list_steps(field: Length) -> dict[str, Fraction]:
    """Return the step in each unit: the game's own if that comes to a neat number, like 1.5 m."""
    steps = {unit: field.in_unit(field.step, unit) for unit in field.dimension.usual}
    return {
        unit: step if (step * 10).denominator == 1 else Fraction(max(rounded(step), 1))
        for unit, step in steps.items()
    }


def choose_unit(field: Length, unit: str) -> str:
    return unit if unit in field.dimension.usual else field.unit


def write_length(field: Length, length: int, unit: str) -> str:
    """It is rounded up to a tenth, since the game rounds down as it reads it back."""
    return decimal(Fraction(ceil(field.in_unit(length, unit) * 10), 10))


def step_length(field: Length, length: Fraction, unit: str, direction: int) -> str:
    """Return the next round number up or down from a length in the game's unit."""
    step, amount = list_steps(field)[unit], field.in_unit(length, unit)
    steps = amount // step + 1 if direction > 0 else -(-amount // step) - 1
    return decimal(max(steps, 0) * step)
