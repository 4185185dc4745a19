"""A referee who follows every branch of a stage in turn, instead of rolling."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ..dice.charts import Chart
from ..dice.checks import Threshold
from ..dice.dice import Dice
from ..dice.rolls import NamedRoll
from ..numbers import share
from ..rules.amounts import Amount, Exact, Rounding
from ..rules.effects import Effect
from ..rules.outcome import Fact, Known
from ..rules.referee import Arguments, Referee
from ..rules.sources import Source
from ..rules.wounds import Target, unchanged
from .amounts import Change, KnownAmount, OpenAmount, OpenRoll
from .forks import Path
from .sums import Sum, Sums

Stage = tuple[Callable[..., None], tuple[object, ...]]  # a function, and its arguments


class BranchReferee(Referee):
    """After each run of a stage, it holds what came of that branch.

    The damage taken is `certain`, plus `open_times` the `open_harm` of a roll that is not settled,
    plus the `pending` wounds that are still to be summed; and it is at least `floor`.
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
        self.pending: tuple[Sum, ...] = ()
        self.certain = self.before_armour = self.floor = 0
        play, arguments = stage
        play(self, *arguments)

    def roll(self, roll: NamedRoll, dice: Dice, *sources: Source) -> int:
        if not dice.number:
            return dice.bonus
        return self.path.follow(lambda: dict(zip(dice.values, dice.ways(), strict=True)))

    def grade(self, roll: NamedRoll, threshold: Threshold, *sources: Source) -> str:
        return self.path.follow(threshold.ways)

    def chart(
        self,
        roll: NamedRoll,
        chart: Chart,
        *sources: Source,
        by_row: Mapping[str, Source] | None = None,
    ) -> str:
        return self.path.follow(lambda: chart.weights)

    def total(self, start: Exact, unit: str = "") -> Amount:
        return KnownAmount(start, self.rounding)  # type: ignore[arg-type]  # the recorder checks

    def rolled(self, roll: NamedRoll, dice: Dice, *sources: Source) -> Amount:
        if not dice.number:
            return self.total(dice.bonus)
        self.has_rolled = True
        pool = OpenRoll(dice.groups, dice.values, self.path, self.narrowed)
        return OpenAmount(pool, (), self.rounding)

    def say(self, label: str, text: str, *sources: Source) -> None:
        pass

    def report(self, fact: Fact[Known], value: Known | Amount) -> None:
        if not isinstance(value, Amount):
            self.facts[fact.name] = value

    def effect(self, effect: Effect) -> None:
        effect.add_to(self.durations)

    def _harm(self, certain: int, before_armour: int) -> None:
        if self.floor:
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

    def wound(self, amount: int, target: Target, *sources: Source, part: str | None = None) -> str:
        part = part or self.path.follow(lambda: target.parts.weights)
        self._harm(target.armour.on(part)(amount), amount)
        return part

    def wound_each(self, amounts: Sequence[int], target: Target, *, least_in_all: int = 0) -> None:
        certain, rest = self.sums.wounds_to(target).split(tuple(amounts))
        self._harm(certain, sum(amounts))
        if rest:
            self.pending += (rest,)
        if least_in_all:
            if self.open_harm:
                raise RuntimeError("A least_in_all cannot follow harm that is left as an amount.")
            self.floor = min(least_in_all, self.before_armour)

    def wound_places(
        self, damage: Amount, places: int, target: Target, *, shared: bool = False
    ) -> None:
        if not damage.reaches(1):
            return
        through = self.sums.wounds_to(target).everywhere
        if not (through and isinstance(damage, OpenAmount)) or self.open_harm:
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
