"""What the odds cover.

Many wounds are summed rather than followed one by one, so a measure never sees single wounds. It
reads either their total, or the effects and facts.
"""

from collections.abc import Mapping, Sequence

from ..frozen import Frozen
from ..inputs.field import Inputs
from .effects import TimedEffect
from .outcome import Fact

Measurement = int | str
Durations = Mapping[str, int]  # of each kind of effect that happened; 0 if it has none


class Measure:
    """A measure is something that the odds cover. `mishap` completes "55% ..." for not being 0."""

    def __init__(
        self, name: str, title: str, mishap: str = "", labels: Mapping[str, str] | None = None
    ) -> None:
        self.name, self.title, self.mishap, self.labels = name, title, mishap, labels

    def applies(self, inputs: Inputs) -> bool:
        return True

    def risks(self, inputs: Inputs) -> "list[Risk]":
        return []


class TotalDamage(Measure):
    """This measure is all the damage taken."""


DAMAGE_TAKEN = TotalDamage("damage_taken", "Damage taken", "to take damage")


class Observed(Measure):
    """This measure is read from the effects and facts."""

    def read(self, durations: Durations, facts: Mapping[str, object]) -> Measurement:
        raise NotImplementedError

    def combine(self, earlier: Measurement, later: Measurement) -> Measurement:
        """Return the value of two stages together."""
        raise NotImplementedError


class Risk(Frozen):
    """A risk is the chance of an effect, or of a worse one in the same measure."""

    kind: str
    words: str  # these complete "31% to ..."
    measure: Observed
    spared: Sequence[Measurement]  # the measure's values without it

    def chance(self, ways: Mapping[Measurement, int]) -> tuple[int, int]:
        total = sum(ways.values())
        return total - sum([ways.get(value, 0) for value in self.spared]), total


class Duration(Observed):
    """This measure is how long an effect lasts, or 0 if it does not happen."""

    def __init__(self, effect: type[TimedEffect], title: str, mishap: str) -> None:
        if not issubclass(effect, TimedEffect):
            raise TypeError(f"{effect.__name__} is not timed. Measure its chance with a Peril.")
        super().__init__(effect.kind.name, title, mishap)

    def read(self, durations: Durations, facts: Mapping[str, object]) -> int:
        return durations.get(self.name, 0)

    def combine(self, earlier: Measurement, later: Measurement) -> int:
        return int(earlier) + int(later)

    def risks(self, inputs: Inputs) -> list[Risk]:
        return [Risk(self.name, self.mishap.removeprefix("to "), self, (0,))]


class Category(Observed):
    """This measure is the value that a fact ends up with."""

    def __init__(self, fact: Fact[str], title: str, labels: Mapping[str, str]) -> None:
        super().__init__(fact.name, title, labels=labels)

    def read(self, durations: Durations, facts: Mapping[str, object]) -> str:
        return str(facts.get(self.name, ""))

    def combine(self, earlier: Measurement, later: Measurement) -> Measurement:
        return later or earlier


class Peril(Observed):
    """This measure is the worst of some effects to happen.

    `labels` runs from the value for none of them to the worst. `risks` has, for each effect's
    kind, the words for that or worse, which complete "31% to ...".
    """

    def __init__(
        self, name: str, title: str, labels: Mapping[str, str], risks: Mapping[str, str]
    ) -> None:
        super().__init__(name, title, labels=labels)
        self.words = risks
        self.order: Sequence[Measurement] = tuple(labels)

    def read(self, durations: Durations, facts: Mapping[str, object]) -> Measurement:
        for kind in reversed(self.order):
            if kind in durations:
                return kind
        return self.order[0]

    def combine(self, earlier: Measurement, later: Measurement) -> Measurement:
        return max(earlier, later, key=self.order.index)

    def proviso(self, inputs: Inputs) -> str:
        """Return what the chances take for granted, if anything."""
        return ""

    def words_for(self, inputs: Inputs) -> Mapping[str, str]:
        """Return the words for each risk. One that the inputs do not settle is left out."""
        return self.words

    def risks(self, inputs: Inputs) -> list[Risk]:
        return [
            Risk(kind, words, self, self.order[: self.order.index(kind)])
            for kind, words in self.words_for(inputs).items()
        ]
