"""Walking every branch of a function by running it again and again."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, TypeVar

Way = TypeVar("Way", covariant=True)


class _Fork(Generic[Way]):
    """A choice on the way to the present branch, and which of its values is being followed."""

    __slots__ = ("denominator", "numerator", "remaining", "value", "way_here")
    value: Way

    def __init__(self, ways: Mapping[Way, int], numerator: int, denominator: int) -> None:
        self.remaining: Iterator[tuple[Way, int]] = iter(ways.items())
        self.way_here, self.denominator = numerator, denominator
        self.advance()

    def advance(self) -> bool:
        for value, ways in self.remaining:
            if ways:
                self.value, self.numerator = value, self.way_here * ways
                return True
        return False


class Path:
    """Each run makes the same choices as the last, but for the next untried one at its end."""

    def __init__(self) -> None:
        self.forks: list[_Fork[Any]] = []
        self.depth = 0

    def follow(self, count_ways: Callable[[], Mapping[Way, int]], *, weighed: bool = True) -> Way:
        """This branch's value. The ways are counted only on first coming to the choice.

        A choice that is not `weighed` leaves the branch's chance for the caller to work out.
        """
        depth = self.depth
        if depth == len(self.forks):
            ways, (numerator, denominator) = count_ways(), self.chance()
            total = sum(ways.values()) if weighed else 1
            fork = _Fork(ways, numerator, denominator * total)
            self.forks.append(fork)
        self.depth = depth + 1
        value: Way = self.forks[depth].value
        return value

    def chance(self) -> tuple[int, int]:
        return (self.forks[-1].numerator, self.forks[-1].denominator) if self.forks else (1, 1)

    def advance(self) -> bool:
        """Turn to the next branch, if there is one."""
        forks = self.forks
        while forks and not forks[-1].advance():
            forks.pop()
        return bool(forks)
