"""The one way that state changes: `update(state, message, world)` gives a state and commands.

A part that is not needed to launch is imported when its first message comes.
"""

from typing import assert_never

from pyrules.engine import InputError
from pyrules.engine.frozen import replace

from ..components.character.model import CharacterMessage
from ..components.clock.model import ClockMessage
from ..components.dice import update as dice
from ..components.dice.model import DiceMessage, FollowUp, InsistDialog, RollSequel
from ..components.form import update as form
from ..components.form.model import FormMessage
from ..components.odds import update as odds
from ..components.odds.model import OddsMessage
from ..components.result import update as result
from ..components.result.model import Explain, ResultMessage
from ..screens.backup.model import BackupMessage
from ..screens.log.model import LogMessage, LogPage
from ..screens.party.model import PartyMessage
from ..screens.roll import update as roll
from ..screens.roll.model import RollMessage
from ..session import loading, storage
from ..session.commands import Command
from ..session.messages import StorageMessage
from ..widgets.actions import ACTIONS
from ..widgets.message import Perform, Report, World
from . import frame
from .model import AnyMessage, ComponentMessage, FrameMessage, Painted, ScreenMessage, State
from .reopening import with_dialog_kept

Updated = tuple[State, tuple[Command, ...]]


def update(state: State, message: AnyMessage, world: World) -> Updated:
    return with_commands(handled(state, message, world))


def with_commands(state: State) -> Updated:
    outbox = state.session.outbox
    return (state.having(replace(state.session, outbox=())) if outbox else state), outbox


def handled(before: State, message: AnyMessage, world: World) -> State:
    """A mistake changes nothing, and is shown where the player is looking."""
    session = before.session
    if session.toast and not isinstance(message, Report):
        session = replace(session, toast=None)
    try:
        state = _routed(before.having(session), message, world)
    except InputError as error:
        return before.having(session.refusing(error))
    if state.session.game_id != session.game_id:
        state = replace(state, log=LogPage())
    if state.session.dialog is not session.dialog:
        state = replace(state, session=with_dialog_kept(state.session), discarding=False)
    return state


def _routed(state: State, message: AnyMessage, world: World) -> State:
    session = state.session
    if isinstance(message, Perform):
        return state.having(ACTIONS[message.action](session, *message.arguments))
    if isinstance(message, Painted):
        return _painted(state)
    if isinstance(message, FrameMessage):
        return frame.update(state, message, world)
    if isinstance(message, StorageMessage):
        return state.having(storage.update(session, message, world))
    if isinstance(message, ComponentMessage):
        return _to_component(state, message, world)
    return _to_screen(state, message, world)


def _to_component(state: State, message: ComponentMessage, world: World) -> State:
    session = state.session
    if isinstance(message, FormMessage):
        return state.having(form.update(session, message))
    if isinstance(message, DiceMessage):
        state = state.having(dice.update(session, message, world))
        # These can be rolled from Party or the Log, and their result shows on Roll.
        rolled = isinstance(message, FollowUp | RollSequel) and not isinstance(
            state.session.dialog, InsistDialog
        )
        return frame.on_roll(state) if rolled else state
    if isinstance(message, OddsMessage):
        session, known = odds.update(session, state.odds, message)
        return replace(state, session=session, odds=known)
    if isinstance(message, Explain):
        return replace(state, explained=state.explained.folding(message))
    if isinstance(message, ResultMessage):
        return state.having(result.update(session, message, world))
    if isinstance(message, CharacterMessage):
        from ..components.character import update as character

        return state.having(character.update(session, message, world))
    if isinstance(message, ClockMessage):
        from ..components.clock import update as clock

        return state.having(clock.update(session, message))
    assert_never(message)


def _to_screen(state: State, message: ScreenMessage, world: World) -> State:
    session = state.session
    if isinstance(message, RollMessage):
        return state.having(roll.update(session, message, world))
    if isinstance(message, PartyMessage):
        from ..screens.party import update as party

        session, roster = party.update(session, state.party, message, world)
        return replace(state, session=session, party=roster)
    if isinstance(message, LogMessage):
        from ..screens.log import update as log

        session, page = log.update(session, state.log, message, world)
        return replace(state, session=session, log=page)
    if isinstance(message, BackupMessage):
        from ..screens.backup import update as backup

        session, transfer = backup.update(session, state.transfer, message)
        return replace(state, session=session, transfer=transfer)
    assert_never(message)


def _painted(state: State) -> State:
    """What the page shows is loaded, and its odds are worked out, once it has answered."""
    session = state.session
    log = state.log.queries(session.game_id) if state.screen == "log" else ()
    session = loading.load(session, state.party.opened, log)
    if state.screen != "roll":
        return replace(state, session=session, odds=odds.resting(state.odds))
    session, asked = odds.asking(session, state.odds)
    return replace(state, session=session, odds=asked)
