"""Picking who falls, and what is done with the card as a whole."""

from typing import assert_never

from pyrules.campaign.drafts import Logged
from pyrules.engine.frozen import replace

from ...session.changes import with_draft
from ...session.commands import Reveal
from ...session.drafts import is_group, picking, who_is_picked
from ...session.session import Session
from ...widgets.message import World
from . import model
from .fixing import fix


def update(session: Session, message: model.RollMessage, world: World) -> Session:
    match message:
        case model.Pick(character):
            return _picked(session, character)
        case model.ToggleGroup():
            regulars = [key for key, each in session.party if not each.extra]
            grouped = not is_group(session)
            return with_draft(session, picking(session, regulars if grouped else (), grouped))
        case model.OpenNames():
            return session.showing(model.NamesDialog())
        case model.FixRoll():
            return fix(session, world)
        case model.OpenMember(entry):
            return _opened(session, entry)
        case _:
            assert_never(message)


def _picked(session: Session, character: str) -> Session:
    chosen, grouped = [key for key, _ in who_is_picked(session)], is_group(session)
    others = [key for key in chosen if key != character] if grouped else []
    draft = picking(session, others if character in chosen else [*others, character], grouped)
    return with_draft(session if grouped else session.closed(), draft)


def _opened(session: Session, entry: str) -> Session:
    card = session.draft.card
    if not isinstance(card, Logged):
        return session
    opened = "" if card.opened == entry else entry
    session = with_draft(session, replace(session.draft, card=replace(card, opened=opened)))
    return session.then(Reveal("outcome")) if opened else session
