"""Exporting and importing. The browser does the work, and whatever is open meanwhile stays open."""

import time
from typing import assert_never

from pyrules.campaign.storage import keys
from pyrules.engine import InputError
from pyrules.engine.frozen import replace

from ..core import commands
from ..core.state import State
from . import model
from .model import Counted, Planned, Running, TransferDialog

_MOVED_ON = "Something changed meanwhile, so this was worked out again."


def update(state: State, message: model.BackupMessage) -> State:
    transfer = state.transfer
    match message:
        case model.OpenBackup():
            return state.showing(
                TransferDialog() if isinstance(transfer, Running) else model.BackupDialog()
            )
        case model.OpenTransfer():
            return state.showing(TransferDialog())
        case model.DropTransfer():
            return _over(state)
        case model.Export(selection, character):
            before = transfer.before if isinstance(transfer, Counted) and selection == "old" else 0
            return _start(
                state, "Making the backup", commands.MakeBackup(selection, character, before)
            )
        case model.SaveFile(sharing):
            return (
                replace(state, transfer=replace(transfer, taken=True)).then(
                    commands.HandOverFile(sharing)
                )
                if isinstance(transfer, model.Exported)
                else state
            )
        case model.FileChosen():
            return _start(state, "Reading the backup", commands.ReadFile())
        case model.Import(taking_theirs):
            if not isinstance(transfer, Planned):
                return state
            if transfer.basis != basis_of_import(state):
                return _start(state, "Reading the backup", commands.ReadFile((_MOVED_ON,)))
            writes = transfer.new + (transfer.differing if taking_theirs else ())
            return _start(state, "Importing", commands.WriteImport(writes))
        case model.FindOld():
            date = state.dialog.before if isinstance(state.dialog, model.BackupDialog) else ""
            return _start(state, "Counting", commands.CountOld(_midnight(date)))
        case model.DeleteOld():
            return (
                _start(state, "Deleting", commands.EraseOld(transfer.before))
                if isinstance(transfer, Counted)
                else state
            )
        case model.Progressed(model.Failed(problem) as failed):
            if not isinstance(state.dialog, TransferDialog):
                return _over(state).saying(f"Nothing was changed. {problem}")
            return replace(state, transfer=failed).then(commands.Announce(problem))
        case model.Progressed(now):
            return replace(state, transfer=now)
        case model.Finished(news):
            return _over(state).saying(news)
        case _:
            assert_never(message)


def basis_of_import(state: State) -> object:
    """It differs once anything has happened that a plan could depend on."""
    words = [kind.word for kind in keys.BACKUP_KINDS if kind not in keys.LOG_KINDS]
    items = [state.campaign.kinds.get(word) for word in words]
    return items, state.storage.entries, state.histories


def _over(state: State) -> State:
    state = replace(state, transfer=None)
    return state.closed() if isinstance(state.dialog, TransferDialog) else state


def _start(state: State, title: str, command: commands.TransferCommand) -> State:
    """One at a time."""
    state = state.showing(TransferDialog())
    return (
        state
        if isinstance(state.transfer, Running)
        else replace(state, transfer=Running(title)).then(command)
    )


def _midnight(date: str) -> int:
    """A date control gives year-month-day, however it shows it."""
    try:
        year, month, day = map(int, date.split("-"))
        return int(time.mktime((year, month, day, 0, 0, 0, 0, 0, -1))) * 1000
    except (ValueError, OverflowError):
        raise InputError("before", "Choose a date.") from None
