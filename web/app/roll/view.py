"""The Roll screen."""

from ..session.session import Session
from ..widgets.regions import Branch, Region, leaf
from . import bar_view, card_view, form_view, names_view, odds_view
from .model import Explained, Odds


def screen(session: Session, odds: Odds, explained: Explained) -> list[Region]:
    asking = Branch(
        "asking",
        *names_view.names(session),
        form_view.fields(session),
        odds_view.panel(session, odds),
    )
    return [
        leaf("rule-tabs", bar_view.tabs, session.rule),
        asking,
        card_view.card(session, explained),
    ]
