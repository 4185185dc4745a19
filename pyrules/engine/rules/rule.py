"""A rule, and a rule set up to be played. The page and the command line know only these."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar, cast

from ..frozen import Frozen
from ..inputs.field import Field, Inputs
from ..inputs.fields import Length
from ..inputs.parsing import find_name
from ..inputs.reading import gather_inputs, read_inputs, written
from ..numbers import decimal
from .game import Game
from .measures import Measure, Peril, Risk
from .notes import Note, Reading, Ruling, read_rulings
from .outcome import Outcome, Telling
from .referee import Referee
from .tables import Built, Table, read_tables

Typed = TypeVar("Typed")


class Curve(Frozen):
    """A curve names the length that harm is plotted against, and shapes the ruler that sets it."""

    field: Length
    changes: Callable[[Setup], Iterable[int]]  # every length at which the answer may change
    span: int  # where the ruler usually ends
    bars: int = 20  # how many it has; they should divide the span into whole steps of the field
    reached: Callable[[Setup], int] | None = None  # if the field can be left empty

    def present(self, setup: Setup) -> int:
        length = setup.optional(self.field)
        return self.reached(setup) if length is None and self.reached else setup[self.field]

    def shortest(self, setup: Setup) -> int:
        """Return the least length that no other input would exceed."""
        limited = [each for each in setup.rule.relevant(setup.given) if each.at_most is self.field]
        return max([0, *(cast("int", setup.optional(each) or 0) for each in limited)])

    def end_for(self, length: int) -> int:
        """Return where the ruler ends: its span, doubled until it reaches the length."""
        end = self.span
        while end < length:
            end *= 2
        return min(end, self.field.most)

    def bar_lengths(self, end: int) -> list[int]:
        return [end * number // self.bars for number in range(1, self.bars + 1)]

    def at_any_length(self, inputs: Mapping[str, Typed]) -> dict[str, Typed | str]:
        """Return the inputs for a curve, which are valid and the same whatever the length."""
        name = self.field.name
        others = {
            key: each
            for key, each in inputs.items()
            if not find_name("input", key, [name], "a name")
        }
        return {**others, name: str(self.field.most)}


class Place(Frozen):
    """A place is a scene that the game prints, as the texts of its inputs."""

    name: str
    inputs: Mapping[str, str]


class Rule(Frozen):
    """A rule declares its inputs, a function that plays it, and one that tells the outcome."""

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
    places: tuple[Place, ...] = ()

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
        """Return the risks, with the game's worst first, but the mildest first within a Peril."""
        order = [kind.name for kind in self.game.effects]
        each_measure = [each.risks(inputs) for each in self.measures_for(inputs)]
        ranked = sorted(filter(None, each_measure), key=lambda risks: order.index(risks[0].kind))
        return [risk for risks in ranked for risk in risks]

    def ruling_behind(self, note: Note) -> Ruling | None:
        """Return the ruling that a step's note gives the reading of, if it has another."""
        return next((ruling for ruling in self.rulings if ruling.title == note.title), None)

    def relevant(self, values: Mapping[str, object]) -> tuple[Field[object], ...]:
        """Return the fields that can matter, given the values that have been read so far."""
        inputs = Inputs(values)
        return tuple([field for field in self.fields if field.matters(inputs)])


class Setup(Inputs):
    """A setup is a rule with its inputs, rulings and tables, all read and checked."""

    def __init__(
        self, rule: Rule, inputs: object = None, rulings: object = None, tables: object = None
    ) -> None:
        self.rule = rule
        self.rulings = read_rulings(rule.rulings, rulings)
        self.edits, self.tables = read_tables(rule.tables, tables)
        gathered = gather_inputs(rule.fields, inputs)
        self.given, mistakes = read_inputs(rule.fields, gathered, self.tables)
        if mistakes:
            raise mistakes[0]
        self.as_given = {
            field.name: text
            for field in rule.fields
            if isinstance(field, Length)
            and (text := field.write_as_given(gathered.get(field.name)))
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setup) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.rule.id, *self.written().values()))

    def _identity(self) -> tuple[object, ...]:
        return self.rule.id, self.given, self.as_given, self.rulings, self.edits

    def table(self, table: Table[Built]) -> Built:
        return cast("Built", self.tables[table.name])

    def reads(self, ruling: Ruling, reading: Reading) -> bool:
        return self.rulings[ruling.name] == reading.value

    def tell_length(self, field: Length, part: int | None = None) -> str:
        """Return a length, or a `part` of it: "60 ft", or "18 m (60 ft)" if given in metres."""
        given = self.as_given.get(field.name)
        if given and part is not None:
            unit = given.split()[-1]
            given = f"{decimal(field.in_unit(part, unit))} {unit}"
        length = f"{self[field] if part is None else part:,} {field.unit}"
        return f"{given} ({length})" if given else length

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
