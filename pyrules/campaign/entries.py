"""A log entry: what happened, and what the GM has since done about it."""

from collections.abc import Iterator, Mapping

from ..engine import Wound
from ..engine.dice.rolls import Roll
from ..engine.frozen import Frozen, replace
from ..engine.play.result import Result
from ..engine.rules.effects import Aftermath
from .characters import Texts
from .clock import FOREVER, Moment, Tick
from .house import House

MOST_ENTRIES = 60_000
MANY_ENTRIES = 45_000  # the page warns from here


class Working(Frozen):
    """An entry's whole result, in the words that it had."""

    result: Result
    spare: tuple[Roll, ...] = ()  # dice that a correction set aside, and that another may need
    unneeded: Texts = {}  # its character's numbers that the roll did not use

    @property
    def house(self) -> House:
        return House(self.result.rulings, self.result.tables)

    @property
    def rolls(self) -> tuple[Roll, ...]:
        return (*self.result.rolls.values(), *self.spare)


class Entry(Frozen):
    """The part of a result that the log lists and that the party lives with."""

    time: int  # milliseconds
    game: str
    at: Moment
    title: str = ""
    sentence: str = ""
    brief: str = ""
    rule: str = ""  # empty for an effect that was added by hand
    character: str = ""
    who: str = ""  # the character's name at the time
    cause: str = ""  # the entry whose effect set this one off
    marks: tuple[str, ...] = ()
    wounds: tuple[Wound, ...] = ()  # lost hit points are one wound, to no part
    effects: tuple[Aftermath, ...] = ()
    by_hand: Mapping[str, int] = {}  # for a kind of effect, the rounds that the GM gave it in all
    cleared: tuple[int, ...] = ()  # places in `wounds`
    healed: bool = False  # its last wound was cleared, so a correction opens no new one
    reopened: int = 0  # a time that keeps its wounds open, though later ones were cleared
    moved_to: Moment | None = None  # where `at` falls on this clock, if it was rolled on another

    def showing(self, result: Result) -> "Entry":
        """With its result, or with a corrected one. What the GM did by hand is left alone."""
        wounds = (Wound("", result.loss, result.loss),) if result.loss else result.wounds
        kept = self.cleared if wounds == self.wounds else ()
        # An effect keeps its span, so that a death which a new fight once ended stays ended.
        spans = {each.kind: each.span for each in self.effects}
        effects = [
            replace(each, span=spans.get(each.kind, each.span))
            for each in result.aftermath
            if each.span != "moment" and each.kind not in self.by_hand
        ]
        return replace(
            self,
            rule=result.rule,
            title=result.title,
            sentence=result.sentence,
            brief=(self.cause and self.brief) or result.brief,
            marks=tuple(result.marks),
            wounds=wounds,
            effects=(*effects, *self.changed_by_hand),
            cleared=tuple(range(len(wounds))) if self.healed else kept,
        )

    def clearing(self, *places: int) -> "Entry":
        """Without the wounds at these places."""
        after = replace(self, cleared=tuple(sorted({*self.cleared, *places})))
        return replace(after, healed=True) if self.open_wounds and not after.open_wounds else after

    @property
    def changed_by_hand(self) -> tuple[Aftermath, ...]:
        return tuple(effect for effect in self.effects if effect.kind in self.by_hand)

    @property
    def start(self) -> Tick:
        return (self.moved_to or self.at).tick

    @property
    def open_wounds(self) -> list[tuple[int, Wound]]:
        """With their places. One that armour stopped is no wound."""
        return [
            (place, wound)
            for place, wound in enumerate(self.wounds)
            if wound.after and place not in self.cleared
        ]

    @property
    def hurt_at(self) -> int:
        """Clearing all of a character's wounds at this time or later clears these."""
        return self.reopened or self.time

    @property
    def loss(self) -> int:
        """Of hit points."""
        return sum([wound.after for _, wound in self.open_wounds if not wound.part])

    def end_of(self, effect: Aftermath) -> Tick:
        """The first round without the effect. One that waits for others can be put off longer."""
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
                    self.end_of(other)[1]
                    for other in self.effects
                    if other.kind in effect.waits_for and other.span == "timed"
                ]
                return fight, max(waits, default=first) + 1

    def spans(self) -> Iterator[tuple[Aftermath, Tick]]:
        """Each effect that holds for any time at all, with its end."""
        start = self.start
        return ((effect, end) for effect in self.effects if (end := self.end_of(effect)) > start)


Entries = Mapping[str, Entry]  # one character's, by id
