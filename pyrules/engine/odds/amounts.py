"""Amounts for the odds: a known number, or every value that a pool of dice could still give."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, groupby

from ..rules.amounts import Amount, Operation, Rounding
from .forks import Path

Change = Callable[[int], int]


class KnownAmount(Amount):
    __slots__ = ("_value",)

    def __init__(self, value: int, rounding: Rounding) -> None:
        self._value, self.rounding = value, rounding

    @property
    def value(self) -> int:
        return self._value

    def reaches(self, least: int) -> bool:
        return self._value >= least

    def _then(self, operation: Operation) -> Amount:
        return KnownAmount(operation.apply(self._value), self.rounding)


class PoolWays:
    """The ways for a pool to roll each of its totals, lowest first."""

    def __init__(self, ways: list[int]) -> None:
        self.ways = ways
        self.below = [0, *accumulate(ways)]


class OpenRoll:
    """A pool whose total this branch has narrowed to `places`, but has not settled."""

    __slots__ = ("path", "places", "pool", "values")

    def __init__(self, pool: PoolWays, values: range, path: Path) -> None:
        self.pool, self.values, self.path = pool, values, path
        self.places = range(len(values))

    def chance(self) -> tuple[int, int]:
        below = self.pool.below
        return below[self.places.stop] - below[self.places.start], below[-1]

    def narrow(self, pieces: Callable[[], Iterable[range]]) -> None:
        self.places = self.path.follow(
            lambda: dict.fromkeys(filter(None, pieces()), 1), weighed=False
        )


class OpenAmount(Amount):
    """The changes never reverse an order, so any question about it cuts its roll into runs."""

    __slots__ = ("changes", "roll")

    def __init__(self, roll: OpenRoll, changes: tuple[Change, ...], rounding: Rounding) -> None:
        self.roll, self.changes, self.rounding = roll, changes, rounding

    def _at(self, place: int) -> int:
        value = self.roll.values[place]
        for change in self.changes:
            value = change(value)
        return value

    def values(self, places: range) -> Iterable[int]:
        values: Iterable[int] = self.roll.values[places.start : places.stop]
        for change in self.changes:
            values = map(change, values)
        return values

    @property
    def value(self) -> int:
        places = self.roll.places
        if self._at(places[0]) != self._at(places[-1]):
            self.roll.narrow(self._runs_of_one_value)
        return self._at(self.roll.places[0])

    def _runs_of_one_value(self) -> Iterable[range]:
        start = self.roll.places.start
        for _, run in groupby(self.values(self.roll.places)):
            length = len(list(run))
            yield range(start, start + length)
            start += length

    def reaches(self, least: int) -> bool:
        places = self.roll.places
        if self._at(places[0]) >= least:
            return True
        if self._at(places[-1]) < least:
            return False

        def either_side() -> Sequence[range]:
            cut = bisect_left(places, least, key=self._at)
            return places[:cut], places[cut:]

        self.roll.narrow(either_side)
        return self.roll.places.stop == places.stop

    def changed(self, change: Change) -> "OpenAmount":
        return OpenAmount(self.roll, (*self.changes, change), self.rounding)

    def _then(self, operation: Operation) -> Amount:
        if operation.operator == "at least" and self._at(self.roll.places[0]) >= operation.operand:
            return self
        return self.changed(operation.apply)
