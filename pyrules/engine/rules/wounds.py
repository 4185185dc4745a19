"""Harm as wounds on a body."""

from collections.abc import Mapping

from ..dice.charts import Chart
from ..dice.rolls import NamedRoll
from ..frozen import Frozen
from .sources import Source


class Wound(Frozen):
    """Its size before and after armour."""

    part: str
    before: int
    after: int


class Armour(Frozen):
    """What each part takes off a wound, and the least that gets through there regardless."""

    stops: Mapping[str, int] = {}
    least: Mapping[str, int] = {}
    sources: tuple[Source, ...] = ()
    least_sources: tuple[Source, ...] = ()  # cited only where the least makes a difference
    title: str = "armour"
    percent: int = 100  # of each wound that reaches the armour, rounded down

    def after(self, part: str, amount: int) -> int:
        through = amount * self.percent // 100 - self.stops.get(part, 0)
        least = self.least.get(part, 0)
        return through if through >= least else min(amount, least)


NO_ARMOUR = Armour()


class Target(Frozen):
    """Where wounds can land, and what meets them there."""

    parts: Chart
    armour: Armour = NO_ARMOUR
    sources: tuple[Source, ...] = ()
    different: bool = False  # no part is hit twice
    roll: NamedRoll | None = None  # for a lone wound; otherwise they are part_1, part_2 and so on
    forces: str = ""  # as a named roll's


class Shape(Frozen):
    """An SVG path, and the point where its number goes."""

    path: str
    x: int
    y: int


class Figure(Frozen):
    """The outline that wounds are drawn on. A group is one name for several parts."""

    size: tuple[int, int]
    shapes: Mapping[str, Shape]
    groups: Mapping[str, tuple[str, ...]]
    captions: tuple[tuple[str, int, int], ...]
