"""Changing what is stored, and the way back."""

from collections.abc import Iterable, Sequence

from pyrules.campaign.drafts import Card, Draft, Settings
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import Change, Item, same
from pyrules.campaign.storage.keys import Key, Value
from pyrules.engine import InputError
from pyrules.engine.frozen import replace

from .commands import Save
from .state import Action, History, State, Toast

MOST_UNDOS = 40


def change(state: State, key: Key[Value], value: Value | None) -> Change:
    """None deletes the item."""
    before = state.campaign.item(key)
    if before and value is not None and before.value == value:
        return Change(key, before, before)
    return Change(key, before, None if value is None else Item(value))


def _real(changes: Iterable[Change]) -> tuple[Change, ...]:
    return tuple(each for each in changes if each.before is not each.after)


def keep(state: State, *changes: Change) -> State:
    """Store changes that Undo has no part in."""
    return kept_unsaved(state, _real(changes))


def kept_unsaved(state: State, changes: Sequence[Change]) -> State:
    """Even those that seem to change nothing: they may undo a write that is under way."""
    if not changes:
        return state
    unsaved, entries = dict(state.storage.unsaved), state.storage.entries
    for each in changes:
        earlier = unsaved.get(each.key)
        unsaved[each.key] = Change(each.key, earlier.before, each.after) if earlier else each
        if keys.ENTRY.has(each.key):
            entries += bool(each.after) - bool(each.before)
    return replace(
        state,
        campaign=state.campaign.holding((each.key, each.after) for each in changes),
        storage=replace(state.storage, unsaved=unsaved, entries=entries),
    ).then(Save())


def act(
    state: State, label: str, changes: Sequence[Change], cards: tuple[Card, Card] | None = None
) -> State:
    """Store changes as one step of Undo. `label` completes "Took back ..."."""
    action = Action(label, _real(changes), cards)
    if not action.changes and not (cards and cards[0] != cards[1]):
        return state
    return _done(state, action)


def _done(state: State, action: Action) -> State:
    done = (*state.history.done[1 - MOST_UNDOS :], action)
    return _applied(_with_history(state, History(done)), action)


def as_one_step(state: State, before: History, label: str) -> State:
    """Join the actions since `before`, which changed different items for one tap."""
    known = set(map(id, before.done))
    earlier = [each for each in state.history.done if id(each) in known]
    parts = state.history.done[len(earlier) :]
    changes = tuple(each for part in parts for each in part.changes)
    cards = next((part.cards for part in parts if part.cards), None)
    forms = next((part.forms for part in parts if part.forms), None)
    joined = Action(label, changes, cards, forms)
    return _with_history(state, History((*earlier, joined))) if parts else state


def with_form(state: State, label: str, draft: Draft) -> State:
    """Change the form as one step of Undo."""
    if draft == state.draft:
        return state
    return _done(state, Action(label, (), None, (state.draft, draft)))


def with_draft(state: State, draft: Draft) -> State:
    return keep(state, change(state, keys.DRAFT(state.game_id), draft))


def with_settings(state: State, settings: Settings) -> State:
    return keep(state, change(state, keys.THE_SETTINGS, settings))


def _with_history(state: State, history: History) -> State:
    return replace(state, histories={**state.histories, state.game_id: history})


def _applied(state: State, action: Action) -> State:
    state = keep(state, *action.changes)
    if action.forms:
        form = replace(action.forms[1], card=state.draft.card, pending=state.draft.pending)
        state = with_draft(state, form)
    return with_draft(state, replace(state.draft, card=action.cards[1])) if action.cards else state


def _still_applies(state: State, action: Action) -> bool:
    return all(same(state.campaign.item(each.key), each.before) for each in action.changes)


def undo(state: State) -> State:
    history = state.history
    if not history.done:
        return state
    *earlier, last = history.done
    if not _still_applies(state, back := last.reversed()):
        state = _with_history(state, replace(history, done=tuple(earlier)))
        return state.saying(f"Something has changed since {last.label}, so that cannot be undone.")
    state = _with_history(state, History(tuple(earlier), (*history.undone, last)))
    return _applied(state, back).toasting(Toast(f"Took back {last.label}.", "redo"))


def redo(state: State) -> State:
    history = state.history
    if not history.undone:
        return state
    *earlier, last = history.undone
    if not _still_applies(state, last):
        state = _with_history(state, History(history.done))
        return state.saying(f"Something has changed since, so {last.label} cannot be redone.")
    state = _with_history(state, History((*history.done, last), tuple(earlier)))
    state, news = _applied(state, last), f"Put back {last.label}."
    return state.toasting(Toast(news, "redo")) if earlier else state.saying_briefly(news)


def gone(what: str) -> InputError:
    """For a tap on something that another tab has just deleted."""
    return InputError(what, f"That {what} is no longer here.")
