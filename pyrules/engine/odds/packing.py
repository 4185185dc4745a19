"""A distribution packed into one big integer, with a slot of `width` bits for each total.

A shift then adds to every total at once, and a product adds two independent totals. No count may
outgrow its slot.
"""

from collections.abc import Mapping


def width_for(most: int) -> int:
    """Whole bytes, so that the slots can be cut apart quickly."""
    return (most.bit_length() // 8 + 1) * 8


def packed(ways: Mapping[int, int], width: int) -> int:
    slots = [ways.get(total, 0).to_bytes(width // 8, "little") for total in range(max(ways) + 1)]
    return int.from_bytes(b"".join(slots), "little")


def unpacked(number: int, width: int) -> list[int]:
    """The slots, lowest first."""
    size, read = width // 8, int.from_bytes
    raw = number.to_bytes(-(-number.bit_length() // width) * size, "little")
    return [read(raw[at : at + size], "little") for at in range(0, len(raw), size)]
