"""A referee who follows every branch of a stage in turn, instead of rolling."""

from collections.abc import Callable, Mapping, Sequence

from ..dice.charts import Chart
from ..dice.checks import Threshold
from ..dice.dice import Dice, Group
from ..dice.rolls import NamedRoll
from ..numbers import share
from ..rules.amounts import Amount, Exact, Rounding
from ..rules.effects import Effect
from ..rules.notes import Ruling
from ..rules.outcome import Fact, Known
from ..rules.referee import Arguments, Pool, Referee
from ..rules.sources import Source
from ..rules.wounds import NO_ARMOUR, Armour, Target
from .amounts import Change, KnownAmount, OpenAmount, OpenRoll
from .forks import Path
from .sums import Sum, Sums

Stage = Callable[[Referee], None]


class BranchReferee(Referee):
    """After each run of a stage, it holds what came of that branch.

    The damage taken is `certain`, plus the `open_harm` of a roll that is not settled, plus the
    `pending` wounds that are still to be summed; and it is at least `floor`.
    """

    def __init__(self, sums: Sums, rounding: Rounding) -> None:
        self.sums, self.rounding = sums, rounding
        self.path = Path()

    def run(self, stage: Stage) -> None:
        self.path.depth = 0
        self.durations: dict[str, int] = {}
        self.facts: dict[str, object] = {}
        self.stages: tuple[Stage, ...] = ()
        self.open_rolls: tuple[OpenRoll, ...] = ()
        self.open_harm: OpenAmount | None = None
        self.pending: tuple[Sum, ...] = ()
        self.certain = self.before_armour = self.floor = 0
        self.open_wounds: tuple[Amount, int] | None = None  # their size before armour, and number
        stage(self)

    def roll(self, roll: NamedRoll, dice: Dice, *sources: Source) -> int:
        if not dice.number:
            return dice.bonus
        return self.path.follow(
            lambda: dict(zip(_values(dice), self.sums.pool(dice.groups).ways, strict=True))
        )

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

    def total(self, start: int, unit: str = "") -> Amount:
        return KnownAmount(start, self.rounding)

    def scaled(
        self, start: Exact, unit: str, divisor: int, label: str, rounding: Rounding | None = None
    ) -> Amount:
        return self.total((rounding or self.rounding).scaling(1, divisor)(start))

    def rolled(self, roll: NamedRoll, dice: Dice, *sources: Source) -> Amount:
        return self._open(dice.groups, _values(dice)) if dice.number else self.total(dice.bonus)

    def rolled_together(
        self, first: Pool, second: Pool, *sources: Source, subtract: bool = False
    ) -> Amount:
        (_, dice), (_, others) = first, second
        if dice.times != 1 or others.times != 1:
            raise ValueError("Pools that are rolled together cannot be multiplied.")
        # A pool's ways read the same from either end, so subtracting it only moves the sum.
        ours, theirs = _values(dice), _values(others)
        least = ours[0] + (-theirs[-1] if subtract else theirs[0])
        values = range(least, least + len(ours) + len(theirs) - 1)
        return self._open(dice.groups + others.groups, values)

    def _open(self, groups: tuple[Group, ...], values: range) -> Amount:
        roll = OpenRoll(self.sums.pool(groups), values, self.path)
        self.open_rolls += (roll,)
        return OpenAmount(roll, (), self.rounding)

    def say(self, label: str, text: str, *sources: Source) -> None:
        pass

    def offer(self, ruling: Ruling) -> None:
        pass

    def offer_if_it_hurts(self, ruling: Ruling, worst: Amount, target: Target) -> None:
        pass

    def fact(self, fact: Fact[Known], value: Known) -> None:
        self.facts[fact.name] = value

    def report(self, fact: Fact[int], amount: Amount) -> None:
        pass

    def effect(self, effect: Effect) -> None:
        kind = effect.kind.kind
        self.durations[kind] = self.durations.get(kind, 0) + effect.duration()

    def _harm(self, certain: int, before_armour: int) -> None:
        if self.floor:
            raise RuntimeError("A top-up must be the last thing in its stage to do harm.")
        self.certain += certain
        self.before_armour += before_armour

    def lose(self, damage: Amount) -> None:
        if isinstance(damage, OpenAmount) and self.open_harm is None:
            self._harm(0, 0)
            self.open_harm = damage
        else:
            self._harm(damage.value, 0)

    def wound(self, part: str, amount: int, armour: Armour = NO_ARMOUR, *sources: Source) -> None:
        self._harm(armour.after(part, amount), amount)

    def wound_one(self, amount: int, target: Target) -> str:
        part = self.path.follow(lambda: target.parts.weights)
        self._harm(target.armour.after(part, amount), amount)
        return part

    def wound_each(self, amounts: Sequence[int], target: Target) -> None:
        certain, rest = self.sums.wounds(amounts, target)
        self._harm(certain, sum(amounts))
        if rest:
            self.pending += (rest,)

    def wound_places(
        self, damage: Amount, places: int, target: Target, *, shared: bool = False
    ) -> None:
        if not damage.reaches(1):
            return
        if isinstance(damage, OpenAmount) and not self.open_harm and self.sums.is_even(target):
            self.open_wounds = damage, 1 if shared else places
            self.lose(damage.changed(_total_dealt(target, places, shared=shared)))
        else:
            value = damage.value
            self.wound_each(share(value, places) if shared else [value] * places, target)

    def top_up(self, least: int, *sources: Source) -> None:
        dealt = self.before_armour
        if self.open_wounds:
            size, number = self.open_wounds
            dealt += size.at_most(least, "").value * number
        self.floor = max(self.floor, min(least, dealt))

    def stage(self, play: Callable[[Referee, *Arguments], None], *arguments: *Arguments) -> None:
        if self.path.depth or self.open_rolls:
            raise RuntimeError("A stage must come before any dice of the function that calls it.")
        self.stages += (lambda referee: play(referee, *arguments),)

    def aside(self, play: Callable[[Referee, *Arguments], None], *arguments: *Arguments) -> None:
        pass


def _values(dice: Dice) -> range:
    totals = dice.totals
    return range(dice.value(totals[0]), dice.value(totals[-1]) + 1, dice.times)


def _total_dealt(target: Target, places: int, *, shared: bool) -> Change:
    """From the damage to all that passes an even armour."""
    armour, part = target.armour, target.parts.open_rows[0]
    if armour.percent == 100 and not armour.stops.get(part):
        return int if shared else places.__mul__
    if not (shared or armour.stops or armour.least):
        percent = armour.percent
        return lambda damage: damage * percent // 100 * places
    if not shared:
        return lambda damage: places * armour.after(part, damage)

    def dealt(damage: int) -> int:
        each, spare = divmod(damage, places)
        return spare * armour.after(part, each + 1) + (places - spare) * armour.after(part, each)

    return dealt
