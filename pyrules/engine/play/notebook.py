"""Taking down the working: steps, their reasons, and amounts that record what is done to them."""

from collections.abc import Sequence
from typing import cast

from ..dice.rolls import Roll
from ..inputs.field import Field
from ..numbers import decimal
from ..rules.amounts import Amount, Exact, Operation
from ..rules.notes import RULING, STAND_IN, Background, Note, Ruling
from ..rules.outcome import Outcome
from ..rules.rule import Setup
from ..rules.sources import Source
from ..rules.tables import Table
from .result import Calculation, Step
from .wording import calculation_text


def _note_for(source: Source, setup: Setup) -> Note | None:
    if isinstance(source, Note):
        return source
    if isinstance(source, Background):
        return source.note
    if isinstance(source, Ruling):
        chosen = source.reading(setup.rulings[source.name])
        return Note(RULING, source.title, f"{source.reason} In use: {chosen.meaning}")
    if isinstance(source, Table):
        if source.name not in setup.edits:
            return Note(STAND_IN, source.title, source.reason)
        return Note(STAND_IN, f"{source.title} (house)", f"{source.reason} Your table edited it.")
    if not source.stand_in or source.name in setup.given:
        return None
    reason = f"None was given and the game prints no usual value: {source.default_text} is ours."
    return Note(STAND_IN, source.label, reason)


class Notebook:
    def __init__(self, setup: Setup, outcome: Outcome) -> None:
        self.setup, self.outcome = setup, outcome
        self.steps: list[Step] = []
        self.cited: list[Field[object] | Ruling] = []  # the fields and rulings that steps lean on
        self._marked: set[str] = set()
        # By identity, as a run of wounds cites the same few. Holding each keeps its id its own.
        self._notes: dict[tuple[int, ...], tuple[Sequence[Source], tuple[Note, ...]]] = {}

    def add(
        self,
        label: str,
        text: str,
        sources: Sequence[Source],
        roll: Roll | None = None,
        wound: int = 0,
        arithmetic: tuple[Calculation, ...] = (),
        armour: str = "",
    ) -> None:
        notes, badges = self._cited(sources)
        self.steps.append(Step(label, text, roll, notes, badges, wound, arithmetic, armour))

    def _cited(self, sources: Sequence[Source]) -> tuple[tuple[Note, ...], tuple[str, ...]]:
        """Return the sources' notes, and the origins of those that first decide something here."""
        if not sources:
            return (), ()
        identities = tuple(map(id, sources))
        if identities in self._notes:
            return self._notes[identities][1], ()
        notes, fresh = [], set()
        for source in sources:
            if isinstance(source, Field | Ruling):
                self.cited.append(source)
            if note := _note_for(source, self.setup):
                notes.append(note)
                if note.title not in self._marked and not isinstance(source, Background):
                    self._marked.add(note.title)
                    fresh.add(note.origin)
        self._notes[identities] = sources, tuple(notes)
        return tuple(notes), tuple([each for each in (STAND_IN, RULING) if each in fresh])

    def calculate(self, start: Exact, unit: str, operation: Operation, result: int) -> None:
        operator, operand, sources = operation.operator, operation.operand, operation.sources
        rounded = False
        if rounding := operation.rounding:
            if operator == "times":
                rounded = result * operand.denominator != start * operand.numerator
            else:
                rounded = result * operand != start
            if rounded and rounding.note:
                sources += (Background(rounding.note),)
        taken_off = self.outcome.taken_off
        taken_off[operation.label] = taken_off.get(operation.label, 0) + int(start) - result
        calculation = Calculation(decimal(start), operator, decimal(operand, 4), result, rounded)
        text = calculation_text(calculation, unit, operation)
        self.add(operation.label, text, sources, arithmetic=(calculation,))


class WrittenAmount(Amount):
    __slots__ = ("_notebook", "_unit", "_value")

    def __init__(self, notebook: Notebook, value: Exact, unit: str = "") -> None:
        self.rounding = notebook.setup.rule.game.rounding
        self._notebook, self._value, self._unit = notebook, value, unit

    @property
    def value(self) -> int:
        if not isinstance(self._value, int):
            raise TypeError("An amount that is not whole must first be divided or multiplied.")
        return self._value

    def reaches(self, least: int) -> bool:
        return self._value >= least

    def _without_unit(self) -> Amount:
        return WrittenAmount(self._notebook, self._value)

    def _then(self, operation: Operation) -> Amount:
        result = operation.apply(cast("int", self._value))
        if result == self._value and operation.operator in ("at least", "at most"):
            return self
        self._notebook.calculate(self._value, self._unit, operation, result)
        # Dividing or multiplying turns a length into something else, such as damage.
        return WrittenAmount(self._notebook, result, "" if operation.rounding else self._unit)
