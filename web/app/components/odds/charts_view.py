"""The histogram, and the curve of harm or risk against height."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

import htpy as h

from pyrules.engine import Length, decimal, rounded
from pyrules.engine.frozen import Frozen, replace
from pyrules.engine.odds.counting import Ways, numeric
from pyrules.engine.odds.curve import Plot, Point
from pyrules.engine.render.chances import percent, usual_range
from pyrules.engine.rules.measures import Measure
from pyrules.games import catalogue

from ...session.commands import OddsRequest
from ...widgets.elements import help_line, sends, table
from ...widgets.regions import Region, leaf
from .model import Odds, Probe, Solution
from .update import setup_of

MOST_BARS = 24
WIDTH, HEIGHT, LEFT, TOP = 300, 96, 42, 12
FLOOR = TOP + HEIGHT


class Bar(Frozen):
    low: int
    high: int
    ways: int
    or_more: int


def charts(request: OddsRequest, odds: Odds, unit: str) -> list[Region]:
    rule, found = catalogue.find_rule(request.rule), odds.answer(request)
    regions: list[Region] = []
    if rule.curve:
        plot = odds.answer(replace(request, curve=True))
        regions.append(leaf("curve", _curve, request, plot, unit, odds.probes.get("curve")).later())
    if isinstance(found, Mapping):
        measures = [each for each in rule.measures if each.name in found]
        charted = next((each for each in measures if not each.labels), None)
        for measure in measures:
            probe = odds.probes.get("histogram") if measure is charted else None
            chart = leaf(
                f"odds-{measure.name}",
                _measure,
                measure,
                found[measure.name],
                measure is charted,
                probe,
            )
            regions.append(chart.later())
    return regions


def _measure(measure: Measure, ways: Ways, charted: bool, probe: int | None) -> h.Node:
    total = sum(ways.values())
    if len(ways) == 1:
        return None  # the line above has said it
    if labels := measure.labels:
        rows = [[labels[name], percent(ways[name], total)] for name in labels if name in ways]
        return table(measure.title, ["Outcome", "Chance"], rows, "numbers")
    if charted:
        return _histogram(measure, numeric(ways), probe)
    low, high = usual_range({value: each for value, each in ways.items() if value})
    usual = f"{low:,}" if low == high else f"usually {low:,} to {high:,}"
    return h.p[h.b[f"{measure.title}: "], f"{usual}, if it happens." if 0 in ways else f"{usual}."]


def bars_of(ways: Mapping[int, int]) -> list[Bar]:
    if ways.get(0, 0) * 10 > sum(ways.values()) * 9:  # a bar for 0 would flatten all the others
        ways = {value: each for value, each in ways.items() if value}
    least, most = min(ways), max(ways)
    step = (most - least) // MOST_BARS + 1
    heights = [0] * ((most - least) // step + 1)
    for value, each in ways.items():
        heights[(value - least) // step] += each
    bars, left = [], sum(heights)
    for low, each in zip(range(least, most + 1, step), heights, strict=True):
        bars.append(Bar(low, min(low + step - 1, most), each, left))
        left -= each
    return bars


def _chart(label: str, *contents: h.Node) -> h.Element:
    return h.svg(class_="chart", viewBox=f"0 0 {WIDTH} {FLOOR + 20}", role="img", aria_label=label)[
        contents
    ]


def _text(words: str, x: int, y: int, anchor: str = "middle") -> h.Element:
    return h.text(x=x, y=y, text_anchor=anchor)[words]


def _slider(name: str, least: int, most: int, value: int, readout: str) -> h.Node:
    """A chart is read with this, by finger, key or screen reader alike."""
    slider = h.input(
        id=f"probe-{name}",
        type="range",
        name=name,
        min=least,
        max=most,
        value=value,
        aria_valuetext=readout,
    )
    return h.label(sends(Probe), class_=f"probe of-{name}")[slider, h.span[readout]]


def _histogram(measure: Measure, ways: Mapping[int, int], probe: int | None) -> h.Node:
    bars, total = bars_of(ways), sum(ways.values())
    tallest, width = max(bar.ways for bar in bars), WIDTH // len(bars)
    middle = next(
        (place for place, bar in enumerate(bars) if bar.or_more * 2 <= total), len(bars) - 1
    )
    chosen = middle if probe is None else min(probe, len(bars) - 1)
    shapes = [
        f"M{place * width + 1} {FLOOR}v-{-(-bar.ways * HEIGHT // tallest)}h{width - 2}V{FLOOR}z"
        for place, bar in enumerate(bars)
    ]
    room = 10 + 8 * len(f"{bars[-1].low:,}")
    scale = [
        _text(f"{bar.low:,}", x, FLOOR + 16)
        for place, bar in list(enumerate(bars))[:: -(-room // width)]
        if (x := max(place * width + width // 2, room // 2 - 4)) + room // 2 - 5 <= WIDTH
    ]
    readout = f"{bars[chosen].low:,} or more: {percent(bars[chosen].or_more, total)}"
    return [
        h.h2[measure.title],
        _chart(
            f"Histogram, from {bars[0].low} to {bars[-1].high}",
            h.path(class_="bars", d="".join(shapes[:chosen]) or None),
            h.path(class_="bars chosen", d="".join(shapes[chosen:])),
            scale,
        ),
        _slider("histogram", 0, len(bars) - 1, chosen, readout),
    ]


def _readout(point: Point, plot: Plot) -> str:
    if point.risks:
        risks = [
            f"{percent(chance.numerator, chance.denominator)} to {words}"
            for words, chance in zip(plot.risks, point.risks, strict=True)
        ]
        return ", ".join(risks)
    if point.least == point.most:
        return f"{point.most:,} damage"
    return f"{point.least:,} to {point.most:,} damage, {decimal(point.mean, 0)} on average"


class _Axes(Frozen):
    points: Sequence[Point]
    end: int
    top: int

    def x_of(self, length: int | Fraction) -> int:
        return LEFT + rounded(length * (WIDTH - LEFT - 2), self.end + 1)

    def steps(self, values: Sequence[int | Fraction]) -> list[str]:
        """An answer holds until the next point, so the cliffs are drawn upright."""
        ends = [*(point.length for point in self.points[1:]), self.end + 1]
        return [
            f"{self.x_of(length)},{FLOOR - rounded(value * HEIGHT, self.top)}"
            for point, value, until in zip(self.points, values, ends, strict=True)
            for length in (point.length, until)
        ]


def _lines(axes: _Axes) -> h.Node:
    points = axes.points
    if risks := range(len(points[0].risks)):
        return [
            h.polyline(
                class_=f"risk-{place}",
                points=" ".join(axes.steps([each.risks[place] for each in points])),
            )
            for place in risks
        ]
    band = (
        axes.steps([each.most for each in points])
        + axes.steps([each.least for each in points])[::-1]
    )
    return [
        h.polygon(class_="band", points=" ".join(band)),
        h.polyline(class_="risk-0", points=" ".join(axes.steps([each.mean for each in points]))),
    ]


def _scale(axes: _Axes, field: Length, unit: str) -> h.Node:
    end, one = field.in_unit(axes.end, unit), field.in_unit(1, unit)
    step = next(
        size * 10**power for power in range(9) for size in (1, 2, 5) if end <= 5 * size * 10**power
    )
    return [
        _text(f"{mark:,}" if mark else f"0 {unit}", axes.x_of(mark / one), FLOOR + 16)
        for mark in range(0, int(end * 19 / 20) + 1, step)
    ]


def _curve(request: OddsRequest, plot: Solution | None, unit: str, probe: int | None) -> h.Node:
    setup = setup_of(request)
    if not (isinstance(plot, Plot) and plot.points and (curve := setup.rule.curve)):
        return None if plot else h.p(class_="help waiting")["Working out the curve…"]
    points, field = plot.points, curve.field
    unit = unit if unit in field.dimension.usual else field.unit
    risky, end = bool(points[0].risks), plot.end
    axes = _Axes(points, end, 1 if risky else max(1, *(each.most for each in points)))
    at = min(max(curve.present(setup) if probe is None else probe, points[0].length), end)
    point = next(each for each in reversed(points) if each.length <= at)
    readout = f"At {decimal(field.in_unit(at, unit), 1)} {unit}: {_readout(point, plot)}"
    top = "100%" if risky else f"{axes.top:,}" if axes.top < 10_000 else f"{axes.top // 1000:,}k"
    keys = [
        f"{line} {words}" for line, words in zip(("Solid:", "Dashed:"), plot.risks, strict=False)
    ]
    title = f"{'Risk' if risky else 'Damage'} by {field.label.lower()}"
    return [
        h.h2[title],
        _chart(
            title,
            _lines(axes),
            h.path(class_="present", d=f"M{axes.x_of(at)} {TOP - 6}V{FLOOR}"),
            _text(top, LEFT - 4, TOP + 8, "end"),
            _scale(axes, field, unit),
        ),
        _slider("curve", points[0].length, end, at, readout),
        help_line(
            ". ".join(keys) + "."
            if keys
            else "The line is the average, in a band from least to most.",
            " ",
            plot.stopped,
        ),
    ]
