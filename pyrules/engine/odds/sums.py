"""Exact totals of many wounds, which have too many branches to follow one by one."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from ..dice.dice import Group, count_totals
from ..rules.wounds import Target
from ..work import Work, drained
from .amounts import PoolWays
from .draws import Draws
from .packing import packed

_MOST_DICE_WITHOUT_A_PAUSE = 50
Totals = dict[int, int]
ByPart = tuple[int, ...]


class Sum(NamedTuple):
    """Wounds to rolled parts. `wounds` has what each would deal to every part."""

    weights: ByPart
    different: bool  # no part is hit twice
    wounds: tuple[ByPart, ...]


class BigPoolError(Exception):
    """A branch cannot pause, so it stops for a big pool to be counted, and is then run again."""

    def __init__(self, groups: tuple[Group, ...]) -> None:
        self.groups = groups


class Sums:
    """What one question works out once and uses again. It lasts no longer than the question."""

    def __init__(self) -> None:
        self._draws: dict[ByPart, Draws] = {}
        self._different: dict[Sum, Totals] = {}
        self._last_independent: dict[tuple[ByPart, int], tuple[tuple[ByPart, ...], int]] = {}
        self._pools: dict[tuple[Group, ...], PoolWays] = {}
        # Targets are told apart by identity. Holding each keeps its id from being used again.
        self._dealt: dict[tuple[int, int], tuple[int, ByPart, Target]] = {}
        self._split: dict[tuple[tuple[int, ...], int], tuple[int, Sum | None]] = {}
        self._even: dict[int, tuple[bool, Target]] = {}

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
        key = (tuple(amounts), id(target))
        if key not in self._split:
            self._split[key] = self._split_wounds(amounts, target)
        return self._split[key]

    def _split_wounds(self, amounts: Sequence[int], target: Target) -> tuple[int, Sum | None]:
        certain, varying, weights = 0, {}, target.parts.weights
        for amount in set(amounts):
            key = (amount, id(target))
            if key not in self._dealt:
                dealt = [target.armour.after(part, amount) for part in weights]
                least = min(dealt)
                self._dealt[key] = least, tuple([each - least for each in dealt]), target
            least, varying[amount], _ = self._dealt[key]
            certain += least * amounts.count(amount)
        if not any(map(any, varying.values())):
            return certain, None
        wounds = tuple(map(varying.__getitem__, amounts))
        return certain, Sum(tuple(weights.values()), target.different, wounds)

    def is_even(self, target: Target) -> bool:
        """Whether it makes no difference which parts are hit."""
        stops, least = target.armour.stops, target.armour.least
        if not (stops or least):
            return True
        if id(target) not in self._even:
            worn = {(stops.get(part, 0), least.get(part, 0)) for part in target.parts.open_rows}
            self._even[id(target)] = len(worn) == 1, target
        return self._even[id(target)][0]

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
