"""A distribution packed into one big integer, with a slot of `width` bits for each total.

A shift then adds to every total at once, and a product adds two independent totals. No count may
outgrow its slot.
"""

from collections.abc import Mapping


def choose_width(most: int) -> int:
    """Return a width in whole bytes, so that the slots can be cut apart quickly."""
    return (most.bit_length() // 8 + 1) * 8


def pack(ways: Mapping[int, int], width: int, least: int = 0) -> int:
    """Return the ways as one integer, whose first slot is for the total `least`."""
    size = width // 8
    slots = [ways.get(total, 0).to_bytes(size, "little") for total in range(least, max(ways) + 1)]
    return int.from_bytes(b"".join(slots), "little")


def unpack(number: int, width: int) -> list[int]:
    """Return the slots, lowest first."""
    size, read = width // 8, int.from_bytes
    raw = number.to_bytes(-(-number.bit_length() // width) * size, "little")
    return [read(raw[at : at + size], "little") for at in range(0, len(raw), size)]


def add_independent(first: Mapping[int, int], second: Mapping[int, int]) -> dict[int, int]:
    """Return the ways for each sum of two independent totals, lowest first."""
    width = choose_width(sum(first.values()) * sum(second.values()))
    product = pack(first, width, min(first)) * pack(second, width, min(second))
    slots = enumerate(unpack(product, width), min(first) + min(second))
    return {total: ways for total, ways in slots if ways}
