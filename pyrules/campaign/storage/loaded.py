"""The stored items that are in memory: all but the log, and what screens need of that."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, cast

from ...engine.frozen import Frozen, replace
from ...engine.play.result import Result
from ...games import catalogue
from ..characters import Character, name_key
from ..clock import FIRST_ROUND, Moment
from ..conditions import Condition, conditions, with_hit_points
from ..entries import Entries, Entry
from ..health import (
    Given,
    Health,
    Vitals,
    carried_over,
    falls_since,
    has_hit_points,
    last_move,
    vitals,
)
from ..house import House
from . import keys
from .items import Item
from .keys import Key, Kind, Value

_NOTHING: Mapping[str, Item] = {}
_NO_ENTRIES: Entries = {}
_DRAFT_WORDS = {kind.word for kind in keys.DEVICE_KINDS}
_UNTOUCHED = Health()
WoundsNews = Literal["", "stay cleared", "open again"]
Party = tuple[tuple[str, Character], ...]


class Record(Frozen):
    """All that one character's state follows from. It is equal until that may have changed."""

    character: Character
    health: Health
    entries: Entries
    now: Moment

    def hit_points(self) -> Vitals | None:
        return vitals(self.character, self.health, self.entries)

    def last_move(self) -> Entry | Given | None:
        """Of their hit points, even if there is no figure for it to have moved."""
        given = self.health.last_given()
        return last_move(given, falls_since(given, self.entries))

    def conditions(self) -> list[Condition]:
        game = catalogue.game(self.character.game)
        points = self.hit_points() if has_hit_points(game) else None
        return with_hit_points(conditions(self.entries, self.now), game, points)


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

    def character(self, key: str) -> Character | None:
        return self.get(keys.CHARACTER(key))

    def health(self, character: str) -> Health:
        return self.get(keys.HEALTH(character)) or _UNTOUCHED

    def hit_points(self, key: str, before: int | None = None) -> Vitals | None:
        """Now, or just before a time. None if they are not known."""
        if not (character := self.character(key)):
            return None
        return vitals(character, self.health(key), self.entries_of(key), before)

    def conditions(self, key: str) -> list[Condition]:
        """Worst first."""
        if not (character := self.character(key)):
            return []
        return self.record(key, character).conditions()

    def record(self, key: str, character: Character) -> Record:
        return Record(character, self.health(key), self.entries_of(key), self.clock(character.game))

    def next_time(self, game: str, now: int) -> int:
        """For a new entry or figure: after all that it must follow, whatever the device says."""
        times = [self.get(keys.FIGHT(game)) or 0]
        for key, _ in self.party(game):
            times.append(self.health(key).latest)
            times += [entry.hurt_at for entry in self.entries_of(key).values()]
        return max(now, max(times) + 1)

    def giving(self, key: str, time: int, points: int | None, temporary: int = 0) -> Health:
        """Their record with a figure that the table gave. None is full."""
        return self.health(key).giving(Given(time, points, temporary))

    def carried_over(self, before: int) -> dict[Key[Health], Health]:
        """The records to store along with deleting the entries before a time."""
        records = {
            key: carried_over(character, self.health(key), self.entries_of(key), before)
            for key, character in self.all_of(keys.CHARACTER).items()
        }
        return {keys.HEALTH(key): each for key, each in records.items() if each != self.health(key)}

    def revised(
        self, entry: Entry, result: Result | None, character: str, who: str, now: int
    ) -> tuple[Entry, WoundsNews]:
        """With a corrected result, or another owner, or both; and what came of cleared wounds."""
        all_cleared = entry.healed or entry.hurt_at <= self.health(entry.character).cleared
        if result and character != entry.character:  # what the GM did was to its last owner
            entry = replace(entry, by_hand={})
        after = replace(entry.showing(result) if result else entry, character=character, who=who)
        if character != entry.character:
            passed = entry.time <= self.health(character).cleared
            reopened = self.next_time(entry.game, now) if passed else 0
            after = replace(after, cleared=(), healed=False, reopened=reopened)
        if not any(wound.after for wound in after.wounds):
            return after, ""
        if all_cleared and character == entry.character:
            return after, "stay cleared"
        return after, "open again" if (all_cleared or entry.cleared) and not after.cleared else ""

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

    def without_drafts(self) -> "Campaign":
        """Equal before and after typing in a form, so that what follows from it can be kept."""
        kinds = {word: items for word, items in self.kinds.items() if word not in _DRAFT_WORDS}
        return replace(self, kinds=kinds)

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
