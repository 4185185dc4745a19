"""Changing what is stored, and the way back."""

from collections.abc import Iterable, Sequence

from pyrules.campaign.characters import Character, Texts, field_name
from pyrules.campaign.drafts import Card, Draft, Settings
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import Change, Item, same
from pyrules.campaign.storage.keys import Key, Value
from pyrules.engine import InputError
from pyrules.engine.frozen import replace

from .commands import Save
from .session import Action, History, Session, Toast

MOST_UNDOS = 40


def change(session: Session, key: Key[Value], value: Value | None) -> Change:
    """None deletes the item."""
    before = session.campaign.item(key)
    if before and value is not None and before.value == value:
        return Change(key, before, before)
    return Change(key, before, None if value is None else Item(value))


def _real(changes: Iterable[Change]) -> tuple[Change, ...]:
    return tuple(each for each in changes if each.before is not each.after)


def keep(session: Session, *changes: Change) -> Session:
    """Store changes that Undo has no part in."""
    return kept_unsaved(session, _real(changes))


def kept_unsaved(session: Session, changes: Sequence[Change]) -> Session:
    """Even those that seem to change nothing: they may undo a write that is under way."""
    if not changes:
        return session
    unsaved, entries = dict(session.storage.unsaved), session.storage.entries
    for each in changes:
        earlier = unsaved.get(each.key)
        unsaved[each.key] = Change(each.key, earlier.before, each.after) if earlier else each
        if keys.ENTRY.has(each.key):
            entries += bool(each.after) - bool(each.before)
    return replace(
        session,
        campaign=session.campaign.holding((each.key, each.after) for each in changes),
        storage=replace(session.storage, unsaved=unsaved, entries=entries),
    ).then(Save())


def act(
    session: Session, label: str, changes: Sequence[Change], cards: tuple[Card, Card] | None = None
) -> Session:
    """Store changes as one step of Undo. `label` completes "Took back ..."."""
    action = Action(label, _real(changes), cards)
    if not action.changes and not (cards and cards[0] != cards[1]):
        return session
    return _done(session, action)


def _done(session: Session, action: Action) -> Session:
    done = (*session.history.done[1 - MOST_UNDOS :], action)
    return _applied(_with_history(session, History(done)), action)


def as_one_step(session: Session, before: History, label: str) -> Session:
    """Join the actions since `before`, which changed different items for one tap."""
    known = set(map(id, before.done))
    earlier = [each for each in session.history.done if id(each) in known]
    parts = session.history.done[len(earlier) :]
    changes = tuple(each for part in parts for each in part.changes)
    cards = next((part.cards for part in parts if part.cards), None)
    forms = next((part.forms for part in parts if part.forms), None)
    joined = Action(label, changes, cards, forms)
    return _with_history(session, History((*earlier, joined))) if parts else session


def with_form(session: Session, label: str, draft: Draft) -> Session:
    """Change the form as one step of Undo."""
    if draft == session.draft:
        return session
    return _done(session, Action(label, (), None, (session.draft, draft)))


def with_draft(session: Session, draft: Draft) -> Session:
    return keep(session, change(session, keys.DRAFT(session.game_id), draft))


def with_settings(session: Session, settings: Settings) -> Session:
    return keep(session, change(session, keys.THE_SETTINGS, settings))


def _with_history(session: Session, history: History) -> Session:
    return replace(session, histories={**session.histories, session.game_id: history})


def _applied(session: Session, action: Action) -> Session:
    session = keep(session, *action.changes)
    if action.forms:
        session = with_draft(session, _changed_form(session.draft, *action.forms))
    return (
        with_draft(session, replace(session.draft, card=action.cards[1]))
        if action.cards
        else session
    )


def _changed_form(form: Draft, before: Draft, after: Draft) -> Draft:
    """Only what the action changed, and of that only what has not been typed over since."""
    people = {*form.own, *before.own, *after.own}
    own = {
        key: _changed_texts(*(it.own.get(key, {}) for it in (form, before, after)))
        for key in people
    }
    form = replace(form, texts=_changed_texts(form.texts, before.texts, after.texts), own=own)
    if (before.picked, before.grouped) != (after.picked, after.grouped):
        form = replace(form, picked=after.picked, grouped=after.grouped)
    if before.rule != after.rule:
        form = replace(form, rule=after.rule)
    return form if before.borrowed == after.borrowed else replace(form, borrowed=after.borrowed)


def _changed_texts(texts: Texts, before: Texts, after: Texts) -> dict[str, str]:
    def of(field: str, held: Texts) -> Texts:
        return {name: text for name, text in held.items() if field_name(name) == field}

    changed: dict[str, str] = {}
    for field in map(field_name, {**texts, **after}):
        changed |= of(field, after if of(field, texts) == of(field, before) else texts)
    return changed


def _still_applies(session: Session, action: Action) -> bool:
    return all(same(session.campaign.item(each.key), each.before) for each in action.changes)


def undo(session: Session) -> Session:
    history = session.history
    if not history.done:
        return session
    *earlier, last = history.done
    if not _still_applies(session, back := last.reversed()):
        session = _with_history(session, replace(history, done=tuple(earlier)))
        return session.saying(
            f"Something has changed since {last.label}, so that cannot be undone."
        )
    session = _with_history(session, History(tuple(earlier), (*history.undone, last)))
    return _applied(session, back).toasting(Toast(f"Took back {last.label}.", "redo"))


def redo(session: Session) -> Session:
    history = session.history
    if not history.undone:
        return session
    *earlier, last = history.undone
    if not _still_applies(session, last):
        session = _with_history(session, History(history.done))
        return session.saying(f"Something has changed since, so {last.label} cannot be redone.")
    session = _with_history(session, History((*history.done, last), tuple(earlier)))
    session, news = _applied(session, last), f"Put back {last.label}."
    return session.toasting(Toast(news, "redo")) if earlier else session.saying_briefly(news)


def gone(what: str) -> InputError:
    """For a tap on something that another tab has just deleted."""
    return InputError(what, f"That {what} is no longer here.")


def existing(session: Session, key: str) -> Character:
    if not (character := session.character(key)):
        raise gone("character")
    return character
