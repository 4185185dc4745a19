"""Weighted draws without repeats, counted over sets of parts and not over their orders.

An order's chance is the product of its parts' weights, over the product of the weight left
before each draw. The first product depends on the set alone, so only the second is carried from
each set to the sets that have one part more.
"""

from collections.abc import Iterable, Sequence
from itertools import repeat
from math import lcm
from operator import add, lshift, mul
from typing import NamedTuple

from ..work import Work


def unpacked(packed: int, width: int) -> list[int]:
    """The slots of a packed distribution, lowest first. `width` is in bits, a multiple of 8."""
    size = width // 8
    raw = packed.to_bytes(-(-packed.bit_length() // width) * size, "little")
    return [int.from_bytes(raw[at : at + size], "little") for at in range(0, len(raw), size)]


def _picked(values: Sequence[int], places: Sequence[int]) -> Iterable[int]:
    return map(values.__getitem__, places)


class _Level(NamedTuple):
    """Every set of one size. Column c has each set's c-th part, and the set without that part."""

    masks: list[int]
    parts: list[list[int]]
    without: list[list[int]]
    products: list[int]
    left: list[int]


class Draws:
    def __init__(self, weights: Sequence[int]) -> None:
        self.weights = weights
        self.levels = [_Level([0], [], [], [1], [sum(weights)])]
        self.scales: list[tuple[int, list[int]]] = []  # 1/left for each set, as whole numbers
        self.carried: dict[tuple[object, ...], list[int]] = {}

    def _grow(self) -> None:
        last, count = self.levels[-1], len(self.weights)
        common = lcm(*set(last.left))
        quotients = {left: common // left for left in set(last.left)}
        self.scales.append((common, [quotients[left] for left in last.left]))
        parents: list[int] = []
        added: list[int] = []
        for place, mask in enumerate(last.masks):
            added += range(mask.bit_length(), count)
            parents += repeat(place, count - mask.bit_length())
        bits = [1 << part for part in range(count)]
        masks = list(map(add, _picked(last.masks, parents), _picked(bits, added)))
        places = {mask: place for place, mask in enumerate(last.masks)}
        parts = [list(_picked(column, parents)) for column in last.parts]
        without = [
            list(map(places.__getitem__, map(int.__sub__, masks, _picked(bits, column))))
            for column in parts
        ]
        weights = list(_picked(self.weights, added))
        products = list(map(mul, _picked(last.products, parents), weights))
        left = list(map(int.__sub__, _picked(last.left, parents), weights))
        self.levels.append(_Level(masks, [*parts, added], [*without, parents], products, left))

    def _carry(self, before: list[int], size: int, shifts: Sequence[int]) -> list[int]:
        level = self.levels[size]
        scaled = list(map(mul, before, self.scales[size - 1][1]))
        columns = [_picked(scaled, column) for column in level.without]
        if any(shifts):
            columns = [
                map(lshift, column, _picked(shifts, parts))
                for column, parts in zip(columns, level.parts, strict=True)
            ]
        return list(map(sum, zip(*columns, strict=True)))

    def totals(self, wounds: Sequence[Sequence[int]]) -> Work[dict[int, int]]:
        """The ways to reach each total, where `wounds[n][part]` is dealt by the n-th draw.

        The set decides the total, but for what earlier draws deal beyond the last. That excess
        is carried along as a packed distribution.
        """
        while len(self.levels) <= len(wounds):
            self._grow()
            yield None
        ceiling = 1
        for common, _ in self.scales[: len(wounds)]:
            ceiling *= common
        width, offset = (ceiling.bit_length() // 8 + 1) * 8, 0
        carried = [1]
        path: tuple[object, ...] = ()
        for size, wound in enumerate(wounds, 1):
            excess = [dealt - last for dealt, last in zip(wound, wounds[-1], strict=True)]
            least = min(excess)
            offset += least
            shifts = tuple([(each - least) * width for each in excess])
            path += (shifts,)
            if path not in self.carried:
                self.carried[path] = self._carry(carried, size, shifts)
                yield None
            carried = self.carried[path]
        level = self.levels[len(wounds)]
        dealt = map(sum, zip(*[_picked(wounds[-1], parts) for parts in level.parts], strict=True))
        by_set_total = [0] * (len(wounds) * max(wounds[-1]) + 1)
        for total, packed in zip(dealt, map(mul, carried, level.products), strict=True):
            by_set_total[total] += packed
        ways: dict[int, int] = {}
        for start, packed in enumerate(by_set_total, offset):
            for total, each in enumerate(unpacked(packed, width) if packed else (), start):
                if each:
                    ways[total] = ways.get(total, 0) + each
        return ways
