"""A rule, and a rule set up to be played. The page and the command line know only these."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import cast

from ..frozen import Frozen
from ..inputs.field import Field, Inputs
from ..inputs.fields import Length
from ..inputs.reading import read_inputs, written
from .game import Game
from .measures import Measure
from .notes import Reading, Ruling, read_rulings
from .outcome import Outcome, Telling
from .referee import Referee
from .tables import Built, Table, read_tables


class Curve(Frozen):
    """The length that harm is plotted against.

    `lengths` gives where the plot starts and ends, and each length between at which the answer
    may change.
    """

    field: Length
    lengths: Callable[[Setup], Iterable[int]]
    reached: Callable[[Setup], int] | None = None  # if the field alone does not say how far it is

    def present(self, setup: Setup) -> int:
        return self.reached(setup) if self.reached else setup[self.field]


class Rule(Frozen):
    id: str
    game: Game
    title: str
    summary: str
    fields: tuple[Field[object], ...]
    play: Callable[[Referee, Setup], None]
    tell: Callable[[Setup, Outcome], Telling]
    measures: tuple[Measure, ...]
    explanation: tuple[str, ...]
    rulings: tuple[Ruling, ...] = ()
    tables: tuple[Table[object], ...] = ()
    curve: Curve | None = None
    outlook: Callable[[Setup], str] | None = None  # opens the odds, with what no measure covers

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def full_title(self) -> str:
        return f"{self.game.title} {self.title.lower()}"

    def field(self, name: str) -> Field[object]:
        return next(field for field in self.fields if field.name == name)

    def relevant(self, values: Mapping[str, object]) -> tuple[Field[object], ...]:
        """The fields that can matter, given the values that have been read so far."""
        inputs = Inputs(values)
        return tuple([field for field in self.fields if field.matters(inputs)])


class Setup(Inputs):
    """A rule with its inputs, rulings and tables, all read and checked."""

    def __init__(
        self, rule: Rule, inputs: object = None, rulings: object = None, tables: object = None
    ) -> None:
        self.rule = rule
        self.rulings = read_rulings(rule.rulings, rulings)
        self.edits, self.tables = read_tables(rule.tables, tables)
        self.given, mistakes = read_inputs(rule.fields, inputs, self.tables)
        if mistakes:
            raise mistakes[0]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setup) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.rule.id, *self.written().values()))

    def _identity(self) -> tuple[object, ...]:
        return self.rule.id, self.given, self.rulings, self.edits

    def table(self, table: Table[Built]) -> Built:
        return cast("Built", self.tables[table.name])

    def reads(self, ruling: Ruling, reading: Reading) -> bool:
        return self.rulings[ruling.name] == reading.value

    def with_length(self, field: Length, length: int) -> Setup:
        changed = object.__new__(Setup)
        vars(changed).update(vars(self), given={**self.given, field.name: length})
        return changed

    def written(self) -> dict[str, str]:
        return written(self.rule.fields, self.given)
