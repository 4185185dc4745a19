"""The Roll screen."""

from ...components.dice.model import RollNow
from ...components.form.view import form
from ...components.odds.model import Odds
from ...components.odds.requests import charts_are_beside, members, scale_of
from ...components.odds.ruler_view import ruler
from ...components.odds.view import charts, panel
from ...components.result.model import Explained
from ...session.session import Session
from ...widgets.regions import Branch, Region, leaf
from .bar_view import bar, tabs
from .card_view import card
from .names_view import names


def screen(session: Session, odds: Odds, explained: Explained) -> list[Region]:
    scale = scale_of(session, odds)
    everyone = members(session, scale)
    asking = Branch(
        "asking",
        *names(session),
        form(session, RollNow(), ruler(scale, everyone, odds) if scale else None, bar(session)),
        panel(session, scale, everyone, odds),
    )
    beside = [charts(session, scale, everyone, odds)] if charts_are_beside(session) else []
    return [leaf("rule-tabs", tabs, session.rule), asking, *beside, card(session, explained)]
