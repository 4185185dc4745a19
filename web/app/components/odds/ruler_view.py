"""The ruler: it sets a length, and shows the harm and the risk at every other.

web/static/page/ruler.js follows the finger, and does so before Python has started.
"""

import json
from collections.abc import Sequence
from fractions import Fraction

import htpy as h
from markupsafe import Markup

from pyrules.engine import decimal

from ...widgets.regions import Branch, Region, leaf
from ...widgets.texts import steps_of
from .model import Bars, Odds, Slide
from .requests import Member, Scale

MOST_MARKS = 4
LEAST_COLOUR, RISKLESS_COLOUR = 30, 55  # percentages of the game's colour


def ruler(scale: Scale, everyone: Sequence[Member], odds: Odds) -> Region:
    curve, field = scale.curve, scale.curve.field
    found = [odds.answer(each.bars) for each in everyone]
    answers = [each for each in found if isinstance(each, tuple)]
    present = scale.reading.replace(",", "")
    units = {
        unit: {"end": float(field.in_unit(scale.end, unit)), "step": step}
        for unit, step in steps_of(field).items()
    }
    attributes = {
        "role": "slider",
        "tabindex": "0",
        "aria-label": f"{field.label} ruler",
        "aria-valuemin": "0",
        "aria-valuemax": decimal(scale.shown(scale.end), 1).replace(",", ""),
        "aria-valuenow": present,
        "aria-valuetext": f"{present} {scale.unit}",
        "data-slide": Slide(field.name, "", scale.end).written(),
        "data-units": json.dumps(units),
        "data-unit": scale.unit,
        "class": "unset" if scale.present is None else "",
        "style": f"--bars:{curve.bars};--at:{(scale.present or 0) / scale.end:.4f}",
    }
    return Branch(
        "ruler",
        leaf("ruler-bars", _bars, answers if len(answers) == len(found) else [], curve.bars),
        leaf("ruler-marks", _marks, scale.shown(scale.end)),
        attributes=attributes,
    )


def _bars(answers: Sequence[Bars], count: int) -> h.Node:
    """A group's are its worst at each length. Until they are known, there are only stubs."""
    if not answers:
        return Markup('<i class="waiting"></i>' * count)
    columns = [[each for each in column if each] for column in zip(*answers, strict=True)]
    harms = [max((float(each.mean) for each in column), default=0) for column in columns]
    tallest, bars = max(harms) or 1, []
    for column, harm in zip(columns, harms, strict=True):
        if len(column) < len(answers):
            bars.append('<i class="refused"></i>')
            continue
        risk = max(float(each.risk) for each in column)
        colour = LEAST_COLOUR + risk * (100 - LEAST_COLOUR) if risk else 0
        colour = colour if any(each.risks for each in column) or not harm else RISKLESS_COLOUR
        bars.append(f'<i style="--harm:{harm / tallest:.3f};--colour:{colour:.0f}%"></i>')
    return Markup("".join(bars))


def round_marks(end: Fraction) -> range:
    """A few round numbers above 0, up to the end."""
    sizes = (size * 10**power for power in range(9) for size in (1, 2, 5))
    step = next(size for size in sizes if end // size <= MOST_MARKS)
    return range(step, int(end) + 1, step)


def _marks(end: Fraction) -> h.Node:
    return [
        h.span(style=f"--mark:{float(mark / end):.4f}")[f"{mark:,}"] for mark in round_marks(end)
    ]
