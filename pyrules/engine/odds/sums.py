"""Exact totals of many wounds, which have too many branches to follow one by one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import prod
from operator import sub
from typing import NamedTuple

from ..dice.dice import Group, count_totals
from ..rules.wounds import Target
from ..work import Work
from .draws import Draws
from .packing import packed

Totals = dict[int, int]
ByPart = tuple[int, ...]


class Sum(NamedTuple):
    """Wounds to rolled parts. `wounds` has what each would deal to every part."""

    weights: ByPart
    different: bool  # no part is hit twice
    wounds: tuple[ByPart, ...]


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


class Wounds:
    """What wounds of each size deal to one target's parts."""

    def __init__(self, target: Target) -> None:
        armour, self.weights = target.armour, tuple(target.parts.weights.values())
        self.different, parts = target.different, target.parts.open_rows
        self.through = [armour.on(part) for part in parts]
        worn = {(armour.stops.get(part, 0), armour.least.get(part, 0)) for part in parts}
        # What gets through, if it makes no difference which parts are hit.
        self.everywhere: Callable[[int], int] | None = self.through[0] if len(worn) == 1 else None
        self._dealt: dict[int, tuple[int, ByPart]] = {}
        self._split: dict[tuple[int, ...], tuple[int, Sum | None]] = {}

    def split(self, amounts: tuple[int, ...]) -> tuple[int, Sum | None]:
        """Into what is certain and what depends on the parts.

        Wounds of different sizes then often leave the same sum, which is counted once.
        """
        if amounts not in self._split:
            self._split[amounts] = self._split_anew(amounts)
        return self._split[amounts]

    def _split_anew(self, amounts: Sequence[int]) -> tuple[int, Sum | None]:
        certain, varying = 0, {}
        for amount in set(amounts):
            least, varying[amount] = self._dealt.get(amount) or self._deal(amount)
            certain += least * amounts.count(amount)
        if not any(map(any, varying.values())):
            return certain, None
        return certain, Sum(self.weights, self.different, tuple(map(varying.__getitem__, amounts)))

    def _deal(self, amount: int) -> tuple[int, ByPart]:
        """The least, and how much more to each part."""
        dealt = [each(amount) for each in (self.through[:1] if self.everywhere else self.through)]
        least = min(dealt)
        self._dealt[amount] = least, tuple([each - least for each in dealt])
        return self._dealt[amount]


class Sums:
    """What one question works out once and uses again. It lasts no longer than the question."""

    def __init__(self) -> None:
        self.pools: dict[tuple[Group, ...], Pool] = {}
        self._wounds: dict[tuple[object, ...], Wounds] = {}
        self._draws: dict[ByPart, Draws] = {}
        self._different: dict[Sum, Totals] = {}
        self._last_independent: dict[tuple[ByPart, int], tuple[tuple[ByPart, ...], int]] = {}

    def count_pool(self, groups: tuple[Group, ...]) -> Work[Pool]:
        if groups not in self.pools:
            (number, sides), others = groups[0], groups[1:]
            smaller = self.pools.get(((number - 1, sides), *others))  # as along a curve
            self.pools[groups] = (
                smaller.with_another(sides) if smaller else Pool((yield from count_totals(groups)))
            )
        return self.pools[groups]

    def wounds_to(self, target: Target) -> Wounds:
        key = target.parts, target.armour.protection, target.different
        found = self._wounds.get(key)
        if found is None:
            found = self._wounds[key] = Wounds(target)
        return found

    def _draws_from(self, weights: ByPart) -> Draws:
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
        return packed(self._different[wounds], width)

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
