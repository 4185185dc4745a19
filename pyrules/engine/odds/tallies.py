"""Adding up the branches of one stage."""

from collections.abc import Mapping, Sequence
from math import lcm, prod
from typing import NamedTuple

from ..rules.measures import Measurement, Observed
from ..work import Work
from .amounts import OpenAmount
from .branches import BranchReferee, Case
from .packing import choose_width, unpack
from .sums import Dealt, PerPart, Pool, Sum, Sums, Totals

Ways = dict[Measurement, int]
_VALUES_BETWEEN_PAUSES = 1000
_BLOCK = 64
_Branches = tuple[Totals, tuple[Sum, ...], int]  # certain damage, pending wounds, total ways


class OpenHarm(NamedTuple):
    """`certain`, plus `times` an amount whose roll is not settled."""

    amount: OpenAmount
    pool: Pool
    times: int
    certain: int


class ObservedTally:
    def __init__(self, measures: Sequence[Observed]) -> None:
        self.measures = measures
        self.seen: dict[tuple[int, tuple[Measurement, ...]], int] = {}
        self.uneventful = tuple([measure.read({}, {}) for measure in measures])

    def add(
        self,
        durations: Mapping[str, int],
        facts: Mapping[str, object],
        numerator: int,
        denominator: int,
    ) -> None:
        values = self.uneventful
        if durations or facts:
            values = tuple([each.read(durations, facts) for each in self.measures])
        self.seen[denominator, values] = self.seen.get((denominator, values), 0) + numerator

    def add_open(
        self, branch: BranchReferee, harm: OpenAmount, pool: Pool, weight: int, denominator: int
    ) -> None:
        """Each threshold takes the totals that reach it, of those that are still left."""
        places = harm.roll.places
        for least, effect in branch.thresholds:
            places, reaching = harm.split(places, least)
            if reaching:
                effect.add_to(durations := dict(branch.durations))
                self.add(durations, branch.facts, weight * pool.ways_in(reaching), denominator)
        if places:
            self.add(branch.durations, branch.facts, weight * pool.ways_in(places), denominator)

    def merged(self) -> list[Ways]:
        """Return the ways for each measure."""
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

    def _starts(self, wounds: Sequence[Dealt], floor: int, denominator: int) -> tuple[Totals, int]:
        """Return where such branches are added up, and what the wounds deal for certain."""
        pending: tuple[Sum, ...] = ()
        certain = 0
        for each in wounds:
            certain += each.certain
            if each.sum:
                pending += (each.sum,)
        return self.alike.setdefault((pending, floor, denominator), {}), certain

    def add(self, certain: int, case: Case, numerator: int, denominator: int) -> None:
        _, wounds, floor = case
        if wounds and (lone := wounds[0].sum) and len(lone.wounds) == 1:
            # One wound is quicker to follow part by part than to multiply in.
            starts, more = self._starts(wounds[1:], floor, denominator * wounds[0].ways)
            certain += wounds[0].certain + more
            for value, weight in zip(lone.wounds[0], lone.weights, strict=True):
                starts[certain + value] = starts.get(certain + value, 0) + numerator * weight
            return
        starts, more = self._starts(wounds, floor, denominator)
        starts[certain + more] = starts.get(certain + more, 0) + numerator

    def add_open(self, harm: OpenHarm, case: Case, weight: int, denominator: int) -> Work[None]:
        """A branch whose damage is spread over the totals that its roll could still show."""
        (_, wounds, floor), (amount, pool, times, certain) = case, harm
        starts, more = self._starts(wounds, floor, denominator)
        so_far, places, certain = starts.get, amount.roll.places, certain + more
        for offset in range(0, len(places), _VALUES_BETWEEN_PAUSES):
            some = places[offset : offset + _VALUES_BETWEEN_PAUSES]
            for value, ways in zip(
                amount.values(some), pool.ways[some.start : some.stop], strict=True
            ):
                value = value * times + certain
                starts[value] = so_far(value, 0) + weight * ways
            yield None

    def merged(self, sums: Sums) -> Work[Totals]:
        # Wounds to the same parts have like denominators, so their ways add up in narrow slots.
        families: dict[tuple[int, tuple[PerPart, ...]], list[_Branches]] = {}
        for (pending, floor, denominator), starts in self.alike.items():
            total = denominator * prod(map(sums.total_ways, pending))
            kinship = floor, tuple([each.weights for each in pending])
            families.setdefault(kinship, []).append((starts, pending, total))
            yield None
        totals = [lcm(*{total for _, _, total in family}) for family in families.values()]
        common = lcm(*totals)
        merged: Totals = {}
        for ((floor, summed), family), total in zip(families.items(), totals, strict=True):
            if summed:
                ways = yield from _with_wounds(family, total, sums)
                yield from add_scaled(merged, ways, common // total, floor=floor)
            else:
                for starts, _, denominator in family:
                    yield from add_scaled(merged, starts, common // denominator, floor=floor)
        return merged


def _with_wounds(family: list[_Branches], common: int, sums: Sums) -> Work[Totals]:
    """Return the ways, out of `common`, for the certain damage and the pending wounds together."""
    width = choose_width(common)
    blocks: dict[int, int] = {}  # one packed distribution would be huge if the starts are far apart
    for starts, pending, total in family:
        wounds = 1
        for each in pending:
            wounds *= yield from sums.packed_ways(each, width)
        scale = common // total
        for start, numerator in starts.items():
            block, slot = divmod(start, _BLOCK)
            blocks[block] = blocks.get(block, 0) + (wounds * (scale * numerator) << slot * width)
            yield None
    ways: Totals = {}
    for block, number in blocks.items():
        for value, count in enumerate(unpack(number, width), block * _BLOCK):
            if count:
                ways[value] = ways.get(value, 0) + count
        yield None
    return ways


def add_scaled(
    merged: Totals, ways: Totals, scale: int, plus: int = 0, floor: int = 0
) -> Work[None]:
    """Add in the ways times `scale`, with each total raised by `plus` and to at least `floor`."""
    so_far, pairs = merged.get, list(ways.items())
    for offset in range(0, len(pairs), _VALUES_BETWEEN_PAUSES):
        for value, each in pairs[offset : offset + _VALUES_BETWEEN_PAUSES]:
            value = value + plus if value + plus > floor else floor
            merged[value] = so_far(value, 0) + scale * each
        yield None
