"""Odds in plain words."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import groupby

from ..numbers import decimal, rounded
from ..odds.counting import Ways, numeric
from ..rules.measures import DAMAGE_TAKEN, Category, Measure, Peril, TotalDamage
from ..rules.rule import Setup
from ..words import sentences


def percent(ways: int, total: int) -> str:
    """Return a chance as a percentage, which is 0% or 100% only when that is exact."""
    if ways in (0, total):
        return "100%" if ways else "0%"
    if ways * 1000 < total:
        return "under 0.1%"
    if ways * 1000 > total * 999:
        return "over 99.9%"
    if total <= ways * 10 <= total * 9:
        return f"{rounded(ways * 100, total)}%"
    return f"{decimal(Fraction(rounded(ways * 1000, total), 10))}%"


def usual_range(ways: Ways) -> tuple[int, int]:
    """Return the values that hold the middle eight results in ten."""
    total, so_far = sum(ways.values()), 0
    low = None
    for value, each in numeric(ways).items():
        so_far += each
        if low is None and so_far * 10 > total:
            low = value
        if low is not None and so_far * 10 >= total * 9:
            return low, value
    raise ValueError("There are no values.")


def odds_line(setup: Setup, odds: Mapping[str, Ways]) -> tuple[str, str]:
    """Return the sentence that matters most, which is the risk if there is one; and any others."""
    rule, risk = setup.rule, _risk(setup, odds)
    usual = [_usually(each, odds[each.name]) for each in rule.measures if each.name in odds]
    # When the damage is certain it says more than a risk that is ruled out.
    is_safe = len(odds.get(DAMAGE_TAKEN.name, ())) == 1 and risk.startswith("cannot")
    lines = [
        rule.outlook(setup) if rule.outlook else "",
        *([*usual, risk] if is_safe else [risk, *usual]),
    ]
    first, *rest = list(filter(None, lines)) or ["no harm can come of it"]
    return sentences(first), sentences(*rest)


def write_headline(setup: Setup, odds: Mapping[str, Ways]) -> str:
    return " ".join(filter(None, odds_line(setup, odds)))


def _risk(setup: Setup, odds: Mapping[str, Ways]) -> str:
    """Return the risks of the worst measure that holds any, in words."""
    risks = setup.rule.risks(setup)
    is_harmless = odds.get(DAMAGE_TAKEN.name, {}).keys() == {0}
    for measure, its_own in groupby(risks, key=lambda risk: risk.measure):
        chances = {risk.chance(odds[measure.name]): risk.words for risk in its_own}
        # Where two risks are the same size, only the worse is left, as the milder adds nothing.
        line = ", ".join(
            f"would {words}" if ways == total else f"{percent(ways, total)} to {words}"
            for (ways, total), words in chances.items()
            if ways
        )
        if isinstance(measure, Peril):
            if is_harmless and not line:
                return ""
            return f"{line or f'cannot {risks[0].words}'} {measure.proviso(setup)}".rstrip()
        if line:
            return line
    return ""


def _usually(measure: Measure, ways: Ways) -> str:
    if isinstance(measure, TotalDamage):
        return _damage(measure, ways)
    if not (isinstance(measure, Category) and measure.labels):
        return ""
    likeliest = max(ways, key=ways.__getitem__)
    label, chance = measure.labels[str(likeliest)], percent(ways[likeliest], sum(ways.values()))
    return f"most likely {label} ({chance})" if len(ways) > 1 else f"would mean {label}"


def _damage(measure: TotalDamage, ways: Ways) -> str:
    least, most = min(numeric(ways)), max(numeric(ways))
    if least == most:
        return f"would take {most:,} damage" if most else "would take no damage"
    low, high = usual_range(ways)
    if not high:
        total = sum(ways.values())
        return f"{percent(total - ways[0], total)} {measure.mishap}, {most:,} at most"
    return f"usually {low:,} damage" if low == high else f"usually {low:,} to {high:,} damage"
