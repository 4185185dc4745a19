"""The least, mean and most harm, which are far cheaper than the chance of every total."""

from fractions import Fraction
from math import lcm
from operator import mul

from ..work import Work
from .branches import Case
from .sums import Sums
from .tallies import DamageTally, OpenHarm


class SummaryTally:
    """Means add up, so most branches need no distribution. The rest go to a full tally."""

    def __init__(self) -> None:
        self.leasts: list[int] = []
        self.mosts: list[int] = []
        self.expected: dict[int, int] = {}  # each branch's harm times its chance, by denominator
        self.rest = DamageTally()
        self.chance_of_rest: dict[int, int] = {}
        self._open: dict[tuple[object, ...], int] = {}

    def _note(self, least: int, most: int, expected: int, denominator: int) -> None:
        self.leasts.append(least)
        self.mosts.append(most)
        self.expected[denominator] = self.expected.get(denominator, 0) + expected

    def _leave_to_rest(self, numerator: int, denominator: int) -> None:
        self.chance_of_rest[denominator] = self.chance_of_rest.get(denominator, 0) + numerator

    def add(self, certain: int, case: Case, numerator: int, denominator: int) -> None:
        (_, wounds, floor), least = case, certain
        most, weighted, ways, different = 0, 0, 1, False
        for each in wounds:
            least += each.certain
            if each.sum:
                most += each.most
                weighted, ways = weighted * each.ways + each.weighted * ways, ways * each.ways
                different |= each.sum.different
        if different or (most and least < floor):
            self.rest.add(certain, case, numerator, denominator)
            self._leave_to_rest(numerator, denominator)
        else:
            least = max(least, floor)
            self._note(
                least, least + most, (least * ways + weighted) * numerator, denominator * ways
            )

    def add_open(self, harm: OpenHarm, case: Case, weight: int, denominator: int) -> Work[None]:
        amount, pool, times, certain = harm
        places = amount.roll.places
        if case[1]:
            yield from self.rest.add_open(harm, case, weight, denominator)
            self._leave_to_rest(weight * pool.ways_in(places), denominator)
            return
        key = pool, amount.roll.values, places, amount.changes  # branches often differ in `times`
        if key not in self._open:
            ways = pool.ways[places.start : places.stop]
            self._open[key] = sum(map(mul, amount.values(places), ways))
        expected = (self._open[key] * times + certain * pool.ways_in(places)) * weight
        least, most = amount.at(places[0]) * times, amount.at(places[-1]) * times
        self._note(certain + least, certain + most, expected, denominator)
        yield None

    def summary(self, sums: Sums) -> Work[tuple[int, Fraction, int]]:
        if self.chance_of_rest:
            ways, chance = (yield from self.rest.merged(sums)), _added_up(self.chance_of_rest)
            expected = sum(map(mul, ways, ways.values())) * chance.numerator
            self._note(min(ways), max(ways), expected, sum(ways.values()) * chance.denominator)
            self.chance_of_rest = {}  # a stage's tally may be asked again
        return min(self.leasts), _added_up(self.expected), max(self.mosts)


def _added_up(by_denominator: dict[int, int]) -> Fraction:
    common = lcm(*by_denominator)
    return Fraction(sum([common // each * top for each, top in by_denominator.items()]), common)
