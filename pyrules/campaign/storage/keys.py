"""Every kind of stored item, with the type of its value."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from ...engine import Table
from ..characters import Character
from ..clock import Moment
from ..drafts import Draft, Settings, Unsaved
from ..entries import Entry, Working
from ..health import Health

FORMAT_VERSION = 3
Value = TypeVar("Value")


class Key(str, Generic[Value]):
    """Such as `character/3f9a`: a kind, and a name."""

    __slots__ = ()


class Kind(Generic[Value]):
    def __init__(self, word: str, annotation: type[Value]) -> None:
        self.word, self.annotation, self.prefix = word, annotation, f"{word}/"

    def __call__(self, *path: str) -> Key[Value]:
        return Key(self.prefix + "/".join(path))

    def has(self, key: str) -> bool:
        return key.startswith(self.prefix)


CHARACTER = Kind("character", Character)  # by id
HEALTH = Kind("health", Health)  # by its character's id
ENTRY = Kind("entry", Entry)  # by id
WORKING = Kind("working", Working)  # by its entry's id
WORDING = Kind("wording", str)  # by checksum
CLOCK = Kind("clock", Moment)  # by game
FIGHT = Kind("fight", int)  # by game: the time of its last New fight
RULING = Kind("ruling", str)  # by game and name; never one at its default
TABLE: Kind[Mapping[str, str]] = Kind("table", Mapping[str, str])  # type: ignore[type-abstract]
DRAFT = Kind("draft", Draft)  # by game
EDITOR = Kind("editor", Unsaved)  # by game
SETTINGS = Kind("settings", Settings)
CONVERTED = Kind("converted", bool)  # by the format that this database once had
DAMAGED = Kind("damaged", str)  # by the time and the key that it had

HOUSE_KINDS = (RULING, TABLE)
LOG_KINDS = (ENTRY, WORKING, WORDING)  # read only as screens need them
BACKUP_KINDS = (CHARACTER, HEALTH, CLOCK, FIGHT, *HOUSE_KINDS, *LOG_KINDS)
TAB_KINDS = (DRAFT, EDITOR)  # each tab has its own, and a new tab starts from the latest
DEVICE_KINDS = (*TAB_KINDS, SETTINGS)  # the last writer wins
KINDS = {kind.word: kind for kind in (*BACKUP_KINDS, *DEVICE_KINDS, CONVERTED, DAMAGED)}
THE_SETTINGS = SETTINGS("device")
FROM_FORMAT_2 = CONVERTED("2")
EVERY_GAME = "all"


def word_of(key: str) -> str:
    return key.partition("/")[0]


def name_of(key: str) -> str:
    return key.partition("/")[2]


def is_among(key: str, kinds: tuple[object, ...]) -> bool:
    return KINDS.get(word_of(key)) in kinds


def table_key(game: str, table: Table[object]) -> Key[Mapping[str, str]]:
    return TABLE(EVERY_GAME if table.shared else game, table.name)


def entry_keys(entry: str) -> tuple[Key[Entry], Key[Working]]:
    """The two are written together."""
    return ENTRY(entry), WORKING(entry)
