"""What storage and the device report, and what any screen may ask for."""

from typing import Literal

from pyrules.campaign.storage.indexes import Query
from pyrules.campaign.storage.items import Change, Row

from ..widgets.message import Message, Report

Topic = Literal["earlier", "party", "log", "showing", "once"]
Trouble = Literal["", "full", "refused", "newer", "unconverted", "deleted"]


Fact = Literal[
    "offline_ready", "update", "installed", "apple_app", "safari_tab",
    "can_install", "can_share", "can_stay_awake", "awake", "wide",
]  # fmt: skip


class OpenBackup(Message): ...


class ExportEverything(Message): ...


class OpenLinkDialog(Message): ...


class ReloadPage(Message): ...


class DeviceFact(Report):
    name: Fact
    holds: bool


class Say(Report):
    text: str


class CopyRefused(Report):
    text: str


class ToastExpired(Report):
    number: int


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


StorageMessage = (
    RowsRead | Found | Written | Clashed | StorageFailed | ChangedElsewhere | LogCounted
)
