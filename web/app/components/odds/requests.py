"""What the form's odds need worked out, for each person who is picked."""

from collections.abc import Sequence
from fractions import Fraction

from pyrules.campaign.house import House
from pyrules.engine import ALREADY_DEAD, Curve, Inputs, Rule, decimal
from pyrules.engine.frozen import Frozen, replace

from ...session.app import App
from ...widgets.lengths import choose_unit
from ...widgets.memo import remember_for_each
from ..form.questions import Question, find_house, is_group
from .solving import Request


class Member(Frozen):
    """A request is missing while their form has a mistake that it depends on."""

    name: str
    chances: Request | None
    bars: Request | None = None

    def request_plot(self, end: int) -> Request | None:
        return replace(self.bars, wanted="plot", end=end) if self.bars else None


class Slid(Frozen):
    """This is the last length that the ruler set, and where the ruler ended at the time."""

    rule: str = ""
    text: str = ""
    end: int = 0


class Scale(Frozen):
    """A scale is the ruler's. Its lengths are in the game's unit, and are drawn in `unit`."""

    curve: Curve
    unit: str
    end: int
    present: int | None
    typed: Fraction | None = None  # the present length, before the game rounded it
    reach: int | None = None  # what an empty length comes to, in a rule that allows one

    @property
    def present_text(self) -> str:
        return decimal(self.convert(self.typed or self.present or 0), 1)

    def convert(self, length: int | Fraction) -> Fraction:
        return self.curve.field.in_unit(length, self.unit)


def measure_scale(app: App, questions: Sequence[Question]) -> Scale | None:
    if not (curve := app.rule.curve):
        return None
    field, first, reach = curve.field, questions[0], None
    present = Inputs(first.parsed.values).optional(field)
    typed = None if present is None else field.exact(first.parsed.inputs[field.name])
    if curve.reached:
        house = find_house(app)
        reaches = [_find_reach(each.key, each, app.rule, house) for each in questions]
        reach = max((each for each in reaches if each is not None), default=None)
    present = reach if present is None and field.name not in first.parsed.mistakes else present
    end, slid = curve.end_for(present or 0), app.slot(Slid)
    # A drag towards 0 must not change the scale under the finger.
    if (slid.rule, slid.text) == (app.rule.id, first.texts.get(field.name)):
        end = max(end, curve.end_for(slid.end))
    return Scale(curve, choose_unit(field, app.form.unit), end, present, typed, reach)


@remember_for_each
def _find_reach(key: str, question: Question, rule: Rule, house: House) -> int | None:
    assert rule.curve
    inputs = {
        name: it for name, it in question.parsed.inputs.items() if name != rule.curve.field.name
    }
    if question.parsed.mistakes.keys() - {rule.curve.field.name}:
        return None
    return rule.curve.present(Request(rule.id, inputs, house).set_up())


def list_members(app: App, questions: Sequence[Question], scale: Scale | None) -> list[Member]:
    rule, house, end = app.rule, find_house(app), scale.end if scale else 0
    picked = [each for each in questions if each.key or not is_group(app)]
    living = [each for each in picked if not each.value(ALREADY_DEAD)]
    return [_make_member(each.key, each, rule, house, end) for each in living or picked]


@remember_for_each
def _make_member(key: str, question: Question, rule: Rule, house: House, end: int) -> Member:
    inputs = question.parsed.inputs
    chances = None if question.mistake else Request(rule.id, inputs, house)
    if not (rule.curve and _is_sound_at_some_length(question, rule.curve)):
        return Member(question.name, chances)
    any_length = rule.curve.at_any_length(inputs)
    return Member(question.name, chances, Request(rule.id, any_length, house, "bars", end))


def _is_sound_at_some_length(question: Question, curve: Curve) -> bool:
    parsed = question.parsed
    return all(
        field is curve.field or (field.at_most is curve.field and field.name in parsed.values)
        for field in parsed.fields
        if field.name in parsed.mistakes
    )
