"""The referee: all that a rule may ask for or declare.

One kind of referee supplies dice and takes down the working (`play`). Another follows every
branch, for the odds (`odds`). A rule cannot tell them apart.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVarTuple

from ..dice.charts import Chart
from ..dice.checks import PASS, Threshold
from ..dice.dice import Dice
from ..dice.rolls import NamedRoll
from .amounts import Amount, Exact, Rounding
from .effects import Effect
from .notes import Ruling
from .outcome import Fact, Known
from .sources import Source
from .wounds import NO_ARMOUR, Armour, Target

Arguments = TypeVarTuple("Arguments")
Pool = tuple[NamedRoll, Dice]


class Referee(ABC):
    # Dice

    @abstractmethod
    def roll(self, roll: NamedRoll, dice: Dice, *sources: Source) -> int:
        """The value of the dice, with their multiplier and bonus."""

    @abstractmethod
    def grade(self, roll: NamedRoll, threshold: Threshold, *sources: Source) -> str:
        """The grade that the roll earns."""

    def check(self, roll: NamedRoll, threshold: Threshold, *sources: Source) -> bool:
        return self.grade(roll, threshold, *sources) == PASS

    @abstractmethod
    def chart(
        self,
        roll: NamedRoll,
        chart: Chart,
        *sources: Source,
        by_row: Mapping[str, Source] | None = None,
    ) -> str:
        """The name of the row that comes up. `by_row` has sources that only some rows lean on."""

    # Arithmetic

    @abstractmethod
    def total(self, start: int, unit: str = "") -> Amount:
        """Begin a sum from a number."""

    @abstractmethod
    def scaled(
        self, start: Exact, unit: str, divisor: int, label: str, rounding: Rounding | None = None
    ) -> Amount:
        """Begin a sum from a measurement that need not be whole, divided and then rounded."""

    @abstractmethod
    def rolled(self, roll: NamedRoll, dice: Dice, *sources: Source) -> Amount:
        """Begin a sum from dice."""

    @abstractmethod
    def rolled_together(
        self, first: Pool, second: Pool, *sources: Source, subtract: bool = False
    ) -> Amount:
        """Begin a sum from two pools, neither of them multiplied."""

    # What is said and settled

    @abstractmethod
    def say(self, label: str, text: str, *sources: Source) -> None:
        """Add a step that is neither dice nor arithmetic."""

    @abstractmethod
    def offer(self, ruling: Ruling) -> None:
        """Put the ruling's switch on the result, because the other reading would change it."""

    @abstractmethod
    def offer_if_it_hurts(self, ruling: Ruling, worst: Amount, target: Target) -> None:
        """The same, unless armour stops everywhere the worst wound that either reading deals."""

    @abstractmethod
    def fact(self, fact: Fact[Known], value: Known) -> None: ...

    @abstractmethod
    def report(self, fact: Fact[int], amount: Amount) -> None:
        """Settle a fact as an amount, without making the odds branch on its value."""

    @abstractmethod
    def effect(self, effect: Effect) -> None: ...

    # Harm

    @abstractmethod
    def lose(self, damage: Amount) -> None:
        """Take damage that has no place on a body."""

    @abstractmethod
    def wound(self, part: str, amount: int, armour: Armour = NO_ARMOUR, *sources: Source) -> None:
        """Deal one wound to a known part."""

    @abstractmethod
    def wound_one(self, amount: int, target: Target) -> str:
        """Deal one wound to a rolled part, and give that part."""

    @abstractmethod
    def wound_each(self, amounts: Sequence[int], target: Target) -> None:
        """Roll a part for each amount."""

    @abstractmethod
    def wound_places(
        self, damage: Amount, places: int, target: Target, *, shared: bool = False
    ) -> None:
        """Deal the damage in full to each of some rolled parts, or share it. 0 deals nothing."""

    @abstractmethod
    def top_up(self, least: int, *sources: Source) -> None:
        """Raise this stage's wounds in order, none above its size, until `least` has passed.

        It must be the last thing in its stage to do harm.
        """

    # Keeping the odds quick

    @abstractmethod
    def stage(self, play: Callable[["Referee", *Arguments], None], *arguments: *Arguments) -> None:
        """Play a part whose dice nothing else depends on, so that the odds count it by itself.

        Stages come before any dice of the function that calls them.
        """

    @abstractmethod
    def aside(self, play: Callable[["Referee", *Arguments], None], *arguments: *Arguments) -> None:
        """Play a part that no measure reads, so that the odds skip it."""
