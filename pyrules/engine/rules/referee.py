"""The referee: all that a rule may ask for or declare.

One kind of referee supplies dice and takes down the working (`play`). Another follows every
branch, for the odds (`odds`). A rule cannot tell them apart.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TypeVarTuple

from ..dice.charts import Chart
from ..dice.checks import PASS, Threshold
from ..dice.dice import Dice
from ..dice.rolls import NamedRoll
from ..inputs.field import Field
from .amounts import Amount, Exact
from .effects import Effect
from .outcome import Fact, Known
from .sources import Source, SourceByRow
from .wounds import NO_ARMOUR, Armour, Target

Arguments = TypeVarTuple("Arguments")


class Referee(ABC):
    # Dice

    """A referee supplies a rule's dice, and takes down all that the rule does with them."""

    @abstractmethod
    def roll(self, roll: NamedRoll, dice: Dice, *sources: Source) -> int:
        """Return the value of the dice, with their multiplier and bonus."""

    @abstractmethod
    def grade(self, roll: NamedRoll, threshold: Threshold, *sources: Source) -> str:
        """Return the grade that the roll earns."""

    def check(self, roll: NamedRoll, threshold: Threshold, *sources: Source) -> bool:
        return self.grade(roll, threshold, *sources) == PASS

    @abstractmethod
    def chart(self, roll: NamedRoll, chart: Chart, *sources: Source | SourceByRow) -> str:
        """Return the name of the row that comes up."""

    # Arithmetic

    @abstractmethod
    def total(self, start: Exact, unit: str = "") -> Amount:
        """Begin a sum from a number. One that is not whole must be divided or multiplied first."""

    @abstractmethod
    def rolled(self, roll: NamedRoll, dice: Dice, *sources: Source) -> Amount:
        """Begin a sum from dice."""

    # What is said and settled

    @abstractmethod
    def say(self, label: str, text: str, *sources: Source) -> None:
        """Add a step that is neither dice nor arithmetic."""

    @abstractmethod
    def report(self, fact: Fact[Known], value: Known | Amount) -> None:
        """Settle a fact. No measure can read one that is given as an amount."""

    @abstractmethod
    def effect(self, effect: Effect) -> None:
        """Leave an effect, which the game must list."""

    @abstractmethod
    def carry(self, field: Field[int], value: int) -> None:
        """Set a number or a flag for this character's next roll, unless it has that value."""

    # Harm

    @abstractmethod
    def lose(self, damage: Amount, *thresholds: tuple[int, Effect]) -> None:
        """Take damage that has no place on a body, and the effect of the first threshold that
        it reaches. They go from the highest to the lowest.
        """

    @abstractmethod
    def wound(self, part: str, amount: int, armour: Armour = NO_ARMOUR, *sources: Source) -> None:
        """Deal one wound to a known part."""

    @abstractmethod
    def wound_each(self, amounts: Sequence[int], target: Target) -> None:
        """Roll a part for each amount. No harm may follow a `least_in_all` in its stage."""

    @abstractmethod
    def wound_places(
        self, damage: Amount, places: int, target: Target, *, shared: bool = False
    ) -> None:
        """Deal the damage in full to each of some rolled parts, or share it. 0 deals nothing."""

    # Parts of a rule

    @abstractmethod
    def stage(self, play: Callable[["Referee", *Arguments], None], *arguments: *Arguments) -> None:
        """Play a part whose dice nothing else depends on, so that the odds count it by itself.

        Stages come before any dice of the function that calls them.
        """

    @abstractmethod
    def aside(self, play: Callable[["Referee", *Arguments], None], *arguments: *Arguments) -> None:
        """Play a part that no measure reads, so that the odds skip it."""
