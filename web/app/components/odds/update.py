"""Keeping the background at work on what the form asks, the odds line first."""

from typing import assert_never

from pyrules.engine.frozen import replace

from ...session.commands import Reveal, Solve
from ...session.session import Session
from ..form import update as form
from ..form.model import TypeInForm
from .model import Answered, FoldOdds, Odds, OddsMessage, Probe, Slide
from .requests import charts_are_beside, members, scale_of

SPARE_ANSWERS = 8  # kept beyond those that the form asks for


def asking(session: Session, odds: Odds, *, in_sight: bool) -> tuple[Session, Odds]:
    """Keep one request under way. The browser drops any other."""
    if not in_sight:
        return session, replace(odds, asking=None) if odds.asking else odds
    everyone = members(session, scale_of(session, odds))
    wanted = [each.chances for each in everyone] + [each.bars for each in everyone]
    if odds.is_open or charts_are_beside(session):
        wanted += [each.plot for each in everyone]
    request = next((each for each in wanted if each and odds.answer(each) is None), None)
    if request == odds.asking:
        return session, odds
    needed = [each for each in odds.answers if each.request in wanted]
    spare = [each for each in odds.answers if each.request not in wanted][:SPARE_ANSWERS]
    odds = replace(odds, answers=(*needed, *spare), asking=request)
    return session.then(Solve(request)) if request else session, odds


def update(session: Session, odds: Odds, message: OddsMessage) -> tuple[Session, Odds]:
    match message:
        case Slide(name, text):
            typed = form.update(session, TypeInForm(name, text))
            return typed, replace(odds, slid=(session.rule.id, message))
        case FoldOdds():
            shown = session if odds.is_open else session.then(Reveal("odds"))
            return shown, replace(odds, is_open=not odds.is_open)
        case Probe(text=place):
            request = next((each.chances for each in members(session, None)), None)
            return session, replace(odds, probe=(request, int(place)) if request else None)
        case Answered(answer):
            return session, replace(odds, answers=(answer, *odds.answers), asking=None)
        case _:
            assert_never(message)
