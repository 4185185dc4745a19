"""Exact odds, from the same function that rolls the dice."""

from collections.abc import Mapping
from fractions import Fraction
from typing import cast

from ..rules.measures import Measure, Measurement, Observed, Peril, TotalDamage
from ..rules.rule import Setup
from ..work import Work
from .sums import Totals
from .tallies import DamageTally, Ways, add_scaled
from .walking import Walker

__all__ = ["Ways", "as_fractions", "count_ways", "numeric"]


def count_ways(setup: Setup) -> Work[dict[str, Ways]]:
    """Return, for each measure, whole numbers in proportion to the chance of each value."""
    measures = setup.rule.measures_for(setup)
    observed = [measure for measure in measures if isinstance(measure, Observed)]
    walker = Walker(observed, DamageTally)
    harms, seen = yield from walker.walk(setup)
    found = {measure.name: ways for measure, ways in zip(observed, seen, strict=True)}
    damage: Totals = {0: 1}
    for harm in harms:
        damage = yield from _added(damage, (yield from harm.merged(walker.sums)))
    for measure in measures:
        if isinstance(measure, TotalDamage):
            found[measure.name] = cast("Ways", damage)
    yield None
    return {measure.name: _in_order(measure, found[measure.name]) for measure in measures}


def _added(first: Totals, second: Totals) -> Work[Totals]:
    if first.keys() == {0} or second.keys() == {0}:
        return second if first.keys() == {0} else first
    both: Totals = {}
    for total, ways in first.items():
        yield from add_scaled(both, second, ways, plus=total)
    return both


def _in_order(measure: Measure, ways: Ways) -> Ways:
    values = sorted(ways, key=measure.order.index) if isinstance(measure, Peril) else sorted(ways)
    return {value: ways[value] for value in values}


def numeric(ways: Ways) -> Mapping[int, int]:
    """Return the ways of a measure that has no labels, whose values are therefore numbers."""
    return cast("Mapping[int, int]", ways)


def as_fractions(counted: Mapping[str, Ways]) -> dict[str, dict[Measurement, Fraction]]:
    odds = {}
    for name, ways in counted.items():
        total = sum(ways.values())
        odds[name] = {value: Fraction(each, total) for value, each in ways.items()}
    return odds
