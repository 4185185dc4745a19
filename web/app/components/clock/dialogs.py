"""Skipping rounds."""

import htpy as h

from pyrules.engine import InputError

from ...session.session import Session
from ...widgets.dialog_view import dialog
from ...widgets.elements import button, dialog_field, dialog_form, row, submit
from ...widgets.regions import Branch, leaf
from . import model


def view(session: Session, shown: model.SkipDialog) -> Branch:
    unit = session.game.clock
    return dialog(
        "skip", f"Skip {unit}s", leaf("skipping", _skip, unit, shown.rounds, session.mistake)
    )


def _skip(unit: str, rounds: str, mistake: InputError | None) -> h.Node:
    return dialog_form(
        model.Skip(),
        dialog_field("rounds", f"How many {unit}s?", rounds, mistake, "numeric"),
        row(button("Go back", model.Skip(-1)), submit("Skip ahead")),
    )
