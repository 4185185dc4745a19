"""Charts that a roll is read on."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from ..errors import InputError
from ..inputs.parsing import range_text
from .dice import D100, Dice

_MOST_NARROWINGS_KEPT = 64


def check_coverage(name: str, rows: Mapping[str, range], first: int, last: int | None) -> None:
    """Refuse rows that leave a gap or overlap, from `first` up to `last` if there is one."""
    expected, previous = first, ""
    ordered = sorted((numbers.start, numbers.stop, row) for row, numbers in rows.items() if numbers)
    for start, stop, row in ordered:
        if start < first:
            raise InputError(name, f"These rows start at {first}, but {row} starts at {start}.")
        if start > expected:
            raise InputError(name, f"Gap: nothing covers {range_text(range(expected, start))}.")
        if start < expected:
            both = range_text(range(start, min(expected, stop)))
            raise InputError(name, f"Overlap: {previous} and {row} both cover {both}.")
        expected, previous = stop, row
    if last is not None and expected <= last:
        raise InputError(name, f"Gap: nothing covers {range_text(range(expected, last + 1))}.")


class Chart:
    """A chart's named rows cover the dice's totals. A roll outside `open_rows` is rolled again."""

    def __init__(
        self,
        rows: Mapping[str, range],
        labels: Mapping[str, str] | None = None,
        dice: Dice = D100,
        open_rows: Iterable[str] | None = None,
    ) -> None:
        self.rows, self.dice = rows, dice
        self.labels = labels or {row: row for row in rows}
        wanted = rows if open_rows is None else set(open_rows)
        self.open_rows = tuple([row for row, span in rows.items() if span and row in wanted])
        self._narrowed: dict[tuple[str, ...], Chart] = {}

    @classmethod
    def checked(
        cls, rows: Mapping[str, range], labels: Mapping[str, str] | None = None, dice: Dice = D100
    ) -> "Chart":
        check_coverage("chart", rows, dice.totals[0], dice.totals[-1])
        return cls(rows, labels, dice)

    @classmethod
    def up_to(
        cls, tops: Mapping[str, int], labels: Mapping[str, str] | None = None, dice: Dice = D100
    ) -> "Chart":
        """Return a chart from the highest number of each row, in order."""
        starts = [dice.totals[0], *(top + 1 for top in tops.values())]
        rows = {row: range(start, tops[row] + 1) for row, start in zip(tops, starts, strict=False)}
        return cls.checked(rows, labels, dice)

    @cached_property
    def weights(self) -> dict[str, int]:
        """Return the ways for each open row to come up."""
        ways, least = self.dice.ways(), self.dice.totals[0]
        spans = {row: self.rows[row] for row in self.open_rows}
        return {row: sum(ways[span[0] - least : span.stop - least]) for row, span in spans.items()}

    @cached_property
    def open_numbers(self) -> list[int]:
        return [number for row in self.open_rows for number in self.rows[row]]

    def among(self, rows: tuple[str, ...]) -> "Chart":
        # The odds ask for the same few on every branch, and work out each one only once.
        if rows not in self._narrowed:
            if len(self._narrowed) >= _MOST_NARROWINGS_KEPT:
                self._narrowed.clear()
            self._narrowed[rows] = Chart(self.rows, self.labels, self.dice, rows)
        return self._narrowed[rows]

    def without(self, rows: Iterable[str]) -> "Chart":
        closed = set(rows)
        others = [row for row in self.open_rows if row not in closed]
        return Chart(self.rows, self.labels, self.dice, others)

    def row_at(self, number: int) -> str:
        for row, span in self.rows.items():
            if number in span:
                return row
        raise ValueError(f"No row covers {number}.")

    def listing(self) -> list[tuple[str, str]]:
        ordered = sorted(self.open_rows, key=lambda row: self.rows[row].start)
        return [(range_text(self.rows[row]), self.labels[row]) for row in ordered]
