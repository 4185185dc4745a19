"""What a fall needs to know."""

from ...engine import Choice, Flag, Inputs, Whole, is_awake
from .. import d20

SLOW_FALL_LEVEL = 4


def rages(inputs: Inputs) -> bool:
    return is_awake(inputs) and inputs[RAGING]


def concentrates(inputs: Inputs) -> bool:
    return is_awake(inputs) and inputs[CONCENTRATING] and not inputs[RAGING]


# The form goes by what is planned, since a fall that knocked them out may yet be corrected.
def plans_slow_fall(inputs: Inputs) -> bool:
    return inputs[MONK_LEVEL] >= SLOW_FALL_LEVEL and inputs[REACTION] == "any"


def plans_entry(inputs: Inputs) -> bool:
    is_free = inputs[REACTION] != "none" and not plans_slow_fall(inputs)
    return inputs[LANDING] == "liquid" and is_free


def slows_fall(inputs: Inputs) -> bool:
    return is_awake(inputs) and plans_slow_fall(inputs)


def tries_entry(inputs: Inputs) -> bool:
    return is_awake(inputs) and plans_entry(inputs)


HEIGHT = d20.height(step=10)
LANDING = Choice(
    "landing",
    "Landing",
    "What they come down on.",
    {"ground": "Ground", "liquid": "Liquid", "creature": "A creature"},
    {"water": "liquid"},
    default="ground",
    main=True,
)
BONUS = d20.bonus(
    "Athletics or Acrobatics", "The faller's bonus, for entering the liquid cleanly.", plans_entry
)
CREATURE_BONUS = d20.creature_bonus("Dexterity")
FEATHER_FALL = Flag(
    "feather_fall",
    "Feather Fall",
    f"The first {d20.FEET_FLOATED} ft do not count.",
    default=False,
    belongs="moment",
    offers=(True,),
    keywords="spell",
)
RAGING = Flag(
    "raging",
    "Raging",
    "A rage gives resistance, and advantage on entering liquid. It allows no concentration.",
    default=False,
    belongs="moment",
    offers=(True,),
    keywords="barbarian",
)
MONK_LEVEL = Whole(
    "monk_level",
    "Monk level",
    "Slow Fall comes at level 4.",
    (0, 20),
    default=0,
    belongs="character",
    worded="Monk {}".format,
)
REACTION = Choice(
    "reaction",
    "Reaction",
    "There is only one. It goes on Slow Fall for those who have it, or else on entering liquid.",
    {"any": "Whichever applies", "entry": "Entry, not Slow Fall", "none": "No reaction"},
    default="any",
    belongs="moment",
    when=lambda inputs: inputs[LANDING] == "liquid" or inputs[MONK_LEVEL] >= SLOW_FALL_LEVEL,
)
ENTRY_WITH = Choice(
    "entry_with",
    "Enters the liquid with",
    "Two d20s, keeping the higher or the lower. With both, from any source, it is one die.",
    {"neither": "One die", "advantage": "Advantage", "disadvantage": "Disadvantage"},
    default="neither",
    belongs="moment",
    when=plans_entry,
)
DEFENCE = Choice(
    "defence",
    "Bludgeoning damage",
    "A lasting resistance, vulnerability or immunity. A rage has its own switch.",
    {
        "none": "taken as usual",
        "resistant": "resistant",
        "vulnerable": "vulnerable",
        "both": "resistant and vulnerable",
        "immune": "immune",
    },
    default="none",
    belongs="character",
    keywords="defence",
)
CONCENTRATING = Flag(
    "concentrating",
    "Concentrating",
    "On a spell, so that damage calls for a save.",
    default=False,
    belongs="moment",
)
