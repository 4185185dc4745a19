"""The charts that the odds open to. Most players never open them, so they load late."""

from collections.abc import Sequence

import htpy as h

from ...session.app import App
from ...widgets.regions import Branch, Region, leaf
from ..form.questions import is_group
from .histogram import draw_measures
from .line import tell_odds
from .pit import draw_pit
from .requests import Member, Scale
from .solving import Odds, Solution


def draw_charts(app: App, scale: Scale | None, everyone: Sequence[Member]) -> Region:
    odds = app.slot(Odds)
    regions = draw_pit(scale, everyone, odds) if scale and everyone else []
    if not is_group(app):
        regions += draw_measures(app, everyone[0].chances)
    elif not scale:
        regions += [
            leaf(f"odds-{place}", _member, each, odds.find(each.chances)).styled("member").later()
            for place, each in enumerate(everyone)
        ]
    return Branch("charts", *regions, attributes={"class": "plotted" if scale else ""})


def _member(member: Member, found: Solution | None) -> h.Node:
    return [h.b[h.bdi[member.name]], " ", " ".join(tell_odds(member.chances, found))]
