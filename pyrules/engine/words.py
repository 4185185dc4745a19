"""Small pieces of English."""

from collections.abc import Sequence

_NUMBER_WORDS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen", "twenty"),
)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def spelled(number: int, noun: str) -> str:
    """Such as "twelve wounds", for a count that stands next to another number."""
    word = _NUMBER_WORDS[number] if 0 <= number < len(_NUMBER_WORDS) else f"{number:,}"
    return f"{word} {noun}" if number == 1 else f"{word} {noun}s"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if items[1:] else "".join(items)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    return text[:1].lower() + text[1:]


def sentences(*texts: str) -> str:
    """Each text that is not empty, with its capital and its full stop."""
    return " ".join(f"{capitalised(text)}." for text in texts if text)


def signed(number: int | str) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")
