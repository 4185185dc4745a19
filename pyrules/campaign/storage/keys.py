"""Every kind of stored item, with the type of its value."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from ...engine import Table
from ..characters import Character
from ..clock import Moment
from ..drafts import Draft, OpenDialog, Settings
from ..entries import Entry, Working
from ..house import SavedPlace
from ..last_roll import LastRoll
from ..status import Status

FORMAT_VERSION = 4
Value = TypeVar("Value")


class Key(str, Generic[Value]):
    """A key is a kind and a name, such as `character/3f9a`."""

    __slots__ = ()


class Kind(Generic[Value]):
    def __init__(self, word: str, annotation: type[Value]) -> None:
        self.word, self.annotation, self.prefix = word, annotation, f"{word}/"

    def __call__(self, *path: str) -> Key[Value]:
        return Key(self.prefix + "/".join(path))

    def has(self, key: str) -> bool:
        return key.startswith(self.prefix)


CHARACTER = Kind("character", Character)  # by id
STATUS = Kind("status", Status)  # by its character's id; never one that is empty
ENTRY = Kind("entry", Entry)  # by id
WORKING = Kind("working", Working)  # by its entry's id
WORDING = Kind("wording", str)  # by checksum
CLOCK = Kind("clock", Moment)  # by game
PLACE = Kind("place", SavedPlace)  # by id
RULING = Kind("ruling", str)  # by game and name; never one at its default
TABLE: Kind[Mapping[str, str]] = Kind("table", Mapping[str, str])  # type: ignore[type-abstract]
LAST_ROLL = Kind("roll", LastRoll)  # by game
DRAFT = Kind("draft", Draft)  # by game
EDITOR = Kind("editor", OpenDialog)  # by game
SETTINGS = Kind("settings", Settings)
CONVERTED = Kind("converted", object)  # by a format that this database had; only formats/ reads it
DAMAGED = Kind("damaged", str)  # by the time and the key that it had

HOUSE_KINDS = (RULING, TABLE)
LOG_KINDS = (ENTRY, WORKING, WORDING)  # read only by the Log
BACKUP_KINDS = (CHARACTER, STATUS, CLOCK, PLACE, *HOUSE_KINDS, *LOG_KINDS)
# A write to one of these is refused if another tab was first. For the rest, the last writer wins.
GUARDED_KINDS = (CHARACTER, STATUS, CLOCK, PLACE, *HOUSE_KINDS)
TAB_KINDS = (DRAFT, EDITOR)  # each tab has its own, and a new tab starts from the latest
DEVICE_KINDS = (*TAB_KINDS, SETTINGS)
KINDS = {kind.word: kind for kind in (*BACKUP_KINDS, *DEVICE_KINDS, LAST_ROLL, CONVERTED, DAMAGED)}
THE_SETTINGS = SETTINGS("device")
UP_TO_DATE = CONVERTED("3")  # in a database that once had an older format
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
    """An entry and its working are always written together."""
    return ENTRY(entry), WORKING(entry)
