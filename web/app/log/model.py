"""Which page of the log shows, and the messages that the Log screen sends."""

from typing import Literal

from pyrules.campaign.storage.indexes import ABOVE_ALL, Between
from pyrules.engine.frozen import Frozen

from ..message import Input, Message

PAGE = 20
Place = tuple[int, str]  # an entry's time and id, by which the log is ordered


class LogPage(Frozen):
    index: Literal["time", "rule", "character"] = "time"
    only: str = ""  # that rule or character
    starts: tuple[Place, ...] = ()  # the last entry of each page before this one

    def between(self, low: tuple[object, ...], high: tuple[object, ...], last: int = 0) -> Between:
        start = (self.only,) if self.only else ()
        return Between(self.index, (*start, *low), (*start, *high), last)

    @property
    def query(self) -> Between:
        # One more says whether there are older entries, and another may be the boundary itself.
        return self.between((), self.starts[-1] if self.starts else (ABOVE_ALL,), PAGE + 2)


class EntryDialog(Frozen):
    entry: str


class CorrectionDialog(Frozen):
    entry: str


LogDialog = EntryDialog | CorrectionDialog


class FilterLog(Input): ...


class TurnPage(Message):
    older: bool


class OpenEntry(Message):
    entry: str


class DeleteEntry(Message):
    entry: str


class Correct(Message):
    entry: str


class SaveCorrection(Message): ...


class CopyPage(Message): ...


class CopyFrom(Message):
    entry: str
    loaded: bool = False


LogMessage = (
    FilterLog | TurnPage | OpenEntry | DeleteEntry | Correct | SaveCorrection | CopyPage | CopyFrom
)
