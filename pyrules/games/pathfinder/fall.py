"""Falling."""

from fractions import Fraction

from ...engine import (
    ALREADY_DEAD,
    Amount,
    Fact,
    HitPoints,
    NamedRoll,
    Referee,
    Setup,
    hit_points,
    is_awake,
    replace,
    take_damage,
)
from ..d20 import CREATURE_DC, FEET_FLOATED, FEET_OFF, METRIC, CreatureStruck, Prone, floated
from . import rulings
from .degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESS, Degrees
from .game import Dying, DyingFurther, Hanging, LetsGo
from .inputs import (
    ANCESTRY,
    BONUS,
    CAT_FALL,
    CATFOLK,
    CREATURE_BONUS,
    DC,
    DEPTH,
    EDGE,
    FEET_SOFTENED,
    GENTLE_LANDING,
    GOBLIN,
    HAND_FREE,
    HEIGHT,
    LANDING,
    LESHY,
    REACTION,
    RESISTANCE,
    WEAKNESS,
    grabs,
    landing,
    reacts,
)

HARMLESS_FEET, MOST_FEET = 5, 1500
FEET_OFF_FOR_CAT_FALL = {"trained": 10, "expert": 25, "master": 50}
FEET_OFF_FOR_GRAB = {CRITICAL_SUCCESS: 30, SUCCESS: 20}
CREATURES_SHARE = {SUCCESS: Fraction(1, 4), FAILURE: Fraction(1, 2), CRITICAL_FAILURE: Fraction(1)}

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
    if degree in (SUCCESS, CRITICAL_SUCCESS) and not grabs(setup):
        take_damage(referee, referee.total(0), hit_points(setup))
    elif degree == CRITICAL_SUCCESS or (degree == SUCCESS and setup[HAND_FREE]):
        _catch_the_edge(referee, setup, degree)
    else:
        _land(referee, setup, botched=degree == CRITICAL_FAILURE and grabs(setup))


def _react(referee: Referee, setup: Setup) -> str:
    """The degree of the reaction's check; empty if there is none."""
    if not reacts(setup):
        if not is_awake(setup):
            referee.say("Not conscious", "so there is no reaction, and no dive")
        elif setup[REACTION] != "none":
            referee.say("Reaction", "none is tried", rulings.NO_NEED_TO_REACT)
        return ""
    check = Degrees(setup[DC], setup[BONUS])
    if not grabs(setup):
        return referee.grade(ARREST_ROLL, check, DC, BONUS)
    stand_in = [] if DC.name in setup.given else [rulings.EDGE_DC]
    return referee.grade(
        GRAB_ROLL if setup[HAND_FREE] else HANDS_FULL_ROLL, check, DC, BONUS, *stand_in
    )


def _catch_the_edge(referee: Referee, setup: Setup, degree: str) -> None:
    referee.say("Stops at the edge", f"{setup[EDGE]} ft down", rulings.HANGING)
    feet = referee.total(setup[EDGE], "ft")
    blow = _blow(referee, setup, feet, {"The grab": FEET_OFF_FOR_GRAB[degree]})
    if _suffer(referee, setup, 0, blow):
        referee.effect(Hanging())
    else:
        feet_left = setup[HEIGHT] - setup[EDGE]
        referee.say("Lets go", f"with {feet_left} ft still to fall", rulings.LETTING_GO)
        referee.effect(LetsGo(feet=feet_left))


def _land(referee: Referee, setup: Setup, *, botched: bool) -> None:
    grab_blow = _botched_grab(referee, setup) if botched else 0
    feet = referee.total(setup[HEIGHT], "ft")
    if setup[GENTLE_LANDING]:
        feet = floated(feet, GENTLE_LANDING.label)
    fall_blow = _blow(referee, setup, feet, _softening(setup))
    still_up = _suffer(referee, setup, grab_blow, fall_blow)
    keeps_feet = still_up and (setup[CAT_FALL] == "legendary" or setup[ANCESTRY] == CATFOLK)
    if (grab_blow or fall_blow) and not keeps_feet and not setup[ALREADY_DEAD]:
        referee.effect(Prone())
    if fall_blow and setup[LANDING] == "creature":
        referee.aside(_onto_creature, setup, fall_blow)


def _botched_grab(referee: Referee, setup: Setup) -> int:
    twenties = referee.total(setup[EDGE], "ft").divided_by(20, "Twenties to the edge")
    return _against_defences(setup, twenties.times(10, "Botched grab", rulings.BOTCHED_GRAB))


def _softening(setup: Setup) -> dict[str, int]:
    if landing(setup) not in FEET_SOFTENED:
        return {}
    most, depth = FEET_SOFTENED[landing(setup)], setup.optional(DEPTH)
    label = "The dive" if landing(setup) == "dive" else "Soft landing"
    if depth is not None and depth < most:
        return {f"{label}, up to its depth": depth}
    return {label: most}


def _own_shortening(setup: Setup) -> dict[str, int]:
    cat_fall = FEET_OFF_FOR_CAT_FALL.get(setup[CAT_FALL], 0)
    return {FEET_OFF.label: setup[FEET_OFF], "Cat Fall": cat_fall}


def heights(setup: Setup) -> range:
    """Each at which the blow can grow."""
    start = sum((_softening(setup) | _own_shortening(setup)).values())
    start += FEET_FLOATED if setup[GENTLE_LANDING] else 0
    halved = 2 if setup[ANCESTRY] == GOBLIN else 1
    return range(start, start + MOST_FEET * halved + 1, 2 * halved)


def _blow(referee: Referee, setup: Setup, feet: Amount, feet_off: dict[str, int]) -> int:
    """The fall's own blow. `feet_off` has what the landing or the grab takes off, by label."""
    if setup[CAT_FALL] == "legendary" or setup[ANCESTRY] == LESHY:
        label = "Leaf leshy" if setup[ANCESTRY] == LESHY else "Legendary Cat Fall"
        referee.say(label, "no fall does damage")
        return 0
    feet = _shortened(setup, feet, feet_off)
    if feet.value <= HARMLESS_FEET:
        referee.say("Damage", f"none from {HARMLESS_FEET} ft or less", rulings.WHAT_IS_LEFT)
        return 0
    blow = feet.at_most(MOST_FEET, "Longest fall", rulings.WHAT_IS_LEFT).divided_by(2, "Damage")
    if setup[ANCESTRY] == CATFOLK:
        blow = blow.divided_by(2, "Catfolk")
    return _against_defences(setup, blow)


def _shortened(setup: Setup, feet: Amount, feet_off: dict[str, int]) -> Amount:
    stacked = [rulings.REDUCTIONS_ADD] if setup[GENTLE_LANDING] else []
    for label, length in (feet_off | _own_shortening(setup)).items():
        if length and feet.value > 0:
            feet, stacked = feet.minus(length, label, *stacked), [rulings.REDUCTIONS_ADD]
    if setup[ANCESTRY] == GOBLIN and feet.value > 0:
        return feet.divided_by(2, "Unbreakable goblin", *stacked)
    return feet


def _against_defences(setup: Setup, blow: Amount) -> int:
    if not blow.value:
        return 0
    blow = blow.plus(setup[WEAKNESS], "Weakness").minus(setup[RESISTANCE], "Resistance")
    return blow.at_least(0, "Resistance").value


def _suffer(referee: Referee, setup: Setup, grab_blow: int, fall_blow: int) -> bool:
    """Whether they are still up afterwards."""
    health, heaviest = hit_points(setup), max(grab_blow, fall_blow)
    damage = referee.total(fall_blow)
    if grab_blow:
        damage = referee.total(grab_blow).plus(fall_blow, "Both blows")
    referee.report(BLOWS, (grab_blow, fall_blow))
    if health is None:
        take_damage(referee, damage, None)
        return True
    killed = bool(health.maximum and heaviest >= 2 * health.maximum)
    dying = _dying(health, grab_blow, fall_blow)
    take_damage(referee, damage, health, deadly=heaviest if killed else None, down=dying)
    if killed:
        text = f"one blow of {heaviest} is at least twice the hit point maximum"
        referee.say("Massive damage", text, rulings.MASSIVE_DAMAGE)
    elif dying.dying and not health.dies_at_0:
        _explain_dying(referee, dying, botched=grab_blow > 0)
    return not (killed or damage.reaches(health.buffer))


def _dying(health: HitPoints, grab_blow: int, fall_blow: int) -> Dying:
    """How much the blows raise the dying value, if they leave the faller at 0."""
    if not health.now:
        return DyingFurther(dying=1 if fall_blow else 0)
    if grab_blow >= health.buffer:
        return Dying(dying=3 if fall_blow else 2)
    return Dying(dying=1 if grab_blow + fall_blow >= health.buffer else 0)


def _explain_dying(referee: Referee, dying: Dying, *, botched: bool) -> None:
    if isinstance(dying, DyingFurther):
        referee.say("Dying", "rises by 1, and dying 4 is death")
        return
    text = f"{dying.dying}, plus any wounded value. Dying 4 is death, and their initiative moves"
    referee.say("Dying", text, *([rulings.BOTCHED_GRAB] if botched else []))


def _onto_creature(referee: Referee, setup: Setup, blow: int) -> None:
    degree = referee.grade(
        CREATURE_SAVE, Degrees(CREATURE_DC, setup[CREATURE_BONUS]), CREATURE_BONUS
    )
    if degree in CREATURES_SHARE:
        share = referee.total(blow).times(CREATURES_SHARE[degree], "The creature takes")
        if degree == FAILURE:
            share = share.at_least(1, "The creature takes")
        if share.value:
            referee.effect(CreatureStruck(amount=share.value))
