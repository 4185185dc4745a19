"""Harm as wounds on a body."""

from collections.abc import Callable, Mapping

from ..dice.charts import Chart
from ..dice.rolls import NamedRoll
from ..frozen import Frozen
from .sources import Source


class Wound(Frozen):
    """Its size before and after armour."""

    part: str
    before: int
    after: int


class Armour:
    """What each part takes off a wound, and the least that gets through there regardless."""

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
        """From a wound on that part to what gets through."""
        stops, least, percent = self.stops.get(part, 0), self.least.get(part, 0), self.percent

        def through(amount: int) -> int:
            left = amount * percent // 100 - stops
            return left if left >= least else min(amount, least)

        return through if stops or percent != 100 else unchanged


def unchanged(amount: int) -> int:
    return amount


NO_ARMOUR = Armour()


class Target:
    """Where wounds can land, and what meets them there. `sources` are cited for a rolled part.

    With `then`, the part that the first wound hits picks the target for the rest.
    """

    def __init__(
        self,
        parts: Chart,
        armour: Armour = NO_ARMOUR,
        sources: tuple[Source, ...] = (),
        *,
        different: bool = False,  # no part is hit twice
        roll: NamedRoll | None = None,  # for a lone wound; otherwise they are part_1 and so on
        then: "Mapping[str, Target] | None" = None,
        least_in_all: int = 0,  # the stage's wounds rise in order, until so much has passed
    ) -> None:
        self.parts, self.armour, self.sources = parts, armour, sources
        self.different, self.roll, self.least_in_all = different, roll, least_in_all
        self.then = then or {}


class Shape(Frozen):
    """An SVG path, and the point where its number goes."""

    path: str
    x: int
    y: int


class Body(Frozen):
    """The outline that wounds are drawn on. A group is one name for several parts."""

    size: tuple[int, int]
    shapes: Mapping[str, Shape]
    groups: Mapping[str, tuple[str, ...]]
    captions: tuple[tuple[str, int, int], ...]
