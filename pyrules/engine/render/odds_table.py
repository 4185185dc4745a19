"""Every chance in full, for a terminal."""

from collections.abc import Mapping

from ..odds.counting import Ways
from ..rules.rule import Setup
from .chances import headline, percent


def odds_text(setup: Setup, odds: Mapping[str, Ways]) -> str:
    lines = [f"{setup.rule.full_title}: {headline(setup, odds)}"]
    for measure in setup.rule.measures:
        if (ways := odds.get(measure.name)) is None:
            continue
        total = left = sum(ways.values())
        lines += ["", measure.title]
        for value, each in ways.items():
            if measure.labels:
                lines.append(f"  {percent(each, total):>10}  {measure.labels[str(value)]}")
            else:
                chances = f"{percent(each, total):>10}   this or more {percent(left, total):>10}"
                lines.append(f"  {value:>7}  {chances}")
            left -= each
    return "\n".join(lines)
