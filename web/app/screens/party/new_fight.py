"""Starting a new fight."""

from typing import assert_never

from pyrules.campaign.health import has_hit_points
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import Change
from pyrules.engine.frozen import replace

from ...session.changes import act, as_one_step, change, with_form
from ...session.drafts import without_the_moment
from ...session.loading import after_finding, party_is_loaded, party_queries
from ...session.session import Session
from ...widgets.message import World
from . import model
from .hit_points import back_to_full


def update(session: Session, message: model.FightMessage, world: World) -> Session:
    match message:
        case model.OpenNewFight():
            return session.showing(model.NewFightDialog())
        case model.NewFight(loaded=False) if not party_is_loaded(session):
            party = party_queries(session.game_id, session.campaign.without_drafts(), frozenset())
            return after_finding(session.closed(), party, replace(message, loaded=True))
        case model.NewFight(healing):
            return _new_fight(session if message.loaded else session.closed(), healing, world)
        case _:
            assert_never(message)


def _healed(session: Session, key: str, time: int) -> list[Change]:
    """No entry is rewritten, so this takes no longer for a long log."""
    if has_hit_points(session.game):
        return back_to_full(session, key, time)
    return [change(session, keys.HEALTH(key), replace(session.campaign.health(key), cleared=time))]


def _new_fight(session: Session, healing: bool, world: World) -> Session:
    game = session.game_id
    time = session.campaign.next_time(game, world.now)
    changes = [
        change(session, keys.CLOCK(game), session.now.next_fight()),
        change(session, keys.FIGHT(game), time),
    ]
    for key, character in session.party:
        if character.extra:
            changes.append(change(session, keys.CHARACTER(key), None))
            changes.append(change(session, keys.HEALTH(key), None))
        elif healing:
            changes += _healed(session, key, time)
    before, card = session.history, session.draft.card
    # The form moves on to the new fight, so it is no fix for the last one's result.
    session = act(session, "", changes, (card, card and replace(card, asked=None)))
    session = with_form(session, "", without_the_moment(session, healing))
    session = as_one_step(session, before, "the new fight")
    return session.saying("A new fight.", undoable=True)
