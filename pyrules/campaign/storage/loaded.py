"""The stored items that are in memory: all but the log, and what the Log screen has read."""

from collections.abc import Iterable, Iterator, Mapping
from typing import cast

from ...engine.frozen import Frozen
from ...games import catalogue
from ..characters import Character, fold_name
from ..clock import FIRST_ROUND, Moment
from ..entries import Entry, Working
from ..house import House
from ..last_roll import LastRoll
from ..status import UNHURT, Status
from . import keys
from .items import Change, Item
from .keys import Key, Kind, Value

_NOTHING: Mapping[str, Item] = {}
Party = Mapping[str, Character]  # by id, in the order of their names, with the foes last


class Campaign(Frozen):
    """What a change leaves alone keeps its identity, so the page need not draw it again."""

    kinds: Mapping[str, Mapping[str, Item]] = {}
    parties: Mapping[str, Party] = {}

    def item(self, key: str) -> Item | None:
        word, _, name = key.partition("/")
        return self.kinds.get(word, _NOTHING).get(name)

    def get(self, key: Key[Value]) -> Value | None:
        item = self.item(key)
        return cast(Value, item.value) if item else None

    def list_all(self, kind: Kind[Value]) -> dict[str, Value]:
        items = self.kinds.get(kind.word, _NOTHING)
        return {name: cast(Value, item.value) for name, item in items.items()}

    def list_keys(self) -> Iterator[str]:
        return (f"{word}/{name}" for word, items in self.kinds.items() for name in items)

    def party(self, game: str) -> Party:
        return self.parties.get(game, {})

    def clock(self, game: str) -> Moment:
        return self.get(keys.CLOCK(game)) or FIRST_ROUND

    def character(self, key: str) -> Character | None:
        return self.get(keys.CHARACTER(key))

    def status(self, character: str) -> Status:
        return self.get(keys.STATUS(character)) or UNHURT

    def last_roll(self, game: str) -> LastRoll | None:
        return self.get(keys.LAST_ROLL(game))

    def entry(self, key: str) -> Entry | None:
        return self.get(keys.ENTRY(key))

    def working(self, entry: str) -> Working | None:
        return self.get(keys.WORKING(entry))

    def list_damaged(self) -> dict[str, str]:
        return self.list_all(keys.DAMAGED)

    def house(self, game: str) -> House:
        rulings = {name: self.get(keys.RULING(game, name)) for name in catalogue.rulings_of(game)}
        tables = {
            name: self.get(keys.table_key(game, table))
            for name, table in catalogue.tables_of(game).items()
        }
        return House(
            {name: reading for name, reading in rulings.items() if reading},
            {name: rows for name, rows in tables.items() if rows},
        )

    def change(self, key: Key[Value], value: Value | None) -> Change:
        """Describe a change, without making it. None deletes the item."""
        before = self.item(key)
        if before and value is not None and before.value == value:
            return Change(key, before, before)
        return Change(key, before, None if value is None else Item(value))

    def apply(self, changes: Iterable[Change]) -> "Campaign":
        return self.with_items((each.key, each.after) for each in changes)

    def with_items(self, items: Iterable[tuple[str, Item | None]]) -> "Campaign":
        kinds: dict[str, dict[str, Item]] = {}
        for key, item in items:
            word, _, name = key.partition("/")
            if word not in kinds:
                kinds[word] = dict(self.kinds.get(word, _NOTHING))
            kinds[word].pop(name, None)
            if item:
                kinds[word][name] = item
        characters = kinds.get(keys.CHARACTER.word)
        parties = self.parties if characters is None else _sort_parties(characters)
        return Campaign({**self.kinds, **kinds}, parties)


def _sort_parties(items: Mapping[str, Item]) -> dict[str, Party]:
    characters = [(key, cast(Character, item.value)) for key, item in items.items()]
    characters.sort(key=lambda each: (each[1].extra, _rank_name(each[1].name), each[0]))
    games = {character.game for _, character in characters}
    return {game: {key: it for key, it in characters if it.game == game} for game in games}


def _rank_name(name: str) -> tuple[str, int, str]:
    """Orc 2 comes before Orc 10."""
    start = name.rstrip("0123456789")
    return fold_name(start), len(name), fold_name(name)
