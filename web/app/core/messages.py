"""The messages that belong to no one screen."""

from typing import Literal

from pyrules.campaign.storage.indexes import Query
from pyrules.campaign.storage.items import Change, Row

from ..widgets.message import Input, Message, Report
from ..widgets.messages import CloseDialog, DiscardEdits, FoldParts, TypeInDialog

Topic = Literal["party", "log", "showing", "once"]
Trouble = Literal["", "full", "refused", "newer", "unconverted", "deleted"]


class GoTo(Message):
    address: str  # what follows the `#`


class SwitchGame(Input): ...


class Fold(Message):
    name: str


class KeepEditing(Message): ...


class ReloadPage(Message): ...


class Dismiss(Message):
    notice: Literal["toast", "update", "damaged", "long log"]


class DeviceFact(Report):
    name: str
    holds: bool


class Say(Report):
    text: str


class CopyRefused(Report):
    text: str


class ToastExpired(Report):
    number: int


class Painted(Report):
    """The page has answered, so there is time for what can wait."""


class RowsRead(Report):
    rows: tuple[Row, ...]


class Found(Report):
    topic: Topic
    queries: tuple[Query, ...]
    keys: frozenset[str]


class Written(Report):
    changes: tuple[Change, ...]


class Clashed(Report):
    """Another tab changed these first, so nothing of the batch was written."""

    keys: tuple[str, ...]


class StorageFailed(Report):
    trouble: Trouble


class ChangedElsewhere(Report):
    """By another tab or an import. With no keys, anything may have changed."""

    keys: tuple[str, ...] = ()


class LogCounted(Report):
    entries: int


FrameMessage = (
    GoTo
    | SwitchGame
    | Fold
    | FoldParts
    | TypeInDialog
    | CloseDialog
    | DiscardEdits
    | KeepEditing
    | ReloadPage
    | Dismiss
    | DeviceFact
    | Say
    | CopyRefused
    | ToastExpired
)
StorageMessage = (
    RowsRead | Found | Written | Clashed | StorageFailed | ChangedElsewhere | LogCounted
)
