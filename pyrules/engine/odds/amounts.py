"""Amounts for the odds: a known number, or every value that a pool of dice could still give."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from ..dice.dice import Group
from ..rules.amounts import Amount, Operation, Rounding
from ..rules.sources import Source
from ..work import Work, drained
from .forks import Path
from .packing import add_independent
from .sums import Pool, Sums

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

    def _pooled(self, other: Amount, *, subtract: bool) -> Amount | None:
        if isinstance(other, OpenAmount) and not subtract:
            return other.plus(self._value, "")
        return None


class OpenRoll:
    """A pool whose total this branch has narrowed to `places`, but has not settled."""

    __slots__ = ("dice", "narrowed", "path", "places", "pooled", "sums", "values")

    def __init__(
        self,
        dice: tuple[Group, ...] | Pool,  # a sum of changed rolls comes with its ways counted
        values: Sequence[int],
        path: Path,
        narrowed: list["OpenRoll"],
        sums: Sums,
    ) -> None:
        self.dice, self.values, self.path, self.sums = dice, values, path, sums
        self.narrowed = narrowed  # the branch's rolls that have been, whose chances it must weigh
        self.places = range(len(values))
        self.pooled = False  # into another roll, which now stands for its dice

    def count_ways(self) -> Work[Pool]:
        if isinstance(self.dice, Pool):
            return self.dice
        return (yield from self.sums.count_pool(self.dice))

    def check_alone(self) -> None:
        if self.pooled:
            raise RuntimeError("A roll that was added to another cannot also be used by itself.")

    def narrow(self, pieces: Callable[[], Iterable[range]]) -> None:
        self.check_alone()
        if len(self.places) == len(self.values):
            self.narrowed.append(self)
        self.places = self.path.follow(
            lambda: dict.fromkeys(filter(None, pieces()), 1), weighed=False
        )


class OpenAmount(Amount):
    """The changes never reverse an order, so any question about it cuts its roll into runs."""

    __slots__ = ("changes", "roll")

    def __init__(self, roll: OpenRoll, changes: tuple[Change, ...], rounding: Rounding) -> None:
        self.roll, self.changes, self.rounding = roll, changes, rounding

    def at(self, place: int) -> int:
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
        if self.at(places[0]) != self.at(places[-1]):
            self.roll.narrow(self._runs_of_one_value)
        return self.at(self.roll.places[0])

    def _runs_of_one_value(self) -> Iterable[range]:
        start = self.roll.places.start
        for _, run in groupby(self.values(self.roll.places)):
            length = len(list(run))
            yield range(start, start + length)
            start += length

    def reaches(self, least: int) -> bool:
        places = self.roll.places
        if self.at(places[0]) >= least:
            return True
        if self.at(places[-1]) < least:
            return False

        self.roll.narrow(lambda: self.split(places, least))
        return self.roll.places.stop == places.stop

    def split(self, places: range, least: int) -> tuple[range, range]:
        """Return the places where the amount is under `least`, and the rest."""
        if self.changes:
            cut = bisect_left(places, least, key=self.at)
        else:
            cut = bisect_left(self.roll.values, least, places.start, places.stop) - places.start
        return places[:cut], places[cut:]

    def _dice_as_rolled(self) -> tuple[Group, ...]:
        """Return its dice if nothing but a bonus has been applied to them, or else none."""
        dice, values = self.roll.dice, self.roll.values
        is_plain = not self.changes and values[-1] - values[0] + 1 == len(values)
        return dice if is_plain and isinstance(dice, tuple) else ()

    def _count_values(self, sign: int) -> dict[int, int]:
        counted: dict[int, int] = {}
        pool = drained(self.roll.count_ways())
        for value, ways in zip(self.values(self.roll.places), pool.ways, strict=True):
            counted[sign * value] = counted.get(sign * value, 0) + ways
        return counted

    def _pooled(self, other: Amount, *, subtract: bool) -> Amount | None:
        if not (isinstance(other, OpenAmount) and other.roll is not self.roll):
            return None
        ours, theirs = self.roll, other.roll
        if any(roll.pooled or len(roll.places) < len(roll.values) for roll in (ours, theirs)):
            return None
        ours.pooled = theirs.pooled = True
        dice: tuple[Group, ...] | Pool
        values: Sequence[int]
        if (our_dice := self._dice_as_rolled()) and (their_dice := other._dice_as_rolled()):
            # A pool's ways read the same from either end, so subtracting it only moves the sum.
            least = ours.values[0] + (-theirs.values[-1] if subtract else theirs.values[0])
            values = range(least, least + len(ours.values) + len(theirs.values) - 1)
            dice = our_dice + their_dice
        else:
            ways = add_independent(
                self._count_values(1), other._count_values(-1 if subtract else 1)
            )
            dice, values = Pool(list(ways.values())), tuple(ways)
        both = OpenRoll(dice, values, ours.path, ours.narrowed, ours.sums)
        return OpenAmount(both, (), self.rounding)

    def changed(self, change: Change) -> "OpenAmount":
        return OpenAmount(self.roll, (*self.changes, change), self.rounding)

    def _then(self, operation: Operation) -> Amount:
        return self.changed(operation.apply)

    def at_least(self, least: int, label: str, *sources: Source) -> Amount:
        if self.at(self.roll.places.start) >= least:
            return self
        return super().at_least(least, label, *sources)
