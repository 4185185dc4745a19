"""The one way that state changes: `update(state, message, world)` gives a state and commands.

A feature that is not needed to launch is imported when its first message comes.
"""

from collections.abc import Sequence
from typing import TypeGuard, assert_never

from pyrules.campaign.storage.indexes import Write
from pyrules.campaign.storage.items import Row
from pyrules.engine import InputError
from pyrules.engine.frozen import Frozen, replace
from pyrules.games import catalogue

from ..backup.model import BackupMessage
from ..log.model import LogMessage
from ..party.model import PartyMessage
from ..roll import odds
from ..roll import update as roll
from ..roll.model import Revision, RollMessage
from ..roll.restoring import with_sound_draft
from ..rules.model import RulesMessage
from ..widgets.message import Report, World
from ..widgets.messages import Redo, Undo
from . import changes, editors, frame, loading, storage
from .commands import Announce, Command, CountLog, Focus, SetAddress
from .messages import FrameMessage, GoTo, Painted, StorageMessage, Trouble
from .state import State, Storage

AnyMessage = (
    FrameMessage
    | StorageMessage
    | Undo
    | Redo
    | Painted
    | RollMessage
    | PartyMessage
    | LogMessage
    | RulesMessage
    | BackupMessage
)
Updated = tuple[State, tuple[Command, ...]]


def is_message(message: object) -> TypeGuard[AnyMessage]:
    return isinstance(message, AnyMessage)


def update(state: State, message: AnyMessage, world: World) -> Updated:
    handled = _handled(state, message, world)
    if isinstance(message, Undo | Redo) and handled.screen == "roll" and handled.rule != state.rule:
        handled = handled.then(SetAddress(handled.rule.id, replacing=True))
    if handled.dialog is not state.dialog:
        handled = editors.with_dialog_kept(handled)
    return _with_commands(handled)


def _with_commands(state: State) -> Updated:
    return (replace(state, outbox=()) if state.outbox else state), state.outbox


def _handled(state: State, message: AnyMessage, world: World) -> State:
    """A mistake changes nothing, and is shown where the player is looking."""
    if state.toast and not isinstance(message, Report):
        state = replace(state, toast=None)
    try:
        return _routed(state, message, world)
    except InputError as error:
        if not state.dialog:
            return state.saying(error.problem)
        state = replace(state, mistake=error.with_traceback(None))
        return state.then(Focus(f"dialog-{error.name}"), Announce(error.problem))


def _routed(state: State, message: AnyMessage, world: World) -> State:
    if isinstance(message, Painted):
        return _painted(state)
    if isinstance(message, RollMessage):
        return roll.update(state, message, world)
    if isinstance(message, FrameMessage):
        return frame.update(state, message, world)
    if isinstance(message, StorageMessage):
        return storage.update(state, message, world)
    if isinstance(message, Undo | Redo):
        state = replace(state, revision=Revision())
        return changes.undo(state) if isinstance(message, Undo) else changes.redo(state)
    if isinstance(message, PartyMessage):
        from ..party import update as party

        return party.update(state, message, world)
    if isinstance(message, LogMessage):
        from ..log import update as log

        return log.update(state, message, world)
    if isinstance(message, RulesMessage):
        from ..rules import update as rules

        return rules.update(state, message)
    if isinstance(message, BackupMessage):
        from ..backup import update as backup

        return backup.update(state, message)
    assert_never(message)


def _painted(state: State) -> State:
    return odds.asking(loading.load(state))


class Launch(Frozen):
    """What the page hands over as Python starts."""

    home: str
    rule: str  # the form that was showing
    address: str
    rows: Sequence[Row] = ()
    unwritten: Sequence[Write] = ()  # cut short by a reload, or refused by full storage
    trouble: Trouble = ""
    damaged: int = 0
    early: Sequence[tuple[str, AnyMessage]] = ()  # each with the rule whose form it came from


def launch(start: Launch, world: World) -> Updated:
    """What was typed early beats a link, which beats the stored draft, which beats the example."""
    rule = catalogue.find_rule(start.rule)
    state = State(
        rule.game.id, start.home, storage=Storage(trouble=start.trouble, damaged=start.damaged)
    )
    state = storage.absorb(state, start.rows, world)
    state = with_sound_draft(changes.kept_unsaved(state, storage.restored(start.unwritten)))
    for address in dict.fromkeys((rule.id, start.address)):
        state = _handled(state, GoTo(address), world)
    for shown, message in start.early:
        if shown != state.rule.id and not isinstance(message, Report):
            state = _handled(state, GoTo(shown), world)
        state = _handled(state, message, world)
    state = state if state.dialog else editors.with_dialog_kept(editors.reopened(state))
    return _with_commands(state.then(CountLog()))
