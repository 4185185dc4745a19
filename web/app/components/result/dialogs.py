"""Giving a result to someone, and sharing it."""

import htpy as h

from pyrules.campaign.storage import keys
from pyrules.campaign.storage.loaded import Party

from ...session.session import Session
from ...widgets.dialog_view import dialog
from ...widgets.elements import button
from ...widgets.regions import Branch, leaf
from . import model
from .update import extras_name


def view(session: Session, shown: model.ResultDialog) -> Branch:
    key = shown.entry
    if isinstance(shown, model.ShareDialog):
        sharing = leaf("sharing", _sharing, key, "can_share" in session.device)
        return dialog("share", "Share this result", sharing.styled("fields"))
    entry = session.campaign.get(keys.ENTRY(key))
    game, owner = (entry.game, entry.character) if entry else (session.game_id, "")
    others = tuple(each for each in session.campaign.party(game) if each[0] != owner)
    extra = extras_name(session, game) if owner else ""
    return dialog("giving", "Give it to", leaf("every-name", _giving, others, key, extra))


def _giving(party: Party, entry: str, extra: str) -> h.Node:
    return [
        [button(h.bdi[each.name], model.Give(entry, key), "name") for key, each in party],
        extra and button([extra, " ", h.small["a new foe"]], model.Track(entry), "name"),
    ]


def _sharing(key: str, can_share: bool) -> h.Node:
    def choice(words: str, gives: str, how: model.Sharing) -> h.Node:
        label: h.Node = [h.b[words], " ", h.small[gives]]
        return h.div(class_="field")[button(label, model.ShareResult(key, how), "line choice")]

    return [
        choice("Copy text", "The answer and its working, for a chat", "text"),
        choice("Copy link", "It opens with the same dice", "link"),
        can_share and choice("Send", "The sentence and its link, by another app", "share"),
    ]
