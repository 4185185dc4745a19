"""Which page of the log shows, and the messages that the Log screen sends."""

from typing import Literal

from pyrules.campaign.entries import Entry
from pyrules.campaign.storage.indexes import ABOVE_ALL, Between, Index, IndexKey, Query
from pyrules.engine.frozen import Frozen
from pyrules.games import catalogue

from ...widgets.dialog import AboutAnEntry, Editor
from ...widgets.message import Input, Message

PAGE = 20
Place = tuple[int, str]  # an entry's time and id, by which the log is ordered
Showing = Literal["game", "all", "rule", "character"]


class LogPage(Frozen):
    showing: Showing = "game"
    only: str = ""  # that rule or character
    starts: tuple[Place, ...] = ()  # the last entry of each page before this one

    def holds(self, entry: Entry, game: str) -> bool:
        if self.showing in ("rule", "character"):
            return self.only == (entry.rule if self.showing == "rule" else entry.character)
        return self.showing == "all" or entry.game == game

    def between(self, game: str, low: IndexKey, high: IndexKey, last: int = 0) -> tuple[Query, ...]:
        if self.showing == "all":
            return (Between("time", low, high, last),)
        index: Index = "character" if self.showing == "character" else "rule"
        # What was added by hand is indexed under its game and a hyphen.
        of_game = [f"{game}-", *(rule.id for rule in catalogue.rules_of(game))]
        names = of_game if self.showing == "game" else [self.only]
        return tuple(Between(index, (name, *low), (name, *high), last) for name in names)

    def queries(self, game: str) -> tuple[Query, ...]:
        # One more says whether there are older entries, and another may be the boundary itself.
        return self.between(game, (), self.starts[-1] if self.starts else (ABOVE_ALL,), PAGE + 2)


class EntryDialog(AboutAnEntry):
    waits_behind = True


class CorrectionDialog(Editor):
    entry: str = ""

    @property
    def entries(self) -> tuple[str, ...]:
        return (self.entry,) if self.entry else ()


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


EntryMessage = OpenEntry | DeleteEntry | Correct | SaveCorrection
LogMessage = FilterLog | TurnPage | CopyPage | CopyFrom | EntryMessage
