"""The work that runs in the background: the odds for each person picked, and then their curve."""

from pyrules.engine import Setup, Work
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..core.commands import Solve
from ..core.state import State
from . import form
from .model import Answer, OddsRequest

ANSWERS_KEPT = 6  # beyond those that are being shown


def setup_of(request: OddsRequest) -> Setup:
    house = request.house
    return Setup(catalogue.find_rule(request.rule), request.inputs, house.rulings, house.tables)


def work_on(request: OddsRequest) -> Work[object]:
    """None of this is needed to launch."""
    if request.curve:
        from pyrules.engine.odds.curve import curve_of, plot

        curve = curve_of((setup := setup_of(request)).rule)
        return plot(setup, curve.end_for(curve.present(setup)))
    from pyrules.engine.odds.counting import count_ways

    return count_ways(setup_of(request))


def requests_of_form(state: State) -> tuple[tuple[str, OddsRequest | None], ...]:
    """By name. One whose form has a mistake has no request."""
    rule, house = state.rule.id, form.house(state)
    return tuple(
        (
            each.person.name,
            None
            if each.mistake or each.person.loading
            else OddsRequest(rule, each.parsed.inputs, house),
        )
        for each in form.questions(state)
        if each.person.key or not form.is_group(state)
    )


def asking(state: State) -> State:
    """Keep one request under way. The browser drops any other."""
    odds, asked = state.odds, requests_of_form(state) if state.screen == "roll" else ()
    requests = [request for _, request in asked]
    if state.screen == "roll" and form.is_group(state):
        # Reading the form for each of many is slow, so the view takes it from here.
        odds = replace(odds, members=asked)
    elif requests and requests[0] and state.rule.curve and "odds" in state.folds:
        requests.append(replace(requests[0], curve=True))
    request = next((each for each in requests if each and odds.answer(each) is None), None)
    if request != odds.asking:
        state = state.then(Solve(request)) if request else state
        odds = replace(odds, asking=request)
    return state if odds == state.odds else replace(state, odds=odds)


def answered(state: State, answer: Answer) -> State:
    kept = state.odds.answers[: ANSWERS_KEPT + len(state.draft.picked)]
    return replace(state, odds=replace(state.odds, answers=(answer, *kept), asking=None, probes={}))
