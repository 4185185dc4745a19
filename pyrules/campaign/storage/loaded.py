"""The stored items that are in memory: all but the log, and what screens need of that."""

from collections.abc import Iterable, Iterator, Mapping
from typing import cast

from ...engine.frozen import Frozen
from ...games import catalogue
from ..characters import Character, name_key
from ..clock import FIRST_ROUND, Moment
from ..conditions import Entries
from ..entries import Entry
from ..house import House
from . import keys
from .items import Item
from .keys import Key, Kind, Value

_NOTHING: Mapping[str, Item] = {}
_NO_ENTRIES: Entries = {}
Party = tuple[tuple[str, Character], ...]


class Campaign(Frozen):
    """What a change leaves alone keeps its identity, so the page need not draw it again."""

    kinds: Mapping[str, Mapping[str, Item]] = {}
    by_character: Mapping[str, Entries] = {}
    parties: Mapping[str, Party] = {}

    def item(self, key: str) -> Item | None:
        word, _, name = key.partition("/")
        return self.kinds.get(word, _NOTHING).get(name)

    def get(self, key: Key[Value]) -> Value | None:
        item = self.item(key)
        return cast(Value, item.value) if item else None

    def items_of(self, kind: Kind[Value]) -> Mapping[str, Item]:
        return self.kinds.get(kind.word, _NOTHING)

    def all_of(self, kind: Kind[Value]) -> dict[str, Value]:
        return {name: cast(Value, item.value) for name, item in self.items_of(kind).items()}

    def held_keys(self) -> Iterator[str]:
        return (f"{word}/{name}" for word, items in self.kinds.items() for name in items)

    def party(self, game: str) -> Party:
        """By name, with the extras last."""
        return self.parties.get(game, ())

    def entries_of(self, character: str) -> Entries:
        return self.by_character.get(character, _NO_ENTRIES)

    def clock(self, game: str) -> Moment:
        return self.get(keys.CLOCK(game)) or FIRST_ROUND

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

    def holding(self, items: Iterable[tuple[str, Item | None]]) -> "Campaign":
        kinds: dict[str, dict[str, Item]] = {}
        owners: dict[str, dict[str, Entry]] = {}

        def entries_of(character: str) -> dict[str, Entry]:
            if character not in owners:
                owners[character] = dict(self.entries_of(character))
            return owners[character]

        for key, item in items:
            word, _, name = key.partition("/")
            if word not in kinds:
                kinds[word] = dict(self.kinds.get(word, _NOTHING))
            old = kinds[word].pop(name, None)
            if old and isinstance(old.value, Entry) and old.value.character:
                del entries_of(old.value.character)[name]
            if item:
                kinds[word][name] = item
                if isinstance(item.value, Entry) and item.value.character:
                    entries_of(item.value.character)[name] = item.value
        characters = kinds.get(keys.CHARACTER.word)
        return Campaign(
            {**self.kinds, **kinds},
            {**self.by_character, **owners} if owners else self.by_character,
            self.parties if characters is None else _parties(characters),
        )


def _parties(items: Mapping[str, Item]) -> dict[str, Party]:
    characters = [(key, cast(Character, item.value)) for key, item in items.items()]
    characters.sort(key=lambda each: (each[1].extra, _in_order(each[1].name), each[0]))
    games = {character.game for _, character in characters}
    return {game: tuple(each for each in characters if each[1].game == game) for game in games}


def _in_order(name: str) -> tuple[str, int, str]:
    """Orc 2 comes before Orc 10."""
    start = name.rstrip("0123456789")
    return name_key(start), len(name), name_key(name)
