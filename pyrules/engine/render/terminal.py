"""A result, the odds and a curve in full, for a terminal."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from ..numbers import decimal
from ..odds.counting import Ways, numeric
from ..odds.curve import Plot, curve_of
from ..play.result import Result
from ..rules.measures import Measure
from ..rules.rule import Rule, Setup
from ..words import capitalised
from .chances import percent, write_headline

_TAIL = Fraction(1, 1000)


def write_result(result: Result) -> str:
    notes = dict.fromkeys(note for step in result.steps for note in step.notes)
    sections = {
        "Wounds": result.wound_lines,
        "Working": [str(step) for step in result.steps],
        "Given": result.scene,
        "Defaults used": result.defaults,
        "Rulings and stand-ins": [f"{note.title} ({note.origin}): {note.reason}" for note in notes],
        "Rolls given but not used": result.unused,
    }
    blocks = ["\n  ".join([title, *lines]) for title, lines in sections.items() if lines]
    return "\n\n".join([f"{result.title}: {result.sentence}", *blocks])


def write_odds(setup: Setup, odds: Mapping[str, Ways]) -> str:
    tables = [
        _table(_rows(each, odds[each.name])) for each in setup.rule.measures if each.name in odds
    ]
    return "\n\n".join([f"{setup.rule.full_title}: {write_headline(setup, odds)}", *tables])


def _rows(measure: Measure, ways: Ways) -> list[Sequence[str]]:
    total = left = sum(ways.values())
    if labels := measure.labels:
        named = [(labels[str(value)], percent(each, total)) for value, each in ways.items()]
        return [(measure.title, "Chance"), *named]
    rows: list[Sequence[str]] = [(measure.title, "Chance", "This or more")]
    for run in _with_tails_folded(numeric(ways)):
        each = sum(ways[value] for value in run)
        label = f"{run[0]:,} to {run[-1]:,}" if run[1:] else f"{run[0]:,}"
        rows.append((label, percent(each, total), percent(left, total)))
        left -= each
    return rows


def _with_tails_folded(ways: Mapping[int, int]) -> list[list[int]]:
    """Return each value by itself, but for those at either end that together are under 0.1%."""
    values, negligible = list(ways), sum(ways.values()) * _TAIL

    def tail(from_one_end: Sequence[int]) -> int:
        length = so_far = 0
        while (so_far := so_far + ways[from_one_end[length]]) < negligible:
            length += 1
        return length

    start, stop = tail(values), len(values) - tail(values[::-1])
    runs = [values[:start], *([value] for value in values[start:stop]), values[stop:]]
    return list(filter(None, runs))


def write_curve(rule: Rule, plot: Plot) -> str:
    field = curve_of(rule).field
    heading = [f"{field.label} ({field.unit})", "Least", "Mean", "Most"]
    rows = [[*heading, *(capitalised(f"to {words}") for words in plot.risks)]]
    for point, last in plot.spans():
        lengths = f"{point.length:,}"
        if last != point.length:
            lengths += " or more" if last == field.most else f" to {last:,}"
        harm = [f"{point.least:,}", decimal(point.mean, 1), f"{point.most:,}"]
        rows.append([lengths, *harm, *(percent(*each.as_integer_ratio()) for each in point.risks)])
    title = f"{rule.full_title}: damage taken, by {field.label.lower()}"
    return "\n\n".join(filter(None, [title, _table(rows), plot.stopped]))


def _table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("   ".join(map(str.rjust, row, widths)) for row in rows)
