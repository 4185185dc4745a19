"""Exact totals of many wounds, which have too many branches to follow one by one."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import accumulate
from math import prod
from operator import mul, sub
from typing import NamedTuple

from ..dice.charts import Chart
from ..dice.dice import Group, count_totals
from ..rules.wounds import Armour, Target
from ..work import Work
from .draws import Draws
from .packing import pack

Totals = dict[int, int]
PerPart = tuple[int, ...]


class Sum(NamedTuple):
    """Wounds to rolled parts. `wounds` has what each would deal to every part."""

    weights: PerPart
    different: bool  # no part is hit twice
    wounds: tuple[PerPart, ...]


class Pool:
    """The ways for some dice to roll each of their totals, lowest first."""

    def __init__(self, ways: list[int]) -> None:
        self.ways = ways
        self.below = [0, *accumulate(ways)]
        self.total = self.below[-1]

    def ways_in(self, places: range) -> int:
        return self.below[places.stop] - self.below[places.start]

    def with_another(self, sides: int) -> Pool:
        """Each total of one die more comes from a run of `sides` totals here."""
        padded = [0] * (sides - 1) + self.below + [self.total] * (sides - 1)
        return Pool(list(map(sub, padded[sides:], padded)))


class Dealt(NamedTuple):
    """What some wounds deal: a `certain` amount, and a `sum` that depends on the parts hit."""

    certain: int
    sum: Sum | None
    # Of that sum, if parts may repeat. Its mean is `weighted` over `ways`, and its least is 0.
    most: int
    weighted: int
    ways: int


class Wounds:
    """What wounds of each size deal to some parts in some armour."""

    def __init__(self, weights: Mapping[str, int], armour: Armour, different: bool) -> None:
        self.weights, self.ways = tuple(weights.values()), sum(weights.values())
        self.different, self.through = different, [armour.on(part) for part in weights]
        worn = {(armour.stops.get(part, 0), armour.least.get(part, 0)) for part in weights}
        # What gets through, if it makes no difference which parts are hit.
        self.everywhere: Callable[[int], int] | None = self.through[0] if len(worn) == 1 else None
        self._one: dict[int, tuple[int, PerPart, int, int]] = {}
        self._many: dict[tuple[int, ...], Dealt] = {}

    def dealt(self, amounts: tuple[int, ...]) -> Dealt:
        """Wounds of different sizes often leave the same sum, which is then counted once."""
        return self._many.get(amounts) or self._deal_many(amounts)

    def _deal_many(self, amounts: tuple[int, ...]) -> Dealt:
        certain = most = weighted = 0
        varying = {}
        for amount in set(amounts):
            number, one = amounts.count(amount), self._one.get(amount) or self._deal_one(amount)
            certain, varying[amount] = certain + number * one[0], one[1]
            most, weighted = most + number * one[2], weighted + number * one[3]
        rest = None
        if most:
            rest = Sum(self.weights, self.different, tuple(map(varying.__getitem__, amounts)))
        dealt = self._many[amounts] = Dealt(certain, rest, most, weighted, self.ways)
        return dealt

    def _deal_one(self, amount: int) -> tuple[int, PerPart, int, int]:
        """Return the least dealt, how much more each part takes, and the most and weighted sum of
        those.
        """
        through = [each(amount) for each in self.through]
        least = min(through)
        more = tuple([each - least for each in through])
        self._one[amount] = least, more, max(more), sum(map(mul, more, self.weights))
        return self._one[amount]


class Opening(NamedTuple):
    """The parts for a first wound that all lead on to the same target."""

    first: Wounds
    later: Wounds
    least_in_all: int


class Sums:
    """What one question works out once and uses again. It lasts no longer than the question."""

    def __init__(self) -> None:
        self.pools: dict[tuple[Group, ...], Pool] = {}
        self._wounds: dict[tuple[object, ...], Wounds] = {}
        self._opened: tuple[Target | None, list[Opening]] = None, []
        self._draws: dict[PerPart, Draws] = {}
        self._different: dict[Sum, Totals] = {}
        self._last_independent: dict[tuple[PerPart, int], tuple[tuple[PerPart, ...], int]] = {}

    def count_pool(self, groups: tuple[Group, ...]) -> Work[Pool]:
        if groups not in self.pools:
            (number, sides), others = groups[0], groups[1:]
            smaller = self.pools.get(((number - 1, sides), *others))  # as along a curve
            self.pools[groups] = (
                smaller.with_another(sides) if smaller else Pool((yield from count_totals(groups)))
            )
        return self.pools[groups]

    def wounds_to(self, parts: Chart, armour: Armour, different: bool = False) -> Wounds:
        key = parts, armour.protection, different
        if key not in self._wounds:
            self._wounds[key] = Wounds(parts.weights, armour, different)
        return self._wounds[key]

    def openings(self, target: Target) -> list[Opening]:
        """Group the parts of a target with a `then` by the target that they lead on to."""
        if target is not self._opened[0]:  # a stage's branches share one
            firsts: dict[tuple[Wounds, int], list[str]] = {}
            for part in target.parts.open_rows:
                then = target.then[part]
                if then.then:
                    raise RuntimeError("Only the first wound can pick the target for the rest.")
                later = self.wounds_to(then.parts, then.armour, then.different)
                firsts.setdefault((later, then.least_in_all), []).append(part)
            openings = [
                Opening(self.wounds_to(target.parts.among(tuple(parts)), target.armour), *then)
                for then, parts in firsts.items()
            ]
            self._opened = target, openings
        return self._opened[1]

    def _draws_from(self, weights: PerPart) -> Draws:
        if weights not in self._draws:
            self._draws[weights] = Draws(weights)
        return self._draws[weights]

    def total_ways(self, wounds: Sum) -> int:
        if wounds.different:
            return self._draws_from(wounds.weights).total_ways(len(wounds.wounds))
        return prod([sum(wounds.weights)] * len(wounds.wounds))

    def packed_ways(self, wounds: Sum, width: int) -> Work[int]:
        if not wounds.different:
            return (yield from self._independent(wounds, width))
        if wounds not in self._different:
            self._different[wounds] = yield from self._draws_from(wounds.weights).totals(
                wounds.wounds
            )
        return pack(self._different[wounds], width)

    def _independent(self, wounds: Sum, width: int) -> Work[int]:
        # A sum of 11 wounds can often carry on from the sum of 10 before it.
        done, so_far = self._last_independent.get((wounds.weights, width), ((), 1))
        if wounds.wounds[: len(done)] != done:
            done, so_far = (), 1
        for wound in wounds.wounds[len(done) :]:
            ways: Totals = {}
            for value, weight in zip(wound, wounds.weights, strict=True):
                ways[value] = ways.get(value, 0) + weight
            so_far = sum([(so_far * weight) << (value * width) for value, weight in ways.items()])
            yield None
        self._last_independent[wounds.weights, width] = wounds.wounds, so_far
        return so_far
