"""Arithmetic that records itself.

With dice, each operation that changes the amount becomes a step of the working. For the odds, an
amount stands for every value that its dice could give. That is cheap because no operation can
turn a larger amount into a smaller one.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from operator import add
from typing import Literal

from ..frozen import Frozen
from .notes import Note
from .sources import Source

Operator = Literal["plus", "minus", "times", "divided by", "at least", "at most"]
Exact = int | Fraction


class Rounding(Frozen):
    """A game rounds to the nearest with halves up, or else down. Rounding cites the `note`."""

    nearest: bool
    note: Note | None = None

    def scaling(self, numerator: int, denominator: int) -> Callable[[Exact], int]:
        if self.nearest:
            return lambda value: (2 * value * numerator + denominator) // (2 * denominator)
        return lambda value: value * numerator // denominator


ROUND_DOWN = Rounding(nearest=False)


class Operation:
    """This is one operation as the rule asked for it. The odds make many, so it is kept light."""

    __slots__ = ("apply", "label", "operand", "operator", "rounding", "sources", "why")

    def __init__(
        self,
        operator: Operator,
        operand: Exact,
        apply: Callable[[int], int],
        label: str,
        sources: tuple[Source, ...],
        why: str = "",
        rounding: Rounding | None = None,
    ) -> None:
        self.operator, self.operand, self.apply = operator, operand, apply
        self.label, self.sources, self.why, self.rounding = label, sources, why, rounding


@lru_cache(16)  # the same function each time, so that the odds can tell that two branches agree
def _raising_to(least: int) -> Callable[[int], int]:
    return lambda value: value if value > least else least


class Amount:
    """An amount is a number on its way through a rule. `label` heads a step, and `why` ends it."""

    __slots__ = ("rounding",)
    rounding: Rounding  # the game's own

    @property
    def value(self) -> int:
        """Return the number itself. The odds branch on it, so prefer `reaches` for a big pool."""
        raise NotImplementedError

    def reaches(self, least: int) -> bool:
        raise NotImplementedError

    def _then(self, operation: Operation) -> "Amount":
        raise NotImplementedError

    def _without_unit(self) -> "Amount":
        return self

    def _pooled(self, other: "Amount", *, subtract: bool) -> "Amount | None":
        """Return two rolls as one for the odds, if they can be."""
        return None

    def plus(self, more: "int | Amount", label: str, *sources: Source, why: str = "") -> "Amount":
        if not isinstance(more, int):
            pooled = self._pooled(more, subtract=False)
            return pooled or self.plus(more.value, label, *sources, why=why)
        if not more:
            return self
        operator: Operator = "plus" if more > 0 else "minus"
        return self._then(Operation(operator, abs(more), partial(add, more), label, sources, why))

    def minus(self, less: "int | Amount", label: str, *sources: Source, why: str = "") -> "Amount":
        if not isinstance(less, int):
            pooled = self._pooled(less, subtract=True)
            return pooled or self.minus(less.value, label, *sources, why=why)
        return self.plus(-less, label, *sources, why=why) if less else self

    def times(
        self,
        factor: Exact,
        label: str,
        *sources: Source,
        why: str = "",
        rounding: Rounding | None = None,
    ) -> "Amount":
        if factor < 0:
            raise ValueError("An amount cannot be multiplied by less than 0.")
        if factor == 1 and not why:
            return self._without_unit()
        rounding = rounding or self.rounding
        scale = rounding.scaling(factor.numerator, factor.denominator)
        return self._then(Operation("times", factor, scale, label, sources, why, rounding))

    def divided_by(
        self, divisor: int, label: str, *sources: Source, rounding: Rounding | None = None
    ) -> "Amount":
        if divisor < 1:
            raise ValueError("An amount cannot be divided by less than 1.")
        rounding = rounding or self.rounding
        scale = rounding.scaling(1, divisor)
        return self._then(Operation("divided by", divisor, scale, label, sources, "", rounding))

    def at_least(self, least: int, label: str, *sources: Source) -> "Amount":
        return self._then(Operation("at least", least, _raising_to(least), label, sources))

    def at_most(self, most: int, label: str, *sources: Source) -> "Amount":
        return self._then(Operation("at most", most, partial(min, most), label, sources))
