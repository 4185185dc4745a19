"""Following every branch of every stage of a rule."""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from ..errors import InputError
from ..rules.measures import Observed
from ..rules.rule import Setup
from ..work import Work
from .branches import BranchReferee, Case, Stage
from .sums import Sums
from .tallies import ObservedTally, OpenHarm, Ways

MOST_BRANCHES = 40_000  # for one question, whether it is about one length or many
_BRANCHES_BETWEEN_PAUSES = 16
_TOO_MUCH_WORK = (
    f"These dice can fall in too many ways to work out: the limit is {MOST_BRANCHES:,} branches. "
    "Use fewer or smaller dice, or fewer house rows."
)


class HarmTally(Protocol):
    def add(self, certain: int, case: Case, numerator: int, denominator: int) -> None: ...

    def add_open(self, harm: OpenHarm, case: Case, weight: int, denominator: int) -> Work[None]:
        """`weight` over `denominator` is the chance of each of the pool's ways."""


Tally = TypeVar("Tally", bound=HarmTally)


class Walker(Generic[Tally]):
    """A walker follows every branch of a rule. It may do so several times, as along a curve."""

    def __init__(self, observed: Sequence[Observed], new_tally: Callable[[], Tally]) -> None:
        self.observed, self.new_tally, self.sums = observed, new_tally, Sums()
        self.branches_left = MOST_BRANCHES
        # The last walk of each stage's function, which serves again for the same arguments.
        self._last: dict[object, tuple[Stage, Tally, list[Ways], tuple[Stage, ...]]] = {}

    def walk(self, setup: Setup, walks_left: int = 1) -> Work[tuple[list[Tally], list[Ways]]]:
        """Return the harm of each stage, and the ways of each measure over them all.

        A walk may use only its share of the branches that are left, so that a curve which is too
        heavy is refused at its first heavy length, and not after the whole limit has been spent.
        """
        reserved = self.branches_left - self.branches_left // walks_left
        harms: list[Tally] = []
        found: list[Ways] = []
        stages: list[Stage] = [(setup.rule.play, (setup,))]
        for stage in stages:  # which grows, as each hands on its own
            play, last = stage[0], self._last.get(stage[0])
            if not (last and last[0] == stage):
                referee = BranchReferee(self.sums, setup.rule.game.rounding)
                harm, tally = self.new_tally(), ObservedTally(self.observed)
                allowed = self.branches_left - reserved
                self.branches_left -= yield from _walk_stage(referee, stage, harm, tally, allowed)
                last = self._last[play] = stage, harm, tally.merged(), referee.stages
            _, harm, seen, handed_on = last
            harms.append(harm)
            stages += handed_on
            found = list(map(_combined, self.observed, found, seen)) if found else seen
        return harms, found


def _walk_stage(
    referee: BranchReferee, stage: Stage, harm: HarmTally, seen: ObservedTally, allowed: int
) -> Work[int]:
    """Add every branch to the tallies, and return how many there were."""
    since_pause = 0
    for branches in range(1, allowed + 1):
        referee.run(stage)
        numerator, denominator = referee.path.chance()
        amount, cases = referee.open_harm, referee.cases
        for roll in referee.narrowed:
            if not (amount and roll is amount.roll):
                pool = yield from roll.count_ways()
                numerator *= pool.ways_in(roll.places)
                denominator *= pool.total
        all_cases = sum([case[0] for case in cases]) if cases[1:] else cases[0][0]
        if amount:
            amount.roll.check_alone()
            pool = yield from amount.roll.count_ways()
            denominator *= pool.total
            if seen.measures:
                seen.add_open(referee, amount, pool, numerator, denominator)
            spread = OpenHarm(amount, pool, referee.open_times, referee.certain)
            for case in cases:
                yield from harm.add_open(spread, case, numerator * case[0], denominator * all_cases)
        else:
            if seen.measures:
                seen.add(referee.durations, referee.facts, numerator, denominator)
            for case in cases:
                harm.add(referee.certain, case, numerator * case[0], denominator * all_cases)
        if (since_pause := since_pause + len(cases)) >= _BRANCHES_BETWEEN_PAUSES:
            since_pause = 0
            yield None
        if not referee.path.advance():
            return branches
    raise InputError("odds", _TOO_MUCH_WORK)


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
