"""What a fall needs to know."""

from ...engine import Choice, Flag, Inputs, Whole, is_awake
from .. import d20
from ..height import height_in
from ..spikes import has_spikes

GRAB, ARREST = "grab an edge", "arrest a fall"
GOBLIN, CATFOLK, LESHY = "unbreakable goblin", "catfolk", "leaf leshy"
FEET_SOFTENED = {"soft": 20, "dive": 30}


def reacts(inputs: Inputs) -> bool:
    return is_awake(inputs) and inputs[REACTION] != "none" and not inputs[GENTLE_LANDING]


def grabs(inputs: Inputs) -> bool:
    return reacts(inputs) and inputs[REACTION] == GRAB


def landing(inputs: Inputs) -> str:
    """Nobody dives while unconscious."""
    return "soft" if inputs[LANDING] == "dive" and not is_awake(inputs) else inputs[LANDING]


HEIGHT = height_in("ft", step=5, dimension=d20.TABLE_FEET)
LANDING = Choice(
    "landing",
    "Landing",
    "What they come down on. Soft is water or snow, and a dive is into those on purpose.",
    {"ground": "Ground", "soft": "Soft", "dive": "Dive", "creature": "Creature"},
    {"water": "soft", "snow": "soft"},
    default="ground",
    main=True,
)
DEPTH = d20.length_in_feet(
    "depth",
    "Depth",
    "Of the water or snow. It cannot take more than its depth off the fall.",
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
    belongs="moment",
    offers=(True,),
)
EDGE = d20.length_in_feet(
    "edge",
    "Distance to the edge",
    "How far down the handhold is.",
    default=0,
    main=True,
    short="Edge at",
    when=grabs,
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
    when=reacts,
)
BONUS = d20.bonus("bonus", "Acrobatics or Reflex", "The faller's bonus for the reaction.", reacts)
HAND_FREE = Flag(
    "hand_free",
    "A hand free",
    "With both hands full, only a critical success catches the edge.",
    default=True,
    belongs="moment",
    worded=lambda free: "A hand free" if free else "No hand free",
    when=lambda inputs: inputs[REACTION] == GRAB,
)
WEAKNESS = Whole(
    "weakness", "Weakness", "To bludgeoning.", (0, 999), default=0, belongs="character"
)
RESISTANCE = Whole(
    "resistance", "Resistance", "To bludgeoning.", (0, 999), default=0, belongs="character"
)
SPIKE_RESISTANCE = Whole(
    "spike_resistance",
    "Piercing resistance",
    "It comes off the damage of spikes.",
    (0, 999),
    default=0,
    belongs="character",
    when=has_spikes,
)
