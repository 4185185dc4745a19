"""What a fall needs to know."""

from ...engine import Choice, Flag, Inputs, Length, Whole
from ..table_feet import TABLE_FEET

BONUS_LIMITS = (-20, 99)
GRAB, ARREST = "grab an edge", "arrest a fall"
FEET_SOFTENED = {"soft": 20, "dive": 30}


def _reacts(inputs: Inputs) -> bool:
    return inputs[REACTION] != "none"


def grabs(inputs: Inputs) -> bool:
    return inputs[REACTION] == GRAB


HEIGHT = Length(
    "height",
    "Height",
    "How far the fall is.",
    "ft",
    step=5,
    suggestions=("10", "30", "60"),
    dimension=TABLE_FEET,
    required=True,
    example="30",
)
LANDING = Choice(
    "landing",
    "Landing",
    "What they come down on. A dive is into water or snow, on purpose.",
    {"ground": "ground", "soft": "water or snow", "dive": "a dive", "creature": "a creature"},
    default="ground",
    main=True,
)
DEPTH = Length(
    "depth",
    "Depth",
    "Of the water or snow. It cannot take more than its depth off the fall.",
    "ft",
    step=5,
    suggestions=("5", "10", "20"),
    dimension=TABLE_FEET,
    unset="deep enough",
    main=True,
    when=lambda inputs: inputs[LANDING] in FEET_SOFTENED,
)
CREATURE_BONUS = Whole(
    "creature_bonus",
    "Reflex save below",
    "The bonus of the creature that is landed on.",
    BONUS_LIMITS,
    "",
    default=0,
    main=True,
    when=lambda inputs: inputs[LANDING] == "creature",
)
CAT_FALL = Choice(
    "cat_fall",
    "Cat Fall",
    "For those with the feat, their rank in Acrobatics.",
    {rank: rank for rank in ("none", "trained", "expert", "master", "legendary")},
    default="none",
    belongs="character",
)
REACTION = Choice(
    "reaction",
    "Reaction",
    "Arrest a Fall needs a fly Speed.",
    {"none": "none", GRAB: "Grab an Edge", ARREST: "Arrest a Fall"},
    default="none",
)
BONUS = Whole(
    "bonus",
    "Acrobatics or Reflex",
    "The faller's bonus for the reaction.",
    BONUS_LIMITS,
    "",
    default=0,
    belongs="character",
    when=_reacts,
)
DC = Whole(
    "dc",
    "DC",
    "Of the reaction. For an edge, use the Climb DC: 15 is only our stand-in there.",
    (1, 99),
    "",
    default=15,
    when=_reacts,
)
EDGE = Length(
    "edge",
    "Distance to the edge",
    "How far down the handhold is.",
    "ft",
    step=5,
    suggestions=("0", "10", "20"),
    dimension=TABLE_FEET,
    default=0,
    when=grabs,
    at_most=HEIGHT,
)
HAND_FREE = Flag(
    "hand_free",
    "A hand free",
    "With both hands full, only a critical success catches the edge.",
    default=True,
    belongs="moment",
    when=grabs,
)
WEAKNESS = Whole(
    "weakness", "Weakness", "To bludgeoning.", suffix="", default=0, belongs="character"
)
RESISTANCE = Whole(
    "resistance", "Resistance", "To bludgeoning.", suffix="", default=0, belongs="character"
)
