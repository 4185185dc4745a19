"""Adding up the branches of one stage."""

from collections.abc import Sequence
from math import lcm

from ..rules.measures import Measurement, Observed
from ..work import Work
from .amounts import OpenAmount
from .branches import BranchReferee
from .sums import Sum, Sums, Totals

Ways = dict[Measurement, int]
_VALUES_BETWEEN_PAUSES = 1000


class ObservedTally:
    def __init__(self, measures: Sequence[Observed]) -> None:
        self.measures = measures
        self.seen: dict[tuple[int, tuple[Measurement, ...]], int] = {}
        self.uneventful = tuple([measure.read({}, {}) for measure in measures])

    def add(self, branch: BranchReferee, numerator: int, denominator: int) -> None:
        values = self.uneventful
        if branch.durations or branch.facts:
            values = tuple([each.read(branch.durations, branch.facts) for each in self.measures])
        self.seen[denominator, values] = self.seen.get((denominator, values), 0) + numerator

    def merged(self) -> list[Ways]:
        """For each measure."""
        common = lcm(*{denominator for denominator, _ in self.seen})
        merged: list[Ways] = [{} for _ in self.measures]
        for (denominator, values), numerator in self.seen.items():
            weight = common // denominator * numerator
            for ways, value in zip(merged, values, strict=True):
                ways[value] = ways.get(value, 0) + weight
        return merged


class DamageTally:
    def __init__(self) -> None:
        # Branches that differ only in their certain damage: by pending wounds, floor, denominator.
        self.alike: dict[tuple[tuple[Sum, ...], int, int], Totals] = {}

    def _starts(self, branch: BranchReferee, denominator: int) -> Totals:
        return self.alike.setdefault((branch.pending, branch.floor, denominator), {})

    def add(self, branch: BranchReferee, numerator: int, denominator: int) -> None:
        starts = self._starts(branch, denominator)
        starts[branch.certain] = starts.get(branch.certain, 0) + numerator

    def add_open(
        self, branch: BranchReferee, harm: OpenAmount, numerator: int, denominator: int
    ) -> Work[None]:
        """A branch whose damage is spread over the totals that its roll could still show."""
        starts, places, ways = (
            self._starts(branch, denominator),
            harm.roll.places,
            harm.roll.pool.ways,
        )
        weight, so_far = numerator // harm.roll.chance()[0], starts.get
        if branch.certain:
            harm = harm.changed(branch.certain.__add__)
        for offset in range(0, len(places), _VALUES_BETWEEN_PAUSES):
            some = places[offset : offset + _VALUES_BETWEEN_PAUSES]
            for value, each in zip(harm.values(some), ways[some.start : some.stop], strict=True):
                starts[value] = so_far(value, 0) + weight * each
            yield None

    def merged(self, sums: Sums) -> Work[Totals]:
        groups = []
        for (pending, floor, denominator), starts in self.alike.items():
            rest = yield from sums.count(pending)
            groups.append((starts, rest, floor, denominator * sum(rest.values())))
        common = lcm(*{denominator for *_, denominator in groups})
        merged: Totals = {}
        for starts, rest, floor, denominator in groups:
            yield from add_sums(merged, starts, rest, common // denominator, floor)
        return merged


def add_sums(
    merged: Totals, first: Totals, second: Totals, scale: int = 1, floor: int = 0
) -> Work[None]:
    """Add in the ways for each sum of two independent totals, which counts as at least `floor`."""
    fewer, more = (first, second) if len(first) <= len(second) else (second, first)
    so_far, pairs, since_pause = merged.get, list(more.items()), 0
    for start, numerator in fewer.items():
        weight = scale * numerator
        for offset in range(0, len(pairs), _VALUES_BETWEEN_PAUSES):
            some = pairs[offset : offset + _VALUES_BETWEEN_PAUSES]
            for extra, ways in some:
                value = start + extra
                if value < floor:
                    value = floor
                merged[value] = so_far(value, 0) + weight * ways
            since_pause += len(some)
            if since_pause >= _VALUES_BETWEEN_PAUSES:
                since_pause = 0
                yield None
    yield None
