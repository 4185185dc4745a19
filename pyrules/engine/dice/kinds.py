"""A kind of roll: how it is thrown, how it is read, and in how many ways each number comes up."""

from collections.abc import Sequence
from random import Random

from ..frozen import Frozen


class RollKind(Frozen):
    """A kind of roll says how its dice are thrown and read. `Dice` are summed; `KeepOne` is not."""

    @property
    def thrown(self) -> str:
        """Return what is picked up and thrown. A roll fits a request only if this is the same."""
        raise NotImplementedError

    @property
    def each_die(self) -> tuple[int, ...]:
        """Return the sides of each die."""
        raise NotImplementedError

    @property
    def totals(self) -> range:
        """Return what the faces can come to."""
        raise NotImplementedError

    def throw(self, generator: Random) -> list[int]:
        return [generator.randrange(sides) + 1 for sides in self.each_die]

    def read(self, faces: Sequence[int]) -> int:
        raise NotImplementedError

    def ways(self) -> list[int]:
        """Return the number of ways for each of the `totals` to come up."""
        raise NotImplementedError


class KeepOne(RollKind):
    """This roll throws two dice, of which only the higher counts, or only the lower."""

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
