"""Changing a result because the player says so. Each starts from the entry as it is stored."""

from typing import assert_never

from pyrules.campaign.characters import (
    make_character,
    numbered_name,
    texts_without,
)
from pyrules.campaign.drafts import Attempt, Logged, Pending
from pyrules.campaign.entries import MOST_ENTRIES
from pyrules.campaign.house import House
from pyrules.campaign.storage import keys
from pyrules.engine import InputError
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ...session.changes import act, as_one_step, change, existing, gone
from ...session.drafts import HEALTH, health_inputs
from ...session.loading import given_away, knows_earlier_hit_points
from ...session.session import Revision, Session
from ...widgets.message import World
from ...widgets.texts import texts_for
from ..dice.attempts import advance, as_it_stands, begin, points_given, stored
from ..dice.model import LINKED
from . import model
from .inputs import all_texts, differences, with_inputs

EXTRAS_NAME = "Orc"


def update(session: Session, message: model.ResultMessage, world: World) -> Session:
    match message:
        case model.SwitchRuling(key, ruling, reading):
            attempt = as_it_stands(session, key)
            changed = replace(attempt, house=attempt.house.overlaid(House({ruling: reading})))
            if key == LINKED:
                return begin(session, Pending((changed,), "show"), world)
            return begin(session, Pending((changed,), "revise", adopts={ruling: reading}), world)
        case model.OpenGive(key):
            return session.showing(model.GiveDialog(key))
        case model.OpenShare(key):
            return session.showing(model.ShareDialog(key))
        case model.ShareResult():
            from .sharing import shared  # not needed to launch

            over = isinstance(session.dialog, model.ShareDialog)
            return shared(session.closed() if over else session, message)
        case model.Give(key, character):
            return given(session, key, character, world)
        case model.Track(key):
            return _tracked(session, key, world)
        case model.Rework(key):
            return begin(session, Pending((_reworked(session, key),), "revise"), world)
        case _:
            assert_never(message)


def _reworked(session: Session, key: str) -> Attempt:
    """With the numbers of whoever it now belongs to, and the hit points that they had before it."""
    attempt, time = as_it_stands(session, key), stored(session, key)[0].time
    character = existing(session, attempt.character)
    fields = catalogue.find_rule(attempt.rule).fields
    taken = [field for field in fields if field.belongs == "character" or field in HEALTH]
    health = health_inputs(session.campaign.hit_points(attempt.character, before=time))
    theirs = texts_for(taken, {**character.values, **health})
    texts = texts_without(taken, all_texts(attempt)) | theirs
    return replace(with_inputs(session, attempt, texts), gives=False)


def rework_on_offer(session: Session, key: str) -> str:
    if key not in given_away(session) or not knows_earlier_hit_points(session):
        return ""
    try:
        return "; ".join(differences(as_it_stands(session, key), _reworked(session, key)))
    except InputError:  # it is nobody's, or their numbers cannot be used
        return ""


def extras_name(session: Session, game: str) -> str:
    return numbered_name(
        EXTRAS_NAME, (each.name for _, each in session.campaign.party(game)), first=1
    )


def _tracked(session: Session, key: str, world: World) -> Session:
    attempt, new = as_it_stands(session, key), world.new_id()
    game = catalogue.find_rule(attempt.rule).game.id
    extra = make_character(extras_name(session, game), game, {**attempt.unneeded, **attempt.inputs})
    before = session.history
    session = act(session, "", [change(session, keys.CHARACTER(new), replace(extra, extra=True))])
    session = given(session, key, new, world)
    entry, _ = stored(session, session.revision.given)
    theirs = replace(attempt, character=new, gives=True)
    session = act(session, "", points_given(session, theirs, entry.time - 1))
    return as_one_step(session, before, f"tracking {extra.name}")


def given(session: Session, key: str, to: str, world: World) -> Session:
    """Only whose it is changes. Reworking it with their numbers is then offered."""
    who, wounds = to and existing(session, to).name, {}
    if key == LINKED:
        if session.storage.entries >= MOST_ENTRIES:
            raise InputError("log", "The log is full. Make room under Backup.")
        linked = as_it_stands(session, key)
        attempt = replace(linked, entry=world.new_id(), character=to, who=who, gives=False)
        session = advance(session, Pending((attempt,)), world, None)
        card = session.draft.card
        assert isinstance(card, Logged)
        key = card.entries[0]
    else:
        if not (before := session.campaign.get(keys.ENTRY(key))):
            raise gone("entry")
        working = session.campaign.get(keys.WORKING(key))
        result = working.result if working and before.by_hand else None
        entry, wounds[key] = session.campaign.revised(before, result, to, who, world.now)
        session = act(
            session, f"giving it to {who or 'nobody'}", [change(session, keys.ENTRY(key), entry)]
        )
    session = replace(session, revision=Revision(wounds=wounds, given=key))
    return session.closed() if isinstance(session.dialog, model.GiveDialog) else session
