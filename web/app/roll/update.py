"""The Roll screen's messages. What a first roll does not need is imported when it comes."""

from typing import assert_never

from pyrules.campaign.drafts import Logged
from pyrules.engine.frozen import replace

from ..session.changes import with_draft
from ..session.commands import Reveal
from ..session.session import Session
from ..widgets.message import World
from . import corrections, editing, model, rolling


def update(session: Session, message: model.RollMessage, world: World) -> Session:
    if isinstance(message, model.FormMessage):
        return editing.update(session, message)
    if isinstance(message, model.CorrectionMessage):
        return corrections.update(session, message, world)
    if isinstance(message, model.DiceMessage):
        from . import dice

        return dice.update(session, message, world)
    if isinstance(message, model.ShareResult):
        from . import sharing

        return sharing.shared(session, message)
    match message:
        case model.RollNow(discarding):
            return rolling.roll(session, world, discarding=discarding)
        case model.RollEarly(texts):
            return rolling.roll_if_all_showed(session, texts, world)
        case model.RollSequel(entry):
            return rolling.sequel(session, entry, world)
        case model.FollowUp():
            return rolling.follow_up(session, message, world)
        case model.OpenMember(entry):
            return _opened(session, entry)
        case _:
            assert_never(message)


def _opened(session: Session, entry: str) -> Session:
    card = session.draft.card
    if not isinstance(card, Logged):
        return session
    opened = "" if card.opened == entry else entry
    session = with_draft(session, replace(session.draft, card=replace(card, opened=opened)))
    return session.then(Reveal("verdict")) if opened else session
