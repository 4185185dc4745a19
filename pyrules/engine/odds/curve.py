"""Harm against a length, such as the height of a fall."""

from fractions import Fraction
from operator import mul

from ..frozen import Frozen, replace
from ..rules.measures import DAMAGE_TAKEN, Peril
from ..rules.rule import Setup
from ..rules.tables import MissingRowError
from ..work import Work
from .counting import count_measures, numeric
from .sums import Sums


class Point(Frozen):
    """The answer from this length up to the next point's."""

    length: int
    least: int
    mean: Fraction
    most: int
    risks: tuple[tuple[str, Fraction], ...] = ()


class Plot(Frozen):
    points: tuple[Point, ...]
    stopped: str = ""  # why it does not reach the present length
    title: str = ""


def plot(setup: Setup) -> Work[Plot]:
    curve = setup.rule.curve
    if curve is None:
        return Plot(())
    perils = [
        each for each in setup.rule.measures if isinstance(each, Peril) and each.applies(setup)
    ]
    title = f"{'Risk' if perils else 'Damage'} by {curve.field.label.lower()}"
    if perils and (proviso := perils[0].proviso(setup)):
        title += f", {proviso}"
    present, sums = curve.present(setup), Sums()
    lengths = sorted({length for length in curve.lengths(setup) if length <= curve.field.most})
    points: list[Point] = []
    end, stopped = max([present, *lengths]), ""
    for length in lengths:
        try:
            point = yield from _point(setup.with_length(curve.field, length), length, perils, sums)
        except MissingRowError as error:
            end, stopped = length - 1, error.problem if length <= present else ""
            break
        if not points or replace(points[-1], length=length) != point:
            points.append(point)
    if points and points[-1].length < end:
        points.append(replace(points[-1], length=end))
    return Plot(tuple(points), stopped, title)


def _point(setup: Setup, length: int, perils: list[Peril], sums: Sums) -> Work[Point]:
    odds = yield from count_measures(setup, [DAMAGE_TAKEN, *perils], sums)
    damage = numeric(odds[DAMAGE_TAKEN.name])
    yield None
    mean = Fraction(sum(map(mul, damage, damage.values())), sum(damage.values()))
    yield None
    risks = tuple(
        (words, Fraction(ways, sum(odds[peril.name].values())))
        for peril in perils
        for words, ways in peril.ways_at_risk(odds[peril.name], setup).items()
    )
    return Point(length, min(damage), mean, max(damage), risks)
