"""The referee who plays with dice, and takes down the working."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from ..dice.asks import Ask
from ..dice.charts import Chart
from ..dice.checks import Threshold
from ..dice.dice import Dice
from ..dice.rolls import NamedRoll, Roll
from ..frozen import replace
from ..inputs.field import Field
from ..numbers import share
from ..rules.amounts import Amount, Exact
from ..rules.effects import Effect
from ..rules.measures import Observed
from ..rules.notes import Background
from ..rules.outcome import Fact, Known, Outcome
from ..rules.referee import Arguments, Referee
from ..rules.rule import Setup
from ..rules.sources import Source, SourceByRow
from ..rules.wounds import NO_ARMOUR, Armour, Target, Wound
from ..words import capitalised, signed, uncapitalised
from .notebook import Notebook, WrittenAmount
from .result import KeyRoll
from .supply import RollSupply
from .wording import armour_text, dice_arithmetic, wound_text

_DIFFERENT_PARTS = "No part is hit twice, so a later wound on the new part will be rolled again."
_FOLLOWING_PARTS = "Later wounds that cannot follow the new first part will be rolled again."


@lru_cache(100)
def _name_wound_roll(number: int, forces: str) -> NamedRoll:
    return NamedRoll(f"part_{number}", f"Wound {number}", {}, forces)


class Recorder(Referee):
    def __init__(self, setup: Setup, supply: RollSupply) -> None:
        self.rule, self.supply = setup.rule, supply
        self.outcome = Outcome()
        self.notebook = Notebook(setup, self.outcome)
        self.key_rolls: list[KeyRoll] = []
        self.warnings: dict[str, str] = {}
        self._stage_wounds: list[int] = []  # places in the outcome's wounds
        self._last_labels: Mapping[str, str] = {}
        self._buttons: tuple[Mapping[str, str], bool] = {}, False

    def _obtain(self, roll: NamedRoll, ask: Ask, rivals: Sequence[str] = ()) -> Roll:
        if roll.forces:
            self.warnings[roll.name] = roll.forces
        return self.supply.obtain(ask, rivals)

    def _show_dice(self, roll: NamedRoll, before: str, after: str) -> None:
        if roll.decisive:
            before = before if roll.short is None else roll.short
            self.key_rolls.append(KeyRoll(roll.name, before, after))

    def roll(self, roll: NamedRoll, dice: Dice, *sources: Source) -> int:
        if not dice.number:
            self.say(roll.label, signed(dice.bonus), *sources)
            return dice.bonus
        ask = Ask(roll.name, roll.label, dice, bonus=dice.bonus, times=dice.times)
        thrown = self._obtain(roll, ask)
        worked, arithmetic = ask.sum_text(thrown.total), dice_arithmetic(dice, thrown.total)
        text = worked or str(thrown.total)
        self.notebook.add(roll.label, text, sources, thrown, arithmetic=arithmetic)
        # A lone die or a total is shown as it is, so it needs no repeating.
        after = text if thrown.faces[1:] else worked.partition(" ")[2]
        self._show_dice(roll, roll.label, after)
        return dice.value(thrown.total)

    def grade(self, roll: NamedRoll, threshold: Threshold, *sources: Source) -> str:
        dice, needs, bonus = threshold.dice, threshold.needs, threshold.bonus
        ask = Ask(roll.name, roll.label, dice, needs, roll.words, threshold.synonyms, bonus=bonus)
        thrown = self._obtain(roll, ask)
        grade = self.outcome.words[roll.name] = thrown.word or threshold.grade(thrown.total)
        text = uncapitalised(roll.words[grade])
        if not thrown.word:
            text = f"{threshold.worked(thrown.total)}: {text}"
            if self.rule.game.checks:
                sources = (Background(self.rule.game.checks), *sources)
        self.notebook.add(roll.label, text, sources, thrown)
        self._show_dice(
            roll, roll.words[grade], "" if thrown.word else threshold.write_verdict(grade)
        )
        return grade

    def chart(self, roll: NamedRoll, chart: Chart, *sources: Source | SourceByRow) -> str:
        row, thrown = self._row(roll, chart)
        cited = [each.get(row) if isinstance(each, Mapping) else each for each in sources]
        self.notebook.add(roll.label, chart.labels[row], list(filter(None, cited)), thrown)
        if not self._buttons_for(chart.labels)[1]:
            self._show_dice(roll, roll.label, "")
        return row

    def _row(self, roll: NamedRoll, chart: Chart, rivals: Sequence[str] = ()) -> tuple[str, Roll]:
        words, on_body = self._buttons_for(chart.labels)
        ask = Ask(roll.name, roll.label, chart.dice, "", words, {}, chart, on_body)
        thrown = self._obtain(roll, ask, rivals)
        row = self.outcome.words[roll.name] = thrown.word or chart.row_at(thrown.total)
        return row, thrown

    def _buttons_for(self, labels: Mapping[str, str]) -> tuple[Mapping[str, str], bool]:
        """Return a chart's rows as buttons, and whether they are parts of the game's body."""
        if labels is not self._last_labels:  # a run of wounds shares them
            body = self.rule.game.body
            on_body = body is not None and labels.keys() <= body.shapes.keys()
            self._last_labels = labels
            self._buttons = {row: capitalised(label) for row, label in labels.items()}, on_body
        return self._buttons

    def total(self, start: Exact, unit: str = "") -> Amount:
        return WrittenAmount(self.notebook, start, unit)

    def rolled(self, roll: NamedRoll, dice: Dice, *sources: Source) -> Amount:
        return self.total(self.roll(roll, dice, *sources))

    def say(self, label: str, text: str, *sources: Source) -> None:
        self.notebook.add(label, text, sources)

    def report(self, fact: Fact[Known], value: Known | Amount) -> None:
        self.outcome.facts[fact.name] = known = value.value if isinstance(value, Amount) else value
        if fact.public:
            self.outcome.public[fact.name] = known

    def effect(self, effect: Effect) -> None:
        if effect.kind not in self.rule.game.effects:
            raise RuntimeError(f"The game's effects do not list {type(effect).__name__}.kind.")
        self.outcome.effects.append(effect)

    def carry(self, field: Field[int], value: int) -> None:
        if value != self.notebook.setup.optional(field):
            self.outcome.carried[field.name] = value

    def lose(self, damage: Amount, *thresholds: tuple[int, Effect]) -> None:
        self.outcome.loss += damage.value
        if effect := next((each for least, each in thresholds if damage.reaches(least)), None):
            self.effect(effect)

    def wound(self, part: str, amount: int, armour: Armour = NO_ARMOUR, *sources: Source) -> None:
        self._deal(f"Wound {len(self.outcome.wounds) + 1}", part, amount, armour, sources)

    def _deal(
        self,
        label: str,
        part: str,
        amount: int,
        armour: Armour,
        sources: tuple[Source, ...],
        thrown: Roll | None = None,
    ) -> None:
        wounds, wound = self.outcome.wounds, Wound(part, amount, armour.on(part)(amount))
        self._stage_wounds.append(len(wounds))
        wounds.append(wound)
        stops, worn = armour.stops.get(part, 0), armour_text(wound, armour)
        if stops or armour.percent != 100:
            sources += armour.sources
            if amount <= stops or wound.after > amount - stops:
                sources += armour.least_sources
        self.notebook.add(label, wound_text(wound, worn), sources, thrown, len(wounds), armour=worn)

    def _wound_one(self, amount: int, target: Target, parts: Chart, rivals: Sequence[str]) -> str:
        number = len(self.outcome.wounds) + 1
        narrows = target.then and any(each.parts is not parts for each in target.then.values())
        forces = _DIFFERENT_PARTS if rivals else _FOLLOWING_PARTS if narrows else ""
        roll = target.roll or _name_wound_roll(number, forces)
        part, thrown = self._row(roll, parts, rivals)
        self._deal(roll.label, part, amount, target.armour, target.sources, thrown)
        return part

    def wound_each(self, amounts: Sequence[int], target: Target) -> None:
        if target.then and amounts:
            first = self._wound_one(amounts[0], target, target.parts, ())
            self.wound_each(amounts[1:], target.then[first])
            return
        parts, last = target.parts, len(self.outcome.wounds) + len(amounts)
        for amount in amounts:
            if not target.different:
                self._wound_one(amount, target, parts, ())
                continue
            later = [f"part_{number}" for number in range(len(self.outcome.wounds) + 2, last + 1)]
            parts = parts.without([self._wound_one(amount, target, parts, later)])
        if target.least_in_all:
            self._top_up(target.least_in_all, *target.armour.least_sources)

    def wound_places(
        self, damage: Amount, places: int, target: Target, *, shared: bool = False
    ) -> None:
        if (value := damage.value) > 0:
            self.wound_each(share(value, places) if shared else [value] * places, target)

    def _top_up(self, least: int, *sources: Source) -> None:
        wounds = self.outcome.wounds
        short = least - sum(wounds[place].after for place in self._stage_wounds)
        for place in self._stage_wounds:
            extra = min(short, wounds[place].before - wounds[place].after)
            if extra > 0:
                wounds[place] = replace(wounds[place], after=wounds[place].after + extra)
                short -= extra
                rise = f"wound {place + 1} rises to {wounds[place].after}"
                self.say("Top-up", f"{least} must pass in all, so {rise}", *sources)

    def stage(self, play: Callable[[Referee, *Arguments], None], *arguments: *Arguments) -> None:
        outer, self._stage_wounds = self._stage_wounds, []
        play(self, *arguments)
        self._stage_wounds = outer

    def aside(self, play: Callable[[Referee, *Arguments], None], *arguments: *Arguments) -> None:
        before = self._measured()
        play(self, *arguments)
        if self._measured() != before:
            raise RuntimeError(f"An aside of {self.rule.id} changed something that its odds cover.")

    def _measured(self) -> list[object]:
        durations: dict[str, int] = {}
        for effect in self.outcome.effects:
            effect.add_to(durations)
        observed = [each for each in self.rule.measures if isinstance(each, Observed)]
        facts = self.outcome.facts
        return [self.outcome.damage_taken, *(each.read(durations, facts) for each in observed)]
