"""Dice expressions such as 2D10×2+5 and 1D8+1D6."""

from collections.abc import Iterable, Sequence

from ..work import Work, drained
from .kinds import RollKind

Group = tuple[int, int]  # a number of dice, and their sides
_TOTALS_BETWEEN_PAUSES = 256


class Dice(RollKind):
    """These are `number` dice and any `others`, summed, multiplied by `times`, plus `bonus`."""

    number: int
    sides: int
    bonus: int = 0
    times: int = 1
    others: tuple[Group, ...] = ()

    def __str__(self) -> str:
        if not self.number:
            return str(self.bonus)
        times = f"×{self.times}" if self.times != 1 else ""
        return f"{self.thrown}{times}{self.bonus:+}" if self.bonus else self.thrown + times

    @property
    def groups(self) -> tuple[Group, ...]:
        return ((self.number, self.sides), *self.others)

    @property
    def thrown(self) -> str:
        if self.others:
            return "+".join([f"{number}D{sides}" for number, sides in self.groups])
        return "d100" if (self.number, self.sides) == (1, 100) else f"{self.number}D{self.sides}"

    @property
    def each_die(self) -> tuple[int, ...]:
        return tuple([sides for number, sides in self.groups for _ in range(number)])

    @property
    def totals(self) -> range:
        least, most = self.number, self.number * self.sides
        for number, sides in self.others:
            least, most = least + number, most + number * sides
        return range(least, most + 1)

    def read(self, faces: Sequence[int]) -> int:
        return sum(faces)

    @property
    def values(self) -> range:
        """Return the value of each of the `totals`, with the multiplier and the bonus."""
        totals, times, bonus = self.totals, self.times, self.bonus
        if times < 1 or any(number < 0 or (number and sides < 1) for number, sides in self.groups):
            raise ValueError(f"{self!r} cannot be thrown.")
        return range(totals.start * times + bonus, totals[-1] * times + bonus + 1, times)

    def value(self, total: int) -> int:
        return total * self.times + self.bonus

    def ways(self) -> list[int]:
        if self.number == 1 and not self.others:
            return [1] * self.sides
        return drained(count_totals(self.groups))


D20, D100 = Dice(1, 20), Dice(1, 100)


def plain(number: int) -> Dice:
    """Return a number that stands where dice could."""
    return Dice(0, 1, number)


def count_totals(groups: Iterable[Group]) -> Work[list[int]]:
    """Return the ways to roll each total, lowest first, in time linear in the number of totals.

    The counts are the coefficients of P, the product of (1 - x^sides) / (1 - x) over the dice.
    Writing P' as P times the derivative of log P gives each from running sums of those before it.
    """
    numbers: dict[int, int] = {}
    for number, sides in groups:
        numbers[sides] = numbers.get(sides, 0) + number
    dice = sum(numbers.values())
    length = sum(number * (sides - 1) for sides, number in numbers.items()) + 1
    strides = [
        (sides, number * sides, [1] + [0] * (sides - 1)) for sides, number in numbers.items()
    ]
    counts, so_far = [1], 1
    for place in range(1, (length + 1) // 2):
        count = dice * so_far
        for sides, factor, sums in strides:
            count -= factor * sums[place % sides]
        count //= place
        for sides, _, sums in strides:
            sums[place % sides] += count
        so_far += count
        counts.append(count)
        if not place % _TOTALS_BETWEEN_PAUSES:
            yield None
    return counts + counts[: length // 2][::-1]
