"""The least, mean and most harm, which are far cheaper than the chance of every total."""

from fractions import Fraction
from math import lcm
from operator import mul

from ..work import Work
from .amounts import OpenAmount
from .branches import BranchReferee
from .sums import Pool, Sum, Sums
from .tallies import DamageTally


class SummaryTally:
    """Means add up, so most branches need no distribution. The rest go to a full tally."""

    def __init__(self) -> None:
        self.leasts: list[int] = []
        self.mosts: list[int] = []
        self.expected: dict[int, int] = {}  # each branch's harm times its chance, by denominator
        self.rest = DamageTally()
        self.chance_of_rest: dict[int, int] = {}
        self._pending: dict[Sum, tuple[int, int, int]] = {}
        self._open: dict[tuple[object, ...], int] = {}

    def _note(self, least: int, most: int, expected: int, denominator: int) -> None:
        self.leasts.append(least)
        self.mosts.append(most)
        self.expected[denominator] = self.expected.get(denominator, 0) + expected

    def _leave_to_rest(self, numerator: int, denominator: int) -> None:
        self.chance_of_rest[denominator] = self.chance_of_rest.get(denominator, 0) + numerator

    def add(self, branch: BranchReferee, numerator: int, denominator: int) -> None:
        certain, pending = branch.certain, branch.pending
        if not pending:
            certain = max(certain, branch.floor)
            self._note(certain, certain, certain * numerator, denominator)
        elif certain < branch.floor or pending[1:] or pending[0].different:
            self.rest.add(branch, numerator, denominator)
            self._leave_to_rest(numerator, denominator)
        else:
            most, weighted, ways = self._pending.get(pending[0]) or self._summed(pending[0])
            expected = (certain * ways + weighted) * numerator
            self._note(certain, certain + most, expected, denominator * ways)

    def _summed(self, pending: Sum) -> tuple[int, int, int]:
        """The most, and the mean as a numerator and a denominator. The least is always 0."""
        most = weighted = 0
        for wound in set(pending.wounds):
            number = pending.wounds.count(wound)
            most += number * max(wound)
            weighted += number * sum(map(mul, wound, pending.weights))
        self._pending[pending] = most, weighted, sum(pending.weights)
        return self._pending[pending]

    def add_open(
        self, branch: BranchReferee, harm: OpenAmount, pool: Pool, weight: int, denominator: int
    ) -> Work[None]:
        places, times, certain = harm.roll.places, branch.open_times, branch.certain
        if branch.pending:
            yield from self.rest.add_open(branch, harm, pool, weight, denominator)
            self._leave_to_rest(weight * pool.ways_in(places), denominator)
            return
        key = pool, harm.roll.values, places, harm.changes  # many branches differ only in `times`
        if key not in self._open:
            ways = pool.ways[places.start : places.stop]
            self._open[key] = sum(map(mul, harm.values(places), ways))
        weighted = self._open[key]
        expected = (weighted * times + certain * pool.ways_in(places)) * weight
        least, most = harm.at(places[0]) * times, harm.at(places[-1]) * times
        self._note(certain + least, certain + most, expected, denominator)
        yield None

    def summary(self, sums: Sums) -> Work[tuple[int, Fraction, int]]:
        if self.chance_of_rest:
            ways, chance = (yield from self.rest.merged(sums)), _added_up(self.chance_of_rest)
            expected = sum(map(mul, ways, ways.values())) * chance.numerator
            self._note(min(ways), max(ways), expected, sum(ways.values()) * chance.denominator)
        return min(self.leasts), _added_up(self.expected), max(self.mosts)


def _added_up(by_denominator: dict[int, int]) -> Fraction:
    common = lcm(*by_denominator)
    return Fraction(sum([common // each * top for each, top in by_denominator.items()]), common)
