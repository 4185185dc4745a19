"""Paging through the log, and correcting or deleting an entry."""

from typing import assert_never, get_args

from pyrules.campaign.drafts import Pending
from pyrules.campaign.house import House
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.indexes import ABOVE_ALL
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..core.changes import act, change, gone
from ..core.commands import Copy, HoldClipboard, Reveal
from ..core.loading import after_finding
from ..core.state import State
from ..roll.attempts import as_it_stands, begin
from ..roll.corrections import all_texts, given, with_inputs
from ..roll.model import Revision
from ..widgets.message import World
from ..widgets.texts import with_edits
from . import model, pages

WHO = "for"  # the correction's control for whose result it is


def update(state: State, message: model.LogMessage, world: World) -> State:
    match message:
        case model.FilterLog(text=choice):
            kind, _, only = choice.partition(" ")
            showing: tuple[model.Showing, ...] = get_args(model.Showing)
            pages_named = [model.LogPage(each, only) for each in showing if each == kind]
            return replace(state, log=pages_named[0]) if pages_named else state
        case model.TurnPage(older):
            entries, more = pages.on_page(state)
            starts = state.log.starts[:-1] if not older else state.log.starts
            starts += (entries[-1][0],) if older and more else ()
            return replace(state, log=replace(state.log, starts=starts)).then(Reveal("log-top"))
        case model.OpenEntry(key):
            folds = frozenset(fold for fold in state.folds if not fold.startswith("why-entry"))
            return replace(state, folds=folds, revision=Revision()).showing(model.EntryDialog(key))
        case model.DeleteEntry(key):
            changes = [change(state, keys.ENTRY(key), None), change(state, keys.WORKING(key), None)]
            state = act(state.without_dialogs(), "deleting the entry", changes)
            return state.saying("Entry deleted, with its wounds and effects.", undoable=True)
        case model.Correct(key):
            return _correcting(state, key)
        case model.SaveCorrection():
            return (
                _corrected(state, state.dialog, world)
                if isinstance(state.dialog, model.CorrectionDialog)
                else state
            )
        case model.CopyPage():
            return state.then(Copy(pages.as_text(pages.on_page(state)[0])))
        case model.CopyFrom():
            return _copied_from(state, message)
        case _:
            assert_never(message)


def ruling_control(name: str) -> str:
    return f"entry.ruling.{name}"


def _correcting(state: State, key: str) -> State:
    attempt = as_it_stands(state, key)
    texts = all_texts(attempt)
    texts |= {ruling_control(name): reading for name, reading in attempt.house.rulings.items()}
    texts[WHO] = attempt.character
    return state.showing(model.CorrectionDialog(texts=texts, original=texts, entry=key))


def _corrected(state: State, shown: model.CorrectionDialog, world: World) -> State:
    """Only what was changed in the dialog is applied, to the entry as it is now."""
    key, changed = shown.entry, shown.changed
    state, attempt = state.showing(model.EntryDialog(key)), as_it_stands(state, key)
    fields = catalogue.find_rule(attempt.rule).fields
    if changed.keys() <= {WHO}:  # nothing to work through again
        return given(state, key, changed[WHO], world) if changed else state
    stored = {**attempt.unneeded, **attempt.inputs}
    attempt = with_inputs(state, attempt, with_edits(fields, stored, shown.texts, shown.original))
    rulings = {
        name: changed[ruling_control(name)]
        for name in attempt.house.rulings
        if ruling_control(name) in changed
    }
    attempt = replace(attempt, house=attempt.house.overlaid(House(rulings)))
    if WHO in changed:
        character = state.character(changed[WHO])
        if changed[WHO] and not character:
            raise gone("character")
        attempt = replace(attempt, character=changed[WHO], who=character.name if character else "")
    return begin(state, Pending((attempt,), "revise"), world)


def _copied_from(state: State, message: model.CopyFrom) -> State:
    if not (entry := state.campaign.get(keys.ENTRY(message.entry))):
        raise gone("entry")
    first = entry.time, message.entry
    if message.loaded:
        return state.then(
            Copy(pages.as_text([each for each in pages.held(state) if each[0] >= first]))
        )
    since = state.log.between(state.game_id, first, (ABOVE_ALL,))
    return after_finding(state.then(HoldClipboard()), since, replace(message, loaded=True))
