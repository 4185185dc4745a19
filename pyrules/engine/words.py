"""Small pieces of English."""

from collections.abc import Sequence

_NUMBER_WORDS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen", "twenty"),
)


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, such as "1 round" or "3 rounds"."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def spelled(number: int, noun: str) -> str:
    """Return a count in words, such as "twelve wounds", to stand next to another number."""
    word = _NUMBER_WORDS[number] if 0 <= number < len(_NUMBER_WORDS) else f"{number:,}"
    return f"{word} {noun}" if number == 1 else f"{word} {noun}s"


def listed(items: Sequence[str]) -> str:
    """Return the items as a list in a sentence, such as "a, b and c"."""
    return f"{', '.join(items[:-1])} and {items[-1]}" if items[1:] else "".join(items)


def capitalised(text: str) -> str:
    """Return the text with a capital first letter, and the rest unchanged."""
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    return text[:1].lower() + text[1:]


def sentences(*texts: str) -> str:
    """Join the texts that are not empty, each with its capital and its full stop."""
    return " ".join(f"{capitalised(text)}." for text in texts if text)


def signed(number: int | str) -> str:
    """Return a number with a true minus sign."""
    return str(number).replace("-", "−")
