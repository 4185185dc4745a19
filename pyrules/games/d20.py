"""What 5e and Pathfinder have in common."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from ..engine import (
    ALREADY_DEAD,
    HP,
    MAX_HP,
    MONSTER,
    RULE,
    RULING,
    TEMP_HP,
    Amount,
    Background,
    Effect,
    EffectKind,
    Flag,
    Inputs,
    Length,
    Note,
    Whole,
    has_hit_points,
    is_awake,
    lengths_with_foot,
    signed,
)

TABLE_FEET = lengths_with_foot(Fraction(3, 10))
BONUS_LIMITS = (-20, 99)
CREATURE_DC = 15
FEET_FLOATED = 600  # before a spell of slow falling runs out

METRIC = Background(
    Note(
        RULING,
        "Metric lengths",
        "As in the game's translations, 0.3 m is a foot, so 9 m is 30 ft. "
        "Part of a foot is dropped.",
    )
)
ROUNDING = Note(RULE, "Rounding", "Every division rounds down.")


class Prone(Effect):
    kind = EffectKind("prone", "Prone", "fight", "fallen", ending="Stands up")


class CreatureStruck(Effect):
    kind = EffectKind("creature_struck", "Hits the one below", "moment", "hit")
    amount: int


length_in_feet = partial(Length, unit="ft", step=5, dimension=TABLE_FEET)

FEET_OFF = length_in_feet(
    "feet_off",
    "Feet off the fall",
    "A length that does not count as fallen: for boots, a wall at hand, or a flyer's speed.",
    default=0,
    belongs="moment",
    worded="{} ft off".format,
    keywords="fly flying wings",
)
HIT_POINTS = (HP, MAX_HP, TEMP_HP)
RARER_FIELDS = (MONSTER, FEET_OFF, ALREADY_DEAD)


def is_player_character(inputs: Inputs) -> bool:
    """Return whether the faller has known hit points, and can survive at 0."""
    return has_hit_points(inputs) and not inputs[MONSTER]


def is_between_life_and_death(inputs: Inputs) -> bool:
    return is_player_character(inputs) and not is_awake(inputs)


def floats_down(inputs: Inputs, height: Length, spell: Flag) -> bool:
    """Return whether a spell of slow falling lasts all the way down."""
    return inputs[spell] and inputs[height] <= FEET_FLOATED


def creature_bonus(save: str) -> Whole:
    return Whole(
        "creature_bonus",
        f"{save} save below",
        "The bonus of the creature that is landed on.",
        BONUS_LIMITS,
        default=0,
        main=True,
        short="Its save",
        when=lambda inputs: inputs.given.get("landing") == "creature",
    )


def bonus(name: str, label: str, help_line: str, when: Callable[[Inputs], bool]) -> Whole:
    noun = name.replace("_", " ")
    return Whole(
        name,
        label,
        help_line,
        BONUS_LIMITS,
        default=0,
        main=True,
        short="Bonus",
        belongs="character",
        worded=lambda number: f"{noun} {signed(f'{number:+}')}",
        when=when,
    )


def floated(feet: Amount, spell: str, *notes: Note) -> Amount:
    """Return what is left to fall when the spell has run out."""
    why = f"it covers up to {FEET_FLOATED} ft"
    return feet.minus(min(feet.value, FEET_FLOATED), spell, *notes, why=why)
