"""The one place where dice, arithmetic and wounds are put into words."""

from ..dice.dice import Dice
from ..rules.wounds import Armour, Wound
from ..words import signed
from .result import Calculation

_SIGNS = {"plus": "+", "minus": "−", "times": "×", "divided by": "÷"}


def calculation_text(calculation: Calculation, unit: str = "", why: str = "") -> str:
    start, result = signed(f"{calculation.start} {unit}".rstrip()), signed(calculation.result)
    if calculation.operator == "at least":
        text = f"{start} counts as {result}"
    elif calculation.operator == "at most":
        text = f"{start} is capped at {result}"
    else:
        text = f"{start} {_SIGNS[calculation.operator]} {calculation.operand} = {result}"
    text += ", rounded" if calculation.rounded else ""
    return f"{text} ({why})" if why else text


def dice_arithmetic(dice: Dice, total: int) -> tuple[Calculation, ...]:
    """The multiplier and the bonus that belong to the dice."""
    arithmetic = []
    if dice.times != 1:
        arithmetic.append(Calculation(str(total), "times", str(dice.times), total * dice.times))
    if dice.bonus:
        start, bonus = str(total * dice.times), str(abs(dice.bonus))
        value = dice.value(total)
        arithmetic.append(Calculation(start, "plus" if dice.bonus > 0 else "minus", bonus, value))
    return tuple(arithmetic)


def dice_text(total: int, arithmetic: tuple[Calculation, ...]) -> str:
    if not arithmetic:
        return str(total)
    operations = "".join(f" {_SIGNS[each.operator]} {each.operand}" for each in arithmetic)
    return f"{total}{operations} = {signed(arithmetic[-1].result)}"


def wound_text(wound: Wound, armour: Armour) -> str:
    takes, stops = f"{wound.part} takes {wound.after}", armour.stops.get(wound.part, 0)
    reaching = wound.before * armour.percent // 100
    if not stops:
        return takes if reaching == wound.before else f"{takes} of {wound.before} ({armour.title})"
    if wound.after > max(reaching - stops, 0):
        takes += ", the least that passes"
    return f"{takes} ({reaching} − {stops} {armour.title})"
