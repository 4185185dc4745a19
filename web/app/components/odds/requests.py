"""What the form's odds need worked out, for each person who is picked."""

from collections.abc import Sequence
from fractions import Fraction

from pyrules.campaign.house import House
from pyrules.engine import ALREADY_DEAD, Curve, InputError, Inputs, Rule, Setup, decimal
from pyrules.engine.frozen import Frozen, replace
from pyrules.engine.work import Work
from pyrules.games import catalogue

from ...session.commands import OddsRequest
from ...session.drafts import house_in_use, is_group
from ...session.session import Session
from ...widgets.memo import remembered_for_each
from ...widgets.texts import inputs_in, shown_unit
from ..form.questions import Question, questions_on_form
from .model import Answer, Answered, Odds, Solution


class Member(Frozen):
    """A request is missing while their form has a mistake that it depends on."""

    name: str
    chances: OddsRequest | None
    bars: OddsRequest | None = None

    @property
    def plot(self) -> OddsRequest | None:
        return replace(self.bars, wanted="plot") if self.bars else None


class Scale(Frozen):
    """The ruler. Lengths are in the game's unit, and are drawn in `unit`."""

    curve: Curve
    unit: str
    end: int
    present: int | None
    typed: Fraction | None = None  # the present length, before the game rounded it

    @property
    def reading(self) -> str:
        length = self.typed or self.present or 0
        return decimal(self.curve.field.in_unit(length, self.unit), 1)

    def shown(self, length: int) -> Fraction:
        return self.curve.field.in_unit(length, self.unit)


def setup_of(request: OddsRequest) -> Setup:
    house = request.house
    return Setup(catalogue.find_rule(request.rule), request.inputs, house.rulings, house.tables)


def work_on(requests: Sequence[OddsRequest]) -> Work[Answered]:
    answers = []
    for request in requests:
        try:
            answers.append(Answer(request, (yield from _solution(request))))
        except InputError as error:
            answers.append(Answer(request, error.with_traceback(None)))
        yield None
    return Answered(tuple(answers))


def _solution(request: OddsRequest) -> Work[Solution]:
    """None of this is needed to launch."""
    if request.wanted == "chances":
        from pyrules.engine.odds.counting import count_ways

        return count_ways(setup_of(request))
    from pyrules.engine.odds.curve import bars, plot

    return (bars if request.wanted == "bars" else plot)(setup_of(request), request.end)


def scale_of(session: Session, odds: Odds) -> Scale | None:
    if not (curve := session.rule.curve):
        return None
    questions, field = questions_on_form(session), curve.field
    texts = questions[0].texts
    present = Inputs(questions[0].parsed.values).optional(field)
    typed = None if present is None else field.exact(inputs_in([field], texts)[field.name])
    if present is None and curve.reached:
        rule, house = session.rule.id, house_in_use(session)
        sound = [each.parsed.inputs for each in questions if not each.mistake]
        reached = [curve.present(setup_of(OddsRequest(rule, each, house))) for each in sound]
        present = max(reached, default=None)
    end = curve.end_for(present or 0)
    # A drag towards 0 must not change the scale under the finger.
    if odds.slid and (odds.slid[0], odds.slid[1].text) == (session.rule.id, texts.get(field.name)):
        end = max(end, curve.end_for(odds.slid[1].end))
    return Scale(curve, shown_unit(field, texts), end, present, typed)


@remembered_for_each
def _member(key: str, question: Question, rule: Rule, house: House, end: int) -> Member:
    inputs, name = question.parsed.inputs, question.person.name
    if question.person.loading:
        return Member(name, None)
    chances = None if question.mistake else OddsRequest(rule.id, inputs, house)
    if not (end and rule.curve and _is_sound_at_some_length(question, rule.curve)):
        return Member(name, chances)
    any_length = rule.curve.at_any_length(inputs)
    return Member(name, chances, OddsRequest(rule.id, any_length, house, "bars", end))


def members(session: Session, scale: Scale | None) -> list[Member]:
    rule, house, end = session.rule, house_in_use(session), scale.end if scale else 0
    grouped = is_group(session)
    picked = [each for each in questions_on_form(session) if each.person.key or not grouped]
    living = [each for each in picked if not each.parsed.values.get(ALREADY_DEAD.name)]
    return [_member(each.person.key, each, rule, house, end) for each in living or picked]


def _is_sound_at_some_length(question: Question, curve: Curve) -> bool:
    parsed = question.parsed
    return all(
        field is curve.field or (field.at_most is curve.field and field.name in parsed.values)
        for field in parsed.fields
        if field.name in parsed.mistakes
    )


def charts_are_beside(session: Session) -> bool:
    """On a wide screen they fill the result's place, until there is one."""
    return "wide" in session.device and not (session.draft.card or session.draft.pending)
