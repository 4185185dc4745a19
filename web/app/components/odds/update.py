"""The work that runs in the background: the odds for each person picked, and then their curve."""

from typing import assert_never

from pyrules.engine import Setup
from pyrules.engine.frozen import replace
from pyrules.engine.work import Work
from pyrules.games import catalogue

from ...session.commands import OddsRequest, Solve
from ...session.drafts import house_in_use, is_group
from ...session.session import Session
from ..form.questions import questions_on_form
from .model import Answered, FoldOdds, Odds, OddsMessage, Probe, Solution

ANSWERS_KEPT = 6  # beyond those that are being shown


def setup_of(request: OddsRequest) -> Setup:
    house = request.house
    return Setup(catalogue.find_rule(request.rule), request.inputs, house.rulings, house.tables)


def work_on(request: OddsRequest) -> Work[Solution]:
    """None of this is needed to launch."""
    if request.curve:
        from pyrules.engine.odds.curve import curve_of, plot

        curve = curve_of((setup := setup_of(request)).rule)
        return plot(setup, curve.end_for(curve.present(setup)))
    from pyrules.engine.odds.counting import count_ways

    return count_ways(setup_of(request))


def requests_of_form(session: Session) -> tuple[tuple[str, OddsRequest | None], ...]:
    """By name. One whose form has a mistake has no request."""
    rule, house = session.rule.id, house_in_use(session)
    return tuple(
        (
            each.person.name,
            None
            if each.mistake or each.person.loading
            else OddsRequest(rule, each.parsed.inputs, house),
        )
        for each in questions_on_form(session)
        if each.person.key or not is_group(session)
    )


def asking(session: Session, odds: Odds, *, in_sight: bool) -> tuple[Session, Odds]:
    """Keep one request under way. The browser drops any other."""
    asked = requests_of_form(session) if in_sight else ()
    requests = [request for _, request in asked]
    if in_sight and is_group(session):
        # Reading the form for each of many is slow, so the view takes it from here.
        odds = replace(odds, members=asked)
    elif requests and requests[0] and session.rule.curve and odds.is_open:
        requests.append(replace(requests[0], curve=True))
    request = next((each for each in requests if each and odds.answer(each) is None), None)
    if request == odds.asking:
        return session, odds
    return session.then(Solve(request)) if request else session, replace(odds, asking=request)


def update(session: Session, odds: Odds, message: OddsMessage) -> Odds:
    match message:
        case FoldOdds():
            return replace(odds, is_open=not odds.is_open)
        case Probe(chart, place):
            return replace(odds, probes={**odds.probes, chart: int(place)})
        case Answered(answer):
            kept = odds.answers[: ANSWERS_KEPT + len(session.draft.picked)]
            probes = odds.probes if answer.request.curve else {}
            return replace(odds, answers=(answer, *kept), asking=None, probes=probes)
        case _:
            assert_never(message)
