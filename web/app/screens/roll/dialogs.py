"""Every name, for a party that is too large to show."""

import htpy as h

from pyrules.campaign.storage.loaded import Party

from ...session.drafts import who_is_picked
from ...session.session import Session
from ...widgets.dialog_view import dialog
from ...widgets.elements import button, truth
from ...widgets.regions import Branch, leaf
from . import model


def view(session: Session) -> Branch:
    picked = frozenset(dict(who_is_picked(session)))
    return dialog("names", "Who is it for?", leaf("every-name", _picking, session.party, picked))


def _picking(party: Party, picked: frozenset[str]) -> h.Node:
    return [
        button(
            h.bdi[each.name],
            model.Pick(key),
            "name",
            id=f"any-{key}",
            aria_pressed=truth(key in picked),
        )
        for key, each in party
    ]
