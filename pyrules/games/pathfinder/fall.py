"""Falling."""

from fractions import Fraction

from ...engine import (
    ALREADY_DEAD,
    Amount,
    Blow,
    Dead,
    Fact,
    HitPoints,
    Referee,
    Setup,
    hit_points,
    is_awake,
    replace,
    take_damage,
)
from ..d20 import CREATURE_DC, FEET_FLOATED, FEET_OFF, METRIC, CreatureStruck, Prone, floated
from ..spikes import add_spikes, lands_on_spikes, roll_spikes
from . import inputs, rulings
from .degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESS, Degrees, degree_roll
from .dying import DYING, Dying, explain_dying, find_dying
from .game import Hanging, LetsGo
from .inputs import ANCESTRY, CAT_FALL, EDGE, GENTLE_LANDING, HEIGHT, grabs, landing

HARMLESS_FEET, MOST_FEET = 5, 1500
FEET_OFF_FOR_CAT_FALL = {"trained": 10, "expert": 25, "master": 50}
FEET_OFF_FOR_GRAB = {CRITICAL_SUCCESS: 30, SUCCESS: 20}
CREATURES_SHARE = {SUCCESS: Fraction(1, 4), FAILURE: Fraction(1, 2), CRITICAL_FAILURE: Fraction(1)}

GRAB_BLOW = Fact[int]("grab_blow", public=False)  # absent if the fall is arrested
KILLED_OUTRIGHT = Fact[bool]("killed_outright", public=False)

_ARRESTS = ("Lands gently (critical)", "Lands gently", "Falls on", "Falls on (critical)")
_GRABS = ("Catches it cleanly", "Catches it", "Misses it", "Slams into it")
_SHARES = ("Gets clear", "Takes a quarter", "Takes half", "Takes it in full")
ARREST_ROLL = degree_roll("reaction", "Arrest a Fall", "Arrest", *_ARRESTS)
GRAB_ROLL = degree_roll("reaction", "Grab an Edge", "Grab", *_GRABS)
HANDS_FULL_ROLL = replace(
    GRAB_ROLL, words={**GRAB_ROLL.words, SUCCESS: "Reaches it, but cannot hold"}
)
CREATURE_SAVE = degree_roll("creature_save", "Reflex save below", "Below", *_SHARES)


def fall(referee: Referee, setup: Setup) -> None:
    degree = _react(referee, setup)
    if degree in (SUCCESS, CRITICAL_SUCCESS) and not grabs(setup):
        take_damage(referee, referee.total(0), hit_points(setup))
    elif degree == CRITICAL_SUCCESS or (degree == SUCCESS and setup[inputs.HAND_FREE]):
        _catch_the_edge(referee, setup, degree)
    else:
        _land(referee, setup, botched=degree == CRITICAL_FAILURE and grabs(setup))


def _react(referee: Referee, setup: Setup) -> str:
    """Return the degree of the reaction's check; empty if there is none."""
    if setup[inputs.REACTION] == "none":
        return ""
    if not inputs.reacts(setup):
        notes = [rulings.NO_NEED_TO_REACT] if is_awake(setup) else []
        referee.say("Reaction", "none is tried" if notes else "none, as they are not awake", *notes)
        return ""
    check, scores = Degrees(setup[inputs.DC], setup[inputs.BONUS]), (inputs.DC, inputs.BONUS)
    if not grabs(setup):
        return referee.grade(ARREST_ROLL, check, *scores)
    roll = GRAB_ROLL if setup[inputs.HAND_FREE] else HANDS_FULL_ROLL
    stand_in = [] if inputs.DC.name in setup.given else [rulings.EDGE_DC]
    return referee.grade(roll, check, *scores, *stand_in)


def _catch_the_edge(referee: Referee, setup: Setup, degree: str) -> None:
    referee.say("Stops at the edge", f"{setup[EDGE]} ft down", rulings.HANGING)
    feet = referee.total(setup[EDGE], "ft")
    blow = _blow(referee, setup, feet, {"The grab": FEET_OFF_FOR_GRAB[degree]})
    if _suffer(referee, setup, 0, referee.total(blow)).leaves_at_0:
        feet_left = setup[HEIGHT] - setup[EDGE]
        referee.say("Lets go", f"with {feet_left} ft still to fall", rulings.LETTING_GO)
        referee.effect(LetsGo(feet=feet_left))
    else:
        referee.effect(Hanging())


def _land(referee: Referee, setup: Setup, *, botched: bool) -> None:
    grab_blow = _botched_grab(referee, setup) if botched else 0
    feet = referee.total(setup[HEIGHT], "ft")
    if setup[GENTLE_LANDING]:
        feet = floated(feet, GENTLE_LANDING.label)
    fall_blow = _blow(referee, setup, feet, _softening(setup))
    blow = referee.total(fall_blow)
    if lands_on_spikes(setup, HEIGHT, GENTLE_LANDING):
        piercing = roll_spikes(referee, setup).minus(setup[inputs.SPIKE_RESISTANCE], "Resistance")
        blow = add_spikes(referee, blow, piercing.at_least(0, "Resistance"))
    taken = _suffer(referee, setup, grab_blow, blow)
    if not setup[ALREADY_DEAD]:
        referee.aside(_after_landing, setup, grab_blow + fall_blow, taken)
    if fall_blow and setup[inputs.LANDING] == "creature":
        referee.aside(_onto_creature, setup, fall_blow)


def _after_landing(referee: Referee, setup: Setup, bludgeoning: int, taken: Blow) -> None:
    referee.carry(GENTLE_LANDING, False)
    is_nimble = setup[CAT_FALL] == "legendary" or setup[ANCESTRY] == inputs.CATFOLK
    if (bludgeoning and not is_nimble) or (taken.damage.value and taken.leaves_at_0):
        referee.effect(Prone())


def _botched_grab(referee: Referee, setup: Setup) -> int:
    twenties = referee.total(setup[EDGE], "ft").divided_by(20, "Twenties to the edge")
    return _against_defences(setup, twenties.times(10, "Botched grab", rulings.BOTCHED_GRAB))


def _softening(setup: Setup) -> dict[str, int]:
    if landing(setup) not in inputs.FEET_SOFTENED:
        return {}
    most, depth = inputs.FEET_SOFTENED[landing(setup)], setup.optional(inputs.DEPTH)
    label = "The dive" if landing(setup) == "dive" else "Soft landing"
    return {label: most if depth is None else min(most, depth)}


def _own_shortening(setup: Setup) -> dict[str, int]:
    cat_fall = FEET_OFF_FOR_CAT_FALL.get(setup[CAT_FALL], 0)
    return {FEET_OFF.label: setup[FEET_OFF], "Cat Fall": cat_fall}


def heights(setup: Setup) -> list[int]:
    """Return each height at which the blow can grow. Spikes strike from the first foot."""
    floated = FEET_FLOATED if setup[GENTLE_LANDING] else 0
    start = floated + sum((_softening(setup) | _own_shortening(setup)).values())
    halved = 2 if setup[ANCESTRY] == inputs.GOBLIN else 1
    return [floated + 1, *range(start, start + MOST_FEET * halved + 1, 2 * halved)]


def _blow(referee: Referee, setup: Setup, feet: Amount, feet_off: dict[str, int]) -> int:
    """Return the fall's own blow. `feet_off` has what the landing or the grab takes off."""
    if setup[CAT_FALL] == "legendary" or setup[ANCESTRY] == inputs.LESHY:
        label = "Leaf leshy" if setup[ANCESTRY] == inputs.LESHY else "Legendary Cat Fall"
        referee.say(label, "no fall does damage")
        return 0
    feet = _shortened(setup, feet, feet_off)
    if feet.value <= HARMLESS_FEET:
        referee.say("Damage", f"none from {HARMLESS_FEET} ft or less", rulings.WHAT_IS_LEFT)
        return 0
    blow = feet.at_most(MOST_FEET, "Longest fall", rulings.WHAT_IS_LEFT).divided_by(
        2, "Damage", METRIC
    )
    if setup[ANCESTRY] == inputs.CATFOLK:
        blow = blow.divided_by(2, "Catfolk")
    return _against_defences(setup, blow)


def _shortened(setup: Setup, feet: Amount, feet_off: dict[str, int]) -> Amount:
    stacked = [rulings.REDUCTIONS_ADD] if setup[GENTLE_LANDING] else []
    for label, length in (feet_off | _own_shortening(setup)).items():
        if length and feet.value > 0:
            feet, stacked = feet.minus(length, label, *stacked), [rulings.REDUCTIONS_ADD]
    if setup[ANCESTRY] == inputs.GOBLIN and feet.value > 0:
        return feet.divided_by(2, "Unbreakable goblin", *stacked)
    return feet


def _against_defences(setup: Setup, blow: Amount) -> int:
    if not blow.value:
        return 0
    blow = blow.plus(setup[inputs.WEAKNESS], "Weakness").minus(
        setup[inputs.RESISTANCE], "Resistance"
    )
    return blow.at_least(0, "Resistance").value


def _suffer(referee: Referee, setup: Setup, grab_blow: int, fall_blow: Amount) -> Blow:
    """Take a botched grab's blow and then the fall's, and return the two as one."""
    health = hit_points(setup)
    damage = referee.total(grab_blow).plus(fall_blow, "Both blows") if grab_blow else fall_blow
    referee.report(GRAB_BLOW, grab_blow)
    if health is None:
        return take_damage(referee, damage, None)
    dying = find_dying(setup, health, grab_blow, lands_hard=damage.reaches(grab_blow + 1))
    down = Dead() if dying.kills(setup) else dying
    blow = take_damage(
        referee, damage, health, deadly=_massive_damage(health, grab_blow), down=down
    )
    referee.aside(_at_0, setup, blow, health, dying)
    return blow


def _massive_damage(health: HitPoints, grab_blow: int) -> int | None:
    """Return the least damage in all at which one of the blows is twice the maximum."""
    if health.maximum is None:
        return None
    return grab_blow if grab_blow >= 2 * health.maximum else grab_blow + 2 * health.maximum


def _at_0(referee: Referee, setup: Setup, blow: Blow, health: HitPoints, dying: Dying) -> None:
    referee.report(KILLED_OUTRIGHT, blow.kills_outright)
    if blow.kills_outright:
        text = "one blow is at least twice the hit point maximum"
        referee.say("Massive damage", text, rulings.MASSIVE_DAMAGE)
    elif blow.leaves_at_0 and not health.dies_at_0:
        if dying.dying:
            explain_dying(referee, setup, dying, health)
        if dying.value is not None and not dying.kills(setup):
            referee.carry(DYING, dying.value)


def _onto_creature(referee: Referee, setup: Setup, blow: int) -> None:
    degree = referee.grade(
        CREATURE_SAVE, Degrees(CREATURE_DC, setup[inputs.CREATURE_BONUS]), inputs.CREATURE_BONUS
    )
    if degree in CREATURES_SHARE:
        share = referee.total(blow).times(CREATURES_SHARE[degree], "The creature takes")
        if degree == FAILURE:
            share = share.at_least(1, "The creature takes")
        if share.value:
            referee.effect(CreatureStruck(amount=share.value))
