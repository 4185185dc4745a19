"""The Roll screen."""

from ...components.dice.model import RollNow
from ...components.form.view import form
from ...components.odds.model import Odds
from ...components.odds.view import panel
from ...components.result.model import Explained
from ...session.session import Session
from ...widgets.regions import Branch, Region, leaf
from .bar_view import bar, tabs
from .card_view import card
from .names_view import names


def screen(session: Session, odds: Odds, explained: Explained) -> list[Region]:
    asking = [*names(session), form(session, RollNow(), bar(session)), panel(session, odds)]
    return [
        leaf("rule-tabs", tabs, session.rule),
        Branch("asking", *asking),
        card(session, explained),
    ]
