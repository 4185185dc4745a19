"""The Roll screen."""

from ..core.state import State
from ..widgets.regions import Branch, Region
from . import card_view, form_view, names_view, odds_view


def screen(state: State) -> list[Region]:
    asking = Branch(
        "asking",
        form_view.heading(state),
        *names_view.names(state),
        form_view.fields(state),
        odds_view.panel(state),
    )
    return [asking, card_view.card(state)]
