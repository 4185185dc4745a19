"""The whole page, as regions: the frame, the screen that shows, and any dialog."""

from typing import assert_never

from ..screens.roll import view as roll_view
from ..widgets.dialog import Dialog
from ..widgets.regions import Branch, Region, leaf
from .model import State
from .notices import notices, toast


def page(state: State) -> list[Region]:
    return [
        Branch("notices", *notices(state)),
        leaf("toast", toast, state.session.toast),
        Branch(f"{state.screen}-screen", *screen(state)),
        Branch("dialog", _dialog(state, state.session.dialog) if state.session.dialog else None),
    ]


def screen(state: State) -> list[Region]:
    """Only Roll is needed to launch."""
    match state.screen:
        case "roll":
            return roll_view.screen(state.session, state.odds, state.explained)
        case "party":
            from ..screens.party import view as party_view

            return party_view.screen(state.session, state.party)
        case "log":
            from ..screens.log import view as log_view

            return log_view.screen(state.session, state.log)
        case "rules":
            from ..screens.rules import screen as rules_view

            return rules_view.screen(state.session)
        case _:
            assert_never(state.screen)


def _dialog(state: State, shown: Dialog) -> Region:
    from . import dialogs  # none is needed to launch

    return dialogs.view(state, shown)
