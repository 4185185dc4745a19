"""What a fumble, a strain and a fall need to know."""

from functools import partial

from ...engine import Choice, Dice, DiceField, Flag, Inputs, Percent, Whole
from ..body import JOINTS
from ..height import height_in
from .tables import GROUNDS

NO_GROUND = "none"


def _can_fall(inputs: Inputs) -> bool:
    return not inputs[FOUR_LEGGED]


_chance = partial(Percent, default=50, stand_in=True, belongs="character")
_fumble_chance = partial(_chance, when=_can_fall)


def _avoidance(name: str, avoided: str) -> Percent:
    return _fumble_chance(name, name.capitalize(), f"The % chance to avoid {avoided}.")


FOUR_LEGGED = Flag(
    "four_legged",
    "Four-legged",
    "It stays up, and only loses the rest of its turn.",
    main=True,
    belongs="character",
)
WEAPON = DiceField(
    "weapon_damage",
    "Weapon damage",
    "Dice and numbers, such as 1D8+1D6+2.",
    default=Dice(1, 8),
    worded=str,
    stand_in=True,
    main=True,
    belongs="character",
    when=_can_fall,
)
STRAPPED = Flag(
    "strapped",
    "Strapped on",
    "The weapon is strapped on, or is part of the body.",
    main=True,
    belongs="character",
    when=_can_fall,
)
DEXTERITY = _avoidance("dexterity", "dropping the weapon: double the Dexterity score")
CONSCIOUSNESS = _avoidance("consciousness", "being knocked out")
STUN = _avoidance("stun", "being stunned")
PARALYSIS = _avoidance("paralysis", "being crippled")
STRENGTH = Percent(
    "strength",
    "Strength",
    "The Strength score, which is the % chance to save a joint.",
    default=25,
    belongs="character",
    when=_can_fall,
)
STRIKE_SELF = _fumble_chance(
    "strike_self",
    "Chance to hit",
    "The wielder's % chance to hit, for a weapon that comes down on them.",
)
DODGE = _fumble_chance(
    "dodge", "Opponent's dodge", "Their % chance to dodge a flying weapon.", belongs="scene"
)

INJURY = Choice(
    "injury",
    "Injury",
    "What is wrong with the joint.",
    {"sprain": "sprain", "damaged_joint": "damaged joint"},
    required=True,
    example="sprain",
    belongs="moment",
)
JOINT = Choice(
    "joint",
    "Joint",
    "Which joint it is. It changes only the words.",
    {joint: joint for joint in JOINTS.values()},
    unset="not named",
    belongs="moment",
)
PAIN = _chance("pain", "Pain avoidance", "The % chance to avoid faltering from pain.", main=True)

HEIGHT = height_in("ft", step=10, most=1000)
GROUND = Choice(
    "ground",
    "Ground",
    "What they land on. Earth and rock add dice; water and snow take dice off.",
    {name: name for name in GROUNDS} | {NO_GROUND: "no ground dice"},
    default="hard earth",
    main=True,
)
FALL_AVOIDANCE = _chance(
    "fall", "Fall avoidance", "The % chance to avoid 10 ft of a fall.", main=True
)
ARMOUR_TURNS = Whole(
    "armour_turns",
    "Armour's chance",
    "The % chance that worn armour turns a blow.",
    (0, 100),
    "%",
    worded="armour {}%".format,
    default=0,
    belongs="character",
)
