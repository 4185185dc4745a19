"""The Roll screen."""

from ..core.state import State
from ..widgets.regions import Branch, Region, leaf
from . import bar_view, card_view, form_view, names_view, odds_view


def screen(state: State) -> list[Region]:
    asking = Branch(
        "asking",
        *names_view.names(state),
        form_view.fields(state),
        odds_view.panel(state),
    )
    return [leaf("rule-tabs", bar_view.tabs, state.rule), asking, card_view.card(state)]
