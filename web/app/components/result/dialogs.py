"""Whom to give a result to."""

import htpy as h

from pyrules.campaign.storage import keys
from pyrules.campaign.storage.loaded import Party

from ...session.session import Session
from ...widgets.dialog_view import dialog
from ...widgets.elements import button
from ...widgets.regions import Branch, leaf
from . import model


def view(session: Session, shown: model.GiveDialog) -> Branch:
    entry = session.campaign.get(keys.ENTRY(shown.entry))
    party = session.campaign.party(entry.game) if entry else session.party
    return dialog("giving", "Give it to", leaf("every-name", _giving, party, shown.entry))


def _giving(party: Party, entry: str) -> h.Node:
    return [button(h.bdi[each.name], model.Give(entry, key), "name") for key, each in party]
