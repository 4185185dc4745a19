"""A referee who follows every branch of a stage in turn, instead of rolling."""

from collections.abc import Callable, Sequence
from functools import partial

from ..dice.charts import Chart
from ..dice.checks import Threshold
from ..dice.dice import Dice
from ..dice.rolls import NamedRoll
from ..inputs.field import Field
from ..numbers import share
from ..rules.amounts import Amount, Exact, Rounding
from ..rules.effects import Effect
from ..rules.outcome import Fact, Known
from ..rules.referee import Arguments, Referee
from ..rules.sources import Source, SourceByRow
from ..rules.wounds import NO_ARMOUR, Armour, Target, unchanged
from .amounts import Change, KnownAmount, OpenAmount, OpenRoll
from .forks import Path
from .sums import Dealt, Sums

Stage = tuple[Callable[..., None], tuple[object, ...]]  # a function, and its arguments
# Its weight among the other cases, its wounds, and the least that the stage's damage can be.
Case = tuple[int, tuple[Dealt, ...], int]
_NO_WOUNDS: Sequence[Case] = ((1, (), 0),)


class BranchReferee(Referee):
    """After each run of a stage, it holds what came of that branch.

    The damage taken is `certain`, plus `open_times` the `open_harm` of a roll that is not settled,
    plus the wounds of one of the `cases`, which are still to be summed.
    """

    def __init__(self, sums: Sums, rounding: Rounding) -> None:
        self.sums, self.rounding = sums, rounding
        self.path = Path()

    def run(self, stage: Stage) -> None:
        self.path.depth = 0
        self.durations: dict[str, int] = {}
        self.facts: dict[str, object] = {}
        self.stages: tuple[Stage, ...] = ()
        self.narrowed: list[OpenRoll] = []
        self.has_rolled = False
        self.open_harm: OpenAmount | None = None
        self.thresholds: tuple[tuple[int, Effect], ...] = ()  # of the open harm
        self.cases = _NO_WOUNDS
        self.topped_up = False
        self.certain = self.before_armour = 0
        play, arguments = stage
        play(self, *arguments)

    def roll(self, roll: NamedRoll, dice: Dice, *sources: Source) -> int:
        if not dice.number:
            return dice.bonus
        return self.path.follow(lambda: dict(zip(dice.values, dice.ways(), strict=True)))

    def grade(self, roll: NamedRoll, threshold: Threshold, *sources: Source) -> str:
        return self.path.follow(threshold.ways)

    def chart(self, roll: NamedRoll, chart: Chart, *sources: Source | SourceByRow) -> str:
        return self.path.follow(lambda: chart.weights)

    def total(self, start: Exact, unit: str = "") -> Amount:
        return KnownAmount(start, self.rounding)  # type: ignore[arg-type]  # the recorder checks

    def rolled(self, roll: NamedRoll, dice: Dice, *sources: Source) -> Amount:
        if not dice.number:
            return self.total(dice.bonus)
        self.has_rolled = True
        pool = OpenRoll(dice.groups, dice.values, self.path, self.narrowed, self.sums)
        return OpenAmount(pool, (), self.rounding)

    def say(self, label: str, text: str, *sources: Source) -> None:
        pass

    def report(self, fact: Fact[Known], value: Known | Amount) -> None:
        if not isinstance(value, Amount):
            self.facts[fact.name] = value

    def effect(self, effect: Effect) -> None:
        effect.add_to(self.durations)

    def carry(self, field: Field[int], value: int) -> None:
        pass

    def _harm(self, certain: int, before_armour: int) -> None:
        if self.topped_up:
            raise RuntimeError("No harm may follow a least_in_all in its stage.")
        self.certain += certain
        self.before_armour += before_armour

    def _leave_open(self, harm: OpenAmount, times: int) -> None:
        self._harm(0, 0)
        self.open_harm, self.open_times = harm, times

    def lose(self, damage: Amount, *thresholds: tuple[int, Effect]) -> None:
        if isinstance(damage, OpenAmount) and self.open_harm is None:
            self._leave_open(damage, 1)
            self.thresholds = thresholds
            return
        self._harm(damage.value, 0)
        if effect := next((each for least, each in thresholds if damage.reaches(least)), None):
            self.effect(effect)

    def wound(self, part: str, amount: int, armour: Armour = NO_ARMOUR, *sources: Source) -> None:
        self._harm(armour.on(part)(amount), amount)

    def wound_each(self, amounts: Sequence[int], target: Target) -> None:
        self._harm(0, sum(amounts))
        sizes, dealt = tuple(amounts), self.before_armour
        cases: list[Case]
        if target.then and sizes:
            first_size, later_sizes = sizes[:1], sizes[1:]
            cases = [
                (first.ways, (first.dealt(first_size), later.dealt(later_sizes)), min(least, dealt))
                for first, later, least in self.sums.openings(target)
            ]
            self.topped_up = any(floor for _, _, floor in cases)
        else:
            parts = self.sums.wounds_to(target.parts, target.armour, target.different)
            cases = [(1, (parts.dealt(sizes),), min(target.least_in_all, dealt))]
            self.topped_up = target.least_in_all > 0
        if self.topped_up and self.open_harm:
            raise RuntimeError("A least_in_all cannot follow harm that is left as an amount.")
        if self.cases is not _NO_WOUNDS:
            cases = [
                (weight * other_weight, earlier + wounds, floor)
                for other_weight, earlier, _ in self.cases
                for weight, wounds, floor in cases
            ]
        self.cases = cases

    def wound_places(
        self, damage: Amount, places: int, target: Target, *, shared: bool = False
    ) -> None:
        if not damage.reaches(1):
            return
        through = self.sums.wounds_to(target.parts, target.armour, target.different).everywhere
        is_plain = not (target.then or target.least_in_all or self.open_harm)
        if not (through and is_plain and isinstance(damage, OpenAmount)):
            value = damage.value
            self.wound_each(share(value, places) if shared else [value] * places, target)
        elif through is unchanged:
            self._leave_open(damage, 1 if shared else places)
        elif shared:
            self._leave_open(damage.changed(partial(_over_shares, through, places)), 1)
        else:
            self._leave_open(damage.changed(through), places)

    def stage(self, play: Callable[[Referee, *Arguments], None], *arguments: *Arguments) -> None:
        if self.path.depth or self.has_rolled:
            raise RuntimeError("A stage must come before any dice of the function that calls it.")
        self.stages += ((play, arguments),)

    def aside(self, play: Callable[[Referee, *Arguments], None], *arguments: *Arguments) -> None:
        pass


def _over_shares(through: Change, places: int, damage: int) -> int:
    each, spare = divmod(damage, places)
    return spare * through(each + 1) + (places - spare) * through(each)
