"""A rule, and a rule set up to be played. The page and the command line know only these."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar, cast

from ..frozen import Frozen
from ..inputs.field import Field, Inputs
from ..inputs.fields import Length
from ..inputs.parsing import find_name
from ..inputs.reading import read_inputs, written
from .game import Game
from .measures import Measure, Peril, Risk
from .notes import Note, Reading, Ruling, read_rulings
from .outcome import Outcome, Telling
from .referee import Referee
from .tables import Built, Table, read_tables

Given = TypeVar("Given")


class Curve(Frozen):
    """The length that harm is plotted against, and the ruler that sets it."""

    field: Length
    changes: Callable[[Setup], Iterable[int]]  # every length at which the answer may change
    span: int  # where the ruler usually ends
    bars: int = 20  # how many it has; they should divide the span into whole steps of the field
    reached: Callable[[Setup], int] | None = None  # if the field can be left empty

    def present(self, setup: Setup) -> int:
        length = setup.optional(self.field)
        return self.reached(setup) if length is None and self.reached else setup[self.field]

    def shortest(self, setup: Setup) -> int:
        """Any shorter length would be under an input that may not exceed it."""
        limited = [each for each in setup.rule.relevant(setup.given) if each.at_most is self.field]
        return max([0, *(cast("int", setup.optional(each) or 0) for each in limited)])

    def end_for(self, length: int) -> int:
        """Where the ruler ends: its span, doubled until it reaches the length."""
        end = self.span
        while end < length:
            end *= 2
        return min(end, self.field.most)

    def bar_lengths(self, end: int) -> list[int]:
        return [end * number // self.bars for number in range(1, self.bars + 1)]

    def at_any_length(self, inputs: Mapping[str, Given]) -> dict[str, Given | str]:
        """The inputs for a curve: the same whatever the length, and with no mistake in it."""
        name = self.field.name
        others = {
            key: each
            for key, each in inputs.items()
            if not find_name("input", key, [name], "a name")
        }
        return {**others, name: str(self.field.most)}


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

    def measures_for(self, inputs: Inputs) -> list[Measure]:
        for peril in (each for each in self.measures if isinstance(each, Peril)):
            for kind in peril.order[1:]:
                if not self.game.effect_kind(str(kind)):
                    raise RuntimeError(f"{self.game.title} has no effect named {kind}.")
        return [each for each in self.measures if each.applies(inputs)]

    def risks(self, inputs: Inputs) -> list[Risk]:
        """The one that matters most comes first: the game's worst, but a Peril's mildest."""
        order = [kind.name for kind in self.game.effects]
        each_measure = [each.risks(inputs) for each in self.measures_for(inputs)]
        ranked = sorted(filter(None, each_measure), key=lambda risks: order.index(risks[0].kind))
        return [risk for risks in ranked for risk in risks]

    def ruling_behind(self, note: Note) -> Ruling | None:
        """The ruling that a step's note gives the reading of, if it has another."""
        return next((ruling for ruling in self.rulings if ruling.title == note.title), None)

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

    def with_reading(self, ruling: Ruling, reading: Reading) -> Setup:
        changed = object.__new__(Setup)
        vars(changed).update(vars(self), rulings={**self.rulings, ruling.name: reading.value})
        return changed

    def written(self) -> dict[str, str]:
        return written(self.rule.fields, self.given)
