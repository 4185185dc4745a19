"""What there is to land on: the game's multipliers, ours for what it lacks, and the table's own."""

from collections.abc import Mapping
from fractions import Fraction

from ...engine import (
    STAND_IN,
    InputError,
    Note,
    Option,
    Rows,
    Table,
    cleaned,
    factor_text,
    find_name,
    looks_like_factor,
    matching_key,
    read_factor,
)

LONGEST_NAME = 40
HOUSE_GROUP = "House"

# By group, in hundredths.
_PRINTED = {
    "Soft": {"air cushion": 50, "ball pit": 50, "cardboard boxes": 40, "rubber tyres": 150},
    "Ground": {"pebble beach": 225, "shell beach": 200, "rocky beach": 250, "rubbish tip": 120},
    "Roads, floors and walls": {
        "asphalt": 285, "cement": 140, "cobbles": 200, "concrete road": 425, "stone road": 410,
        "railings": 200,
    },
    "Rocks": {
        "bedrock": 480, "rubble": 400, "large craggy rocks": 450, "small craggy rocks": 350,
        "large round rocks": 400, "small round rocks": 300, "large varied rocks": 400,
        "small varied rocks": 300,
    },
    "Roofs": {
        "aluminium roof": 150, "clay tile roof": 180, "hardened roof": 300, "lead tile roof": 240,
        "slate roof": 200, "steel roof": 480, "thatch roof": 100, "timber roof": 440,
    },
    "Doors": {
        "aluminium door": 185, "glass door": 150, "door with glass window": 187, "iron door": 290,
        "iron-bound oak door": 280,
    },
    "Furniture and goods": {
        "comfy chair": 85, "light chair": 125, "medium chair": 150, "heavy chair": 200,
        "iron chair": 300, "pile of dishes": 110, "barrels": 250, "plastic crates": 125,
        "wooden crates": 175, "wood and metal crates": 215, "balsa wood": 30, "light plank": 175,
        "medium plank": 200, "heavy plank": 250,
    },
}  # fmt: skip
_STAND_INS = {
    "Soft": {"mattress": 30, "hay": 40, "snow": 60, "water": 60},
    "Ground": {"mud": 80, "grass": 100, "sand": 100, "earth": 120},
    "Roads, floors and walls": {
        "wooden floor": 200, "wooden wall": 200, "stone floor": 410, "stone wall": 410,
    },
}  # fmt: skip
_COMMON = (
    *("water", "hay", "grass", "earth"),
    *("cobbles", "wooden floor", "stone floor", "stone wall"),
)
PRINTED_NAMES = tuple(name for group in _PRINTED.values() for name in group)

COMMON_SURFACES = Note(
    STAND_IN,
    "Common surfaces",
    "The part of the game's list that we have lacks water, earth, walls and the like. Those "
    "multipliers are ours, scaled to the list. A house material of the same name replaces one.",
)


def _tidy_material(given_name: object, times: object) -> tuple[str, str]:
    name = cleaned("material", given_name, "a name")
    if looks_like_factor(name) or len(name) > LONGEST_NAME:
        raise InputError("material", f"Give it a name of up to {LONGEST_NAME} letters.")
    if set(name) & set(";:=") or not name.isprintable():
        raise InputError("material", "A name cannot hold ; : = or hidden characters.")
    if find_name("material", name, PRINTED_NAMES, "a name"):
        raise InputError("material", "The game prints that one. Give yours another name.")
    return name, factor_text(read_factor("material", times))


def _with_ours(rows: Rows) -> Mapping[str, Option]:
    replaced = set(map(matching_key, rows))
    if len(replaced) < len(rows):
        raise InputError("material", "Two names differ only in their spaces or hyphens.")
    options = [
        Option(name, read_factor(name, rows[name]), HOUSE_GROUP, True, name in _COMMON)
        for name in rows
    ]
    for group, printed in _PRINTED.items():
        options += [
            Option(name, Fraction(hundredths, 100), group, name not in printed, name in _COMMON)
            for name, hundredths in sorted((printed | _STAND_INS.get(group, {})).items())
            if not (replaced and matching_key(name) in replaced)
        ]
    return {option.name: option for option in options}


MATERIALS = Table(
    "materials",
    "Further materials",
    f"Only {len(PRINTED_NAMES)} of the game's materials were available. Your table can add more.",
    columns=("Material", "Multiplier"),
    hint="Such as deep snow, 0.4.",
    tidy_row=_tidy_material,
    build=_with_ours,
)
