"""One person's odds, measure by measure."""

from collections.abc import Mapping
from math import gcd

import htpy as h

from pyrules.campaign.texts import Texts
from pyrules.engine.frozen import Frozen
from pyrules.engine.odds.counting import Ways, numeric
from pyrules.engine.render.chances import percent, usual_range
from pyrules.engine.rules.measures import Measure

from ...session.app import App
from ...widgets.actions import action, typing
from ...widgets.elements import help_line, table
from ...widgets.regions import Region, leaf
from ..form.questions import list_questions
from .solving import Odds, Request

MOST_BARS, WIDEST_BAR = 24, 50
WIDTH, HEIGHT, TOP = 300, 80, 4
FLOOR = TOP + HEIGHT


class Bar(Frozen):
    low: int  # the least value in it that can happen
    ways: int
    or_more: int


class Probe(Frozen):
    """This is where the histogram is being read, and the inputs that it was drawn for."""

    inputs: Texts = {}
    bar: int | None = None


@action
def move_probe(app: App, control: str, bar: str) -> App:
    return app.with_slot(Probe(list_questions(app)[0].parsed.inputs, int(bar)))


def draw_measures(app: App, request: Request | None) -> list[Region]:
    if not (request and isinstance(found := app.slot(Odds).find(request), Mapping)):
        return []
    known = [each for each in app.rule.measures if each.name in found]
    charted = next((each for each in known if not each.labels), None)
    probe = app.slot(Probe).bar if app.slot(Probe).inputs == request.inputs else None
    return [
        leaf(f"odds-{each.name}", _measure, each, found[each.name], each is charted, probe).later()
        for each in known
    ]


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


def group_bars(ways: Mapping[int, int]) -> list[Bar]:
    if ways.get(0, 0) * 10 > sum(ways.values()) * 9:  # a bar for 0 would flatten all the others
        ways = {value: each for value, each in ways.items() if value}
    least, most = min(ways), max(ways)
    # Values that come only in fives, say, get a bar each.
    spacing = gcd(*(value - least for value in ways)) or 1
    step = ((most - least) // spacing // MOST_BARS + 1) * spacing
    bars, left = [], sum(ways.values())
    for start in range(least, most + 1, step):
        inside = [value for value in range(start, start + step, spacing) if value in ways]
        height = sum(ways[value] for value in inside)
        bars.append(Bar(min(inside, default=start), height, left))
        left -= height
    return bars


def _histogram(measure: Measure, ways: Mapping[int, int], probe: int | None) -> h.Node:
    bars, total = group_bars(ways), sum(ways.values())
    tallest, width = max(bar.ways for bar in bars), min(WIDTH // len(bars), WIDEST_BAR)
    halfway = (place for place, bar in enumerate(bars) if bar.or_more * 2 <= total)
    chosen = next(halfway, len(bars) - 1) if probe is None else min(probe, len(bars) - 1)
    left = (WIDTH - width * len(bars)) // 2
    heights = [-(-bar.ways * HEIGHT // tallest) for bar in bars]
    shapes = [
        f"M{left + place * width + 1} {FLOOR}v-{height}h{width - 2}V{FLOOR}z"
        for place, height in enumerate(heights)
    ]
    room, labels, free_from = 10 + 8 * len(f"{bars[-1].low:,}"), [], -WIDEST_BAR
    for place, bar in enumerate(bars):
        if bar.ways and (middle := left + place * width + width // 2) >= free_from:
            labels.append(h.text(x=middle, y=FLOOR + 16, text_anchor="middle")[f"{bar.low:,}"])
            free_from = middle + room
    readout = f"{bars[chosen].low:,} or more: {percent(bars[chosen].or_more, total)}"
    slider = h.input(
        id="probe",
        type="range",
        name="histogram",
        min=0,
        max=len(bars) - 1,
        value=chosen,
        aria_valuetext=readout,
    )
    described = f"Histogram, from {bars[0].low} to {max(ways)}"
    return h.div(class_="card histogram")[
        h.div[
            help_line(measure.title),
            h.svg(
                class_="chart",
                viewBox=f"0 0 {WIDTH} {FLOOR + 20}",
                role="img",
                aria_label=described,
            )[
                h.path(class_="bars", d="".join(shapes[:chosen]) or None),
                h.path(class_="bars chosen", d="".join(shapes[chosen:])),
                labels,
            ],
            h.label(data_input=typing(move_probe), class_="probe")[slider, h.span[readout]],
        ]
    ]
