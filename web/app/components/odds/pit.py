"""How deep can the pit be? A line for each person, of risk or else of damage, by length."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

import htpy as h

from pyrules.engine import InputError, decimal, rounded
from pyrules.engine.frozen import Frozen, replace
from pyrules.engine.odds.curve import Plot, Point
from pyrules.engine.render.chances import percent
from pyrules.engine.render.group import chance_for_anyone

from ...widgets.elements import help_line
from ...widgets.lengths import list_steps, write_length
from ...widgets.regions import Branch, Region, leaf
from .requests import Member, Scale
from .ruler import choose_marks
from .solving import Odds, Request

WIDTH, HEIGHT, TOP = 300, 100, 14
FLOOR = TOP + HEIGHT
STROKES = 6  # each has its own colour and dashes


class Curves(Frozen):
    names: Sequence[str]
    plots: Sequence[Plot]

    @property
    def risks(self) -> Sequence[str]:
        return max(self.plots, key=lambda plot: len(plot.risks)).risks

    @property
    def risk(self) -> str:
        """These words complete "31% to ...". They are the mildest risk, or empty for damage."""
        return next(iter(self.risks), "")

    def has_line(self, plot: Plot) -> bool:
        return bool(plot.points) and bool(plot.risks or not self.risk)


def _find_plots(everyone: Sequence[Member], odds: Odds, end: int) -> list[Plot]:
    """Return everyone's plot, or none until all of them are known."""
    plots = [odds.find(each.request_plot(end)) for each in everyone]
    known = [each for each in plots if isinstance(each, Plot)]
    return known if len(known) == len(plots) else []


def _choose_end(scale: Scale, everyone: Sequence[Member], odds: Odds) -> int:
    """The chart reaches past the ruler if that is where its own answers lie."""
    plots = _find_plots(everyone, odds, scale.end)
    answers = [length or 0 for each in plots for length in (each.risky_from, each.even_from)]
    if plots and not any(each.risks or each.stopped or each.points[-1].most for each in plots):
        answers = [scale.end * 4]  # a longer chart may show where harm starts
    return max(scale.end, scale.curve.end_for(max(answers, default=0)))


def list_plot_requests(
    scale: Scale, everyone: Sequence[Member], odds: Odds
) -> list[list[Request | None]]:
    ends = dict.fromkeys([scale.end, _choose_end(scale, everyone, odds)])
    return [[each.request_plot(end) for each in everyone] for end in ends]


def draw_pit(scale: Scale, everyone: Sequence[Member], odds: Odds) -> list[Region]:
    scale = replace(scale, end=_choose_end(scale, everyone, odds))
    if not (plots := _find_plots(everyone, odds, scale.end)):
        found = [odds.find(each.request_plot(scale.end)) for each in everyone]
        refusals = [each.problem for each in found if isinstance(each, InputError)]
        words = refusals[0] if refusals else "Working out the chart…"
        return (
            [leaf("pit-waiting", help_line, words)] if all(each.bars for each in everyone) else []
        )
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


def _length(scale: Scale, number: int | Fraction) -> str:
    return (
        f"{int(number):,} {scale.unit}"
        if number.denominator == 1
        else f"{decimal(number)} {scale.unit}"
    )


def _last_before(scale: Scale, first: int) -> Fraction | int | None:
    """Return the ruler's last step that is short of a length, or else the last whole unit."""
    step, limit = list_steps(scale.curve.field)[scale.unit], scale.convert(first)
    return ((ceil(limit / step) - 1) * step or ceil(limit) - 1) if first else None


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
            else _length(scale, int(scale.convert(plot.end)))
        )
    last = _last_before(scale, first)
    is_safe = last and last >= scale.convert(plot.points[0].length)
    return _length(scale, last) if last and is_safe else "none"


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
    is_risk = bool(curves.risk)
    means = [] if is_risk else [point.mean for plot in curves.plots for point in plot.points]
    top = max([Fraction(1), *means])

    def x_of(length: int) -> int:
        return round(min(length, scale.end) * WIDTH / scale.end)

    def line(place: int, plot: Plot) -> h.Node:
        """An answer holds until the next point, so its cliffs are upright."""
        corners = []
        for point, last in plot.spans():
            y = FLOOR - round(float(point.risk if is_risk else point.mean) * HEIGHT / float(top))
            corners.append(f"{x_of(point.length)},{y} {x_of(last + 1)},{y}")
        return h.polyline(class_=f"stroke-{place % STROKES}", points=" ".join(corners))

    end, by = scale.convert(scale.end), scale.curve.field.label.lower()
    marks = [
        h.text(
            x=rounded(mark * WIDTH / end),
            y=FLOOR + 16,
            text_anchor="end" if mark > end * 19 / 20 else "middle",
        )[f"{mark:,}"]
        for mark in choose_marks(end)
    ]
    title = f"Chance to {curves.risk}, by {by}" if curves.risk else f"Average damage, by {by}"
    levels = ["100%", "50%"] if curves.risk else [f"{rounded(top):,}", f"{rounded(top, 2):,}"]
    grid = "".join(f"M0 {TOP + share * HEIGHT // 2}H{WIDTH}" for share in range(3))
    return [
        help_line(title),
        h.svg(class_="chart", viewBox=f"0 0 {WIDTH} {FLOOR + 20}", role="img", aria_label=title)[
            h.path(class_="grid", d=grid),
            [line(place, plot) for place, plot in enumerate(curves.plots) if curves.has_line(plot)],
            [
                h.text(x=0, y=TOP - 3 + place * HEIGHT // 2)[text]
                for place, text in enumerate(levels)
            ],
            h.text(x=0, y=FLOOR + 16)[f"0 {scale.unit}"],
            marks,
        ],
    ]


def _find_point(plot: Plot, length: int | None) -> Point | None:
    spans = plot.spans() if length is not None else []
    return next((point for point, last in spans if point.length <= (length or 0) <= last), None)


def _at_present(curves: Curves, plot: Plot, length: int | None) -> str:
    if not (point := _find_point(plot, length)):
        return "–"
    return percent(*point.risk.as_integer_ratio()) if curves.risk else f"{rounded(point.mean):,}"


def _anyone(curves: Curves, length: int | None) -> h.Node:
    """Draw a line for each risk: the chance that it befalls at least one of the group."""
    points = [_find_point(plot, length) for plot in curves.plots]
    known = [(plot, point) for plot, point in zip(curves.plots, points, strict=True) if point]
    lines = []
    for rank, words in enumerate(curves.risks):
        # Someone who lacks the mildest risk, as a monster does, counts with the mildest they have.
        chances = [
            point.risks[rank if plot.risks[0] == curves.risk else 0]
            for plot, point in known
            if plot.risks and (plot.risks[0] != curves.risk or plot.risks[rank:])
        ]
        chance = percent(*chance_for_anyone(chances).as_integer_ratio())
        least = len(chances) < len(points) and h.small["at least "]
        lines.append(
            h.tr[
                h.th(scope="row", colspan=2)[f"Anyone to {words}"],
                h.td(colspan=2)[least, h.b[chance]],
            ]
        )
    return h.tfoot[lines] if known and curves.plots[1:] else None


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
    even = (
        "none"
        if plot.even_from is None
        else _length(scale, Fraction(write_length(scale.curve.field, plot.even_from, scale.unit)))
    )
    cells = [_safe_to(curves, plot, scale), *([even] if curves.risk else [])]
    return h.tr[
        name, [h.td[cell] for cell in cells], h.td[h.b[_at_present(curves, plot, scale.present)]]
    ]


def _table(curves: Curves, scale: Scale) -> h.Node:
    here = "" if scale.present is None else f"{scale.present_text} {scale.unit}"
    header = (
        ["Safe to", "Even odds", f"At {here}"]
        if curves.risk
        else ["Unhurt to", f"Average at {here}"]
    )
    stops = [int(scale.convert(plot.end)) for plot in curves.plots if plot.stopped]
    return [
        h.table[
            h.thead[h.tr[h.td, [h.th(scope="col")[cell] for cell in header]]],
            h.tbody[[_row(curves, place, scale) for place in range(len(curves.plots))]],
            _anyone(curves, scale.present),
        ],
        stops and help_line(f"The table has no rows past {_length(scale, min(stops))}."),
    ]
