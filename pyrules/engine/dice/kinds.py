"""A kind of roll: how it is thrown, how it is read, and in how many ways each number comes up."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..frozen import Frozen

if TYPE_CHECKING:
    from random import Random


class RollKind(Frozen):
    """`Dice` are summed, and `KeepOne` is not."""

    @property
    def thrown(self) -> str:
        """What is picked up and thrown. A roll fits a request only if this is the same."""
        raise NotImplementedError

    @property
    def each_die(self) -> tuple[int, ...]:
        """The sides of each."""
        raise NotImplementedError

    @property
    def totals(self) -> range:
        """What the faces can come to."""
        raise NotImplementedError

    def throw(self, generator: Random) -> list[int]:
        return [generator.randrange(sides) + 1 for sides in self.each_die]

    def read(self, faces: Sequence[int]) -> int:
        raise NotImplementedError

    def ways(self) -> list[int]:
        """In how many ways each of the `totals` can come up."""
        raise NotImplementedError


class KeepOne(RollKind):
    """Two dice, of which only the higher counts, or only the lower."""

    sides: int
    higher: bool

    @property
    def thrown(self) -> str:
        return f"{'higher' if self.higher else 'lower'} of 2D{self.sides}"

    @property
    def each_die(self) -> tuple[int, ...]:
        return self.sides, self.sides

    @property
    def totals(self) -> range:
        return range(1, self.sides + 1)

    def read(self, faces: Sequence[int]) -> int:
        return max(faces) if self.higher else min(faces)

    def ways(self) -> list[int]:
        as_the_higher = [2 * face - 1 for face in self.totals]
        return as_the_higher if self.higher else as_the_higher[::-1]
