"""Harm against a length, such as the height of a fall. None of it depends on the present length."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from fractions import Fraction

from ..errors import InputError
from ..frozen import Frozen, replace
from ..rules.rule import Curve, Rule, Setup
from ..rules.tables import MissingRowError
from ..work import Work
from .summary import SummaryTally
from .walking import Walker


class Point(Frozen):
    length: int
    least: int
    mean: Fraction
    most: int
    risks: tuple[Fraction, ...] = ()  # the chance of each of the rule's `risks`

    @property
    def risk(self) -> Fraction:
        """Return the chance of the risk that matters most."""
        return self.risks[0] if self.risks else Fraction(0)


class Plot(Frozen):
    """Each point holds up to the next, and the last up to `end`."""

    points: tuple[Point, ...]
    end: int
    risks: tuple[str, ...]  # each completes "31% to ..."
    # These two are for the first risk, and may lie past the end. None is for no length at all.
    risky_from: int | None
    even_from: int | None
    stopped: str = ""  # why it ends short of what was asked

    def spans(self) -> list[tuple[Point, int]]:
        """Return each point, with the last length that it holds for."""
        lasts = [*(point.length - 1 for point in self.points[1:]), self.end]
        return list(zip(self.points, lasts, strict=False))


def curve_of(rule: Rule) -> Curve:
    if rule.curve is None:
        raise InputError("rule", f"{rule.id} has no height or distance, and so no curve.")
    return rule.curve


class _Answers:
    """This works out each length at which the answer may change, once, when it is needed."""

    def __init__(self, setup: Setup) -> None:
        curve = curve_of(setup.rule)
        self.setup, self.field = setup, curve.field
        self.risks = setup.rule.risks(setup)
        self.observed = list(dict.fromkeys(risk.measure for risk in self.risks))
        self.walker = Walker(self.observed, SummaryTally)
        first = curve.shortest(setup)
        changes = (length for length in curve.changes(setup) if first < length <= curve.field.most)
        self.lengths = [first, *sorted(set(changes))]
        self.stopped = ""
        self._known: dict[int, Point | None] = {}

    def at(self, length: int, lengths_left: int = 1) -> Work[Point | None]:
        """Return the point for a length, or None if the rule refuses that length."""
        if length not in self._known:
            try:
                self._known[length] = yield from self._work_out(length, lengths_left)
            except MissingRowError as error:
                self._known[length], self.stopped = None, self.stopped or error.problem
        return self._known[length]

    def take_bar(self, bar: Point) -> None:
        length = self.lengths[bisect_right(self.lengths, bar.length) - 1]
        self._known[length] = replace(bar, length=length)

    def _work_out(self, length: int, lengths_left: int) -> Work[Point]:
        setup = self.setup.with_length(self.field, length)
        harms, seen = yield from self.walker.walk(setup, lengths_left)
        least, mean, most = yield from harms[0].summary(self.walker.sums)
        for harm in harms[1:]:
            more = yield from harm.summary(self.walker.sums)
            least, mean, most = least + more[0], mean + more[1], most + more[2]
        ways = dict(zip(self.observed, seen, strict=True))
        risks = [Fraction(*risk.chance(ways[risk.measure])) for risk in self.risks]
        yield None
        return Point(length, least, mean, most, tuple(risks))

    def first_where(
        self, holds: Callable[[Fraction], bool], points: Sequence[Point], later: Sequence[int]
    ) -> Work[int | None]:
        """Return the first length whose risk `holds`. Past the points, a risk is taken only to
        grow.
        """
        if found := next((point for point in points if holds(point.risk)), None):
            return found.length
        low, high = 0, len(later)
        while low < high:
            point = yield from self.at(later[middle := (low + high) // 2])
            low, high = (low, middle) if point is None or holds(point.risk) else (middle + 1, high)
        return later[low] if low < len(later) and self._known[later[low]] else None


def bars(setup: Setup, end: int) -> Work[tuple[Point | None, ...]]:
    """Return a point for each of the curve's `bar_lengths(end)`, or None where that length is
    refused.
    """
    answers, found = _Answers(setup), []
    lengths = curve_of(setup.rule).bar_lengths(end)
    places = [bisect_right(answers.lengths, length) for length in lengths]
    for length, place in zip(lengths, places, strict=True):
        left = len({later for later in places if later >= place})
        point = (yield from answers.at(answers.lengths[place - 1], left)) if place else None
        found.append(point and replace(point, length=length))
    return tuple(found)


def plot(setup: Setup, end: int, known_bars: Sequence[Point | None] = ()) -> Work[Plot]:
    """Return a point wherever the answer changes, from the first length that is not refused."""
    answers, points = _Answers(setup), list[Point]()
    for bar in filter(None, known_bars):
        answers.take_bar(bar)
    cut = bisect_right(answers.lengths, end)
    later = answers.lengths[cut:]
    for place, length in enumerate(answers.lengths[:cut]):
        point = yield from answers.at(length, cut - place)
        if point is None:
            end, later = length - 1, []
            break
        if not points or replace(point, length=points[-1].length) != points[-1]:
            points.append(point)
    stopped, risky_from, even_from = answers.stopped, None, None
    if answers.risks:
        risky_from = yield from answers.first_where(bool, points, later)
        even_from = yield from answers.first_where(_is_even_or_worse, points, later)
    words = tuple([risk.words for risk in answers.risks])
    return Plot(tuple(points), end, words, risky_from, even_from, stopped)


def _is_even_or_worse(chance: Fraction) -> bool:
    return 2 * chance.numerator >= chance.denominator
