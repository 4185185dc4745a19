"""The odds: one plain line, which opens to the charts."""

from collections.abc import Mapping, Sequence

import htpy as h

from pyrules.engine import InputError
from pyrules.engine.frozen import replace

from ...session.app import App
from ...widgets.actions import action, call
from ...widgets.elements import button, truth
from .requests import Member
from .solving import Odds, Request, Solution

_WORKING = ("", "Working out the odds…")
Line = tuple[str, str]  # the sentence that matters most, and the rest


@action
def fold_odds(app: App) -> App:
    odds = app.slot(Odds)
    app = app.with_slot(replace(odds, is_open=not odds.is_open))
    return app if odds.is_open else app.then(lambda loop: loop.shell.reveal("odds"))


def tell_odds(request: Request | None, found: Solution | None) -> Line:
    if request is None:
        return "", "Odds come once the form is filled in."
    if isinstance(found, InputError):
        return "No odds yet.", found.problem
    if not isinstance(found, Mapping):
        return _WORKING
    from pyrules.engine.render.chances import odds_line  # loaded with the odds

    return odds_line(request.set_up(), found)


def _tell_group(answers: Sequence[tuple[Member, Solution | None]]) -> Line:
    if not answers:
        return "", "Odds come once the group is picked."
    if any(member.chances and found is None for member, found in answers):
        return _WORKING
    from pyrules.engine.render.group import Prospect, group_line  # loaded with the odds

    prospects = []
    for member, found in answers:
        if not (member.chances and isinstance(found, Mapping)):
            first, rest = tell_odds(member.chances, found)
            return f"{member.name}: {first}", rest
        prospects.append(Prospect(member.name, member.chances.set_up(), found))
    return group_line(prospects)


def odds_summary(
    answers: Sequence[tuple[Member, Solution | None]], grouped: bool, is_open: bool | None
) -> h.Node:
    """`is_open` is None where the charts always show."""
    first, rest = (
        _tell_group(answers) if grouped else tell_odds(answers[0][0].chances, answers[0][1])
    )
    words = h.span[first and [h.b[first], " "], rest]
    if is_open is None:
        return h.p(class_="odds-line")[words]
    return button(words, call(fold_odds), "odds-line", id="fold-odds", aria_expanded=truth(is_open))
