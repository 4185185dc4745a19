"""The work that runs in the background: the odds for each person picked, and then their curve."""

from pyrules.engine import InputError, Setup, Work
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..core.commands import Solve
from ..core.state import State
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


def questions_asked(state: State) -> tuple[tuple[str, Question | None], ...]:
    """By name. One whose form has a mistake has no question."""
    rule, house = state.rule.id, form.house(state)
    return tuple(
        (
            each.who,
            None if isinstance(each.inputs, InputError) else Question(rule, each.inputs, house),
        )
        for each in form.asked(state)
    )


def asking(state: State) -> State:
    """Keep one question under way. The browser drops any other."""
    odds, asked = state.odds, questions_asked(state) if state.screen == "roll" else ()
    questions = [question for _, question in asked]
    if state.screen == "roll" and form.is_group(state):
        # Reading the form for each of many is slow, so the view takes it from here.
        odds = replace(odds, members=asked)
    elif questions and questions[0] and state.rule.curve and "odds" in state.folds:
        questions.append(replace(questions[0], curve=True))
    question = next((each for each in questions if each and odds.answer(each) is None), None)
    if question != odds.asking:
        state = state.then(Solve(question)) if question else state
        odds = replace(odds, asking=question)
    return state if odds == state.odds else replace(state, odds=odds)


def answered(state: State, answer: Answer) -> State:
    kept = state.odds.answers[: ANSWERS_KEPT + len(state.draft.picked)]
    return replace(state, odds=replace(state.odds, answers=(answer, *kept), asking=None, probes={}))
