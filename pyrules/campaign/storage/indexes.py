"""How storage is searched and written. web/static/page/store.js has the indexes."""

from typing import Literal

from ...engine.frozen import Frozen
from ...games import catalogue
from ..entries import Entry
from .items import Change
from .keys import ENTRY, GUARDED_KINDS, TAB_KINDS, is_among, name_of

IndexKey = tuple[object, ...]
ABOVE_ALL = ()  # IndexedDB sorts a list after every number and text
Index = Literal["time", "rule", "character"]


class Between(Frozen):
    """This finds the entries from `low` to `high` in an index: all, or the `last` few."""

    index: Index
    low: IndexKey
    high: IndexKey
    last: int = 0


class Prefixed(Frozen):
    prefix: str


class Exactly(Frozen):
    keys: tuple[str, ...]


Query = Between | Prefixed | Exactly
THE_LOG = Prefixed(ENTRY.prefix)


def find_entries(index: Index, name: str) -> Between:
    return Between(index, (name,), (name, ABOVE_ALL))


def find_games_entries(game: str, last: int = 0) -> Between:
    """A rule's id is its game's, a hyphen and a word, and a full stop sorts just after a hyphen."""
    return Between("rule", (f"{game}-",), (f"{game}.",), last)


def list_indexed_rules(game: str) -> list[str]:
    """Return the names that a game's entries have in the index of rules."""
    return [f"{game}-", *(rule.id for rule in catalogue.rules_of(game))]


def index_entry(key: str, entry: Entry) -> dict[str, object]:
    """Return the fields that the indexes read. One that is left out keeps it out of that index."""
    rule = entry.rule or f"{entry.game}-"  # so that one added by hand is found with its game
    fields: dict[str, object] = {"id": name_of(key), "time": entry.time, "rule": rule}
    return {**fields, "character": entry.character} if entry.character else fields


class Write(Frozen):
    """A write is one change, as storage takes it."""

    key: str
    text: str | None = None
    expected: str | None = None
    guarded: bool = False  # refused unless `expected` is what is there
    per_tab: bool = False
    fields: object = None


def list_writes(change: Change) -> list[Write]:
    key, before, after = change.key, change.before, change.after
    guarded = is_among(key, GUARDED_KINDS)
    write = Write(
        key,
        after.text if after else None,
        before.text if before and guarded else None,
        guarded,
        is_among(key, TAB_KINDS),
        index_entry(key, after.value) if after and isinstance(after.value, Entry) else None,
    )
    return [write, Write(*after.needs)] if after and after.needs else [write]
