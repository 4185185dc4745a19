"""Where a step comes from, when it is not simply what the game prints."""

from collections.abc import Sequence

from ..frozen import Frozen
from ..inputs.parsing import is_blank, read_name, read_named

RULE, RULING, STAND_IN = "rule", "ruling", "stand-in"


class Note(Frozen):
    """A note gives the origin of a step, and the reason for it."""

    origin: str
    title: str
    reason: str


class Notes(list[Note]):
    """A game's notes list themselves as they are declared, so its reference leaves none out."""

    def ruling(self, title: str, reason: str) -> Note:
        """Declare our reading of an unclear passage."""
        self.append(Note(RULING, title, reason))
        return self[-1]


class Background(Frozen):
    """This note lies behind a step without deciding it, so it has a reason but no badge."""

    note: Note


class Reading(Frozen):
    """A reading is one of the choices that a ruling offers."""

    value: str
    label: str
    meaning: str


class Ruling(Frozen):
    """A ruling is a passage that reads two ways. The first reading is the default."""

    name: str
    title: str
    reason: str
    readings: tuple[Reading, ...]
    manyfold: bool = False  # it can multiply the harm, so a result that it changes shows its switch

    @property
    def default(self) -> str:
        return self.readings[0].value

    def reading(self, value: str) -> Reading:
        return next(reading for reading in self.readings if reading.value == value)


def read_rulings(rulings: Sequence[Ruling], given: object) -> dict[str, str]:
    chosen = {ruling.name: ruling.default for ruling in rulings}
    named = read_named("ruling", given, chosen, "a ruling of this rule")
    for ruling in rulings:
        if not is_blank(value := named.get(ruling.name)):
            values = [reading.value for reading in ruling.readings]
            chosen[ruling.name] = read_name(f"ruling.{ruling.name}", value, values, "a reading")
    return chosen
