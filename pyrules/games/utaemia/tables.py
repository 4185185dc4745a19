"""The fumble chart, the smaller charts that its rows lead to, and the ground under a fall."""

from ...engine import (
    Chart,
    Dice,
    Frozen,
    Rows,
    Table,
    check_coverage,
    cleaned,
    range_text,
    read_range,
)

ROW_LABELS = {
    "fall": "a plain fall",
    "drop_weapon": "a slipping weapon",
    "throw_weapon": "a flying weapon",
    "weapon_at_opponent": "a weapon at the opponent",
    "fall_on_weapon": "a fall on the weapon",
    "sudden_death": "a Sudden Death strike",
    "head_blow": "a blow to the head",
    "sprain": "a twisted joint",
    "damaged_joint": "a wrenched joint",
    "crippled": "a crippling fall",
}
PRINTED_ROWS = {
    "fall": range(1, 61),
    "drop_weapon": range(61, 76),
    "throw_weapon": range(76, 79),
    "weapon_at_opponent": range(79, 85),
    "fall_on_weapon": range(85, 87),
}


def _numbers(given: object) -> range:
    if isinstance(given, str) and cleaned("row", given, "a range") == "none":
        return range(0)
    return read_range("row", given, 100)


def _with_printed(rows: Rows) -> Chart:
    ours = {row: _numbers(text) for row, text in rows.items()}
    labelled = {ROW_LABELS[row]: numbers for row, numbers in ours.items()}
    check_coverage("fumble", labelled, max(map(max, PRINTED_ROWS.values())) + 1, 100)
    return Chart.checked(PRINTED_ROWS | ours, ROW_LABELS)


FUMBLE_CHART = Table(
    "fumble",
    "Fumble rows from 87",
    "Our copy of the chart has lost its numbers from 87 up, so the last five ranges are ours.",
    columns=("Row", "d100"),
    hint="The ranges must cover 87 to 100, each number once. Write none to leave a row out.",
    defaults={
        "sudden_death": "87",
        "head_blow": "88-91",
        "sprain": "92-96",
        "damaged_joint": "97-99",
        "crippled": "100",
    },
    labels=ROW_LABELS,
    tidy_row=lambda row, numbers: (str(row), range_text(_numbers(numbers))),
    build=_with_printed,
)


class Bearing(Frozen):
    top: int
    right: int
    ahead: int
    words: str


BEARINGS = {
    "north": Bearing(11, 0, 1, "straight ahead"),
    "north-east": Bearing(22, 1, 1, "ahead and to the right"),
    "east": Bearing(33, 1, 0, "to the right"),
    "south-east": Bearing(44, 1, -1, "behind and to the right"),
    "south": Bearing(55, 0, -1, "straight behind"),
    "south-west": Bearing(66, -1, -1, "behind and to the left"),
    "west": Bearing(77, -1, 0, "to the left"),
    "north-west": Bearing(88, -1, 1, "ahead and to the left"),
}
DIRECTION = Chart.up_to(
    {name: bearing.top for name, bearing in BEARINGS.items()} | {"up": 100},
    {name: f"{name}, {bearing.words}" for name, bearing in BEARINGS.items()}
    | {"up": "straight up"},
)
LIMB = Chart.up_to({"left foot": 25, "right foot": 50, "left leg": 75, "right leg": 100})
TIMES = {"x1": 1, "x2": 2, "x3": 3, "x4": 4, "x5": 5}
MULTIPLIER = Chart.up_to(
    {"x1": 40, "x2": 70, "x3": 85, "x4": 95, "x5": 100},
    {"x1": "normal damage", "x2": "double", "x3": "triple", "x4": "fourfold", "x5": "fivefold"},
)
PENALTY = Chart.up_to({"-10": 20, "-20": 40, "-30": 60, "-40": 80, "-50": 100})


class Ground(Frozen):
    """The dice that it adds or takes off for each 10 ft."""

    dice: Dice
    softens: bool = False


GROUNDS = {
    "soft earth": Ground(Dice(1, 4)),
    "hard earth": Ground(Dice(1, 6)),
    "flat rock": Ground(Dice(1, 8)),
    "uneven rock": Ground(Dice(1, 10)),
    "jagged rock": Ground(Dice(1, 12)),
    "shallow water": Ground(Dice(1, 2), softens=True),
    "deep water": Ground(Dice(1, 6), softens=True),
    "snow 1-2 ft": Ground(Dice(1, 6), softens=True),
    "snow 3-4 ft": Ground(Dice(2, 6), softens=True),
    "snow 5-6 ft": Ground(Dice(3, 6), softens=True),
    "snow 7-8 ft": Ground(Dice(4, 6), softens=True),
    "snow 9-10 ft": Ground(Dice(5, 6), softens=True),
}
