"""What came of a rule, and how the rule tells it."""

from typing import Generic, Literal, TypeVar, cast

from ..dice.rolls import NamedRoll
from ..frozen import Frozen
from .effects import Effect, NextRoll
from .wounds import Wound

Known = TypeVar("Known")
Found = TypeVar("Found", bound=Effect)
Severity = Literal["none", "light", "heavy", "grave"]


class Fact(Generic[Known]):
    """Something that a rule settles. One that is not `public` is only for its own telling."""

    def __init__(self, name: str, *, public: bool = True) -> None:
        self.name, self.public = name, public


DAMAGE = Fact[int]("damage")


class Outcome:
    def __init__(self) -> None:
        self.wounds: list[Wound] = []
        self.effects: list[Effect] = []
        self.loss = 0
        self.facts: dict[str, object] = {}
        self.public: dict[str, object] = {}
        self.words: dict[str, str] = {}  # for every roll that was made, its grade or row if any

    def __getitem__(self, fact: Fact[Known]) -> Known:
        return cast("Known", self.facts[fact.name])

    def optional(self, fact: Fact[Known]) -> Known | None:
        return cast("Known | None", self.facts.get(fact.name))

    def find(self, kind: type[Found]) -> Found | None:
        return next((effect for effect in self.effects if isinstance(effect, kind)), None)

    def came_up(self, roll: NamedRoll) -> str:
        """The grade of a check or the row of a chart; empty if it was not rolled."""
        return self.words.get(roll.name, "")

    def was_rolled(self, roll: NamedRoll) -> bool:
        return roll.name in self.words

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
    """An outcome in words. The sentence has no subject, since a name goes above it."""

    sentence: str
    figure: str = ""  # the one big figure, or a word or two
    caption: str = ""
    severity: Severity = "light"
    brief: str = ""  # the scene, for a line of a log
    sequel: NextRoll | None = None  # a roll that must come next


def severity_of(damage: int, *, heavy: int, grave: int) -> Severity:
    """From the least damage that counts as each. It sets only the look of a result."""
    if damage >= heavy:
        return "grave" if damage >= grave else "heavy"
    return "light" if damage else "none"
