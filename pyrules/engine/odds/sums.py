"""Exact totals of many wounds, which have too many branches to follow one by one.

Weights are whole numbers. A distribution is packed into one big integer, a slot for each total,
so that a shift adds to every total at once. The work is done in generators, which pause often.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import gcd
from typing import NamedTuple

from ..dice.dice import Group, count_totals
from ..rules.wounds import Target
from ..work import Work, drained
from .amounts import PoolWays
from .draws import Draws, unpacked

_MOST_DICE_WITHOUT_A_PAUSE = 50
Totals = dict[int, int]
ByPart = tuple[int, ...]


class Independent(NamedTuple):
    """Each wound rolls its own part. `wounds` has what each would deal to every part."""

    weights: ByPart
    wounds: tuple[ByPart, ...]

    def ways(self, sums: Sums) -> Work[Totals]:
        stride = gcd(*(value for wound in set(self.wounds) for value in wound))
        # Rounding the width up lets sums of 11 wounds carry on from sums of 10.
        width = -(-len(self.wounds) * sum(self.weights).bit_length() // 64) * 64
        packed, done = 1, 0
        earlier, earlier_packed = sums.last_packed.get((self.weights, stride, width), ((), 1))
        if self.wounds[: len(earlier)] == earlier:
            packed, done = earlier_packed, len(earlier)
        for wound in self.wounds[done:]:
            ways: Counter[int] = Counter()
            for value, weight in zip(wound, self.weights, strict=True):
                ways[value // stride] += weight
            packed = sum([(packed * weight) << (value * width) for value, weight in ways.items()])
            yield None
        sums.last_packed[self.weights, stride, width] = self.wounds, packed
        return {slot * stride: each for slot, each in enumerate(unpacked(packed, width)) if each}


class DifferentParts(NamedTuple):
    """No part is hit twice. `kind` keeps this tuple from equalling an `Independent`."""

    weights: ByPart
    wounds: tuple[ByPart, ...]
    kind: str = "different"

    def ways(self, sums: Sums) -> Work[Totals]:
        draws = sums.draws.setdefault(self.weights, Draws(self.weights))
        return draws.totals(self.wounds)


Sum = Independent | DifferentParts


class BigPoolError(Exception):
    """A branch cannot pause, so it stops for a big pool to be counted, and is then run again."""

    def __init__(self, groups: tuple[Group, ...]) -> None:
        self.groups = groups


class Sums:
    """What one question works out once and uses again. It lasts no longer than the question."""

    def __init__(self) -> None:
        self.draws: dict[ByPart, Draws] = {}
        self.last_packed: dict[tuple[ByPart, int, int], tuple[tuple[ByPart, ...], int]] = {}
        self._pools: dict[tuple[Group, ...], PoolWays] = {}
        self._dealt: dict[tuple[int, int], tuple[int, ByPart, Target]] = {}
        self._counted: dict[tuple[Sum, ...], Totals] = {(): {0: 1}}

    def pool(self, groups: tuple[Group, ...]) -> PoolWays:
        if groups not in self._pools:
            if sum([number for number, _ in groups]) > _MOST_DICE_WITHOUT_A_PAUSE:
                raise BigPoolError(groups)
            drained(self.count_pool(groups))
        return self._pools[groups]

    def count_pool(self, groups: tuple[Group, ...]) -> Work[None]:
        self._pools[groups] = PoolWays((yield from count_totals(groups)))

    def wounds(self, amounts: Sequence[int], target: Target) -> tuple[int, Sum | None]:
        """Split wounds into what is certain and what depends on the parts.

        Wounds of different sizes then often leave the same sum, which is counted once.
        """
        certain, varying, weights = 0, {}, target.parts.weights
        for amount in set(amounts):
            key = (amount, id(target))
            if key not in self._dealt:
                dealt = [target.armour.after(part, amount) for part in weights]
                least = min(dealt)
                # Holding the target keeps its id from being used again.
                self._dealt[key] = least, tuple([each - least for each in dealt]), target
            least, varying[amount], _ = self._dealt[key]
            certain += least * amounts.count(amount)
        if not any(map(any, varying.values())):
            return certain, None
        kind = DifferentParts if target.different else Independent
        return certain, kind(tuple(weights.values()), tuple(map(varying.__getitem__, amounts)))

    def count(self, pending: tuple[Sum, ...]) -> Work[Totals]:
        if pending not in self._counted:
            ways = yield from pending[0].ways(self)
            if pending[1:]:
                rest = yield from self.count(pending[1:])
                both: Counter[int] = Counter()
                for first, first_ways in ways.items():
                    both.update({first + total: first_ways * each for total, each in rest.items()})
                    yield None
                ways = both
            self._counted[pending] = ways
        return self._counted[pending]
