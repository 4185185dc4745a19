"""How far an export or import has come, and the messages about it."""

from pyrules.campaign.storage.indexes import Write
from pyrules.engine.frozen import Frozen

from ...session.commands import Selection
from ...session.messages import ExportEverything, OpenBackup, Trouble
from ...widgets.dialog import Dialog
from ...widgets.message import Message, Report


class Running(Frozen):
    title: str
    done: int = 0  # hundredths


class Exported(Frozen):
    name: str
    size: int
    can_share: bool
    trouble: Trouble = ""  # why it is incomplete, if it is
    left_out: int = 0  # damaged records
    taken: bool = False  # saved or shared, so the player need not be reminded


class Planned(Frozen):
    """An import that waits for the player's word."""

    house_only: bool
    new: tuple[Write, ...]
    differing: tuple[Write, ...]
    additions: str
    house_rules: tuple[str, ...]
    differences: tuple[str, ...]
    party_if_kept: tuple[str, ...]  # who would stand differently, with this device's side kept
    party_if_taken: tuple[str, ...]
    clocks: tuple[str, ...]
    warnings: tuple[str, ...]
    same: int
    basis: object  # what it was worked out from

    @property
    def changes_anything(self) -> bool:
        return bool(self.new or self.differing)


class Counted(Frozen):
    """Old entries that wait for the player's word."""

    before: int
    entries: int


class Failed(Frozen):
    problem: str
    reload_helps: bool = False


Transfer = Running | Exported | Planned | Counted | Failed | None


class BackupDialog(Dialog):
    before: str = ""
    controls = ("before",)

    @property
    def is_edited(self) -> bool:
        return False


class TransferDialog(Dialog): ...


BackupDialogs = BackupDialog | TransferDialog


class OpenTransfer(Message): ...


class DropTransfer(Message): ...


class Export(Message):
    selection: Selection
    character: str = ""


class SaveFile(Message):
    sharing: bool = False


class FileChosen(Message): ...


class Import(Message):
    taking_theirs: bool


class FindOld(Message): ...


class DeleteOld(Message): ...


class Progressed(Report):
    transfer: Transfer


class Finished(Report):
    news: str


BackupMessage = (
    OpenBackup
    | ExportEverything
    | OpenTransfer
    | DropTransfer
    | Export
    | SaveFile
    | FileChosen
    | Import
    | FindOld
    | DeleteOld
    | Progressed
    | Finished
)
