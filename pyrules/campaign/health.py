"""Hit points: the last figure that the table gave for a character, less the falls since."""

from functools import lru_cache

from ..engine import MAX_HP, MONSTER, Dead, Down, Game
from ..engine.frozen import Frozen, replace
from ..engine.inputs.reading import read_inputs
from .characters import Character
from .entries import Entries, Entry

MOST_FIGURES = 50  # earlier ones matter only for reworking an old entry


class Given(Frozen):
    """A figure that the table gave. It already counts every fall up to its time."""

    time: int
    points: int | None = None  # None is full, whatever the maximum
    temporary: int = 0
    carried: bool = False  # not given, but left by a fall that is no longer in the log


_NEVER_GIVEN = Given(-1)


class Health(Frozen):
    """What is stored of a character's health, apart from their entries."""

    figures: tuple[Given, ...] = ()  # oldest first
    cleared: int = -1  # their wounds up to this time are cleared
    dead: bool = False  # by an entry that has been deleted by date

    def figure(self, before: int | None = None) -> Given:
        earlier = [each for each in self.figures if before is None or each.time < before]
        return earlier[-1] if earlier else _NEVER_GIVEN

    def giving(self, figure: Given) -> "Health":
        others = [each for each in self.figures if each.time != figure.time]
        ordered = sorted([*others, figure], key=lambda each: each.time)
        return replace(self, figures=tuple(ordered[-MOST_FIGURES:]))

    @property
    def latest(self) -> int:
        return max(self.cleared, self.figure().time)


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

    @property
    def is_down(self) -> bool:
        return not self.present and not self.dead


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


def falls_since(figure: Given, entries: Entries, before: int | None = None) -> list[Entry]:
    """Those that cost hit points, newest first."""
    falls = [
        (entry.time, key)
        for key, entry in entries.items()
        if entry.time > figure.time and _is_before(entry, before) and entry.loss
    ]
    return [entries[key] for _, key in sorted(falls, reverse=True)]


def _points_in(figure: Given, maximum: int | None) -> int | None:
    return min([each for each in (figure.points, maximum) if each is not None], default=None)


def most_to_lose(character: Character, figure: Given) -> int:
    """Falls that add up to this leave 0, whatever others there were."""
    return (_points_in(figure, maximum_of(character)) or 0) + figure.temporary


def last_move(figure: Given, falls: list[Entry]) -> Entry | Given | None:
    if falls:
        return falls[0]
    return None if figure is _NEVER_GIVEN else figure


def vitals(
    character: Character, health: Health, entries: Entries, before: int | None = None
) -> Vitals | None:
    """None if there is neither a maximum nor a figure."""
    figure, maximum = health.figure(before), maximum_of(character)
    falls, points = falls_since(figure, entries, before), _points_in(figure, maximum)
    moved_by = last_move(figure, falls)
    if is_dead(health, entries, before):
        return Vitals(0, 0, maximum, True, moved_by)
    if points is None:
        return None
    lost = sum(fall.loss for fall in falls)
    absorbed = min(figure.temporary, lost)
    present = max(points - (lost - absorbed), 0)
    if not present and character.values.get(MONSTER.name) == "yes":
        return Vitals(0, 0, maximum, True, moved_by)
    return Vitals(present, figure.temporary - absorbed, maximum, False, moved_by)


def carried_over(character: Character, health: Health, entries: Entries, before: int) -> Health:
    """So that deleting the entries before a time changes nothing."""
    left = vitals(character, health, entries, before)
    if left is None:
        return health
    if isinstance(left.moved_by, Entry):
        health = health.giving(Given(left.moved_by.time, left.present, left.temporary, True))
    return replace(health, dead=left.dead)
