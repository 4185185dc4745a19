"""The one place where dice, arithmetic and wounds are put into words."""

from ..dice.dice import Dice
from ..rules.amounts import Operation
from ..rules.wounds import Armour, Wound
from ..words import signed
from .result import Calculation

_SIGNS = {"plus": "+", "minus": "−", "times": "×", "divided by": "÷"}


def calculation_text(calculation: Calculation, unit: str, operation: Operation) -> str:
    unit = f" {unit}" if unit else ""
    kept = "" if operation.rounding else unit  # multiplying or dividing makes it something else
    start, result = signed(calculation.start) + unit, signed(calculation.result) + kept
    if calculation.operator == "at least":
        text = f"{start} counts as {result}"
    elif calculation.operator == "at most":
        text = f"{start} is capped at {result}"
    else:
        text = f"{start} {_SIGNS[calculation.operator]} {calculation.operand}{kept} = {result}"
    if calculation.rounded and operation.rounding:
        text += ", rounded" if operation.rounding.nearest else ", rounded down"
    return f"{text} ({operation.why})" if operation.why else text


def dice_arithmetic(dice: Dice, total: int) -> tuple[Calculation, ...]:
    """Return the multiplier and the bonus that belong to the dice."""
    arithmetic = []
    if dice.times != 1:
        arithmetic.append(Calculation(str(total), "times", str(dice.times), total * dice.times))
    if dice.bonus:
        start, bonus = str(total * dice.times), str(abs(dice.bonus))
        value = dice.value(total)
        arithmetic.append(Calculation(start, "plus" if dice.bonus > 0 else "minus", bonus, value))
    return tuple(arithmetic)


def armour_text(wound: Wound, armour: Armour) -> str:
    """Return what armour did to a wound; empty if nothing."""
    stops, reaching = armour.stops.get(wound.part, 0), wound.before * armour.percent // 100
    if not stops:
        return "" if reaching == wound.before else f"from {wound.before}, {armour.title}"
    least = ", but this much always passes" if wound.after > max(reaching - stops, 0) else ""
    return f"{reaching} − {stops} {armour.title}{least}"


def wound_text(wound: Wound, armour: str) -> str:
    return f"{wound.after} to the {wound.part}" + (f" ({armour})" if armour else "")
