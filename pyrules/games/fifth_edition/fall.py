"""Falling."""

from ...engine import (
    Amount,
    AtLeast,
    Dice,
    NamedRoll,
    Referee,
    Setup,
    check_roll,
    hit_points,
    take_damage,
)
from ..table_feet import METRIC
from . import rulings
from .game import Concentration, CreatureStruck, KnockedOut, Prone
from .inputs import (
    BONUS,
    CONCENTRATING,
    CREATURE_BONUS,
    DEFENCE,
    HEIGHT,
    LANDING,
    MONK_LEVEL,
    slows_fall,
    tries_entry,
)

DC = 15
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


def fall(referee: Referee, setup: Setup) -> None:
    dice = _dice(referee, setup)
    if not dice:
        take_damage(referee, referee.total(0), hit_points(setup))
        return
    damage = referee.rolled(DAMAGE_ROLL, Dice(dice, 6))
    if setup[LANDING] == "creature":
        damage = _onto_creature(referee, setup, damage)
    damage = _after_defence(setup[DEFENCE], _after_reaction(referee, setup, damage))
    _suffer(referee, setup, damage)


def _dice(referee: Referee, setup: Setup) -> int:
    dice = referee.total(setup[HEIGHT], "ft").divided_by(10, "Dice", METRIC)
    if dice.value <= USUAL_MOST_DICE:
        return dice.value
    referee.offer(rulings.MOST_DICE)
    if most_dice(setup) == USUAL_MOST_DICE:
        return dice.at_most(USUAL_MOST_DICE, "Most dice").value
    referee.say("House rule", f"up to {HOUSE_MOST_DICE} dice", rulings.MOST_DICE)
    return dice.at_most(HOUSE_MOST_DICE, "Most dice", rulings.MOST_DICE).value


def _onto_creature(referee: Referee, setup: Setup, damage: Amount) -> Amount:
    if referee.check(CREATURE_SAVE, AtLeast(DC, setup[CREATURE_BONUS]), rulings.ONTO_A_CREATURE):
        return damage
    half = damage.divided_by(2, "Half each", rulings.ONTO_A_CREATURE)
    referee.aside(_strike_creature, half)
    return half


def _strike_creature(referee: Referee, damage: Amount) -> None:
    referee.effect(CreatureStruck(amount=damage.value))


def _after_reaction(referee: Referee, setup: Setup, damage: Amount) -> Amount:
    if slows_fall(setup):
        slowed = damage.minus(5 * setup[MONK_LEVEL], "Slow Fall", why="5 for each monk level")
        return slowed.at_least(0, "Slow Fall")
    if tries_entry(setup):
        optional = [rulings.OPTIONAL_ENTRY] if setup.reads(rulings.EDITION, rulings.OF_2014) else []
        if referee.check(ENTRY, AtLeast(DC, setup[BONUS]), *optional):
            return damage.divided_by(2, "Clean entry")
    return damage


def _after_defence(defence: str, damage: Amount) -> Amount:
    if defence == "immune":
        return damage.times(0, "Immunity")
    if defence in ("resistant", "both"):
        damage = damage.divided_by(2, "Resistance")
    if defence in ("vulnerable", "both"):
        damage = damage.times(2, "Vulnerability")
    return damage


def _suffer(referee: Referee, setup: Setup, damage: Amount) -> None:
    health = hit_points(setup)
    referee.aside(_land_prone, (damage, health.temporary if health else 0))
    killed = bool(health and health.maximum and damage.reaches(health.buffer + health.maximum))
    still_up = take_damage(referee, damage, health, killed=killed, down=KnockedOut())
    if killed:
        referee.say("Massive damage", "what is left over after 0 reaches the hit point maximum")
    if still_up and setup[CONCENTRATING]:
        referee.aside(_concentrate, (setup, damage))


def _land_prone(referee: Referee, blow: tuple[Amount, int]) -> None:
    damage, temporary = blow
    if damage.value:
        referee.effect(Prone())
    if 0 < damage.value <= temporary:
        referee.say("Prone", "though temporary hit points take it all", rulings.PRONE_REGARDLESS)


def _concentrate(referee: Referee, blow: tuple[Setup, Amount]) -> None:
    setup, damage = blow
    if not damage.value:
        return
    label = "Concentration DC"
    dc = damage.divided_by(2, label).at_least(LEAST_CONCENTRATION_DC, label)
    if dc.value > MOST_CONCENTRATION_DC:
        referee.offer(rulings.EDITION)
        if setup.reads(rulings.EDITION, rulings.OF_2014):
            referee.say(label, "has no upper limit", rulings.EDITION)
        else:
            dc = dc.at_most(MOST_CONCENTRATION_DC, label, rulings.EDITION)
    referee.effect(Concentration(dc=dc.value))
