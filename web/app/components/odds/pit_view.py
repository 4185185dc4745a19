"""How deep can the pit be? A line for each person, of risk or else of damage, by length."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

import htpy as h

from pyrules.engine import rounded
from pyrules.engine.frozen import Frozen, replace
from pyrules.engine.odds.curve import Plot, Point
from pyrules.engine.render.chances import percent

from ...widgets.elements import help_line
from ...widgets.regions import Branch, Region, leaf
from ...widgets.texts import steps_of
from .model import Odds
from .requests import Member, Scale
from .ruler_view import round_marks

WIDTH, HEIGHT, TOP = 300, 100, 8
FLOOR = TOP + HEIGHT
STROKES = 6  # each has its own colour and dashes


class Curves(Frozen):
    names: Sequence[str]
    plots: Sequence[Plot]

    @property
    def risk(self) -> str:
        """It completes "31% to ...". It is the mildest that anyone has, and empty for damage."""
        richest = max(self.plots, key=lambda plot: len(plot.risks))
        return next(iter(richest.risks), "")

    def value(self, point: Point) -> Fraction:
        return point.risk if self.risk else point.mean

    def has_line(self, plot: Plot) -> bool:
        return bool(plot.points) and bool(plot.risks or not self.risk)


def pit(scale: Scale, everyone: Sequence[Member], odds: Odds) -> list[Region]:
    found = [odds.answer(each.plot) for each in everyone]
    plots = [each for each in found if isinstance(each, Plot)]
    if len(plots) < len(everyone):
        waiting = all(each.plot for each in everyone) and None in found
        return [leaf("pit-waiting", help_line, "Working out the chart…")] if waiting else []
    curves = Curves([each.name for each in everyone], plots)
    # The lines do not depend on the present length, so a drag leaves them as they are.
    anywhere = replace(scale, present=None, typed=None)
    at = {
        "style": f"--at:{(scale.present or 0) / scale.end:.4f}",
        "class": "unset" if scale.present is None else "",
    }
    return [
        leaf("pit-verdict", _verdict, curves, anywhere).later(),
        Branch(
            "pit",
            Branch("pit-plot", leaf("pit-chart", _chart, curves, anywhere).later(), attributes=at),
            leaf("pit-table", _table, curves, scale).later(),
            attributes={"class": "card"},
        ),
    ]


def _length(scale: Scale, number: int) -> str:
    return f"{number:,} {scale.unit}"


def _last_before(scale: Scale, first: int) -> int | None:
    """The last of the ruler's steps that is short of a length, or else the last whole unit."""
    step, last = steps_of(scale.curve.field)[scale.unit], ceil(scale.shown(first)) - 1
    return (last // step * step or last) if first else None


def _harmful_from(curves: Curves, plot: Plot) -> int | None:
    if curves.risk:
        return plot.risky_from
    return next((point.length for point in plot.points if point.most), None)


def _safe_to(curves: Curves, plot: Plot, scale: Scale) -> str:
    first = _harmful_from(curves, plot)
    if first is None:
        return (
            "any"
            if curves.risk and not plot.stopped
            else _length(scale, int(scale.shown(plot.end)))
        )
    last = _last_before(scale, first)
    is_safe = last is not None and last >= scale.shown(plot.points[0].length)
    return _length(scale, last) if last is not None and is_safe else "none"


def _verdict(curves: Curves, scale: Scale) -> h.Node:
    if not (curves.plots[1:] and all(map(curves.has_line, curves.plots))):
        return None
    firsts = [
        (first, plot) for plot in curves.plots if (first := _harmful_from(curves, plot)) is not None
    ]
    mishap = curves.risk or "be hurt"
    if not firsts:
        return h.p[h.b[f"Nobody can {mishap} anywhere on this chart."]]
    safe = _safe_to(curves, min(firsts, key=lambda each: each[0])[1], scale)
    if safe == "none":
        return h.p[h.b[f"No {scale.curve.field.label.lower()} is safe for everyone."]]
    return h.p[h.b[f"Nobody can {mishap} from {safe} or less."]]


def _chart(curves: Curves, scale: Scale) -> h.Node:
    values = [curves.value(point) for plot in curves.plots for point in plot.points]
    top = Fraction(1) if curves.risk else max([Fraction(1), *values])

    def x_of(length: int) -> int:
        return rounded(min(length, scale.end) * WIDTH, scale.end)

    def line(place: int, plot: Plot) -> h.Node:
        """An answer holds until the next point, so its cliffs are upright."""
        corners = [
            f"{x_of(length)},{FLOOR - rounded(curves.value(point) * HEIGHT / top)}"
            for point, last in plot.spans()
            for length in (point.length, last + 1)
        ]
        return h.polyline(class_=f"stroke-{place % STROKES}", points=" ".join(corners))

    end, by = scale.shown(scale.end), scale.curve.field.label.lower()
    marks = [
        h.text(
            x=rounded(mark * WIDTH / end),
            y=FLOOR + 16,
            text_anchor="end" if mark > end * 19 / 20 else "middle",
        )[f"{mark:,}"]
        for mark in round_marks(end)
    ]
    title = (
        f"Chance to {curves.risk}, by {by}"
        if curves.risk
        else f"Average damage by {by}, up to {rounded(top):,}"
    )
    grid = "".join(f"M0 {TOP + share * HEIGHT // 2}H{WIDTH}" for share in range(3))
    return [
        help_line(title),
        h.svg(class_="chart", viewBox=f"0 0 {WIDTH} {FLOOR + 20}", role="img", aria_label=title)[
            h.path(class_="grid", d=grid),
            [line(place, plot) for place, plot in enumerate(curves.plots) if curves.has_line(plot)],
            h.text(x=0, y=FLOOR + 16)[f"0 {scale.unit}"],
            marks,
        ],
    ]


def _at_present(curves: Curves, plot: Plot, length: int | None) -> str:
    spans = (
        [] if length is None else [it for it, last in plot.spans() if it.length <= length <= last]
    )
    if not spans:
        return "–"
    risk, mean = spans[0].risk, spans[0].mean
    return percent(risk.numerator, risk.denominator) if curves.risk else f"{rounded(mean):,}"


def _row(curves: Curves, place: int, scale: Scale) -> h.Node:
    plot = curves.plots[place]
    key = h.svg(class_="key", viewBox="0 0 20 4", aria_hidden="true")[
        h.polyline(class_=f"stroke-{place % STROKES}", points="0,2 20,2")
    ]
    # Someone who is already down, or a monster, can have only a worse risk than the others.
    own = plot.risks and plot.risks[0] != curves.risk and h.small[f" to {plot.risks[0]}"]
    name = h.th(scope="row")[key, h.bdi[curves.names[place] or "Faller"], own or None]
    if not curves.has_line(plot):
        return h.tr[
            name, h.td(colspan=3)[h.small["no hit points to go by" if plot.points else "no odds"]]
        ]
    even = "none" if plot.even_from is None else _length(scale, ceil(scale.shown(plot.even_from)))
    cells = [_safe_to(curves, plot, scale), *([even] if curves.risk else [])]
    return h.tr[
        name, [h.td[cell] for cell in cells], h.td[h.b[_at_present(curves, plot, scale.present)]]
    ]


def _table(curves: Curves, scale: Scale) -> h.Node:
    here = "" if scale.present is None else f"{scale.reading} {scale.unit}"
    header = (
        ["Safe to", "Even odds", f"At {here}"]
        if curves.risk
        else ["Unhurt to", f"Average at {here}"]
    )
    stops = [int(scale.shown(plot.end)) for plot in curves.plots if plot.stopped]
    return [
        h.table[
            h.thead[h.tr[h.td, [h.th(scope="col")[cell] for cell in header]]],
            h.tbody[[_row(curves, place, scale) for place in range(len(curves.plots))]],
        ],
        stops and help_line(f"The table has no rows past {_length(scale, min(stops))}."),
    ]
