"""Odds in plain words."""

from collections.abc import Mapping
from fractions import Fraction

from ..numbers import decimal, rounded
from ..odds.counting import Ways, numeric
from ..play.replay import replay
from ..play.result import Result
from ..rules.measures import Harm, Measure, Measurement, Observed, Peril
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


def headline(setup: Setup, odds: Mapping[str, Ways]) -> str:
    rule = setup.rule
    if all(len(ways) == 1 for ways in odds.values()) and (played := replay(setup)).finished:
        return _answer(played.result)
    lines = [rule.outlook(setup) if rule.outlook else ""]
    mishaps = []
    for measure in rule.measures:
        if (ways := odds.get(measure.name)) is None:
            continue
        if isinstance(measure, Peril):
            lines.append(_peril(setup, measure, ways))
        elif measure.labels:
            likeliest = max(ways, key=ways.__getitem__)
            chance = percent(ways[likeliest], sum(ways.values()))
            lines.append(f"most likely {measure.labels[str(likeliest)]} ({chance})")
        elif isinstance(measure, Harm) and not measure.convert:
            lines.append(_damage(measure, ways))
        elif ways.keys() != {0}:
            mishaps.append(_mishap(measure, ways))
    return sentences(*lines, ", ".join(mishaps)) or "No harm can come of it."


def _answer(result: Result) -> str:
    """For what needs no dice."""
    if not result.figure:
        return result.sentence
    figure = "no" if result.figure == "0" else result.figure
    conditions = [each.name.lower() for each in result.aftermath]
    joint = " " if result.figure[-1].isdigit() else ", "
    return sentences(joint.join(filter(None, (figure, result.caption))), ", ".join(conditions))


def _mishap(measure: Measure, ways: Ways) -> str:
    total = sum(ways.values())
    return f"{percent(total - ways.get(0, 0), total)} {measure.mishap}"


def _damage(measure: Harm, ways: Ways) -> str:
    least, most = min(numeric(ways)), max(numeric(ways))
    if least == most:
        return f"always {most:,} damage" if most else "no damage"
    low, high = usual_range(ways)
    if not high:
        return f"{_mishap(measure, ways)}, {most:,} at most"
    return f"usually {low:,} damage" if low == high else f"usually {low:,} to {high:,} damage"


def _peril(setup: Setup, measure: Peril, ways: Ways) -> str:
    total, at_risk = sum(ways.values()), measure.ways_at_risk(ways, setup)
    if not at_risk:
        return ""
    # Where two risks are the same size, the milder adds nothing.
    worst = {each: words for words, each in at_risk.items() if each}
    risks = [f"{percent(each, total)} to {words}" for each, words in worst.items()]
    line = ", ".join(risks) or f"cannot {next(iter(at_risk))}"
    return f"{line} {measure.proviso(setup)}".rstrip()


def measured(measure: Measure, result: Result) -> Measurement:
    """The value that one result gives a measure."""
    if isinstance(measure, Observed):
        durations: dict[str, int] = {}
        for effect in result.aftermath:
            durations[effect.kind] = durations.get(effect.kind, 0) + effect.lasts
        return measure.read(durations, result.outcome)
    damage = result.loss + sum(wound.after for wound in result.wounds)
    return measure.convert(damage) if isinstance(measure, Harm) and measure.convert else damage


def standing(setup: Setup, odds: Mapping[str, Ways], result: Result) -> str:
    """How unusual one result is. An ordinary one gets no remark."""
    measure = setup.rule.measures[0]
    ways, got = odds.get(measure.name, {}), measured(measure, result)
    total = sum(ways.values())
    if got not in ways or len(ways) == 1:
        return ""
    if measure.labels:
        return f"The chance of {measure.labels[str(got)]} was {percent(ways[got], total)}."
    if not isinstance(measure, Harm) or measure.convert or isinstance(got, str):
        return ""
    at_most = sum(each for value, each in numeric(ways).items() if value <= got)
    at_least = total - at_most + ways[got]
    if at_least * 4 <= total:
        return f"Unlucky: the chance of this much damage or more was {percent(at_least, total)}."
    if at_most * 4 <= total:
        little = "this little damage" if got else "no damage"
        return f"Lucky: the chance of {little} was {percent(at_most, total)}."
    return ""
