"""Paging through the log, and correcting or deleting an entry."""

from typing import assert_never, get_args

from pyrules.campaign.drafts import Pending
from pyrules.campaign.house import House
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.indexes import ABOVE_ALL
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ...components.dice.attempts import as_it_stands, begin
from ...components.result.inputs import all_texts, with_inputs
from ...components.result.update import given
from ...session.changes import act, change, existing, gone
from ...session.commands import Copy, HoldClipboard, Reveal
from ...session.loading import after_finding
from ...session.session import Revision, Session
from ...widgets.message import World
from ...widgets.texts import with_edits
from . import model, pages

WHO = "for"  # the correction's control for whose result it is


def update(
    session: Session, page: model.LogPage, message: model.LogMessage, world: World
) -> tuple[Session, model.LogPage]:
    match message:
        case model.FilterLog(text=choice):
            kind, _, only = choice.partition(" ")
            showing: tuple[model.Showing, ...] = get_args(model.Showing)
            return session, next(
                (model.LogPage(each, only) for each in showing if each == kind), page
            )
        case model.TurnPage(older):
            entries, more = pages.on_page(session, page)
            starts = page.starts[:-1] if not older else page.starts
            starts += (entries[-1][0],) if older and more else ()
            return session.then(Reveal("log-top")), replace(page, starts=starts)
        case model.CopyPage():
            return session.then(Copy(pages.as_text(pages.on_page(session, page)[0]))), page
        case model.CopyFrom():
            return _copied_from(session, page, message), page
        case _:
            return _with_entry(session, message, world), page


def _with_entry(session: Session, message: model.EntryMessage, world: World) -> Session:
    match message:
        case model.OpenEntry(key):
            return replace(session, revision=Revision()).showing(model.EntryDialog(key))
        case model.DeleteEntry(key):
            changes = [
                change(session, keys.ENTRY(key), None),
                change(session, keys.WORKING(key), None),
            ]
            session = act(session.without_dialogs(), "deleting the entry", changes)
            return session.saying("Entry deleted, with its wounds and effects.", undoable=True)
        case model.Correct(key):
            return _correcting(session, key)
        case model.SaveCorrection():
            return (
                _corrected(session, session.dialog, world)
                if isinstance(session.dialog, model.CorrectionDialog)
                else session
            )
        case _:
            assert_never(message)


def ruling_control(name: str) -> str:
    return f"entry.ruling.{name}"


def _correcting(session: Session, key: str) -> Session:
    attempt = as_it_stands(session, key)
    texts = all_texts(attempt)
    texts |= {ruling_control(name): reading for name, reading in attempt.house.rulings.items()}
    texts[WHO] = attempt.character
    return session.showing(model.CorrectionDialog(texts=texts, original=texts, entry=key))


def _corrected(session: Session, shown: model.CorrectionDialog, world: World) -> Session:
    """Only what was changed in the dialog is applied, to the entry as it is now."""
    key, changed = shown.entry, shown.changed
    session, attempt = session.showing(model.EntryDialog(key)), as_it_stands(session, key)
    fields = catalogue.find_rule(attempt.rule).fields
    if changed.keys() <= {WHO}:  # nothing to work through again
        return given(session, key, changed[WHO], world) if changed else session
    as_stored = {**attempt.unneeded, **attempt.inputs}
    attempt = with_inputs(
        session, attempt, with_edits(fields, as_stored, shown.texts, shown.original)
    )
    rulings = {
        name: changed[ruling_control(name)]
        for name in attempt.house.rulings
        if ruling_control(name) in changed
    }
    attempt = replace(attempt, house=attempt.house.overlaid(House(rulings)))
    if WHO in changed:
        owner = changed[WHO]
        attempt = replace(attempt, character=owner, who=owner and existing(session, owner).name)
    session = begin(session, Pending((attempt,), "revise"), world)
    return replace(session, revision=replace(session.revision, given=key if WHO in changed else ""))


def _copied_from(session: Session, page: model.LogPage, message: model.CopyFrom) -> Session:
    if not (entry := session.campaign.get(keys.ENTRY(message.entry))):
        raise gone("entry")
    first = entry.time, message.entry
    if message.loaded:
        return session.then(
            Copy(pages.as_text([each for each in pages.held(session, page) if each[0] >= first]))
        )
    since = page.between(session.game_id, first, (ABOVE_ALL,))
    return after_finding(session.then(HoldClipboard()), since, replace(message, loaded=True))
