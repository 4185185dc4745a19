"""Following every branch of every stage of a rule."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from ..rules.measures import Observed
from ..rules.rule import Setup
from ..work import Work
from .amounts import OpenAmount
from .branches import BranchReferee, Stage
from .sums import Pool, Sums
from .tallies import ObservedTally, Ways

_BRANCHES_BETWEEN_PAUSES = 16


class HarmTally(Protocol):
    def add(self, branch: BranchReferee, numerator: int, denominator: int) -> None: ...

    def add_open(
        self, branch: BranchReferee, harm: OpenAmount, pool: Pool, weight: int, denominator: int
    ) -> Work[None]:
        """`weight` over `denominator` is the chance of each of the pool's ways."""


Tally = TypeVar("Tally", bound=HarmTally)


def walk(
    setup: Setup, observed: Sequence[Observed], new_tally: Callable[[], Tally], sums: Sums
) -> Work[tuple[list[Tally], list[Ways]]]:
    """The harm of each stage, and the ways of each measure over them all."""
    harms: list[Tally] = []
    found: list[Ways] = []
    stages: list[Stage] = [(setup.rule.play, (setup,))]
    for stage in stages:  # which grows, as each hands on its own
        referee = BranchReferee(sums, setup.rule.game.rounding)
        harms.append(new_tally())
        seen = ObservedTally(observed)
        yield from _walk_stage(referee, stage, harms[-1], seen)
        stages += referee.stages
        found = list(map(_combined, observed, found, seen.merged())) if found else seen.merged()
    return harms, found


def _walk_stage(
    referee: BranchReferee, stage: Stage, harm: HarmTally, seen: ObservedTally
) -> Work[None]:
    sums, branches = referee.sums, 0
    while True:
        referee.run(stage)
        numerator, denominator = referee.path.chance()
        open_harm = referee.open_harm
        for roll in referee.narrowed:
            if not (open_harm and roll is open_harm.roll):
                pool = sums.pools.get(roll.groups) or (yield from sums.count_pool(roll.groups))
                numerator *= pool.ways_in(roll.places)
                denominator *= pool.total
        if open_harm:
            open_harm.roll.check_alone()
            pool = yield from sums.count_pool(open_harm.roll.groups)
            denominator *= pool.total
            if seen.measures:
                seen.add_open(referee, open_harm, pool, numerator, denominator)
            yield from harm.add_open(referee, open_harm, pool, numerator, denominator)
        else:
            if seen.measures:
                seen.add(referee.durations, referee.facts, numerator, denominator)
            harm.add(referee, numerator, denominator)
        if not branches % _BRANCHES_BETWEEN_PAUSES:
            yield None
        branches += 1
        if not referee.path.advance():
            return


def _combined(measure: Observed, earlier: Ways, later: Ways) -> Ways:
    uneventful = {measure.read({}, {})}
    if uneventful in (earlier.keys(), later.keys()):
        return later if earlier.keys() == uneventful else earlier
    both: Ways = {}
    for first, first_ways in earlier.items():
        for second, second_ways in later.items():
            value = measure.combine(first, second)
            both[value] = both.get(value, 0) + first_ways * second_ways
    return both
