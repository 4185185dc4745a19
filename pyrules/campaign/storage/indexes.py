"""How storage finds entries without reading the log. web/static/page/store.js has the indexes."""

from typing import Literal

from ...engine.frozen import Frozen
from ..clock import Moment
from ..entries import Entry
from .items import Change, Row
from .keys import DEVICE_KINDS, TAB_KINDS, WORDING, is_among, name_of

IndexKey = tuple[object, ...]
ABOVE_ALL = ()  # IndexedDB sorts a list after every number and text
Index = Literal["time", "rule", "character", "hurt", "cause", "effects"]


class Between(Frozen):
    """Entries from `low` to `high` in an index: all of them, or the `last` few."""

    index: Index
    low: IndexKey
    high: IndexKey
    last: int = 0


class Longest(Frozen):
    """For each name of effect that a character has had by `now`, the entry that ends it last."""

    character: str
    now: Moment


class Prefixed(Frozen):
    prefix: str


class Exactly(Frozen):
    keys: tuple[str, ...]


Query = Between | Longest | Prefixed | Exactly


def starting_with(index: Index, *start: object, last: int = 0) -> Between:
    return Between(index, start, (*start, ABOVE_ALL), last)


def earlier_than(time: int) -> Between:
    return Between("time", (), (time,))


def effects_named(character: str, name: str, ending_from: Moment) -> Between:
    return Between("effects", (character, name, *ending_from.tick), (character, name, ABOVE_ALL))


def reopened_since(character: str, time: int, last: int = 0) -> Between:
    """These are filed apart, since their own time says nothing of whether they are cleared."""
    return Between("hurt", ((character, time + 1),), ((character, ABOVE_ALL),), last)


def index_fields(key: str, entry: Entry) -> dict[str, object]:
    """A field that is left out keeps the entry out of its index."""
    rule = entry.rule or f"{entry.game}-"  # so that one added by hand is found with its game
    fields: dict[str, object] = {"id": name_of(key), "time": entry.time, "rule": rule}
    if character := entry.character:
        start = entry.start
        fields["character"] = character
        fields["effects"] = [(character, each.name, *end, *start) for each, end in entry.spans()]
        if entry.open_wounds:
            fields["hurt"] = (character, entry.reopened) if entry.reopened else character
        if entry.cause:
            fields |= {"game": entry.game, "start": start}
    return fields


class Write(Frozen):
    """One change, as storage takes it."""

    key: str
    text: str | None = None
    expected: str | None = None
    guarded: bool = False  # refused unless `expected` is what is there
    per_tab: bool = False
    fields: object = None


def guarded_write(row: Row, expected: str | None, value: object = None) -> Write:
    fields = index_fields(row[0], value) if isinstance(value, Entry) else None
    return Write(*row, expected, guarded=True, fields=fields)


def writes_for(change: Change) -> list[Write]:
    key, before, after = change.key, change.before, change.after
    row = key, after.text if after else None
    if is_among(key, DEVICE_KINDS) or WORDING.has(key):
        return [Write(*row, per_tab=is_among(key, TAB_KINDS))]
    write = guarded_write(row, before.text if before else None, after and after.value)
    return [write, Write(*after.needs)] if after and after.needs else [write]
