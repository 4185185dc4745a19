"""What a fumble, a strain and a fall need to know."""

from ...engine import Choice, Dice, DiceField, Flag, Inputs, Length, Percent, Whole
from .tables import GROUNDS

NO_GROUND = "none"


def _can_fall(inputs: Inputs) -> bool:
    return not inputs[FOUR_LEGGED]


def _avoidance(name: str, avoided: str, *, label: str = "", of_fumble: bool = True) -> Percent:
    return Percent(
        name,
        label or name.capitalize(),
        f"The % chance to avoid {avoided}.",
        default=50,
        stand_in=True,
        belongs="character",
        main=not of_fumble,
        when=lambda inputs: not of_fumble or _can_fall(inputs),
    )


FOUR_LEGGED = Flag(
    "four_legged",
    "Four-legged",
    "It stays up, and only loses the rest of its turn.",
    default=False,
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
    default=False,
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
STRIKE_SELF = Percent(
    "strike_self",
    "Chance to hit",
    "The wielder's % chance to hit, for a weapon that comes down on them.",
    default=50,
    stand_in=True,
    belongs="character",
    when=_can_fall,
)
DODGE = Percent(
    "dodge",
    "Opponent's dodge",
    "Their % chance to dodge a flying weapon.",
    default=50,
    stand_in=True,
    when=_can_fall,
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
PAIN = _avoidance("pain", "faltering from pain", label="Pain avoidance", of_fumble=False)

HEIGHT = Length(
    "height",
    "Height",
    "How far the fall is.",
    "ft",
    step=10,
    most=1000,
    required=True,
    example="30",
)
GROUND = Choice(
    "ground",
    "Ground",
    "What they land on. Earth and rock add dice; water and snow take dice off.",
    {name: name for name in GROUNDS} | {NO_GROUND: "no ground dice"},
    default="hard earth",
    main=True,
)
FALL_AVOIDANCE = _avoidance("fall", "10 ft of a fall", label="Fall avoidance", of_fumble=False)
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
