"""What a fall needs to know."""

from ...engine import Choice, Flag, Inputs, Length, Whole, is_awake
from .. import d20

GRAB, ARREST = "grab an edge", "arrest a fall"
GOBLIN, CATFOLK, LESHY = "unbreakable goblin", "catfolk", "leaf leshy"
FEET_SOFTENED = {"soft": 20, "dive": 30}


# The form goes by what is planned, since a fall that knocked them out may yet be corrected.
def plans_reaction(inputs: Inputs) -> bool:
    return inputs[REACTION] != "none" and not inputs[GENTLE_LANDING]


def plans_grab(inputs: Inputs) -> bool:
    return inputs[REACTION] == GRAB and plans_reaction(inputs)


def reacts(inputs: Inputs) -> bool:
    return is_awake(inputs) and plans_reaction(inputs)


def grabs(inputs: Inputs) -> bool:
    return is_awake(inputs) and plans_grab(inputs)


def landing(inputs: Inputs) -> str:
    """Nobody dives while unconscious."""
    return "soft" if inputs[LANDING] == "dive" and not is_awake(inputs) else inputs[LANDING]


HEIGHT = d20.height(step=5)
LANDING = Choice(
    "landing",
    "Landing",
    "What they come down on. Soft is water or snow, and a dive is into those on purpose.",
    {"ground": "Ground", "soft": "Soft", "dive": "Dive", "creature": "Creature"},
    {"water": "soft", "snow": "soft"},
    default="ground",
    main=True,
)
DEPTH = Length(
    "depth",
    "Depth",
    "Of the water or snow. It cannot take more than its depth off the fall.",
    "ft",
    step=5,
    dimension=d20.TABLE_FEET,
    unset="deep enough",
    main=True,
    when=lambda inputs: inputs[LANDING] in FEET_SOFTENED,
)
CREATURE_BONUS = d20.creature_bonus("Reflex")
CAT_FALL = Choice(
    "cat_fall",
    "Cat Fall",
    "For those with the feat, their rank in Acrobatics.",
    {rank: rank for rank in ("none", "trained", "expert", "master", "legendary")},
    default="none",
    belongs="character",
    worded=lambda rank: "no Cat Fall" if rank == "none" else f"{rank} Cat Fall",
)
ANCESTRY = Choice(
    "ancestry",
    "Ancestry",
    "An unbreakable goblin halves the distance, a catfolk halves the damage, and a leaf leshy "
    "takes none.",
    {"none": "any other", GOBLIN: GOBLIN, CATFOLK: CATFOLK, LESHY: LESHY},
    default="none",
    belongs="character",
    keywords="heritage",
)
REACTION = Choice(
    "reaction",
    "Reaction",
    "Arrest a Fall needs a fly Speed.",
    {"none": "No reaction", GRAB: "Grab an Edge", ARREST: "Arrest a Fall"},
    default="none",
    belongs="moment",
    offers=(GRAB,),
    keywords="ledge flying wings",
)
GENTLE_LANDING = Flag(
    "gentle_landing",
    "Gentle Landing",
    f"The spell once called Feather Fall. The first {d20.FEET_FLOATED} ft do not count.",
    default=False,
    belongs="moment",
    offers=(True,),
)
EDGE = Length(
    "edge",
    "Distance to the edge",
    "How far down the handhold is.",
    "ft",
    step=5,
    dimension=d20.TABLE_FEET,
    default=0,
    main=True,
    short="Down",
    when=plans_grab,
    at_most=HEIGHT,
)
DC = Whole(
    "dc",
    "DC",
    "Of the reaction. For an edge, use the Climb DC: 15 is only our stand-in there.",
    (1, 99),
    default=15,
    main=True,
    momentary=lambda inputs: inputs[REACTION] == ARREST,
    when=plans_reaction,
)
BONUS = d20.bonus("Acrobatics or Reflex", "The faller's bonus for the reaction.", plans_reaction)
HAND_FREE = Flag(
    "hand_free",
    "A hand free",
    "With both hands full, only a critical success catches the edge.",
    default=True,
    belongs="moment",
    worded=lambda free: "A hand free" if free else "No hand free",
    when=plans_grab,
)
WEAKNESS = Whole(
    "weakness", "Weakness", "To bludgeoning.", (0, 999), default=0, belongs="character"
)
RESISTANCE = Whole(
    "resistance", "Resistance", "To bludgeoning.", (0, 999), default=0, belongs="character"
)
