"""What a fall, a throw and a charge need to know."""

from fractions import Fraction

from ...engine import (
    Choice,
    Length,
    Multiplier,
    Option,
    PartSet,
    Percent,
    Weight,
    Whole,
    capitalised,
)
from ..body import PARTS
from ..height import height_in
from .materials import MATERIALS

HEIGHT = height_in("ft", step=5, example="35")
THROWER_STR = Percent(
    "thrower_str", "Thrower's STR", "The thrower's strength.", required=True, example="90"
)
DISTANCE = Length(
    "distance",
    "Distance",
    "How far off the obstacle is. Beyond the thrower's reach, it is never met.",
    "ft",
    step=5,
    unset="full reach",
    main=True,
)
STEPS = Whole(
    "steps", "Running steps", "Fewer than 3 are no charge.", (0, 999), default=3, main=True
)
WEIGHT = Weight(
    "weight",
    "Weight",
    "Body, armour and load.",
    "lb",
    required=True,
    example="250",
    belongs="character",
)
MATERIAL = Multiplier(
    "material",
    "Material",
    "A name or a multiplier.",
    MATERIALS,
    default=Option("", Fraction(1)),
    short="Surface",
    keywords="onto ground wall water",
    main=True,
)
SURFACE = Whole(
    "surface",
    "Surface DP",
    "Damage points that the surface adds; negative if it is soft.",
    (-999, 999),
    "dp",
    default=0,
    main=True,
    instead_of=MATERIAL,
)
HITTING = Percent(
    "hitting",
    "Hitting",
    "The Hitting saving throw.",
    default=30,
    stand_in=True,
    belongs="character",
)
STA = Percent("sta", "STA", "Stamina; 30 is the game's average.", default=30, belongs="character")
FIRST_PART = Choice(
    "first_part",
    "Strikes first",
    "The part that strikes first.",
    {part: part for part in PARTS},
    unset="rolled",
    belongs="moment",
    worded=lambda part: capitalised(f"{part} first"),
)
IMPACT_ARMOUR = PartSet(
    "impact_armour",
    "Impact armour",
    "Armour built for crashes, which can stop a wound completely.",
    PARTS,
    default=(),
    belongs="character",
)
