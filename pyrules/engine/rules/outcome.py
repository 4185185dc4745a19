"""What came of a rule, and how the rule tells it."""

from collections.abc import Mapping
from typing import Generic, Literal, TypeVar, cast

from ..dice.rolls import NamedRoll
from ..frozen import Frozen
from .effects import Effect, NextRoll
from .wounds import Wound

Known = TypeVar("Known")
Found = TypeVar("Found", bound=Effect)
Severity = Literal["none", "light", "heavy", "grave"]


class Fact(Generic[Known]):
    """A fact is something that a rule settles. Only a `public` one goes into the outcome's JSON."""

    def __init__(self, name: str, *, public: bool = True) -> None:
        self.name, self.public = name, public


DAMAGE = Fact[int]("damage")


class Outcome:
    """An outcome holds all that came of playing a rule, for that rule to put into words."""

    def __init__(self) -> None:
        self.wounds: list[Wound] = []
        self.effects: list[Effect] = []
        self.loss = 0
        self.facts: dict[str, object] = {}
        self.public: dict[str, object] = {}
        self.words: dict[str, str] = {}  # the grade of each check, and the row of each chart
        self.carried: dict[str, int] = {}
        self.taken_off: dict[
            str, int
        ] = {}  # by the label of each step, what it took off its amount

    def __getitem__(self, fact: Fact[Known]) -> Known:
        return cast("Known", self.facts[fact.name])

    def optional(self, fact: Fact[Known]) -> Known | None:
        return cast("Known | None", self.facts.get(fact.name))

    def find(self, kind: type[Found]) -> Found | None:
        return next((effect for effect in self.effects if isinstance(effect, kind)), None)

    def came_up(self, roll: NamedRoll) -> str:
        """Return the grade of a check or the row of a chart; empty if it was not rolled."""
        return self.words.get(roll.name, "")

    @property
    def damage_taken(self) -> int:
        return self.loss + sum([wound.after for wound in self.wounds])

    def to_json(self) -> dict[str, object]:
        return {
            "wounds": [dict(vars(wound)) for wound in self.wounds],
            "effects": [effect.to_json() for effect in self.effects],
            **self.public,
        }


class Telling(Frozen):
    """A telling is an outcome in words. Its sentence has no subject, since a name goes above it."""

    sentence: str
    figure: str = ""  # the one big figure, or a word or two
    caption: str = ""
    severity: Severity = "light"
    brief: str = ""  # the scene, for a line of a log
    sequel: NextRoll | None = None  # a roll that must come next
    remarks: Mapping[str, str] = {}  # words to follow a roll's dice, by the roll's name


def severity_of(damage: int, *, heavy: int, grave: int) -> Severity:
    """Return how bad the damage looks, from the least that counts as heavy and as grave."""
    if damage >= heavy:
        return "grave" if damage >= grave else "heavy"
    return "light" if damage else "none"
