"""What a fall needs to know."""

from ...engine import Choice, Flag, Inputs, Length, Whole
from ..table_feet import TABLE_FEET

BONUS_LIMITS = (-20, 99)
SLOW_FALL_LEVEL = 4


def slows_fall(inputs: Inputs) -> bool:
    return inputs[MONK_LEVEL] >= SLOW_FALL_LEVEL and inputs[REACTION] == "any"


def tries_entry(inputs: Inputs) -> bool:
    return inputs[LANDING] == "liquid" and not slows_fall(inputs) and inputs[REACTION] != "none"


HEIGHT = Length(
    "height",
    "Height",
    "How far the fall is.",
    "ft",
    step=10,
    suggestions=("10", "30", "60"),
    dimension=TABLE_FEET,
    required=True,
    example="30",
)
LANDING = Choice(
    "landing",
    "Landing",
    "What they come down on.",
    {"ground": "ground", "liquid": "liquid", "creature": "a creature"},
    default="ground",
    main=True,
)
BONUS = Whole(
    "bonus",
    "Athletics or Acrobatics",
    "The faller's bonus, for entering the liquid cleanly.",
    BONUS_LIMITS,
    "",
    default=0,
    main=True,
    belongs="character",
    when=tries_entry,
)
CREATURE_BONUS = Whole(
    "creature_bonus",
    "Dexterity save below",
    "The bonus of the creature that is landed on.",
    BONUS_LIMITS,
    "",
    default=0,
    main=True,
    when=lambda inputs: inputs[LANDING] == "creature",
)
MONK_LEVEL = Whole(
    "monk_level",
    "Monk level",
    "Slow Fall comes at level 4.",
    (0, 20),
    "",
    default=0,
    belongs="character",
)
REACTION = Choice(
    "reaction",
    "Reaction",
    "There is only one. It goes on Slow Fall for those who have it, or else on entering liquid.",
    {"any": "whichever applies", "entry": "entering liquid", "none": "none"},
    default="any",
    when=lambda inputs: inputs[LANDING] == "liquid" or inputs[MONK_LEVEL] >= SLOW_FALL_LEVEL,
)
DEFENCE = Choice(
    "defence",
    "Against bludgeoning",
    "A raging barbarian is resistant.",
    {
        "none": "no defence",
        "resistant": "resistant",
        "vulnerable": "vulnerable",
        "both": "resistant and vulnerable",
        "immune": "immune",
    },
    default="none",
    belongs="character",
)
CONCENTRATING = Flag(
    "concentrating",
    "Concentrating",
    "On a spell, so that damage calls for a save.",
    default=False,
    belongs="moment",
)
