"""Damage by height, and the thresholds for a critical landing."""

from collections.abc import Sequence

from ...engine import (
    MOST_ROWS,
    Dice,
    Frozen,
    NamedRoll,
    Rows,
    Table,
    check_coverage,
    plain,
    range_text,
    read_dice,
    read_range,
    read_whole,
)

HIGHEST = 100_000
_FIRST_BAND_TOO_HIGH = 201  # its multiplier would be past the limit for a house row

PRINTED = {
    range(1, 3): plain(1),
    range(3, 5): plain(2),
    range(5, 7): plain(4),
    range(7, 9): Dice(1, 10, bonus=4),
    range(9, 11): Dice(2, 10),
    range(11, 16): Dice(2, 10, bonus=6),
    range(16, 21): Dice(2, 10, times=2),
    range(21, 26): Dice(2, 10, bonus=5, times=2),
    range(26, 31): Dice(2, 10, times=3),
}


class Row(Frozen):
    metres: range
    dice: Dice
    roll: NamedRoll


def _dice_text(dice: Dice) -> str:
    return str(dice).replace("×", "x")


def _tidy_height(metres: object, damage: object) -> tuple[str, str]:
    dice = read_dice("damage", damage, multiplied=True)
    return range_text(read_range("metres", metres, HIGHEST)), _dice_text(dice)


def _with_printed(rows: Rows) -> Sequence[Row]:
    added = {read_range("metres", row, HIGHEST): dice for row, dice in rows.items()}
    check_coverage("metres", dict(zip(rows, added, strict=True)), max(map(max, PRINTED)) + 1, None)
    every = PRINTED | {span: read_dice("damage", added[span], multiplied=True) for span in added}
    return [
        Row(metres, dice, NamedRoll("damage", f"Damage for {range_text(metres)} m", short="Damage"))
        for metres, dice in every.items()
    ]


HIGH_FALLS = Table(
    "high_falls",
    "Falls above 30 m",
    "The rows above 30 m are in a rulebook that we do not have, so any here are house rows.",
    columns=("Metres", "Damage"),
    hint="Rows run on from 31 without a gap. Write them like 31-35 and 2D10x2+5.",
    tidy_row=_tidy_height,
    build=_with_printed,
)


def top_of(rows: Sequence[Row]) -> int:
    return max(row.metres[-1] for row in rows)


def continued(rows: Sequence[Row], metres: int) -> dict[str, str]:
    """Return rows that carry the pattern on to `metres`; none if a table cannot hold so many."""
    start = top_of(rows) + 1
    further: dict[str, str] = {}
    while start <= metres:
        band = (start - 1) // 5  # 21-25 m is band 4, and is 2D10x2+5
        if len(further) + len(rows) - len(PRINTED) >= MOST_ROWS or band >= _FIRST_BAND_TOO_HIGH:
            return {}
        dice = Dice(2, 10, bonus=0 if band % 2 else 5, times=(band + 1) // 2)
        span = range(start, band * 5 + 6)
        further[range_text(span)], start = _dice_text(dice), span.stop
    return further


class Crits(Frozen):
    ultra: int
    crit: int


CRITS = Table(
    "crits",
    "Crit thresholds",
    "The text names crits and ultra crits but not the rolls that give them, so these are ours.",
    columns=("Threshold", "Value"),
    hint="Whole numbers from 0 to 100.",
    defaults={"ultra": "1", "crit": "10"},
    labels={"ultra": "Ultra crit: roll up to", "crit": "Crit: % of the skill"},
    tidy_row=lambda row, value: (str(row), str(read_whole("crits", value, 0, 100, "%"))),
    build=lambda rows: Crits(int(rows["ultra"]), int(rows["crit"])),
)
