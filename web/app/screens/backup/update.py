"""Exporting and importing. The browser does the work, and whatever is open meanwhile stays open."""

import time
from typing import assert_never

from pyrules.campaign.storage import keys
from pyrules.engine import InputError
from pyrules.engine.frozen import replace

from ...session import commands
from ...session.messages import ExportEverything, OpenBackup
from ...session.session import Session
from . import model
from .model import Counted, Planned, Running, TransferDialog

_MOVED_ON = "Something changed meanwhile, so this was worked out again."


Updated = tuple[Session, model.Transfer]


def update(session: Session, transfer: model.Transfer, message: model.BackupMessage) -> Updated:
    def start(title: str, command: commands.TransferCommand) -> Updated:
        """One at a time."""
        shown = session.showing(TransferDialog())
        return (
            (shown, transfer)
            if isinstance(transfer, Running)
            else (shown.then(command), Running(title))
        )

    match message:
        case OpenBackup() if not isinstance(transfer, Running):
            return session.showing(model.BackupDialog()), transfer
        case OpenBackup() | model.OpenTransfer():
            return session.showing(TransferDialog()), transfer
        case model.DropTransfer():
            return _over(session), None
        case ExportEverything():
            return start("Making the backup", commands.MakeBackup("everything"))
        case model.Export(selection, character):
            before = transfer.before if isinstance(transfer, Counted) and selection == "old" else 0
            return start("Making the backup", commands.MakeBackup(selection, character, before))
        case model.SaveFile(sharing) if isinstance(transfer, model.Exported):
            return session.then(commands.HandOverFile(sharing)), replace(transfer, taken=True)
        case model.FileChosen():
            return start("Reading the backup", commands.ReadFile())
        case model.Import(taking_theirs) if isinstance(transfer, Planned):
            if transfer.basis != basis_of_import(session):
                return start("Reading the backup", commands.ReadFile((_MOVED_ON,)))
            writes = transfer.new + (transfer.differing if taking_theirs else ())
            return start("Importing", commands.WriteImport(writes))
        case model.FindOld():
            date = session.dialog.before if isinstance(session.dialog, model.BackupDialog) else ""
            return start("Counting", commands.CountOld(_midnight(date)))
        case model.DeleteOld() if isinstance(transfer, Counted):
            return start("Deleting", commands.EraseOld(transfer.before))
        case model.SaveFile() | model.Import() | model.DeleteOld():  # its moment has passed
            return session, transfer
        case model.Progressed(model.Failed(problem) as failed):
            if not isinstance(session.dialog, TransferDialog):
                return session.saying(f"Nothing was changed. {problem}"), None
            return session.then(commands.Announce(problem)), failed
        case model.Progressed(now):
            return session, now
        case model.Finished(news):
            return _over(session).saying(news), None
        case _:
            assert_never(message)


def basis_of_import(session: Session) -> object:
    """It differs once anything has happened that a plan could depend on."""
    words = [kind.word for kind in keys.BACKUP_KINDS if kind not in keys.LOG_KINDS]
    items = [session.campaign.kinds.get(word) for word in words]
    return items, session.storage.entries, session.histories


def _over(session: Session) -> Session:
    return session.closed() if isinstance(session.dialog, TransferDialog) else session


def _midnight(date: str) -> int:
    """A date control gives year-month-day, however it shows it."""
    try:
        year, month, day = map(int, date.split("-"))
        return int(time.mktime((year, month, day, 0, 0, 0, 0, 0, -1))) * 1000
    except (ValueError, OverflowError):
        raise InputError("before", "Choose a date.") from None
