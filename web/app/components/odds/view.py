"""The odds panel: one plain line, which opens to the charts."""

from collections.abc import Mapping

import htpy as h

from pyrules.engine import InputError

from ...session.commands import OddsRequest
from ...session.drafts import is_group
from ...session.session import Session
from ...widgets.elements import button, truth
from ...widgets.regions import Branch, Region, leaf
from ...widgets.texts import unit_control
from ..form.questions import questions_on_form
from .model import FoldOdds, Odds, Solution
from .update import requests_of_form, setup_of

MEMBERS_SHOWN = 4


def panel(session: Session, odds: Odds) -> Region:
    is_open, grouped = odds.is_open, is_group(session)
    contents = _of_group(odds, is_open) if grouped else _of_one(session, odds, is_open)
    return Branch("odds", *contents, tag="section", attributes={"aria-label": "Odds"})


def _of_one(session: Session, odds: Odds, is_open: bool) -> list[Region]:
    [(_, request)] = requests_of_form(session)
    found = odds.answer(request)
    regions: list[Region] = [leaf("odds-line", _line, request, found, is_open)]
    if is_open and request:
        from . import charts_view  # most players never open them

        curve = session.rule.curve
        unit = (
            questions_on_form(session)[0].texts.get(unit_control(curve.field), "") if curve else ""
        )
        regions += charts_view.charts(request, odds, unit)
    return regions


def _in_words(request: OddsRequest | None, found: Solution | None) -> str:
    if request is None:
        return "Odds come once the form is filled in."
    if isinstance(found, InputError):
        return f"No odds yet. {found.problem}"
    if not isinstance(found, Mapping):
        return "Working out the odds…"
    from pyrules.engine.render.chances import headline  # loaded with the odds

    return headline(setup_of(request), found)


def _toggle(words: h.Node, is_open: bool, waiting: bool) -> h.Node:
    look = "odds-line waiting" if waiting else "odds-line"
    return button(h.span[words], FoldOdds(), look, id="fold-odds", aria_expanded=truth(is_open))


def _line(request: OddsRequest | None, found: Solution | None, is_open: bool) -> h.Node:
    return _toggle(_in_words(request, found), is_open, found is None)


def _of_group(odds: Odds, is_open: bool) -> list[Region]:
    members = odds.members
    if not members:
        return [leaf("odds-line", _toggle, "Odds come once the group is picked.", is_open, True)]
    shown = members if is_open else members[:MEMBERS_SHOWN]
    lines: list[Region] = [
        leaf(f"odds-{place}", _member, name, request, odds.answer(request)).styled("member").later()
        for place, (name, request) in enumerate(shown)
    ]
    rest = "Show fewer" if is_open else f"Odds for all {len(members)}"
    return (
        [*lines, leaf("odds-line", _toggle, rest, is_open, False)]
        if members[MEMBERS_SHOWN:]
        else lines
    )


def _member(name: str, request: OddsRequest | None, found: Solution | None) -> h.Node:
    return [h.b[h.bdi[name]], " ", _in_words(request, found)]
