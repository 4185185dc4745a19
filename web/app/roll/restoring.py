"""A stored draft can outlive the rules that it was made under."""

from collections.abc import Callable

from pyrules.campaign.drafts import Pending, Unlogged
from pyrules.campaign.house import House
from pyrules.engine import InputError, read_rulings, read_tables
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..core.changes import with_draft
from ..core.state import State
from .attempts import played


def with_sound_draft(state: State) -> State:
    """Without whatever no longer plays, so that no view has to expect it."""
    draft = state.draft
    pending, card, borrowed = draft.pending, draft.card, draft.borrowed
    if pending and not _holds(lambda: _plays(pending)):
        draft = replace(draft, pending=None)
    if isinstance(card, Unlogged) and not _holds(lambda: played(card.attempt).finished):
        draft = replace(draft, card=None)
    if borrowed and not _holds(lambda: _fits(state.game_id, borrowed)):
        draft = replace(draft, borrowed=None)
    return state if draft is state.draft else with_draft(state, draft)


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
