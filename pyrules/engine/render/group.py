"""A group's odds in plain words."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import prod

from ..frozen import Frozen
from ..odds.counting import Ways, numeric
from ..rules.measures import DAMAGE_TAKEN, Risk
from ..rules.rule import Setup
from ..words import listed
from .chances import odds_line


class Prospect(Frozen):
    """A prospect holds the odds of one member of a group."""

    name: str
    setup: Setup
    odds: Mapping[str, Ways]

    @property
    def risks(self) -> list[Risk]:
        return self.setup.rule.risks(self.setup)

    @property
    def damage(self) -> Mapping[int, int]:
        return numeric(self.odds.get(DAMAGE_TAKEN.name, {0: 1}))

    def peril(self) -> tuple[list[Fraction], Fraction]:
        """Return the chance of each risk in the measure that matters most, and then the average
        harm.
        """
        risks, damage = self.risks, self.damage
        chances = [
            Fraction(*risk.chance(self.odds[risk.measure.name]))
            for risk in risks
            if risk.measure is risks[0].measure
        ]
        mean = Fraction(sum(value * ways for value, ways in damage.items()), sum(damage.values()))
        return [chances[0], chances[-1]] if any(chances) else [], mean


def chance_for_anyone(chances: Iterable[Fraction]) -> Fraction:
    """Return the chance that it befalls at least one, where each rolls their own dice."""
    return 1 - prod((1 - chance for chance in chances), start=Fraction(1))


def group_line(everyone: Sequence[Prospect]) -> tuple[str, str]:
    """Return the sentence that matters most, and the rest."""
    perils = [each.peril() for each in everyone]
    worst = everyone[perils.index(max(perils))]
    at_risk = sum(bool(chances) for chances, _ in perils)
    risks = max((each.risks for each in everyone), key=len)
    unknown = listed([each.name for each in everyone if not each.risks]) if risks else ""
    doubt = unknown and f"No hit points to go by for {unknown}."
    if risks and not at_risk:
        most = max(max(each.damage) for each in everyone)
        harm = f"{most:,} damage at most." if most else "None would take damage."
        if doubt:
            return doubt, f"Nobody else can {risks[0].words}. {harm}"
        return f"Nobody can {risks[0].words}.", harm
    first, rest = odds_line(worst.setup, worst.odds)
    if not risks:
        others = "Nobody fares worse."
    elif at_risk > 1:
        others = f"{at_risk - 1} more at risk. {doubt}"
    else:
        others = doubt or "Nobody else is at risk."
    return f"{worst.name}: {first}", f"{rest} {others}".strip()
