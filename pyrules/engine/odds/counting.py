"""Exact odds, from the same function that rolls the dice."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import cast

from ..rules.measures import Harm, Measure, Measurement, Observed, Peril
from ..rules.rule import Setup
from ..work import Work
from .branches import BranchReferee, Stage
from .sums import BigPoolError, Sums, Totals
from .tallies import DamageTally, ObservedTally, Ways, add_scaled

__all__ = ["Ways", "as_fractions", "count_measures", "count_ways", "numeric"]


def count_ways(setup: Setup) -> Work[dict[str, Ways]]:
    """For each measure that applies, whole numbers in proportion to the chance of each value."""
    measures = [measure for measure in setup.rule.measures if measure.applies(setup)]
    return count_measures(setup, measures, Sums())


def count_measures(setup: Setup, measures: Sequence[Measure], sums: Sums) -> Work[dict[str, Ways]]:
    observed = [measure for measure in measures if isinstance(measure, Observed)]
    found: dict[str, Ways] = {measure.name: {measure.read({}, {}): 1} for measure in observed}
    damage: Totals = {0: 1}
    stages: list[Stage] = [lambda referee: setup.rule.play(referee, setup)]
    for stage in stages:  # which grows, as each hands on its own
        referee = BranchReferee(sums, setup.rule.game.rounding)
        harm, seen = yield from _walk(referee, stage, observed)
        stages += referee.stages
        yield None
        damage = yield from _added(damage, (yield from harm.merged(sums)))
        for each, ways in zip(observed, seen.merged(), strict=True):
            found[each.name] = _combined(each, found[each.name], ways)
    for measure in measures:
        if isinstance(measure, Harm):
            found[measure.name] = _converted(measure, damage)
    yield None
    return {measure.name: _in_order(measure, found[measure.name]) for measure in measures}


def _walk(
    referee: BranchReferee, stage: Stage, observed: Sequence[Observed]
) -> Work[tuple[DamageTally, ObservedTally]]:
    harm, seen = DamageTally(), ObservedTally(observed)
    while True:
        try:
            referee.run(stage)
        except BigPoolError as needed:
            yield from referee.sums.count_pool(needed.groups)
            continue
        numerator, denominator = referee.path.chance()
        for roll in referee.open_rolls:
            ways, total = roll.chance()
            numerator, denominator = numerator * ways, denominator * total
        if observed:
            seen.add(referee, numerator, denominator)
        if referee.open_harm:
            yield from harm.add_open(referee, referee.open_harm, numerator, denominator)
        else:
            harm.add(referee, numerator, denominator)
            yield None
        if not referee.path.advance():
            return harm, seen


def _added(first: Totals, second: Totals) -> Work[Totals]:
    if first.keys() == {0} or second.keys() == {0}:
        return second if first.keys() == {0} else first
    both: Totals = {}
    for total, ways in first.items():
        yield from add_scaled(both, second, ways, plus=total)
    return both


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


def _converted(measure: Harm, damage: Totals) -> Ways:
    if measure.convert is None:
        return cast("Ways", damage)
    converted: Ways = {}
    for value, ways in zip(map(measure.convert, damage), damage.values(), strict=True):
        converted[value] = converted.get(value, 0) + ways
    return converted


def _in_order(measure: Measure, ways: Ways) -> Ways:
    values = sorted(ways, key=measure.order.index) if isinstance(measure, Peril) else sorted(ways)
    return {value: ways[value] for value in values}


def numeric(ways: Ways) -> Mapping[int, int]:
    """The ways of a measure that has no labels, whose values are therefore numbers."""
    return cast("Mapping[int, int]", ways)


def as_fractions(counted: Mapping[str, Ways]) -> dict[str, dict[Measurement, Fraction]]:
    odds = {}
    for name, ways in counted.items():
        total = sum(ways.values())
        odds[name] = {value: Fraction(each, total) for value, each in ways.items()}
    return odds
