"""Weighted draws without repeats, counted over sets of parts and not over their orders.

An order's chance is the product of its parts' weights, over the product of the weight left before
each draw. Parts of one weight are alike in that, so a set's chance depends only on its *mix*: how
many it has of each kind of part. There are far fewer mixes than sets.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import comb, lcm, prod

from ..work import Work
from .packing import choose_width, unpack

# Its weight, and for each draw what it deals beyond what the first draw would deal it.
Kind = tuple[int, tuple[int, ...]]
Mixes = dict[int, int]


def _set_sums(values: Sequence[int], size: int) -> list[int]:
    """Return the sum over every set of that size, in an order that depends only on how many there
    are.
    """
    sums = [0]
    for smaller in range(size):
        earlier, sums = sums, []
        for place, value in enumerate(values):
            sums += [total + value for total in earlier[: comb(place, smaller)]]
    return sums


class Draws:
    def __init__(self, weights: Sequence[int]) -> None:
        self.weights, self.whole = weights, sum(weights)
        # A mix is one integer: the weight drawn in its low bits, then a counter for each kind.
        self._weight_bits, self._count_bits = self.whole.bit_length(), len(weights).bit_length()
        self._scales: list[tuple[int, dict[int, int]]] = []
        self._mixes: dict[tuple[object, ...], Mixes] = {}
        self._sets: dict[tuple[tuple[int, ...], int], list[int]] = {}

    def total_ways(self, draws: int) -> int:
        while len(self._scales) < draws:
            # For each weight that may be gone, 1 / the weight left, over a common denominator.
            gone = set(map(sum, set(combinations(sorted(self.weights), len(self._scales)))))
            common = lcm(*[self.whole - weight for weight in gone])
            self._scales.append((common, {each: common // (self.whole - each) for each in gone}))
        return prod(common for common, _ in self._scales[:draws])

    def totals(self, wounds: Sequence[Sequence[int]]) -> Work[dict[int, int]]:
        """Return the ways to reach each total, where `wounds[n][part]` is dealt by the n-th draw.

        The set decides the total, but for what later draws deal beyond the first. That excess is
        carried along with each mix, as a packed distribution.
        """
        width, first = choose_width(self.total_ways(len(wounds))), wounds[0]
        excesses = [
            [dealt - usual for dealt, usual in zip(each, first, strict=True)] for each in wounds
        ]
        offset = sum(map(min, excesses))
        excesses = [[each - least for each in row] for row in excesses for least in [min(row)]]
        parts: list[Kind] = list(zip(self.weights, zip(*excesses, strict=True), strict=True))
        kinds = Counter(parts)
        counters = {
            kind: self._weight_bits + place * self._count_bits for place, kind in enumerate(kinds)
        }
        steps = tuple([(1 << counters[kind]) + kind[0] for kind in parts])
        mixes: Mixes = {0: 1}
        path: tuple[object, ...] = (steps,)
        for draw in range(len(wounds)):
            path += (tuple([excess[draw] * width for _, excess in kinds]),)
            if path not in self._mixes:
                self._mixes[path] = yield from self._drawn(mixes, draw, kinds, counters, width)
            mixes = self._mixes[path]
        by_set_total = [0] * (len(wounds) * max(first) + 1)
        sets = self._over_sets(steps, len(wounds))
        for total, mix in zip(self._over_sets(tuple(first), len(wounds)), sets, strict=True):
            by_set_total[total] += mixes[mix]
        yield None
        return _spread(by_set_total, offset, width)

    def _over_sets(self, values: tuple[int, ...], size: int) -> list[int]:
        if (values, size) not in self._sets:
            self._sets[values, size] = _set_sums(values, size)
        return self._sets[values, size]

    def _drawn(
        self, mixes: Mixes, draw: int, kinds: Counter[Kind], counters: dict[Kind, int], width: int
    ) -> Work[Mixes]:
        """Return the ways for any one set of each mix, after one draw more."""
        scales, gone = self._scales[draw][1], (1 << self._weight_bits) - 1
        scaled = [(mix, ways * scales[mix & gone]) for mix, ways in mixes.items()]
        after: Mixes = {}
        so_far, most = after.get, (1 << self._count_bits) - 1
        for kind, number in kinds.items():
            (weight, excess), counter = kind, counters[kind]
            step = (1 << counter) + weight
            # Any of the set's parts of this kind may have been the last to be drawn.
            factors = [(held + 1) * weight for held in range(number)]
            shift = excess[draw] * width
            for mix, ways in [(mix, ways << shift) for mix, ways in scaled] if shift else scaled:
                held = mix >> counter & most
                if held < number:
                    after[mix + step] = so_far(mix + step, 0) + ways * factors[held]
            yield None
        return after


def _spread(by_set_total: list[int], offset: int, width: int) -> dict[int, int]:
    ways: dict[int, int] = {}
    for start, excess in enumerate(by_set_total, offset):
        for total, each in enumerate(unpack(excess, width) if excess >> width else [excess], start):
            if each:
                ways[total] = ways.get(total, 0) + each
    return ways
