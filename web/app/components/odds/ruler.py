"""The ruler: it sets a length, and shows the harm and the risk at every other.

web/static/page/ruler.js follows the finger, and does so before Python has started.
"""

import json
from collections.abc import Sequence
from fractions import Fraction

import htpy as h
from markupsafe import Markup

from pyrules.engine import Inputs, decimal

from ...session.app import App
from ...widgets.actions import action, typing
from ...widgets.lengths import list_steps
from ...widgets.regions import Branch, Region, leaf
from ..form.editing import type_in_form
from ..form.questions import Question, list_questions
from .requests import Member, Scale, Slid, list_members, measure_scale
from .solving import Bars, Odds, request_odds

MOST_MARKS = 4
LEAST_COLOUR, RISKLESS_COLOUR = 30, 55  # percentages of the game's colour


@action
def slide_ruler(app: App, control: str, text: str, end: int) -> App:
    """A drag tries for its odds within its own frame."""
    app = type_in_form(app, control, text).with_slot(Slid(app.rule.id, text, end))
    questions = list_questions(app)
    everyone = list_members(app, questions, measure_scale(app, questions))
    kinds = [[each.chances for each in everyone], [each.bars for each in everyone]]
    return request_odds(app, kinds, at_once=True)


def draw_ruler(app: App, scale: Scale, everyone: Sequence[Member], first: Question) -> Region:
    curve, field, odds = scale.curve, scale.curve.field, app.slot(Odds)
    found = [odds.find(each.bars) for each in everyone]
    answers = [each for each in found if isinstance(each, tuple)]
    units = {
        unit: {"end": float(field.in_unit(scale.end, unit)), "step": float(step)}
        for unit, step in list_steps(field).items()
    }
    is_set = scale.present is not None
    attributes = {
        "role": "slider",
        "tabindex": "0",
        "aria-label": f"{field.label} ruler",
        "aria-valuemin": "0",
        "aria-valuemax": decimal(scale.convert(scale.end), 1),
        "aria-valuenow": scale.present_text,
        "aria-valuetext": f"{scale.present_text} {scale.unit}" if is_set else "not set",
        "data-slide": typing(slide_ruler, scale.end).fill_in(field.name, ""),
        "data-units": json.dumps(units),
        "data-unit": scale.unit,
        "class": "" if is_set else "unset",
        "style": f"--bars:{curve.bars};--at:{(scale.present or 0) / scale.end:.4f}",
    }
    risks = app.rule.risks(Inputs(first.parsed.values))
    return Branch(
        "ruler",
        leaf("ruler-key", _key, risks[0].words if risks else ""),
        leaf("ruler-bars", _bars, answers if len(answers) == len(found) else [], curve.bars),
        leaf("ruler-marks", _marks, scale.convert(scale.end)),
        attributes=attributes,
    )


def _key(risk: str) -> h.Node:
    return ["Average damage", risk and [h.i, f"may {risk}"]]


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


def choose_marks(end: Fraction) -> range:
    """Return a few round numbers above 0, up to the end."""
    sizes = (size * 10**power for power in range(9) for size in (1, 2, 5))
    step = next(size for size in sizes if end // size <= MOST_MARKS)
    return range(step, int(end) + 1, step)


def _marks(end: Fraction) -> h.Node:
    return [
        h.span(style=f"--mark:{float(mark / end):.4f}")[f"{mark:,}"] for mark in choose_marks(end)
    ]
