"""Falling."""

from ...engine import (
    ALREADY_DEAD,
    D20,
    Amount,
    AtLeast,
    Blow,
    Choice,
    Dice,
    HitPoints,
    KeepOne,
    NamedRoll,
    Referee,
    RollKind,
    Setup,
    check_roll,
    hit_points,
    is_awake,
    take_damage,
)
from ..d20 import CREATURE_DC, FEET_OFF, METRIC, CreatureStruck, Prone, floated, floats_down
from ..spikes import add_spikes, lands_on_spikes, roll_spikes
from . import inputs, rulings
from .game import Avoided, Concentration, FailedDeathSave
from .inputs import FAILED_SAVES, FEATHER_FALL, HEIGHT, rages

ENTRY_DC = 15
USUAL_MOST_DICE, HOUSE_MOST_DICE = 20, 50
LEAST_CONCENTRATION_DC, MOST_CONCENTRATION_DC = 10, 30

DAMAGE_ROLL = NamedRoll("damage", "Damage", short="")
SAVE = check_roll("save", "Dexterity save", passed="Keeps clear", failed="Falls", short="")
CREATURE_SAVE = check_roll(
    "creature_save",
    "Dexterity save below",
    passed="Gets clear",
    failed="Is landed on",
    short="Below",
)
ENTRY = check_roll(
    "entry", "Entering the liquid", passed="Enters cleanly", failed="Hits it flat", short="Entry"
)


def most_dice(setup: Setup) -> int:
    return (
        HOUSE_MOST_DICE if setup.reads(rulings.MOST_DICE, rulings.FIFTY_DICE) else USUAL_MOST_DICE
    )


def fall(referee: Referee, setup: Setup) -> None:
    health = hit_points(setup)
    if _saves(referee, setup):
        referee.effect(Avoided())
        take_damage(referee, referee.total(0), health)
        return
    damage = bludgeoning = _bludgeoning(referee, setup)
    if lands_on_spikes(setup, HEIGHT, FEATHER_FALL):
        piercing = _after_defence(setup, roll_spikes(referee, setup), inputs.SPIKE_DEFENCE)
        damage = add_spikes(referee, bludgeoning, piercing)
    deadly = 1 if inputs.is_on_last_save(setup) else _massive_damage(health)
    blow = take_damage(referee, damage, health, deadly=deadly)
    if not setup[ALREADY_DEAD]:
        referee.aside(_after_landing, setup, bludgeoning, blow)


def _saves(referee: Referee, setup: Setup) -> bool:
    if not (inputs.has_save(setup) and setup[HEIGHT]):
        return False
    if not is_awake(setup):
        referee.say(SAVE.label, "fails with no roll, as they are not conscious")
        return False
    save = AtLeast(setup[inputs.SAVE_DC], setup[inputs.SAVE_BONUS], _d20(setup[inputs.SAVE_WITH]))
    return referee.check(SAVE, save, inputs.SAVE_BONUS, rulings.SAVE_AVOIDS)


def _d20(luck: str, *, with_rage: bool = False) -> RollKind:
    advantage, disadvantage = luck == "advantage" or with_rage, luck == "disadvantage"
    return D20 if advantage == disadvantage else KeepOne(20, higher=advantage)


def _bludgeoning(referee: Referee, setup: Setup) -> Amount:
    dice = _dice(referee, setup)
    damage = referee.rolled(DAMAGE_ROLL, Dice(dice, 6)) if dice else referee.total(0)
    comes_down_hard = setup[HEIGHT] and not floats_down(setup, HEIGHT, FEATHER_FALL)
    if setup[inputs.LANDING] == "creature" and comes_down_hard:
        damage = _onto_creature(referee, setup, damage)
    if dice:
        damage = _after_defence(setup, _after_reaction(referee, setup, damage), inputs.DEFENCE)
    return damage


def _dice(referee: Referee, setup: Setup) -> int:
    feet = referee.total(setup[HEIGHT], "ft")
    if setup[FEATHER_FALL]:
        runs_out = (
            [] if floats_down(setup, HEIGHT, FEATHER_FALL) else [rulings.FEATHER_FALL_RUNS_OUT]
        )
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
    save = AtLeast(CREATURE_DC, setup[inputs.CREATURE_BONUS])
    if referee.check(CREATURE_SAVE, save, inputs.CREATURE_BONUS, rulings.ONTO_A_CREATURE):
        return damage
    half = damage.divided_by(2, "Half each", rulings.ONTO_A_CREATURE)
    referee.aside(_strike_creature, half)
    return half


def _strike_creature(referee: Referee, damage: Amount) -> None:
    referee.effect(CreatureStruck(amount=damage.value))
    prone = "is knocked prone unless it is two or more sizes larger; neither may be Tiny"
    referee.say("The creature", prone, rulings.ONTO_A_CREATURE)


def _after_reaction(referee: Referee, setup: Setup, damage: Amount) -> Amount:
    if inputs.slows_fall(setup):
        slowed = damage.minus(
            5 * setup[inputs.MONK_LEVEL], "Slow Fall", why="5 for each monk level"
        )
        return slowed.at_least(0, "Slow Fall")
    if inputs.tries_entry(setup):
        notes = [rulings.OPTIONAL_ENTRY] if setup.reads(rulings.EDITION, rulings.OF_2014) else []
        notes += [rulings.RAGING_ENTRY] if rages(setup) else []
        dice = _d20(setup[inputs.ENTRY_WITH], with_rage=rages(setup))
        if referee.check(ENTRY, AtLeast(ENTRY_DC, setup[inputs.BONUS], dice), inputs.BONUS, *notes):
            return damage.divided_by(2, "Clean entry")
    return damage


def _after_defence(setup: Setup, damage: Amount, defence: Choice) -> Amount:
    if setup[defence] == "immune":
        return damage.times(0, "Immunity")
    if setup[defence] in ("resistant", "both"):
        damage = damage.divided_by(2, "Resistance")
    elif rages(setup):
        damage = damage.divided_by(2, "Rage")
    if setup[defence] in ("vulnerable", "both"):
        damage = damage.times(2, "Vulnerability")
    return damage


def _massive_damage(health: HitPoints | None) -> int | None:
    """Return the least damage that kills outright. At 0, temporary hit points spare none of it."""
    return health.buffer + health.maximum if health and health.maximum else None


def _after_landing(referee: Referee, setup: Setup, bludgeoning: Amount, blow: Blow) -> None:
    damage, health = blow.damage, blow.health
    referee.carry(FEATHER_FALL, False)
    if bludgeoning.value or (damage.value and blow.leaves_at_0):
        referee.effect(Prone())
        if health and health.now and damage.value <= health.temporary:
            referee.say("Prone", "though temporary hit points take it all", rulings.STILL_DAMAGE)
    if health and blow.leaves_at_0:
        referee.carry(inputs.RAGING, False)
        referee.carry(inputs.CONCENTRATING, False)
        _at_0(referee, setup, damage, health)
    elif damage.value and inputs.concentrates(setup):
        _concentrate(referee, setup, damage)


def _at_0(referee: Referee, setup: Setup, damage: Amount, health: HitPoints) -> None:
    if (deadly := _massive_damage(health)) and damage.reaches(deadly):
        notes = [rulings.WHOLE_DAMAGE] if health.temporary and not health.now else []
        text = "what is left over after 0 reaches the hit point maximum"
        referee.say("Massive damage", text, *notes)
    elif health.dies_at_0:
        return
    elif health.now:
        referee.carry(FAILED_SAVES, 0)
    elif damage.value:
        failed = setup[FAILED_SAVES] + 1
        notes = [rulings.STILL_DAMAGE] if damage.value <= health.temporary else []
        text = f"damage at 0 hit points fails one, which makes {failed} of {inputs.FATAL_SAVES}"
        referee.say("Death save", text, *notes)
        referee.effect(FailedDeathSave())
        if failed < inputs.FATAL_SAVES:
            referee.carry(FAILED_SAVES, failed)


def _concentrate(referee: Referee, setup: Setup, damage: Amount) -> None:
    label = "Concentration DC"
    dc = damage.divided_by(2, label).at_least(LEAST_CONCENTRATION_DC, label)
    if dc.value > MOST_CONCENTRATION_DC:
        if setup.reads(rulings.EDITION, rulings.OF_2014):
            referee.say(label, "has no upper limit", rulings.EDITION)
        else:
            dc = dc.at_most(MOST_CONCENTRATION_DC, label, rulings.EDITION)
    referee.effect(Concentration(dc=dc.value))
