"""Finding a page of the log: in storage by its indexes, and then among what is held."""

from typing import Literal

from ...engine.frozen import Frozen
from ..entries import Entry
from . import keys
from .indexes import (
    ABOVE_ALL,
    Between,
    Exactly,
    Index,
    IndexKey,
    Prefixed,
    Query,
    list_indexed_rules,
)
from .loaded import Campaign

PAGE = 20
Position = tuple[int, str]  # an entry's time and id, by which the log is ordered
Listed = list[tuple[Position, Entry]]
Breadth = Literal["game", "all", "rule", "character"]


class LogFilter(Frozen):
    game: str = ""
    breadth: Breadth = "game"
    only: str = ""  # that rule or character

    def lets_through(self, entry: Entry) -> bool:
        if self.breadth in ("rule", "character"):
            return self.only == (entry.rule if self.breadth == "rule" else entry.character)
        return self.breadth == "all" or entry.game == self.game

    def _find_between(self, low: IndexKey, high: IndexKey, last: int = 0) -> list[Query]:
        if self.breadth == "all":
            return [Between("time", low, high, last)]
        index: Index = "character" if self.breadth == "character" else "rule"
        names = list_indexed_rules(self.game) if self.breadth == "game" else [self.only]
        return [Between(index, (name, *low), (name, *high), last) for name in names]

    def find_page(self, before: Position | None) -> list[Query]:
        # One more says whether there are older entries, and another may be the boundary itself.
        return self._find_between((), before or (ABOVE_ALL,), PAGE + 2)

    def find_since(self, first: Position) -> list[Query]:
        return self._find_between(first, (ABOVE_ALL,))

    def list_held(self, campaign: Campaign) -> Listed:
        """Return the entries in memory that it lets through, newest first."""
        entries = campaign.list_all(keys.ENTRY).items()
        found = [((entry.time, key), entry) for key, entry in entries if self.lets_through(entry)]
        return sorted(found, key=lambda each: each[0], reverse=True)


def list_spare(campaign: Campaign, needed: set[str]) -> list[str]:
    """Return the keys of the entries in memory that are not needed, and of their workings."""
    entries = [name for name in campaign.list_all(keys.ENTRY) if keys.ENTRY(name) not in needed]
    return [key for name in entries for key in keys.entry_keys(name)]


def find_working(entry_id: str) -> list[Query]:
    """A working is read with the wordings, one of which it was packed with."""
    return [Exactly((keys.WORKING(entry_id),)), Prefixed(keys.WORDING.prefix)]
