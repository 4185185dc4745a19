"""Hit points: the last figure that the table gave for a character, less the falls since."""

from functools import lru_cache

from ..engine import MAX_HP, MONSTER, Dead, Down, Game
from ..engine.frozen import Frozen, replace
from ..engine.inputs.reading import read_inputs
from .characters import Character
from .entries import Entries, Entry

MOST_GIVEN = 50  # earlier ones matter only for reworking an old entry


class Given(Frozen):
    """A figure that the table gave. It already counts every fall up to its time."""

    time: int
    points: int | None = None  # None is full, whatever the maximum
    temporary: int = 0
    carried: bool = False  # not given, but left by a fall that is no longer in the log


_NEVER_GIVEN = Given(-1)


class Health(Frozen):
    """What is stored of a character's health, apart from their entries."""

    given: tuple[Given, ...] = ()  # oldest first
    cleared: int = -1  # their wounds up to this time are cleared
    dead: bool = False  # by an entry that has been deleted by date

    def last_given(self, before: int | None = None) -> Given:
        earlier = [each for each in self.given if before is None or each.time < before]
        return earlier[-1] if earlier else _NEVER_GIVEN

    def giving(self, given: Given) -> "Health":
        others = [each for each in self.given if each.time != given.time]
        ordered = sorted([*others, given], key=lambda each: each.time)
        return replace(self, given=tuple(ordered[-MOST_GIVEN:]))

    @property
    def latest(self) -> int:
        return max(self.cleared, self.last_given().time)


class Vitals(Frozen):
    """A character's hit points at one time."""

    present: int
    temporary: int
    maximum: int | None
    dead: bool
    moved_by: Entry | Given | None

    @property
    def is_full(self) -> bool:
        return self.present == self.maximum


def has_hit_points(game: Game) -> bool:
    return game.effect_kind(Down.kind.name) is not None


def maximum_of(character: Character) -> int | None:
    return _read_maximum(character.values.get(MAX_HP.name, ""))


@lru_cache(256)
def _read_maximum(text: str) -> int | None:
    maximum = read_inputs([MAX_HP], {MAX_HP.name: text}, {})[0].get(MAX_HP.name)
    return maximum if isinstance(maximum, int) else None


def _is_before(entry: Entry, before: int | None) -> bool:
    return before is None or entry.time < before


def deaths(entries: Entries) -> list[str]:
    """The entries with a death that nothing has ended."""
    return [
        key
        for key, entry in entries.items()
        for effect, _ in entry.spans()
        if effect.kind == Dead.kind.name and effect.span == "lasting"
    ]


def is_dead(health: Health, entries: Entries, before: int | None = None) -> bool:
    return health.dead or any(_is_before(entries[key], before) for key in deaths(entries))


def falls_since(given: Given, entries: Entries, before: int | None = None) -> list[Entry]:
    """Those that cost hit points, newest first."""
    falls = [
        (entry.time, key)
        for key, entry in entries.items()
        if entry.time > given.time and _is_before(entry, before) and entry.loss
    ]
    return [entries[key] for _, key in sorted(falls, reverse=True)]


def _points_in(given: Given, maximum: int | None) -> int | None:
    return maximum if given.points is None else given.points


def most_to_lose(character: Character, given: Given) -> int:
    """Falls that add up to this leave 0, whatever others there were."""
    return (_points_in(given, maximum_of(character)) or 0) + given.temporary


def last_move(given: Given, falls: list[Entry]) -> Entry | Given | None:
    if falls:
        return falls[0]
    return None if given is _NEVER_GIVEN else given


def vitals(
    character: Character, health: Health, entries: Entries, before: int | None = None
) -> Vitals | None:
    """None if there is neither a maximum nor a figure."""
    given, maximum = health.last_given(before), maximum_of(character)
    falls, points = falls_since(given, entries, before), _points_in(given, maximum)
    moved_by = last_move(given, falls)
    if is_dead(health, entries, before):
        return Vitals(0, 0, maximum, True, moved_by)
    if points is None:
        return None
    lost = sum(fall.loss for fall in falls)
    absorbed = min(given.temporary, lost)
    present = max(points - (lost - absorbed), 0)
    present = min(present, maximum or present)
    if not present and character.values.get(MONSTER.name) == "yes":
        return Vitals(0, 0, maximum, True, moved_by)
    return Vitals(present, given.temporary - absorbed, maximum, False, moved_by)


def carried_over(character: Character, health: Health, entries: Entries, before: int) -> Health:
    """So that deleting the entries before a time changes nothing."""
    left = vitals(character, health, entries, before)
    if left is None:
        return health
    if isinstance(left.moved_by, Entry):
        health = health.giving(Given(left.moved_by.time, left.present, left.temporary, True))
    return replace(health, dead=left.dead)
