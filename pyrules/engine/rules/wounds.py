"""Harm as wounds on a body."""

from collections.abc import Callable, Mapping

from ..dice.charts import Chart
from ..dice.rolls import NamedRoll
from ..frozen import Frozen
from .sources import Source


class Wound(Frozen):
    """A wound has a part, and a size before and after armour."""

    part: str
    before: int
    after: int


class Armour:
    """Armour takes something off each part's wounds, but may let a least amount through."""

    def __init__(
        self,
        stops: Mapping[str, int] | None = None,
        least: Mapping[str, int] | None = None,
        sources: tuple[Source, ...] = (),
        least_sources: tuple[Source, ...] = (),  # cited only where a least makes a difference
        title: str = "armour",
        percent: int = 100,  # of each wound that reaches the armour, rounded down
    ) -> None:
        self.stops, self.least, self.percent = stops or {}, least or {}, percent
        self.sources, self.least_sources, self.title = sources, least_sources, title
        # Equal for armours that do the same. A set keeps its hash, so looking one up is quick.
        self.protection = frozenset(self.stops.items()), frozenset(self.least.items()), percent

    def on(self, part: str) -> Callable[[int], int]:
        """Return a function from a wound on that part to what gets through."""
        stops, least, percent = self.stops.get(part, 0), self.least.get(part, 0), self.percent

        def through(amount: int) -> int:
            left = amount * percent // 100 - stops
            return left if left >= least else min(amount, least)

        return through if stops or percent != 100 else unchanged


def unchanged(amount: int) -> int:
    return amount


NO_ARMOUR = Armour()


class Target(Frozen):
    """A target is where wounds can land, and what meets them there."""

    parts: Chart
    armour: Armour = NO_ARMOUR
    sources: tuple[Source, ...] = ()  # cited for a rolled part
    different: bool = False  # no part is hit twice
    roll: NamedRoll | None = None  # for a lone wound; otherwise they are part_1 and so on
    then: "Mapping[str, Target]" = {}  # by the part that the first wound hits, the rest's target
    least_in_all: int = 0  # the stage's wounds rise in order, until so much has passed


class Shape(Frozen):
    """A shape is an SVG path for one part, and the point where its number goes."""

    path: str
    x: int
    y: int


class Body(Frozen):
    """A body is the outline that wounds are drawn on. A group is one name for several parts."""

    size: tuple[int, int]
    shapes: Mapping[str, Shape]
    groups: Mapping[str, tuple[str, ...]]
    captions: tuple[tuple[str, int, int], ...]
