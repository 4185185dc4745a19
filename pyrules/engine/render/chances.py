"""Odds in plain words."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import groupby

from ..numbers import decimal, rounded
from ..odds.counting import Ways, numeric
from ..play.replay import replay
from ..play.result import Result
from ..rules.measures import DAMAGE_TAKEN, Category, Harm, Measure, Peril
from ..rules.rule import Setup
from ..words import sentences


def percent(ways: int, total: int) -> str:
    """0% and 100% only when they are exact."""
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
    """The values that hold the middle eight results in ten."""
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
    """The sentence that matters most, which is the risk if there is one; and any others."""
    rule = setup.rule
    if all(len(ways) == 1 for ways in odds.values()) and (played := replay(setup)).finished:
        lines = _answer(played.result)
    else:
        lines = [rule.outlook(setup) if rule.outlook else "", _risk(setup, odds)]
        lines += [_usually(each, odds[each.name]) for each in rule.measures if each.name in odds]
    first, *rest = list(filter(None, lines)) or ["no harm can come of it"]
    return sentences(first), sentences(*rest)


def headline(setup: Setup, odds: Mapping[str, Ways]) -> str:
    return " ".join(filter(None, odds_line(setup, odds)))


def _risk(setup: Setup, odds: Mapping[str, Ways]) -> str:
    """From the worst measure that holds any."""
    risks = setup.rule.risks(setup)
    is_harmless = odds.get(DAMAGE_TAKEN.name, {}).keys() == {0}
    for measure, its_own in groupby(risks, key=lambda risk: risk.measure):
        chances = {risk.chance(odds[measure.name]): risk.words for risk in its_own}
        # Where two risks are the same size, only the worse is left, as the milder adds nothing.
        line = ", ".join(
            f"{percent(*each)} to {words}" for each, words in chances.items() if each[0]
        )
        if isinstance(measure, Peril):
            if is_harmless and not line:
                return ""
            return f"{line or f'cannot {risks[0].words}'} {measure.proviso(setup)}".rstrip()
        if line:
            return line
    return ""


def _usually(measure: Measure, ways: Ways) -> str:
    if isinstance(measure, Harm):
        return _damage(measure, ways)
    if not (isinstance(measure, Category) and measure.labels):
        return ""
    likeliest = max(ways, key=ways.__getitem__)
    chance = percent(ways[likeliest], sum(ways.values()))
    return f"most likely {measure.labels[str(likeliest)]} ({chance})"


def _answer(result: Result) -> list[str]:
    """For what needs no dice."""
    if not result.figure:
        return [result.sentence.removesuffix(".")]
    figure = "no" if result.figure == "0" else result.figure
    conditions = [each.name.lower() for each in result.aftermath]
    joint = " " if result.figure[-1].isdigit() else ", "
    return [joint.join(filter(None, (figure, result.caption))), ", ".join(conditions)]


def _damage(measure: Harm, ways: Ways) -> str:
    least, most = min(numeric(ways)), max(numeric(ways))
    if least == most:
        return f"always {most:,} damage" if most else "no damage"
    low, high = usual_range(ways)
    if not high:
        total = sum(ways.values())
        return f"{percent(total - ways[0], total)} {measure.mishap}, {most:,} at most"
    return f"usually {low:,} damage" if low == high else f"usually {low:,} to {high:,} damage"
