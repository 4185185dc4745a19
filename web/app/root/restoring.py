"""A stored draft can outlive the rules that it was made under."""

from collections.abc import Callable

from pyrules.campaign.characters import Texts, texts_of, texts_without
from pyrules.campaign.drafts import NOBODY, Draft, Pending, Unlogged
from pyrules.campaign.house import House
from pyrules.engine import InputError
from pyrules.engine.frozen import replace
from pyrules.engine.rules.notes import read_rulings
from pyrules.engine.rules.tables import read_tables
from pyrules.games import catalogue

from ..components.dice.attempts import played
from ..session.changes import with_draft
from ..session.drafts import game_fields
from ..session.session import Session


def with_sound_draft(session: Session) -> Session:
    """Without whatever no longer plays, so that no view has to expect it."""
    draft = _sorted_by_owner(session)
    pending, card, borrowed = draft.pending, draft.card, draft.borrowed
    if pending and not _holds(lambda: _plays(pending)):
        draft = replace(draft, pending=None)
    if isinstance(card, Unlogged) and not _holds(lambda: played(card.attempt).finished):
        draft = replace(draft, card=None)
    if borrowed and not _holds(lambda: _fits(session.game_id, borrowed)):
        draft = replace(draft, borrowed=None)
    return session if draft is session.draft else with_draft(session, draft)


def _sorted_by_owner(session: Session) -> Draft:
    """Before format 3, nobody's own inputs were kept with the scene's."""
    draft = session.draft
    shared = [field for field in game_fields(session) if field.belongs == "scene"]
    own: dict[str, Texts] = {NOBODY: texts_without(shared, draft.texts)}
    if not (own[NOBODY] or draft.overrides):
        return draft
    own |= dict.fromkeys(draft.picked[:1], draft.overrides)
    texts = texts_of(shared, draft.texts)
    return replace(draft, texts=texts, own=own, overrides={})


def _holds(check: Callable[[], bool]) -> bool:
    try:
        return check()
    except InputError:
        return False


def _plays(pending: Pending) -> bool:
    return bool([played(attempt) for attempt in pending.attempts])


def _fits(game: str, borrowed: House) -> bool:
    for rule in catalogue.rules_of(game):
        house = borrowed.for_rule(rule)
        read_rulings(rule.rulings, house.rulings)
        read_tables(rule.tables, house.tables)
    return True
