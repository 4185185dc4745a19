"""Falling."""

from ...engine import (
    ALREADY_DEAD,
    D20,
    Amount,
    AtLeast,
    Dice,
    HitPoints,
    KeepOne,
    NamedRoll,
    Referee,
    RollKind,
    Setup,
    check_roll,
    hit_points,
    take_damage,
)
from ..d20 import CREATURE_DC, FEET_FLOATED, FEET_OFF, METRIC, CreatureStruck, Prone, floated
from . import rulings
from .game import Concentration, FailedDeathSave
from .inputs import (
    BONUS,
    CREATURE_BONUS,
    DEFENCE,
    ENTRY_WITH,
    FEATHER_FALL,
    HEIGHT,
    LANDING,
    MONK_LEVEL,
    concentrates,
    rages,
    slows_fall,
    tries_entry,
)

ENTRY_DC = 15
USUAL_MOST_DICE, HOUSE_MOST_DICE = 20, 50
LEAST_CONCENTRATION_DC, MOST_CONCENTRATION_DC = 10, 30

DAMAGE_ROLL = NamedRoll("damage", "Damage")
CREATURE_SAVE = check_roll(
    "creature_save", "Dexterity save below", passed="Gets clear", failed="Is landed on"
)
ENTRY = check_roll("entry", "Entering the liquid", passed="Enters cleanly", failed="Hits it flat")


def most_dice(setup: Setup) -> int:
    return (
        HOUSE_MOST_DICE if setup.reads(rulings.MOST_DICE, rulings.FIFTY_DICE) else USUAL_MOST_DICE
    )


def feet_not_counted(setup: Setup) -> int:
    return setup[FEET_OFF] + (FEET_FLOATED if setup[FEATHER_FALL] else 0)


def floats_down(setup: Setup) -> bool:
    return setup[FEATHER_FALL] and setup[HEIGHT] <= FEET_FLOATED


def fall(referee: Referee, setup: Setup) -> None:
    dice = _dice(referee, setup)
    damage = referee.rolled(DAMAGE_ROLL, Dice(dice, 6)) if dice else referee.total(0)
    if setup[LANDING] == "creature" and setup[HEIGHT] and not floats_down(setup):
        damage = _onto_creature(referee, setup, damage)
    if dice:
        damage = _after_defence(setup, _after_reaction(referee, setup, damage))
    _suffer(referee, setup, damage)


def _dice(referee: Referee, setup: Setup) -> int:
    feet = referee.total(setup[HEIGHT], "ft")
    if setup[FEATHER_FALL]:
        runs_out = [] if floats_down(setup) else [rulings.FEATHER_FALL_RUNS_OUT]
        feet = floated(feet, FEATHER_FALL.label, *runs_out)
    if setup[FEET_OFF]:
        feet = feet.minus(min(setup[FEET_OFF], feet.value), FEET_OFF.label)
    dice = feet.divided_by(10, "Dice", METRIC)
    if dice.value <= USUAL_MOST_DICE:
        return dice.value
    if most_dice(setup) == USUAL_MOST_DICE:
        return dice.at_most(USUAL_MOST_DICE, "Most dice").value
    referee.say("House rule", f"up to {HOUSE_MOST_DICE} dice", rulings.MOST_DICE)
    return dice.at_most(HOUSE_MOST_DICE, "Most dice", rulings.MOST_DICE).value


def _onto_creature(referee: Referee, setup: Setup, damage: Amount) -> Amount:
    save = AtLeast(CREATURE_DC, setup[CREATURE_BONUS])
    if referee.check(CREATURE_SAVE, save, CREATURE_BONUS, rulings.ONTO_A_CREATURE):
        return damage
    half = damage.divided_by(2, "Half each", rulings.ONTO_A_CREATURE)
    referee.aside(_strike_creature, half)
    return half


def _strike_creature(referee: Referee, damage: Amount) -> None:
    referee.effect(CreatureStruck(amount=damage.value))
    prone = "is knocked prone unless it is two or more sizes larger; neither may be Tiny"
    referee.say("The creature", prone, rulings.ONTO_A_CREATURE)


def _after_reaction(referee: Referee, setup: Setup, damage: Amount) -> Amount:
    if slows_fall(setup):
        slowed = damage.minus(5 * setup[MONK_LEVEL], "Slow Fall", why="5 for each monk level")
        return slowed.at_least(0, "Slow Fall")
    if tries_entry(setup):
        notes = [rulings.OPTIONAL_ENTRY] if setup.reads(rulings.EDITION, rulings.OF_2014) else []
        notes += [rulings.RAGING_ENTRY] if rages(setup) else []
        if referee.check(ENTRY, AtLeast(ENTRY_DC, setup[BONUS], _entry_dice(setup)), BONUS, *notes):
            return damage.divided_by(2, "Clean entry")
    return damage


def _entry_dice(setup: Setup) -> RollKind:
    advantage = setup[ENTRY_WITH] == "advantage" or rages(setup)
    disadvantage = setup[ENTRY_WITH] == "disadvantage"
    return D20 if advantage == disadvantage else KeepOne(20, higher=advantage)


def _after_defence(setup: Setup, damage: Amount) -> Amount:
    defence = setup[DEFENCE]
    if defence == "immune":
        return damage.times(0, "Immunity")
    if defence in ("resistant", "both"):
        damage = damage.divided_by(2, "Resistance")
    elif rages(setup):
        damage = damage.divided_by(2, "Resistance", why="raging")
    if defence in ("vulnerable", "both"):
        damage = damage.times(2, "Vulnerability")
    return damage


def _suffer(referee: Referee, setup: Setup, damage: Amount) -> None:
    health = hit_points(setup)
    take_damage(referee, damage, health, deadly=_massive_damage(health))
    if not setup[ALREADY_DEAD]:
        referee.aside(_after_landing, setup, damage, health)


def _massive_damage(health: HitPoints | None) -> int | None:
    return health.temporary + health.now + health.maximum if health and health.maximum else None


def _after_landing(
    referee: Referee, setup: Setup, damage: Amount, health: HitPoints | None
) -> None:
    if not damage.value:
        return
    referee.effect(Prone())
    absorbed = [rulings.STILL_DAMAGE] if health and damage.value <= health.temporary else []
    if absorbed:
        referee.say("Prone", "though temporary hit points take it all", *absorbed)
    if (deadly := _massive_damage(health)) and damage.reaches(deadly):
        referee.say("Massive damage", "what is left over after 0 reaches the hit point maximum")
    elif health and not (health.now or health.dies_at_0):
        referee.say("Death save", "damage at 0 hit points counts as a failed one", *absorbed)
        referee.effect(FailedDeathSave())
    elif concentrates(setup) and not (health and damage.reaches(health.buffer)):
        _concentrate(referee, setup, damage)


def _concentrate(referee: Referee, setup: Setup, damage: Amount) -> None:
    label = "Concentration DC"
    dc = damage.divided_by(2, label).at_least(LEAST_CONCENTRATION_DC, label)
    if dc.value > MOST_CONCENTRATION_DC:
        if setup.reads(rulings.EDITION, rulings.OF_2014):
            referee.say(label, "has no upper limit", rulings.EDITION)
        else:
            dc = dc.at_most(MOST_CONCENTRATION_DC, label, rulings.EDITION)
    referee.effect(Concentration(dc=dc.value))
