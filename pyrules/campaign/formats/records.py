"""What formats 2 and 3 stored of a campaign, beyond what today's format does."""

from collections.abc import Mapping

from ...engine import InputError, Wound
from ...engine.frozen import Frozen
from ...engine.rules.effects import Aftermath
from ..characters import Character
from ..clock import Moment
from ..entries import Entry
from ..storage.codec import Value, decode
from ..storage.items import check
from ..storage.json_text import parse_json
from ..storage.keys import CONVERTED, TABLE, Kind

FOREVER = 10**12
Tick = tuple[int, int]  # a fight and a round, which sort as they happen


class OldEntry(Entry):
    """An entry also held its wounds and effects, and what the GM had since done about them."""

    cause: str = ""  # the entry whose effect set this one off
    wounds: tuple[Wound, ...] = ()  # lost hit points are one wound, to no part
    effects: tuple[Aftermath, ...] = ()
    by_hand: Mapping[str, int] = {}  # for a kind of effect, the rounds that the GM gave it in all
    cleared: tuple[int, ...] = ()  # places in `wounds`
    reopened: int = 0  # this stands in for `time` against its owner's `Health.cleared`
    moved_to: Moment | None = None  # where `at` falls on this clock, if it was rolled on another

    @property
    def start(self) -> Tick:
        moment = self.moved_to or self.at
        return moment.fight, moment.round

    @property
    def open_wounds(self) -> list[Wound]:
        """One that armour stopped is no wound."""
        wounds = enumerate(self.wounds)
        return [wound for place, wound in wounds if wound.after > 0 and place not in self.cleared]

    @property
    def loss(self) -> int:
        """These are the hit points that it cost, unless they were cleared."""
        return sum([wound.after for wound in self.open_wounds if not wound.part])

    def find_end(self, effect: Aftermath) -> Tick:
        """Return the first round without the effect. Other entries can put off one that waits."""
        fight, first = self.start
        if effect.kind in self.by_hand:
            return fight, first + self.by_hand[effect.kind]
        match effect.span:
            case "timed" | "moment":
                return fight, first + effect.lasts
            case "fight":
                return fight, FOREVER
            case "lasting":
                return FOREVER, 0
            case "after":
                waits = [
                    self.find_end(other)[1]
                    for other in self.effects
                    if other.kind in effect.waits_for and other.span == "timed"
                ]
                return fight, max(waits, default=first) + 1


class Given(Frozen):
    """This is a figure that the table gave. It already counts every fall up to its time."""

    time: int
    points: int | None = None  # None is full, whatever the maximum
    temporary: int = 0


class Health(Frozen):
    """Format 3 kept this for each character."""

    given: tuple[Given, ...] = ()  # oldest first
    cleared: int = -1  # their wounds up to this time are cleared
    dead: bool = False  # by an entry that was deleted by date


class Past(Frozen):
    """This is all that an older release worked out one character's line on Party from."""

    character: Character
    health: Health
    entries: Mapping[str, OldEntry]  # by id, oldest first
    now: Tick


HEALTH = Kind("health", Health)  # by its character's id
FIGHT = Kind("fight", int)  # by game: the time of its last New fight
RETIRED_PREFIXES = (HEALTH.prefix, FIGHT.prefix)
TEXTS = TABLE.annotation  # texts by name
FROM_FORMAT_2 = CONVERTED("2")  # format 3 wrote this as it converted a database


def read_old(annotation: type[Value], text: str) -> Value:
    value = decode(annotation, parse_json("item", text))
    check(value)
    given = value.given if isinstance(value, Health) else ()
    if any(min(each.points or 0, each.temporary) < 0 for each in given):
        raise InputError("health", "Hit points should not be below 0.")
    return value
