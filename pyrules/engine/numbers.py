"""Exact rounding and sharing, and numbers as a player reads them."""

from fractions import Fraction


def rounded(amount: int | Fraction, divisor: int = 1) -> int:
    """Round to the nearest, halves up. The built-in `round` takes halves to the even side."""
    return (2 * amount + divisor) // (2 * divisor)


def share(amount: int, places: int) -> list[int]:
    """Divide evenly, spare points to the first places. Empty shares are dropped."""
    each, spare = divmod(amount, places)
    return [each + 1] * spare + ([each] * (places - spare) if each else [])


def exact_decimal(number: Fraction) -> str | None:
    """Return all the digits of a number, or None if they never end."""
    places = number.denominator.bit_length()
    digits, rest = divmod(abs(number.numerator) * 10**places, number.denominator)
    if rest:
        return None
    whole, part = divmod(digits, 10**places)
    sign = "-" if number < 0 else ""
    return f"{sign}{whole}.{part:0{places}}".rstrip("0").rstrip(".")


def decimal(number: int | Fraction, places: int = 2) -> str:
    """Return a number for reading, rounded to `places`."""
    if number.denominator == 1:
        return str(number.numerator)
    scaled = rounded(number.numerator * 10**places, number.denominator)
    return exact_decimal(Fraction(scaled, 10**places)) or "0"
