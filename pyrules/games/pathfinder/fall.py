"""Falling."""

from fractions import Fraction

from ...engine import Amount, Fact, NamedRoll, Referee, Setup, hit_points, replace, take_damage
from ..table_feet import METRIC
from . import rulings
from .degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESS, Degrees
from .game import CreatureStruck, Dying, Hanging, Prone
from .inputs import (
    ARREST,
    BONUS,
    CAT_FALL,
    CREATURE_BONUS,
    DC,
    DEPTH,
    EDGE,
    FEET_SOFTENED,
    HAND_FREE,
    HEIGHT,
    LANDING,
    REACTION,
    RESISTANCE,
    WEAKNESS,
    grabs,
)

HARMLESS_FEET, MOST_FEET = 5, 1500
CREATURE_DC = 15
FEET_OFF_FOR_CAT_FALL = {"none": 0, "trained": 10, "expert": 25, "master": 50}
FEET_OFF_FOR_GRAB = {CRITICAL_SUCCESS: 30, SUCCESS: 20}
CREATURES_SHARE = {SUCCESS: Fraction(1, 4), FAILURE: Fraction(1, 2), CRITICAL_FAILURE: Fraction(1)}

FEET_COUNTED = Fact[int]("feet_counted", public=False)
BLOWS = Fact[tuple[int, int]]("blows", public=False)  # a botched grab's, and the fall's

ARREST_ROLL = NamedRoll(
    "reaction",
    "Arrest a Fall",
    {
        CRITICAL_SUCCESS: "Lands gently (critical)",
        SUCCESS: "Lands gently",
        FAILURE: "Falls on",
        CRITICAL_FAILURE: "Falls on (critical)",
    },
)
GRAB_ROLL = NamedRoll(
    "reaction",
    "Grab an Edge",
    {
        CRITICAL_SUCCESS: "Catches it cleanly",
        SUCCESS: "Catches it",
        FAILURE: "Misses it",
        CRITICAL_FAILURE: "Slams into it",
    },
)
HANDS_FULL_ROLL = replace(
    GRAB_ROLL, words={**GRAB_ROLL.words, SUCCESS: "Reaches it, but cannot hold"}
)
CREATURE_SAVE = NamedRoll(
    "creature_save",
    "Reflex save below",
    {
        CRITICAL_SUCCESS: "Gets clear",
        SUCCESS: "Takes a quarter",
        FAILURE: "Takes half",
        CRITICAL_FAILURE: "Takes it in full",
    },
)


def fall(referee: Referee, setup: Setup) -> None:
    referee.say("Fall", f"{setup[HEIGHT]} ft", METRIC)
    degree = _react(referee, setup)
    if setup[REACTION] == ARREST and degree in (SUCCESS, CRITICAL_SUCCESS):
        take_damage(referee, referee.total(0), hit_points(setup))
        return
    hanging = grabs(setup) and (
        degree == CRITICAL_SUCCESS or (degree == SUCCESS and setup[HAND_FREE])
    )
    botched = grabs(setup) and degree == CRITICAL_FAILURE
    grab_blow = _against_defences(setup, _botched_grab(referee, setup)) if botched else 0
    if hanging:
        referee.say("Stops at the edge", f"{setup[EDGE]} ft down", rulings.HANGING)
        referee.effect(Hanging())
        feet = referee.total(setup[EDGE], "ft").minus(FEET_OFF_FOR_GRAB[degree], "The grab")
    else:
        feet = _softened(setup, referee.total(setup[HEIGHT], "ft"))
    fall_blow = _against_defences(setup, _blow(referee, setup, feet, shortened=hanging))
    if (grab_blow or fall_blow) and not hanging and setup[CAT_FALL] != "legendary":
        referee.effect(Prone())
    _suffer(referee, setup, grab_blow, fall_blow, dying=2 if botched else 1)
    if fall_blow and not hanging and setup[LANDING] == "creature":
        referee.aside(_onto_creature, (setup, fall_blow))


def _react(referee: Referee, setup: Setup) -> str:
    """The degree of the reaction's check; empty if there is none."""
    if setup[REACTION] == "none":
        return ""
    check = Degrees(setup[DC], setup[BONUS])
    if not grabs(setup):
        return referee.grade(ARREST_ROLL, check)
    stand_in = [] if DC.name in setup.given else [rulings.EDGE_DC]
    return referee.grade(GRAB_ROLL if setup[HAND_FREE] else HANDS_FULL_ROLL, check, *stand_in)


def _botched_grab(referee: Referee, setup: Setup) -> Amount:
    twenties = referee.total(setup[EDGE], "ft").divided_by(20, "Twenties to the edge")
    return twenties.times(10, "Botched grab", rulings.BOTCHED_GRAB)


def _softened(setup: Setup, feet: Amount) -> Amount:
    if setup[LANDING] not in FEET_SOFTENED:
        return feet
    most, depth = FEET_SOFTENED[setup[LANDING]], setup.optional(DEPTH)
    label = "The dive" if setup[LANDING] == "dive" else "Soft landing"
    if depth is not None and depth < most:
        return feet.minus(depth, label, why="no more than its depth")
    return feet.minus(most, label)


def _blow(referee: Referee, setup: Setup, feet: Amount, *, shortened: bool) -> Amount:
    if setup[CAT_FALL] == "legendary":
        referee.say("Cat Fall", "legendary, so no fall does damage")
        referee.fact(FEET_COUNTED, 0)
        return referee.total(0)
    stacks = [rulings.REDUCTIONS_ADD] if shortened or feet.value < setup[HEIGHT] else []
    feet = feet.minus(FEET_OFF_FOR_CAT_FALL[setup[CAT_FALL]], "Cat Fall", *stacks)
    referee.fact(FEET_COUNTED, max(feet.value, 0))
    if feet.value <= HARMLESS_FEET:
        referee.say("Damage", f"none from {HARMLESS_FEET} ft or less", rulings.WHAT_IS_LEFT)
        return referee.total(0)
    return feet.at_most(MOST_FEET, "Longest fall", rulings.WHAT_IS_LEFT).divided_by(2, "Damage")


def _against_defences(setup: Setup, blow: Amount) -> int:
    if not blow.value:
        return 0
    blow = blow.plus(setup[WEAKNESS], "Weakness").minus(setup[RESISTANCE], "Resistance")
    return blow.at_least(0, "Resistance").value


def _suffer(referee: Referee, setup: Setup, grab_blow: int, fall_blow: int, dying: int) -> None:
    health, heaviest = hit_points(setup), max(grab_blow, fall_blow)
    damage = referee.total(grab_blow + fall_blow)
    if grab_blow:
        damage = referee.total(grab_blow).plus(fall_blow, "Both blows")
    referee.fact(BLOWS, (grab_blow, fall_blow))
    killed = bool(health and health.maximum and heaviest >= 2 * health.maximum)
    still_up = take_damage(referee, damage, health, killed=killed, down=Dying(value=dying))
    if killed:
        text = f"one blow of {heaviest} is at least twice the hit point maximum"
        referee.say("Massive damage", text, rulings.MASSIVE_DAMAGE)
    elif not still_up and dying > 1:
        referee.say("Dying", f"{dying}, after a botched grab", rulings.BOTCHED_GRAB)


def _onto_creature(referee: Referee, landing: tuple[Setup, int]) -> None:
    setup, blow = landing
    degree = referee.grade(CREATURE_SAVE, Degrees(CREATURE_DC, setup[CREATURE_BONUS]))
    if degree in CREATURES_SHARE:
        share = referee.total(blow).times(CREATURES_SHARE[degree], "The creature takes")
        if share.value:
            referee.effect(CreatureStruck(amount=share.value))
