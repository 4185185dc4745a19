"""Keeping the background at work on what the form asks, the odds line first."""

from typing import assert_never

from pyrules.engine.frozen import replace

from ...session.commands import Reveal, Solve
from ...session.session import Session
from ..form import update as form
from ..form.model import TypeInForm
from .model import Answered, FoldOdds, Odds, OddsMessage, Probe, Slide, key_of
from .requests import charts_are_beside, members, scale_of

SPARE_ANSWERS = 8  # kept beyond those that the form asks for


def asking(session: Session, odds: Odds) -> tuple[Session, Odds]:
    """Keep one kind of request under way, for all who are picked. The browser drops any other."""
    everyone = members(session, scale_of(session, odds))
    kinds = [[each.chances for each in everyone], [each.bars for each in everyone]]
    if odds.is_open or charts_are_beside(session):
        kinds.append([each.plot for each in everyone])
    missing = (tuple(each for each in kind if each and odds.answer(each) is None) for kind in kinds)
    requests = next(filter(None, missing), ())
    if requests == odds.asking:
        return session, odds
    wanted = {key_of(each) for kind in kinds for each in kind if each}
    stale = set([key for key in odds.answers if key not in wanted][:-SPARE_ANSWERS])
    kept = {key: each for key, each in odds.answers.items() if key not in stale}
    odds = replace(odds, answers=kept, asking=requests)
    return session.then(Solve(requests)) if requests else session, odds


def resting(odds: Odds) -> Odds:
    return replace(odds, asking=()) if odds.asking else odds


def update(session: Session, odds: Odds, message: OddsMessage) -> tuple[Session, Odds]:
    match message:
        case Slide(name, text):
            typed = form.update(session, TypeInForm(name, text))
            return asking(typed, replace(odds, slid=(session.rule.id, message)))
        case FoldOdds():
            shown = session if odds.is_open else session.then(Reveal("odds"))
            return shown, replace(odds, is_open=not odds.is_open)
        case Probe(text=place):
            request = next((each.chances for each in members(session, None)), None)
            return session, replace(odds, probe=(request, int(place)) if request else None)
        case Answered(answers):
            found = {key_of(each.request): each for each in answers}
            return session, replace(odds, answers={**odds.answers, **found}, asking=())
        case _:
            assert_never(message)
