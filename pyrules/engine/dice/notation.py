"""Dice as people write them."""

import re

from ..errors import InputError, quoted
from ..inputs.field import Field, Tables
from ..inputs.parsing import cleaned, read_whole
from .dice import Dice, plain

MOST_DICE, MOST_SIDES, MOST_BONUS, MOST_TIMES = 20, 100, 999, 100
_WANTED = "dice such as 2D6+3 or 1D8+1D6, or a plain number"


def read_dice(name: str, given: object, *, multiplied: bool = False) -> Dice:
    """Return a sum of dice and numbers. `multiplied` also allows the likes of 2D10x2+5."""
    if not isinstance(given, str) or not re.search(r"d|\d ?[+-]", cleaned(name, given, _WANTED)):
        try:
            return plain(read_whole(name, given, -MOST_BONUS, MOST_BONUS))
        except InputError:
            limits = f"from {-MOST_BONUS} to {MOST_BONUS}"
            raise InputError(name, f"{quoted(given)} is not {_WANTED} {limits}.") from None
    text = re.sub(r"^(\d+) ?- ?d", r"\1d", cleaned(name, given, _WANTED))  # 1-D8 is one die
    pieces = re.split(r" ?([+-]) ?", text if text[0] in "+-" else f"+{text}")
    groups: list[tuple[int, int]] = []
    bonus, times = 0, 1
    for sign, term in zip(pieces[1::2], pieces[2::2], strict=True):
        if term.isdecimal():
            bonus += int(sign + term)
            continue
        found = re.fullmatch(r"(\d+)? ?d ?(\d+|%)(?: ?[x*t] ?(\d+))?", term)
        if not found or (found[3] and not (multiplied and text.count("d") == 1)):
            raise InputError(name, f"{quoted(given)} is not {_WANTED}.")
        if sign == "-":
            raise InputError(name, "Dice can be added here, but not subtracted.")
        groups.append((int(found[1] or 1), 100 if found[2] == "%" else int(found[2])))
        times = int(found[3] or 1)
    return _within_limits(name, groups, bonus, times)


def _within_limits(name: str, groups: list[tuple[int, int]], bonus: int, times: int) -> Dice:
    numbers: dict[int, int] = {}
    for number, sides in groups:
        numbers[sides] = numbers.get(sides, 0) + number
        if not (number and 1 <= sides <= MOST_SIDES and sum(numbers.values()) <= MOST_DICE):
            raise InputError(name, f"Use 1 to {MOST_DICE} dice, of 1 to {MOST_SIDES} sides.")
    if abs(bonus) > MOST_BONUS:
        raise InputError(name, f"The bonus must be from {-MOST_BONUS} to {MOST_BONUS}.")
    if not 1 <= times <= MOST_TIMES:
        raise InputError(name, f"The multiplier must be from 1 to {MOST_TIMES}.")
    if not groups:
        return plain(bonus)
    first, *others = [(number, sides) for sides, number in numbers.items()]
    return Dice(*first, bonus, times, tuple(others))


class DiceField(Field[Dice]):
    """This input is a sum of dice and numbers, such as 1D8+1D6+2."""

    metavar = "DICE"

    def read(self, given: object, tables: Tables) -> Dice:
        return read_dice(self.name, given)
