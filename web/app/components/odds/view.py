"""The odds: one plain line, which opens to the charts."""

from collections.abc import Mapping, Sequence

import htpy as h

from pyrules.engine import InputError

from ...session.commands import OddsRequest
from ...session.drafts import is_group
from ...session.session import Session
from ...widgets.elements import button, truth
from ...widgets.regions import Branch, Region, leaf
from .model import FoldOdds, Odds, Solution
from .requests import Member, Scale, charts_are_beside, setup_of

_WORKING = ("", "Working out the odds…")
Line = tuple[str, str]  # the sentence that matters most, and the rest


def panel(session: Session, scale: Scale | None, everyone: Sequence[Member], odds: Odds) -> Region:
    beside = charts_are_beside(session)
    answers = [(each, odds.answer(each.chances)) for each in everyone]
    line = leaf("odds-line", _line, answers, is_group(session), None if beside else odds.is_open)
    shown = charts(session, scale, everyone, odds) if odds.is_open and not beside else None
    return Branch("odds", line, shown, tag="section", attributes={"aria-label": "Odds"})


def charts(session: Session, scale: Scale | None, everyone: Sequence[Member], odds: Odds) -> Region:
    from . import histogram_view, pit_view  # most players never open them

    regions: list[Region] = []
    if scale and everyone:
        regions += pit_view.pit(scale, everyone, odds)
    if not is_group(session):
        regions += histogram_view.measures(everyone[0].chances, odds)
    elif not scale:
        regions += [
            leaf(f"odds-{place}", _member, each, odds.answer(each.chances)).styled("member").later()
            for place, each in enumerate(everyone)
        ]
    return Branch("charts", *regions, attributes={"class": "plotted" if scale else ""})


def _in_words(request: OddsRequest | None, found: Solution | None) -> Line:
    if request is None:
        return "", "Odds come once the form is filled in."
    if isinstance(found, InputError):
        return "No odds yet.", found.problem
    if not isinstance(found, Mapping):
        return _WORKING
    from pyrules.engine.render.chances import odds_line  # loaded with the odds

    return odds_line(setup_of(request), found)


def _of_group(answers: Sequence[tuple[Member, Solution | None]]) -> Line:
    if not answers:
        return "", "Odds come once the group is picked."
    if any(member.chances and found is None for member, found in answers):
        return _WORKING
    from pyrules.engine.render.group import Prospect, group_line  # loaded with the odds

    prospects = []
    for member, found in answers:
        if not (member.chances and isinstance(found, Mapping)):
            first, rest = _in_words(member.chances, found)
            return f"{member.name}: {first}", rest
        prospects.append(Prospect(member.name, setup_of(member.chances), found))
    return group_line(prospects)


def _line(
    answers: Sequence[tuple[Member, Solution | None]], grouped: bool, is_open: bool | None
) -> h.Node:
    first, rest = _of_group(answers) if grouped else _in_words(answers[0][0].chances, answers[0][1])
    words = h.span[first and [h.b[first], " "], rest]
    if is_open is None:
        return h.p(class_="odds-line")[words]
    return button(words, FoldOdds(), "odds-line", id="fold-odds", aria_expanded=truth(is_open))


def _member(member: Member, found: Solution | None) -> h.Node:
    return [h.b[h.bdi[member.name]], " ", " ".join(_in_words(member.chances, found))]
