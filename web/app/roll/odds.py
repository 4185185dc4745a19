"""The work that runs in the background: the odds for each person picked, and then their curve."""

from pyrules.campaign.characters import Character
from pyrules.engine import Setup, Work
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..core.commands import Solve
from ..core.state import State
from ..memo import remembered
from . import form
from .model import Answer, Question

ANSWERS_KEPT = 6  # beyond those that are being shown


def setup_of(question: Question) -> Setup:
    house = question.house
    return Setup(catalogue.find_rule(question.rule), question.inputs, house.rulings, house.tables)


def work_on(question: Question) -> Work[object]:
    """None of this is needed to launch."""
    if question.curve:
        from pyrules.engine.odds.curve import plot

        return plot(setup_of(question))
    from pyrules.engine.odds.counting import count_ways

    return count_ways(setup_of(question))


def question_for(state: State, character: Character | None) -> Question | None:
    """None while the form has a mistake."""
    reading = form.reading(state, character)
    return None if reading.mistakes else Question(state.rule.id, reading.inputs, form.house(state))


@remembered
def _members(state: State) -> tuple[tuple[str, Question | None], ...]:
    return tuple((each.name, question_for(state, each)) for _, each in form.picked(state))


def asking(state: State) -> State:
    """Keep one question under way. The browser drops any other."""
    questions: list[Question | None] = []
    odds = state.odds
    if state.screen == "roll" and form.is_group(state):
        # Reading the form for each of many is slow, so it waits until the page has painted.
        odds = replace(odds, members=_members(State(state.game_id, campaign=state.campaign)))
        questions = [question for _, question in odds.members]
    elif state.screen == "roll" and (own := question_for(state, form.sole(state))):
        charted = state.rule.curve and "odds" in state.folds
        questions = [own, replace(own, curve=True) if charted else None]
    question = next((each for each in questions if each and odds.answer(each) is None), None)
    if question != odds.asking:
        state = state.then(Solve(question)) if question else state
        odds = replace(odds, asking=question)
    return state if odds == state.odds else replace(state, odds=odds)


def answered(state: State, answer: Answer) -> State:
    kept = state.odds.answers[: ANSWERS_KEPT + len(state.draft.picked)]
    return replace(state, odds=replace(state.odds, answers=(answer, *kept), asking=None, probes={}))
